"""What abilities know a piece by: its race, its faction, its rank and its name."""

import re

from arbitre.games.war_of_the_ring.importing.hints import HINTS
from arbitre.kit.lists import Selection, Statline, slug

_TITLES = re.compile(r"(?:(?:high )?king|queen|prince|lieutenant|lord|lady) ", re.IGNORECASE)
_RANKS = {"epic-hero": "epic hero", "legendary": "legendary"}
_KINDREDS = ("galadhrim",)


def race_named(word: str) -> str:
    race = slug(word)
    return HINTS.races.get(race, race.removesuffix("s"))


def short_name(name: str) -> str:
    """`Theoden` for Theoden, King of Rohan; `Witch-king` for The Witch-king."""
    name = name.partition(",")[0].strip()
    if name.lower().startswith("the "):
        return name[4:]
    titled = _TITLES.match(name)
    return (name[titled.end() :] if titled else name).partition(" ")[0]


def keywords_of(line: Statline, unit: Selection, own_name: str = "") -> list[str]:
    """`line` is the piece's own figures, in the catalogue's entry `unit`."""
    words = [slug(line["Race"])] if line["Race"].strip("-") else []
    for side, factions in (("good", HINTS.good), ("evil", HINTS.evil)):
        if faction := next((it for it in factions if it in slug(unit.catalogue)), None):
            words += [faction, side]
            break
    categories = " ".join(unit.categories).lower()
    words += [rank for rank, category in _RANKS.items() if category in categories]
    words += [kindred for kindred in _KINDREDS if kindred in line.name.lower()]
    words += [slug(short_name(own_name))] if own_name else []
    return list(dict.fromkeys(words))
