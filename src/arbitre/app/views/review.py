"""A finished review, as a page shows it: what the terminal gives, and what there is to draw."""

from typing import Any

from msgspec import to_builtins

from arbitre.analysis.review.findings import Findings
from arbitre.analysis.review.history import Move
from arbitre.analysis.review.wording import ReviewWording
from arbitre.app.views.labels import Labels
from arbitre.app.views.previews import meaning_of
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.views import view


def review_shown(version: int, findings: Findings, lang: str) -> dict[str, Any]:
    wording = ReviewWording(findings, lang)
    shown = wording.as_data()
    for point, found in zip(shown["turning_points"], findings.turning_points, strict=True):
        move = findings.history.moves[found.move]
        point["view"] = view(move.before.state, [], move.seat, lang)
        for told in filter(None, (point["played"], point["better"])):
            told |= _drawn(move, told["command"], lang)
    accounts = {side: to_builtins(wording.account(side)) for side in findings.sides}
    return shown | {"version": version, "accounts": accounts, "caveat": wording.caveat()}


def _drawn(move: Move, command: str, lang: str) -> dict[str, Any]:
    """Where it puts a piece, and the pieces that it is about: the one that acts comes first."""
    referee = Referee(move.before.moment, 0, auto=False)
    request = referee.request
    assert request
    meaning = meaning_of(referee.read(command), request, Labels(referee.state.setup, lang))
    named = [
        it.value if it.kind == "pieces" else [it.value]
        for it in meaning.args
        if it.kind in ("piece", "pieces")
    ]
    pieces = dict.fromkeys(filter(None, (request.piece, *(id for ids in named for id in ids))))
    return {"sketch": to_builtins(meaning.sketch), "pieces": list(pieces)}
