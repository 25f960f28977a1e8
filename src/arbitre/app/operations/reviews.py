"""Where a game was won and lost, and playing it again from there. Each tells as much as its save does."""

from functools import partial
from typing import Annotated, Any

from msgspec import Meta, Struct

from arbitre.analysis.review.history import retraced
from arbitre.analysis.review.stages import Review
from arbitre.app import limits
from arbitre.app.errors import Forbidden, Stale, Unusable
from arbitre.app.games.live_game import LiveGame
from arbitre.app.jobs.review_job import ReviewJob
from arbitre.app.limits import Name
from arbitre.app.operations.game_request import GameRequest
from arbitre.app.operations.games import NewGame, start
from arbitre.app.operations.operation import Call
from arbitre.app.seats import consent
from arbitre.app.tokens import new_seed
from arbitre.app.views.review import review_shown
from arbitre.kernel.engine.referee import Referee


class Branching(Struct, kw_only=True, forbid_unknown_fields=True):
    version: int
    decision: Annotated[int, Meta(ge=0)]
    """As a review numbers them. It is the first to be made in the new game."""
    bots: dict[Name, Name] = {}


async def review_game(call: Call, id: str) -> dict[str, Any]:
    """Begin a game's review, or join the one that has been begun."""
    game, jobs = await _disclosed(call, id), call.services.jobs
    subject = (game.id, game.version)
    if (job := jobs.about(subject)) is None:
        if (count := len(game.referee.state.pieces)) > limits.PIECES_IN_A_STUDY:
            raise Unusable("review-too-large", count=count, limit=limits.PIECES_IN_A_STUDY)
        jobs.starts.spend()
        review = await game.long_work(lambda game: Review(game.referee))
        job = jobs.about(subject) or jobs.add(ReviewJob(review, partial(review_shown, subject[1])), subject)
    return await jobs.report(job, call.lang)


async def branch_game(call: Call, id: str, data: Branching) -> NewGame:
    """Create a game that goes on from one of this one's decisions, with new dice."""
    game = await _disclosed(call, id)
    if data.version != game.version:
        raise Stale("review-stale", version=game.version)
    call.services.games.creations.spend()
    referee = await game.long_work(_before, data.decision)
    return await start(call.services, referee, data.bots, seed_chosen=False, master=False)


async def _disclosed(call: Call, id: str) -> LiveGame:
    request = await GameRequest.open(call, id)
    if not consent.may_download(request.game, request.holder):
        raise Forbidden("review-needs-consent", over=request.game.referee.request is None)
    return request.game


def _before(game: LiveGame, decision: int) -> Referee:
    history = retraced(game.referee)
    if decision >= len(decisions := history.of_kind("decision")):
        raise Unusable("no-such-decision", count=len(decisions))
    return Referee(history.taken_up(decisions[decision]), int(new_seed()), game.referee.auto)
