"""Bringing pieces onto the table, at the start of a game and when reserves arrive."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from random import Random
from typing import Annotated

from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import POINT, Command, Facing, PieceId, write_point
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.pointing import Reach, Sketch
from arbitre.kernel.model.scenario import Point
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Asking, Rule, Step
from arbitre.table.base import MeasuredTable, Placement, Zone
from arbitre.table.declared import contact_facts
from arbitre.table.starting_places import (
    CROWD,
    battle_line,
    due,
    enemies_standing,
    opening_table,
    written_placement,
)

_SNAP = 1.0
_OFFERED_OF_A_CROWD = 8


class Deploy(Command, frozen=True):
    verb = "deploy"
    rule = rules.DEPLOYMENT
    piece: PieceId
    at: Annotated[Point, POINT]
    facing: Facing = None


class DeployAuto(Command, frozen=True):
    verb = "deploy auto"
    rule = rules.DEPLOYMENT


DEPLOYMENT_COMMANDS = (Deploy, DeployAuto)
"""`deploy` and `deploy auto`, which a game that uses `Arrive` on a table lists among its `commands`."""


def set_down(state: StateT, placement: Placement) -> StateT:
    table = state.table.placed(placement.piece, placement.shape, placement.at, placement.facing)
    return replace(state, table=table).change_piece(placement.piece, present=True)


def declared_down(state: StateT, piece: Piece) -> StateT:
    """On a declared table the players set it down themselves, out of contact with the enemy."""
    table = state.table.placed(piece.id, state.setup.ruleset.shape(piece), None, None)
    table = table.told(contact_facts(piece.id, (), enemies_standing(state, piece.side)))
    return replace(state, table=table).change_piece(piece.id, present=True)


def deployed(state: StateT, placement: Placement) -> Asking[StateT]:
    yield say(rules.DEPLOYMENT, "deployed", piece=placement.piece, at=write_point(placement.at))
    return set_down(state, placement)


class Arrive(Step, frozen=True, tag="arbitre.arrive"):
    """The pieces due by `round` come into play, no nearer than `gap` to an enemy.

    A game begins with `Arrive(1)`, and queues another at the start of each later round.
    """

    round: int
    gap: float = 0.0

    def run(self, state: StateT) -> Rule[StateT]:
        opening = state.round == 0
        for piece in due(state, self.round):
            table, placement = state.table, written_placement(state, piece)
            if state.setup.ruleset.shape(piece).kind == "none":
                state = state.change_piece(piece.id, present=True)
            elif not isinstance(table, MeasuredTable):
                state = declared_down(state, piece)
            elif placement and opening:
                state = set_down(state, placement)
            elif placement and (
                spot := table.spot_near(placement, None, enemies_standing(state, piece.side), self.gap)
            ):
                state = set_down(state, spot)
            if not opening and state.pieces[piece.id].present:
                yield say(rules.DEPLOYMENT, "arrived", piece=piece.id)
        if opening and not state.table.measured:
            state = _told_the_opening(state)
        waiting = due(state, self.round)
        return state, (DeployOne(next(iter(state.sides)), self.round, self.gap),) if waiting else ()


def _told_the_opening(state: StateT) -> StateT:
    """Who touches whom, among the pieces that the scenario itself sets down."""
    survey, standing = opening_table(state)
    facts = [fact for id in standing for fact in contact_facts(id, survey.contacts(id), standing)]
    return replace(state, table=state.table.told(facts))


class DeployOne(Step, frozen=True, tag="arbitre.deploy-one"):
    """Sides take turns to set one piece down."""

    side: str
    round: int
    gap: float

    def run(self, state: StateT) -> Rule[StateT]:
        waiting = due(state, self.round)
        if not waiting:
            return state, ()
        if own := [piece for piece in waiting if piece.side == self.side]:
            placements = yield from Deployment(state, own, self.gap)
            if not placements:
                # The table is full: the rest wait for the next round.
                return state, ()
            for placement in placements:
                state = yield from deployed(state, placement)
        return state, (DeployOne(state.opponent(self.side), self.round, self.gap),)


class Deployment(Request[list[Placement]]):
    kind = "deploy"
    rule = rules.DEPLOYMENT
    commands = DEPLOYMENT_COMMANDS
    always_asked = True

    def __init__(self, state: AnyState, waiting: list[Piece], gap: float, zone: Zone = ()) -> None:
        super().__init__(state, waiting[0].side)
        assert isinstance(state.table, MeasuredTable)
        self.table = state.table
        self.waiting = waiting
        self.gap = gap
        self.zone = tuple(zone) or state.setup.forces[self.seat].zone
        self.zones: Sequence[Zone] = [self.zone] if self.zone else []
        """Wherever it may deploy."""
        self.usual_facing = self.table.facing_from(self.zone) if self.zone else 0.0

    def prompt(self) -> Message:
        return Message("ask-deploy", {"side": self.seat, "pieces": [piece.id for piece in self.waiting]})

    def check(self, command: Deploy | DeployAuto) -> list[Placement]:
        if isinstance(command, DeployAuto):
            return battle_line(self.state, self.waiting, self.gap, overflow=True)
        placement = self._placement(command)
        self.table.check_placement(placement, self.zone, enemies_standing(self.state, self.seat), self.gap)
        return [placement]

    def allow(self, command: Deploy | DeployAuto) -> list[Placement]:
        if isinstance(command, DeployAuto):
            return self.check(command)
        self.table.check_placement(placement := self._placement(command), None, (), 0.0)
        return [placement]

    def _placement(self, command: Deploy) -> Placement:
        piece = self.state.pieces[command.piece]
        if piece not in self.waiting:
            raise Refused(self.rule, "not-to-deploy", piece=piece.id, pieces=[own.id for own in self.waiting])
        facing = self.usual_facing if command.facing is None else command.facing
        return Placement(piece.id, self.state.setup.ruleset.shape(piece), command.at, facing)

    def movable(self) -> Iterable[str]:
        return [piece.id for piece in self.waiting]

    def reach(self, piece: str) -> Iterable[Reach]:
        return [Reach("deployment", polygon=tuple(zone)) for zone in self.zones]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterator[Command]:
        wish = self._placement(Deploy(piece, to, facing))
        spot = self.table.spot_near(wish, self.zone, enemies_standing(self.state, self.seat), self.gap)
        near = spot and dist(spot.at, to) <= _SNAP + max(wish.shape.radius, wish.shape.depth / 2)
        yield Deploy(piece, spot.at if spot and near else to, facing)

    def sketch(self, answer: list[Placement]) -> Sketch | None:
        return Sketch(answer[0].piece, answer[0].at, answer[0].facing) if len(answer) == 1 else None

    def candidates(self) -> Iterator[Command]:
        yield DeployAuto()
        crowd = len(self.state.setup.forces[self.seat].pieces) > CROWD
        offered = self.waiting[:_OFFERED_OF_A_CROWD] if crowd else self.waiting
        for placement in battle_line(self.state, offered, self.gap):
            yield Deploy(placement.piece, placement.at)

    # `deploy auto` is never refused, and each place of the battle line is free.
    legal = candidates

    def proposals(self, random: Random) -> Iterable[Command]:
        spans = [(min(axis), max(axis)) for axis in zip(*self.zone, strict=True)]
        for _ in range(20 if self.zone else 0):
            piece = random.choice(self.waiting)
            shape = self.state.setup.ruleset.shape(piece)
            # A tray that stands nearer than this to the zone's edge is out of it, whichever way it faces.
            edge = min(shape.width, shape.depth) / 2
            x, y = [round(random.uniform(low + edge, high - edge)) for low, high in spans]
            yield Deploy(piece.id, (x, y))
