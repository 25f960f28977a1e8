"""What may follow a position, as tacticians would play it, with dice that owe nothing to the real ones."""

from math import ceil
from random import Random
from statistics import fmean

from arbitre.analysis.review.history import History, Position, is_choice, is_free_choice
from arbitre.analysis.review.win_model import Chances, WinModel
from arbitre.bots.playouts import SampledPosition
from arbitre.bots.tactician import Tactician
from arbitre.game import Game
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.odds.graded_dice import PlayoutDice, TrialDice

TRIALS = 6
"""In a series, which meets each roll from its worst to its best."""
_SERIES_TO_THE_END = 3
_LONGEST_ACTION = 12
"""In decisions, as is the next."""
_LONGEST_PLAYOUT = 70
_FEW_CHOICES = 8
"""A playout that would be shorter goes on for another round, and a game that has no more is played out."""


class Playouts:
    """A series of trials from one position. In each, every line of play meets the same luck."""

    def __init__(self, model: WinModel, origin: Position, random: Random) -> None:
        self._model, self._round, self._choices = model, origin.state.round, origin.choices
        self._bot = Tactician(random.getrandbits(64))
        self._luck = TrialDice(random, TRIALS, tail=0.0)
        self._appraised: dict[SampledPosition, Chances] = {}

    def dice(self, trial: int) -> PlayoutDice:
        return PlayoutDice(self._luck, trial)

    def after_action(self, position: SampledPosition, dice: PlayoutDice) -> SampledPosition:
        for _ in range(_LONGEST_ACTION):
            position = position.rolled(dice)
            if position.request is None or is_free_choice(position.request):
                break
            position = self._answered(position)
        return position

    def after_round(self, position: SampledPosition, dice: PlayoutDice) -> SampledPosition:
        lacking = _FEW_CHOICES - max(self._model.choices_a_round - self._choices, 0)
        last_round = max(self._round + ceil(lacking / self._model.choices_a_round), self._round, 1)
        for _ in range(_LONGEST_PLAYOUT):
            position = position.rolled(dice)
            if position.request is None or position.state.round > last_round:
                break
            position = self._answered(position)
        return self.after_action(position, dice)

    def ends_soon(self, position: SampledPosition) -> bool:
        """Playing to the end then costs little, and tells more than the model can."""
        dice, choices = self.dice(0), 0
        while position.state.round == self._model.rounds and choices <= _FEW_CHOICES:
            position = position.rolled(dice)
            if position.request is None:
                return True
            choices += is_choice(position.request)
            position = self._answered(position)
        return False

    def chances(self, position: SampledPosition) -> Chances:
        if position not in self._appraised:
            choices = self._choices if position.state.round == self._round else 0
            self._appraised[position] = self._model.chances(position.state, choices)
        return self._appraised[position]

    def _answered(self, position: SampledPosition) -> SampledPosition:
        if position.favourite is None:
            referee = Referee(position.moment, 0, auto=False)
            position.favourite = position.after(referee.read(self._bot.choose(Game(referee))))
        return position.favourite


def usual_length(model: WinModel) -> int:
    """Of a playout to the end of the round, in decisions."""
    return min(round(model.choices_a_round * 0.75) + _FEW_CHOICES, _LONGEST_PLAYOUT)


def endgame(model: WinModel, history: History) -> int:
    """The first position from which the game is played out, or one beyond the last.

    It follows a decision: across a roll, a change of method would pass for luck.
    """
    for move in history.of_kind("decision"):
        position = history.position(move)
        if position.state.round == model.rounds and Playouts(model, position, Random(move)).ends_soon(
            _at(position)
        ):
            return move + 1
    return len(history.moves) + 1


def expected_chances(model: WinModel, position: Position, seed: int, to_the_end: bool) -> Chances:
    """Inside an action, the mean over the dice that it has yet to roll. So a roll adds nothing on average."""
    playouts, start = Playouts(model, position, Random(seed)), _at(position)
    if to_the_end:
        ends = [playouts.after_round(start, playouts.dice(it)) for it in range(_SERIES_TO_THE_END * TRIALS)]
    else:
        ends = [playouts.after_action(start, playouts.dice(it)) for it in range(TRIALS)]
    chances = [
        playouts.chances(end) if end.state.round or end.state.result else model.before_deployment(end.state)
        for end in ends
    ]
    return {side: fmean(it[side] for it in chances) for side in position.state.sides}


def _at(position: Position) -> SampledPosition:
    return SampledPosition(Referee(position.moment, 0, auto=False))
