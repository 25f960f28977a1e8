"""An ability is a list of clauses. `docs/abilities.md` tells what each field means."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Annotated, Literal

from msgspec import Meta, field

from arbitre.kernel.grammar.amounts import (
    Amount,
    Comparison,
    Formula,
    Named,
    SignedAmount,
    condition_of,
    factors_of,
    highest,
)
from arbitre.kernel.grammar.values import Count, FileSection, Id, Length, Positive
from arbitre.kernel.language.narrator import Text

Kin = Literal["ally", "friend", "enemy", "any"]
"""Pieces by their side. An ally is a friend other than oneself."""
Role = Literal["owner", "other", "host", "subject", "picked"]
"""The parties that a clause may speak of."""
Coverage = Literal["applied", "partial", "reminder"]

CARDS = "cards"
"""What to `forbid` for the target's side to play no card."""
HEALING = "healing"
"""What to `forbid`, in a game that has the word, for the target to have no wound restored."""
GAME = "game"
"""The longest time, for `until` and `per`."""
ABILITIES = "abilities"
"""What to `suppress` for a piece to lose all its own abilities, but those of the kind `INNATE`."""
INNATE = "innate"

LASTING_EFFECTS = ("modify", "set", "at_least", "at_most", "reroll", "forbid", "waive", "grant", "suppress")
"""They hold for as long as they apply, so a standing clause may have them."""
INSTANT_EFFECTS = (
    "heal",
    "wounds",
    "destroy",
    "state",
    "cure",
    "gain",
    "free_action",
    "draw",
    "discard",
    "take",
    "detach",
    "instead",
    "do",
)
UNTARGETED_EFFECTS = frozenset(("draw", "discard", "take", "detach", "instead"))
BRANCHES = ("passed", "failed", "outcomes", "choose", "then", "later")
"""The fields that hold further clauses."""


class Requirement(FileSection, frozen=True, kw_only=True):
    """A condition written as a table. Everything in it must hold."""

    of: Role | None = None
    party: Role | None = field(default=None, name="is")
    some: Kin | None = None
    fallen: Kin | None = None
    within: Length | None = None
    keyword: tuple[Id, ...] = ()
    has: tuple[Id, ...] = ()
    all: "tuple[Condition, ...]" = ()
    any: "tuple[Condition, ...]" = ()
    none: "tuple[Condition, ...]" = field(default=(), name="not")


Condition = str | Requirement


class Search(FileSection, frozen=True, kw_only=True):
    """Where a side may find a card for its hand, and the ids or kinds `among` which, if not any."""

    piles: Annotated[tuple[Literal["deck", "discards"], ...], Meta(min_length=1)] = field(
        default=("deck",), name="from"
    )
    among: tuple[Id, ...] = ()


