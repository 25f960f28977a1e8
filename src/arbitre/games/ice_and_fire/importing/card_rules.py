"""A card's text as one of a list's rules: the player's own rule of that name, or else our reading."""

import re
from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from msgspec import to_builtins

from arbitre.games.ice_and_fire.cards import CardText, Facts, Names, Reading, read_card
from arbitre.kit.lists import Ids, RuleBook, RuleUse, SpecialRule

_MAY_GIVE_A_KEYWORD = re.compile(r"(?i)\bis an? |\bcounts? as")


@lru_cache(maxsize=4096)
def reading_of(card: CardText, names: Names) -> Reading:
    return read_card(card, names)


def keywords_told(texts: Iterable[CardText]) -> list[str]:
    """Those that texts give their bearer. Only the few that may are read, as others need to know these."""
    return [
        keyword
        for text in texts
        if any(_MAY_GIVE_A_KEYWORD.search(line) for it in text.passages for line in it.lines)
        for keyword in reading_of(text, Names()).facts.keywords
    ]


def rule_for(card: CardText, names: Names, book: RuleBook) -> RuleUse:
    reading = reading_of(card, names)
    rule = SpecialRule(card.name, reading.ability.get("text", ""))
    if id := book.own_id_of(card.name):
        use = RuleUse(rule, _own_rule(id, rule.text, card, book))
    else:
        in_profile = {"in_profile": True} if reading.facts != Facts() else {}
        use = RuleUse(rule, [reading.ability | in_profile], reading.status)
    use.kind = "card" if card.kind == "card" else "non-combat" if card.kind == "non-combat" else "rule"
    return use


def _own_rule(id: str, text: str, card: CardText, book: RuleBook) -> list[dict[str, Any]]:
    """One that is an attack's acts only with that attack."""
    ability, written = book.ability({"rule": id}), {"text": text} if text else {}
    if not card.weapon or ability.status == "reminder":
        return [{"rule": id, **written}]
    data, ids = to_builtins(ability) | written, Ids()
    return [
        data
        | {"id": ids.new(card.id or id), "with": weapon}
        | {"clauses": [{**clause, "with": weapon} for clause in data.get("clauses", ())]}
        for weapon in ((card.weapon,) if isinstance(card.weapon, str) else card.weapon)
    ]
