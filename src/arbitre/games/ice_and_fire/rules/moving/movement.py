"""Manoeuvres, marches, shifts and retreats."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from math import cos, radians, sin
from random import Random

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.commands import Retreat
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import (
    Command,
    End,
    Message,
    Point,
    Question,
    Reach,
    Refused,
    Request,
    Rule,
    Sketch,
    Step,
    Sum,
    Touching,
    refusal,
    say,
    within,
)
from arbitre.kit.abilities import Modifiers, modifiers
from arbitre.kit.trays import Arc, BlockedMove, MeasuredTrays, PivotingTray, TrayMove, bearing

HEADINGS = {"back": 180.0, "forwards": 0.0, "left": 270.0, "right": 90.0}
_RULES = {"manoeuvre": rules.MANOEUVRE, "march": rules.MARCH, "retreat": rules.RETREAT, "shift": rules.SHIFT}


def blocked(stopped: BlockedMove, rule: str, piece: str, limit: float) -> Refused:
    """The refusal of a move under `rule`, unless one of the rules of all moves is what it breaks."""
    reason = stopped.obstruction.reason
    if reason == "gap":
        rule = rules.GAP
    elif stopped.pivoting:
        rule = rules.PIVOT
    elif reason in ("base", "contact"):
        rule = rules.THROUGH
    return refusal(stopped.obstruction, rule, piece, limit)


class Mover:
    """One unit's straight moves. Making one may ask who engages the unit, so only a step does."""

    def __init__(self, state: Battle, unit: Unit, effects: Modifiers) -> None:
        self.state = state
        self.unit = unit
        self.pivoting_tray = state.pivoting_tray(unit)
        self.foes = self.pivoting_tray.enemies
        self.engagers = state.table.which(Touching(unit.id), self.foes)
        self.effects = effects
        self.speed = max(0.0, effects.value("speed", unit.profile.speed))

    def distance(self, rule: str, distance: float | None, most: float, allowed: bool) -> float:
        if not self.state.table.measured:
            return 0.0
        if distance is None or distance < 0:
            raise Refused(rule, "distance-needed", piece=self.unit.id, limit=most)
        if not (allowed or within(distance, most)):
            raise Refused(
                rule, "too-far", piece=self.unit.id, distance=distance, limit=most, speed=self.speed
            )
        return distance

    def go(
        self,
        rule: str,
        first: float | None,
        distance: float,
        heading: float,
        last: float | None,
        allowed: bool,
    ) -> TrayMove:
        move = self.pivoting_tray.go(first, distance, heading, last, allowed)
        if isinstance(move, BlockedMove):
            raise blocked(move, rule, self.unit.id, self.state.options.gap)
        return move

    def room_for(self, retreat: float) -> "HasRoom":
        friends, gap = tuple(self.pivoting_tray.friends), self.state.options.gap
        return HasRoom(self.unit.id, retreat, self.ways(), friends, tuple(self.foes), gap)

    def ways(self) -> tuple[str, ...]:
        """The ways in which it may retreat."""
        in_front = all(self.state.table.known(Arc(foe, self.unit.id)) == "front" for foe in self.engagers)
        return ("back",) if in_front else tuple(HEADINGS)

    def retreat(self, order: Retreat, most: float, allowed: bool = False) -> TrayMove:
        if not allowed and order.way not in self.ways():
            raise Refused(rules.ENGAGED, "retreat-backwards", piece=self.unit.id)
        distance = self.distance(rules.RETREAT, order.distance, most, allowed)
        return self.go(rules.RETREAT, None, distance, HEADINGS[order.way], order.facing, allowed)

    def retreats(self, most: float) -> Iterator[Retreat]:
        """The longest in each way that is open."""
        for way in self.ways():
            if move := self.pivoting_tray.farthest(None, most, HEADINGS[way]):
                yield Retreat(move.distance, way)

    def retreat_to(self, to: Point, facing: float | None, most: float) -> Iterator[Retreat]:
        """The retreats that end nearest to a point."""
        if pose := self.state.table.pose(self.unit.id):
            for way in sorted(self.ways(), key=lambda way: -along(pose, to, HEADINGS[way])):
                distance = min(max(along(pose, to, HEADINGS[way]), 0.0), most)
                move = self.pivoting_tray.farthest(None, distance, HEADINGS[way])
                yield Retreat(move.distance if move else round(distance, 2), way, facing)


