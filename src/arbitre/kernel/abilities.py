"""Abilities as players write them: data from a closed vocabulary, never code."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, field

from arbitre.kernel.errors import Unsound
from arbitre.kernel.language import Message, Text

Count = Annotated[int, Meta(ge=0, le=1000)]
Positive = Annotated[int, Meta(ge=1, le=1000)]
Modifier = Annotated[int, Meta(ge=-100, le=100)]
Length = Annotated[float, Meta(ge=0, le=1000)]
Id = Annotated[str, Meta(pattern=r"^\w[\w'’.-]*\Z", max_length=60)]


class Record(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True, omit_defaults=True):
    """A table of a user's file. Subclasses repeat `frozen=True, kw_only=True`."""


class Ability(Record, frozen=True, kw_only=True):
    """A power (`use`), a triggered effect (`when`), or, with neither, a standing one."""

    id: Id
    name: Text = ""
    text: Text = ""

    use: str | None = None
    when: str | None = None
    conditions: tuple[str, ...] = field(default=(), name="if")
    unless: tuple[str, ...] = ()
    cost: Count = 0
    uses: Positive | None = None

    target: Literal["self", "ally", "friend", "enemy", "other"] | None = None
    range: Length | None = None
    aura: Length | None = None

    modify: Mapping[str, Modifier] = {}
    heal: Count = 0
    wounds: Count = 0
    state: str | None = None
    cure: str | None = None
    free_action: str | None = None
    rounds: Positive | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    @property
    def standing(self) -> bool:
        return self.use is None and self.when is None

    @property
    def effects(self) -> tuple[str, ...]:
        """The names of the effects that it has. One with none is only its `text`."""
        return tuple(name for name in self._effect_names() if getattr(self, name))

    @property
    def lasts(self) -> bool:
        """Whether it leaves something on its target, to which `rounds` can apply."""
        return bool(self.state or self.modify)

    def _effect_names(self) -> tuple[str, ...]:
        return ("modify", "heal", "wounds", "state", "cure", "free_action")

    def summary(self) -> Iterator[Message]:
        """Its card's text, clause by clause: the message `ability-FIELD` for each field that is set."""
        for name in self._clause_names():
            if (value := getattr(self, name)) and (name, value) != ("target", "self"):
                yield self._clause(name, value)

    def _clause_names(self) -> tuple[str, ...]:
        terms = ("use", "when", "conditions", "unless", "cost", "uses", "target", "range", "aura")
        return (*terms, *self.effects, "rounds")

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
    conditions: tuple[str, ...] = ()
    figures: tuple[str, ...] = ()
    states: tuple[str, ...] = ()
    tokens: tuple[str, ...] = ()
    """Those of `states` that last until a rule takes them away."""
    actions: tuple[str, ...] = ()
    standing_effects: tuple[str, ...] = ("modify",)

    def check(self, ability: Ability) -> None:
        """Raise `Unsound` unless the ability makes sense in this game."""
        _check_words("use", [ability.use], self.uses)
        _check_words("when", [ability.when], self.triggers)
        _check_words("if", ability.conditions, self.conditions + self.states)
        _check_words("unless", ability.unless, self.conditions + self.states)
        _check_words("modify", ability.modify, self.figures)
        _check_words("state", [ability.state], self.states)
        _check_words("cure", [ability.cure], self.states)
        _check_words("free_action", [ability.free_action], self.actions)
        if ability.use and ability.when:
            raise Unsound(("when",), "ability-contradiction", first="use", second="when")
        if both := [word for word in ability.conditions if word in ability.unless]:
            first, second = f'if = "{both[0]}"', f'unless = "{both[0]}"'
            raise Unsound(("unless",), "ability-contradiction", first=first, second=second)
        if ability.range is not None and ability.aura is not None:
            raise Unsound(("aura",), "ability-contradiction", first="range", second="aura")
        if not (ability.effects or ability.text):
            raise Unsound((), "ability-empty", id=ability.id)
        if ability.rounds and (ability.standing or not ability.lasts):
            raise Unsound(("rounds",), "ability-nothing-lasts", id=ability.id)
        self._check_timing(ability)
        self._check_reach(ability)

    def _check_reach(self, ability: Ability) -> None:
        _check_target(ability)

    def _check_timing(self, ability: Ability) -> None:
        if ability.cost and not ability.use:
            raise Unsound(("cost",), "ability-needs", field="cost", needs="use")
        if ability.standing:
            for name in (*ability.effects, *(["uses"] if ability.uses else [])):
                if name not in self.standing_effects:
                    raise Unsound((name,), "ability-needs", field=name, needs=("use", "when"))


def _check_target(ability: Ability) -> None:
    names_others = ability.target in ("ally", "friend", "enemy")
    if ability.target == "other" and not ability.when:
        raise Unsound(("target",), "ability-needs", field='target = "other"', needs="when")
    if names_others and not ability.use and ability.aura is None:
        raise Unsound(("target",), "ability-needs", field="target", needs=("use", "aura"))
    if ability.aura is not None and not names_others:
        targets = ('target = "ally"', '"friend"', '"enemy"')
        raise Unsound(("aura",), "ability-needs", field="aura", needs=targets)
    if ability.range is not None and not ability.use:
        raise Unsound(("range",), "ability-needs", field="range", needs="use")


def _check_words(field_name: str, words: Iterable[str | None], known: tuple[str, ...]) -> None:
    for word in words:
        if word is not None and word not in known:
            raise Unsound((field_name,), "unknown-word", word=word, known=known)
