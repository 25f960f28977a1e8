"""Something happens, and a side's extended abilities and secret cards answer it."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import Any

from msgspec import Struct

from arbitre.kernel import rules
from arbitre.kernel.cards import PlayCard, moved
from arbitre.kernel.commands import Command, Use
from arbitre.kernel.effects import names_a_target, used_up
from arbitre.kernel.errors import Refused
from arbitre.kernel.events import say
from arbitre.kernel.extended import CARDS, ExtendedAbility
from arbitre.kernel.language import Message
from arbitre.kernel.modifiers import applies
from arbitre.kernel.notation import find_word
from arbitre.kernel.requests import Window
from arbitre.kernel.resolution import Context, Resolve, within_reach
from arbitre.kernel.state import AnyState, StateT
from arbitre.kernel.steps import Rule, Step, Steps

Offer = tuple[str, ExtendedAbility]
"""An ability after its owner, which is a side if the ability is a card."""


class Reaction(Struct, frozen=True):
    owner: str
    ability: str
    target: str | None = None


def occasion(
    state: AnyState,
    when: str,
    piece: str,
    other: str | None = None,
    situation: tuple[str, ...] = (),
    **tallies: int,
) -> Steps:
    """The step for something that has happened to a piece, if any ability or card might answer it."""
    reactions, side = state.setup.reactions, state.pieces[piece].side
    if (piece, when) not in reactions and (side, when) not in reactions:
        return ()
    return (Occasion(when, Context(side, piece, other, situation, tuple(tallies.items()))),)


def side_occasion(
    state: AnyState, when: str, side: str, other: str | None = None, situation: tuple[str, ...] = ()
) -> Steps:
    """As `occasion`, for something that happens to a whole side: any of its pieces may answer."""
    if when not in state.setup.triggers and (side, when) not in state.setup.reactions:
        return ()
    return (Occasion(when, Context(side, None, other, situation)),)


def cards_barred(state: AnyState, side: str) -> bool:
    ban = (f"no {CARDS}", 1)
    for piece in state.pieces.values():
        if piece.statuses and piece.side == side and any(ban in status.modify for status in piece.statuses):
            return True
    return False


class Occasion(Step, frozen=True):
    """Compulsory abilities come first, in their order. Then the side may use the others, and one card."""

    when: str
    context: Context
    answered: tuple[tuple[str, str], ...] = ()

    def run(self, state: StateT) -> Rule[StateT]:
        offers = list(self._abilities(state))
        for owner, ability in offers:
            if not ability.optional:
                return state, self._then(Reaction(owner, ability.id))
        offers = [offer for offer in offers if self.has_target(state, *offer)]
        cards = self._cards(state)
        if not (offers or cards):
            return state, ()
        reaction = yield from OccasionWindow(state, self, offers, cards)
        if reaction is None:
            return state, ()
        if reaction.owner in state.sides:
            event = say(rules.CARDS, "card-played", side=reaction.owner, card=reaction.ability)
            yield event.using(reaction.owner, reaction.ability)
            state = moved(state, reaction.owner, reaction.ability, "hand", "discards")
        return state, self._then(reaction)

    def _then(self, reaction: Reaction) -> Steps:
        owner, ability = reaction.owner, reaction.ability
        return (
            Resolve(owner, ability, self.context, reaction.target),
            Occasion(self.when, self.context, (*self.answered, (owner, ability))),
        )

    def _abilities(self, state: AnyState) -> Iterator[Offer]:
        context = self.context
        owned: Any = (
            [
                (context.piece, ability)
                for ability in state.setup.reactions.get((context.piece, self.when), ())
            ]
            if context.piece
            else state.setup.triggers.get(self.when, ())
        )
        for owner, ability in owned:
            piece = state.pieces[owner]
            if (
                piece.side == context.side
                and piece.present
                and (owner, ability.id) not in self.answered
                and not (ability.limited and used_up(piece, ability))
                and self.fits(state, owner, ability)
            ):
                yield owner, ability

    def _cards(self, state: AnyState) -> list[ExtendedAbility]:
        """The cards that might be played, as far as the opponent can tell: the hand plays no part."""
        side = state.sides[self.context.side]
        cards: Any = state.setup.reactions.get((side.id, self.when))
        if not (cards and side.hand) or any(owner == side.id for owner, _ in self.answered):
            return []
        if self.context.piece and not state.pieces[self.context.piece].present:
            return []
        fitting = [
            card
            for card in cards
            if (card.id in side.deck or card.id in side.hand)
            and self.fits(state, side.id, card)
            and self.has_target(state, side.id, card)
        ]
        return [] if fitting and cards_barred(state, side.id) else fitting

    def fits(self, state: AnyState, owner: str, ability: ExtendedAbility) -> bool:
        context = self.context
        if ability.times and dict(context.tallies).get(ability.times) == 0:
            return False
        return applies(state, ability, context.bearer(state, owner), context.situation, context.other)

    def has_target(self, state: AnyState, owner: str, ability: ExtendedAbility) -> bool:
        return not names_a_target(ability) or any(within_reach(state, owner, ability, self.context))


class OccasionWindow(Window[Reaction]):
    rule = rules.ABILITY
    reactions = (Use, PlayCard)
    always_asked = True

    def __init__(
        self, state: AnyState, occasion: Occasion, offers: list[Offer], cards: list[ExtendedAbility]
    ) -> None:
        super().__init__(state, occasion.context.side, occasion.context.piece)
        self.occasion = occasion
        self.offers = offers
        self.cards = cards

    def prompt(self) -> Message:
        return Message("ask-occasion", {"side": self.seat, "piece": self.piece, "when": self.occasion.when})

    def possible_reactions(self) -> Iterator[Command]:
        for owner, ability in self.offers:
            yield from (Use(owner, ability.id, target) for target in self._targets(owner, ability))
        for card in self.cards:
            if card.id in self.state.sides[self.seat].hand:
                yield from (PlayCard(card.id, target) for target in self._targets(self.seat, card))

    def _targets(self, owner: str, ability: ExtendedAbility) -> list[str | None]:
        if not names_a_target(ability):
            return [None]
        return list(within_reach(self.state, owner, ability, self.occasion.context))

    def proposals(self, random: Random) -> Iterable[Command]:
        hand = self.state.sides[self.seat].hand
        offers = self.offers + [(self.seat, card) for card in self.cards if card.id in hand]
        if (index := int(random.random() * (len(offers) + 1))) == len(offers):
            return (self.decline,)
        owner, ability = offers[index]
        target = random.choice(self._targets(owner, ability))
        return (PlayCard(ability.id, target) if owner == self.seat else Use(owner, ability.id, target),)

    def check_reaction(self, command: Use | PlayCard) -> Reaction:
        owner, ability = self._offer(command) if isinstance(command, Use) else self._card(command)
        rule = rules.ABILITY if isinstance(command, Use) else rules.CARDS
        targets, context = self._targets(owner, ability), self.occasion.context
        if targets == [None] and command.target not in (None, context.piece, context.other):
            raise Refused(rule, "power-takes-no-target", ability=ability.id)
        if targets == [None]:
            return Reaction(owner, ability.id)
        if command.target not in targets:
            raise Refused(rule, "reaction-target", ability=ability.id, pieces=targets)
        return Reaction(owner, ability.id, command.target)

    def _offer(self, command: Use) -> Offer:
        own = {ability.id: ability for owner, ability in self.offers if owner == command.piece}
        if (found := find_word(command.power, own, self.state)) is None:
            known = [f"{owner} {ability.id}" for owner, ability in self.offers]
            raise Refused(rules.ABILITY, "reaction-unknown", word=command.power, known=known)
        return command.piece, own[found]

    def _card(self, command: PlayCard) -> Offer:
        hand = self.state.sides[self.seat].hand
        if (found := find_word(command.card, hand, self.state)) is None:
            raise Refused(rules.CARDS, "card-not-in-hand", word=command.card)
        for card in self.cards:
            if card.id == found:
                return self.seat, card
        raise Refused(rules.CARDS, "card-not-now", card=found)
