"""A game at the terminal: its seats, its prompt, and the scripts that stand in for people."""
