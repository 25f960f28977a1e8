"""What users store, and the game that is made from it."""
