"""A player's choices, laid against the entries that they name. Here the catalogue's queries are answered."""

from collections.abc import Iterator, Sequence
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from arbitre.formats.lists.catalogues.entries import Entry
from arbitre.formats.lists.catalogues.modifiers import Query, QueryPlace, modified, modified_number
from arbitre.formats.lists.listing import Selection, SpecialRule, Statline
from arbitre.formats.reading.spelling import folded

_WHOLE_LIST = ("force", "roster", "primary-catalogue")


class Choice(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """Something taken from a menu. It is plain data, to be stored with an army."""

    entry: str
    number: Annotated[int, Meta(ge=0, le=1_000_000)] = 1
    """For each one of what it is a part of."""
    parts: "tuple[Choice, ...]" = ()
    name: str = ""
    """The player's own for it."""
    notes: str = ""
    joins: int | None = None
    """The place in the list of the unit that this hero or attachment is in."""


Choices = tuple[Choice, ...]


class Pick:
    """A choice in its list. One with no `parent` is the whole list, and one of number 0 is only on offer."""

    def __init__(self, entry: Entry, choice: Choice, parent: "Pick | None" = None) -> None:
        self.entry, self.choice, self.parent = entry, choice, parent
        self.root: Pick = parent.root if parent else self
        self.copies: int = choice.number * (parent.copies if parent else 1)
        self.each = entry.points
        self.categories = entry.categories
        self.parts = [
            Pick(entry.offers[it.entry], it, self) for it in choice.parts if it.entry in entry.offers
        ]
        self._ids = {"any", entry.kind, entry.id, entry.key, *(group.id for group in entry.groups)}

    def settled(self) -> "Pick":
        """Applies the modifiers on which others may depend: categories first, then prices."""
        changing = [pick for pick in self.walk() if pick.entry.modifiers]
        for pick in changing:
            pick.categories = pick._modified_categories()
        for pick in changing:
            for field in pick.entry.index.point_fields:
                pick.each = modified_number(pick.each, field, pick.entry.modifiers, pick)
        return self

    def _modified_categories(self) -> dict[str, str]:
        categories = dict(self.categories)
        for modifier in self.entry.modifiers:
            known = self.entry.index.by_id.get(modifier.value)
            if modifier.field == "category" and known and modifier.times(self):
                if modifier.kind == "remove":
                    categories.pop(modifier.value, None)
                elif modifier.kind == "add":
                    categories[modifier.value] = known["name"]
                elif modifier.kind == "set-primary":
                    categories = {modifier.value: known["name"]} | categories
        return categories

    def offer(self, entry: Entry) -> "Pick":
        """One of its options, groups or categories: as it was taken, or else as it is on offer."""
        taken = next((part for part in self.parts if part.entry is entry), None)
        return taken or Pick(entry, Choice(entry.key, 0), self).settled()

    def walk(self) -> "Iterator[Pick]":
        yield self
        for part in self.parts:
            yield from part.walk()

    def ancestry(self) -> "list[Pick]":
        """Itself first, and the whole list last."""
        return [self, *self.parent.ancestry()] if self.parent else [self]

    def is_a(self, id: str) -> bool:
        return id in self._ids or id in self.categories

    @property
    def name(self) -> str:
        return modified(self.entry.name, "name", self.entry.modifiers, self)

    @property
    def hidden(self) -> bool:
        return any(_is_hidden(entry, self) for entry in (self.entry, *self.entry.groups))

    @property
    def cost(self) -> float:
        """Of all its copies, with their parts."""
        return sum(pick.each * pick.copies for pick in self.walk())

    def is_instance(self, query: Query) -> bool:
        scopes = self.ancestry()[1:] if query.scope == "ancestor" else [self._scope(query.scope)]
        if query.scope == "primary-catalogue":
            return query.child in self.entry.index.primary_ids
        return any(scope and scope.is_a(query.child) for scope in scopes)

    def count(self, query: Query) -> float:
        if query.field == "forces":
            return query.child == "any" or self.root.is_a(query.child)
        tops, shared_by = self._within(query.scope)
        picks = [pick for top in tops for pick in top.walk()] if query.deep else tops
        # Whatever fills a category is one of its units, though its `type` may say otherwise.
        units = tops if query.child == "unit" and query.scope in self.entry.index.categories else ()
        found = self._measure([pick for pick in picks if pick.is_a(query.child) or pick in units], query)
        if query.percent:
            return 100 * found / (self._measure(picks, query) or 1)
        return found / (shared_by or 1)

    def _measure(self, picks: "Sequence[Pick]", query: Query) -> float:
        if query.field == "selections":
            return sum(pick.copies for pick in picks)
        paid = {part for pick in picks for part in pick.walk()}
        return sum(it.each * it.copies for it in paid) if query.field in self.entry.index.point_fields else 0

    def _within(self, scope: str) -> "tuple[list[Pick], int]":
        """What a scope holds, and between how many copies of it."""
        if scope == "primary-category":
            scope = next(iter(self.ancestry()[-2:][0].categories), "")
        if scope in self.entry.index.categories:
            return [unit for unit in self.root.parts if scope in unit.categories], 1
        holder = self._scope(scope)
        return (holder.parts, holder.copies) if holder else ([], 1)

    def _scope(self, scope: str) -> "Pick | None":
        if scope in _WHOLE_LIST:
            return self.root
        if scope in ("ancestor", "root-entry", "primary-category"):
            return self.ancestry()[-2:][0]
        if scope == "parent":
            return self.parent
        return next((pick for pick in self.ancestry() if scope == "self" or pick.is_a(scope)), None)

    def selection(self) -> Selection:
        # On a whole unit's profile or rule, a catalogue's `parent` means that unit.
        place = _Inside(self) if self.parent is self.root else self
        shown = list(_shown(self.entry, place))
        return Selection(
            name=self.name, entry=self.entry.key, custom_name=self.choice.name, notes=self.choice.notes,
            kind=self.entry.kind, group=self.entry.groups[-1].name if self.entry.groups else "",
            number=self.copies, points=self.each * self.copies, categories=tuple(self.categories.values()),
            statlines=tuple(_statline(it, place) for it in shown if it.kind == "profile"),
            rules=tuple(_rule(it, place) for it in shown if it.kind == "rule"),
            parts=tuple(part.selection() for part in self.parts if part.copies),
        )  # fmt: skip


class _Inside:
    """Asks as a part of a pick would."""

    def __init__(self, pick: Pick) -> None:
        self._pick = pick

    def count(self, query: Query) -> float:
        return self._pick.count(self._moved(query))

    def is_instance(self, query: Query) -> bool:
        return self._pick.is_instance(self._moved(query))

    def _moved(self, query: Query) -> Query:
        return replace(query, scope="self") if query.scope == "parent" else query


def _is_hidden(entry: Entry, place: QueryPlace) -> bool:
    return modified(str(entry.hidden), "hidden", entry.modifiers, place).lower() == "true"


def _shown(entry: Entry, place: QueryPlace) -> Iterator[Entry]:
    for item in entry.information:
        if not _is_hidden(item, place):
            yield from _shown(item, place) if item.kind == "infoGroup" else [item]


def _statline(profile: Entry, place: QueryPlace) -> Statline:
    figures = {
        folded(it["name"]): modified(
            it["$text"] or it["value"], it["typeId"] or it["characteristicTypeId"], profile.modifiers, place
        )
        for it in profile.element.children("characteristics")
    }
    name = modified(profile.name, "name", profile.modifiers, place)
    return replace(profile.element.as_statline(), name=name, figures=figures)


def _rule(rule: Entry, place: QueryPlace) -> SpecialRule:
    name = modified(rule.name, "name", rule.modifiers, place)
    text = modified(rule.element["description"], "description", rule.modifiers, place)
    return SpecialRule(name, text, rule.name if name != rule.name else "")
