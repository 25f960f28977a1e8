"""A game's weights, found by self-play."""
