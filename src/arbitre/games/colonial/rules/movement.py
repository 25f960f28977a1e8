"""Moving: activated units, a leader before its first roll, and the native side's free move."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from random import Random
from typing import Literal, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.commands import Fight, Fire, Move, Square
from arbitre.games.colonial.display import pointing
from arbitre.games.colonial.rules.plays import PLAYS, PlayRequest, played
from arbitre.games.colonial.state import Battle, Unit
from arbitre.kit import (
    Asking,
    Command,
    End,
    Message,
    Pass,
    Point,
    Reach,
    Refused,
    Rule,
    Sketch,
    Status,
    Step,
    Steps,
    say,
    write_point,
)
from arbitre.kit.abilities import Invoke, effects_on, occasion
from arbitre.kit.hexes import Hex, Hexes, MeasuredHexes, distance

T = TypeVar("T")
MoveKind = Literal["activation", "infiltration"]

FACINGS = range(0, 360, 60)
SQUARE = Status("square")
_HALTS: tuple[Literal["difficult", "contact"], ...] = ("difficult", "contact")


class March(Struct, frozen=True, gc=False):
    """A move that has been found legal. On a declared table, it has no pose and no path."""

    piece: str
    pose: tuple[Hex, int] | None = None
    path: tuple[Hex, ...] = ()
    on_the_spot: bool = False


def marched(state: Battle, march: March, rule: str) -> Rule[Battle]:
    to, facing = (write_point(march.pose[0]), march.pose[1]) if march.pose else (None, None)
    yield say(rule, "marched", piece=march.piece, to=to, facing=facing, hexes=len(march.path))
    leaders = state.enemy_leaders(state.pieces[march.piece])
    table = state.table.after_move(march.piece, march.pose, march.path, leaders)
    arrived = state.pieces[march.piece].marched or not march.on_the_spot
    state = yield from after_moving(state, march.piece, table, leaders, arrived)
    return state, occasion(state, "moves", march.piece)


def after_moving(
    state: Battle, id: str, table: Hexes, leaders: Iterable[str], marched: bool = False
) -> Asking[Battle]:
    """The state once a piece's move, rout or entry has led to this table. `leaders` are the enemy's."""
    piece = state.pieces[id]
    for leader in leaders:
        if (pose := table.pose(leader)) and pose != state.table.pose(leader):
            yield say(rules.MOVEMENT, "leader-retreats", piece=leader, other=id, to=write_point(pose[0]))
    if piece.statuses:
        piece = piece.cured(SQUARE.name).cured("entrenched")
    return replace(
        state, table=table, pieces={**state.pieces, id: replace(piece, moved=True, marched=marched)}
    )


class MoveRequest(PlayRequest[T]):
    """A decision that may be answered by moving one of `movers`."""

    def __init__(self, state: Battle, seat: str, movers: Sequence[str], piece: str | None = None) -> None:
        super().__init__(state, seat, piece)
        self.movers = movers
        self.table = state.table if isinstance(state.table, MeasuredHexes) else None

    def bars(self, hex: Hex) -> bool:
        """Whether this kind of move may not end there, though an ordinary one might."""
        return False

    def _limits(self, id: str) -> tuple[int, list[Literal["difficult", "contact"]]]:
        """How far it may go, and what does not halt it."""
        state, piece = self.state, self.state.pieces[id]
        waived = effects_on(state, piece, "waive difficult", "waive contact", ask=False)
        return state.allowance(piece), list(filter(waived.waives, _HALTS)) if waived else []

    def destinations(self, piece: str) -> list[Hex]:
        """The hexes where its move may end, its own first."""
        paths = self.table.paths(piece, *self._limits(piece)) if self.table else {}
        return [hex for hex in paths if not self.bars(hex)]

    def march(self, order: Move, lenient: bool = False) -> March:
        """With `lenient`, the players have waived all but the need for room at its end."""
        if self.table is None:
            return March(order.piece, on_the_spot=order.to is None and order.facing is not None)
        if order.to is None and order.facing is None:
            raise Refused(rules.MOVEMENT, "march-where", piece=order.piece)
        pose = self.table.checked_pose(order.piece, order.to, order.facing, rules.MOVEMENT, moving=True)
        most, ignoring = self._limits(order.piece)
        if (path := self.table.path_to(order.piece, pose[0], most, ignoring)) is not None or lenient:
            return March(order.piece, pose, (pose[0],) if path is None else path, on_the_spot=path == ())
        apart = distance(self.table.hex_of(order.piece), pose[0])
        key = "march-too-far" if apart > most else "march-halted"
        raise Refused(rules.MOVEMENT, key, piece=order.piece, to=write_point(pose[0]), hexes=apart, most=most)

    def sample_moves(self) -> list[Move]:
        """Legal moves: the next mover's in all six directions, and one for each of the others."""
        if self.table is None:
            return [Move(id) for id in self.movers]
        moves = []
        for id in self.movers[:1]:
            moves += self._straight(self.table, id, *FACINGS) + self._turns(self.table, id)
        for id in self.movers[1:]:
            ahead = self._straight(self.table, id, self.table.poses[id][1])
            moves += ahead[-1:] or self._turns(self.table, id)[:1]
        return moves

    def _straight(self, table: MeasuredHexes, piece: str, *facings: int) -> list[Move]:
        most, ignoring = self._limits(piece)
        return [
            Move(piece, hex, facing)
            for facing in facings
            for hex in table.straight(piece, facing, most, ignoring)
            if not self.bars(hex)
        ]

    def _turns(self, table: MeasuredHexes, piece: str) -> list[Move]:
        hex, faces = table.poses[piece]
        return [] if self.bars(hex) else [Move(piece, None, turn) for turn in FACINGS if turn != faces]

    def random_move(self, piece: str, random: Random) -> Move:
        if self.table is None:
            return Move(piece)
        hex, ways = self.table.poses[piece][0], self.table.exits
        for _ in range(self.state.allowance(self.state.pieces[piece])):
            exits = ways[hex] or (hex,)
            hex = exits[int(random.random() * len(exits))]
        # A turn names no hex, so that a declared table too can tell it from a march.
        return Move(piece, None if hex == self.table.poses[piece][0] else hex, 60 * int(random.random() * 6))

    def movable(self) -> Iterable[str]:
        return self.movers

    def reach(self, piece: str) -> Iterable[Reach]:
        return [Reach("move", hexes=tuple(self.destinations(piece)))] if self.table else []

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return [pointing.dragged(piece, to, facing)] if self.table else []

    def sketch(self, answer: T) -> Sketch | None:
        if isinstance(answer, March) and answer.pose:
            return Sketch(answer.piece, *answer.pose, answer.path, len(answer.path))
        return None


