"""Finds the line of a value in sound TOML, since tomllib does not keep it."""

import re
import tomllib
from collections.abc import Iterator

Trail = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""
_Found = Iterator[tuple[Trail, int]]

_TOKEN = re.compile(
    r"""
      \#.*
    | \"{3} (?:[^\\]|\\[\s\S])*? \"{3,5} | '{3} [\s\S]*? '{3,5} | " (?:[^"\\]|\\.)*+ " | '[^']*+'
    | [\[\]{},=]
    | (?:\d{4}-\d\d-\d\d[ ](?=\d))? [^\s\[\]{},=\#"']++
    """,
    re.VERBOSE,
)


def line_of(text: str, trail: Trail) -> int | None:
    """The line of a value, or else of the nearest table that holds it."""
    depth, offset = 0, 0
    for found, start in _Scanner(text).document():
        if len(found) > depth and found == trail[: len(found)]:
            depth, offset = len(found), start
            if depth == len(trail):
                break
    return text.count("\n", 0, offset) + 1 if depth else None


class _Scanner:
    """Yields the trail of each table and value, with its offset in the text."""

    def __init__(self, text: str) -> None:
        self.tokens = (token for token in _TOKEN.finditer(text) if not token[0].startswith("#"))
        self.last_index: dict[Trail, int] = {}
        self.token = ""
        self.offset = 0
        self.advance()

    def advance(self) -> None:
        token = next(self.tokens, None)
        self.token, self.offset = (token[0], token.start()) if token else ("", self.offset)

    def take(self, token: str) -> bool:
        found = self.token == token
        if found:
            self.advance()
        return found

    def document(self) -> _Found:
        table: Trail = ()
        while self.token:
            start = self.offset
            if self.take("["):
                table = self.header()
                yield from ((table[: end + 1], start) for end in range(len(table)))
            else:
                yield from self.pair(table)

    def header(self) -> Trail:
        appends = self.take("[")
        *parents, last = self.key(until="]")
        trail: Trail = ()
        for key in parents:
            trail = (*trail, key)
            if trail in self.last_index:
                trail = (*trail, self.last_index[trail])
        trail = (*trail, last)
        if appends and self.take("]"):
            self.last_index[trail] = self.last_index.get(trail, -1) + 1
            return (*trail, self.last_index[trail])
        return trail

    def key(self, until: str) -> list[str]:
        keys: list[str] = []
        while self.token and not self.take(until):
            if self.token[0] in "\"'":
                keys.extend(tomllib.loads(f"{self.token} = 0"))
            else:
                keys.extend(filter(None, self.token.split(".")))
            self.advance()
        return keys

    def pair(self, table: Trail) -> _Found:
        start, trail = self.offset, table
        for key in self.key(until="="):
            trail = (*trail, key)
            yield trail, start
        yield from self.value(trail)

    def value(self, trail: Trail) -> _Found:
        if self.take("{"):
            while self.token and not self.take("}"):
                yield from self.pair(trail)
                self.take(",")
        elif self.take("["):
            index = 0
            while self.token and not self.take("]"):
                yield (*trail, index), self.offset
                yield from self.value((*trail, index))
                self.take(",")
                index += 1
        else:
            self.advance()
