"""Each phrase of the cards' grammar is played on an invented card, and does what its English says."""

import pytest
from games.ice_and_fire.phrases.cases import plays
from games.ice_and_fire.phrases.situations import begin
from games.ice_and_fire.phrases.steps import Player

PLAYS = list(plays())


@pytest.mark.parametrize("play", PLAYS, ids=lambda play: play.place)
def test_a_card_does_what_it_says(play, tmp_path):
    for card in play.cards:
        assert card.reading.status == "applied", card.reading.stumbles
    Player(begin(tmp_path, play.cards, play.situation)).play(play.steps)
