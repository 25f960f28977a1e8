"""Abilities as players write them: data from a closed vocabulary, never code."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field
from msgspec.structs import force_setattr

from arbitre.kernel.errors import Unsound
from arbitre.kernel.language.narrator import Message, Text, Translations

Count = Annotated[int, Meta(ge=0, le=1000)]
"""A whole number in a file, from 0 to 1,000."""
Positive = Annotated[int, Meta(ge=1, le=1000)]
"""A whole number in a file, from 1 to 1,000."""
Modifier = Annotated[int, Meta(ge=-100, le=100)]
Length = Annotated[float, Meta(ge=0, le=1000)]
"""Inches or hexes in a file, from 0 to 1,000."""
Id = Annotated[str, Meta(pattern=r"^\w[\w'’.-]*\Z", max_length=60)]
"""A word in a file, which players will type."""

DICE = {"d3": 3, "d6": 6}
"""The sides of each die that `times` and `plus` may name."""
CARDS = "cards"
"""What to `forbid` for the target's side to play no card."""

_NEED_A_TRIGGER = (
    *("optional", "chance", "instead", "targets", "target_if", "target_has"),
    *("around", "times", "plus", "until"),
)
_OF_THE_WHOLE_GRAMMAR = (*_NEED_A_TRIGGER, "other_if", "reroll", "forbid", "draw")


