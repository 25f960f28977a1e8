"""The data of a game: its scenario, its state, its table and its events."""
