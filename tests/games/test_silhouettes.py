"""Each game works out from a profile what its models look like."""

import pytest

import arbitre


@pytest.mark.parametrize(
    ("ruleset", "profile", "silhouette"),
    [
        ("hell-dorado", "", "foot"),
        ("hell-dorado", "officer = true, ranged = {}", "hero"),
        ("hell-dorado", "base = 50", "monster"),
        ("hell-dorado", "ranged = {}", "guns"),
        ("hell-dorado", 'ranged = {}, keywords = ["bows"]', "bows"),
        ("ice-and-fire", 'keywords = ["marsh-spearmen"]', "pikes"),
        ("ice-and-fire", 'weapons = [{ id = "long-halberd" }]', "pikes"),
        ("ice-and-fire", "ranged = { range = 12 }", "bows"),
        ("ice-and-fire", "ranged = { range = 6 }", "foot"),
        ("ice-and-fire", 'kind = "cavalry", ranged = {}', "horse"),
        ("ice-and-fire", 'kind = "war-machine"', "engine"),
        ("war-of-the-ring", "pikes = true", "pikes"),
        ("war-of-the-ring", "ranged = {}", "bows"),
        ("war-of-the-ring", "ranged = { artillery = true }", "engine"),
        ("war-of-the-ring", 'kind = "monster"', "monster"),
        ("colonial", "range = 3, fire = 2", "guns"),
        ("colonial", 'kind = "mounted"', "horse"),
        ("colonial", 'kind = "gun", range = 6, fire = 2', "engine"),
    ],
)
def test_a_profile_gives_its_silhouette(tmp_path, ruleset, profile, silhouette):
    text = f'ruleset = "{ruleset}"\n'
    for side, role, place, own in (("red", "colonial", 5, profile), ("blue", "native", 14, "")):
        text += f'[[sides]]\nid = "{side}"\n' + f'role = "{role}"\n' * (ruleset == "colonial")
        text += f'[[sides.pieces]]\nid = "{side[0]}1"\nat = [{place}, {place}]\nprofile = {{ {own} }}\n'
        if ruleset == "colonial":
            text += f'[[sides.pieces]]\nid = "{side[0]}0"\nat = [1, {place}]\nprofile.kind = "leader"\n'
    (path := tmp_path / "looks.toml").write_text(text)
    assert arbitre.new_game(path).view()["pieces"]["r1"]["silhouette"] == silhouette
