"""Hides the figures of the pieces that a game master keeps secret. What is not listed here is hidden."""

from collections.abc import Iterator, Mapping
from typing import Any

from msgspec.structs import replace

from arbitre.app.errors import NARRATOR
from arbitre.app.games.access import TokenHolder
from arbitre.app.games.live_game import LiveGame
from arbitre.kernel.language.narrator import Message, MissingText, Narrator
from arbitre.kernel.model.events import Event

UNKNOWN = "?"

_SEEN_OF_A_PIECE = (
    "side", "name", "label", "title", "at", "facing", "present", "removed", "activated", "states",
    "durations", "shape", "silhouette", "hands", "inside",
)  # fmt: skip
_BLANKS: dict[str, Any] = {
    "wounds": None,
    "gauges": [],
    "badges": [],
    "figures": {},
    "charts": [],
    "parts": [],
    "abilities": [],
    "changes": {},
    "effects": [],
}
_NAMING_PIECES = ("piece", "pieces", "target", "other")
_SEEN_BY_ALL = ("round", "rounds", "place", "faces", "dice", "sides", "successes", "roll", "wounds")


class Redaction:
    """False when nothing is hidden from the holder."""

    def __init__(self, game: LiveGame, holder: TokenHolder) -> None:
        self._holder = holder
        self._sides = () if holder.master else [s for s in game.access.hidden if s not in holder.seats]
        self._pieces = game.referee.state.pieces

    def __bool__(self) -> bool:
        return bool(self._sides)

    def hides(self, id: str) -> bool:
        return id in self._pieces and self._pieces[id].side in self._sides and id not in self._holder.pieces

    def piece(self, id: str, seen: dict[str, Any]) -> dict[str, Any]:
        if self.hides(id):
            return {**{key: seen[key] for key in _SEEN_OF_A_PIECE}, **_BLANKS, "hidden": True}
        # What a hidden piece does to another would give its own figures away.
        changes = {word: it for word, it in seen["changes"].items() if all(map(self._is_open, it["by"]))}
        return {**seen, "changes": changes, "effects": list(filter(self._is_open, seen["effects"]))}

    def side(self, id: str, seen: dict[str, Any]) -> dict[str, Any]:
        fallen = (it.id for it in self._pieces.values() if it.removed and it.side != id)
        # A score that is not the side's points adds up what its fallen enemies were worth.
        if seen["score"] != seen["points"] and any(map(self.hides, fallen)):
            seen = {**seen, "score": UNKNOWN}
        return {**seen, "abilities": []} if id in self._sides else seen

    def cards(self, side: str, cards: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [] if side in self._sides else cards

    def _is_open(self, cause: Mapping[str, Any]) -> bool:
        return not (self.hides(cause["owner"]) or cause["owner"] in self._sides)

    def event(self, event: Event) -> Event:
        return replace(event, args=self.args(event.args)) if self else event

    def args(self, args: Mapping[str, Any]) -> Mapping[str, Any]:
        """A message that names no piece may be about any of them."""
        named = list(_named(args)) if self else []
        if not self or (named and not any(map(self.hides, named))):
            return args
        own = "piece" in args and not self.hides(args["piece"])
        return {name: self._value(name, value, args, own) for name, value in args.items()}

    def say(self, narrator: Narrator, key: str, args: Mapping[str, Any], lang: str) -> str:
        """For arguments that have been redacted: a message may be unable to do without a figure."""
        try:
            return narrator.say(key, args, lang)
        except MissingText:
            if not self:
                raise
            return NARRATOR.say("hidden-by-master", {}, lang)

    def _value(self, name: str, value: Any, args: Mapping[str, Any], own: bool) -> Any:
        thrown = name.endswith("_roll") or (name == "total" and "faces" in args)
        if name in _SEEN_BY_ALL or thrown or isinstance(value, bool):
            return value
        match value:
            case int() | float():
                return UNKNOWN
            case list() | tuple():
                return [self._value(name, item, args, own) for item in value]
            # The choices offered to a piece in plain sight are worked out from its own figures.
            case Message() if not (own and name == "choices"):
                return Message(value.key, self.args(value.args))
            case str() if name == "command":
                return " ".join([*value.split()[:2], "…"])
        return UNKNOWN if name == "text" else value


def _named(args: Mapping[str, Any]) -> Iterator[str]:
    for name in _NAMING_PIECES:
        value = args.get(name)
        yield from value if isinstance(value, list | tuple) else [value] if isinstance(value, str) else ()
