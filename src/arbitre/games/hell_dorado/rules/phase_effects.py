"""The effects of upkeep and resolution. They are simultaneous, unless their order makes a difference."""

from itertools import permutations

from msgspec import Struct

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.commands import Resolve
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import Choice, Event, Outcome, Rule, Step, Steps, say, wounded
from arbitre.kit.abilities import Triggered, healed, side_triggered

_STATE_OF_PHASE = {"upkeep": "regenerating", "resolution": "burning"}
_MOST_TO_TRY_EVERY_ORDER = 4


class Effect(Struct, frozen=True):
    """A piece's state, or a clause of an ability, which may be that of a whole side."""

    piece: str
    name: str
    is_state: bool
    clause: int = 0

    @property
    def trigger(self) -> Triggered:
        return Triggered(self.piece, self.name, clause=self.clause)

    def touches(self, state: Skirmish) -> set[str]:
        if self.is_state:
            return {self.piece}
        if any(branch.aims_at_others for branch in list(self.trigger.held(state).clause.walk())[1:]):
            return {self.piece, *state.pieces}
        return {self.piece, *self.trigger.targets(state)}

    def order(self, state: Skirmish) -> Resolve:
        """A side's effect goes by the first piece that it touches."""
        touched = {self.piece} if self.piece in state.pieces else self.touches(state)
        return Resolve(
            next((id for id in state.pieces if id in touched), next(iter(state.pieces))), self.name
        )


class TakeEffect(Step, frozen=True, tag="take-effect"):
    effect: Effect

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        fighter, name = state.pieces.get(self.effect.piece), self.effect.name
        if fighter is None or not self.effect.is_state:
            return state, () if fighter and not fighter.present else (self.effect.trigger,)
        if name == "burning" and fighter.has(name):
            yield say(rules.STATES, "burns", piece=fighter.id)
            state = yield from wounded(state, fighter.id, state.options.burning, rules.STATES)
        elif fighter.has(name):
            state = yield from healed(state, fighter.id, state.options.regenerating, rules.STATES)
        return state, ()


class PhaseEffects(Step, frozen=True, tag="phase-effects"):
    """States and compulsory abilities. Then each side may use its optional ones, the dominant side first."""

    def run(self, state: Skirmish) -> Outcome[Skirmish]:
        name = _STATE_OF_PHASE[state.phase]
        effects = [Effect(it.id, name, True) for it in state.pieces.values() if it.present and it.has(name)]
        offers: dict[str, Steps] = {}
        for side in state.sides:
            steps = side_triggered(state, state.phase, side)
            effects += [
                Effect(it.owner, it.ability, False, it.clause) for it in steps if isinstance(it, Triggered)
            ]
            offers[side] = tuple([step for step in steps if not isinstance(step, Triggered)])
        optional = [
            step for side in sorted(offers, key=lambda it: it != state.dominance) for step in offers[side]
        ]
        return state, (*([InOrder(tuple(effects))] if effects else ()), *optional)


class InOrder(Step, frozen=True, tag="in-order"):
    effects: tuple[Effect, ...]

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        chosen = linked = _linked(state, self.effects)
        if state.dominance and _order_matters(state, linked):
            rule = rules.UPKEEP if state.phase == "upkeep" else rules.RESOLUTION
            among = [effect.order(state) for effect in linked]
            order = yield from Choice(state, state.dominance, dict.fromkeys(among), kind="order", rule=rule)
            chosen = [linked[among.index(order)]]
        rest = tuple(effect for effect in self.effects if effect not in chosen)
        return state, (*map(TakeEffect, chosen), *((InOrder(rest),) if rest else ()))


def _linked(state: Skirmish, effects: tuple[Effect, ...]) -> list[Effect]:
    """The first effect, and all those tied to it by a piece that they share."""
    touched = {effect: effect.touches(state) for effect in effects}
    pieces: set[str] = set()
    grown = touched[effects[0]]
    while grown != pieces:
        pieces = grown
        grown = pieces.union(*(theirs for theirs in touched.values() if theirs & pieces))
    return [effect for effect in effects if touched[effect] & pieces]


def _order_matters(state: Skirmish, effects: list[Effect]) -> bool:
    """It may, too, if they call for dice or for a choice."""
    if len(effects) < 2 or len(effects) > _MOST_TO_TRY_EVERY_ORDER:
        return len(effects) > 1
    ends = [_end_of(state, order) for order in permutations(map(TakeEffect, effects))]
    return any(end is None or end != ends[0] for end in ends)


def _end_of(state: Skirmish, steps: Steps) -> object:
    """The pieces and the sides that steps would lead to, or None if they ask for dice or a decision."""
    while steps:
        running = steps[0].run(state)
        if (outcome := running if isinstance(running, tuple) else _run_silently(running)) is None:
            return None
        state, steps = outcome[0], outcome[1] + steps[1:]
    return state.pieces, state.sides


def _run_silently(rule: Rule[Skirmish]) -> Outcome[Skirmish] | None:
    try:
        while isinstance(next(rule), Event):
            pass
    except StopIteration as finished:
        outcome: Outcome[Skirmish] = finished.value
        return outcome
    return None
