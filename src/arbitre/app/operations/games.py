"""Creating, reading and playing a game."""

from contextlib import AbstractContextManager, suppress
from functools import partial
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, json

from arbitre.app.errors import Damaged, Forbidden, Malformed, NotFound, Unusable
from arbitre.app.games.live_game import LiveGame
from arbitre.app.games.new_game import GameSettings, first_position
from arbitre.app.library.rulesets import ruleset_named
from arbitre.app.operations.game_request import GameRequest
from arbitre.app.operations.operation import Call, Reply
from arbitre.app.ports import Subscriber
from arbitre.app.seats import consent, game_master
from arbitre.app.seats.attempts import CommandInput, GivenAnswers, awaiting, check_player
from arbitre.app.seats.bot_choice import task_for
from arbitre.app.seats.redaction import Redaction
from arbitre.app.services import Services
from arbitre.app.views import log_pages, previews, reports, threats
from arbitre.app.views.changes import Changes
from arbitre.app.views.labels import Labels
from arbitre.app.views.refusals import refusal_for
from arbitre.app.views.reports import Report
from arbitre.formats import saves
from arbitre.formats.scenarios.lessons import lesson_of
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.errors import ArbitreError, Refused

_MOST_SUMMARIES = 100
_STATUS = {"done": 200, "proposed": 202}


class NewGame(Struct):
    id: str
    seats: dict[str, str]
    table: str
    """The token of every seat that no bot plays. With `master`, it is the game master's."""
    url: str


class PlayRequest(CommandInput, kw_only=True):
    version: int
    one_screen: bool = False
    """Whether the players of a token that holds every seat see each other's hands."""


class AtVersion(Struct, forbid_unknown_fields=True):
    version: int


class Supposition(AtVersion):
    answers: GivenAnswers


class ConsentAnswer(AtVersion):
    proposal: str
    accept: bool


async def create_game(call: Call, data: GameSettings) -> NewGame:
    """Create a game."""
    services = call.services
    services.games.creations.spend()
    referee = await services.slow_work.run(first_position, data, call.files)
    return await start(services, referee, data.bots, seed_chosen=data.seed is not None, master=data.master)


async def create_lesson(call: Call, id: str) -> NewGame:
    """Create a ruleset's guided first game."""
    if (lesson := await call.services.slow_work.run(lesson_of, ruleset_named(id))) is None:
        raise NotFound("no-lesson")
    call.services.games.creations.spend()
    referee = Referee.begin(lesson.setup, lesson.plan.seed, True, "measured")
    bots = {side: "tactician" for side in lesson.setup.forces if side != lesson.side}
    return await start(call.services, referee, bots, seed_chosen=True, master=False)


async def start(
    services: Services, referee: Referee, bots: dict[str, str], *, seed_chosen: bool, master: bool
) -> NewGame:
    created = await services.games.create(referee, bots, seed_chosen=seed_chosen, master=master)
    services.bots.wake(created.game)
    return NewGame(created.game.id, created.seats, created.table, services.links.game_url(created.game.id))


async def list_games(call: Call, ids: str = "") -> list[dict[str, Any]]:
    """Sum up the games with these ids."""
    if ids.count(",") >= _MOST_SUMMARIES:
        raise Malformed("too-many-ids", limit=_MOST_SUMMARIES)
    summaries = []
    for id in dict.fromkeys(ids.split(",")):
        with suppress(ArbitreError):
            summaries.append(reports.summary(await call.services.games.find(id), call.lang))
    return summaries


async def read_game(
    call: Call, id: str, since: int | None = None, have: str | None = None
) -> Report | Changes:
    """Read a game.

    With `have`, which is the last answer's `tag` or any other word, the answer is only what has changed.
    """
    return await (await GameRequest.open(call, id)).promised_report(since, have)


async def suppose(call: Call, id: str, data: Supposition) -> Report:
    """Read a game as it would go on with other answers to a real table's questions.

    Nothing is played: send the same `answers` with the next command.
    """
    return await (await GameRequest.open(call, id)).report(data.version, data.answers)


async def read_log(call: Call, id: str, end: Annotated[int, Meta(ge=0)]) -> log_pages.LogPage:
    """Read the page of the log that ends after so many entries."""
    request = await GameRequest.open(call, id)
    return await request.game.long_work(log_pages.page_before, request.holder, call.lang, end)


async def subscribe(
    services: Services, id: str, token: str | None, subscriber: Subscriber
) -> AbstractContextManager[None]:
    """While it is entered, a page is notified of each change to a game. So it is no row of the table.

    After each notice the page reads the game since its own version, unless it has that `play` already.
    """
    return (await services.games.find(id)).subscription(subscriber, token)


