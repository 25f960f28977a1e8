"""A trigger in which a side has a say: it may answer with optional abilities, and with a secret card."""

from collections.abc import Iterable, Iterator
from random import Random

from arbitre.kernel import rules
from arbitre.kernel.commands.notation import find_word
from arbitre.kernel.commands.verbs import Command, Use
from arbitre.kernel.effects.conditions import Context, conditions_met
from arbitre.kernel.effects.powers import used_up
from arbitre.kernel.effects.resolution import Invoke, Trigger
from arbitre.kernel.effects.targets import Aim, names_a_target
from arbitre.kernel.engine.cards import PlayCard
from arbitre.kernel.engine.requests import Window
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.abilities import CARDS, Ability
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pieces import UNTIL_SPENT, Piece, Status
from arbitre.kernel.model.ruleset import Owned
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Rule, Step, Steps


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
    return (Occasion(when, side, Context(piece, other, situation, tuple(tallies.items()))),)


def side_occasion(
    state: AnyState, when: str, side: str, other: str | None = None, situation: Iterable[str] = ()
) -> Steps:
    """As `occasion`, for something that happens to a whole side: any of its pieces may answer."""
    if when not in state.setup.triggers and (side, when) not in state.setup.reactions:
        return ()
    return (Occasion(when, side, Context(None, other, tuple(situation))),)


class Occasion(Step, frozen=True, tag="arbitre.occasion"):
    """Compulsory abilities come first, in their order. Then the side may use the others, and one card."""

    when: str
    side: str
    context: Context
    answered: tuple[tuple[str, str], ...] = ()

    def run(self, state: StateT) -> Rule[StateT]:
        offers: list[Owned] = []
        for owner, ability in self._abilities(state):
            if not ability.optional:
                return state, self._after(Trigger(owner, ability.id, None, self.context))
            if self._has_a_use(state, owner, ability):
                offers.append((owner, ability))
        cards = self._cards(state)
        answer = (yield from OccasionWindow(state, self, offers, cards)) if offers or cards else None
        if answer is None:
            return state, ()
        if answer.owner == self.side:
            event = say(rules.CARDS, "card-played", side=self.side, card=answer.ability)
            yield event.using(self.side, answer.ability)
            state = state.with_card_moved(self.side, answer.ability, "hand", "discards")
        return state, self._after(answer)

    def _after(self, answer: Invoke) -> Steps:
        answered = (*self.answered, (answer.owner, answer.ability))
        return answer, Occasion(self.when, self.side, self.context, answered)

    def _abilities(self, state: AnyState) -> Iterator[Owned]:
        for owner, ability in state.setup.triggers.get(self.when, ()):
            if self.context.piece in (None, owner):
                piece = state.pieces[owner]
                if (
                    piece.side == self.side
                    and piece.present
                    and (owner, ability.id) not in self.answered
                    and not (ability.limited and used_up(piece, ability))
                    and self._fits(state, owner, ability)
                ):
                    yield owner, ability

    def _cards(self, state: AnyState) -> list[Ability]:
        """The cards that might be played, as far as the opponent can tell: the hand plays no part."""
        side, piece = state.sides[self.side], self.context.piece
        cards = state.setup.reactions.get((side.id, self.when))
        if not (cards and side.hand) or (piece and not state.pieces[piece].present):
            return []
        if self.answered and any(owner == side.id for owner, _ in self.answered):
            return []
        fitting = [
            card
            for card in cards
            if (card.id in side.deck or card.id in side.hand)
            and self._fits(state, side.id, card)
            and self._has_a_use(state, side.id, card)
        ]
        return [] if fitting and _cards_barred(state, side.id) else fitting

    def _fits(self, state: AnyState, owner: str, ability: Ability) -> bool:
        context = self.context
        if ability.times and (ability.times, 0) in context.tallies:
            return False
        return conditions_met(state, context.bearer(state, owner), ability, context.situation, context.other)

    def _has_a_use(self, state: AnyState, owner: str, ability: Ability) -> bool:
        """No window opens for what everyone can see would do nothing."""
        targets = Aim(state, owner, ability, self.context).possible()
        if ability.instead or not ability.effects or (ability.draw and state.sides[self.side].deck):
            return not names_a_target(ability) or any(targets)
        return any(_would_change(ability, state.pieces[id]) for id in targets)


