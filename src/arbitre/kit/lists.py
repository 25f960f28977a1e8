"""Reading list builders' data as a game's profiles. Only the module that `importing` names may import it."""

from arbitre.formats.lists.listing import (
    BadList,
    Draft,
    Ids,
    Listing,
    ListMapping,
    Offer,
    OwnFile,
    RuleUse,
    Selection,
    SideParts,
    SpecialRule,
    Statline,
    number_in,
    reminder_for,
    slug,
)
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.kernel.grammar.checks import check_ability

__all__ = [
    "BadList",
    "Draft",
    "Ids",
    "ListMapping",
    "Listing",
    "Offer",
    "OwnFile",
    "RuleBook",
    "RuleUse",
    "Selection",
    "SideParts",
    "SpecialRule",
    "Statline",
    "check_ability", "number_in",
    "reminder_for",
    "slug",
]  # fmt: skip
