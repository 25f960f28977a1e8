"""Values that remember where they were written, so that a fault can name its file and line."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from itertools import islice
from typing import Any

from msgspec import Struct

from arbitre.formats.reading.lines import Trail, line_of
from arbitre.formats.reading.spelling import Words, printable
from arbitre.kernel.errors import InvalidFile, Unsound
from arbitre.kernel.language.narrator import Narrator

_MOST_LISTED = 40


class Document(Struct, frozen=True):
    file: str
    data: Any
    toml: str = ""

    @property
    def root(self) -> "Node":
        return Node(self, (), self.data)

    def place(self, trail: Trail) -> str:
        """Such as `14: sides.red.pieces.r2.at`. An item with no id has its rank, from 1: `terrain[2]`."""
        path, value = "", self.data
        for step in trail:
            value = value[step]
            label = step if isinstance(step, str) else _id_of(value)
            path += f"[{int(step) + 1}]" if label is None else f".{printable(label)}"
        line = line_of(self.toml, trail)
        return (f"{line}: " if line else "") + path.removeprefix(".")


def _id_of(item: Any) -> str | None:
    fields = item.items() if isinstance(item, dict) else ()
    return next((id for key, id in fields if key in ("id", "Id", "ID") and isinstance(id, str) and id), None)


class Node(Struct, frozen=True):
    document: Document
    trail: Trail
    value: Any
    parts: "Mapping[Any, Node] | None" = None
    """By key or index, once they are no longer simply those written there: respelt, or from an army."""

    def children(self) -> "Mapping[Any, Node]":
        if self.parts is not None:
            return self.parts
        if isinstance(self.value, dict):
            return {key: Node(self.document, (*self.trail, key), part) for key, part in self.value.items()}
        items = self.value if isinstance(self.value, list | tuple) else ()
        return {index: Node(self.document, (*self.trail, index), item) for index, item in enumerate(items)}

    def holding(self, value: Any, parts: "Mapping[Any, Node] | None" = None) -> "Node":
        """Another value, whose faults are reported here."""
        return Node(self.document, self.trail, value, parts or {})

    def as_table(self, fields: "Mapping[str, Node]") -> "Node":
        return self.holding({name: field.value for name, field in fields.items()}, fields)

    def as_list(self, items: "list[Node]") -> "Node":
        return self.holding([item.value for item in items], dict(enumerate(items)))

    def find(self, *trail: str | int) -> "Node":
        """The node at the end of a trail, or the last one on the way."""
        if trail and trail[0] in (children := self.children()):
            return children[trail[0]].find(*trail[1:])
        return self


class Fault(Exception):
    """What is wrong with a node. It is cheap: the line is only looked for if it is `reported`."""

    narrator = Narrator()

    def __init__(self, node: Node, key: str, /, **details: Any) -> None:
        self.node = node
        self.key = key
        self.details = details


class InvalidValue(InvalidFile):
    """A reported `Fault`. For a form that has no file to show, `trail` leads to its place in `data`."""

    trail: Trail = ()
    data: Any = None


def unknown(node: Node, key: str, word: str, words: Words) -> Fault:
    """The fault `key`, which lists the known words, or `key-near`, which offers the nearest."""
    if nearest := words.nearest(word):
        return Fault(node, f"{key}-near", word=printable(word), nearest=printable(nearest))
    known = [printable(known) for known in islice(words.known, _MOST_LISTED)]
    more = ["…"] if len(words.known) > _MOST_LISTED else []
    return Fault(node, key, word=printable(word), known=known + more)


@contextmanager
def blaming(node: Node, packages: tuple[str, ...]) -> Iterator[None]:
    """Places what a ruleset finds `Unsound` in the node's value. Its messages are in `packages`."""
    try:
        yield
    except Unsound as unsound:
        culprit, details = node.find(*unsound.path), unsound.details
        if unsound.key == "unknown-word":
            raise unknown(culprit, unsound.key, details["word"], Words(details["known"])) from None
        fault = Fault(culprit, unsound.key, **details)
        fault.narrator = Narrator(packages, typed=True)
        raise fault from None


@contextmanager
def reported() -> Iterator[None]:
    try:
        yield
    except Fault as fault:
        document = fault.node.document
        error = InvalidValue(document.file, document.place(fault.node.trail), fault.key, **fault.details)
        error.narrator, error.trail, error.data = fault.narrator, fault.node.trail, document.data
        raise error from None
