"""What some catalogues offer, and how a list of choices from them is changed."""

from collections.abc import Collection, Iterator, Sequence

from msgspec.structs import replace

from arbitre.formats.lists.catalogues.constraints import BrokenLimit, bounds
from arbitre.formats.lists.catalogues.entries import Entry, Index, broken_link, descendants
from arbitre.formats.lists.catalogues.picks import Choice, Choices, Pick
from arbitre.formats.lists.elements import Element
from arbitre.formats.lists.listing import Selection, note, tidy
from arbitre.kernel.language.narrator import Message


class Menu:
    """`others` are the files into which the catalogues' links may point.

    A list is a tuple of choices. A `path` is the keys of the entries from one of its units down to a part.
    """

    def __init__(self, catalogues: Sequence[Element], others: Sequence[Element] = ()) -> None:
        self._index = Index(catalogues, others)
        first = catalogues[0]
        system = next((it for it in others if it["id"] == first["gameSystemId"]), None)
        self.name, self.system = first["name"], system["name"] if system else ""
        self.unread: list[Message] = []
        self.borrowed: set[str] = set()
        """The keys of the entries that are written in another file."""
        self._catalogue_of: dict[str, str] = {}
        self._names_in: dict[str, set[str]] = {it["name"]: set() for it in catalogues}
        roots = [entry for catalogue in catalogues for entry in self._roots(catalogue, system)]
        files = [first, *([system] if system else [])]
        forces = [it for file in files for it in file.children("forceEntries") if not it.flag("hidden")]
        self._force = Entry(self._index, forces[0] if forces else Element({}, first.file), kind="force")
        self._allies = [Entry(self._index, it, kind="force") for it in forces[1:]]
        self._force.children = (*roots, *self._categories())
        self.entries = self._force.offers = {
            it.key: it for root in roots for it in (root.offers.values() if root.kind == "group" else [root])
        }

    def _roots(self, catalogue: Element, system: Element | None) -> Iterator[Entry]:
        linked = {link["targetId"] for it in descendants(catalogue) for link in it.children("entryLinks")}
        # Some catalogues leave their units among the shared entries, and link to none of them.
        unlinked = [it for it in catalogue.children("sharedSelectionEntries") if it["id"] not in linked]
        own = [*self._listed(catalogue), *(Entry(self._index, element) for element in unlinked)]
        files = [*self._imported(catalogue, [catalogue])[1:], *([system] if system else [])]
        imported = [entry for file in files for entry in self._listed(file) if entry.imported]
        offered = {entry.id for entry in own}
        for entry in (*own, *(entry for entry in imported if entry.id not in offered)):
            self._catalogue_of.setdefault(entry.key, catalogue["name"])
            offers = entry.offers.values() if entry.kind == "group" else [entry]
            self._names_in[catalogue["name"]].update(it.name for it in offers)
            if entry.element.file != catalogue.file:
                self.borrowed.add(entry.key)
            yield entry

    def _listed(self, file: Element) -> Iterator[Entry]:
        yield from (Entry(self._index, element) for element in file.children("selectionEntries"))
        for link in file.children("entryLinks"):
            if target := self._index.by_id.get(link["targetId"]):
                yield Entry(self._index, target, link)
            else:
                self.unread.append(broken_link(link))

    def _imported(self, catalogue: Element, found: list[Element]) -> list[Element]:
        for link in catalogue.children("catalogueLinks"):
            if (other := self._index.by_id.get(link["targetId"])) is None:
                self.unread.append(broken_link(link))
            elif link.flag("importRootEntries") and other not in found:
                found = self._imported(other, [*found, other])
        return found

    def _categories(self) -> list[Entry]:
        links = {link["targetId"]: link for link in self._force.element.children("categoryLinks")}
        known = self._index.categories
        return [Entry(self._index, category, links.get(id), "category") for id, category in known.items()]

    def picked(self, choices: Sequence[Choice]) -> Pick:
        """The whole list. Its `parts` leave out any choice that the menu does not know."""
        return Pick(self._force, Choice("", 1, tuple(choices))).settled()

    def offered(self, choices: Sequence[Choice] = ()) -> list[Entry]:
        """What may be added to a list."""
        whole = self.picked(choices)
        return [entry for entry in self.entries.values() if not whole.offer(entry).hidden]

    def selection(self, unit: Pick) -> Selection:
        key = unit.entry.key
        return replace(unit.selection(), catalogue=self._catalogue_of.get(key, self.name))

    def allies_over_limit(self, whole: Pick) -> Iterator[BrokenLimit]:
        """Where another kind of force may have only a share of the points, it is that of other catalogues."""
        caps = [
            (force.name, it.query.value)
            for force in self._allies
            for it in force.constraints
            if it.kind == "max" and it.query.percent and it.query.field in self._index.point_fields
        ]
        if not (caps and whole.cost > 0):
            return
        share = 100 * min(self._bought_outside(it, whole) for it in self._names_in) / whole.cost
        name, most = max(caps, key=lambda cap: cap[1])
        if share > most:
            terms = {"name": name, "limit": tidy(most), "found": tidy(round(share, 1))}
            yield BrokenLimit(Message("limit-most", terms | {"measure": "percent", "unit": None}))

    def _bought_outside(self, catalogue: str, whole: Pick) -> float:
        """By name, since two catalogues may both offer a unit."""
        return sum(unit.cost for unit in whole.parts if unit.entry.name not in self._names_in[catalogue])

    def unread_in(self, whole: Pick) -> list[Message]:
        """What the list names and the menu lacks, and what cannot be followed in what it takes."""
        found = []
        for pick in whole.walk():
            found += [
                note("gone", name=it.name or it.entry)
                for it in pick.choice.parts
                if it.entry not in pick.entry.offers
            ]
            found += pick.entry.unread if pick.parent else self.unread
        return found

    def added(self, choices: Choices, key: str, *, guess: bool = True) -> Choices:
        """With one more unit, at its smallest legal size.

        Where a group must be chosen from and has no default, `guess` takes its cheapest member.
        """
        return (*choices, self._filled(self.picked((*choices, Choice(key))).parts[-1], guess))

    def removed(self, choices: Choices, unit: int) -> Choices:
        def host(joins: int | None) -> int | None:
            return None if joins is None or joins == unit else joins - (joins > unit)

        return tuple(replace(it, joins=host(it.joins)) for at, it in enumerate(choices) if at != unit)

    def chosen(
        self, choices: Choices, unit: int, path: Sequence[str], number: int, keep: Collection[str] = ()
    ) -> Choices:
        """With so many of an option. In a full group it replaces another, but none of those to `keep`."""
        whole = self.picked(choices[: unit + 1])
        pick = self.picked(choices).parts[len(whole.parts) - 1]
        return (*choices[:unit], self._with(pick, path, number, keep), *choices[unit + 1 :])

    def _with(self, holder: Pick, path: Sequence[str], number: int, keep: Collection[str]) -> Choice:
        if not path:
            return replace(holder.choice, number=number)
        entry = holder.entry.offers[path[0]]
        parts = {part.entry: part for part in holder.choice.parts}
        if entry.key not in parts:
            parts[entry.key] = self._filled(Pick(entry, Choice(entry.key), holder), guess=True)
        parts[entry.key] = self._with(Pick(entry, parts[entry.key], holder), path[1:], number, keep)
        for group in reversed(entry.groups):
            self._fit(parts, holder.offer(group), {entry.key, *keep})
        return _with_parts(holder, parts)

    def _fit(self, parts: dict[str, Choice], group: Pick, keep: Collection[str]) -> None:
        """A group's default gives way to a choice, and comes back when nothing else is chosen."""
        least, most = bounds(group)
        held = sum(part.number for key, part in parts.items() if key in group.entry.offers)
        default = _default_of(group.entry)
        others = [key for key in parts if key in group.entry.offers and key not in keep]
        for key in sorted(others, key=lambda key: group.entry.offers[key] is not default):
            given_up = min(parts[key].number, max(held - (held if most is None else most), 0))
            parts[key], held = replace(parts[key], number=parts[key].number - given_up), held - given_up
        if default and held < least and default.key not in keep:
            self._take(parts, Pick(default, Choice(default.key), group.parent), least - held, guess=True)

    def _filled(self, pick: Pick, guess: bool) -> Choice:
        """A new choice, with the parts that it must have."""
        parts: dict[str, Choice] = {}
        # Backwards, so that a group counts what its members must take anyway.
        for entry in reversed(list(pick.entry.members())):
            offer = pick.offer(entry)
            least = 0 if offer.hidden else bounds(offer)[0]
            if least and entry.kind != "group":
                self._take(parts, Pick(entry, Choice(entry.key), pick), least, guess)
            elif least:
                lacking = least - sum(part.number for key, part in parts.items() if key in entry.offers)
                for member, number in _fillers(pick, entry, lacking, parts, guess):
                    self._take(parts, Pick(member, Choice(member.key), pick), number, guess)
        return _with_parts(pick, parts)

    def _take(self, parts: dict[str, Choice], new: Pick, number: int, guess: bool) -> None:
        held = parts.get(new.entry.key) or replace(self._filled(new, guess), number=0)
        parts[new.entry.key] = replace(held, number=held.number + number)


def _default_of(group: Entry) -> Entry | None:
    return next((it for it in group.offers.values() if group.default in (it.key, it.id)), None)


def _fillers(
    holder: Pick, group: Entry, lacking: int, parts: dict[str, Choice], guess: bool
) -> Iterator[tuple[Entry, int]]:
    default = _default_of(group)
    members = [it for it in group.offers.values() if it is default or guess]
    for offer in sorted(map(holder.offer, members), key=lambda it: (it.entry is not default, it.each)):
        most, held = bounds(offer)[1], parts[offer.entry.key].number if offer.entry.key in parts else 0
        number = lacking if most is None else min(lacking, most - held)
        if number > 0 and not offer.hidden:
            lacking -= number
            yield offer.entry, number


def _with_parts(holder: Pick, parts: dict[str, Choice]) -> Choice:
    """In the catalogue's order, so that the order of a player's taps makes no difference."""
    ranks = {key: rank for rank, key in enumerate(holder.entry.offers)}
    taken = sorted((it for it in parts.values() if it.number), key=lambda it: ranks.get(it.entry, len(ranks)))
    return replace(holder.choice, parts=tuple(taken))
