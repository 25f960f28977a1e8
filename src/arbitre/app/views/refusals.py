"""A refusal as one holder may read it."""

from typing import Any

from msgspec.structs import replace

from arbitre.app.games.access import TokenHolder
from arbitre.app.games.live_game import LiveGame
from arbitre.app.seats.redaction import Redaction
from arbitre.kernel.errors import Refused


def refusal_for(game: LiveGame, holder: TokenHolder, refusal: Refused, lang: str) -> dict[str, Any]:
    redaction, of_game = Redaction(game, holder), game.referee.state.setup.player_narrator
    narrator = replace(of_game, packages=("arbitre.app", *of_game.packages))
    args = redaction.args(refusal.details)
    figures = {name: value for name, value in args.items() if isinstance(value, int | float | str)}
    text = redaction.say(narrator, refusal.key, args, lang)
    return {"rule": refusal.rule, "key": refusal.key, "text": text, "args": figures}
