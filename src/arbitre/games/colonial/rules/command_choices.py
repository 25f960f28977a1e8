"""The choices of a command roll: which leader, which units, which die is rerolled, and who gets which."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from operator import ge
from random import Random

from arbitre.games.colonial import rules
from arbitre.games.colonial.commands import Assign, Leader, Move, Order, Reroll
from arbitre.games.colonial.rules.movement import March, MoveRequest
from arbitre.games.colonial.rules.plays import PLAYS, PlayRequest
from arbitre.games.colonial.state import Battle, Unit
from arbitre.kit import Command, Message, Pass, Refused, Request, Window, expect_word
from arbitre.kit.abilities import Invoke

_FEW_UNITS = 4
"""Up to so many within reach, every group of them is listed."""


class LeaderChoice(PlayRequest[str | Invoke]):
    kind = "leader"
    rule = rules.LEADER
    commands = (Leader, *PLAYS)
    always_asked = True

    def __init__(self, state: Battle) -> None:
        super().__init__(state, state.initiative)
        self.able = [leader.id for leader in state.able_leaders(self.seat, state.kept)]

    def prompt(self) -> Message:
        return Message("ask-leader", {"side": self.seat, "pieces": self.able, "kept": self.state.kept})

    def check(self, command: Command) -> str | Invoke:
        if not isinstance(command, Leader):
            assert isinstance(command, PLAYS)
            return self.check_play(command)
        if command.piece in self.able:
            return command.piece
        piece = self.state.pieces[command.piece]
        if piece not in self.state.leaders_of(self.seat):
            raise Refused(self.rule, "not-a-leader", piece=piece.id, side=self.seat, pieces=self.able)
        if piece.spent:
            raise Refused(self.rule, "leader-is-spent", piece=piece.id, pieces=self.able)
        terms = {"piece": piece.id, "staff": self.state.figure(piece, "staff"), "kept": self.state.kept}
        raise Refused(rules.PENALTY, "leader-has-no-dice", **terms)

    def candidates(self) -> Iterator[Command]:
        # The leader in command comes first, since naming another would spend it.
        yield from map(Leader, sorted(self.able, key=lambda id: id != self.state.active))
        yield from self.plays()

    legal = candidates

    def proposals(self, random: Random) -> Iterable[Command]:
        if self.state.sides[self.seat].hand:
            return super().proposals(random)
        return [Leader(self.able[int(random.random() * len(self.able))])]


class OrderChoice(MoveRequest[tuple[str, ...] | March | Invoke]):
    """The answer is the units named, perhaps none; or the leader's move, a card or a power."""

    kind = "command"
    rule = rules.COMMAND
    commands = (Order, Move, *PLAYS, Pass)
    always_asked = True

    def __init__(self, state: Battle, leader: Unit, may_move: bool) -> None:
        super().__init__(state, leader.side, [leader.id] if may_move else [], leader.id)
        self.leader = leader
        self.dice = state.command_dice(leader, state.kept)
        self.in_reach = commandable(state, leader)

    def users(self, use: str | None) -> Collection[str]:
        return (self.leader.id,) if use == "order" else ()

    def prompt(self) -> Message:
        terms = {"piece": self.piece, "dice": self.dice, "pieces": self.in_reach, "moves": bool(self.movers)}
        return Message("ask-command", terms)

    def check(self, command: Command) -> tuple[str, ...] | March | Invoke:
        if isinstance(command, PLAYS):
            return self.check_play(command)
        if isinstance(command, Move):
            if command.piece not in self.movers:
                key = "leader-has-moved" if command.piece == self.piece else "command-first"
                raise Refused(
                    self.rule if command.piece == self.piece else rules.MOVE, key, piece=command.piece
                )
            return self.march(command)
        units = tuple(dict.fromkeys(command.units)) if isinstance(command, Order) else ()
        for id in units:
            if id not in self.in_reach:
                raise self._why_not(self.state.pieces[id])
        if len(units) > self.dice:
            raise Refused(self.rule, "command-too-many", piece=self.piece, dice=self.dice, named=len(units))
        return units

    def _why_not(self, unit: Unit) -> Refused:
        if unit not in self.state.units_of(self.seat):
            return Refused(self.rule, "not-own-unit", piece=unit.id, side=self.seat)
        if unit.marker != "waiting":
            return Refused(rules.MARKERS, "already-commanded", piece=unit.id)
        hexes = self.state.table.distance(self.leader.id, unit.id)
        terms = {
            "piece": self.piece,
            "target": unit.id,
            "hexes": hexes,
            "radius": self.state.radius(self.leader),
        }
        return Refused(self.rule, "out-of-radius", **terms)

    def allow(self, command: Command) -> tuple[str, ...] | March | Invoke:
        if isinstance(command, Move) and self.state.pieces[command.piece].present:
            return self.march(command, lenient=True)
        own = {unit.id for unit in self.state.units_of(self.seat)}
        if isinstance(command, Order) and own >= set(command.units) and len(command.units) <= self.dice:
            return tuple(dict.fromkeys(command.units))
        return super().allow(command)

    def candidates(self) -> Iterator[Command]:
        yield from map(Order, self._groups())
        yield Order()
        yield from self.sample_moves()
        yield from self.plays()

    legal = candidates

    def _groups(self) -> Iterator[tuple[str, ...]]:
        """The largest first, the freshest units first among them, and each unit alone."""
        units = tuple(sorted(self.in_reach, key=lambda id: self.state.pieces[id].wounds))
        for size in range(min(self.dice, len(units)), 0, -1):
            if len(units) <= _FEW_UNITS:
                yield from combinations(units, size)
            else:
                yield from (units[first : first + size] for first in range(0, len(units) - size + 1, size))

    def proposals(self, random: Random) -> Iterator[Command]:
        if (
            self.state.setup.clauses.powers[self.seat]
            and random.random() < 0.25
            and (plays := [*self.plays()])
        ):
            yield random.choice(plays)
        if self.movers and random.random() < 0.25:
            yield self.random_move(self.leader.id, random)
        most = min(self.dice, len(self.in_reach))
        size = min(most, int(random.random() * (most + 1) + 0.9))
        left = self.in_reach.copy()
        yield Order(tuple([left.pop(int(random.random() * len(left))) for _ in range(size)]))


