import pytest
from records import start


@pytest.fixture
def battle(tmp_path):
    """A game on 20 by 20 hexes. Red is colonial and faces north; blue is native and faces south.

    A piece is (column, row, profile, other fields). The leaders, r0 and b0, reach everywhere.
    """

    def battle(first="red", extra="", rounds=6, options="", table="measured", red="", blue="", **pieces):
        leader = 'kind = "leader", radius = 30'
        pieces = {"r0": (0, 0, leader), "b0": (19, 19, leader), **pieces}
        text = f'ruleset = "colonial"\nrounds = {rounds}\n[options]\ninitiative = "{first}"\n{options}\n'
        text += f"[table]\nsize = [20, 20]\n{extra}\n"
        for side, role, facing in (("red", "colonial", 0), ("blue", "native", 180)):
            text += f'[[sides]]\nid = "{side}"\nrole = "{role}"\n{red if side == "red" else blue}\n'
            for id, piece in pieces.items():
                if piece and id[0] == side[0]:
                    column, row, profile, fields = (*piece, "", "")[:4]
                    fields += "" if "facing" in fields else f"\nfacing = {facing}"
                    text += f'[[sides.pieces]]\nid = "{id}"\nat = [{column}, {row}]\n'
                    text += f"profile = {{ {profile} }}\n{fields}\n"
        return start(tmp_path, text, table=table)

    return battle
