"""Where a game was won and lost: each side's chance as it went, what moved it, and its turning points."""
