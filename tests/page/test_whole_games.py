import pytest

TABLE_GAMES = ["hell-dorado", "ice-and-fire", "war-of-the-ring", "colonial", "hilltop"]


@pytest.mark.parametrize("ruleset", [*TABLE_GAMES, "duel"])
def test_an_intro_is_played_to_its_end_by_pointing(visitor, ruleset):
    player = visitor().start(f"{ruleset}/intro", bots={"blue": "tactician"})

    player.play_to_the_end()

    assert player.ask()["result"] is not None
    assert player.gestures["given up"] <= player.gestures.total() / 10
    assert bool(player.gestures["drag"]) == (ruleset in TABLE_GAMES)