def along(pose: tuple[Point, float], to: Point, heading: float = 0.0) -> float:
    """How far a point lies along a heading from a pose."""
    (x, y), angle = pose[0], radians(pose[1] + heading)
    return (to[0] - x) * sin(angle) + (to[1] - y) * cos(angle)


class MakeMove(Step, frozen=True, tag="move"):
    """A move that has just been judged. `faces` is the enemy that a shift aligns it on."""

    verb: str
    move: TrayMove
    faces: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        id, table = self.move.piece, state.table.after(self.move)
        if self.faces:
            arc = state.table.known(Arc(id, self.faces))
            kept = [Arc(id, self.faces).fact(arc)] if arc else []
            table = table.told([Arc(self.faces, id).fact("front"), *kept])
        yield say(_RULES[self.verb], "moves", piece=id, verb=self.verb, **self.move.figures())
        return replace(state, table=table), ()


class HasRoom(Question[bool], frozen=True):
    """Whether a retreat of `reach` inches has any legal end."""

    asks = "ask-has-room"
    fleeting = presumed = True
    piece: str
    reach: float
    ways: tuple[str, ...]
    friends: tuple[str, ...]
    foes: tuple[str, ...]
    gap: float

    def message(self) -> Message:
        return Message(self.asks, {"piece": self.piece, "reach": self.reach})

    def measure(self, table: MeasuredTrays) -> bool:
        pivoting_tray = PivotingTray.of(table, self.piece, self.friends, self.foes, self.gap)
        return any(pivoting_tray.farthest(None, self.reach, HEADINGS[way]) for way in self.ways)


class Withdraw(Step, frozen=True, tag="withdraw"):
    """The move of a retreat. It is asked for if it was not given, or is no longer possible."""

    piece: str
    distance: float | None
    way: str
    facing: float | None
    allowed: bool

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.piece]
        if not unit.present:
            return state, ()
        by_die = state.options.retreat == "die"
        mover = Mover(state, unit, modifiers(state, unit, ("speed",) if by_die else ()))
        most = 2 * mover.speed
        if by_die:
            most = mover.speed + (
                yield from Sum(state, unit.side, "retreat", 1, rule=rules.RETREAT, piece=unit.id)
            )
        move = None
        if self.distance is not None and (self.allowed or not by_die or within(self.distance, most)):
            with suppress(Refused):
                move = mover.retreat(Retreat(self.distance, self.way, self.facing), most, self.allowed)
        if not move and (not by_die or state.table.ask(mover.room_for(most))):
            move = yield from RetreatChoice(mover, most)
        if move:
            return state, (MakeMove("retreat", move),)
        yield say(rules.RETREAT, "cannot-retreat", piece=unit.id)
        return state, ()


class RetreatChoice(Request[TrayMove | None]):
    """`end` is for a unit that has nowhere to go."""

    kind = "retreat"
    rule = rules.RETREAT
    commands = (Retreat, End)
    always_asked = True

    def __init__(self, mover: Mover, most: float) -> None:
        super().__init__(mover.state, mover.unit.side, mover.unit.id)
        self.mover = mover
        self.most = most

    def prompt(self) -> Message:
        return Message("ask-retreat", {"piece": self.piece, "limit": self.most})

    def check(self, command: Retreat | End) -> TrayMove | None:
        if isinstance(command, Retreat):
            return self.mover.retreat(command, self.most)
        if self.state.table.measured and any(True for _ in self.mover.retreats(self.most)):
            raise Refused(rules.RETREAT, "must-retreat", piece=self.piece)
        return None

    def allow(self, command: Retreat | End) -> TrayMove | None:
        return self.mover.retreat(command, self.most, allowed=True) if isinstance(command, Retreat) else None

    def candidates(self) -> Iterable[Command]:
        return [*self.mover.retreats(self.most), End()]

    def proposals(self, random: Random) -> Iterator[Command]:
        way, facing = random.choice(self.mover.ways()), random.choice((None, random.randrange(360)))
        yield Retreat(round(random.uniform(1, self.most), 1), way, facing)

    def movable(self) -> Iterable[str]:
        return [self.mover.unit.id] if self.state.table.measured else []

    def reach(self, piece: str) -> Iterable[Reach]:
        return [Reach("retreat", radius=self.most)]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return self.mover.retreat_to(to, facing, self.most)

    def sketch(self, answer: TrayMove | None) -> Sketch | None:
        return answer.sketch() if answer else None


def heading_to(start: Point, end: Point) -> float:
    return round(bearing(end[0] - start[0], end[1] - start[1]), 1)
