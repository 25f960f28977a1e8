"""A list that is being built from a catalogue, and the changes that a player makes to it."""

from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from arbitre.app.limits import Name
from arbitre.formats.lists import Builder, Choices
from arbitre.kernel import limits

Count = Annotated[int, Meta(ge=0, le=1_000_000)]


class ArmyList(Struct, frozen=True, forbid_unknown_fields=True):
    catalogue: Name
    name: Name = ""
    limit: Count | None = None
    """In points."""
    choices: Annotated[Choices, Meta(max_length=limits.PIECES)] = ()


class _Change(Struct, frozen=True, forbid_unknown_fields=True, tag_field="do", tag=str.lower):
    """A `unit` or a `host` is a place in the list."""


class Add(_Change, frozen=True):
    entry: str

    def made(self, builder: Builder, choices: Choices) -> Choices:
        return _with_last_attached(builder, builder.add(choices, self.entry))


class Copy(_Change, frozen=True):
    unit: int

    def made(self, builder: Builder, choices: Choices) -> Choices:
        return _with_last_attached(builder, builder.copy(choices, self.unit))


class Remove(_Change, frozen=True):
    unit: int

    def made(self, builder: Builder, choices: Choices) -> Choices:
        return builder.remove(choices, self.unit)


class Choose(_Change, frozen=True):
    unit: int
    path: list[str]
    number: Count

    def made(self, builder: Builder, choices: Choices) -> Choices:
        return builder.choose(choices, self.unit, self.path, self.number)


class Join(_Change, frozen=True):
    unit: int
    host: int | None

    def made(self, builder: Builder, choices: Choices) -> Choices:
        return builder.join(choices, self.unit, self.host)


Change = Add | Copy | Remove | Choose | Join


def _with_last_attached(builder: Builder, choices: Choices) -> Choices:
    """An attachment cannot stand alone, so it starts in the nearest unit that has none."""
    *others, last = choices
    if builder.role(last.entry) != "attachment":
        return choices
    taken = {choice.joins for choice in others}
    free = [at for at, it in enumerate(others) if at not in taken and builder.can_join(last.entry, it.entry)]
    return (*others, replace(last, joins=max(free, default=None)))
