"""The least and the most that a list may take of each thing, and the limits that it breaks."""

import math
from collections.abc import Iterator

from msgspec import Struct
from msgspec.structs import replace

from arbitre.formats.lists.catalogues.modifiers import Constraint, modified_number
from arbitre.formats.lists.catalogues.picks import Pick
from arbitre.formats.lists.listing import tidy
from arbitre.kernel.language.narrator import Message


class Limit(Struct, frozen=True):
    constraint: Constraint
    value: float
    found: float

    @property
    def broken(self) -> bool:
        return self.found < self.value if self.constraint.kind == "min" else self.found > self.value


class BrokenLimit(Struct, frozen=True):
    message: Message
    unit: int | None = None
    """Its place among the list's picks, unless the limit is on the whole list."""


def limits_on(offer: Pick) -> Iterator[Limit]:
    entry = offer.entry
    for constraint in entry.constraints:
        query = constraint.query
        value = modified_number(query.value, constraint.id, entry.modifiers if constraint.id else (), offer)
        if value >= 0 and query.field in ("selections", *entry.index.point_fields):
            deep = query.scope != "parent" and (query.deep or offer.parent is not offer.root)
            child = "any" if query.scope == "self" else entry.id
            yield Limit(constraint, value, offer.count(replace(query, child=child, deep=deep)))


def bounds(offer: Pick) -> tuple[int, int | None]:
    """The least of it that its parent must have, and the most that there may be."""
    counts = [
        limit
        for limit in limits_on(offer)
        if limit.constraint.query.field == "selections" and not limit.constraint.query.percent
    ]
    own = [it for it in counts if it.constraint.kind == "min" and it.constraint.query.scope == "parent"]
    floors = [math.ceil(limit.value) for limit in own]
    ceilings = [math.floor(limit.value) for limit in counts if limit.constraint.kind == "max"]
    return max(floors, default=0), min(ceilings, default=None)


def broken_limits(whole: Pick) -> list[BrokenLimit]:
    found = [BrokenLimit(message) for message in _broken_in(whole)]
    for place, unit in enumerate(whole.parts):
        found += [BrokenLimit(message, place) for pick in unit.walk() for message in _broken_in(pick)]
    return [broken for at, broken in enumerate(found) if broken not in found[:at]]


def _broken_in(holder: Pick) -> Iterator[Message]:
    unit = holder.ancestry()[-2].name if holder.parent else None
    yield from (Message("limit-hidden", {"name": it.name}) for it in holder.parts if it.copies and it.hidden)
    for entry in holder.entry.members() if holder.copies else ():
        if not entry.constraints:
            continue
        offer = holder.offer(entry)
        for limit in limits_on(offer):
            kind, query = limit.constraint.kind, limit.constraint.query
            # What is not on offer cannot be owed.
            if limit.broken and not (kind == "min" and offer.hidden):
                measure = "percent" if query.percent else "count" if query.field == "selections" else "points"
                yield Message(
                    f"limit-{'least' if kind == 'min' else 'most'}",
                    {
                        "name": offer.name, "limit": tidy(limit.value), "found": tidy(round(limit.found, 1)),
                        "measure": measure, "unit": None if query.scope in ("force", "roster") else unit,
                    },
                )  # fmt: skip
