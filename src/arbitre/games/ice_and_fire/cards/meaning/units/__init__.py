"""The units that a text speaks of, and what it counts."""
