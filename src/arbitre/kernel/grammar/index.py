"""The clauses of a game's abilities, sorted once by who may need them and when."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from typing import Literal

from msgspec import Struct

from arbitre.kernel.grammar.abilities import Ability, Clause
from arbitre.kernel.grammar.vocabulary import Vocabulary

Owner = Literal["piece", "side", "card"]
"""Whose an ability is. A card is a side's, and is spent."""


class Held(Struct, frozen=True):
    """A clause, with the ability that it is part of and the piece or side that has it."""

    owner: str
    ability: Ability
    clause: Clause
    number: int
    in_doubt: bool = False
    """Whether its owner has the ability only at times, because another grants or suppresses it."""


class AbilityIndex:
    """`written` and `cards` are by owner; `sides` gives each owner's side, and a side is its own."""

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
        self.topics = {topic for _, ability in self._all() for it in ability.numbered for topic in it.topics}
        """All that any lasting effect bears on, so that a rule need not look for others."""
        self.durations = {
            time
            for _, ability in self._all()
            for it in ability.numbered
            for time in (it.until, it.per)
            if time
        }
        self.topics = {topic for _, ability in self._all() for it in ability.numbered for topic in it.topics}
        """All that some clause may change, for a rule to skip what none does."""
        self.powers: dict[str, list[Held]] = {side: [] for side in sides.values()}
        """By side."""
        self.triggers: dict[str, dict[str, list[Held]]] = {}
        """By trigger, then by side."""
        self.standing: dict[str, list[Held]] = defaultdict(list)
        """By the piece that they may bear on."""
        self.opposing: dict[str, list[Held]] = defaultdict(list)
        """By owner: the standing clauses that bear on whoever it is up against."""
        for owner, ability in self._all():
            for clause in ability.roots:
                self._file(self.held(owner, ability.id, ability.number_of(clause)))

    def held(self, owner: str, id: str, number: int = 0) -> Held:
        ability = self.possible[owner][id]
        in_doubt = id not in self.written[owner] or not self.suppressed.isdisjoint((id, ability.rule))
        return Held(owner, ability, ability.numbered[number], number, in_doubt)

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

    def _file(self, held: Held) -> None:
        clause, side = held.clause, self.sides[held.owner]
        if clause.use:
            if held.owner != side:
                self.powers[side].append(held)
        elif clause.when:
            self.triggers.setdefault(clause.when, {}).setdefault(side, []).append(held)
        elif clause.changes and clause.target == "other":
            self.opposing[held.owner].append(held)
        elif clause.changes:
            for piece in self._in_reach(held.owner, clause):
                self.standing[piece].append(held)