def commandable(state: Battle, leader: Unit) -> list[str]:
    """The units with a marker that may be within its radius."""
    waiting = [unit.id for unit in state.marked(leader.side, "waiting")]
    return state.table.near(leader.id, state.radius(leader), waiting)


class RerollWindow(Window[int]):
    rule = rules.COMMAND
    reactions = (Reroll,)
    state: Battle

    def __init__(self, state: Battle, leader: Unit, units: Sequence[str], faces: tuple[int, ...]) -> None:
        super().__init__(state, leader.side, leader.id)
        self.units = units
        self.faces = faces

    def prompt(self) -> Message:
        needs = [self.state.need(self.state.pieces[id]) for id in self.units]
        return Message("ask-reroll", {"side": self.seat, "faces": self.faces, "needs": needs})

    def check_reaction(self, command: Reroll) -> int:
        if command.face == 1 or command.face not in self.faces:
            raise Refused(self.rule, "reroll-refused", face=command.face, faces=self.faces)
        return command.face

    def possible_reactions(self) -> Iterable[Command]:
        return map(Reroll, sorted(set(self.faces) - {1}))


def best_shares(needs: dict[str, int], faces: Sequence[int]) -> list[dict[str, int]]:
    """A way to share out the dice for each of the largest sets of units that they can activate."""
    hardest_first, dice = sorted(needs, key=needs.__getitem__, reverse=True), sorted(faces, reverse=True)
    most = 0
    for id in hardest_first:
        most += most < len(dice) and dice[most] >= needs[id]
    if most == len(needs):
        return [dict(zip(hardest_first, dice, strict=False))]
    ways = []
    for group in combinations(hardest_first, most):
        if all(map(ge, dice, map(needs.__getitem__, group))):
            ways.append(dict(zip(group, dice, strict=False)))
    return ways


class AssignChoice(Request[dict[str, int]]):
    """The answer is the die that each unit gets. Those left out share what remains as well as they can."""

    kind = "assign"
    rule = rules.COMMAND
    commands = (Assign,)
    always_asked = True

    def __init__(
        self,
        state: Battle,
        seat: str,
        needs: dict[str, int],
        faces: tuple[int, ...],
        ways: list[dict[str, int]],
    ) -> None:
        super().__init__(state, seat)
        self.needs = needs
        self.faces = faces
        self.ways = ways

    def prompt(self) -> Message:
        needs = [Message("unit-needs", {"piece": id, "need": need}) for id, need in self.needs.items()]
        example = str(self.default())
        return Message(
            "ask-assign", {"side": self.seat, "faces": self.faces, "needs": needs, "example": example}
        )

    def labels(self, lang: str) -> Mapping[Command, str]:
        say = self.state.setup.player_narrator.say
        return {_assignment(way): say("label-assign", {"pieces": list(way)}, lang) for way in self.ways}

    def check(self, command: Assign) -> dict[str, int]:
        shares, left = {}, list(self.faces)
        for share in command.shares:
            word, _, face = share.rstrip(",;").partition("=")
            id = word if word in self.needs else expect_word(word, self.needs, self.state, self.rule)
            if id in shares or face not in map(str, left):
                raise Refused(self.rule, "assign-refused", word=share, faces=left)
            shares[id] = int(face)
            left.remove(int(face))
        others = {id: need for id, need in self.needs.items() if id not in shares}
        return shares | best_shares(others, left)[0]

    def candidates(self) -> Iterator[Assign]:
        return map(_assignment, self.ways)

    legal = candidates

    def proposals(self, random: Random) -> list[Assign]:
        return [_assignment(random.choice(self.ways))]


def _assignment(way: dict[str, int]) -> Assign:
    return Assign(tuple([f"{id}={face}" for id, face in way.items()]))
