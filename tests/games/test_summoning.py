"""A piece that waits to be summoned is refused by each game in which it would never come."""

import pytest

import arbitre

SCENARIO = """\
ruleset = "{ruleset}"

[[sides]]
id = "red"
{red}
pieces = [{{ id = "r1", profile = {{}} }}]

[[sides]]
id = "blue"
{blue}
pieces = [{{ id = "b1", profile = {{}} }}, {{ id = "b2", profile = {{}}, arrives = "summoned" }}]
"""
ROLES = {"colonial": ('role = "colonial"', 'role = "native"')}


@pytest.mark.parametrize("ruleset", ["colonial", "duel", "ice-and-fire", "war-of-the-ring"])
def test_nothing_is_summoned(ruleset, tmp_path):
    red, blue = ROLES.get(ruleset, ("", ""))
    path = tmp_path / "scenario.toml"
    path.write_text(SCENARIO.format(ruleset=ruleset, red=red, blue=blue), encoding="utf-8")
    with pytest.raises(arbitre.InvalidFile, match=r"b2\.arrives.*nothing is summoned") as error:
        arbitre.new_game(path)
    assert "rien ne s’invoque" in error.value.in_language("fr")
