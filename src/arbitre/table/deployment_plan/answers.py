"""A bot's answer to a deployment. The games of a scenario mostly ask the same, so answers are kept."""

from collections.abc import Callable, Hashable
from math import inf
from typing import Any

from msgspec.structs import replace

from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.odds.likely_ends import remembered
from arbitre.table.base import Placement
from arbitre.table.deployment import Deploy, Deployment
from arbitre.table.deployment_plan.army import Army, Member
from arbitre.table.deployment_plan.ground import ground_of, size_of
from arbitre.table.deployment_plan.places import Places
from arbitre.table.deployment_plan.roles import DeploymentWeights, Role
from arbitre.table.starting_places import CROWD, battle_line, due

_EVEN = DeploymentWeights()
_MOST_KEPT = 256


def planned_deployment(
    request: Request[Any], role: Callable[[Any], Role], weights: DeploymentWeights = _EVEN
) -> Command:
    """A legal answer to a request of the kind `deploy`: the next piece, where its army's plan needs it.

    `role(piece)` is asked of the pieces of both sides. The answer is the request's default for a crowd, for a
    piece that is set down beside another, and where a plan would leave the rest no room in the zone.
    """
    if not isinstance(request, Deployment) or not request.zones or len(request.waiting) > CROWD:
        return request.default()
    members, answers = _members(request, role), _answers(request.state.setup)
    # Besides the scenario, this is all that an answer depends on.
    zones, waiting = tuple(map(tuple, request.zones)), tuple([piece.id for piece in request.waiting])
    key = request.state.round, zones, request.gap, waiting, weights, tuple(members.items())
    if (answer := answers.get(key)) is None:
        if len(answers) >= _MOST_KEPT:
            answers.clear()
        answer = answers[key] = _planned(Army(request, members, weights))
    return answer


@remembered
def _answers(setup: Setup) -> dict[Hashable, Command]:
    return {}


def _members(request: Deployment, role: Callable[[Any], Role]) -> dict[str, Member]:
    """The pieces of both sides that stand on the table, or are about to."""
    state, members = request.state, {}
    coming = {piece.id for piece in (*request.waiting, *due(state, max(state.round, 1)))}
    for id, piece in state.pieces.items():
        pose = request.table.pose(id)
        if (pose or id in coming) and (shape := state.setup.ruleset.shape(piece)).kind != "none":
            members[id] = Member(piece.side, pose, size_of(shape), role(piece))
    return members


def _planned(army: Army) -> Command:
    request, piece = army.request, army.next_piece()
    least, best = inf, None
    for zone in request.zones:
        ground = ground_of(request.table, zone)
        for goals, handicap in army.tasks(piece.id, ground):
            if found := Places(army, piece, ground, goals).cheapest(under=least - handicap):
                least, best = found[0] + handicap, found[1]
    if best is None or not _leaves_room(request, best):
        return request.default()
    return Deploy(best.piece, best.at, None if best.facing == request.usual_facing else best.facing)


def _leaves_room(request: Deployment, placement: Placement) -> bool:
    """Whether `deploy auto` could still set all the others down in the zone."""
    rest = [piece for piece in request.waiting if piece.id != placement.piece]
    if not rest:
        return True
    table = request.table.placed(placement.piece, placement.shape, placement.at, placement.facing)
    return len(battle_line(replace(request.state, table=table), rest, request.gap)) == len(rest)
