"""A catalogue or a game system: a menu, whose entries are read at their smallest legal size."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from arbitre.formats.lists.elements import Element
from arbitre.formats.lists.listing import BadList, Listing, Selection, SpecialRule, Statline, note
from arbitre.kernel import limits
from arbitre.kernel.language.narrator import Message

_HOLDERS = (
    *("selectionEntries", "sharedSelectionEntries", "selectionEntryGroups", "sharedSelectionEntryGroups"),
    *("profiles", "sharedProfiles", "rules", "sharedRules", "infoGroups", "sharedInfoGroups"),
    *("categoryEntries", "forceEntries", "entryLinks"),
)
_BYTES_AN_ELEMENT = 250
_COSMETIC = ("hidden", "name")


def catalogue_in(root: Element, others: Sequence[Element]) -> Listing:
    """`others` are the files into which its links may point."""
    reader = _EntryReader(root, others)
    entries = [*root.children("selectionEntries"), *root.children("sharedSelectionEntries")]
    own = {entry["id"] for entry in entries}
    links = [link for link in root.children("entryLinks") if link["targetId"] not in own]
    selections = [reader.selection([entry], ()) for entry in entries]
    selections += [replace(reader.selection(layers, ()), linked=True) for layers in reader.followed(links)]
    system = next((other["name"] for other in others if other["id"] == root["gameSystemId"]), "")
    groups = [
        note("not-a-unit", name=it["name"], points=0) for it in root.children("sharedSelectionEntryGroups")
    ]
    return Listing(
        name=root["name"], system=system, selections=tuple(selections), is_catalogue=True,
        unread=(*reader.unread.values(), *groups),
    )  # fmt: skip


Layers = list[Element]
"""An entry, then the link, if any, that leads to it and adds to it."""


def _all(layers: Layers, plural: str) -> list[Element]:
    return [child for layer in layers for child in layer.children(plural)]


def _with_ids(element: Element) -> Iterator[tuple[str, Element]]:
    yield element["id"], element
    for holder in _HOLDERS:
        for child in element.children(holder):
            yield from _with_ids(child)


def _least(layers: Layers) -> int:
    floors = [it for it in _all(layers, "constraints") if it["type"] == "min" and it["scope"] == "parent"]
    return max([0, *(int(floor.number("value")) for floor in floors)])


class _EntryReader:
    def __init__(self, root: Element, others: Sequence[Element]) -> None:
        self._file = root.file
        self._by_id = {id: element for file in (*others, root) for id, element in _with_ids(file) if id}
        self._bytes_left = limits.UNZIPPED_BYTES
        self.unread: dict[tuple[str, str], Message] = {}

    def followed(self, links: list[Element]) -> Iterator[Layers]:
        for link in links:
            self._count_towards_limit(link)
            if target := self._by_id.get(link["targetId"]):
                yield [target, link]
            else:
                self._report("broken-link", link["name"] or link["targetId"])

    def selection(self, layers: Layers, above: tuple[Element, ...], optional: bool = False) -> Selection:
        entry = layers[0]
        above = self._entered(entry, above)
        parts, options = [], []
        for child, least in self._children(layers, above):
            if least:
                part = self.selection(child, above, optional)
                parts.append(replace(part, number=least, points=part.points * least))
            elif not optional:
                options.append(self.selection(child, above, optional=True))
        information = list(self._information(layers, above))
        priced = layers[-1] if layers[-1].points() else entry
        return Selection(
            id=entry["id"], name=entry["name"], kind=entry["type"], points=priced.points(),
            surcharges=self._surcharges(layers, priced), categories=self._categories(layers),
            statlines=tuple(item for item in information if isinstance(item, Statline)),
            rules=tuple(item for item in information if isinstance(item, SpecialRule)),
            parts=tuple(parts), options=tuple(options),
        )  # fmt: skip

    def _children(self, layers: Layers, above: tuple[Element, ...]) -> Iterator[tuple[Layers, int]]:
        """Each entry on offer, through any groups, and how many of it must be taken."""
        listed = [
            [child] for child in _all(layers, "selectionEntries") + _all(layers, "selectionEntryGroups")
        ]
        for child in (*listed, *self.followed(_all(layers, "entryLinks"))):
            self._count_towards_limit(child[0])
            if child[0] in above:
                self._report("looping-link", child[0]["name"])
            elif child[0]["type"]:
                yield child, _least(child)
            else:
                members = list(self._children(child, self._entered(child[0], above)))
                lacking = max(_least(child) - sum(least for _, least in members), 0)
                default = child[0]["defaultSelectionEntryId"]
                for member, least in members:
                    is_default = default and default in (layer["id"] for layer in member)
                    yield member, least + (lacking if is_default else 0)

    def _information(self, layers: Layers, above: tuple[Element, ...]) -> Iterator[Statline | SpecialRule]:
        found = [("profile", it) for it in _all(layers, "profiles")]
        found += [("rule", it) for it in _all(layers, "rules")]
        found += [("infoGroup", it) for it in _all(layers, "infoGroups")]
        found += [(link["type"], target) for target, link in self.followed(_all(layers, "infoLinks"))]
        for kind, element in found:
            self._count_towards_limit(element)
            if any(it["field"] not in _COSMETIC for it in element.children("modifiers")):
                self._report("modifier", element["name"])
            if kind == "profile":
                yield element.as_statline()
            elif kind == "rule":
                yield element.as_rule()
            elif element not in above:
                yield from self._information([element], self._entered(element, above))

    def _categories(self, layers: Layers) -> tuple[str, ...]:
        links = _all(layers, "categoryLinks")
        return tuple(self._by_id.get(link["targetId"], link)["name"] for link in links)

    def _surcharges(self, layers: Layers, priced: Element) -> dict[str, float]:
        """Of a catalogue's conditional changes, only a price for each of something is applied."""
        currencies = {cost["typeId"] or cost["costTypeId"] for cost in priced.point_costs()}
        surcharges = {}
        for modifier in _all(layers, "modifiers"):
            repeats = modifier.children("repeats")
            plain = modifier["type"] == "increment" and not modifier.children("conditions")
            if plain and modifier["field"] in currencies and [it.number("value") for it in repeats] == [1]:
                surcharges[repeats[0]["childId"]] = modifier.number("value")
            elif modifier["field"] not in _COSMETIC:
                self._report("modifier", layers[0]["name"])
        return surcharges

    def _entered(self, element: Element, above: tuple[Element, ...]) -> tuple[Element, ...]:
        if len(above) >= limits.NESTING:
            raise BadList(self._file, "", "file-too-deep", limit=limits.NESTING)
        return (*above, element)

    def _count_towards_limit(self, element: Element) -> None:
        """Links to links can make a small file stand for a huge one."""
        self._bytes_left -= _BYTES_AN_ELEMENT + element.size()
        if self._bytes_left < 0:
            raise BadList(self._file, "", "links-too-many", limit=limits.UNZIPPED_BYTES // 1_000_000)

    def _report(self, key: str, name: str) -> None:
        self.unread[key, name] = note(key, name=name)
