"""The way round terrain, by which bots judge places. No move is judged by it."""