async def delete_game(call: Call, id: str) -> None:
    """Delete a game."""
    request = await GameRequest.open(call, id)
    async with request.game.changing():
        if not request.holder.id or consent.others(request.game, request.holder):
            raise Forbidden("every-seat-needed")
        await request.game.delete()


async def preview(call: Call, id: str, data: previews.PreviewRequest) -> previews.Preview:
    """Try a command or a drag."""
    request = await GameRequest.open(call, id)
    return await previews.preview(request.game, request.holder, data, call.lang, call.services.odds)


async def read_threats(call: Call, id: str, data: threats.ThreatsRequest) -> Reply[threats.Threats]:
    """See who could reach or shoot a piece next turn."""
    request = await GameRequest.open(call, id)
    try:
        return Reply(await request.game.work(threats.threats, request.holder, data))
    except Refused as refusal:
        return _refused(request, refusal, call.lang)


async def play(call: Call, id: str, data: PlayRequest, have: str | None = None) -> Reply[Report | Changes]:
    """Play a command.

    An override that needs consent answers 202, with the game unchanged and its `proposal`.
    """
    request = await GameRequest.open(call, id)
    check_player(request.holder)
    try:
        async with request.game.changing(data.version):
            outcome = await consent.play(request.game, request.holder, data, data.one_screen)
    except Refused as refusal:
        return _refused(request, refusal, call.lang)
    return Reply(await request.promised_report(data.version, have, data.answers), _STATUS[outcome])


def _refused(request: GameRequest, refusal: Refused, lang: str) -> Reply[Any]:
    return Reply(refusal_for(request.game, request.holder, refusal, lang), Unusable.status)


async def undo(call: Call, id: str, data: AtVersion) -> Reply[Report]:
    """Take back your last command, or ask to."""
    request = await GameRequest.open(call, id)
    check_player(request.holder)
    async with request.game.changing(data.version):
        outcome = await consent.undo(request.game, request.holder)
    return Reply(await request.report(data.version), _STATUS[outcome])


async def answer(call: Call, id: str, data: ConsentAnswer) -> Report:
    """Answer or withdraw a proposal.

    Its author withdraws it by refusing it.
    """
    request = await GameRequest.open(call, id)
    check_player(request.holder)
    async with request.game.changing(data.version):
        await consent.answer(request.game, request.holder, data.proposal, data.accept)
    return await request.report(data.version)


async def ask_for_save(call: Call, id: str, data: AtVersion) -> Reply[Report]:
    """Ask to download the save.

    200 if you may, or 202 with a proposal, which stays, `granted`, once it is accepted.
    """
    request, outcome = await GameRequest.open(call, id), "done"
    if not consent.may_download(request.game, request.holder):
        check_player(request.holder)
        async with request.game.changing(data.version):
            outcome = await consent.ask_to_download(request.game, request.holder)
    return Reply(await request.report(data.version), _STATUS[outcome])


async def download_save(call: Call, id: str) -> Reply[bytes]:
    """Download the save."""
    request = await GameRequest.open(call, id)
    if not consent.may_download(request.game, request.holder):
        raise Forbidden("save-needs-consent")
    return Reply(await request.game.long_work(_save), download_as=f"arbitre-{request.game.id}.json")


def _save(game: LiveGame) -> bytes:
    return json.encode(saves.to_data(game.referee, game_master.to_save(game)))


async def replay(
    call: Call, id: str, version: Annotated[int, Meta(ge=0)] = 0, versions: bool = True
) -> dict[str, Any]:
    """See an earlier version.

    Its log is left out: it was the first `log_length` entries of today's. Undone versions are gone.
    """
    request = await GameRequest.open(call, id)
    read = partial(request.game.long_work, reports.replay, request.holder, call.lang, version, versions)
    with suppress(Damaged):
        return await read()
    # An undo may have deleted its row meanwhile.
    async with request.game.lock:
        return await read()


async def hint(call: Call, id: str, bot: Literal["search", "tactician"] = "search") -> dict[str, Any]:
    """Ask what a bot would play, and why."""
    request = await GameRequest.open(call, id)
    game, version, referee = request.game, request.game.version, request.game.referee
    if Redaction(game, request.holder):
        raise Forbidden("figures-hidden")
    asked = awaiting(referee, request.holder)
    game.hints.spend()
    try:
        text = await call.services.slow_work.choose(task_for(game, bot, seed=version))
    except Exception as error:
        raise Unusable("no-hint") from error
    labels = Labels(referee.state.setup, call.lang, referee.request)
    command = referee.read(text)
    option = await game.long_work(lambda _: previews.meaning_of(command, asked, labels))
    why = await call.services.odds.why(game, referee, command, call.lang)
    return {"version": version, "option": option, "why": why}
