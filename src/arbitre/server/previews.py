"""What a command or a drag would mean. Of what would follow it tells only the odds, never the dice."""

from typing import Annotated, Any

from msgspec import Meta, Struct
from msgspec.structs import replace

from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.run import verdict
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.scenario import Place, Point
from arbitre.server.chances import Forecaster
from arbitre.server.controls import movable
from arbitre.server.errors import Malformed
from arbitre.server.labels import Labels, Meaning
from arbitre.server.match import Match
from arbitre.server.orders import Order, at_depth, attempt, awaiting
from arbitre.server.refusals import refusal_for
from arbitre.server.terms import Holder
from arbitre.server.veil import Veil


class Drag(Struct, forbid_unknown_fields=True):
    piece: str
    to: Place
    facing: Annotated[float, Meta(ge=-3600, le=3600)] | None = None


class Idea(Order, kw_only=True):
    drag: Drag | None = None
    version: int | None = None
    """Not read: the body of a command can be previewed as it is."""


class Preview(Struct, kw_only=True):
    legal: bool
    command: str | None
    path: tuple[Point, ...] = ()
    odds: dict[str, Any] | None = None
    meanings: list[Meaning] = []
    refusal: dict[str, Any] | None = None


class _Previewer:
    def __init__(self, match: Match, holder: Holder, lang: str) -> None:
        self.match, self.holder, self.lang = match, holder, lang

    async def typed(self, order: Order, forecaster: Forecaster) -> Preview:
        try:
            trial = attempt(self.match, self.holder, order)
        except Refused as refusal:
            return self.refused(order.text(self.match.referee), refusal)
        meaning = meaning_of(trial.command, trial.answered, self.labels)
        if trial.asking and not Veil(self.match, self.holder):
            meaning = replace(meaning, odds=await forecaster.odds(trial.asking, trial.command))
        return _legal([meaning])

    def dragged(self, drag: Drag, depth: int) -> Preview:
        request = awaiting(at_depth(self.match, self.holder, depth), self.holder)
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
            legal=False, command=command, refusal=refusal_for(self.match, self.holder, refusal, self.lang)
        )

    @property
    def labels(self) -> Labels:
        return Labels(self.match.referee.state.setup, self.lang)


async def preview(match: Match, holder: Holder, idea: Idea, lang: str, forecaster: Forecaster) -> Preview:
    previewer = _Previewer(match, holder, lang)
    if idea.drag is None:
        return await previewer.typed(idea, forecaster)
    if idea.command is not None or idea.verb is not None:
        raise Malformed("command-or-verb")
    try:
        return previewer.dragged(idea.drag, idea.depth)
    except Refused as refusal:
        return previewer.refused(None, refusal)


def meaning_of(command: Command, request: Request[Any] | None, labels: Labels) -> Meaning:
    """Raises `Refused` if the request does not accept the command."""
    answer = verdict(request, command) if request else None
    return labels.meaning(command, request.sketch(answer) if request and answer is not None else None)


def _legal(meanings: list[Meaning]) -> Preview:
    first = meanings[0]
    path = first.sketch.path if first.sketch else ()
    return Preview(legal=True, command=first.command, path=path, odds=first.odds, meanings=meanings)


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)
