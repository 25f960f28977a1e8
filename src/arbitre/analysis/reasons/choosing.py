"""Gathers a command's reasons and keeps the best. One that only opens the way is judged by what follows."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from arbitre.analysis.reasons import abilities, changes, ground, losses, savings
from arbitre.analysis.reasons.trial import MOST_STEPS, Reason, Trial, Weight, reason
from arbitre.bots.tactician import Tactician
from arbitre.game import Game
from arbitre.kernel.effects.reactions import OccasionWindow
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request, Window
from arbitre.kernel.engine.table_questions import TableQuestion
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.state import AnyState

_Source = Callable[[Trial], Iterable[Reason]]

_THROWS = 4
"""How many times the dice are tried, for an outcome that is worth telling."""
_OF_A_TRIAL: tuple[_Source, ...] = (
    *(abilities.reading, abilities.slot_taken, losses.attack, losses.difference, losses.poor_attack),
    *(ground.flank, ground.staying, changes.marks, changes.higher_figure, savings.kept, savings.card_changed),
)
_OF_A_CHANGE: tuple[_Source, ...] = (changes.changes, changes.arrivals, ground.moves, changes.activations)


def reasons_for(trial: Trial) -> list[Message]:
    found = _own_reasons(trial)
    if not (found and found[0].weight >= Weight.GOOD) and not ground.moved_pieces(trial.before, trial.after):
        about = trial.actors if found or any(trial.named("pieces")) else []
        found = _best([*_owed_to(trial, partial(_what_follows, about=about)), *found]) or list(
            _waiting(trial)
        )
    return [it.message for it in found]


def _own_reasons(trial: Trial) -> list[Reason]:
    found = [it for source in _OF_A_TRIAL for it in source(trial)]
    return _best(found if trial.declines else found + _owed_to(trial, _gains))


def _owed_to(trial: Trial, source: Callable[[Trial], list[Reason]]) -> list[Reason]:
    """A reaction is not credited with what would have happened without it."""
    found = source(trial)
    if found and trial.declined:
        anyway = source(trial.declined)
        return [] if found[0] in anyway else [it for it in found if it not in anyway]
    return found


def _gains(trial: Trial) -> list[Reason]:
    return [it for source in _OF_A_CHANGE for it in source(trial)]


def _best(found: Iterable[Reason]) -> list[Reason]:
    """Two of different kinds, or one that needs no other."""
    by_kind: dict[str, Reason] = {}
    for it in sorted(found, key=lambda it: -it.weight):
        by_kind.setdefault(it.message.key, it)
    best = list(by_kind.values())[:2]
    alone = best and (best[0].weight == Weight.DECISIVE or best[-1].weight == Weight.SLIGHT)
    return best[:1] if alone else best


def _what_follows(trial: Trial, about: list[str]) -> list[Reason]:
    """With pieces `about` which the command is, only what they go on to do."""
    for seed in range(_THROWS):
        game = Referee(trial.played().moment, seed, auto=False)
        found = _played_on(trial, game, about)
        if found or game.moment.throws == trial.sample.moment.throws:
            return found
    return []


def _played_on(trial: Trial, game: Referee, about: list[str]) -> list[Reason]:
    """The seat goes on as the tactician would, up to a command with a reason, or the enemy's turn."""
    lucky = False
    for _ in range(MOST_STEPS):
        request = game.request
        if request is None or isinstance(request, TableQuestion) or game.state.round != trial.before.round:
            break
        if isinstance(request, Chance):
            lucky = True
            game.play(request.default())
        elif isinstance(request, Window) and (request.seat != trial.seat or _is_an_aside(request)):
            game.play(request.decline)
        elif lucky and (gains := _best(_gains_by_luck(trial, game.state))):
            return [_if_lucky(gains[0])]
        elif request.seat != trial.seat:
            break
        else:
            following = Trial(game.clone(), game.read(Tactician(0).choose(Game(game))), trial.lang)
            theirs = not about or not set(about).isdisjoint(following.actors)
            if theirs and (found := _then(following, lucky)):
                return found
            if following.attacks:
                break
            game.play(following.command)
    return []


def _gains_by_luck(trial: Trial, state: AnyState) -> Iterator[Reason]:
    """Where the dice take the piece that the command is for."""
    for it in () if trial.declines else ground.moves(trial, state):
        if it.message.args.get("piece") in trial.actors:
            yield it


def _is_an_aside(window: Request[Any]) -> bool:
    """A card or a reroll, which would have been as open after another command."""
    return isinstance(window, OccasionWindow) or not window.always_asked


def _then(following: Trial, lucky: bool) -> list[Reason]:
    if following.declines:
        return [] if lucky else _best(ground.staying(following))
    if not (found := _own_reasons(following)):
        return []
    if found[0].message.key == "reason-activates":
        return [_if_lucky(found[0]) if lucky else found[0]]
    leads = reason(Weight.STRONG, "leads-to", command=following.label)
    return [_if_lucky(leads) if lucky else leads, Reason(Weight.GOOD, found[0].message)]


def _if_lucky(found: Reason) -> Reason:
    return reason(found.weight, "if-lucky", fact=found.message)


def _waiting(trial: Trial) -> Iterator[Reason]:
    """The enemy must act next, and the seat still has pieces to answer with."""
    game = trial.played()
    request, pieces = game.request, game.state.pieces_of(trial.seat)
    if request is None or isinstance(request, Window | Chance) or isinstance(trial.request, Window):
        return
    ready = [it for it in pieces if not it.activated]
    if request.seat != trial.seat and not request.piece and ready and game.state.round == trial.before.round:
        yield reason(Weight.SLIGHT, "waits", side=request.seat)
