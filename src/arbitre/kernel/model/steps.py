"""A game is a state and an agenda of steps. Each step is a short piece of the rulebook."""

from collections.abc import Generator
from typing import Any, TypeVar

from msgspec import Struct

T = TypeVar("T")

Steps = tuple["Step", ...]
"""Steps, in the order in which they will run."""
Outcome = tuple[T, Steps]
"""The state that a step leaves, and the steps that come next, ahead of the rest of the agenda."""

Asking = Generator[Any, Any, T]
"""Part of a step: it yields events and requests, and returns a T."""

Rule = Generator[Any, Any, tuple[T, Steps]]
"""What a step's `run` returns if it yields anything, as `Rule[ItsState]`: it ends with an `Outcome`."""


class Step(Struct, frozen=True, tag_field="step", gc=False):
    """Its fields are plain data, because saves hold them, under the `tag` that its class declares.

    `run` is a generator where it logs (`yield say(…)`) or asks (`hits = yield from Pool(…)`), and a plain
    function otherwise. The referee may run it again from its start, so it has no effect but what it yields
    and returns. A piece that it names may have left the game since it was queued.
    """

    def run(self, state: Any) -> Rule[Any] | Outcome[Any]:
        """Play it: the new state, and the steps that follow."""
        raise NotImplementedError
