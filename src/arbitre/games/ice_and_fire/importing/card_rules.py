"""A card's text as one of a list's rules: the player's own rule of that name, or else our reading."""

import re
from collections.abc import Iterable
from functools import lru_cache

from arbitre.games.ice_and_fire.cards import CardText, Facts, Names, Reading, read_card
from arbitre.kit.lists import RuleBook, RuleUse, SpecialRule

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
    if (id := book.id_of(card.name)) and book.is_own(id):
        use = RuleUse(rule, [{"rule": id, **({"text": rule.text} if rule.text else {})}])
    else:
        in_profile = {"in_profile": True} if reading.facts != Facts() else {}
        use = RuleUse(rule, [reading.ability | in_profile], reading.status)
    use.kind = "card" if card.kind == "card" else "non-combat" if card.kind == "non-combat" else "rule"
    return use
