"""What people may type for a term, in any language: each package's `text/spellings.LANG.ftl`.

A line is `KIND-TERM = first, second`, as in `verb-end = fin, finir`. The first spelling is the one shown.
"""

import re
import unicodedata
from collections.abc import Iterable
from functools import cache

from arbitre.kernel.language.text_files import KERNEL, languages_of, plain_messages

_UNTIED = str.maketrans({"œ": "oe", "Œ": "OE", "’": "'"})


def without_accents(text: str) -> str:
    letters = unicodedata.normalize("NFKD", text.translate(_UNTIED))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def fold(word: str) -> str:
    """A word without its case or accents."""
    return word.lower() if word.isascii() else without_accents(word).casefold()


class Spellings:
    def __init__(self, packages: tuple[str, ...]) -> None:
        self._by_key: dict[str, dict[str, list[str]]] = {}
        # A game's spelling of a shared term comes before the kernel's.
        for package in (*reversed(packages), KERNEL):
            for lang in languages_of(package):
                for key, listed in plain_messages(package, lang, spellings=True).items():
                    words = filter(None, map(str.strip, listed.split(",")))
                    self._by_key.setdefault(key, {}).setdefault(lang, []).extend(words)

    def _by_language(self, kind: str, term: str) -> dict[str, list[str]]:
        return self._by_key.get(f"{kind}-{term}".replace(" ", "-"), {})

    def shown(self, kind: str, term: str, lang: str) -> str:
        return next(iter(self._by_language(kind, term).get(lang, ())), term)

    def listed(self, kind: str, term: str) -> list[str]:
        """Those of every language."""
        return [word for words in self._by_language(kind, term).values() for word in words]

    def aliases(self, kind: str, terms: Iterable[str]) -> list[tuple[str, str]]:
        """Each spelling, with its term."""
        return [(word, term) for term in terms for word in self.listed(kind, term)]

    def meanings(self, kind: str, terms: Iterable[str]) -> dict[str, str]:
        """The terms, by their folded spellings. A term always stands for itself."""
        itself = {fold(term): term for term in terms}
        return {fold(word): term for word, term in self.aliases(kind, itself.values())} | itself

    def means(self, word: str, kind: str, term: str) -> bool:
        return fold(word) in map(fold, (term, *self.listed(kind, term)))

    def pattern(self, kind: str, term: str) -> str:
        """A regular expression for any listed spelling, in which a hyphen may be a space or left out."""
        words = sorted(self.listed(kind, term), key=len, reverse=True)
        return "(?i:{})".format("|".join(re.escape(word).replace(r"\-", r"[\W_]?") for word in words))


@cache
def spellings_of(packages: tuple[str, ...]) -> Spellings:
    """Those of the kernel and of `packages`."""
    return Spellings(packages)
