"""Why a command is good, in a player's words, from what its seat may know. It knows no game.

Like a forecast, a reason supposes that nobody reacts.
"""

from random import Random

from msgspec.structs import replace

from arbitre.analysis.reasons.choosing import reasons_for
from arbitre.analysis.reasons.trial import Trial
from arbitre.kernel.command_labels import CommandLabels
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.language.narrator import Message


def reasons(referee: Referee, command: Command, lang: str) -> list[Message]:
    """At most two, for a legal command, the stronger first. Dice and the table's answers have none."""
    request = referee.request
    if request is None or isinstance(request, Chance | TableQuestion):
        return []
    return reasons_for(Trial(referee.sample(request.seat, Random(0), auto=False), command, lang))


def why(referee: Referee, command: Command, lang: str, typed: bool = False) -> str:
    """Its reasons as sentences or, failing any, what its verb does. `typed` gives the pieces' ids."""
    setup = referee.state.setup
    narrator = replace(setup.narrator, packages=(*setup.narrator.packages, "arbitre.analysis"), typed=typed)
    said = [narrator.say("reason", {"fact": it}, lang) for it in reasons(referee, command, lang)]
    sentences = " ".join(it[:1].upper() + it[1:] for it in said)
    return sentences or CommandLabels(setup, lang).message(f"help-{command.verb}") or ""
