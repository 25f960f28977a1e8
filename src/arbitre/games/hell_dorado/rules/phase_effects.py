"""The effects of upkeep and resolution. They are simultaneous, unless their order makes a difference."""

from itertools import permutations

from msgspec import Struct

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.commands import Resolve
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import Choice, Event, Outcome, Rule, Step, Steps, say, wounded
from arbitre.kit.abilities import Triggered, healed, triggered

_STATE_OF_PHASE = {"upkeep": "regenerating", "resolution": "burning"}
_MOST_TO_TRY_EVERY_ORDER = 4


class Effect(Struct, frozen=True):
    """A piece's state or ability, by name."""

    piece: str
    name: str
    is_state: bool

    def touches(self, state: Skirmish) -> set[str]:
        return {self.piece, *(() if self.is_state else Triggered(self.piece, self.name).targets(state))}


class TakeEffect(Step, frozen=True, tag="take-effect"):
    effect: Effect

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        fighter, name = state.pieces[self.effect.piece], self.effect.name
        if not self.effect.is_state:
            return state, (Triggered(fighter.id, name),) if fighter.present else ()
        if name == "burning" and fighter.has(name):
            yield say(rules.STATES, "burns", piece=fighter.id)
            state = yield from wounded(state, fighter.id, state.options.burning, rules.STATES)
        elif fighter.has(name):
            state = yield from healed(state, fighter.id, state.options.regenerating, rules.STATES)
        return state, ()


class PhaseEffects(Step, frozen=True, tag="phase-effects"):
    def run(self, state: Skirmish) -> Outcome[Skirmish]:
        name = _STATE_OF_PHASE[state.phase]
        present = [fighter for fighter in state.pieces.values() if fighter.present]
        effects = [Effect(fighter.id, name, True) for fighter in present if fighter.has(name)]
        for fighter in present if state.phase in state.setup.clauses.triggers else ():
            effects += [
                Effect(fighter.id, step.ability, False)
                for step in triggered(state, state.phase, fighter.id)
                if isinstance(step, Triggered)
            ]
        return state, (InOrder(tuple(effects)),) if effects else ()


class InOrder(Step, frozen=True, tag="in-order"):
    effects: tuple[Effect, ...]

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        chosen = linked = _linked(state, self.effects)
        if state.dominance and _order_matters(state, linked):
            rule = rules.UPKEEP if state.phase == "upkeep" else rules.RESOLUTION
            among = [Resolve(effect.piece, effect.name) for effect in linked]
            order = yield from Choice(state, state.dominance, among, kind="order", rule=rule)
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
    if len(effects) > _MOST_TO_TRY_EVERY_ORDER:
        return True
    orders = list(permutations(map(TakeEffect, effects)))
    ends = [_outcome_of(state, order).pieces for order in orders] if len(orders) > 1 else []
    return any(end != ends[0] for end in ends)


def _outcome_of(state: Skirmish, steps: Steps) -> Skirmish:
    """The state that steps would lead to. They must ask for no decision and no dice."""
    while steps:
        running = steps[0].run(state)
        state, following = running if isinstance(running, tuple) else _run_silently(running)
        steps = following + steps[1:]
    return state


def _run_silently(rule: Rule[Skirmish]) -> Outcome[Skirmish]:
    try:
        while isinstance(yielded := next(rule), Event):
            pass
    except StopIteration as finished:
        outcome: Outcome[Skirmish] = finished.value
        return outcome
    raise TypeError(f"a step asked for {yielded!r} where nobody can answer")
