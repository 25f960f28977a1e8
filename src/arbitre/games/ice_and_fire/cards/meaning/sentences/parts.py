"""The parts of a statement, and the tails that it shares with its neighbours."""

from dataclasses import dataclass, replace
from itertools import pairwise

from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.sentences.predicates import (
    LASTING,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

ONGOING = ("manner_only", "defending_only", "against_such", "upon_unit", "so_long_as")
_CONDITIONAL = ("provided", "unless", "so_long_as")


@dataclass
class Parts:
    """A statement, or an instruction with the player that it is given to for a `subject`."""

    leads: list[Phrase]
    subject: Phrase | None
    adverbs: set[str]
    predicate: Phrase
    tails: list[Phrase]
    is_command: bool

    @classmethod
    def of(cls, statement: Phrase) -> "Parts":
        if statement.data == "purpose":
            parts = cls.of(statement.children[0])
            require(not (parts.leads or parts.subject))
            return replace(parts, leads=[Phrase("to_that_end")])
        leads, subject, adverbs, predicate, tails = statement.children
        lists = [list(it.children) if it else [] for it in (leads, adverbs, tails)]
        words = {it.data for it in lists[1]} | ({"may"} if statement.data == "caused" else set())
        return cls(lists[0], subject, words, predicate, lists[2], statement.data == "command")

    @property
    def lasting(self) -> bool:
        return self.predicate.data in LASTING

    @property
    def is_an_attack_bonus(self) -> bool:
        """Of a list of these, the last may say for all which attacks they are for."""
        return not {"keyworded", "keyword_alone", "to_hit", "dice"}.isdisjoint(self.predicate.names())

    @property
    def names(self) -> set[str]:
        phrases = filter(None, (*self.leads, self.subject, self.predicate, *self.tails))
        return {name for phrase in phrases for name in phrase.names()}

    def tail(self, *names: str) -> list[Phrase]:
        return [tail for tail in self.tails if tail.data in names]


def parts_in(sentence: Phrase) -> list[Parts]:
    """A tail also bears on earlier statements of the same subject, and a duration on all that last."""
    statements = [Parts.of(statement) for statement in sentence.children]
    for place in range(len(statements) - 1, 0, -1):
        later, earlier = statements[place], statements[place - 1]
        shared = not (later.subject or later.leads or later.is_command)
        conditions = later.tail(*_CONDITIONAL, "against_such")
        awaited = all("turns_out" in tail.names() for tail in later.tail(*_CONDITIONAL))
        require(shared or later.leads or awaited or later.is_command)
        varies = (
            later.predicate.data in ("so_much", "further")
            or "instead" in later.adverbs
            or later.tail("instead")
        )
        if shared and conditions and not varies and not earlier.tail(*_CONDITIONAL, *ONGOING):
            require(earlier.lasting == later.lasting)
            earlier.tails += conditions
        if (
            shared
            and earlier.is_an_attack_bonus
            and later.is_an_attack_bonus
            and not earlier.tail("manner_only")
        ):
            earlier.tails += later.tail("manner_only")
        if shared and earlier.predicate.data == later.predicate.data == "figure":
            # One "for each" after two figures may be for both.
            require(earlier.predicate.children[2] or not later.predicate.children[2])
        of_one_attack = earlier.subject and earlier.subject.data == "this_attack" and not shared
        if earlier.lasting and not (of_one_attack or earlier.tail("duration", "for_this_attack")):
            earlier.tails += later.tail("duration", "for_this_attack")
    for earlier, later in pairwise(statements):
        shared = not (later.subject or later.leads or later.is_command)
        if shared and later.lasting and not later.tail("duration", "for_this_attack", "for_this_deed"):
            later.tails += earlier.tail("duration")
    return statements
