"""Each side's chance to win from a position, learned from tacticians' games of the same scenario.

Those games start afresh, so nothing that happened in the game under review can sway the model.
"""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from math import tanh
from random import Random
from statistics import fmean, pstdev

from msgspec import Struct
from msgspec.structs import replace

from arbitre.analysis.balance.playing import MOST_DECISIONS
from arbitre.analysis.fitting.regression import log_odds
from arbitre.analysis.review.history import Position, is_choice
from arbitre.bots.tactician import Tactician
from arbitre.game import Game
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.victory import sides_left
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.valuation.worth import ability_worth

Chances = dict[str, float]
"""By side. A draw is shared, so they add up to 1."""

_READINGS_OF_A_GAME = 20
_SUPPOSED_POSITIONS = 20
_CARD_SHARE = 0.5
"""Of what a card may bring: the moment for it may never come."""
_SUREST = 0.999


class Reading(Struct, frozen=True):
    """All that the model knows of a position."""

    round: int
    choices: int
    worn: float
    """The share of all life that has been lost."""
    leads: dict[str, float]


class BotGame(Struct, frozen=True):
    readings: list[Reading]
    result: Chances
    choices_a_round: float


class Survey(Struct, frozen=True):
    """What one game tells of a scenario."""

    decisions: int
    card_worths: Mapping[tuple[str, str], float]
    """By side and card: how much more than the average of its deck."""
    opposed: bool
    """Whether there are two sides, of which one's lead is the other's lag. One appraisal then serves both."""

    def reading(self, state: AnyState, choices: int) -> Reading:
        first, pieces = next(iter(state.sides)), state.pieces.values()
        lead = _appraisal(state, first)
        worths = {
            id: lead if id == first else -lead if self.opposed else _appraisal(state, id)
            for id in state.sides
        }
        worn = sum([it.life if it.removed else it.wounds for it in pieces]) / sum([it.life for it in pieces])
        return Reading(state.round, choices, worn, self.leads(state, worths))

    def leads(self, state: AnyState, worths: Mapping[str, float]) -> dict[str, float]:
        """Over the mean of all sides, with the cards that each holds."""
        totals = {
            id: worths[id] + sum([self.card_worths.get((id, card), 0.0) for card in side.hand])
            for id, side in state.sides.items()
        }
        mean = fmean(totals.values())
        return {id: total - mean for id, total in totals.items()}


class WinModel(Struct, frozen=True):
    """A logistic regression on a side's lead, which counts for more as time and troops run out."""

    rounds: int
    choices_a_round: float
    usual_leads: Mapping[str, float]
    survey: Survey
    weights: Mapping[str, float] = {}

    def chances(self, state: AnyState, choices: int) -> Chances:
        if state.result:
            return _shares(state)
        left = sides_left(state) if len(state.sides) > 2 else ()
        return self.foretold(self.survey.reading(state, choices), left or tuple(state.sides))

    def before_deployment(self, state: AnyState) -> Chances:
        """While armies deploy, a lead says little but whose turn it is."""
        return self.foretold(
            Reading(0, 0, 0.0, self.survey.leads(state, self.usual_leads)), tuple(state.sides)
        )

    def foretold(self, reading: Reading, contenders: Sequence[str]) -> Chances:
        chances = dict.fromkeys(reading.leads, 0.0)
        for side in contenders:
            odds = sum([self.weights.get(name, 0.0) * it for name, it in self.terms(reading, side).items()])
            chances[side] = (1 + _SUREST * tanh(odds / 2)) / 2
        total = sum(chances.values())
        return {side: chance / total for side, chance in chances.items()}

    def terms(self, reading: Reading, side: str) -> dict[str, float]:
        """No weight is negative, so a greater lead is never a lesser chance."""
        played = max(reading.round - 1 + min(reading.choices / self.choices_a_round, 1), 0) / self.rounds
        lead, rivals = reading.leads[side] - self.usual_leads[side], len(reading.leads) - 1
        terms = {
            "lead": lead,
            "later": lead * played,
            "last": lead * played**4,
            "worn": lead * reading.worn,
            "crowd": 1.0 - rivals,
        }
        # The scenario may favour a side in ways that its lead does not show.
        for favoured in reading.leads:
            sign = 1 if favoured == side else -1 / rivals
            terms |= {f"{favoured} early": sign * (1 - played), f"{favoured} late": sign * played}
        return terms


