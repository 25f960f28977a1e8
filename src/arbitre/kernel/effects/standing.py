"""What holds of a piece just now: its conditions, its numbers, and the lasting effects on it.

They are one module because each may depend on the others, as when an aura lends its owner's Courage.
"""

from collections.abc import Collection, Iterable
from functools import lru_cache
from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel.effects.modifiers import NONE, Change, Modifiers
from arbitre.kernel.grammar.abilities import Clause, Condition, Requirement
from arbitre.kernel.grammar.amounts import COMPARISONS, Comparison, Dice, Named, condition_of, total
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.pieces import Piece, Status
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.table import Question

Situation = Collection[str]
"""The passing conditions that hold of a piece, such as "attacking"."""

_DEEPEST = 3
"""Effects may read figures that effects change. This far down, what is printed is taken, so circles end."""


class Circumstances(Struct, frozen=True, gc=False):
    """The `piece` in hand, if any, as one of `owner`'s clauses sees it. Only a step may `ask` the table."""

    state: Any
    owner: str
    piece: Any
    other: str | None = None
    situation: Situation = ()
    tallies: tuple[tuple[str, int], ...] = ()
    ask: bool = False
    depth: int = 0
    picked: str | None = None
    subject: str | None = None
    ability: str = ""

    def told(self, question: Question[bool]) -> bool:
        """The table's answer. Where it may not be asked and does not know, the usual one."""
        answer = self.state.table.ask(question) if self.ask else self.state.table.known(question)
        return bool(question.answers()[0] if answer is None else answer)

    def near(self, piece: str, others: Collection[str], inches: float) -> list[str]:
        """Those within so many inches of a piece. One that is inside another is measured from that."""
        state = self.state
        here, places = state.place_of(piece), {id: state.place_of(id) for id in others}
        if not state.pieces[here].targetable:
            return []
        apart = [id for id in dict.fromkeys(places.values()) if id != here and state.pieces[id].targetable]
        question, table = state.within(here, inches), state.table
        close = (
            table.which(question, apart) if self.ask else [id for id in apart if table.might(question, id)]
        )
        return [id for id, place in places.items() if place == here or place in close]

    def reaches(self, piece: str, other: str, inches: float) -> bool:
        """As `near`, for a single piece, which is what each aura asks."""
        state = self.state
        here, there = state.place_of(piece), state.place_of(other)
        if not (state.pieces[here].targetable and state.pieces[there].targetable):
            return False
        if here == there:
            return True
        question, table = state.within(here, inches), state.table
        return bool(table.which(question, [there]) if self.ask else table.might(question, there))

    def about(self, party: str | None) -> "Circumstances":
        """The same, with another party in hand."""
        pieces = self.state.pieces
        if party == "other":
            situation = self.state.setup.clauses.vocabulary.for_the_other(self.situation)
            other = self.piece and self.piece.id
            return replace(self, piece=pieces.get(self.other), other=other, situation=situation)
        if party == "subject":
            return replace(self, piece=pieces.get(self.subject, self.piece))
        if party == "picked":
            return replace(self, piece=pieces.get(self.picked))
        if party == "host":
            return replace(self, piece=self.piece and pieces[self.state.place_of(self.piece.id)])
        # A side's ability is on the piece that its trigger concerns.
        return (
            replace(self, piece=pieces.get(self.owner) or pieces.get(self.subject, self.piece))
            if party
            else self
        )

    @property
    def side(self) -> str:
        """The one that has the ability."""
        return str(self.state.setup.clauses.sides[self.owner])

    def meet(self, conditions: Iterable[Condition]) -> bool:
        # Here a loop is much quicker than `all`.
        for condition in conditions:  # noqa: SIM110
            if not self.holds(condition):
                return False
        return True

    def holds(self, condition: Condition) -> bool:
        if not isinstance(condition, str):
            return (self.about(condition.of) if condition.of else self)._satisfy(condition)
        if condition in self.situation:
            return True
        if word := self.state.setup.clauses.vocabulary.conditions.get(condition):
            return bool(word.holds and (self.piece is not None or word.of_game) and word.holds(self))
        read = condition_of(condition)
        if isinstance(read, Comparison):
            return COMPARISONS[read.sign](self.amount(read.left), self.amount(read.right))
        if read.party:
            return (party := self.about(read.party)).piece is not None and party.holds(read.word)
        return self.piece is not None and bool(self.state.meets(self.piece, condition))

    def _satisfy(self, requirement: Requirement) -> bool:
        if requirement.some or requirement.fallen:
            return bool(self._found(requirement))
        return not (requirement.of and self.piece is None) and self._describe(requirement)

    def _found(self, requirement: Requirement) -> list[str]:
        """The pieces that answer to its `some` or `fallen`."""
        index, own = self.state.setup.clauses, self.piece.id if self.piece else self.owner
        found = [
            piece.id
            for piece in self.state.pieces.values()
            if (piece.present if requirement.some else piece.removed)
            and index.related(requirement.some or requirement.fallen, own, piece.id)
            and replace(self, piece=piece, situation=())._describe(requirement)
        ]
        if requirement.within is None or not found:
            return found
        return self.near(own, found, requirement.within) if self.piece else []

    def scaled(self, clause: Clause, amounts: Iterable[tuple[str, int]]) -> tuple[tuple[str, int], ...]:
        """A clause's changes, with what it modifies counted `for_each` piece that it finds."""
        count = self.times(clause)
        return tuple(
            [(key, clause.limited(by * count) if key in clause.modify else by) for key, by in amounts]
        )

    def times(self, clause: Clause) -> int:
        """How many pieces a clause's `for_each` finds, or 1 if it has none."""
        return len(self.about(clause.for_each.of)._found(clause.for_each)) if clause.for_each else 1

    def _describe(self, requirement: Requirement) -> bool:
        piece = self.piece
        if requirement.party and (piece is None or piece is not self.about(requirement.party).piece):
            return False
        if requirement.keyword and (piece is None or set(requirement.keyword).isdisjoint(piece.keywords)):
            return False
        if requirement.has and (piece is None or not any(self.has(piece.id, id) for id in requirement.has)):
            return False
        return (
            (not requirement.all or self.meet(requirement.all))
            and (not requirement.any or any(map(self.holds, requirement.any)))
            and not (requirement.none and any(map(self.holds, requirement.none)))
        )

    def amount(self, amount: int | str) -> int:
        """One with no dice in it."""
        return amount if isinstance(amount, int) else total(amount, self.number)

    def number(self, named: Named | Dice) -> float:
        assert isinstance(named, Named)
        for word, tally in self.tallies:
            if word == named.word:
                return tally
        it, vocabulary = self.about(named.party), self.state.setup.clauses.vocabulary
        if named.word in vocabulary.counters:
            own = it.piece is None or vocabulary.counters[named.word].apart
            return count_of(it.state, it.owner if own else it.piece.id, named.word, self.ability)
        if (number := vocabulary.numbers.get(named.word)) and number.of_side:
            return float(number.of(it.state, self.side))
        if it.piece is None:
            return 0
        if number:
            return float(number.of(it.state, it.piece))
        printed: float = vocabulary.figures[named.word].printed(it.state, it.piece)
        return it.effects_on(it.piece, named.word).value(named.word, printed)

    def effects_on(self, piece: Piece, topic: str) -> Modifiers:
        """The lasting effects on a piece that bear on a topic. A word's `holds` reads them this way."""
        if self.depth >= _DEEPEST or not (
            piece.statuses or topic in self.state.setup.clauses.standing_topics
        ):
            return NONE
        asking = (topic,) if self.ask else ()
        return modifiers(self.state, piece, asking, self.situation, self.other, (topic,), self.depth + 1)

    def has(self, owner: str, name: str) -> bool:
        """Whether a piece or a side has an ability just now, by its id, its rule's name or its kind."""
        return any(map(self.still_has, self.state.setup.clauses.named(owner, name)))

    def still_has(self, held: Held) -> bool:
        state = self.state
        if not held.in_doubt or (piece := state.pieces.get(held.owner)) is None:
            return True
        if held.given_as and not self.effects_on(piece, held.given_as):
            return False
        for topic in held.lost_as:
            if self.effects_on(piece, topic):
                return False
            if (host := state.place_of(piece.id)) != piece.id and self.effects_on(state.pieces[host], topic):
                return False
        return True


