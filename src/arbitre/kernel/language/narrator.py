"""Messages are data, a key and arguments, until a narrator says them in French or English."""

import sys
from collections.abc import Mapping
from functools import cache, lru_cache
from importlib.resources import files
from typing import TYPE_CHECKING, Any

from msgspec import Struct

if TYPE_CHECKING:
    from fluent.runtime import FluentBundle

LANGUAGES = ("en", "fr")

# An argument with one of these names holds ids, which are shown by their names.
_NAMED_AS = {
    "piece": "piece",
    "pieces": "piece",
    "target": "piece",
    "other": "piece",
    "side": "side",
    "ability": "ability",
    "card": "ability",
    "cards": "ability",
}


class Bilingual(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    en: str = ""
    fr: str = ""


Text = str | Bilingual
"""A name or a sentence from a user's file: one for all readers, or one for each language."""


def in_language(text: Text, lang: str) -> str:
    return text if isinstance(text, str) else getattr(text, lang) or text.en or text.fr


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


class Message(Struct, frozen=True):
    key: str
    args: Mapping[str, Any] = {}


class MissingText(LookupError):
    """A message that no catalogue holds, or that its arguments do not fill: a fault of the program."""


class Narrator(Struct, frozen=True):
    """Says messages, from the `text/*.ftl` files of the kernel and of `packages`."""

    packages: tuple[str, ...] = ()
    names: Mapping[tuple[str, str], Text] = {}

    def say(self, key: str, args: Mapping[str, Any], lang: str) -> str:
        shown = tuple((name, self._show(name, value, lang)) for name, value in args.items())
        return _format(self.packages, lang, key, shown)

    def say_or_list(self, key: str, args: Mapping[str, Any], lang: str) -> str:
        """The message or, failing that, its key and its arguments in a plain form."""
        try:
            return self.say(key, args, lang)
        # An argument of another type than the message expects may make Fluent raise anything.
        except Exception:
            listed = "; ".join(f"{name}: {self._plain(name, value, lang)}" for name, value in args.items())
            return f"{key} ({listed})" if listed else key

    def _plain(self, argument: str, value: Any, lang: str) -> str:
        match value:
            case Message():
                return self.say_or_list(value.key, value.args, lang)
            case list() | tuple():
                return ", ".join(self._plain(argument, item, lang) for item in value)
            case dict() if not (value and value.keys() <= set(LANGUAGES)):
                return str(value)
        return str(self._show(argument, value, lang))

    def word(self, word: str, lang: str) -> str:
        """A term of the game, such as a state or a figure: the message `word-…`, else the term itself."""
        return _word(_bundle(self.packages, lang), word)

    def name(self, kind: str, id: str, lang: str) -> str:
        """The name of a piece, side or ability, or its id if it has none."""
        name = in_language(self.names.get((kind, id), ""), lang)
        return name or (self.word(id, lang) if kind == "side" else id)

    def _show(self, argument: str, value: Any, lang: str) -> str | float:
        if isinstance(value, list | tuple):
            separator = " " if argument == "faces" else ", "
            return separator.join(str(self._show(argument, item, lang)) for item in value) or "none"
        if isinstance(value, Message):
            return self.say(value.key, value.args, lang)
        if isinstance(value, Bilingual | dict):
            return in_language(Bilingual(**value) if isinstance(value, dict) else value, lang)
        if isinstance(value, bool):
            return "yes" if value else "no"
        if isinstance(value, int | float):
            # Fluent cannot format a number of some thirty digits.
            return round(value, 2) if abs(value) < 1e20 else str(value)
        if value is None:
            return "none"
        if argument == "words":
            return self.word(value, lang)
        if argument not in _NAMED_AS:
            return str(value)
        name = self.name(_NAMED_AS[argument], value, lang)
        # Players type ids, so a piece's stays in sight.
        return f"{name} ({value})" if _NAMED_AS[argument] == "piece" and name != value else name


def package_sources(package: str, lang: str) -> list[str]:
    """A package's Fluent files of a language: `text/en.ftl` and any `text/NAME.en.ftl`."""
    return [
        file.read_text(encoding="utf-8")
        for file in sorted((files(package) / "text").iterdir(), key=lambda file: file.name)
        if file.name.split(".")[-2:] == [lang, "ftl"]
    ]


def catalogue_sources(packages: tuple[str, ...], lang: str) -> list[str]:
    """The kernel's, then each package's. A later message replaces an earlier one with its key."""
    return [source for package in ("arbitre.kernel", *packages) for source in package_sources(package, lang)]


@cache
def _bundle(packages: tuple[str, ...], lang: str) -> "FluentBundle":
    # Imported here because Fluent is slow to load, and a simulation never needs it.
    from fluent.runtime import FluentBundle, FluentResource, resolver

    # Its limit guards against hostile catalogues, and would fail on a player's long name or rule.
    resolver.MAX_PART_LENGTH = sys.maxsize

    if lang not in LANGUAGES:
        raise ValueError(f"lang must be one of {', '.join(LANGUAGES)}, not {lang!r}")
    functions: dict[str, Any] = {
        "WORD": lambda word: _word(bundle, word),
        "SIGNED": lambda amount: signed(int(amount)),
    }
    bundle: FluentBundle = FluentBundle([lang], functions=functions, use_isolating=False)
    for source in catalogue_sources(packages, lang):
        bundle.add_resource(FluentResource(source), allow_overrides=True)
    return bundle


def _word(bundle: "FluentBundle", word: str) -> str:
    key = f"word-{word}".replace(" ", "-")
    return _render(bundle, key, {}) if bundle.has_message(key) else word


@lru_cache(maxsize=8192)
def _format(packages: tuple[str, ...], lang: str, key: str, args: tuple[tuple[str, Any], ...]) -> str:
    return _render(_bundle(packages, lang), key, dict(args))


def _render(bundle: "FluentBundle", key: str, args: dict[str, Any]) -> str:
    pattern = bundle.get_message(key).value if bundle.has_message(key) else None
    if pattern is None:
        raise MissingText(f"no message {key!r} in {bundle.locales[0]}")
    text, errors = bundle.format_pattern(pattern, args)
    if errors:
        raise MissingText(f"{key!r} in {bundle.locales[0]}: {errors}")
    return str(text)
