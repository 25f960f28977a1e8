"""The extended grammar of abilities: orders, cards, rerolls, bans, and amounts that are counted or rolled.

A game opts in by using `ExtendedAbility`, so any other refuses these fields when its files are read.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Literal

from msgspec import Meta

from arbitre.kernel.abilities import Ability, Count, Id, Vocabulary
from arbitre.kernel.errors import Unsound
from arbitre.kernel.state import Piece
from arbitre.kernel.table import Which, Within

DICE = {"d3": 3, "d6": 6}
CARDS = "cards"
"""What to `forbid` for the target's side to play no card."""

_NEED_A_TRIGGER = (
    *("optional", "chance", "instead", "targets", "target_if", "target_has"),
    *("around", "times", "plus", "until"),
)


class ExtendedAbility(Ability, frozen=True, kw_only=True, dict=True):
    other_if: tuple[str, ...] = ()
    optional: bool = False
    chance: Annotated[int, Meta(ge=2, le=6)] | None = None
    instead: bool = False

    targets: Annotated[int, Meta(ge=2, le=10)] | None = None
    target_if: tuple[str, ...] = ()
    target_has: Id | None = None
    around: Literal["other"] | None = None

    reroll: tuple[str, ...] = ()
    forbid: tuple[str, ...] = ()
    draw: Count = 0
    times: str | None = None
    plus: str | None = None
    until: str | None = None

    def __hash__(self) -> int:
        return hash(self.id)

    @cached_property
    def modifiers(self) -> tuple[tuple[str, int], ...]:
        """All that it does for as long as it applies, as amounts: a reroll or a ban is a figure too."""
        rerolls = [(f"reroll {roll}", 1) for roll in self.reroll]
        return tuple(sorted([*self.modify.items(), *rerolls, *((f"no {word}", 1) for word in self.forbid)]))

    @property
    def lasts(self) -> bool:
        return bool(self.state or self.modifiers)

    @cached_property
    def required(self) -> tuple[str, ...]:
        """The conditions that must all hold. A game may add some that its own fields imply."""
        return self.conditions

    @property
    def limited(self) -> bool:
        """Whether its uses are counted. An effect that could set off its own trigger again must be."""
        return bool(self.uses or self.free_action)

    @property
    def amounts(self) -> tuple[str, ...]:
        """The names of its effects that `times` and `plus` change."""
        return tuple(name for name in ("heal", "wounds") if getattr(self, name))

    def count(self, word: str, target: Piece) -> int:
        """One of the vocabulary's `counts`, of the piece affected."""
        raise NotImplementedError

    def reach(self, source: str) -> tuple[Which, ...]:
        """What the table must say of a piece for it to be targeted from `source`."""
        return () if self.range is None else (Within(source, self.range),)

    def _effect_names(self) -> tuple[str, ...]:
        return (*super()._effect_names(), "reroll", "forbid", "draw", "instead")

    def _clause_names(self) -> tuple[str, ...]:
        timing = ("when", "conditions", "unless", "other_if", "optional", "uses", "chance")
        aim = ("target", "targets", "target_if", "target_has", "range", "aura", "around")
        return (*timing, *aim, *self.effects, "times", "plus", "rounds", "until")


class ExtendedVocabulary(Vocabulary, frozen=True, kw_only=True):
    standing_effects: tuple[str, ...] = ("modify", "reroll", "forbid")
    rerolls: tuple[str, ...] = ()
    bans: tuple[str, ...] = ()
    """What may be forbidden, besides states."""
    durations: tuple[str, ...] = ()
    tallies: Mapping[str, tuple[str, ...]] = {}
    """For each trigger, the numbers that its occasion gives."""
    counts: tuple[str, ...] = ()
    """The numbers that can be read off any piece."""
    replaceable: tuple[str, ...] = ()
    """The triggers whose usual sequel `instead` can replace."""
    solitary: tuple[str, ...] = ()
    """The triggers that have no other party."""

    def check(self, ability: Any) -> None:
        super().check(ability)
        numbers = (*DICE, *self.counts, *self.tallies.get(ability.when, ()))
        for name, known in {
            "other_if": self.conditions + self.states,
            "target_if": self.conditions + self.states,
            "reroll": self.rerolls,
            "forbid": self.bans + self.states,
            "until": self.durations,
            "times": numbers,
            "plus": numbers,
        }.items():
            words = getattr(ability, name) or ()
            for word in (words,) if isinstance(words, str) else words:
                if word not in known:
                    raise Unsound((name,), "unknown-word", word=word, known=known)
        self._check_sense(ability)

    def _check_sense(self, ability: ExtendedAbility) -> None:
        for name in _NEED_A_TRIGGER:
            _needs(getattr(ability, name), name, ability.when, "when")
        _needs(CARDS in ability.forbid, "forbid", ability.when, "when")
        _needs(ability.instead, "instead", ability.when in self.replaceable, self.replaceable)
        _needs(ability.until, "until", ability.modifiers, ("modify", "reroll", "forbid"))
        _needs(ability.plus or ability.times in (*DICE, *self.counts), "plus" if ability.plus else "times",
               ability.amounts, ("heal", "wounds"))  # fmt: skip
        if ability.until and ability.rounds:
            raise Unsound(("until",), "ability-contradiction", first="rounds", second="until")
        for name in ("other_if", "around", *(["target"] if ability.target == "other" else [])):
            if getattr(ability, name) and ability.when in self.solitary:
                raise Unsound((name,), "ability-no-other-party", when=ability.when)

    def _check_reach(self, ability: Any) -> None:
        kinds = ('target = "ally"', '"friend"', '"enemy"')
        names_others = ability.target in ("ally", "friend", "enemy")
        _needs(ability.target == "other", "target", ability.when, "when")
        _needs(names_others, "target", ability.when or ability.aura is not None, ("when", "aura"))
        for name in ("aura", "range", "targets", "target_if", "target_has", "around"):
            _needs(getattr(ability, name) not in (None, ()), name, names_others, kinds)
        _needs(ability.range is not None, "range", ability.when, "when")
        if ability.targets and ability.aura is not None:
            raise Unsound(("aura",), "ability-contradiction", first="targets", second="aura")


def _needs(given: object, name: str, met: object, needs: str | tuple[str, ...]) -> None:
    if given and not met:
        raise Unsound((name,), "ability-needs", field=name, needs=needs)
