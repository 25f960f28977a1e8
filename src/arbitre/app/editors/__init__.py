"""The work behind the editors of armies, characters and scenarios."""