def modifiers(
    state: AnyState,
    piece: Piece,
    asking: Collection[str] = (),
    situation: Situation = (),
    other: str | None = None,
    only: Collection[str] = (),
    depth: int = 0,
) -> Modifiers:
    """The lasting effects on a piece. The same clause counts once, however many have it.

    A declared table is asked only about what bears on the topics in `asking`, so a decision names none.
    Any other aura is taken to reach. With `only`, other topics are left out.
    """
    clauses, opposing = state.setup.clauses.bearing_on(piece.id, only := tuple(only))
    if opposing and other:
        for id in state.with_guests(other):
            clauses += opposing.get(id, ())
    found: dict[tuple[str, int], Change] | None = None
    for held in clauses:
        if held.traits.premise and held.traits.premise not in situation:
            continue
        clause, id, amounts = held.clause, held.ability.id, held.clause.fixed_changes
        if held.in_doubt or state.reminders or not held.traits.unconditional:
            ask = bool(asking) and not clause.topics.isdisjoint(asking)
            it = Circumstances(state, held.owner, piece, other, situation, (), ask, depth, None, None, id)
            if not _bears_on(held, it):
                continue
            amounts = amounts or it.scaled(clause, [(key, it.amount(by)) for key, by in clause.changes])
        if found is None:
            found = _given_by(piece.statuses) if piece.statuses else {}
        key, change = (id, held.number), Change(id, held.owner, amounts)
        found[key] = max(found[key], change, key=_size) if key in found else change
    if found:
        return Modifiers.of(found.values(), only)
    return _sum_of(piece.statuses, only) if piece.statuses else NONE