class Clause(FileSection, frozen=True, kw_only=True, dict=True):
    """One part of an ability: when it acts, on what, and what it does."""

    # When it acts: as a power, at a trigger or, with neither, all the time.
    use: str | None = None
    when: str | None = None
    who: Kin | None = None
    within: Length | None = None
    conditions: tuple[Condition, ...] = field(default=(), name="if")
    unless: tuple[Condition, ...] = ()
    other_if: tuple[Condition, ...] = ()
    weapon: Id | None = field(default=None, name="with")

    # What it takes.
    optional: bool = False
    by: Literal["opponent"] | None = None
    again: bool = False
    cost: Count | Mapping[str, Amount] = 0
    uses: Positive | None = None
    per: str | None = None
    chance: Annotated[int, Meta(ge=2, le=6)] | None = None

    # What it acts on.
    target: Literal["self", "host", "subject", "other", "picked", "ally", "friend", "enemy", "any"] | None = (
        None
    )
    targets: Annotated[int, Meta(ge=2, le=10)] | None = None
    target_if: tuple[Condition, ...] = ()
    target_has: Id | None = None
    range: Length | None = None
    aura: Length | Formula | None = None
    each: bool = False
    around: Literal["other", "subject", "picked"] | None = None
    sight: bool = False

    # What it does for as long as it applies.
    modify: Mapping[str, SignedAmount] = {}
    for_each: Requirement | None = None
    set: Mapping[str, SignedAmount] = {}
    at_least: Mapping[str, SignedAmount] = {}
    at_most: Mapping[str, SignedAmount] = {}
    reroll: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    waive: tuple[str, ...] = ()
    grant: "tuple[Ability, ...]" = ()
    suppress: tuple[Id, ...] = ()
    rounds: Positive | None = None
    until: str | None = None

    # What it does once.
    heal: Amount = 0
    wounds: Amount = 0
    destroy: bool = False
    state: str | None = None
    cure: str | None = None
    gain: Count | Mapping[str, SignedAmount] = 0
    free_action: str | None = None
    draw: Count = 0
    discard: Count = 0
    take: Search | None = None
    detach: bool = False
    instead: bool = False
    do: Mapping[str, bool | Amount | tuple[Id, ...]] = {}
    """The game's own effects, which a file may also write as fields of the clause."""
    times: Formula | None = None
    plus: Formula | None = None
    limit: Positive | None = None
    remind: Text = ""

    # What follows.
    test: str | None = None
    passed: "tuple[Clause, ...]" = ()
    failed: "tuple[Clause, ...]" = ()
    roll: Formula | None = None
    outcomes: "tuple[Clause, ...]" = ()
    score: Annotated[int, Meta(ge=-100, le=1000)] | None = field(default=None, name="from")
    choose: "tuple[Clause, ...]" = ()
    choices: Amount = 1
    then: "tuple[Clause, ...]" = ()
    later: "tuple[Clause, ...]" = ()

    def __hash__(self) -> int:
        return hash((self.use, self.when))

    @property
    def standing(self) -> bool:
        """For a clause that is not a branch of another."""
        return self.use is None and self.when is None

    @cached_property
    def aims_at_others(self) -> bool:
        return self.target in ("ally", "friend", "enemy", "any")

    @property
    def reaches_all(self) -> bool:
        return self.aura is not None or self.each

    @property
    def measures(self) -> bool:
        """Whether its reach is measured from its owner's place on the table."""
        return (self.range is not None or self.aura is not None or self.sight) and not self.around

    def greatest(self, effect: str) -> int:
        """The most that one of a game's own effects comes to, with each word counted as 1."""
        return highest(self.own_amounts.get(effect, 0)) * highest(self.times or 1)

    @cached_property
    def own_amounts(self) -> Mapping[str, int | str]:
        """The fields of `do` that are amounts, or true."""
        return {name: value for name, value in self.do.items() if not isinstance(value, tuple)}

    @cached_property
    def own_words(self) -> Mapping[str, tuple[str, ...]]:
        """Those that are lists of words."""
        return {name: value for name, value in self.do.items() if isinstance(value, tuple)}

    @cached_property
    def names_a_target(self) -> bool:
        """Whether its player picks what it acts on."""
        return self.aims_at_others and not self.reaches_all

    @cached_property
    def required(self) -> tuple[Condition, ...]:
        """All its conditions, however they were written."""
        return (
            *self.conditions,
            *([f"with {self.weapon}"] if self.weapon else ()),
            *([Requirement(none=self.unless)] if self.unless else ()),
            *([Requirement(of="other", all=self.other_if)] if self.other_if else ()),
        )

    @cached_property
    def required_of_target(self) -> tuple[Condition, ...]:
        return (*self.target_if, *([Requirement(has=(self.target_has,))] if self.target_has else ()))

    @cached_property
    def effects(self) -> tuple[str, ...]:
        """The names of the fields by which it does something itself."""
        return tuple(name for name in (*LASTING_EFFECTS, *INSTANT_EFFECTS, "test") if getattr(self, name))

    @cached_property
    def branches(self) -> "tuple[Clause, ...]":
        return tuple(branch for name in BRANCHES for branch in getattr(self, name))

    def limited(self, amount: int) -> int:
        return max(-self.limit, min(amount, self.limit)) if self.limit else amount

    def outcomes_for(self, score: int) -> "tuple[Clause, ...]":
        """The row of its table that a roll reaches, if any."""
        reached = [row for row in self.outcomes if (row.score or 0) <= score]
        return tuple(sorted(reached, key=lambda row: row.score or 0)[-1:])

    def walk(self) -> "Iterator[Clause]":
        """Itself, then all that may follow from it."""
        yield self
        for branch in self.branches:
            yield from branch.walk()

    @cached_property
    def changes(self) -> tuple[tuple[str, int | str], ...]:
        """Its lasting effects as amounts, by keys such as `fight`, `set fight` or `no charge`."""
        amounts = {"": self.modify, "set ": self.set, "least ": self.at_least, "most ": self.at_most}
        flags = {
            "reroll ": self.reroll,
            "no ": self.forbid,
            "waive ": self.waive,
            "has ": tuple(ability.id for ability in self.grant),
            "lacks ": self.suppress,
        }
        keyed = {kind + name: amount for kind, table in amounts.items() for name, amount in table.items()}
        keyed |= {kind + name: 1 for kind, names in flags.items() for name in names}
        return tuple(sorted(keyed.items()))

    @cached_property
    def fixed_changes(self) -> tuple[tuple[str, int], ...]:
        """Its `changes`, if they come to the same in any position. Else nothing."""
        plain = tuple([(key, amount) for key, amount in self.changes if isinstance(amount, int)])
        return plain if plain == self.changes and not (self.for_each or self.limit) else ()

    @cached_property
    def numbers(self) -> frozenset[str]:
        """The words in its amounts and comparisons, and in those of its branches."""
        conditions = (*self.required, *self.required_of_target)
        compared = [side for it in _comparisons(conditions) for side in (it.left, it.right)]
        factors = [
            it for text in (*compared, *(text for _, text in self.formulas)) for it in factors_of(text)
        ]
        own = frozenset(factor.word for factor in factors if isinstance(factor, Named))
        return own.union(*(branch.numbers for branch in self.branches))

    @property
    def formulas(self) -> Iterator[tuple[str, str]]:
        """Its amounts that are not plain numbers, each after its field."""
        for name in ("cost", "modify", "set", "at_least", "at_most", "gain", "do"):
            table = getattr(self, name)
            amounts = () if isinstance(table, int) else table.values()
            yield from ((name, amount) for amount in amounts if isinstance(amount, str))
        for name in ("aura", "heal", "wounds", "times", "plus", "roll", "choices"):
            if isinstance(amount := getattr(self, name), str):
                yield name, amount

    @cached_property
    def topics(self) -> frozenset[str]:
        """What a rule must ask about for this clause to matter."""
        return frozenset(topic_of(key) for key, _ in self.changes)


