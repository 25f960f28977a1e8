"""Pictures of a view: the map, the list of pieces, the cards and the log."""
