"""A sentence as it has been parsed."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct


class Phrase(Struct, frozen=True):
    """`data` is its name in the grammar. Its parts are phrases, numbers, names, or None where left out."""

    data: str
    children: Sequence[Any] = ()

    def names(self) -> Iterator[str]:
        """Its own, and those of all its parts."""
        yield self.data
        for part in self.children:
            yield from part.names() if isinstance(part, Phrase) else ()
