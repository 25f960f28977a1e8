"""An attack: its sequence, its dice, and what abilities read of it."""
