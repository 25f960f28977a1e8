"""Moving: activated units, a leader before its first roll, and the native side's free move."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cached_property
from random import Random
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.colonial import drama, orders, rules
from arbitre.games.colonial.state import Battle, Unit
from arbitre.kernel.commands import Command, End, Pass, write_point
from arbitre.kernel.effects import Invoke
from arbitre.kernel.errors import Refused
from arbitre.kernel.events import say
from arbitre.kernel.language import Message
from arbitre.kernel.pointing import Reach, Sketch
from arbitre.kernel.requests import Request
from arbitre.kernel.scenario import Point
from arbitre.kernel.state import Status
from arbitre.kernel.steps import Asking, Rule, Step
from arbitre.table.hexes import MeasuredHexes, Pose
from arbitre.table.hexgrid import FACINGS, Hex, distance, facing_towards

T = TypeVar("T")

SQUARE = Status("square")


class March(Struct, frozen=True):
    """A move that has been found legal. On a declared table, it has no pose and no path."""

    piece: str
    pose: Pose | None = None
    path: tuple[Hex, ...] = ()


def marched(state: Battle, march: March, rule: str) -> Asking[Battle]:
    to, facing = (write_point(march.pose[0]), march.pose[1]) if march.pose else (None, None)
    yield say(rule, "marched", piece=march.piece, to=to, facing=facing, hexes=len(march.path))
    piece = state.pieces[march.piece]
    piece = replace(piece.cured(SQUARE.name) if piece.statuses else piece, moved=True)
    return replace(state.with_piece(piece), table=state.table.after_move(piece.id, march.pose))


class Marching(Request[T]):
    """A decision that may be answered by moving one of `movers`."""

    state: Battle

    def __init__(self, state: Battle, seat: str, movers: Sequence[str], piece: str | None = None) -> None:
        super().__init__(state, seat, piece)
        self.movers = movers
        self.table = state.table if isinstance(state.table, MeasuredHexes) else None

    def destinations(self, piece: str) -> list[Hex]:
        """The hexes where its move may end, its own first."""
        return (
            list(self.table.paths(piece, self.state.allowance(self.state.pieces[piece])))
            if self.table
            else []
        )

    def march(self, order: orders.Move, lenient: bool = False) -> March:
        """With `lenient`, the players have waived all but the need for room at its end."""
        if self.table is None:
            return March(order.piece)
        if order.to is None and order.facing is None:
            raise Refused(rules.MOVEMENT, "march-where", piece=order.piece)
        pose = self.table.checked_pose(order.piece, order.to, order.facing, rules.MOVEMENT)
        most = self.state.allowance(self.state.pieces[order.piece])
        if (path := self.table.path_to(order.piece, pose[0], most)) is not None or lenient:
            return March(order.piece, pose, (pose[0],) if path is None else path)
        apart = distance(self.table.hex_of(order.piece), pose[0])
        key = "march-too-far" if apart > most else "march-halted"
        raise Refused(rules.MOVEMENT, key, piece=order.piece, to=write_point(pose[0]), hexes=apart, most=most)

    def sample_moves(self, piece: str) -> Iterator[orders.Move]:
        """To each hex, facing the way that it went; and each turn on the spot."""
        if self.table is None:
            yield orders.Move(piece)
            return
        start, faces = self.table.poses[piece]
        for hex in self.destinations(piece):
            turns = (
                [turn for turn in FACINGS if turn != faces] if hex == start else [facing_towards(start, hex)]
            )
            yield from (orders.Move(piece, hex, facing) for facing in turns)

    def random_move(self, piece: str, random: Random) -> orders.Move:
        if self.table is None:
            return orders.Move(piece)
        hex = self.table.hex_of(piece)
        for _ in range(self.state.allowance(self.state.pieces[piece])):
            exits = self.table.map.exits(hex) or (hex,)
            hex = exits[int(random.random() * len(exits))]
        return orders.Move(piece, hex, 60 * int(random.random() * 6))

    def movable(self) -> Iterable[str]:
        return self.movers

    def reach(self, piece: str) -> Iterable[Reach]:
        return [Reach("move", hexes=tuple(self.destinations(piece)))] if self.table else []

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        turn = None if facing is None else 60 * round(facing / 60) % 360
        return [orders.Move(piece, (round(to[0]), round(to[1])), turn)]

    def sketch(self, answer: T) -> Sketch | None:
        if isinstance(answer, March) and answer.pose:
            return Sketch(answer.piece, *answer.pose, answer.path, len(answer.path))
        return None


class MoveChoice(Marching[March | orders.Square | Invoke | None]):
    """The answer is None when the side has finished moving."""

    kind = "move"
    rule = rules.MOVE
    commands: tuple[type[Command], ...] = (orders.Move, orders.Square, orders.Card, End)
    always_asked = True

    def prompt(self) -> Message:
        return Message(f"ask-{self.kind}", {"side": self.seat, "pieces": self.movers})

    def out_of_place(self, command: Command) -> Refused:
        if isinstance(command, orders.Fire | orders.Fight):
            return Refused(self.rule, "not-now", verb=command.verb, asked=self.prompt())
        return super().out_of_place(command)

    def check(self, command: Command) -> March | orders.Square | Invoke | None:
        if isinstance(command, orders.Card):
            return drama.check_card(self.state, self.seat, command)
        if not isinstance(command, orders.Move | orders.Square):
            return None
        if command.piece not in self.movers:
            raise self.why_not(self.state.pieces[command.piece])
        if isinstance(command, orders.Move):
            return self.march(command)
        unit = self.state.pieces[command.piece]
        if not self.state.is_colonial_foot(unit) or unit.has(SQUARE.name):
            raise Refused(rules.MOVEMENT, "square-refused", piece=unit.id, already=unit.has(SQUARE.name))
        return command

    def why_not(self, piece: Unit) -> Refused:
        return Refused(self.rule, "not-a-mover", piece=piece.id, pieces=self.movers)

    def allow(self, command: Command) -> March | orders.Square | Invoke | None:
        if isinstance(command, orders.Move) and self.state.pieces[command.piece].present:
            return self.march(command, lenient=True)
        return super().allow(command)

    def candidates(self) -> Iterator[Command]:
        yield End()
        for id in self.movers:
            yield orders.Square(id)
            yield from self.sample_moves(id)
        yield from drama.possible_plays(self.state, self.seat)

    def proposals(self, random: Random) -> Iterator[Command]:
        id, luck = self.movers[int(random.random() * len(self.movers))], random.random()
        if luck < 0.1:
            yield random.choice([End(), orders.Square(id), *drama.possible_plays(self.state, self.seat)])
        for _ in range(4):
            yield self.random_move(id, random)


class InfiltrationChoice(MoveChoice):
    kind = "infiltrate"
    rule = rules.INFILTRATE
    commands = (orders.Move, End, Pass)

    @cached_property
    def enemies(self) -> list[str]:
        return [unit.id for unit in self.state.units_of(self.state.colonial)]

    def _too_near(self, hex: Hex) -> list[int]:
        """Its distance from each enemy unit that a free move would end too near."""
        assert self.table
        near = self.table.near_hex(hex, self.state.options.infiltration_gap - 1, self.enemies)
        return [distance(hex, self.table.hex_of(id)) for id in near]

    def destinations(self, piece: str) -> list[Hex]:
        return [hex for hex in super().destinations(piece) if not self._too_near(hex)]

    def march(self, order: orders.Move, lenient: bool = False) -> March:
        march, least = super().march(order, lenient), self.state.options.infiltration_gap
        if march.pose and not lenient and (gaps := self._too_near(march.pose[0])):
            raise Refused(self.rule, "infiltration-too-near", piece=order.piece, hexes=min(gaps), least=least)
        return march

    def why_not(self, piece: Unit) -> Refused:
        far = self.state.options.infiltration_distance
        return Refused(self.rule, "cannot-infiltrate", piece=piece.id, far=far, pieces=self.movers)

    def candidates(self) -> Iterator[Command]:
        return filter(self.takes, super().candidates())

    def proposals(self, random: Random) -> Iterator[Command]:
        return filter(self.takes, super().proposals(random))


class Moves(Step, frozen=True):
    """Each of these units may move once, in any order."""

    units: tuple[str, ...]
    occasion: Literal["activation", "infiltration"] = "activation"

    def run(self, state: Battle) -> Rule[Battle]:
        units = [id for id in self.units if state.pieces[id].present]
        if not units:
            return state, ()
        kind = MoveChoice if self.occasion == "activation" else InfiltrationChoice
        answer = yield from kind(state, state.pieces[units[0]].side, units)
        if answer is None:
            return state, ()
        if isinstance(answer, Invoke):
            return (yield from drama.played(state, answer, self))
        if isinstance(answer, March):
            state = yield from marched(state, answer, kind.rule)
        else:
            yield say(rules.MOVEMENT, "square-formed", piece=answer.piece)
            state = state.with_piece(state.pieces[answer.piece].given(SQUARE))
        return state, (Moves(tuple([id for id in units if id != answer.piece]), self.occasion),)


def may_infiltrate(state: Battle) -> tuple[str, ...]:
    """On a declared table the players judge which units are far from the enemy, or in terrain."""
    table, far = state.table, state.options.infiltration_distance
    units = [unit.id for unit in state.units_of(state.native) if not unit.shaken]
    if not (units and isinstance(table, MeasuredHexes)):
        return tuple(units)
    enemies = [unit.id for unit in state.units_of(state.colonial)]
    terrain = table.map.terrain["cover"] | table.map.terrain["difficult"]
    return tuple(id for id in units if table.hex_of(id) in terrain or not table.near(id, far, enemies))
