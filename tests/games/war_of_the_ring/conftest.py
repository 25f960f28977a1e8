import re

import pytest
from records import play, start

_PIECE = re.compile(r"(?:in (\w+)|([\d.]+,[\d.]+)(?: face ([\d.]+))?) ?([^|]*)\|?(.*)")


def _entry(id, text):
    host, at, facing, profile, more = _PIECE.fullmatch(text).groups()
    facing = facing or (0 if id.startswith("r") else 180)
    place = f'in = "{host}"' if host else f"at = [{at}]\nfacing = {facing}"
    return f'[[sides.pieces]]\nid = "{id}"\n{place}\nprofile = {{ {profile} }}\n{more}\n'


@pytest.fixture
def scenario():
    """Pieces are "x,y [face DEG] PROFILE [| MORE]" or "in ID PROFILE". Red's begin with r, and face up."""

    def written(head="", **pieces):
        text = f'ruleset = "war-of-the-ring"\n{head}\n'
        for side in ("red", "blue"):
            text += f'[[sides]]\nid = "{side}"\n'
            text += "".join(_entry(id, piece) for id, piece in pieces.items() if id[0] == side[0])
        return text

    return written


@pytest.fixture
def battle(tmp_path, scenario):
    """A game in which Red has the initiative, brought to Red's part of a phase if one is named."""

    def begun(phase=None, head="", table="measured", **pieces):
        game = play(start(tmp_path, scenario(head, **pieces), table=table), "roll 6\nroll 1")
        while phase and (game.pending.kind, game.pending.seat) != (phase, "red"):
            game.play("end")
        return game

    return begun


@pytest.fixture
def charged(battle):
    """A game in which r1 has charged b1, and the fight is about to be rolled."""

    def fighting(die=3, **settings):
        game = play(battle("charge", **settings), f"charge r1 b1\nroll {die}")
        while game.view()["phase"] == "charge":
            game.play("end")
        return game

    return fighting


@pytest.fixture
def area():
    def terrain(kind, left, bottom, right, top, more=""):
        corners = [[left, bottom], [right, bottom], [right, top], [left, top]]
        return f'[[terrain]]\nkind = "{kind}"\npolygon = {corners}\n{more}\n'

    return terrain
