"""Tables of hexes."""
