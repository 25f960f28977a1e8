"""The page, as the files that a host serves or writes out."""
