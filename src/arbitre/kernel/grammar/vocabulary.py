"""All the words that one game's abilities may use."""

from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cached_property, lru_cache, partial
from typing import Any, TypeVar

from msgspec.structs import replace

from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.abilities import UNTARGETED_EFFECTS, Clause

W = TypeVar("W", bound=words.Word)


class Vocabulary:
    """Each attribute gives one kind of word by name. The first counter is the one that a bare `cost` means.

    `durations` are the times shorter than a round, which the game ends with `expired`. `sight`, `weapons`
    and `cards` say that its rules honour a clause's `sight`, `with` and `draw`. A `lenient` one lets
    through an `unless` that is pointless, and a triggered effect that its owner has no use for.
    `timing_rule` is the id of the rule that refuses `use` at the wrong moment. The clauses of an ability
    whose kind is in `used_whole` share their `uses`.
    `called(profile, clause)` gives the X of a `phrase-this-X`, where sentences call a piece otherwise.
    """

    def __init__(
        self,
        *declared: words.Word,
        durations: tuple[str, ...] = (),
        sight: bool = False,
        weapons: bool = False,
        cards: bool = False,
        lenient: bool = False,
        timing_rule: str | None = None,
        used_whole: tuple[str, ...] = (),
        called: Callable[[Any, Clause], str] = lambda *_: "",
        **names: Any,
    ) -> None:
        self.words = (*declared, *_named(**names))
        self.durations, self.sight, self.weapons, self.lenient = durations, sight, weapons, lenient
        self.timing_rule, self.called = timing_rule, called
        self.used_whole = used_whole
        self.cards = cards or bool(names.get("whole_grammar"))
        self.uses = self._all(words.Use)
        self.triggers = self._all(words.Trigger)
        self.conditions = self._all(words.Condition)
        self.figures = self._all(words.Figure)
        self.states = self._all(words.State)
        self.actions = self._all(words.Action)
        self.rerolls = self._all(words.Reroll)
        self.bans = self._all(words.Ban)
        self.waivers = self._all(words.Waiver)
        self.numbers = self._all(words.Number)
        self.counters = self._all(words.Counter)
        self.tests = self._all(words.Test)
        self.effects = self._all(words.Effect)
        self.tokens = tuple(name for name, state in self.states.items() if state.token)
        self.lists = {name: known for it in self.effects.values() for name, known in it.lists.items()}
        self.flags = {name for it in self.effects.values() for name in it.flags}
        self._opposites = {
            first: second
            for name, word in self.conditions.items()
            if word.opposite
            for first, second in ((name, word.opposite), (word.opposite, name))
        }
        self._reversed = lru_cache(1024)(lambda situation: tuple(map(self.opposite, situation)))

    def _all(self, kind: type[W]) -> Mapping[str, W]:
        return {word.name: word for word in self.words if isinstance(word, kind)}

    def for_the_other(self, situation: Iterable[str]) -> tuple[str, ...]:
        """A situation as the other party is in it."""
        return self._reversed(tuple(situation))

    def opposite(self, word: str) -> str:
        """A passing condition as the other party is in it."""
        return self._opposites.get(word, word)

    def amounts_in(self, table: int | Mapping[str, int | str]) -> Mapping[str, int | str]:
        """A `cost` or a `gain`, by counter."""
        if not isinstance(table, int):
            return table
        return {next(iter(self.counters)): table} if table and self.counters else {}

    def counter_key(self, counter: str, ability: str) -> str:
        """What a counter is kept under, for an ability that names it."""
        return f"{counter} {ability}" if self.counters[counter].apart else counter

    def untargeted(self, clause: Clause) -> list[str]:
        """Its effects that happen once, whatever its targets: fields, counters and the game's own."""
        if not clause.effects:
            return []
        return [
            *UNTARGETED_EFFECTS.intersection(clause.effects),
            *(name for name in self.amounts_in(clause.gain) if self.counters[name].apart),
            *(name for name in clause.do if name in self.effects and self.effects[name].of_side),
        ]

    def acts_on_its_target(self, clause: Clause) -> bool:
        """Whether it does something to a piece itself, now or later."""
        own = {*clause.effects, *clause.do} - {"do", *self.untargeted(clause)}
        return bool(own or clause.later or clause.roll)

    def needs_a_target(self, clause: Clause) -> bool:
        """Whether it comes to nothing without one. A clause that only leads to others may have none."""
        if self.untargeted(clause):
            return False
        aimed = clause.target or clause.required_of_target
        return bool(clause.effects or clause.roll or clause.later or (aimed and clause.branches))

    def most_uses(self, clause: Clause) -> int | None:
        """A power serves once by default, as does a trigger that grants an action."""
        once = clause.use or clause.free_action
        if clause.do and not once:
            once = next(
                (
                    it.name
                    for it in self.effects.values()
                    if it.name in clause.do and clause.when in it.once_at
                ),
                None,
            )
        return clause.uses or (1 if once else None)

    @property
    def own_fields(self) -> tuple[str, ...]:
        """The keys of a clause's `do`."""
        names = (name for effect in self.effects.values() for name in (effect.name, *effect.settings))
        return tuple(dict.fromkeys(names))

    @property
    def reroll_words(self) -> tuple[str, ...]:
        return tuple(
            f"{roll.name} {dice}".strip() for roll in self.rerolls.values() for dice in ("", *roll.dice)
        )

    @cached_property
    def number_words(self) -> tuple[str, ...]:
        """What amounts may read off a piece."""
        printed = [name for name, figure in self.figures.items() if figure.printed]
        return (*self.numbers, *self.counters, *printed)

    def check(self, ability: Any) -> None:
        """A subclass may raise `Unsound` here for what its words cannot say."""


def _named(
    uses: Collection[str] = (),
    triggers: Collection[str] = (),
    solitary: Collection[str] = (),
    replaceable: Collection[str] = (),
    tallies: Mapping[str, tuple[str, ...]] = {},
    conditions: Collection[str] = (),
    figures: Collection[str] = (),
    states: Collection[str] = (),
    tokens: Collection[str] = (),
    actions: Collection[str] = (),
    rerolls: Collection[str] = (),
    bans: Collection[str] = (),
    counts: Collection[str] = (),
    standing_effects: Collection[str] = (),
    whole_grammar: bool = False,
) -> Iterable[words.Word]:
    """Words given by their names alone, whose meaning is in the state's `meets` and `count`."""
    for kind, names in (
        (words.Use, uses),
        (words.Figure, figures),
        (words.Reroll, rerolls),
        (words.Ban, bans),
    ):
        yield from (kind(name, during=None) for name in names)
    for name in triggers:
        trigger = words.Trigger(name, during=None, other=name not in solitary)
        yield replace(trigger, numbers=tallies.get(name, ()), replaceable=name in replaceable)
    yield from (words.Condition(name, holds=partial(_meets, name)) for name in conditions)
    yield from (words.State(name, token=name in tokens) for name in states)
    yield from map(words.Action, actions)
    yield from (words.Number(name, of=partial(_count, name)) for name in counts)


def _meets(name: str, it: Any) -> object:
    return it.state.meets(it.piece, name)


def _count(name: str, state: Any, piece: Any) -> int:
    return int(state.count(piece, name))
