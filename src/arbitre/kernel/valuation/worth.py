"""The valuation, as a game's advice calls it."""

from collections.abc import Callable

from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.costs import used_up
from arbitre.kernel.effects.delays import watched
from arbitre.kernel.effects.occasions import Occasion, occasion
from arbitre.kernel.effects.powers import Power
from arbitre.kernel.effects.resolution import concerned
from arbitre.kernel.effects.standing import Situation
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Steps
from arbitre.kernel.valuation.appraiser import Appraiser, is_open


def power_worth(power: Power, target: str | None = None) -> float:
    """For bots: what a power should bring its side, less its cost. It is negative for a useless one."""
    return Appraiser(power.state, power.piece.side).of_using(power.held, Context(), target)


def card_worth(state: AnyState, side: str, card: str, target: str | None = None) -> float:
    """As `power_worth`, for a card that a side plays at a decision of the game's."""
    return Appraiser(state, side).of_using(state.setup.clauses.held(side, card), Context(target), target)


def ability_worth(state: AnyState, owner: str, id: str) -> float:
    """For bots: roughly what a piece's ability, or a card in a side's hand, may bring in a round."""
    appraiser = Appraiser(state, state.setup.clauses.sides[owner])
    if not (piece := state.pieces.get(owner)):
        return appraiser.of_keeping(owner, id)
    in_fights, anyway = appraiser.lasting.of_having(piece, [id])
    return (in_fights * appraiser.scale.valuation.fights(state, piece) + anyway) * appraiser.scale.worth(
        piece
    )


def lasting_worth(state: AnyState, piece: Piece) -> float:
    """For `evaluate`: what a piece's states, counters and lasting effects add to its worth."""
    if not (piece.statuses or piece.counters):
        return 0.0
    lasting, counters = Appraiser(state, piece.side).lasting, state.setup.clauses.vocabulary.counters
    held = sum([counters[name].worth for name in piece.counters if name in counters])
    return held + sum([lasting.of_status(piece, status) for status in piece.statuses])


def trigger_worth(
    state: AnyState,
    when: str,
    piece: str,
    other: str | None = None,
    situation: Situation = (),
    **tallies: int,
) -> float:
    """For bots: what the compulsory abilities that would answer an `occasion` bring the piece's side."""
    worth, appraiser = 0.0, Appraiser(state, state.pieces[piece].side)
    for step in occasion(state, when, piece, other, situation, **tallies):
        assert isinstance(step, Occasion)
        for held in step.listening(state):
            if not (held.clause.optional or step.is_card(state, held)) and _due(state, held, step.context):
                worth += appraiser.of_clause(held, step.context)
    return worth


def answers_worth(state: AnyState, side: str, steps: Steps, among: Callable[[Ability], object]) -> float:
    """For bots: what a side gains by its answers to the occasions in some steps, `among` some abilities.

    These are its compulsory ones, and the best that it may choose, the cards in its hand included.
    """
    worth, hand = 0.0, state.sides[side].hand
    for place, step in enumerate(steps):
        if not (isinstance(step, Occasion) and step.side == side):
            continue
        appraiser, choices = Appraiser(state, side, steps[place:]), [0.0]
        for held in step.listening(state):
            card = step.is_card(state, held)
            if (card and held.ability.id not in hand) or not (
                among(held.ability) and _due(state, held, step.context)
            ):
                continue
            if card or held.clause.optional:
                choices.append(appraiser.of_using(held, step.context, None))
            else:
                worth += appraiser.of_clause(held, step.context)
        worth += max(choices)
    return worth


def _due(state: AnyState, held: Held, context: Context) -> bool:
    owner, it, within = (
        state.pieces.get(held.owner),
        concerned(state, held, context, False),
        held.clause.within,
    )
    if (owner and not owner.present) or used_up(state, held) or not it.still_has(held):
        return False
    if held.delayed and not watched(state, held, context.piece):
        return False
    heard = within is None or not (owner and context.piece) or it.near(owner.id, (context.piece,), within)
    return bool(heard) and is_open(state, held, context)
