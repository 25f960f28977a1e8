"""Heroes, Might and magic."""
