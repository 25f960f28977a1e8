"""Expectations that say what was found instead, and that hold under `python -O`."""

from collections.abc import Mapping
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from arbitre.kernel.model.table import Table


class Nonconformity(AssertionError):
    """A failure, once it has been given the story of its game."""


def expect(condition: object, complaint: str) -> None:
    if not condition:
        raise AssertionError(complaint)


def expect_same(first: Any, second: Any, complaint: str) -> None:
    if first != second:
        raise AssertionError(f"{complaint}: {_difference(first, second, '')}")


def _parts(value: Any) -> Mapping[Any, Any]:
    if isinstance(value, Struct):
        return asdict(value)
    if isinstance(value, Table):
        return value.to_data()
    if isinstance(value, list | tuple):
        return dict(enumerate(value))
    return value if isinstance(value, Mapping) else {}


def _difference(first: Any, second: Any, path: str) -> str:
    """The first place where two values differ."""
    if type(first) is type(second):
        these, those = _parts(first), _parts(second)
        for key in {**these, **those}:
            if these.get(key) != those.get(key):
                return _difference(these.get(key), those.get(key), f"{path}.{key}")
    return f"{path.lstrip('.') or 'it'} is {first!r:.300} in one and {second!r:.300} in the other"
