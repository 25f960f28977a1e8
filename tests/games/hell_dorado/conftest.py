import pytest
from records import start


@pytest.fixture
def skirmish(tmp_path):
    """A game from one keyword a piece: `r1="10,10 combat = 4"`. The id's initial gives its side.

    Bases are an inch across, so pieces an inch apart touch. Fields after a `|` are the piece's own.
    """

    def begin(*, more="", rounds=3, first="red", table="measured", red="", **pieces):
        lines = ['ruleset = "hell-dorado"', f"rounds = {rounds}", more]
        for side in ("red", "blue"):
            lines += ["[[sides]]", f'id = "{side}"', red if side == "red" else ""]
            for id, text in pieces.items():
                if id[0] == side[0]:
                    at, _, rest = text.partition(" ")
                    profile, _, own = rest.partition("|")
                    fields = ", ".join(filter(None, ("base = 25.4", profile.strip())))
                    place = "" if at == "-" else f"at = [{at}]"
                    lines += ["[[sides.pieces]]", f'id = "{id}"', place, f"profile = {{ {fields} }}"]
                    lines += own.split(";")
        game = start(tmp_path, "\n".join(lines), table=table)
        if first:
            game.play(f"first {first}")
        return game

    return begin
