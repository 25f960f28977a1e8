import pytest

TABLE_GAMES = ["hell-dorado", "ice-and-fire", "war-of-the-ring", "colonial", "hilltop"]


@pytest.mark.parametrize("ruleset", [*TABLE_GAMES, "duel"])
def test_an_intro_is_played_to_its_end_by_pointing(visitor, ruleset):
    # The colonial picket may do best to stand still, so the player has the side that attacks.
    player = visitor().start(
        f"{ruleset}/intro", bots={"red" if ruleset == "colonial" else "blue": "tactician"}
    )

    player.play_to_the_end()

    assert player.ask()["result"] is not None
    assert player.gestures["given up"] <= player.gestures.total() / 10
    assert bool(player.gestures["drag"]) == (ruleset in TABLE_GAMES)


def test_the_duels_powers_and_optional_rules_are_played_by_pointing(visitor):
    player = visitor(phone=True).start("duel/ford")
    for verb, key in (
        ("shoot", "shoots"),
        ("use", "power-invoked"),
        ("reload", "reloads"),
        ("flee", "turns-to-flee"),
    ):
        game = player.ask()
        while not (wanted := [option for option in game["controls"]["options"] if option["verb"] == verb]):
            player.skip(game["pending"]["default"])
            game = player.ask()
        player.sees(game["version"])
        player.point_at({**wanted[-1], "sketch": None}, game)
        player.sees_past(game["version"])

        assert key in {entry["key"] for entry in player.ask()["view"]["log"]}
    assert not player.gestures["given up"]
