"""The words that this game's abilities may use. The manual tells what each means."""

from collections.abc import Callable
from functools import partial
from itertools import product

from arbitre.games.duel import rules
from arbitre.games.duel.profile import CHARACTERISTICS
from arbitre.games.duel.rules.characteristic_tests import CharacteristicTest, chance_to_pass
from arbitre.games.duel.rules.combat_table import LINKED_CHARACTERISTIC, Score, sheet_dodge, sheet_score
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit.abilities import Vocabulary, words


def _blows(*parts: str, critical: bool = False) -> list[tuple[str, ...]]:
    blows = product(parts, ("melee", "ranged"), LINKED_CHARACTERISTIC, ("with",))
    return [(*blow, *more) for blow in blows for more in ((), ("critical",))[: 1 + critical]]


_STRIKING, _DEFENDING = _blows("attacking"), _blows("defending")
_HITTING, _HIT = _blows("attacking", critical=True), _blows("defending", critical=True)
_ANY_TIME = [(), *_HITTING, *_HIT]

_alone = partial(words.Trigger, other=False)
TRIGGERS = (
    _alone("round"),
    _alone("activation"),
    words.Trigger("attacks", during=_STRIKING, replaceable=True, worth=-0.15),
    words.Trigger("attacked", during=_DEFENDING, replaceable=True, worth=0.15),
    words.Trigger("misses", during=_STRIKING),
    words.Trigger("parries", during=_DEFENDING),
    words.Trigger("dodges", during=_DEFENDING),
    words.Trigger("wounds", during=_HITTING, numbers=("dealt",)),
    words.Trigger("wounded", during=_HIT, numbers=("dealt",)),
    _alone("kills", during=_HITTING),
    words.Trigger("falls", during=_HIT),
    _alone("flees"),
    _alone("round-ends", ends_round=True),
)

CONDITIONS = (
    words.Condition("attacking", opposite="defending"),
    words.Condition("defending"),
    *(words.Condition(name, group="reach") for name in ("melee", "ranged")),
    *(words.Condition(name, group="weapon") for name in LINKED_CHARACTERISTIC),
    words.Condition("critical"),
    words.Condition("hurt", holds=lambda it: it.piece.wounds),
    words.Condition("half-life", holds=lambda it: it.piece.at_half_life),
)


def _field(name: str) -> Callable[[Fight, Fighter], int]:
    return lambda state, fighter: int(getattr(fighter.profile, name))


def _score(score: Score) -> Callable[[Fight, Fighter], int]:
    """An amount that reads a score has that of the lead weapon."""
    return lambda state, fighter: sheet_score(fighter.profile, fighter.lead or fighter.leads[0], score)


FIGURES = (
    words.Figure(
        "initiative",
        other=False,
        printed=_score("initiative"),
        during=[("with",)],
        read_after=("round",),
        worth=0.005,
    ),
    words.Figure("attack", printed=_score("attack"), during=_STRIKING, worth=0.025),
    words.Figure("parry", printed=_score("parry"), during=_DEFENDING, worth=0.02),
    words.Figure("dodge", printed=lambda state, it: sheet_dodge(it.profile), during=_DEFENDING, worth=0.02),
    words.Figure("damage", printed=_score("damage"), during=_HITTING, worth=0.025),
    words.Figure("armour", printed=_field("armour"), during=_HIT, worth=0.025),
    *(words.Figure(name, printed=_field(name), during=_ANY_TIME, worth=0.04) for name in CHARACTERISTICS),
    words.Figure("brawl", printed=_field("brawl"), during=_ANY_TIME, worth=0.015),
    words.Figure("critical-range", during=_STRIKING, worth=0.02),
)


def _test(name: str) -> words.Test:
    return words.Test(
        name,
        steps=lambda state, fighter, sequel: (CharacteristicTest(fighter, name, sequel),),
        chance=lambda state, fighter: chance_to_pass(state, fighter, name),
    )


class _Words(Vocabulary):
    def opposite(self, word: str) -> str:
        """Both parties hold something: what one fights `with`, the other is up `against`."""
        first, _, weapon = word.partition(" ")
        if not weapon:
            return super().opposite(word)
        return f"against {weapon}" if first == "with" else f"with {weapon}"


VOCABULARY = _Words(
    *(words.Use(name, barred_by=("stunned",)) for name in ("action", "free")),
    *TRIGGERS,
    *CONDITIONS,
    *FIGURES,
    words.Reroll("attack", during=_STRIKING, worth=0.08),
    *(words.Reroll(name, during=_DEFENDING, worth=0.06) for name in ("parry", "dodge")),
    words.Reroll("test", other=False, worth=0.01),
    words.Ban("attack", during=_STRIKING, worth=-0.25),
    *(words.Ban(name, during=_DEFENDING, worth=-0.08) for name in ("parry", "dodge")),
    words.Ban("powers", other=False, worth=-0.03),
    words.Ban("flee", other=False, worth=-0.01),
    words.Waiver("fist-parried", during=_STRIKING, worth=0.04),
    words.Waiver("criticals", during=_DEFENDING, worth=0.02),
    words.Waiver("wound-penalties", other=False, worth=0.03),
    *(words.Waiver(name, other=False, worth=0.01) for name in ("lead", "pressed", "parting-blow")),
    words.State("stunned", worth=-0.2),
    words.Action("attack", worth=0.15),
    words.Number("life", of=lambda state, fighter: fighter.life),
    words.Number("life-left", of=lambda state, fighter: fighter.life - fighter.wounds),
    words.Number("hands", of=lambda state, fighter: len(fighter.ready)),
    words.Counter("mana", worth=0.25),
    *map(_test, CHARACTERISTICS),
    durations=("blow", "go"),
    weapons=True,
    timing_rule=rules.POWERS,
)
