"""Other wordings of the grammar's phrases, from `synonyms.txt` and `rewordings.txt`."""

import re

from arbitre.games.ice_and_fire.cards.syntax.words import stem

_WORD = re.compile(r"(?<![\\\w])[A-Za-z][\w'-]*")


class Rewordings:
    def __init__(self, table: str) -> None:
        rows = [_WORD.sub(lambda word: stem(word[0]), row) for row in table.splitlines() if "->" in row]
        self.lexicon = frozenset(word for row in rows for word in _WORD.findall(row))
        self._rules = [
            (re.compile(rf"(?<![^ ])(?:{pattern.strip()})(?:(?![^ ])|(?<= ))"), f" {usual} ")
            for pattern, usual in (row.split("->") for row in rows)
        ]

    def usual(self, plain: str) -> str:
        """A sentence in plain form, as the grammar would have it."""
        text = plain.strip()
        for pattern, usual in self._rules:
            text = " ".join(pattern.sub(usual, text).split())
        return f"{text} "
