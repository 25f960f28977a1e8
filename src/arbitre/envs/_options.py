"""Which of a decision's answers are the agent's actions."""

from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

from arbitre.kernel.commands.verbs import Command, fields_of
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Choice, Request
from arbitre.kernel.valuation.candidates import candidates

ACTIONS = 128
_FEW_VALUES = ("piece", "side", "word", "choice", "flag")
"""The kinds of slot whose every value a request lists. Of the others it may give a sample."""


def options(referee: Referee, advice: bool) -> list[Command]:
    """The default first. With `advice`, they include whatever the tactician would weigh."""
    request = referee.request
    if request is None:
        return []
    listed = dict.fromkeys(request.legal())
    advised = []
    # Advice costs more than all the rest of a step, and adds nothing to a list that is whole.
    whole = isinstance(request, Choice) or not _is_sampled(request.commands)
    if advice and (len(listed) > ACTIONS or not whole):
        advised = _advised(referee, request)
        unlisted = [command for command in advised if command not in listed and request.takes(command)]
        listed |= dict.fromkeys(request.legal_among(unlisted))
    return list(listed) if len(listed) <= ACTIONS else _thinned(list(listed), set(advised))


@cache
def _is_sampled(commands: tuple[type[Command], ...]) -> bool:
    return any(field.slot.kind not in _FEW_VALUES for it in commands for field in fields_of(it))


def _advised(referee: Referee, request: Request[Any]) -> list[Command]:
    # Unseen cards are dealt again, always in the same way, so that no advice can give them away.
    if any(side.hand and side.id != request.seat for side in request.state.sides.values()):
        referee = referee.sample(request.seat, Random(0), auto=False)
    return [it.command for it in candidates(referee.request or request, referee.moment.agenda)]


def _thinned(commands: list[Command], advised: set[Command]) -> list[Command]:
    """In their order: the default, those advised, and an even sample of the others."""
    kept = set(_evenly([it for it in commands if it in advised or it is commands[0]], ACTIONS))
    kept.update(_evenly([it for it in commands if it not in kept], ACTIONS - len(kept)))
    return [command for command in commands if command in kept]


def _evenly(commands: Sequence[Command], most: int) -> list[Command]:
    count = min(len(commands), most)
    return [commands[index * len(commands) // count] for index in range(count)]
