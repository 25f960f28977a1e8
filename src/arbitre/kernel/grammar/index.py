"""The clauses of a game's abilities, sorted once by who may need them and when."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from msgspec import Struct

from arbitre.kernel.grammar.abilities import ABILITIES, INNATE, Ability, Clause
from arbitre.kernel.grammar.traits import Traits
from arbitre.kernel.grammar.vocabulary import Vocabulary

Owner = Literal["piece", "side", "card"]
"""Whose an ability is. A card is a side's, and is spent."""


class Held(Struct, frozen=True, eq=False):
    """A clause, with the ability that it is part of and the piece or side that has it."""

    owner: str
    ability: Ability
    clause: Clause
    number: int
    traits: Traits
    in_doubt: bool = False
    """Whether its owner has the ability only at times, because another grants or suppresses it."""
    delayed: bool = False
    """Whether it is a `later` clause, which acts only for a piece that awaits it."""
    given_as: str | None = None
    """The topic of the effect that gives its owner the ability, if that is not its own."""
    lost_as: tuple[str, ...] = ()
    """The topics of the effects that take the ability away."""

    def concerns(self, topics: tuple[str, ...]) -> bool:
        """Whether it changes any of some topics. To name none is to ask about them all."""
        return not (topics and self.clause.topics.isdisjoint(topics))


class Listeners(Struct, frozen=True):
    """One side's clauses that a happening concerns, whatever their conditions."""

    all: tuple[Held, ...]
    cards: tuple[Held, ...]
    abilities: tuple[Held, ...]
    """Those that are not cards."""
    lent: tuple[Held, ...]
    """Those that a piece has only while it bears the lasting effect that gives them."""


Standing = tuple[tuple[Held, ...], Mapping[str, tuple[Held, ...]]]
"""The clauses that may bear on a piece: whoever it is up against, and then by whom it is."""