class MoveChoice(MoveRequest[March | Square | Invoke | None]):
    """The answer is None when the side has finished moving."""

    kind = "move"
    rule = rules.MOVE
    commands: tuple[type[Command], ...] = (Move, Square, *PLAYS, End)
    always_asked = True

    def users(self, use: str | None) -> Collection[str]:
        return [id for id in self.movers if not self.state.pieces[id].is_leader] if use == "manoeuvre" else ()

    def prompt(self) -> Message:
        return Message(f"ask-{self.kind}", {"side": self.seat, "pieces": self.movers})

    def out_of_place(self, command: Command) -> Refused:
        if isinstance(command, Fire | Fight):
            return Refused(self.rule, "not-now", verb=command.verb, asked=self.prompt())
        return super().out_of_place(command)

    def check(self, command: Command) -> March | Square | Invoke | None:
        if isinstance(command, PLAYS):
            return self.check_play(command)
        if not isinstance(command, (Move, Square)):
            return None
        if command.piece not in self.movers:
            raise self.why_not(self.state.pieces[command.piece])
        if isinstance(command, Move):
            return self.march(command)
        unit = self.state.pieces[command.piece]
        if not self.state.may_form_square(unit):
            if self.state.forbids(unit, SQUARE.name):
                raise Refused(rules.MOVEMENT, "forbidden", piece=unit.id, action=SQUARE.name)
            raise Refused(rules.MOVEMENT, "square-refused", piece=unit.id, already=unit.has(SQUARE.name))
        return command

    def why_not(self, piece: Unit) -> Refused:
        return Refused(self.rule, "not-a-mover", piece=piece.id, pieces=self.movers)

    def allow(self, command: Command) -> March | Square | Invoke | None:
        if isinstance(command, Move) and self.state.pieces[command.piece].present:
            return self.march(command, lenient=True)
        return super().allow(command)

    def candidates(self) -> Iterator[Command]:
        yield End()
        yield from self.sample_moves()
        yield from self.other_orders()

    legal = candidates

    def other_orders(self) -> list[Command]:
        state = self.state
        squares = [Square(id) for id in self.movers if state.may_form_square(state.pieces[id])]
        return [*squares, *self.plays()]

    def proposals(self, random: Random) -> Iterator[Command]:
        if (luck := random.random()) < 0.05:
            yield End()
        elif luck < 0.1 and (others := self.other_orders()):
            yield random.choice(others)
        id = self.movers[int(random.random() * len(self.movers))]
        for _ in range(4):
            yield self.random_move(id, random)


