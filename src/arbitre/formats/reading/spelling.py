"""Tells which known word a person meant."""

import re
from collections.abc import Collection, Iterable, Mapping
from difflib import get_close_matches
from functools import lru_cache

from arbitre.kernel.language.spellings import Spellings, fold

_LONGEST_QUOTE = 80
_NOT_SPELLING = re.compile(r"(?!^-\d)[\W_]")
_BRITISH_TO_AMERICAN = {
    "ence": "ense",
    "our": "or",
    "oeuvre": "euver",
    "ise": "ize",
    "isi": "izi",
    "isa": "iza",
    "tre": "ter",
    "iality": "ialty",
    "grey": "gray",
}


@lru_cache(maxsize=4096)
def folded(word: str) -> str:
    """What is left of a word without its case, accents, separators and side of the Atlantic."""
    letters = _NOT_SPELLING.sub("", fold(word))
    for british, american in _BRITISH_TO_AMERICAN.items():
        letters = letters.replace(british, american)
    return letters


class Words:
    """A closed set of words, each of which may be spelt in several ways."""

    def __init__(self, known: Iterable[str], aliases: Iterable[tuple[str, str]] = ()) -> None:
        self.known = dict.fromkeys(known)
        spellings = _by_fold((word, word) for word in self.known)
        self._meanings = _by_fold(alias for alias in aliases if alias[1] in self.known) | spellings

    def meant(self, word: str) -> str | None:
        """The known word, unless there is none or there are several."""
        if word in self.known:
            return word
        meanings = self._meanings.get(folded(word), ())
        return meanings[0] if len(meanings) == 1 else None

    def nearest(self, word: str, likeness: float = 0.6) -> str | None:
        # A slip may be nearer to the British spelling than to the folded one.
        meanings = {known.casefold(): (known,) for known in self.known} | self._meanings
        close = get_close_matches(folded(word[:_LONGEST_QUOTE]), meanings, n=1, cutoff=likeness)
        return meanings[close[0]][0] if close else None


def _by_fold(spellings: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    meanings: dict[str, dict[str, None]] = {}
    for spelling, word in spellings:
        meanings.setdefault(folded(spelling), {})[word] = None
    return {letters: tuple(words) for letters, words in meanings.items() if letters}


def aliases_of(record: type, terms: Collection[str], spellings: Spellings) -> list[tuple[str, str]]:
    """The other spellings of a record's fields or values, each with its term.

    They are in the files of spellings, or in the `aliases` table of a game that has none.
    """
    tables: list[Mapping[str, str]] = [vars(base).get("aliases", {}) for base in record.__mro__]
    declared = [alias for table in tables for alias in table.items() if alias[1] in terms]
    return [*declared, *spellings.aliases("field", terms), *spellings.aliases("value", terms)]


def printable(text: str) -> str:
    """A user's text, made short and safe to quote in a message."""
    short = text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"
    return "".join(letter if letter.isprintable() else ascii(letter)[1:-1] for letter in short)