def _given_by(statuses: Iterable[Status]) -> dict[tuple[str, int], Change]:
    return {(it.name, it.clause): Change(it.name, it.source, it.modify) for it in statuses if it.modify}


@lru_cache(maxsize=4096)
def _sum_of(statuses: tuple[Status, ...], only: tuple[str, ...]) -> Modifiers:
    return Modifiers.of(given.values(), only) if (given := _given_by(statuses)) else NONE


def _size(change: Change) -> int:
    return sum([abs(amount) for _, amount in change.amounts])


def _bears_on(held: Held, it: Circumstances) -> bool:
    clause, state, piece = held.clause, it.state, it.piece
    owner = state.pieces.get(held.owner)
    if owner is not None and held.owner != piece.id and not owner.present:
        return False
    if held.ability.id in state.reminders:
        return False
    if clause.target == "host" and state.place_of(held.owner) != piece.id:
        return False
    # A clause on the other party is written from its owner's side of things.
    concerned = it.about("other").about("owner") if clause.target == "other" else it
    if clause.required and not concerned.meet(clause.required):
        return False
    if clause.required_of_target and not it.meet(clause.required_of_target):
        return False
    if held.in_doubt and not (it if held.owner == piece.id else concerned).still_has(held):
        return False
    if clause.aura is None:
        return True
    inches = it.about("owner").amount(clause.aura) if isinstance(clause.aura, str) else clause.aura
    return owner is not None and owner.present and it.reaches(held.owner, piece.id, inches)


def effects_on(
    state: AnyState,
    piece: Piece,
    *topics: str,
    situation: Situation = (),
    other: str | None = None,
    ask: bool = True,
) -> Modifiers:
    """The lasting effects that bear on some topics: figures, `reroll ROLL`, `no ACTION` or `waive RULE`.

    A decision passes `ask=False`.
    """
    if topics and not piece.statuses and state.setup.clauses.standing_topics.isdisjoint(topics):
        return NONE
    return modifiers(state, piece, topics if ask else (), situation, other, topics)


def modifier(
    state: AnyState,
    piece: Piece,
    figure: str,
    situation: Situation = (),
    ask: bool = True,
    other: str | None = None,
) -> int:
    """What abilities add to a figure. A decision passes `ask=False`."""
    if not (piece.statuses or figure in state.setup.clauses.standing_topics):
        return 0
    return modifiers(state, piece, (figure,) if ask else (), situation, other, (figure,))[figure]


def figure(
    state: AnyState,
    piece: Piece,
    name: str,
    situation: Situation = (),
    ask: bool = True,
    other: str | None = None,
) -> Any:
    """A printed figure as abilities leave it. A decision passes `ask=False`."""
    index = state.setup.clauses
    printed = index.vocabulary.figures[name].printed
    assert printed
    if not (piece.statuses or name in index.standing_topics):
        return printed(state, piece)
    effects = modifiers(state, piece, (name,) if ask else (), situation, other, (name,))
    return effects.value(name, printed(state, piece))


def conditions_met(state: AnyState, piece: Piece, clause: Clause, situation: Situation = ()) -> bool:
    """Whether a piece meets the conditions of one of its own clauses. It never asks the table."""
    return not clause.required or Circumstances(state, piece.id, piece, None, situation).meet(clause.required)


def count_of(state: AnyState, owner: str, counter: str, ability: str = "") -> int:
    """How many of a counter a piece or a side has, as one of its abilities counts them."""
    vocabulary = state.setup.clauses.vocabulary
    if read := vocabulary.counters[counter].of:
        return int(read(state, owner))
    return int(state.owner(owner).counters.count(vocabulary.counter_key(counter, ability)))
