"""A refusal as one holder may read it."""

from typing import Any

from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Narrator
from arbitre.server.match import Match
from arbitre.server.terms import Holder
from arbitre.server.veil import Veil


def refusal_for(match: Match, holder: Holder, refusal: Refused, lang: str) -> dict[str, Any]:
    veil, game = Veil(match, holder), match.referee.state.setup.narrator
    narrator = Narrator(("arbitre.server", *game.packages), game.names)
    args = veil.args(refusal.details)
    figures = {name: value for name, value in args.items() if isinstance(value, int | float | str)}
    text = veil.say(narrator, refusal.key, args, lang)
    return {"rule": refusal.rule, "key": refusal.key, "text": text, "args": figures}