def surveyed(start: Position) -> Survey:
    referee = Referee(start.moment, 0, auto=True)
    decisions = len(list(_played(referee)))
    states = [snapshot.state for snapshot in referee.moment.rounds[1:]]
    decks = defaultdict[str, dict[str, float]](dict)
    if states and start.state.setup.ruleset.advice.valuation:
        for side, card in sorted(start.state.setup.clauses.cards):
            decks[side][card] = _CARD_SHARE * fmean(ability_worth(state, side, card) for state in states)
    worths = {
        (side, card): deck[card] - fmean(deck.values()) for side, deck in decks.items() for card in deck
    }
    totals = [sum(_appraisal(state, side) for side in state.sides) for state in (*states, referee.state)]
    return Survey(decisions, worths, len(referee.state.sides) == 2 and max(map(abs, totals)) < 1e-6)


def bot_game(start: Position, survey: Survey, seed: int) -> BotGame:
    # Not the seed itself: the game under review may have had that one, and its dice.
    random = Random(f"review {seed}")
    referee = Referee(start.moment, random.getrandbits(64), auto=True)
    positions = list(_played(referee))
    between_actions = [it for it in positions if it.state.round and it.between_actions]
    among, offset = between_actions or positions, random.random()
    read = [among[int((it + offset) * len(among) / _READINGS_OF_A_GAME)] for it in range(_READINGS_OF_A_GAME)]
    lengths = {it.state.round: it.choices + 1 for it in positions}
    return BotGame(
        [survey.reading(it.state, it.choices) for it in read],
        _shares(referee.state),
        fmean([length for round, length in lengths.items() if round] or [1]),
    )


def fitted(games: Sequence[BotGame], rounds: int, survey: Survey) -> WinModel:
    sides = list(games[0].result)
    leads = {side: [reading.leads[side] for game in games for reading in game.readings] for side in sides}
    usual = {side: fmean(leads[side]) for side in sides}
    model = WinModel(rounds, fmean(game.choices_a_round for game in games), usual, survey)
    positions, results = list[Mapping[str, float]](), list[float]()
    for game in games:
        for number, reading in enumerate(game.readings):
            side = sides[number % len(sides)]
            positions.append(model.terms(reading, side))
            results.append(game.result[side])
    # Where one side always wins, the games cannot show that a lead is worth having.
    positions += [{"lead": fmean(map(pstdev, leads.values()))}] * _SUPPOSED_POSITIONS
    results += [0.75] * _SUPPOSED_POSITIONS
    return replace(model, weights=log_odds(positions, results))


def _played(referee: Referee) -> Iterator[Position]:
    """Tacticians play it to the end. Each position is given before its decision."""
    bot, game, round, choices = Tactician(referee.seed), Game(referee), referee.state.round, 0
    for _ in range(MOST_DECISIONS):
        if (request := referee.request) is None:
            return
        if request.state.round != round:
            round, choices = request.state.round, 0
        yield Position(referee.moment, choices)
        choices += is_choice(request)
        referee.play(bot.choose(game))
    raise RuntimeError(f"the game has not ended after {MOST_DECISIONS} decisions")


def _appraisal(state: AnyState, side: str) -> float:
    advice = state.setup.ruleset.advice
    return (advice.appraise or advice.evaluate)(state, side)


def _shares(state: AnyState) -> Chances:
    winner = state.result and state.result.winner
    return {side: float(side == winner) if winner else 1 / len(state.sides) for side in state.sides}
