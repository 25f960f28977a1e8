"""Powers, which a player uses by name. Their timing, and how they are paid for, are each game's own."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from arbitre.kernel import rules
from arbitre.kernel.commands.notation import find_word
from arbitre.kernel.effects import costs
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.resolution import Invoke
from arbitre.kernel.effects.standing import Circumstances, conditions_met
from arbitre.kernel.effects.targets import Aim
from arbitre.kernel.effects.usefulness import has_a_use
from arbitre.kernel.errors import Refused
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Asking
from arbitre.kernel.model.table import Within


class Power:
    """One piece's power, as things stand. Nothing here asks the table, so a decision may use it."""

    def __init__(self, state: AnyState, held: Held) -> None:
        self.state, self.held = state, held
        self.piece: Piece = state.pieces[held.owner]
        self.ability: Ability = held.ability

    @classmethod
    def of_side(cls, state: AnyState, side: str, use: str | None = None) -> Iterator["Power"]:
        """Those of a side's pieces in play: all of them, or those with one `use`."""
        powers = state.setup.clauses.powers[side]
        if use and powers:
            powers = [held for held in powers if held.clause.use == use]
        return cls.among(state, powers)

    @classmethod
    def of_piece(cls, state: AnyState, piece: Piece) -> Iterator["Power"]:
        """Those of one piece, if it is in play."""
        return cls.among(state, state.setup.clauses.powers_of[piece.id])

    @classmethod
    def among(cls, state: AnyState, powers: Iterable[Held]) -> Iterator["Power"]:
        """Those of some that a piece in play has just now."""
        for held in powers:
            piece = state.pieces[held.owner]
            if piece.present and (not held.in_doubt or Circumstances(state, piece.id, piece).still_has(held)):
                yield cls(state, held)

    @classmethod
    def named(cls, state: AnyState, piece: Piece, word: str) -> "Power":
        """Raise `Refused` if the piece has no such power."""
        it, powers = Circumstances(state, piece.id, piece), state.setup.clauses.powers_of[piece.id]
        own = {held.ability.id: held for held in powers if it.still_has(held)}
        if (found := find_word(word, own, state)) is None:
            raise Refused(rules.ABILITY, "no-such-power", piece=piece.id, word=word, known=list(own))
        return cls(state, own[found])

    @property
    def used_up(self) -> bool:
        return costs.used_up(self.state, self.held)

    @property
    def available(self) -> bool:
        """Whether it has a use left, and can be paid for."""
        return not costs.used_up(self.state, self.held) and costs.can_pay(self.state, self.held)

    @property
    def ready(self) -> bool:
        """Whether it is `available`, and its conditions hold."""
        return self.available and conditions_met(self.state, self.piece, self.ability)

    @property
    def cost(self) -> int:
        """In the game's first counter."""
        counter = next(iter(self.state.setup.clauses.vocabulary.counters), "")
        return self.price.get(counter, 0)

    @property
    def price(self) -> Mapping[str, int]:
        """By counter."""
        return costs.price_of(self.state, self.held)

    def targets(self) -> list[str | None]:
        """What may follow its name in a command: None alone, if it names no target."""
        return (
            list(Aim(self.state, self.held, Context()).possible()) if self.ability.names_a_target else [None]
        )

    def useful_targets(self) -> list[str | None]:
        """As `targets`, but none if everyone can see that it would do nothing."""
        return self.targets() if has_a_use(self.state, self.held, Context()) else []

    def check(self, target: str | None) -> None:
        """Refuse it if its conditions, its target or its range are wrong."""
        state, piece, power = self.state, self.piece, self.ability
        terms = {"piece": piece.id, "ability": power.id, "target": target}
        if not conditions_met(state, piece, power):
            raise Refused(rules.ABILITY, "power-conditions", **terms)
        if not power.names_a_target:
            if target not in (None, piece.id):
                raise Refused(rules.ABILITY, "power-takes-no-target", **terms)
            return
        other = state.pieces[target] if target else None
        if other is None or not (other.present and Aim(state, self.held, Context()).suits(other)):
            raise Refused(rules.ABILITY, "power-target", kind=power.target, **terms)
        here, there = state.place_of(piece.id), state.place_of(other.id)
        if (
            here != there
            and power.range is not None
            and not state.table.might(Within(here, power.range), there)
        ):
            distance = state.table.distance(here, there)
            raise Refused(rules.ABILITY, "power-range", range=power.range, distance=distance, **terms)
        if power.sight and other.id not in self.targets():
            raise Refused(rules.ABILITY, "power-sight", **terms)

    def invocation(self, target: str | None) -> Invoke:
        """Its step, to queue once it is `paid`. As `check`, and it must be unspent and affordable."""
        terms = {"piece": self.piece.id, "ability": self.ability.id}
        if self.used_up:
            raise Refused(rules.ABILITY, "power-exhausted", **terms)
        if not costs.can_pay(self.state, self.held):
            price = costs.price_of(self.state, self.held)
            cost = [Message("counter-amount", {"counter": name, "amount": price[name]}) for name in price]
            raise Refused(rules.ABILITY, "power-unaffordable", cost=cost, **terms)
        self.check(target)
        return Invoke(self.piece.id, self.ability.id, target if self.ability.names_a_target else None)

    def paid(self, target: str | None, rule: str) -> Asking[Any]:
        """Announce it, and give the state with its use counted and its cost taken from its counters."""
        owner, id = self.piece.id, self.ability.id
        yield say(rule, "power-invoked", piece=owner, ability=id, target=target).using(owner, id)
        state = self.spent(self.state)
        for counter, amount in costs.price_of(self.state, self.held).items():
            state = yield from costs.counted(state, owner, counter, -amount, id)
        return state

    def spent(self, state: StateT) -> StateT:
        """A later state, with this use counted."""
        return costs.spent(state, self.held)
