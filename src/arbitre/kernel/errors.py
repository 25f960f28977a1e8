"""The errors that bad input raises. Each can be said in any language."""

from functools import partial
from typing import Any

from arbitre.kernel.language.narrator import Narrator


class ArbitreError(Exception):
    """Something that Arbitre was given is wrong, and nothing has changed."""

    narrator = Narrator()

    def __init__(self, key: str, /, **details: Any) -> None:
        self.key = key
        self.details = details

    def in_language(self, lang: str) -> str:
        return self.narrator.say(self.key, self.details, lang)

    @property
    def text(self) -> str:
        return self.in_language("en")

    def __str__(self) -> str:
        return self.text

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), *self.args), (), self.__dict__


class Refused(ArbitreError):
    """A command that a rule forbids. `rule` is that rule's id."""

    def __init__(self, rule: str, key: str, /, **details: Any) -> None:
        self.rule = rule
        self.key = key
        """The message that says why."""
        self.details = details
        """That message's arguments."""


class InvalidFile(ArbitreError):
    """A scenario, an army or a save that cannot be used. `place` says where in `file`, if anywhere."""

    def __init__(self, file: str, place: str, key: str, /, **details: Any) -> None:
        super().__init__(key, **details)
        self.file = file
        self.place = place

    def in_language(self, lang: str) -> str:
        return ": ".join(filter(None, (self.file, self.place, super().in_language(lang))))


class Unsound(Exception):
    """What a ruleset or a table finds wrong in a scenario; the loader adds the file and the line.

    `path` leads to the fault from the top of what was being checked: `("sides", 0, "pieces", 2, "at")`.
    """

    def __init__(self, path: tuple[str | int, ...], key: str, /, **details: Any) -> None:
        self.path = path
        self.key = key
        self.details = details
