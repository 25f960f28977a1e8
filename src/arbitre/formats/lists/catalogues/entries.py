"""A catalogue's entries, with their links followed as they are needed."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from arbitre.formats.lists.catalogues.modifiers import Constraint, Modifier, Query, modifiers_in
from arbitre.formats.lists.elements import Element
from arbitre.formats.lists.listing import BadList, note
from arbitre.kernel import limits
from arbitre.kernel.language.narrator import Message

_HOLDERS = (
    *("selectionEntries", "sharedSelectionEntries", "selectionEntryGroups", "sharedSelectionEntryGroups"),
    *("profiles", "sharedProfiles", "rules", "sharedRules", "infoGroups", "sharedInfoGroups"),
    *("categoryEntries", "forceEntries", "entryLinks"),
)
_INFORMATION = {"profiles": "profile", "rules": "rule", "infoGroups": "infoGroup"}
_BYTES_AN_ELEMENT = 250


class Index:
    """All that has an id in some catalogues, and in the other files into which their links point."""

    def __init__(self, catalogues: Sequence[Element], others: Sequence[Element]) -> None:
        files = [*others, *catalogues]
        self.primary_ids = {catalogue["id"] for catalogue in catalogues}
        self.file = files[-1].file
        elements = [element for file in files for element in descendants(file)]
        self.by_id = {id: element for element in elements if (id := element["id"])}
        self.categories = {it["id"]: it for file in files for it in file.children("categoryEntries")}
        costs = [cost for element in elements for cost in element.point_costs()]
        self.point_fields = {cost["typeId"] or cost["costTypeId"] for cost in costs}
        """What modifiers and constraints call the points."""
        self.point_fields |= {it["id"] for file in files for it in file.point_costs("costTypes")}
        self._bytes_left = limits.UNZIPPED_BYTES

    def count_towards_limit(self, element: Element) -> None:
        """Links to links can make a small file stand for a huge one."""
        self._bytes_left -= _BYTES_AN_ELEMENT + element.size()
        if self._bytes_left < 0:
            raise BadList(self.file, "", "links-too-many", limit=limits.UNZIPPED_BYTES // 1_000_000)


def descendants(element: Element) -> Iterator[Element]:
    yield element
    for holder in _HOLDERS:
        for child in element.children(holder):
            yield from descendants(child)


class Entry:
    """A unit, an option, a group of options, a category, a profile or a rule, where it is offered."""

    def __init__(
        self, index: Index, element: Element, link: Element | None = None, kind: str = "",
        parent: "Entry | None" = None,
    ) -> None:  # fmt: skip
        self.index, self.element = index, element
        self._layers = [element, link] if link else [element]
        self.kind = kind or element["type"] or "group"
        self.name = element["name"]
        self.id = element["id"] or self.name
        self.key = (link and link["id"]) or self.id
        """What a choice calls it: one entry may be offered through several links."""
        self.hidden = any(layer.flag("hidden") for layer in self._layers)
        self.imported = self._layers[-1]["import"].lower() != "false"
        """Whether a catalogue that imports its file offers it too."""
        self.default = self._layers[-1]["defaultSelectionEntryId"] or element["defaultSelectionEntryId"]
        self.groups: tuple[Entry, ...] = (*parent.groups, parent) if parent and parent.kind == "group" else ()
        """Those that it is in, the outermost first."""
        self._lineage: tuple[Element, ...] = (*parent._lineage, element) if parent else (element,)
        if len(self._lineage) > limits.NESTING:
            raise BadList(index.file, "", "file-too-deep", limit=limits.NESTING)
        index.count_towards_limit(element)

    def _all(self, plural: str) -> list[Element]:
        return [child for layer in self._layers for child in layer.children(plural)]

    @cached_property
    def points(self) -> float:
        return self._layers[-1].points() or self.element.points()

    @cached_property
    def constraints(self) -> tuple[Constraint, ...]:
        return tuple(Constraint(it["id"], it["type"], Query.of(it)) for it in self._all("constraints"))

    @cached_property
    def modifiers(self) -> tuple[Modifier, ...]:
        return tuple(modifier for layer in self._layers for modifier in modifiers_in(layer))

    @cached_property
    def categories(self) -> dict[str, str]:
        """Their names by id, the primary one first."""
        links = sorted(self._all("categoryLinks"), key=lambda link: not link.flag("primary"))
        own = {link["targetId"]: self.index.by_id.get(link["targetId"], link)["name"] for link in links}
        return own | (self.groups[-1].categories if self.groups else {})

    @cached_property
    def children(self) -> "tuple[Entry, ...]":
        listed = self._all("selectionEntries") + self._all("selectionEntryGroups")
        own = [Entry(self.index, element, parent=self) for element in listed]
        return (*own, *(Entry(self.index, *it, parent=self) for it in self._followed("entryLinks")))

    def members(self) -> "Iterator[Entry]":
        """Its children, each group followed by its own."""
        for child in self.children:
            yield child
            if child.kind == "group":
                yield from child.members()

    @cached_property
    def offers(self) -> "dict[str, Entry]":
        """What may be chosen in it, through any groups, by key."""
        return {member.key: member for member in self.members() if member.kind != "group"}

    @cached_property
    def information(self) -> "tuple[Entry, ...]":
        """Its profiles, its rules and its groups of those."""
        own = [
            Entry(self.index, element, kind=kind, parent=self)
            for plural, kind in _INFORMATION.items()
            for element in self._all(plural)
        ]
        links = self._followed("infoLinks")
        return (*own, *(Entry(self.index, target, link, link["type"], self) for target, link in links))

    def _followed(self, plural: str) -> Iterator[tuple[Element, Element]]:
        for link in self._all(plural):
            target = self.index.by_id.get(link["targetId"])
            if target and target not in self._lineage:
                yield target, link

    @cached_property
    def unread(self) -> list[Message]:
        """What cannot be followed or applied, in it and in its groups, profiles and rules."""
        found = []
        for link in self._all("entryLinks") + self._all("infoLinks"):
            if (target := self.index.by_id.get(link["targetId"])) is None:
                found.append(broken_link(link))
            elif target in self._lineage:
                found.append(note("looping-link", name=target["name"]))
        if not all(modifier.known for modifier in self.modifiers):
            found.append(note("modifier", name=self.name))
        groups = [child for child in self.children if child.kind == "group"]
        return found + [message for part in (*groups, *self.information) for message in part.unread]


def broken_link(link: Element) -> Message:
    return note("broken-link", name=link["name"] or link["targetId"])
