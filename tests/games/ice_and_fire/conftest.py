import pytest
from records import start


@pytest.fixture
def battle(tmp_path):
    """A game of units given as `id="fields of an inline table"`; ids that start with r are red's."""

    def battle(top="", red="", blue="", dice="typed", table="measured", **units):
        text = f'ruleset = "ice-and-fire"\n{top}\n'
        for side, fields in (("red", red), ("blue", blue)):
            own = [f'{{ id = "{id}", {unit} }}' for id, unit in units.items() if id[0] == side[0]]
            text += f'[[sides]]\nid = "{side}"\n{fields}\npieces = [{", ".join(own)}]\n'
        return start(tmp_path, text, dice=dice, table=table)

    return battle


@pytest.fixture
def melee(battle):
    """r1 and b1 front to front, each with the profile given."""

    def melee(r1="", b1="", **rest):
        return battle(
            r1=f"at = [20, 20], facing = 0, profile = {{ {r1} }}",
            b1=f"at = [20, 24.8], facing = 180, profile = {{ {b1} }}",
            **rest,
        )

    return melee
