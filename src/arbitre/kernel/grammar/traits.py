"""What follows from a clause's text and its game's words alone, and so is worked out once."""

from collections.abc import Mapping

from msgspec import Struct

from arbitre.kernel.grammar.abilities import UNTARGETED_EFFECTS, Ability
from arbitre.kernel.grammar.vocabulary import Vocabulary

_SET_OTHERS_OFF = frozenset(("wounds", "destroy", "free_action", "do", "test", "gain"))


class Traits(Struct, frozen=True):
    """The first four are as the vocabulary has them."""

    untargeted: tuple[str, ...]
    acts_on_its_target: bool
    needs_a_target: bool
    most_uses: int | None
    fixed_price: Mapping[str, int] | None
    """By counter, if it is the same in any position."""
    about_the_subject: bool
    """Whether its conditions are about the piece that it has heard of, and not about its owner."""
    unconditional: bool
    """Whether it makes the same changes to its owner, and to no other, in any position."""
    premise: str | None
    """Its first condition, if that is a passing one: in any other situation, nothing more need be judged."""
    on_a_target: frozenset[str]
    """Its effects, but for those that need no target."""
    vague: bool
    """Whether what it does cannot be foreseen, so that it must be taken to have a use."""
    may_set_others_off: bool
    is_root: bool
    """Whether it is no branch of another clause."""
    label: str
    """Its ability's id and, for any but the first clause, its number."""

    @classmethod
    def of(cls, ability: Ability, number: int, vocabulary: Vocabulary) -> "Traits":
        clause, root = ability.numbered[number], ability.root_of(number)
        cost = vocabulary.amounts_in(clause.cost)
        price = {counter: max(0, amount) for counter, amount in cost.items() if isinstance(amount, int)}
        on_its_owner = clause.target in (None, "self") and clause.aura is None
        # A standing clause on the other party is written from its owner's side of things.
        reversed_roles = clause.standing and clause.target == "other"
        first = clause.required[0] if clause.required and not reversed_roles else None
        word = vocabulary.conditions.get(first) if isinstance(first, str) else None
        open_ended = clause.remind or clause.test or clause.roll or clause.later
        return cls(
            tuple(vocabulary.untargeted(clause)),
            vocabulary.acts_on_its_target(clause),
            vocabulary.needs_a_target(clause),
            vocabulary.most_uses(clause),
            price if len(price) == len(cost) else None,
            bool(root.who) or any(root is it for it in ability.delayed),
            bool(clause.fixed_changes)
            and on_its_owner
            and not (clause.required or clause.required_of_target),
            word.name if word and not word.holds else None,
            frozenset(clause.effects) - UNTARGETED_EFFECTS,
            bool(open_ended) or not (clause.effects or clause.branches),
            any(part.cost or not _SET_OTHERS_OFF.isdisjoint(part.effects) for part in clause.walk()),
            any(clause is it for it in ability.roots),
            f"{ability.id} {number}" if number else ability.id,
        )
