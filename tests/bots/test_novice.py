from collections import Counter

import arbitre
from arbitre.bots.tactician import Tactician
from arbitre.kernel.commands.verbs import Activate


def test_a_novice_often_takes_the_tacticians_second_or_third_choice_and_never_a_worse(monkeypatch):
    monkeypatch.setattr(Tactician, "_preferences", lambda *_: map(Activate, ("r4", "r3", "r2", "r1")))
    game = arbitre.new_game("hell-dorado/intro", seed=1)
    game.play("first red")

    chosen = Counter(arbitre.bot("novice", seed).choose(game) for seed in range(200))

    assert [command for command, _ in chosen.most_common()] == ["activate r4", "activate r3", "activate r2"]
    assert 80 < chosen["activate r4"] < 140
