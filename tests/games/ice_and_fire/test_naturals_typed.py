"""A roll in which a rule counts the natural 6s may be given as two counts."""

import pytest

import arbitre


def torchbearers_attack():
    game = arbitre.new_game("ice-and-fire/standard", seed=1, dice="typed", table="declared")
    script = iter(["activate r1", "end", "activate b3", "charge r1"])
    command = next(script)
    while game.pending.purpose != "attack":
        if command in game.pending.options:
            game.play(command)
            command = next(script, None)
        else:
            game.play(game.pending.default)
    return game


def test_counts_are_checked_without_listing_every_throw():
    game = torchbearers_attack()
    game.play("override roll 1000")
    game.play("roll =500 sixes 150")

    assert any(entry["args"].get("successes") == 500 for entry in game.view()["log"])


def test_counts_lead_where_the_faces_do():
    by_faces, by_counts = torchbearers_attack(), torchbearers_attack()

    by_faces.play("roll 6 6 5" + " 2" * (by_faces.pending.dice - 3))
    by_counts.play("roll =3 sixes 2")

    for game in (by_faces, by_counts):
        while game.pending.purpose == "reroll":
            game.play("roll =0 sixes 0")
    assert by_counts.pending == by_faces.pending
    assert by_counts.view()["pieces"] == by_faces.view()["pieces"]


@pytest.mark.parametrize(
    ("command", "key"), [("roll =2 sixes 3", "roll-impossible"), ("roll =2", "roll-needs-faces")]
)
def test_counts_must_be_whole_and_possible(command, key):
    with pytest.raises(arbitre.Refused) as refusal:
        torchbearers_attack().play(command)

    assert refusal.value.key == key
