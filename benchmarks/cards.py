"""How much of a season's cards the reader applies, and the phrases that it most often lacks.

A use is an ability on one unit or attachment of one faction. A name is applied only if all its uses are.
One faction was kept out of the grammar's development, to stand for those that it has never seen.
"""

import json
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from arbitre.formats.lists import read_list
from arbitre.games.ice_and_fire.importing.card_rules import reading_of
from arbitre.games.ice_and_fire.importing.season import Season
from arbitre.games.ice_and_fire.importing.season_files import season_file
from benchmarks.real_catalogues import ABSENT, FACTIONS, SEASON, sources_of
from benchmarks.timing import Row

HELD_OUT = SEASON / "baratheon.json"
_WORDS_A_PHRASE = 3
_PHRASES_SHOWN = 12
Rule = dict[str, Any]


def _rules_of(faction: Path) -> list[Rule]:
    rules: list[Rule] = read_list(faction.read_bytes(), faction.name, sources=sources_of(faction)).preview[
        "rules"
    ]
    return rules


def _share(applied: int, total: int) -> str:
    return f"{applied} of {total}, {applied / total:.1%}"


def _shares(title: str, rules: Sequence[Rule]) -> Iterator[Row]:
    abilities = [it for it in rules if it["kind"] == "rule"]
    names = {it["name"].casefold() for it in abilities}
    missed = {it["name"].casefold() for it in abilities if it["status"] != "applied"}
    uses = Counter(it["status"] for it in abilities for _ in range(it["units"]))
    cards = Counter(it["status"] for it in rules if it["kind"] != "rule")
    yield f"{title}: abilities' names applied", _share(len(names - missed), len(names))
    yield f"{title}: abilities' uses applied", _share(uses["applied"], uses.total())
    yield f"{title}: cards and non-combat abilities applied", _share(cards["applied"], cards.total())


def _content(path: Path) -> Any:
    file = season_file(json.loads(path.read_bytes()), path.name)
    assert file
    return file.content


def _phrases(text: str) -> set[tuple[str, ...]]:
    words = re.findall(r"[\w+'’-]+", text.casefold())
    return set(zip(*(words[start:] for start in range(_WORDS_A_PHRASE)), strict=False))


def _unread_phrases(factions: Sequence[Path]) -> Iterator[Row]:
    """Runs of words that are in sentences which the reader refuses, and in no text that it applies."""
    known, stumbles = set[tuple[str, ...]](), set[str]()
    for faction in factions:
        season = Season(
            [_content(faction), _content(SEASON / "neutral.json")], _content(SEASON / "abilities.json")
        )
        for entry in season.faction.entries:
            is_card = entry.section == "tactics"
            for text in [season.card_text(entry, "card")] if is_card else season.abilities(entry):
                reading = reading_of(text, season.names)
                stumbles |= set(reading.stumbles)
                known |= _phrases(reading.ability.get("text", "")) if reading.status == "applied" else set()
    counts = Counter(phrase for sentence in sorted(stumbles) for phrase in sorted(_phrases(sentence) - known))
    for phrase, count in counts.most_common(_PHRASES_SHOWN):
        yield f"Unread: “{' '.join(phrase)}”", f"in {count} sentences"


def measure(quick: bool) -> Iterator[Row]:
    if not FACTIONS:
        yield "Cards applied", ABSENT
        return
    rules = {faction: _rules_of(faction) for faction in FACTIONS}
    yield from _shares("Seven factions", [rule for found in rules.values() for rule in found])
    yield from _shares("The held-out faction", rules[HELD_OUT])
    yield from _unread_phrases([it for it in FACTIONS if it != HELD_OUT])
