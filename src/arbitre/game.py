"""A game, as programs see it."""

import operator
import secrets
from collections.abc import Mapping
from os import PathLike
from typing import Any, Literal

from msgspec import json

from arbitre.formats.saves import from_bytes, read_save, to_data, write_save
from arbitre.formats.scenarios.army_substitution import load_with_armies
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.model.events import events_since
from arbitre.kernel.model.ruleset import TableKind
from arbitre.kernel.model.state import Result
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids
from arbitre.kernel.views import view


class Pending:
    """What the referee is waiting for, and from whom."""

    __slots__ = ("_request", "dice", "kind", "piece", "purpose", "seat", "sides")

    def __init__(self, request: Request[Any]) -> None:
        self._request = request
        self.seat = request.seat
        self.kind = request.kind
        self.piece = request.piece
        roll = request if isinstance(request, Chance) else None
        self.purpose = roll.purpose if roll else None
        self.dice = roll.dice if roll else None
        self.sides = roll.sides if roll else None

    @property
    def options(self) -> list[str]:
        """Legal commands: all of them, or a useful sample where the choice is continuous."""
        return list(dict.fromkeys(map(str, self._request.legal())))

    @property
    def default(self) -> str:
        return str(self._request.default())

    def prompt(self, lang: str = "en", seat: str | None = None) -> str:
        """Anyone may read it. Only with its own `seat` does it name the cards that it chooses among."""
        request, message = self._request, self._request.prompt()
        asked = request.state.setup.narrator.say(message.key, message.args, lang)
        labels = {} if request.secret_labels and seat != request.seat else request.labels(lang)
        return "\n".join((asked, *(f"{command} – {label}" for command, label in labels.items())))

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Pending):
            return NotImplemented
        return (self._request.signature(), self.options) == (other._request.signature(), other.options)

    def __repr__(self) -> str:
        return f"<Pending {self.kind}: {self.prompt()}>"


class Game:
    """Made by `new_game` or `load`."""

    __slots__ = ("_referee",)

    def __init__(self, referee: Referee) -> None:
        self._referee = referee

    @property
    def pending(self) -> Pending | None:
        request = self._referee.moment.request
        return None if request is None else Pending(request)

    @property
    def result(self) -> Result | None:
        return self._referee.moment.state.result

    def play(self, text: str, seat: str | None = None) -> None:
        """Apply one command, or raise `Refused` and change nothing. With `seat`, only as that side."""
        if not isinstance(text, str):
            raise TypeError(f"a command is text, not {type(text).__name__}")
        self._referee.play(text, seat)

    def view(self, seat: str | None = None, lang: str = "en") -> dict[str, Any]:
        """What a side may see, or a spectator with None, ready for JSON."""
        return view(self._referee.state, events_since(self._referee.moment.log), seat, lang)

    def clone(self) -> "Game":
        return Game(self._referee.clone())

    def undo(self, seat: str | None = None, *, consent: bool = False) -> None:
        """Take back the last command. One that rolled dice, or that is not `seat`'s, needs `consent`."""
        self._referee.undo(seat, consent)

    def save(self, path: str | PathLike[str]) -> None:
        write_save(self._referee, path)

    def __copy__(self) -> "Game":
        return self.clone()

    def __deepcopy__(self, memo: dict[int, Any]) -> "Game":
        return self.clone()

    def __getstate__(self) -> bytes:
        return json.encode(to_data(self._referee))

    def __setstate__(self, saved: bytes) -> None:
        self._referee = from_bytes(saved, "pickle")


def referee_of(game: Game) -> Referee:
    """The machinery behind a game, secrets and all: for Arbitre's own bots, tools and tests."""
    return game._referee


def scenarios() -> list[str]:
    """The ids of the scenarios that come with the installed games."""
    return [id for ruleset in ruleset_ids() for id in bundled(find_ruleset(ruleset), "scenarios")]


def new_game(
    scenario: str | PathLike[str],
    seed: int | None = None,
    *,
    dice: Literal["auto", "typed"] = "auto",
    table: TableKind = "measured",
    armies: Mapping[str, str | PathLike[str]] = {},
) -> Game:
    """Begin a bundled scenario, given its id, or one from a TOML file. `armies` replace sides' pieces."""
    if dice not in ("auto", "typed"):
        raise ValueError(f"dice must be 'auto' or 'typed', not {dice!r}")
    if table not in ("measured", "declared"):
        raise ValueError(f"table must be 'measured' or 'declared', not {table!r}")
    seed = secrets.randbits(64) if seed is None else operator.index(seed)
    return Game(Referee.begin(load_with_armies(scenario, armies), seed, dice == "auto", table))


def load(path: str | PathLike[str]) -> Game:
    """Go on with a saved game."""
    return Game(read_save(path))
