"""Setting a reserve down along a table edge, in mid-game."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.scenario import Point
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Asking
from arbitre.table.base import MeasuredTable, Placement, Zone
from arbitre.table.deployment import Deploy, DeployAuto, Deployment, declared_down, deployed
from arbitre.table.starting_places import enemies_standing


def deployed_at_edge(state: StateT, piece: str, depths: Mapping[int, float], gap: float) -> Asking[StateT]:
    """Brings a piece on wholly within so many inches of an edge, if there is room, where its player chooses.

    Edges are in degrees from the way that its side faces: 180 is its own, and 90 and 270 are the flanks.
    """
    if not isinstance(state.table, MeasuredTable):
        return declared_down(state, state.pieces[piece])
    zone = state.setup.forces[state.pieces[piece].side].zone
    ahead = round(state.table.facing_from(zone)) if zone else 0
    strips = [_strip(state, (ahead + edge) % 360, depth) for edge, depth in depths.items()]
    choice = _EdgeChoice(state, state.pieces[piece], strips, gap)
    if next(choice.free_places(), None) is None:
        return state
    (placement,) = yield from choice
    return (yield from deployed(state, placement))


def _strip(state: AnyState, edge: int, depth: float) -> Zone:
    assert state.setup.scenario.table
    width, height = state.setup.scenario.table.size
    left, bottom, right, top = {
        0: (0, height - depth, width, height),
        90: (width - depth, 0, width, height),
        180: (0, 0, width, depth),
        270: (0, 0, depth, height),
    }[edge]
    return (left, bottom), (right, bottom), (right, top), (left, top)


def _distance(strip: Zone, at: Point) -> float:
    (left, bottom), _, (right, top), _ = strip
    return max(left - at[0], at[0] - right, 0) + max(bottom - at[1], at[1] - top, 0)


class _EdgeChoice(Deployment):
    def __init__(self, state: AnyState, piece: Piece, strips: list[Zone], gap: float) -> None:
        super().__init__(state, [piece], gap)
        self.piece, self.zones = piece.id, strips

    def prompt(self) -> Message:
        return Message("ask-deploy-at-edge", {"piece": self.piece})

    def _nearest_first(self, at: Point) -> list[Deployment]:
        strips = sorted(self.zones, key=lambda strip: _distance(strip, at))
        return [Deployment(self.state, self.waiting, self.gap, strip) for strip in strips]

    def check(self, command: Deploy | DeployAuto) -> list[Placement]:
        if isinstance(command, DeployAuto):
            return [next(self.free_places())]
        refusals = []
        for within_strip in self._nearest_first(command.at):
            try:
                return within_strip.check(command)
            except Refused as refusal:
                refusals.append(refusal)
        if refusals[0].key == "outside-zone":
            raise Refused(self.rule, "not-at-edge", piece=self.piece)
        raise refusals[0]

    def free_places(self) -> Iterator[Placement]:
        piece = self.waiting[0]
        shape, enemies = self.state.setup.ruleset.shape(piece), enemies_standing(self.state, self.seat)
        for share in (0.5, 0.25, 0.75):
            for strip in self.zones:
                (left, bottom), _, (right, top), _ = strip
                at = (left + share * (right - left), bottom + share * (top - bottom))
                wish = Placement(piece.id, shape, at, self.table.facing_from(strip))
                if spot := self.table.spot_near(wish, strip, enemies, self.gap):
                    yield spot

    def candidates(self) -> Iterator[Command]:
        yield DeployAuto()
        yield from (Deploy(spot.piece, spot.at, spot.facing) for spot in self.free_places())

    legal = candidates

    def proposals(self, random: Random) -> Iterable[Command]:
        return (random.choice(list(self.candidates())),)

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterator[Command]:
        return self._nearest_first(to)[0].dragged(piece, to, facing)
