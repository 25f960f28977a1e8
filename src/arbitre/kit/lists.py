"""Reading list builders' data as a game's profiles. Only the module that `importing` names may import it."""

from arbitre.formats.lists.listing import (
    Draft,
    Ids,
    ListMapping,
    RuleUse,
    Selection,
    SpecialRule,
    Statline,
    abilities_for,
    number_in,
    slug,
)
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.kernel.grammar.checks import check_ability

__all__ = [
    "Draft", "Ids", "ListMapping", "RuleBook", "RuleUse", "Selection", "SpecialRule", "Statline",
    "abilities_for", "check_ability", "number_in", "slug",
]  # fmt: skip
