"""Who controls an objective: the unit that covers it or carries it, or the stronger side in its quarter."""

from typing import NamedTuple

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Asking, Message, Point, Question, Rule, Step, Touching, Which, say, within
from arbitre.kit.abilities import modifiers
from arbitre.kit.trays import MeasuredTrays

_BAN = "no objectives"


class Covers(Which, frozen=True):
    """Objectives are numbered from 1, in the scenario's order."""

    asks = "ask-covers"
    objective: int
    radius: float

    def holds(self, table: MeasuredTrays, candidate: str) -> bool:
        return table.scene.covers(candidate, table.objectives[self.objective - 1], self.radius)


class InQuarter(Which, frozen=True):
    asks = "ask-in-quarter"
    objective: int
    corners: tuple[Point, ...]

    def message(self) -> Message:
        x, y = self.corners[0]
        quarter = f"{'north' if y else 'south'}-{'east' if x else 'west'}"
        return Message(self.asks, {"objective": self.objective, "quarter": quarter})

    def holds(self, table: MeasuredTrays, candidate: str) -> bool:
        return table.scene.inside(table.body(candidate), self.corners)


class StandsOn(Question[str], frozen=True):
    """Which of some objectives a unit covers: one question after a move, however many they are."""

    asks = "ask-stands-on"
    piece: str
    objectives: tuple[int, ...]
    radius: float

    def answers(self) -> tuple[str, ...]:
        return ("none", *map(str, self.objectives))

    def message(self) -> Message:
        return Message(self.asks, {"piece": self.piece})

    def measure(self, table: MeasuredTrays) -> str:
        covered = (it for it in self.objectives if Covers(it, self.radius).holds(table, self.piece))
        return str(next(covered, "none"))


class NearAnObjective(Question[bool], frozen=True):
    """`lying` are the objectives that nobody carries."""

    asks = "ask-near-an-objective"
    piece: str
    reach: float
    lying: tuple[int, ...]
    radius: float

    def measure(self, table: MeasuredTrays) -> bool:
        away = [table.distance_to_point(self.piece, table.objectives[it - 1]) for it in self.lying]
        return any(within(distance - self.radius, self.reach) for distance in away)


def quarter_of(state: Battle, number: int) -> tuple[Point, ...]:
    """The corners of the quarter in which an objective lies, from its south-west."""
    scenario = state.setup.scenario
    assert scenario.table
    (x, y), width, depth = scenario.objectives[number - 1].at, *(side / 2 for side in scenario.table.size)
    left, low = width if x > width else 0.0, depth if y > depth else 0.0
    return (left, low), (left + width, low), (left + width, low + depth), (left, low + depth)


def may_control(state: Battle, unit: Unit, ask: bool = True, depth: int = 0) -> bool:
    """`depth` is that of the condition which asks, if any."""
    if _BAN not in state.setup.clauses.topics and not unit.statuses:
        return True
    return _BAN not in modifiers(state, unit, [_BAN] if ask else [], only=[_BAN], depth=depth)


def strength(state: Battle, unit: Unit) -> int:
    """Its ranks. In the published edition, a single model counts its wounds left instead."""
    by_wounds = state.setup.edition == "published" and unit.profile.single_model
    return unit.life - unit.wounds if by_wounds else unit.ranks


def _is_open_to(state: Battle, number: int, side: str) -> bool:
    return state.setup.scenario.objectives[number - 1].side in (None, side)


def claimants(state: Battle, number: int, ask: bool = True) -> list[Unit]:
    """The units that cover it, carry it or are in its quarter. Unasked, a real table shows only a carrier."""
    control, side = state.options.control, state.setup.scenario.objectives[number - 1].side
    if control == "carried":
        return [unit for unit in state.pieces.values() if unit.load == number and unit.targetable]
    if not (ask or state.table.measured):
        return []
    if control == "quarters":
        found = state.table.which(InQuarter(number, quarter_of(state, number)), state.troops())
    else:
        found = state.table.which(Covers(number, state.options.objective_radius), state.troops(side))[:1]
    return [state.pieces[id] for id in found]


class Control(NamedTuple):
    """The `unit` with the best claim, which `holds` the objective unless it may not, or has a `rival`."""

    unit: Unit
    holds: bool
    rival: str | None = None


def control_of(state: Battle, number: int, ask: bool = True, depth: int = 0) -> Control | None:
    if not (units := claimants(state, number, ask)):
        return None
    if not (able := [unit for unit in units if may_control(state, unit, ask, depth)]):
        return Control(units[0], holds=False)
    if state.options.control == "quarters":
        return _of_a_quarter(state, number, able)
    unit = able[0]
    stronger = [id for id in state.foes(unit) if strength(state, state.pieces[id]) > strength(state, unit)]
    touching = state.table.which(Touching(unit.id), stronger) if ask else state.engagers(unit)
    rival = next((id for id in touching if id in stronger), None)
    return Control(unit, not rival, rival)


def _of_a_quarter(state: Battle, number: int, units: list[Unit]) -> Control | None:
    """The strongest unit of the side that has more ranks there stands for that side."""
    totals = {side: sum(strength(state, it) for it in units if it.side == side) for side in state.sides}
    side = max(totals, key=totals.__getitem__)
    if totals[side] == totals[state.opponent(side)] or not _is_open_to(state, number, side):
        return None
    return Control(max((it for it in units if it.side == side), key=lambda it: strength(state, it)), True)


def lying(state: Battle) -> tuple[int, ...]:
    """The objectives that nobody carries."""
    carried = {unit.load for unit in state.pieces.values() if unit.present}
    return tuple([it for it in range(1, len(state.setup.scenario.objectives) + 1) if it not in carried])


def loose_for(state: Battle, unit: Unit, ask: bool = True) -> tuple[int, ...]:
    """The objectives that a unit could take up."""
    if unit.load or not unit.targetable or unit.beaten or not may_control(state, unit, ask):
        return ()
    return tuple([number for number in lying(state) if _is_open_to(state, number, unit.side)])


def taken_up(state: Battle, unit: Unit) -> Asking[Battle]:
    """A unit that ends an action over an objective carries it from then on."""
    if loose := state.options.control == "carried" and loose_for(state, unit):
        number = state.table.ask(StandsOn(unit.id, loose, state.options.objective_radius))
        if number != "none":
            yield say(rules.CARRYING, "objective-taken", piece=unit.id, objective=int(number))
            return state.change_piece(unit.id, load=int(number))
    return state


def dropped(state: Battle, id: str) -> Asking[Battle]:
    if number := state.pieces[id].load:
        yield say(rules.CARRYING, "objective-dropped", piece=id, objective=number)
        return state.change_piece(id, load=0)
    return state


class Seize(Step, frozen=True, tag="seize"):
    """After a melee attack on a carrier, the attacker takes the objective if it has been dropped."""

    piece: str
    objective: int

    def run(self, state: Battle) -> Rule[Battle]:
        if self.objective not in loose_for(state, state.pieces[self.piece]):
            return state, ()
        yield say(rules.CARRYING, "objective-seized", piece=self.piece, objective=self.objective)
        return state.change_piece(self.piece, load=self.objective), ()