def _would_change(ability: Ability, piece: Piece) -> bool:
    for effect in ability.effects:
        match effect:
            case "heal" if not piece.wounds:
                continue
            case "cure" if ability.cure not in piece.states:
                continue
            case "state" if Status(ability.state or "", UNTIL_SPENT) in piece.statuses:
                continue
            case "draw":
                continue
        return True
    return False


def _cards_barred(state: AnyState, side: str) -> bool:
    ban = (f"no {CARDS}", 1)
    for piece in state.pieces.values():
        for status in piece.statuses:
            if piece.side == side and ban in status.modify:
                return True
    return False


class OccasionWindow(Window[Invoke]):
    """The window of an `occasion`, in which a side may use an optional ability or play a card."""

    rule = rules.ABILITY
    reactions = (Use, PlayCard)
    always_asked = True

    def __init__(
        self, state: AnyState, occasion: Occasion, offers: list[Owned], cards: list[Ability]
    ) -> None:
        super().__init__(state, occasion.side, occasion.context.piece)
        self.occasion = occasion
        self.offers = offers
        self.cards = cards
        self._possible: dict[tuple[str, str], list[str | None]] = {}

    def prompt(self) -> Message:
        return Message("ask-occasion", {"side": self.seat, "piece": self.piece, "when": self.occasion.when})

    def possible_reactions(self) -> Iterator[Command]:
        for owner, ability in self.offers:
            yield from (Use(owner, ability.id, target) for target in self._targets(owner, ability))
        for card in self.cards:
            if card.id in self.state.sides[self.seat].hand:
                yield from (PlayCard(card.id, target) for target in self._targets(self.seat, card))

    def _targets(self, owner: str, ability: Ability) -> list[str | None]:
        if not names_a_target(ability):
            return [None]
        if (key := (owner, ability.id)) not in self._possible:
            self._possible[key] = list(Aim(self.state, owner, ability, self.occasion.context).possible())
        return self._possible[key]

    def proposals(self, random: Random) -> Iterable[Command]:
        hand = self.state.sides[self.seat].hand
        offers = self.offers + [(self.seat, card) for card in self.cards if card.id in hand]
        if (index := int(random.random() * (len(offers) + 1))) == len(offers):
            return (self.decline,)
        owner, ability = offers[index]
        target = random.choice(self._targets(owner, ability))
        return (PlayCard(ability.id, target) if owner == self.seat else Use(owner, ability.id, target),)

    def check_reaction(self, command: Use | PlayCard) -> Invoke:
        owner, ability = self._offer(command) if isinstance(command, Use) else self._card(command)
        rule, step = (rules.ABILITY, Trigger) if isinstance(command, Use) else (rules.CARDS, Invoke)
        targets, context = self._targets(owner, ability), self.occasion.context
        if targets == [None]:
            if command.target not in (None, context.piece, context.other):
                raise Refused(rule, "power-takes-no-target", ability=ability.id)
            return step(owner, ability.id, None, context)
        if command.target not in targets:
            raise Refused(rule, "reaction-target", ability=ability.id, pieces=targets)
        return step(owner, ability.id, command.target, context)

    def _offer(self, command: Use) -> Owned:
        own = {ability.id: ability for owner, ability in self.offers if owner == command.piece}
        if (found := find_word(command.power, own, self.state)) is None:
            known = [f"{owner} {ability.id}" for owner, ability in self.offers]
            raise Refused(rules.ABILITY, "reaction-unknown", word=command.power, known=known)
        return command.piece, own[found]

    def _card(self, command: PlayCard) -> Owned:
        hand = self.state.sides[self.seat].hand
        if (found := find_word(command.card, hand, self.state)) is None:
            raise Refused(rules.CARDS, "card-not-in-hand", word=command.card)
        for card in self.cards:
            if card.id == found:
                return self.seat, card
        raise Refused(rules.CARDS, "card-not-now", card=found)
