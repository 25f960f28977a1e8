"""The database's schema, which is the same for every host."""
