"""Pieces and places, as players and as typists read them."""

import pytest

import arbitre


def game_with(tmp_path, ruleset, red, blue=("Guard",)):
    def side(id, names, y):
        pieces = ", ".join(f'{{ profile = {{ name = "{name}" }} }}' for name in names)
        zone = [[0, y], [48, y], [48, y + 12], [0, y + 12]]
        return f'[[sides]]\nid = "{id}"\nzone = {zone}\npieces = [{pieces}]\n'

    text = f'ruleset = "{ruleset}"\n[table]\nsize = [48, 48]\n' + side("red", red, 0) + side("blue", blue, 36)
    (tmp_path / "field.toml").write_text(text, encoding="utf-8")
    return arbitre.new_game(tmp_path / "field.toml", seed=1)


def deployed(game, x, lang="en"):
    """The entry for each side's first piece, set down at `x`."""
    for _ in range(2):
        while not game.pending.default.startswith("deploy"):
            game.play(game.pending.default)
        side = game.pending.seat
        piece = next(id for id, it in game.view()["pieces"].items() if it["side"] == side and not it["at"])
        game.play(f"deploy {piece} {x},{6 if side == 'red' else 42}")
    view = game.view(lang=lang)
    return {view["pieces"][it["args"]["piece"]]["side"]: it for it in view["log"] if it["key"] == "deployed"}


def test_namesakes_are_numbered_within_their_side_and_told_apart_across_sides(tmp_path):
    game = game_with(tmp_path, "hell-dorado", ["Pikeman", "Pikeman", "Scout", ""], ["Pikeman"])
    assert [(it["label"], it["title"]) for it in game.view()["pieces"].values()] == [
        ("Pikeman 1", "Pikeman 1 (Red)"), ("Pikeman 2", "Pikeman 2 (Red)"), ("Scout", "Scout"),
        ("Fighter", "Fighter"), ("Pikeman", "Pikeman (Blue)"),
    ]  # fmt: skip


def test_a_player_reads_a_wing_and_a_typist_reads_ids_and_coordinates(tmp_path):
    entries = deployed(game_with(tmp_path, "ice-and-fire", ["Reavers"]), x=8)
    assert entries["red"]["text"] == "Reavers deploy on the left."
    assert entries["blue"]["text"] == "Guard deploys on the right."
    assert entries["red"]["record"] == f"Reavers ({entries['red']['args']['piece']}) deploy at 8,6."


@pytest.mark.parametrize(
    ("ruleset", "name", "lang", "verb"),
    [
        ("ice-and-fire", "Knights of the Marsh", "en", "deploy"),
        ("ice-and-fire", "Harbour Crossbowmen", "en", "deploy"),
        ("ice-and-fire", "Host of Kings", "en", "deploys"),
        ("ice-and-fire", "Bûcherons du nord", "fr", "se déploient"),
        ("ice-and-fire", "Lanciers noirs", "fr", "se déploient"),
        ("ice-and-fire", "Garde des marais", "fr", "se déploie"),
        ("ice-and-fire", "Marsh Raiders", "fr", "se déploient"),
        ("hell-dorado", "Old Miles", "en", "deploys"),
    ],
)
def test_a_verb_agrees_with_the_name_of_a_body_of_troops(tmp_path, ruleset, name, lang, verb):
    text = deployed(game_with(tmp_path, ruleset, [name]), x=24, lang=lang)["red"]["text"]
    assert text.startswith(f"{name} {verb} ")
