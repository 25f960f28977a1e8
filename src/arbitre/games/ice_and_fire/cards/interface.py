"""What the reader is given, and what it gives back."""

from typing import Any, Literal

from msgspec import Struct
from msgspec.structs import force_setattr

Data = dict[str, Any]


class Passage(Struct, frozen=True):
    """Lines of a card, as its file has them, under their trigger if they have one."""

    lines: tuple[str, ...]
    trigger: str = ""


class CardText(Struct, frozen=True, kw_only=True):
    """One ability or card. `bearer` holds the names of the unit or the attachment that has it."""

    name: str
    passages: tuple[Passage, ...]
    kind: Literal["ability", "attack", "non-combat", "card", "requirement"] = "ability"
    id: str = ""
    weapon: str | tuple[str, ...] | None = None
    bearer: tuple[str, ...] = ()
    innate: bool = False
    commander: bool = False

    @property
    def weapons(self) -> tuple[str, ...]:
        return (self.weapon,) if isinstance(self.weapon, str) else self.weapon or ()


class Names(Struct, frozen=True, kw_only=True):
    """All that a text may refer to: the keywords of units, and the names of cards and of abilities."""

    keywords: frozenset[str] = frozenset()
    cards: frozenset[str] = frozenset()
    abilities: frozenset[str] = frozenset()

    def __post_init__(self) -> None:
        for name in self.__struct_fields__:
            force_setattr(self, name, frozenset(getattr(self, name)))


class ListRule(Struct, frozen=True):
    """A rule on building the army. `docs/cards.md` tells what each kind means."""

    kind: Literal[
        "needs", "excludes", "at-most", "joins", "led-by", "joins-enemy", "extra-attachment", "discount",
        "summoned",
    ]  # fmt: skip
    names: tuple[str, ...] = ()
    number: int = 0


class Facts(Struct, kw_only=True, omit_defaults=True):
    """What a text says of its bearer's profile, and of the army that may field it."""

    wounds: int | None = None
    wounds_per_model: int | None = None
    models: int | None = None
    ranks: int | None = None
    range: int | None = None
    fearless: bool = False
    keywords: tuple[str, ...] = ()
    commanders_name: bool = False
    requirements: tuple[ListRule, ...] = ()


class Reading(Struct, frozen=True, kw_only=True):
    """`unread` holds the sentences that do not act, and `stumbles` those of them that are the cause.

    `phrases` names those of the grammar that it was read with.
    """

    ability: Data
    facts: Facts
    status: Literal["applied", "partial", "reminder"]
    unread: tuple[str, ...] = ()
    stumbles: tuple[str, ...] = ()
    phrases: frozenset[str] = frozenset()


def passages_of(raw: object) -> tuple[Passage, ...]:
    """From a plain text, a table with an `effect` and perhaps a `trigger`, or a list of those."""
    if isinstance(raw, dict):
        return (Passage(_lines(raw.get("effect")), " ".join(_lines(raw.get("trigger")))),)
    if isinstance(raw, list | tuple) and any(isinstance(part, dict) for part in raw):
        return tuple(passage for part in raw for passage in passages_of(part))
    return (Passage(_lines(raw)),)


def _lines(raw: object) -> tuple[str, ...]:
    if isinstance(raw, list | tuple):
        return tuple(line for part in raw for line in _lines(part))
    return () if raw is None else (str(raw),)
