"""The rule language as players write it: data from each game's closed vocabulary, never code."""
