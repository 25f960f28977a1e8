"""Words for tests of morale and panic."""

from arbitre.games.ice_and_fire.bot import evaluation
from arbitre.games.ice_and_fire.rules import effects
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.words.situations import ATTACKER, TESTER, TESTING, TROOPS
from arbitre.kit.abilities import words

_AROUND_A_TEST = ("tests", "stands", "panics", "enemy-panics")


def _morale(state: Battle, unit: Unit) -> int:
    """A unit that never panics has the best there is."""
    return 0 if unit.profile.morale == "none" else unit.profile.morale


WORDS = (
    words.Trigger("tests", **TESTER),
    words.Trigger("stands", **TESTER),
    words.Trigger("panics", **TESTER),
    words.Trigger("enemy-panics", needs=TROOPS),
    words.Figure("morale", printed=_morale, worth=-0.03, **TESTER),
    words.Figure("panic", worth=0.03, **TESTER),
    words.Figure("enemy-panic", worth=-0.03, **ATTACKER),
    words.Effect(
        "panic_test", steps=effects.panic_test, once_at=_AROUND_A_TEST, worth=evaluation.panic_test_share
    ),
    words.Reroll("panic", worth=0.05, during=TESTING, needs=TROOPS),
    words.Test(
        "panic", steps=effects.tested_for_panic, chance=evaluation.steadiness, worth=evaluation.failure_share
    ),
)
