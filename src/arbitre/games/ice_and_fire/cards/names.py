"""The names by which a card may speak of units, abilities and other cards."""

import re
from collections.abc import Iterable
from functools import lru_cache

from arbitre.games.ice_and_fire.cards.interface import Names
from arbitre.kit.lists import slug

_EPITHET = re.compile(r",| [-–(]")
_TRIPLED = re.compile(r"([a-z])\1\1")
_NAME_NOBODY = frozenset(("the", "of", "and", "house", "ser", "lord", "lady", "maester", "khal"))


def keywords_of(name: str) -> list[str]:
    """A unit goes by its name, and by how that begins or ends: `ash-wolf-riders`, `ash-wolf`, `riders`."""
    words = _EPITHET.split(name.replace("’", "'"))[0].lower().split()
    untitled = words[1:] if words and words[0] in _NAME_NOBODY - {"house"} else words
    runs = [untitled[:end] for end in range(len(untitled), 0, -1)]
    runs += [untitled[start:] for start in range(1, len(untitled))]
    named = [run for run in runs if run[-1] not in _NAME_NOBODY and not run[-1].endswith("'s")]
    return list(dict.fromkeys(slug(" ".join(run)) for run in (words, *named) if run and run[0] != "of"))


def _key(name: str) -> str:
    return _TRIPLED.sub(r"\1\1", slug(name).replace("-", "")).removesuffix("s")


class Glossary:
    """Finds the ids that go by a name, whatever its hyphens, its plural, or a letter typed thrice."""

    def __init__(self, names: Iterable[str]) -> None:
        self._ids: dict[str, list[str]] = {}
        for name in sorted(names):
            # "Order: Hold Fast" also goes by "Hold Fast".
            for key in dict.fromkeys(map(_key, (name, name.rpartition(":")[2]))):
                ids = self._ids.setdefault(key, [])
                ids += [slug(name)] if slug(name) not in ids else []

    def __getitem__(self, name: str) -> list[str]:
        return self._ids.get(_key(name), [])

    def __contains__(self, name: object) -> bool:
        return bool(self[str(name)])


class Glossaries:
    def __init__(self, names: Names) -> None:
        self.keywords, self.cards = Glossary(names.keywords), Glossary(names.cards)
        self.abilities = Glossary(names.abilities)

    def __contains__(self, name: object) -> bool:
        return name in self.keywords or name in self.cards or name in self.abilities


glossaries = lru_cache(maxsize=16)(Glossaries)
