"""Who could reach or shoot a piece next turn."""

import pytest

NONE = {"strikers": [], "shooters": [], "unknown": []}
LEADER = '{{ id = "{}0", at = [0, {}], profile = {{ kind = "leader" }} }}'


@pytest.fixture
def facing(client, start):
    """A game in which b1, with some profile, stands at the top of the table, above r1."""

    def facing(ruleset, profile, **opening):
        text = f'ruleset = "{ruleset}"\n[table]\nsize = [40, 60]\n'
        for side, role, y, own in (("red", "colonial", 5, ""), ("blue", "native", 55, profile)):
            pieces = [f'{{ id = "{side[0]}1", at = [20, {y}], profile = {{ {own} }} }}']
            text += f'[[sides]]\nid = "{side}"\n'
            if ruleset == "colonial":
                text += f'role = "{role}"\n'
                pieces.append(LEADER.format(side[0], y))
            text += f"pieces = [{', '.join(pieces)}]\n"
        uploaded = client.post("/api/files", params={"name": "facing.toml"}, content=text.encode())
        return start(uploaded.json()["id"], **opening)

    return facing


@pytest.mark.parametrize(
    ("ruleset", "profile", "strikes", "shoots"),
    [
        # Between centres: what it covers, and the depth of a base or tray.
        ("hell-dorado", "move = 4, ranged = { range = 12 }", 8 + 1, 4 + 12 + 1),
        ("hell-dorado", "move = 4, lemure = true", 4 + 1, None),
        ("ice-and-fire", "speed = 5, ranged = { range = 20 }", 5 + 6 + 6, 2 + 20 + 4),
        ("ice-and-fire", 'kind = "cavalry", speed = 6', 6 + 6 + 6 + 6, None),
        ("war-of-the-ring", "move = 6, ranged = { range = 24 }", 6 + 6 + 2 + 2, 6 + 24 + 2),
        ("war-of-the-ring", "ranged = { range = 24, artillery = true }", None, 24 + 2),
        ("colonial", "move = 2, range = 4, fire = 2", 2 + 1, 2 + 4),
    ],
)
def test_a_foe_threatens_as_far_as_it_can_move_and_attack(facing, ruleset, profile, strikes, shoots):
    table = facing(ruleset, profile)

    def threatened(way, distance):
        return table.post("/threats", "red", piece="r1", at=[20, 55 - distance]).json()[way] == ["b1"]

    assert table.post("/threats", None, piece="r1").json() == NONE
    for way, reach in (("strikers", strikes), ("shooters", shoots)):
        if reach:
            assert (threatened(way, reach), threatened(way, reach + 1)) == (True, False)
        else:
            assert not threatened(way, 6)


def test_a_hidden_foe_gives_no_reach_away(facing):
    table = facing("hell-dorado", "move = 40", master=True)
    table.call("PUT", "/hidden", "table", {"sides": ["blue"]})
    assert table.post("/threats", "red", piece="r1").json() == NONE | {"unknown": ["b1"]}
    assert table.post("/threats", "table", piece="r1").json() == NONE | {"strikers": ["b1"]}


def test_an_unknown_piece_or_an_impossible_place_is_refused(facing):
    table = facing("hell-dorado", "")
    assert table.post("/threats", "red", piece="nobody").status_code == 404
    refused = table.post("/threats", "red", piece="r1", at=[-5, 3])
    assert (refused.status_code, "table" in refused.json()["text"]) == (422, True)
