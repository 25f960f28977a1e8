"""The window in which a side answers a trigger with an optional ability or a secret card."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.commands.notation import find_word
from arbitre.kernel.commands.verbs import Command, Use
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.resolution import concerned
from arbitre.kernel.effects.targets import Aim
from arbitre.kernel.engine.card_choices import might_take
from arbitre.kernel.engine.cards import PlayCard
from arbitre.kernel.engine.requests import Window
from arbitre.kernel.errors import Refused
from arbitre.kernel.grammar.abilities import UNTARGETED_EFFECTS, Clause
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.pieces import UNTIL_SPENT, Piece, Status
from arbitre.kernel.model.state import AnyState

Reaction = tuple[Held, str | None]
"""A clause, and the target named for it."""


def has_a_use(state: AnyState, held: Held, context: Context, inherits: tuple[str, ...] | None = None) -> bool:
    """No window opens for what everyone can see would do nothing."""
    aim = Aim(state, held, context, inherits)
    if held.clause.names_a_target:
        return any(
            _acts_itself(aim, (id,)) or _leads_to_a_use(state, held, replace(context, picked=id), (id,))
            for id in aim.possible()
        )
    targets = tuple(aim.possible())
    if not targets and aim.needs_a_target:
        return False
    return _acts_itself(aim, targets) or _leads_to_a_use(state, held, context, targets)


def _acts_itself(aim: Aim, targets: tuple[str, ...]) -> bool:
    clause = aim.clause
    if clause.remind or clause.test or clause.roll or clause.later or not (clause.effects or clause.branches):
        return True
    if aim.held.ability.id in aim.state.reminders:
        return True
    return _untargeted_use(aim) or any(_would_change(clause, aim.state.pieces[id]) for id in targets)


def _untargeted_use(aim: Aim) -> bool:
    state, clause = aim.state, aim.clause
    idle = {
        "draw": not state.sides[aim.side].deck,
        "take": not (clause.take and might_take(state, aim.side, clause.take)),
    }
    effects = state.setup.clauses.vocabulary.untargeted(clause)
    return bool(aim.on_its_side and clause.gain) or not all(map(idle.get, effects))


def _leads_to_a_use(state: AnyState, held: Held, context: Context, targets: tuple[str, ...]) -> bool:
    for clause in (*held.clause.choose, *held.clause.then):
        branch = state.setup.clauses.held(held.owner, held.ability.id, held.ability.number_of(clause))
        # A declared table is not asked what it does not know, so only plain words rule a branch out there.
        known = [it for it in clause.required if state.table.measured or isinstance(it, str)]
        if concerned(state, branch, context, ask=False).meet(known) and has_a_use(
            state, branch, context, targets
        ):
            return True
    return False


def _would_change(clause: Clause, piece: Piece) -> bool:
    idle = {
        "heal": not piece.wounds,
        "cure": clause.cure not in piece.states,
        "state": Status(clause.state or "", UNTIL_SPENT) in piece.statuses,
    }
    return not all(idle.get(effect) or effect in UNTARGETED_EFFECTS for effect in clause.effects)


class OccasionWindow(Window[Reaction]):
    """`cards` are those that the side might hold. A side's own ability is played as a card is."""

    rule = rules.ABILITY
    reactions = (Use, PlayCard)
    always_asked = True

    def __init__(
        self, state: AnyState, when: str, side: str, context: Context, offers: list[Held], cards: list[Held]
    ) -> None:
        super().__init__(state, side, context.piece)
        self.when, self.context, self.cards = when, context, cards
        self.offers = offers + [card for card in cards if card.ability.id in state.sides[side].hand]
        self._possible: dict[Held, list[str | None]] = {}

    def prompt(self) -> Message:
        return Message("ask-occasion", {"side": self.seat, "piece": self.piece, "when": self.when})

    def possible_reactions(self) -> Iterator[Command]:
        return (self._command(held, target) for held in self.offers for target in self._targets(held))

    def _command(self, held: Held, target: str | None) -> Command:
        id = held.ability.id
        return PlayCard(id, target) if held.owner == self.seat else Use(held.owner, id, target)

    def _targets(self, held: Held) -> list[str | None]:
        if not held.clause.names_a_target:
            return [None]
        if held not in self._possible:
            self._possible[held] = list(Aim(self.state, held, self.context).possible())
        return self._possible[held]

    def proposals(self, random: Random) -> Iterable[Command]:
        if (index := int(random.random() * (len(self.offers) + 1))) == len(self.offers):
            return (self.decline,)
        held = self.offers[index]
        return (self._command(held, random.choice(self._targets(held))),)

    def check_reaction(self, command: Use | PlayCard) -> Reaction:
        held = self._offer(command) if isinstance(command, Use) else self._card(command)
        rule, targets = rules.ABILITY if isinstance(command, Use) else rules.CARDS, self._targets(held)
        if targets == [None]:
            if command.target not in (None, self.context.piece, self.context.other):
                raise Refused(rule, "power-takes-no-target", ability=held.ability.id)
            return held, None
        if command.target not in targets:
            raise Refused(rule, "reaction-target", ability=held.ability.id, pieces=targets)
        return held, command.target

    def _offered_by(self, owner: str) -> dict[str, Held]:
        return {held.ability.id: held for held in reversed(self.offers) if held.owner == owner}

    def _offer(self, command: Use) -> Held:
        own = self._offered_by(command.piece)
        if (found := find_word(command.power, own, self.state)) is None:
            known = [f"{held.owner} {held.ability.id}" for held in self.offers if held.owner != self.seat]
            raise Refused(rules.ABILITY, "reaction-unknown", word=command.power, known=known)
        return own[found]

    def _card(self, command: PlayCard) -> Held:
        own = self._offered_by(self.seat)
        if (found := find_word(command.card, (*own, *self.state.sides[self.seat].hand), self.state)) is None:
            raise Refused(rules.CARDS, "card-not-in-hand", word=command.card)
        if found not in own:
            raise Refused(rules.CARDS, "card-not-now", card=found)
        return own[found]
