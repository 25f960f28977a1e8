"""The Fluent files in a package's `text` folder: `LANG.ftl` and any `TOPIC.LANG.ftl`."""

import re
from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from importlib.resources.abc import Traversable

ENGLISH = "en"
"""The language of the notation and of the fields of files. Every text exists in it."""
KERNEL = "arbitre.kernel"

_SPELLINGS = "spellings."
_MESSAGE = re.compile(r"^([A-Za-z][\w-]*) *=(.*(?:\n+ .*)*)", re.MULTILINE)


@cache
def _files_by_language(package: str) -> Mapping[str, list[Traversable]]:
    found: dict[str, list[Traversable]] = {ENGLISH: []}
    folder = files(package) / "text"
    for file in sorted(folder.iterdir() if folder.is_dir() else (), key=lambda file: file.name):
        if file.name.endswith(".ftl") and not file.name.startswith("."):
            found.setdefault(file.name.split(".")[-2], []).append(file)
    return found


def languages_of(package: str) -> tuple[str, ...]:
    """English, then the others for which it has a file."""
    return tuple(_files_by_language(package))


def package_sources(package: str, lang: str, *, spellings: bool = False) -> list[str]:
    """The text of its files of messages, or else of its file of spellings."""
    return [
        file.read_text(encoding="utf-8-sig")
        for file in _files_by_language(package).get(lang, ())
        if file.name.startswith(_SPELLINGS) == spellings
    ]


@cache
def plain_messages(package: str, lang: str, *, spellings: bool = False) -> Mapping[str, str]:
    """Each message as it is written, by key. It spares loading Fluent, for text with no placeholder."""
    sources = package_sources(package, lang, spellings=spellings)
    return {key: " ".join(text.split()) for source in sources for key, text in _MESSAGE.findall(source)}
