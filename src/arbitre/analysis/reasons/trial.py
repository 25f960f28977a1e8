"""A command tried out on a sample of the game, and the reasons that are read from it."""

from collections.abc import Iterator
from enum import IntEnum, auto
from fractions import Fraction
from functools import cached_property
from itertools import islice
from typing import Any

from msgspec import Struct

from arbitre.analysis.forecast import Forecast, forecast
from arbitre.analysis.odds import losses
from arbitre.kernel.command_labels import CommandLabels, filled
from arbitre.kernel.commands.verbs import Command, End, Pass
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Window
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.state import AnyState

MOST_STEPS = 60
_MOST_ALTERNATIVES = 12


class Weight(IntEnum):
    """How much a reason tells, from the least."""

    SLIGHT = auto()
    """It is said only for want of any other."""
    MINOR = auto()
    GOOD = auto()
    STRONG = auto()
    DECISIVE = auto()


class Reason(Struct, frozen=True):
    weight: Weight
    message: Message


def reason(weight: Weight, key: str, /, **args: Any) -> Reason:
    return Reason(weight, Message(f"reason-{key}", args))


class Trial:
    """`sample` holds no secret of another seat, and throws no die unasked. It is never changed."""

    def __init__(self, sample: Referee, command: Command, lang: str) -> None:
        assert sample.request
        self.sample, self.command, self.lang = sample, command, lang
        self.request, self.seat, self.before = sample.request, sample.request.seat, sample.state
        self.declines = isinstance(command, Pass | End)

    def played(self) -> Referee:
        game = self.sample.clone()
        game.play(self.command)
        return game

    @cached_property
    def after(self) -> AnyState:
        """At the next roll or free choice."""
        game = self.played()
        for _ in range(MOST_STEPS):
            if not isinstance(game.request, Window) or moved_on(self.before, game.state):
                break
            game.play(game.request.decline)
        return game.state

    @cached_property
    def run_out(self) -> Referee:
        """At the next free choice, where a forecast stops, by one fall of the dice."""
        game = self.played()
        for _ in range(MOST_STEPS):
            if (request := game.request) is None or moved_on(self.before, game.state):
                break
            if request.always_asked and not isinstance(request, Window):
                break
            game.play(request.decline if isinstance(request, Window) else request.default())
        return game

    @cached_property
    def forecast(self) -> Forecast | None:
        """Also where no die is left to throw."""
        if self.run_out.moment.throws != self.sample.moment.throws or self.attacks:
            return forecast(self.sample, self.command)
        end = {self.run_out.state: Fraction(1)}
        present = (id for id, piece in self.before.pieces.items() if piece.present)
        return Forecast({id: losses(self.before, end, id) for id in present}, None)

    @cached_property
    def alternatives(self) -> list["Trial"]:
        """The other legal answers, or the first of them if they are many."""
        others = (it for it in self.request.legal() if not self._is_the_same(it))
        return [self.instead(command) for command in islice(others, _MOST_ALTERNATIVES)]

    def instead(self, command: Command) -> "Trial":
        return Trial(self.sample, command, self.lang)

    @cached_property
    def declined(self) -> "Trial | None":
        """For a reaction, what would happen without it."""
        window = self.request
        return self.instead(window.decline) if isinstance(window, Window) and not self.declines else None

    @property
    def attacks(self) -> bool:
        return self.command.verb in self.before.setup.ruleset.odds.attacks

    @property
    def label(self) -> str:
        """As on its button."""
        own = self.request.labels(self.lang).get(self.command)
        return (own or "").rstrip(".") or CommandLabels(self.before.setup, self.lang).label(self.command)

    def named(self, *kinds: str) -> Iterator[Any]:
        """The values in the command's slots of those kinds."""
        return (value for field, value in filled(self.command) if field.slot.kind in kinds)

    @property
    def actors(self) -> list[str]:
        """The seat's pieces that the command names, then the one that is asked about."""
        ids = (*self.named("piece"), *(id for ids in self.named("pieces") for id in ids), self.request.piece)
        pieces = self.before.pieces
        return [id for id in dict.fromkeys(ids) if id and pieces[id].side == self.seat]

    def _is_the_same(self, command: Command) -> bool:
        return command == self.command or (self.declines and isinstance(command, Pass | End))


def moved_on(before: AnyState, after: AnyState) -> bool:
    """Whether the round or the phase has ended, which changes much that no command chose."""
    return (before.round, before.phase) != (after.round, after.phase)