class InfiltrationChoice(MoveChoice):
    kind = "infiltrate"
    rule = rules.INFILTRATE
    commands = (Move, End, Pass)

    def users(self, use: str | None) -> Collection[str]:
        return ()

    def bars(self, hex: Hex) -> bool:
        assert self.table
        return self.table.enemy_within(self.movers[0], self.state.options.infiltration_gap - 1, hex)

    def march(self, order: Move, lenient: bool = False) -> March:
        march = super().march(order, lenient)
        if self.table and march.pose and self.bars(march.pose[0]) and not lenient:
            gap = min(distance(march.pose[0], hex) for hex in self.table.enemy_hexes(order.piece))
            least = self.state.options.infiltration_gap
            raise Refused(self.rule, "infiltration-too-near", piece=order.piece, hexes=gap, least=least)
        return march

    def why_not(self, piece: Unit) -> Refused:
        far = self.state.options.infiltration_distance
        return Refused(self.rule, "cannot-infiltrate", piece=piece.id, far=far, pieces=self.movers)

    def other_orders(self) -> list[Command]:
        return []


class Moves(Step, frozen=True, tag="moves"):
    """Each of these units may move once, in any order."""

    units: tuple[str, ...]
    occasion: MoveKind = "activation"

    def run(self, state: Battle) -> Rule[Battle]:
        pieces = state.pieces
        units = [id for id in self.units if pieces[id].present]
        if stuck := [id for id in units if not state.may_move(pieces[id], ask=True)]:
            yield say(rules.MOVEMENT, "cannot-move", pieces=stuck)
            return state, moves([id for id in units if id not in stuck], self.occasion)
        if not units:
            return state, ()
        if not state.table.measured:
            # A decision cannot ask the players whether a ban reaches a unit.
            for unit in filter(state.is_colonial_foot, map(pieces.__getitem__, units)):
                state.forbids(unit, SQUARE.name, ask=True)
        kind = MoveChoice if self.occasion == "activation" else InfiltrationChoice
        answer = yield from kind(state, pieces[units[0]].side, units)
        if answer is None:
            return state, ()
        if isinstance(answer, Invoke):
            mover = answer.owner if answer.held(state).ability.use == "manoeuvre" else None
            return (yield from played(state, answer, *moves([id for id in units if id != mover])))
        others = moves([id for id in units if id != answer.piece], self.occasion)
        if isinstance(answer, March):
            state, answers = yield from marched(state, answer, kind.rule)
            return state, answers + others
        yield say(rules.MOVEMENT, "square-formed", piece=answer.piece)
        return state.with_piece(pieces[answer.piece].given(SQUARE)), others


def moves(units: Sequence[str], occasion: MoveKind = "activation") -> Steps:
    return (Moves(tuple(units), occasion),) if units else ()


def may_infiltrate(state: Battle) -> tuple[str, ...]:
    """On a declared table the players judge which units are far from the enemy, or in terrain."""
    units = [unit.id for unit in state.units_of(state.native) if not unit.shaken]
    units = state.table.concealed(state.options.infiltration_distance, units)
    return tuple([id for id in units if not state.forbids(state.pieces[id], "infiltrate", ask=True)])
