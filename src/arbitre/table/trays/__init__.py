"""Tables of rectangular trays."""
