"""Fighters and pieces of game records, for the `fight` fixture."""

from records import piece

# With characteristics of 3, a score is 3 + the weapon's own figure. So is Dodge; the fist's are all 2.
SWORD = '{ id = "sword", kind = "slashing", skill = 3, initiative = 1, attack = 1, damage = 2 }'
DAGGER = '{ id = "dagger", kind = "piercing", skill = 3, initiative = 4, parry = 2 }'
CLUB = '{ id = "club", kind = "blunt", skill = 3 }'
MAUL = '{ id = "maul", kind = "blunt", skill = 3, initiative = 2, two_handed = true }'

MISS = "roll =2\nroll =12"


def armed(*weapons, **fields):
    written = [f"{name} = {value}" for name, value in fields.items()]
    return "{ " + ", ".join([f"weapons = [{', '.join(weapons)}]", *written]) + " }"


def scenario(top="", **fighters):
    """Fighters are on the side that their ids begin with. A profile may be followed by more fields."""
    text = f'ruleset = "duel"\n{top}\n'
    for side in ("red", "blue", "green"):
        if own := [f'{{ id = "{id}", profile = {it} }}' for id, it in fighters.items() if id[0] == side[0]]:
            text += f'[[sides]]\nid = "{side}"\npieces = [{", ".join(own)}]\n'
    return text


def asked(game):
    return game.pending.kind, game.pending.piece


def hands(game, id):
    return [(hand["holds"], hand["spent"]) for hand in piece(game, id)["hands"]]


def gifted(ability, *weapons, **fields):
    return armed(*weapons, abilities=f'[{{ id = "gift", {ability} }}]', **fields)


HIT = "roll =12\nroll =2\nroll 1"