class AbilityIndex:
    """`written` and `cards` are by owner; `sides` gives each owner's side, and a side is its own.

    It holds nothing of any position, so the games of one scenario share it.
    """

    def __init__(
        self,
        written: Mapping[str, Iterable[Ability]],
        cards: Mapping[str, Iterable[Ability]],
        sides: Mapping[str, str],
        vocabulary: Vocabulary,
    ) -> None:
        self.vocabulary, self.sides = vocabulary, sides
        self._pieces = [owner for owner, side in sides.items() if owner != side]
        self.written = {
            owner: {ability.id: ability for ability in (*cards.get(owner, ()), *written.get(owner, ()))}
            for owner in sides
        }
        self.cards = {(side, card.id) for side, deck in cards.items() for card in deck}
        self.possible = {owner: dict(abilities) for owner, abilities in self.written.items()}
        """With those that each owner might be granted."""
        self._add_granted()
        self.suppressed = {
            name for _, ability in self._all() for clause in ability.numbered for name in clause.suppress
        }
        takers = {name for name, effect in vocabulary.effects.items() if effect.suppresses}
        if any(takers & clause.do.keys() for _, ability in self._all() for clause in ability.numbered):
            self.suppressed.update(id for piece in self._pieces for id in self.written[piece])
        self.topics = {topic for _, ability in self._all() for it in ability.numbered for topic in it.topics}
        """All that any lasting effect bears on, so that a rule need not look for others."""
        self.durations = {
            time
            for _, ability in self._all()
            for it in ability.numbered
            for time in (it.until, it.per)
            if time
        }
        self.periods = {it.per for _, ability in self._all() for it in ability.numbered if it.per}
        """The times over which some clause counts its uses."""
        self.standing_topics: set[str] = set()
        """Those of `topics` that can bear on a piece which has no status."""
        self.powers: dict[str, list[Held]] = {side: [] for side in sides.values()}
        """By side."""
        self.powers_of: dict[str, list[Held]] = {piece: [] for piece in self._pieces}
        """By piece."""
        self.triggers: dict[str, dict[str, list[Held]]] = {}
        """By trigger, then by side."""
        self.standing: dict[str, list[Held]] = defaultdict(list)
        """By the piece that they may bear on."""
        self.opposing: dict[str, list[Held]] = defaultdict(list)
        """By owner: the standing clauses that bear on whoever it is up against."""
        self._held: dict[tuple[str, str, int], Held] = {}
        self._traits: dict[tuple[int, int], Traits] = {}
        self._branches: dict[Held, tuple[Held, ...]] = {}
        self._named: dict[tuple[str, str], tuple[Held, ...]] = {}
        self._kin: dict[tuple[str | None, str | None, str], frozenset[str]] = {}
        self._by_topics: dict[tuple[str, tuple[str, ...]], Standing] = {}
        self._opposing: dict[tuple[str, ...], Mapping[str, tuple[Held, ...]]] = {}
        self._audiences: dict[tuple[str, str, tuple[str, ...]], Mapping[str, Listeners]] = {}
        for owner, ability in self._all():
            for clause in (*ability.roots, *ability.delayed):
                self._file(self.held(owner, ability.id, ability.number_of(clause)))
        self.may_cancel = any(
            it.cancels and when in self.triggers for when, it in vocabulary.triggers.items()
        )

    def held(self, owner: str, id: str, number: int = 0) -> Held:
        key = (owner, id, number)
        return self._held.get(key) or self._held.setdefault(key, self._new_held(*key))

    def _new_held(self, owner: str, name: str, number: int) -> Held:
        ability = self.possible[owner][name]
        clause = ability.numbered[number]
        if (key := (id(ability), number)) not in self._traits:
            self._traits[key] = Traits.of(ability, number, self.vocabulary)
        delayed = any(clause is it for it in ability.delayed)
        given_as = None if name in self.written[owner] else f"has {name}"
        lost_as = tuple([f"lacks {it}" for it in self.lost_by(owner, name)])
        in_doubt = not delayed and bool(given_as or lost_as)
        return Held(owner, ability, clause, number, self._traits[key], in_doubt, delayed, given_as, lost_as)

    def branches(self, held: Held) -> tuple[Held, ...]:
        """What it lets its player `choose`, and `then` does."""
        if held not in self._branches:
            numbers = map(held.ability.number_of, (*held.clause.choose, *held.clause.then))
            self._branches[held] = tuple([self.held(held.owner, held.ability.id, it) for it in numbers])
        return self._branches[held]

    def named(self, owner: str, name: str) -> tuple[Held, ...]:
        """The first clause of each ability that an owner might have by that id, rule or kind."""
        if (key := (owner, name)) not in self._named:
            abilities = self.possible[owner].values()
            self._named[key] = tuple([self.held(owner, it.id) for it in abilities if name in it.names])
        return self._named[key]

    def use_mark(self, held: Held) -> str:
        """What `used` holds for one use. It ends with the time that it is counted over, if not a round."""
        apart = held.number and held.ability.kind not in self.vocabulary.used_whole
        mark = f"{held.ability.id} {held.number}" if apart else held.ability.id
        return f"{mark} @{held.clause.per}" if held.clause.per else mark

    def lost_by(self, owner: str, id: str) -> list[str]:
        """The names by which some ability of this game may suppress one."""
        ability = self.possible[owner][id]
        with_all = id in self.written[owner] and ability.kind != INNATE
        return sorted(self.suppressed & (ability.names | {ABILITIES} if with_all else ability.names))

    def standing_on(self, piece: str, topics: tuple[str, ...]) -> tuple[Held, ...]:
        """The standing clauses that may bear on a piece, on any of some topics; on any at all, with none."""
        return (self._by_topics.get((piece, topics)) or self.bearing_on(piece, topics))[0]

    def bearing_on(self, piece: str, topics: tuple[str, ...]) -> Standing:
        """As `standing_on`, and those of its possible opponents."""
        try:
            return self._by_topics[piece, topics]
        except KeyError:
            own = _concerning(self.standing.get(piece, ()), topics)
            return self._by_topics.setdefault((piece, topics), (own, self._opposing_on(topics)))

    def _opposing_on(self, topics: tuple[str, ...]) -> Mapping[str, tuple[Held, ...]]:
        if topics not in self._opposing:
            found = {id: some for id, all in self.opposing.items() if (some := _concerning(all, topics))}
            self._opposing[topics] = found
        return self._opposing[topics]

    def audience(self, when: str, side: str, pieces: tuple[str, ...]) -> Mapping[str, Listeners]:
        """Who hears what happens to a whole `side`, or to a piece and its guests: that side first."""
        try:
            return self._audiences[when, side, pieces]
        except KeyError:
            audience = {
                answering: listeners
                for answering in sorted(self.triggers[when], key=lambda answering: answering != side)
                if (listeners := self._listeners(when, answering, side, pieces)).all
            }
            return self._audiences.setdefault((when, side, pieces), audience)

    def _listeners(self, when: str, answering: str, side: str, pieces: tuple[str, ...]) -> Listeners:
        def hears(held: Held) -> bool:
            if held.delayed and pieces:
                return True
            if held.clause.who:
                return self.related(held.clause.who, held.owner, pieces[0] if pieces else side)
            return side == answering and (not pieces or held.owner == side or held.owner in pieces)

        hearing = tuple(filter(hears, self.triggers[when][answering]))
        cards = tuple(filter(self.is_card, hearing))
        abilities = tuple([held for held in hearing if held not in cards])
        return Listeners(hearing, cards, abilities, tuple(filter(self._is_lent, hearing)))

    def is_card(self, held: Held) -> bool:
        return not held.delayed and (held.owner, held.ability.id) in self.cards

    def _is_lent(self, held: Held) -> bool:
        if not held.given_as or held.delayed or held.owner not in self._pieces:
            return False
        return not any(self.bearing_on(held.owner, (held.given_as,)))

    def first_counters(self, owner: str) -> tuple[str, ...]:
        """Those that a piece or a side begins with, each as many times as it has it."""
        counters = [
            self.vocabulary.counter_key(counter, ability.id)
            for ability in self.written[owner].values()
            for counter, count in ability.starts_with.items()
            for _ in range(count)
        ]
        return tuple(sorted(counters))

    def kind_of_owner(self, owner: str, id: str) -> Owner:
        return "card" if (owner, id) in self.cards else "side" if self.sides[owner] == owner else "piece"

    def _all(self) -> Iterator[tuple[str, Ability]]:
        return ((owner, ability) for owner, owned in self.possible.items() for ability in owned.values())

    def _add_granted(self) -> None:
        waiting = list(self._all())
        while waiting:
            owner, ability = waiting.pop()
            for clause in ability.numbered:
                for granted in clause.grant:
                    # A branch may inherit any target, and a trigger's is the other party by default.
                    sure = clause.standing and any(clause is root for root in ability.roots)
                    for piece in self._in_reach(owner, clause) if sure else self._pieces:
                        if granted.id not in self.possible[piece]:
                            self.possible[piece][granted.id] = granted
                            waiting.append((piece, granted))

    def _in_reach(self, owner: str, clause: Clause) -> list[str]:
        """The pieces that a standing clause may bear on."""
        if clause.target in (None, "self"):
            return [owner] if owner != self.sides[owner] else []
        kin = {"host": "friend", "other": "any"}.get(clause.target or "", clause.target)
        return [piece for piece in self._pieces if self.related(kin, owner, piece)]

    def related(self, kin: str | None, owner: str | None, other: str, side: str | None = None) -> bool:
        """Whether `other` is of that kin to `owner`, or to its `side`."""
        same_side = self.sides[other] == (side or self.sides[owner or ""])
        if kin == "enemy":
            return not same_side
        return kin == "any" or (same_side and (kin == "friend" or other != owner))

    def kin_of(self, kin: str | None, owner: str | None, side: str) -> frozenset[str]:
        """The pieces that are `related` so."""
        if (key := (kin, owner, side)) not in self._kin:
            self._kin[key] = frozenset([id for id in self._pieces if self.related(kin, owner, id, side)])
        return self._kin[key]

    def _file(self, held: Held) -> None:
        clause, side = held.clause, self.sides[held.owner]
        if clause.use:
            if held.owner != side:
                self.powers[side].append(held)
                self.powers_of[held.owner].append(held)
        elif clause.when:
            self.triggers.setdefault(clause.when, {}).setdefault(side, []).append(held)
        elif clause.changes and clause.target == "other":
            self.standing_topics |= clause.topics
            self.opposing[held.owner].append(held)
        elif clause.changes:
            self.standing_topics |= clause.topics
            for piece in self._in_reach(held.owner, clause):
                self.standing[piece].append(held)


def _concerning(clauses: Iterable[Held], topics: tuple[str, ...]) -> tuple[Held, ...]:
    return tuple([held for held in clauses if held.concerns(topics)])
