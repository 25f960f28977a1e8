"""A refusal as one holder may read it."""

from typing import Any

from arbitre.app.games.access import TokenHolder
from arbitre.app.games.live_game import LiveGame
from arbitre.app.seats.redaction import Redaction
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Narrator


def refusal_for(game: LiveGame, holder: TokenHolder, refusal: Refused, lang: str) -> dict[str, Any]:
    redaction, of_game = Redaction(game, holder), game.referee.state.setup.narrator
    narrator = Narrator(("arbitre.app", *of_game.packages), of_game.names)
    args = redaction.args(refusal.details)
    figures = {name: value for name, value in args.items() if isinstance(value, int | float | str)}
    text = redaction.say(narrator, refusal.key, args, lang)
    return {"rule": refusal.rule, "key": refusal.key, "text": text, "args": figures}
