"""Words for how a unit stands towards another party."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec.structs import replace

from arbitre.games.ice_and_fire.rules.moving.ground import line_of_sight
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Message, Question
from arbitre.kit.abilities import Circumstances, Modifiers, words
from arbitre.kit.trays import Arc, Trays

_RANGES = {"short": 6, "long": 12}


class _Threat(Question[bool], frozen=True):
    asks = "ask-threatens"
    fleeting = presumed = True
    piece: str
    target: str | None


class Threatens(_Threat, frozen=True):
    """Whether a unit could attack or charge its `target` now. With none, whether it could charge anyone."""

    state: Battle
    """For its abilities. It is no part of what is asked or remembered."""

    def fact(self, answer: Any) -> Any:
        return _Threat(self.piece, self.target).fact(answer)

    def message(self) -> Message:
        return _Threat(self.piece, self.target).message()

    def measure(self, table: Trays) -> bool:
        state = replace(self.state, table=table)
        planner = Planner(state, state.pieces[self.piece], self.target, ask=False, depth=1)
        return any(
            planner.legal_orders(planner.open_among(("attack", "charge") if self.target else ("charge",)))
        )


def _towards(party: str, holds: Callable[[Circumstances, Unit], object]) -> Callable[[Circumstances], object]:
    """A condition that needs both units on the table."""

    def condition(it: Circumstances) -> object:
        other = it.about(party).piece
        placed = other is not None and other.targetable and it.piece.targetable
        return placed and other.id != it.piece.id and holds(it, other)

    return condition


def _began_engaged(it: Circumstances, other: Unit) -> bool:
    just_met = it.piece.id in it.state.chargers or other.id in it.state.chargers
    return other.id in it.state.engagers(it.piece) and not just_met


def _within(inches: float, it: Circumstances, other: Unit) -> bool:
    return bool(it.near(it.piece.id, (other.id,), inches))


def _sees(it: Circumstances, other: Unit) -> bool:
    return it.told(line_of_sight(it.state, it.piece.id, other.id, Modifiers()))


def _is_seen(it: Circumstances, other: Unit) -> bool:
    return it.told(line_of_sight(it.state, other.id, it.piece.id, Modifiers()))


def _has_clear_shot(it: Circumstances, other: Unit) -> bool:
    bows = it.piece.profile.bows
    in_use = [bow for bow in bows if f"with {bow.id}" in it.situation] or bows
    return any(_within(bow.range, it, other) for bow in in_use) and _sees(it, other)


def _is_flanked(it: Circumstances, other: Unit) -> bool:
    if other.id not in it.state.engagers(it.piece):
        return False
    arc, table = Arc(other.id, it.piece.id), it.state.table
    return (table.ask(arc) if it.ask else table.known(arc)) in ("flank", "rear")


def _threatens(it: Circumstances, other: Unit | None = None) -> bool:
    # What it could do depends on its abilities, which must not ask that in turn.
    if it.depth or not it.piece.targetable:
        return False
    question, table = Threatens(it.piece.id, other.id if other else None, it.state), it.state.table
    # A declared table knows enough to rule some threats out, and to settle those of an engaged unit.
    return question.measure(table) and bool(
        table.measured or it.state.engagers(it.piece) or it.told(question)
    )


WORDS = (
    words.Number("engagers", of=lambda state, unit: len(state.engagers(unit))),
    words.Number(
        "engaged-ranks", of=lambda state, unit: sum(state.pieces[id].ranks for id in state.engagers(unit))
    ),
    words.Condition("began-engaged", holds=_towards("other", _began_engaged)),
    *(
        words.Condition(f"within-{name}", holds=_towards("other", partial(_within, inches)))
        for name, inches in _RANGES.items()
    ),
    *(words.Condition(f"sees-{party}", holds=_towards(party, _sees)) for party in ("other", "subject")),
    words.Condition("seen-by-owner", holds=_towards("owner", _is_seen)),
    words.Condition("clear-shot", holds=_towards("other", _has_clear_shot)),
    words.Condition("flanked-by-owner", holds=_towards("owner", _is_flanked)),
    words.Condition("could-charge", holds=_threatens),
    *(
        words.Condition(f"threatens-{party}", holds=_towards(party, _threatens))
        for party in ("other", "owner", "picked")
    ),
)
