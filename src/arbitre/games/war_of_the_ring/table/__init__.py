"""Formations on the table: their ranks, their moves, and what the rules ask of them."""
