"""Pictures of a view: the map, the roster, the cards and the log."""
