"""Drawing, playing and losing a Drama card.

The deck is whole at every draw, and no decision is asked or skipped because of which card is held, so
nothing public gives it away.
"""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules.deck import DECK, HIGHEST_VALUE
from arbitre.games.colonial.state import Battle
from arbitre.kit import Message, Refused, Rule, Step, Window, find_word, say
from arbitre.kit.abilities import Invoke
from arbitre.kit.cards import Draw, PlayCard


class DrawDrama(Step, frozen=True, tag="draw-drama"):
    ones: int

    def run(self, state: Battle) -> Rule[Battle]:
        value = min(self.ones, HIGHEST_VALUE)
        among = tuple(card.id for card in DECK if card.value <= value)
        yield say(rules.DRAMA, "drama-earned", side=state.native, ones=self.ones, value=value)
        if not state.sides[state.native].deck:
            # The players keep their own cards.
            return state, ()
        card = yield from Draw(state, state.native, among, rule=rules.DRAMA)
        return replace(state.with_card_moved(state.native, card, "deck", "hand"), drawn_among=among), ()


class DramaLapses(Step, frozen=True, tag="drama-lapses"):
    """The native side's spell is over. Played or not, its card goes back into the deck."""

    def run(self, state: Battle) -> Rule[Battle]:
        side = state.sides[state.native]
        if side.hand:
            yield say(rules.DRAMA, "drama-lapses", side=side.id)
        for zone in ("hand", "discards"):
            for card in getattr(side, zone):
                state = state.with_card_moved(side.id, card, zone, "deck")
        return state, ()


def _target_side(state: Battle, card: str) -> str:
    return state.native if state.setup.abilities[state.native][card].target == "friend" else state.colonial


def possible_plays(state: Battle, side: str) -> Iterator[PlayCard]:
    for card in state.sides[side].hand:
        for unit in state.units_of(_target_side(state, card)):
            yield PlayCard(card, unit.id)


def check_card(state: Battle, side: str, order: PlayCard) -> Invoke:
    hand = state.sides[side].hand
    if (card := find_word(order.card, hand, state)) is None:
        raise Refused(rules.DRAMA, "drama-not-held", word=order.card, known=hand)
    owner = _target_side(state, card)
    if not any(unit.id == order.target for unit in state.units_of(owner)):
        raise Refused(rules.DRAMA, "drama-target", card=card, side=owner)
    return Invoke(side, card, order.target)


def played(state: Battle, card: Invoke, resumed: Step) -> Rule[Battle]:
    """Resolve a card, and then go back to the step that it interrupted."""
    event = say(rules.DRAMA, "drama-played", side=card.owner, card=card.ability, target=card.target)
    yield event.using(card.owner, card.ability)
    return state.with_card_moved(card.owner, card.ability, "hand", "discards"), (card, resumed)


class OfferDrama(Step, frozen=True, tag="offer-drama"):
    """For a spell in which the native side has no leader, and so no decision at which to play its card."""

    def run(self, state: Battle) -> Rule[Battle]:
        card = (yield from DramaWindow(state, state.native)) if state.sides[state.native].hand else None
        return (yield from played(state, card, self)) if card else (state, ())


class DramaWindow(Window[Invoke]):
    rule = rules.DRAMA
    reactions = (PlayCard,)
    always_asked = True
    state: Battle

    def prompt(self) -> Message:
        return Message("ask-drama", {"side": self.seat})

    def check_reaction(self, command: PlayCard) -> Invoke:
        return check_card(self.state, self.seat, command)

    def possible_reactions(self) -> Iterator[PlayCard]:
        return possible_plays(self.state, self.seat)
