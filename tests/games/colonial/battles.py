"""Pieces of game records, for the `battle` fixture."""

RIFLES = "range = 5, fire = 2"
LEADER = 'kind = "leader", radius = 30'
RED = "leader r0\ncommand r1\nroll 8 8 8"
BLUE = "leader b0\ncommand b1\nroll 8 8 8"
HOLD = "end\npass"
QUIET_ROUND = "leader r0\ncommand\nleader b0\ncommand"


def terrain(kind, *hexes):
    return f'[[terrain]]\nkind = "{kind}"\nhexes = {[list(hex) for hex in hexes]}\n'