class FileSection(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table of a user's file. Subclasses repeat `frozen=True, kw_only=True`."""

    def __post_init__(self) -> None:
        # States are hashed, and a text in several languages is decoded as a plain `dict`.
        for name in ("name", "description"):
            if type(text := getattr(self, name, None)) is dict:
                force_setattr(self, name, Translations(text))

    def __init_subclass__(cls) -> None:
        """A game's own `__post_init__` need not call ours."""
        super().__init_subclass__()
        if own := vars(cls).get("__post_init__"):

            def both(self: FileSection) -> None:
                FileSection.__post_init__(self)
                own(self)

            cls.__post_init__ = both  # type: ignore[method-assign]


class Ability(FileSection, frozen=True, kw_only=True, dict=True):
    """A power (`use`), a triggered effect (`when`), or, with neither, a standing one."""

    id: Id
    name: Text = ""
    text: Text = ""

    use: str | None = None
    when: str | None = None
    conditions: tuple[str, ...] = field(default=(), name="if")
    unless: tuple[str, ...] = ()
    other_if: tuple[str, ...] = ()
    optional: bool = False
    cost: Count = 0
    uses: Positive | None = None
    chance: Annotated[int, Meta(ge=2, le=6)] | None = None

    target: Literal["self", "ally", "friend", "enemy", "other"] | None = None
    targets: Annotated[int, Meta(ge=2, le=10)] | None = None
    target_if: tuple[str, ...] = ()
    target_has: Id | None = None
    range: Length | None = None
    aura: Length | None = None
    around: Literal["other"] | None = None

    modify: Mapping[str, Modifier] = {}
    heal: Count = 0
    wounds: Count = 0
    state: str | None = None
    cure: str | None = None
    free_action: str | None = None
    reroll: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    draw: Count = 0
    instead: bool = False

    times: str | None = None
    plus: str | None = None
    rounds: Positive | None = None
    until: str | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def standing(self) -> bool:
        """Whether it is neither a power nor triggered."""
        return self.use is None and self.when is None

    @property
    def aims_at_others(self) -> bool:
        """Whether its target is an ally, a friend or an enemy."""
        return self.target in ("ally", "friend", "enemy")

    @cached_property
    def required(self) -> tuple[str, ...]:
        """The conditions that must all hold. A game may add some that its own fields imply."""
        return self.conditions

    @property
    def limited(self) -> bool:
        """Whether a trigger's uses are counted. One that could set itself off again must be."""
        return bool(self.uses or self.free_action)

    @cached_property
    def effects(self) -> tuple[str, ...]:
        """The names of the effects that it has. One with none is only its `text`."""
        return tuple(name for name in self._effect_names() if getattr(self, name))

    @property
    def needs_a_target(self) -> bool:
        return bool(self.effects) and not (self.draw or self.instead)

    @cached_property
    def modifiers(self) -> tuple[tuple[str, int], ...]:
        """All that it does for as long as it applies, as amounts: a reroll or a ban is a figure too."""
        rerolls = [(f"reroll {roll}", 1) for roll in self.reroll]
        return tuple(sorted([*self.modify.items(), *rerolls, *((f"no {word}", 1) for word in self.forbid)]))

    @cached_property
    def figures(self) -> frozenset[str]:
        return frozenset(figure for figure, _ in self.modifiers)

    @property
    def lasts(self) -> bool:
        """Whether it leaves something on its target, to which `rounds` can apply."""
        return bool(self.state or self.modifiers)

    @property
    def amounts(self) -> tuple[str, ...]:
        """The names of its effects that `times` and `plus` change."""
        return tuple(name for name in ("heal", "wounds") if getattr(self, name))

    def _effect_names(self) -> tuple[str, ...]:
        return (
            "modify",
            "heal",
            "wounds",
            "state",
            "cure",
            "free_action",
            "reroll",
            "forbid",
            "draw",
            "instead",
        )

    def summary(self) -> Iterator[Message]:
        """Its card's text, clause by clause: the message `ability-FIELD` for each field that is set."""
        for name in self._clause_names():
            if (value := getattr(self, name)) and (name, value) != ("target", "self"):
                yield self._clause(name, value)

    def _clause_names(self) -> tuple[str, ...]:
        timing = ("use", "when", "conditions", "unless", "other_if", "optional", "cost", "uses", "chance")
        aim = ("target", "targets", "target_if", "target_has", "range", "aura", "around")
        return (*timing, *aim, *self.effects, "times", "plus", "rounds", "until")

    def _clause(self, name: str, value: Any) -> Message:
        key = f"ability-{name.replace('_', '-')}"
        if isinstance(value, Mapping):
            parts = [Message("signed-word", {"by": by, "word": word}) for word, by in value.items()]
            return Message(key, {"value": parts})
        return Message(key, {"words" if isinstance(value, str | tuple) else "value": value})


class Vocabulary(Struct, frozen=True, kw_only=True):
    """The words that one game's abilities may use."""

    uses: tuple[str, ...] = ()
    triggers: tuple[str, ...] = ()
    solitary: tuple[str, ...] = ()
    """Those of `triggers` that have no other party."""
    conditions: tuple[str, ...] = ()
    figures: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    tokens: tuple[str, ...] = ()
    """Those of `states` that last until a rule takes them away."""
    actions: tuple[str, ...] = ()
    standing_effects: tuple[str, ...] = ("modify", "reroll", "forbid")

    whole_grammar: bool = False
    """For a game whose rules call `occasion` and read `modifiers`. The words below are for such a game."""
    rerolls: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()
    """What may be forbidden, besides states."""
    durations: tuple[str, ...] = ()
    tallies: Mapping[str, tuple[str, ...]] = {}
    """For each trigger, the numbers that its occasion gives."""
    counts: tuple[str, ...] = ()
    """The numbers that `State.count` reads off a piece."""
    replaceable: tuple[str, ...] = ()
    """The triggers whose usual sequel `instead` can replace."""

    @property
    def unknown_fields(self) -> tuple[str, ...]:
        """The fields of an ability that this game would ignore, and so that its files may not have."""
        return () if self.whole_grammar else _OF_THE_WHOLE_GRAMMAR

    def check(self, ability: Ability) -> None:
        """Raise `Unsound` unless the ability makes sense in this game."""
        self._check_words(ability)
        _check_contradictions(ability)
        if not (ability.effects or ability.text):
            raise Unsound((), "ability-empty", id=ability.id)
        if ability.rounds and (ability.standing or not ability.lasts):
            raise Unsound(("rounds",), "ability-nothing-lasts", id=ability.id)
        self._check_timing(ability)
        self._check_reach(ability)
        _needs(ability.until, "until", ability.modifiers, ("modify", "reroll", "forbid"))
        _needs(ability.plus, "plus", ability.amounts, ("heal", "wounds"))
        _needs(ability.times in (*DICE, *self.counts), "times", ability.amounts, ("heal", "wounds"))

    def _check_words(self, ability: Ability) -> None:
        conditions = self.conditions + self.states
        numbers = (*DICE, *self.counts, *self.tallies.get(ability.when or "", ()))
        fields: dict[str, tuple[Iterable[str | None], tuple[str, ...]]] = {
            "use": ([ability.use], self.uses),
            "when": ([ability.when], self.triggers),
            "if": (ability.conditions, conditions),
            "unless": (ability.unless, conditions),
            "other_if": (ability.other_if, conditions),
            "target_if": (ability.target_if, conditions),
            "modify": (ability.modify, self.figures),
            "state": ([ability.state], self.states),
            "cure": ([ability.cure], self.states),
            "free_action": ([ability.free_action], self.actions),
            "reroll": (ability.reroll, self.rerolls),
            "forbid": (ability.forbid, self.bans + self.states),
            "times": ([ability.times], numbers),
            "plus": ([ability.plus], numbers),
            "until": ([ability.until], self.durations),
        }
        for name, (words, known) in fields.items():
            for word in words:
                if word is not None and word not in known:
                    raise Unsound((name,), "unknown-word", word=word, known=known)

    def _check_timing(self, ability: Ability) -> None:
        _needs(ability.cost, "cost", ability.use, "use")
        for name in (*ability.effects, *(["uses"] if ability.uses else [])) if ability.standing else ():
            _needs(True, name, name in self.standing_effects, ("use", "when"))
        for name in _NEED_A_TRIGGER:
            _needs(getattr(ability, name), name, ability.when, "when")
        _needs(CARDS in ability.forbid, "forbid", ability.when, "when")
        _needs(ability.instead, "instead", ability.when in self.replaceable, self.replaceable)
        for name in ("other_if", "around", *(["target"] if ability.target == "other" else [])):
            if getattr(ability, name) and ability.when in self.solitary:
                raise Unsound((name,), "ability-no-other-party", when=ability.when)

    def _check_reach(self, ability: Ability) -> None:
        if ability.target == "other" and not ability.when:
            raise Unsound(("target",), "ability-needs", field='target = "other"', needs="when")
        choosing = "when" if self.whole_grammar else "use"
        chooses = ability.use or getattr(ability, choosing)
        _needs(ability.aims_at_others, "target", chooses or ability.aura is not None, (choosing, "aura"))
        kinds = ('target = "ally"', '"friend"', '"enemy"')
        for name in ("aura", "targets", "target_if", "target_has", "around"):
            _needs(getattr(ability, name) not in (None, ()), name, ability.aims_at_others, kinds)
        _needs(ability.range is not None, "range", chooses, choosing)
        _needs(ability.range is not None and ability.when, "range", ability.aims_at_others, kinds)


def _check_contradictions(ability: Ability) -> None:
    for first, second in (("use", "when"), ("range", "aura"), ("targets", "aura"), ("rounds", "until")):
        if getattr(ability, first) is not None and getattr(ability, second) is not None:
            raise Unsound((second,), "ability-contradiction", first=first, second=second)
    if both := [word for word in ability.conditions if word in ability.unless]:
        first, second = f'if = "{both[0]}"', f'unless = "{both[0]}"'
        raise Unsound(("unless",), "ability-contradiction", first=first, second=second)


def _needs(given: object, name: str, met: object, needs: str | tuple[str, ...]) -> None:
    if given and not met:
        raise Unsound((name,), "ability-needs", field=name, needs=needs)