def _plain(conditions: Iterable[Condition]) -> Iterator[Comparison | Named]:
    """Those that are written as text, however deep in tables."""
    for condition in conditions:
        if isinstance(condition, Requirement):
            yield from _plain((*condition.all, *condition.any, *condition.none))
        else:
            yield condition_of(condition)


def _comparisons(conditions: Iterable[Condition]) -> Iterator[Comparison]:
    return (it for it in _plain(conditions) if isinstance(it, Comparison))


@lru_cache(maxsize=1024)
def topic_of(key: str) -> str:
    """`fight` for `set fight`, and `reroll attack` for `reroll attack ones`."""
    first, *rest = key.split()
    return rest[0] if rest and first in ("set", "least", "most") else " ".join([first, *rest[:1]])


class Ability(Clause, frozen=True, kw_only=True):
    """Its own fields are its first clause, and `clauses` are any others."""

    id: Id
    name: Text = ""
    text: Text = ""
    kind: Id | None = None
    """A name that it shares with others of its sort, for `has`, `suppress` and `take`."""
    in_profile: bool = False
    """Whether its text, but for what it has to `remind` of, is already in its owner's profile."""
    starts_with: Mapping[str, Count] = {}
    clauses: tuple[Clause, ...] = ()
    rule: Id | None = None
    """The library's rule that it was written out from, with these `parameters`."""
    parameters: Mapping[str, int | str] = {}

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def roots(self) -> tuple[Clause, ...]:
        """Its clauses that are no branch of another."""
        return (self, *self.clauses)

    @cached_property
    def numbered(self) -> tuple[Clause, ...]:
        """Every clause. Steps and lasting effects name one by its place here."""
        return tuple(clause for root in self.roots for clause in root.walk())

    @cached_property
    def rules(self) -> frozenset[str]:
        """The library's rules that it is written out from, or that it grants."""
        granted = (ability.rules for clause in self.numbered for ability in clause.grant)
        return frozenset([self.rule] if self.rule else ()).union(*granted)

    @cached_property
    def asks(self) -> frozenset[str]:
        """The words of its conditions, and of those of the abilities that it grants."""
        conditions = [it for clause in self.numbered for it in (*clause.required, *clause.required_of_target)]
        own = frozenset(it.word for it in _plain(conditions) if isinstance(it, Named))
        return own.union(*(ability.asks for clause in self.numbered for ability in clause.grant))

    def number_of(self, clause: Clause) -> int:
        return self._numbers[id(clause)]

    @cached_property
    def _numbers(self) -> Mapping[int, int]:
        """By identity, since two clauses may be written alike."""
        return {id(clause): number for number, clause in reversed(list(enumerate(self.numbered)))}

    def root_of(self, number: int) -> Clause:
        """The clause that says when one acts: the nearest above it that is `later`, or else no branch."""
        return self._roots[number]

    @cached_property
    def _roots(self) -> tuple[Clause, ...]:
        def under(root: Clause, clause: Clause) -> Iterator[Clause]:
            yield root
            for branch in clause.branches:
                yield from under(branch if branch.when else root, branch)

        return tuple(it for root in self.roots for it in under(root, root))

    @cached_property
    def delayed(self) -> tuple[Clause, ...]:
        return tuple(clause for parent in self.numbered for clause in parent.later)

    @cached_property
    def names(self) -> frozenset[str]:
        """Those that other abilities know it by."""
        return frozenset(filter(None, (self.id, self.rule, self.kind)))

    @cached_property
    def reminders(self) -> tuple[Text, ...]:
        """What it has to `remind` the players of, and what it grants that does not act."""
        texts = [clause.remind for clause in self.numbered]
        for granted in (ability for clause in self.numbered for ability in clause.grant):
            texts += granted.reminders or ([granted.text] if granted.status == "reminder" else [])
        return tuple([text for place, text in enumerate(texts) if text and text not in texts[:place]])

    @property
    def acts(self) -> bool:
        """Whether the referee does anything for it in play."""
        return self.status != "reminder" and any(clause.effects for clause in self.numbered)

    @cached_property
    def status(self) -> Coverage:
        """How much of it the referee does."""
        granted = [ability.status for clause in self.numbered for ability in clause.grant]
        acts = self.in_profile or any(set(clause.effects) - {"grant"} for clause in self.numbered)
        if not acts and set(granted) <= {"reminder"}:
            return "reminder"
        recalled = any(clause.remind for clause in self.numbered) or set(granted) - {"applied"}
        return "partial" if recalled else "applied"
