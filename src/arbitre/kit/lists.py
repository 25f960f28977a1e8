"""Reading list builders' data as a game's profiles. Only the module that `importing` names may import it."""

from arbitre.formats.lists.listing import (
    Draft,
    Ids,
    ListMapping,
    Selection,
    SpecialRule,
    Statline,
    abilities_for,
    number_in,
)

__all__ = [
    "Draft", "Ids", "ListMapping", "Selection", "SpecialRule", "Statline", "abilities_for", "number_in",
]  # fmt: skip
