"""Units that are held off the table, and come on at an edge."""

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Asking, Choice, Command, Pass, Rule, Step, Steps, deployed_at_edge, say
from arbitre.kit.abilities import Pick, effects_on

_WORDS = ("waive deployment", "no deployment")
_EDGES = {180: "own-edge", 90: "flank-edge", 270: "flank-edge"}


def holding_back(state: Battle) -> Steps:
    possible = not state.setup.clauses.topics.isdisjoint(_WORDS)
    return tuple(map(HoldBack, state.sides)) if possible else ()


def bringing_on(state: Battle) -> Steps:
    waiting = {unit.side for unit in state.pieces.values() if unit.in_reserve}
    return tuple([BringOn(side) for side in (state.first, state.opponent(state.first)) if side in waiting])


def _picked(state: Battle, side: str, among: list[str], kind: str) -> Asking[str | None]:
    options: list[Command] = [Pass(), *map(Pick, among)]
    answer = yield from Choice(state, side, options, kind=kind, rule=rules.RESERVES)
    return answer.piece if isinstance(answer, Pick) else None


def _never_deploys(state: Battle, unit: Unit) -> bool:
    return effects_on(state, unit, *_WORDS, ask=False).forbids("deployment")


class HoldBack(Step, frozen=True, tag="hold-back"):
    """One unit at a time. One that the scenario itself places, or delays, is left to it."""

    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        free = [
            state.pieces[entry.id]
            for entry in state.setup.forces[self.side].pieces
            if entry.at is None and entry.arrives == 1
        ]
        able = [
            unit
            for unit in free
            if unit.fights and not unit.in_reserve and effects_on(state, unit, *_WORDS, ask=False)
        ]
        held = next((unit.id for unit in able if _never_deploys(state, unit)), None)
        held = held or (yield from _picked(state, self.side, [unit.id for unit in able], "hold-back"))
        if held is None:
            return state, ()
        yield say(rules.RESERVES, "held-back", piece=held)
        return state.change_piece(held, in_reserve=True), (self,)


class BringOn(Step, frozen=True, tag="bring-on"):
    """Of the units that a side chose to hold back, one comes in a round. Any others may follow."""

    side: str
    offered: tuple[str, ...] = ()

    def run(self, state: Battle) -> Rule[Battle]:
        waiting = [
            unit
            for unit in state.pieces.values()
            if unit.side == self.side and unit.in_reserve and not (unit.present or unit.removed)
        ]
        ready = [unit.id for unit in waiting if unit.id not in self.offered and _depths(state, unit)]
        if (id := (yield from _picked(state, self.side, ready, "bring-on"))) is None:
            return state, ()
        state = yield from deployed_at_edge(state, id, _depths(state, state.pieces[id]), state.options.gap)
        if not state.pieces[id].present:
            yield say(rules.RESERVES, "no-room-at-edge", piece=id)
            return state, (BringOn(self.side, (*self.offered, id)),)
        yield say(rules.RESERVES, "comes-on", piece=id)
        chosen = [unit.id for unit in waiting if not _never_deploys(state, unit)]
        offered = (*self.offered, *(chosen if id in chosen else ()))
        return state.change_piece(id, in_reserve=False), (BringOn(self.side, offered),)


def _depths(state: Battle, unit: Unit) -> dict[int, float]:
    effects = effects_on(state, unit, "own-edge", "flank-edge", ask=False)
    return {edge: effects[word] for edge, word in _EDGES.items() if effects[word] > 0}
