"""A roster: the army that a player has built."""

from collections.abc import Iterator

from arbitre.formats.lists.elements import Element
from arbitre.formats.lists.listing import BadList, Listing, Selection, note
from arbitre.formats.reading.spelling import folded, printable

_BODIES = ("unit", "model")


def roster_in(roster: Element) -> Listing:
    forces = list(_forces(roster))
    return Listing(
        name=roster["name"],
        system=roster["gameSystemName"],
        points=roster.points() if roster.point_costs() else None,
        selections=tuple(_selection(item) for force in forces for item in force.children("selections")),
        unread=tuple(
            note("army-rule", name=it["name"]) for force in forces for it in force.children("rules")
        ),
    )


def _forces(parent: Element) -> Iterator[Element]:
    for force in parent.children("forces"):
        yield force
        yield from _forces(force)


def _selection(item: Element) -> Selection:
    number = item.number("number", 1)
    if number < 0 or number % 1:
        raise BadList(item.file, printable(item["name"]), "list-number", field="number", found=item["number"])
    return Selection(
        name=item["customName"] or item["name"],
        kind=item["type"],
        number=int(number),
        points=item.points(),
        statlines=tuple(profile.as_statline() for profile in item.children("profiles")),
        rules=tuple(rule.as_rule() for rule in item.children("rules")),
        categories=tuple(category["name"] for category in item.children("categories")),
        parts=tuple(map(_selection, item.children("selections"))),
    )


def models_in(selection: Selection, parent_kind: str = "unit") -> int:
    """For any game. Numbers are totals already, and neither gear nor a mount is a model."""
    below = sum(models_in(part, selection.kind) for part in selection.parts)
    has_body = any(folded(line.kind) in _BODIES for line in selection.statlines)
    if below:
        leads = selection.kind == "model" and has_body and any(map(_has_own_body, selection.parts))
        return below + (selection.number if leads else 0)
    return selection.number if selection.kind in _BODIES or (has_body and parent_kind == "unit") else 0


def _has_own_body(part: Selection) -> bool:
    return any(folded(line.kind) in _BODIES for line in part.all_statlines)
