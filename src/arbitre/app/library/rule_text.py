"""The manual as the page shows it: without what only typists and the authors of files need."""

import re
from collections.abc import Callable

_ID_AND_MARK = re.compile(r"(?m)^`[\w.-]+` · (?:core|reference|house)\n")
_EXAMPLE = re.compile(r"(?ms)^```.*?^```")
_CODE = re.compile(r"`([^`]*)`")
_TERM = re.compile(r"[^\W\dA-Z][\w’-]*")
_ASIDE = re.compile(r" \((?=[^()]*`)[^()]*\)|\s?: `[^`]* [^`]*`(?=\.)")
_BETWEEN_SENTENCES = re.compile(r"(?<=[.?!]) (?=[^\W\d_]|[`*])")


def rules_alone(book: str) -> str:
    """Its opening, and the sections that hold rules."""
    opening, *sections = re.split(r"(?m)^(?=## )", book)
    return _ID_AND_MARK.sub("", "".join([opening, *filter(_ID_AND_MARK.search, sections)]))


def for_players(markdown: str, word: Callable[[str], str]) -> str:
    """A term in backticks is said by `word`. Other code takes its aside, sentence or table away with it."""
    blocks = _ASIDE.sub("", _EXAMPLE.sub("", markdown)).split("\n\n")
    kept = "\n\n".join(filter(None, map(_without_notation, blocks)))
    return _CODE.sub(lambda term: f"*{word(term[1])}*", kept)


def _without_notation(block: str) -> str:
    if block.lstrip().startswith("|"):
        return "" if _has_notation(block) else block
    lines = (_BETWEEN_SENTENCES.split(line) for line in block.splitlines())
    return "\n".join(" ".join(it for it in line if not _has_notation(it)) for line in lines).strip()


def _has_notation(text: str) -> bool:
    return not all(map(_TERM.fullmatch, _CODE.findall(text)))
