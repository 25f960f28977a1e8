"""A game's guided first game: `lesson.toml`, a scenario with a `[lesson]` table."""

import tomllib
from functools import cache
from importlib.resources import files

from msgspec import Struct, convert

from arbitre.formats.scenarios.uploads import composed_scenario
from arbitre.kernel.model.ruleset import AnyRuleset, Setup


class LessonStep(Struct, frozen=True, forbid_unknown_fields=True):
    id: str
    """Its text is the message `lesson-ID`."""
    play: tuple[str, ...]
    """It is done by a command that begins with any of these."""
    example: str | None = None
    """One such command, for a step that has many."""
    phase: str | None = None
    """The only one in which it is shown."""

    def is_done_by(self, command: str) -> bool:
        return f"{command} ".startswith(tuple(f"{words} " for words in self.play))


class Plan(Struct, frozen=True, forbid_unknown_fields=True):
    seed: int
    steps: tuple[LessonStep, ...]


class Lesson(Struct, frozen=True):
    """The player has the scenario's first side, and bots have the others."""

    setup: Setup
    plan: Plan

    @property
    def side(self) -> str:
        return next(iter(self.setup.forces))


def has_lesson(ruleset: AnyRuleset) -> bool:
    return (files(ruleset.package) / "lesson.toml").is_file()


@cache
def lesson_of(ruleset: AnyRuleset) -> Lesson | None:
    if not has_lesson(ruleset):
        return None
    data = tomllib.loads((files(ruleset.package) / "lesson.toml").read_text("utf-8"))
    plan = convert(data.pop("lesson"), Plan)
    return Lesson(composed_scenario(data, lambda _: None), plan)
