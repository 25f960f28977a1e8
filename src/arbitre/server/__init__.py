"""The table in a browser: games on disk, seats as links, changes pushed. It knows no game."""
