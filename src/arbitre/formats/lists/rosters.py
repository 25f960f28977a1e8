"""A roster: the army that a player has built."""

import re
from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.formats.lists.elements import Element
from arbitre.formats.lists.listing import BadList, Listing, Selection, note
from arbitre.formats.reading.spelling import folded, printable

_BODIES = ("unit", "model")
_BLOCK = re.compile(r"(\d{1,3}) ?[x×]? (.+)")


def roster_in(roster: Element) -> Listing:
    forces = list(_forces(roster))
    return Listing(
        name=roster["customName"] or roster["name"],
        notes="\n".join(filter(None, (it["customNotes"] for it in (roster, *forces)))),
        system=roster["gameSystemName"],
        points=roster.points() if roster.point_costs() else None,
        selections=tuple(
            replace(_selection(item), catalogue=force["catalogueName"])
            for force in forces
            for item in force.children("selections")
        ),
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
        name=item["name"],
        custom_name=item["customName"],
        notes=item["customNotes"],
        group=item["group"],
        kind=item["type"],
        number=int(number),
        points=item.points(),
        statlines=tuple(profile.as_statline() for profile in item.children("profiles")),
        rules=tuple(rule.as_rule() for rule in item.children("rules")),
        categories=tuple(category["name"] for category in item.children("categories")),
        parts=tuple(map(_selection, item.children("selections"))),
    )


def models_in(selection: Selection, parent: Selection | None = None) -> int:
    """For any game. Numbers are totals already, and neither gear, a mount nor a setting is a model."""
    below = sum(models_in(part, selection) for part in selection.parts)
    if below:
        leads = (
            selection.kind == "model" and _has_body(selection) and any(map(_has_body_within, selection.parts))
        )
        return below + (selection.number if leads else 0)
    if parent and (block := _block_size(selection, parent)):
        return block * selection.number
    if selection.kind in _BODIES:
        is_a_setting = not (parent or selection.cost or selection.all_statlines) and selection.parts
        return 0 if is_a_setting else selection.number
    is_a_mount = parent and parent.kind != "unit" and (parent.kind == "model" or _has_body(parent))
    return selection.number if _has_body(selection) and not is_a_mount else 0


def _block_size(part: Selection, unit: Selection) -> int:
    """The 20 of `20 Bog rats`, in a unit of bog rats."""
    found = _BLOCK.fullmatch(part.name)
    names = {
        folded(name).removesuffix("s")
        for name in (unit.name, *(it.name for it in unit.statlines if folded(it.kind) in _BODIES))
    }
    return int(found[1]) if found and folded(found[2]).removesuffix("s") in names else 0


def _has_body(selection: Selection) -> bool:
    return any(folded(line.kind) in _BODIES for line in selection.statlines)


def _has_body_within(selection: Selection) -> bool:
    return any(map(_has_body, selection.walk()))
