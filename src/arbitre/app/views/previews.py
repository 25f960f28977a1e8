"""What a command or a drag would mean. Of what would follow it tells only the odds, never the dice."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from arbitre.app.errors import Malformed
from arbitre.app.games.access import TokenHolder
from arbitre.app.games.live_game import LiveGame
from arbitre.app.seats.attempts import CommandInput, at_depth, awaiting, try_command
from arbitre.app.seats.redaction import Redaction
from arbitre.app.views.controls import movable
from arbitre.app.views.labels import Labels, Meaning
from arbitre.app.views.odds import OddsQueue
from arbitre.app.views.refusals import refusal_for
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.run import verdict
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.scenario import Place, Point
from arbitre.kernel.model.state import AnyState
from arbitre.table.ruler import straight_distance


class Drag(Struct, forbid_unknown_fields=True):
    piece: str
    to: Place
    facing: Annotated[float, Meta(ge=-3600, le=3600)] | None = None


class PreviewRequest(CommandInput, kw_only=True):
    drag: Drag | None = None
    version: int | None = None
    """Not read: the body of a command can be previewed as it is."""


class Preview(Struct, kw_only=True):
    legal: bool
    command: str | None
    path: tuple[Point, ...] = ()
    odds: dict[str, Any] | None = None
    meanings: list[Meaning] = []
    """A drag may have several, the likeliest first. They have no odds: preview their commands for those."""
    refusal: dict[str, Any] | None = None
    distance: float | None = None
    """Of a drag, in a straight line, whether or not it is legal."""


class _Previewer:
    def __init__(self, game: LiveGame, holder: TokenHolder, lang: str) -> None:
        self.game, self.holder, self.lang = game, holder, lang

    async def typed(self, given: CommandInput, odds_queue: OddsQueue) -> Preview:
        try:
            attempt = try_command(self.game, self.holder, given)
        except Refused as refusal:
            return self.refused(given.text(self.game.referee), refusal)
        meaning = meaning_of(attempt.command, attempt.answered, self.labels)
        if attempt.asking and not Redaction(self.game, self.holder):
            meaning = replace(meaning, odds=await odds_queue.odds(attempt.asking, attempt.command))
        return _legal([meaning])

    def dragged(self, drag: Drag, depth: int) -> Preview:
        request = awaiting(at_depth(self.game, self.holder, depth), self.holder)
        if drag.piece not in movable(request):
            raise Refused(request.rule, "not-movable", piece=drag.piece)
        facing = None if drag.facing is None else round(drag.facing % 360, 2)
        meanings, refusals = [], []
        for command in dict.fromkeys(request.dragged(drag.piece, _rounded(drag.to), facing)):
            try:
                meanings.append(meaning_of(command, request, self.labels))
            except Refused as refusal:
                refusals.append((str(command), refusal))
        if not (meanings or refusals):
            raise Refused(request.rule, "no-meaning", piece=drag.piece)
        return _legal(meanings) if meanings else self.refused(*refusals[0])

    def refused(self, command: str | None, refusal: Refused) -> Preview:
        return Preview(
            legal=False, command=command, refusal=refusal_for(self.game, self.holder, refusal, self.lang)
        )

    @property
    def labels(self) -> Labels:
        return Labels(self.game.referee.state.setup, self.lang)


async def preview(
    game: LiveGame, holder: TokenHolder, asked: PreviewRequest, lang: str, odds_queue: OddsQueue
) -> Preview:
    previewer = _Previewer(game, holder, lang)
    if asked.drag is None:
        return await previewer.typed(asked, odds_queue)
    if asked.command is not None or asked.verb is not None:
        raise Malformed("command-or-verb")
    try:
        dragged = previewer.dragged(asked.drag, asked.depth)
    except Refused as refusal:
        dragged = previewer.refused(None, refusal)
    return replace(dragged, distance=_distance(game.referee.state, asked.drag.piece, asked.drag.to))


def meaning_of(command: Command, request: Request[Any] | None, labels: Labels) -> Meaning:
    """Raises `Refused` if the request does not accept the command."""
    answer = verdict(request, command) if request else None
    sketch = request.sketch(answer) if request and answer is not None else None
    if request and sketch and sketch.distance is None:
        sketch = replace(sketch, distance=_distance(request.state, sketch.piece, sketch.at))
    return labels.meaning(command, sketch)


def _distance(state: AnyState, id: str, to: Point) -> float | None:
    """From where a piece stands, or the piece that carries it. None if it is not on the table."""
    if id not in state.pieces or not state.pieces[id].present:
        return None
    pose = state.table.pose(state.setup.ruleset.display.look(state, state.pieces[id]).inside or id)
    return straight_distance(pose[0], to, state.table.grid) if pose else None


def _legal(meanings: list[Meaning]) -> Preview:
    first = meanings[0]
    path = first.sketch.path if first.sketch else ()
    return Preview(legal=True, command=first.command, path=path, odds=first.odds, meanings=meanings)


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
