"""List builders' data, as this game's profiles."""
