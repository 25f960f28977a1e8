"""Tables of round bases."""
