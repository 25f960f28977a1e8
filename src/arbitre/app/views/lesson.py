"""Where a player is in a guided game. It follows from the commands played, so undo and reload keep it."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Any

from msgspec import Struct

from arbitre.app.games.access import TokenHolder
from arbitre.app.games.live_game import LiveGame
from arbitre.app.seats.attempts import CommandInput, try_command
from arbitre.app.views.controls import Controls
from arbitre.app.views.labels import Labels, Meaning
from arbitre.app.views.previews import meaning_of
from arbitre.formats.scenarios.lessons import LessonStep, lesson_of
from arbitre.kernel.errors import Refused


class LessonView(Struct):
    done: int
    steps: int
    text: str | None = None
    """None while no step can be played."""
    example: Meaning | None = None


def lesson_view(
    game: LiveGame, holder: TokenHolder, controls: Controls | None, lang: str
) -> LessonView | None:
    setup = game.referee.state.setup
    lesson = lesson_of(setup.ruleset)
    if lesson is None or lesson.setup != setup or lesson.side not in holder.seats:
        return None
    steps = lesson.plan.steps
    played = [revision.command for revision in game.revisions if revision.side == lesson.side]
    left = [step for step in steps if not any(map(step.is_done_by, played))]
    shown = LessonView(len(steps) - len(left), len(steps))
    if not left or game.referee.request is None:
        shown.text = setup.player_narrator.say("lesson-end", {}, lang)
    # A player who strays meets the steps in another order.
    elif due := next(_playable(left, controls, game.referee.state.phase), None):
        step, command = due
        shown.text = setup.player_narrator.say(f"lesson-{step.id}", {}, lang)
        shown.example = _first_legal(game, holder, [step.example or command, command], lang)
    return shown


def _playable(steps: list[LessonStep], controls: Any, phase: str) -> Iterator[tuple[LessonStep, str]]:
    """Those of an open window come before those of what follows it."""
    steps = [step for step in steps if step.phase in (None, phase)]
    while controls:
        for step in steps:
            yield from (
                (step, option.command) for option in controls.options if step.is_done_by(option.command)
            )
        controls = controls.beyond and controls.beyond["controls"]


def _first_legal(game: LiveGame, holder: TokenHolder, commands: list[str], lang: str) -> Meaning | None:
    for command in commands:
        with suppress(Refused):
            attempt = try_command(game, holder, CommandInput(command=command))
            labels = Labels(game.referee.state.setup, lang, attempt.answered)
            return meaning_of(attempt.command, attempt.answered, labels)
    return None
