"""A text list's lines, as choices from a catalogue."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from arbitre.formats.lists.builder import Builder, options_of
from arbitre.formats.lists.catalogues.constraints import bounds
from arbitre.formats.lists.catalogues.entries import Entry
from arbitre.formats.lists.catalogues.picks import Choice, Choices, Pick
from arbitre.formats.lists.listing import BadList, Listing, note, tidy
from arbitre.formats.lists.pasted import NameIndex, PastedLine, PastedList, Remarks, first_item
from arbitre.formats.reading.spelling import folded
from arbitre.kernel import limits
from arbitre.kernel.language.spellings import spellings_of

Path = tuple[str, ...]
_SIZE: Path = ()
"""Stands for the whole size of a unit, as in `3 companies`."""


def listing_from_text(pasted: PastedList, builder: Builder) -> Listing:
    reading = _Reading(pasted, builder, builder.menu.offered())
    # Of two entries with one name, the rest of the list may decide which is on offer.
    if (offered := builder.menu.offered(reading.choices)) != builder.menu.offered():
        reading = _Reading(pasted, builder, offered)
    listing = builder.listing(reading.choices, pasted.title)
    return replace(listing, unread=(*reading.remarks.unread, *listing.unread))


def _names_for(entry: Entry) -> list[Entry]:
    """The options that say who it is, where one entry stands for several heroes."""
    return [option for option in entry.offers.values() if any(it.name == "Name" for it in option.groups)]


def likeliest_source(pasted: PastedList, builders: Sequence[Builder]) -> Builder:
    """The one that has the most of a list's lines; then the one that it names; then the smallest."""

    def misfit(builder: Builder) -> tuple[int, bool, int]:
        unread = _Reading(pasted, builder, builder.menu.offered()).remarks.unread
        named = folded(builder.menu.name) in folded(pasted.title)
        return sum(it.key == "unread-line" for it in unread), not named, len(builder.menu.entries)

    return builders[0] if len(builders) == 1 else min(builders, key=misfit)


class _Unit:
    """One of the catalogue's entries, and what the list says of it."""

    def __init__(self, builder: Builder, key: str, count: int, line: PastedLine) -> None:
        self._builder, self.key, self.count, self.line = builder, key, count, line
        self.choice = builder.menu.added((), key, guess=False)[0]
        self.guests: list[_Unit] = []
        self.quoted_below = 0
        self._named: Counter[Path] = Counter()

    def pick(self) -> Pick:
        return self._builder.menu.picked([self.choice]).parts[0]

    def options(self) -> dict[str, Path]:
        assert self._builder.ruleset
        sizes = spellings_of(self._builder.ruleset.text_packages).listed("list", "group")
        named = {offer.name: path for path, offer in reversed(list(options_of(self.pick())))}
        return dict.fromkeys(sizes, _SIZE) | named

    def awaits_a_name(self) -> bool:
        names = {(option.key,) for option in _names_for(self._builder.menu.entries[self.key])}
        return bool(names) and names.isdisjoint(self._named)

    def take(self, path: Path, number: int) -> bool:
        if path == _SIZE:
            return self._resize(number)
        self._named[path] += number
        self._set(path, self._named[path])
        return True

    def _resize(self, size: int) -> bool:
        unit = self.pick()
        offers = [unit.offer(entry) for entry in unit.entry.offers.values()]
        bodies = [it for it in offers if it.entry.kind != "upgrade" or it.entry.name == unit.entry.name]
        if not bodies:
            return size == 1
        body = max(reversed(bodies), key=lambda it: bounds(it)[1] or math.inf)
        number = size - sum(it.copies for it in bodies if it is not body)
        if number >= 0:
            self._set((body.entry.key,), number)
        return number >= 0

    def _set(self, path: Path, number: int) -> None:
        # What the list itself names never gives way: it breaks a limit, and the player is told.
        keep = [named[-1] for named in self._named]
        (self.choice,) = self._builder.menu.chosen((self.choice,), 0, path, number, keep)


class _Reading:
    def __init__(self, pasted: PastedList, builder: Builder, offered: Sequence[Entry]) -> None:
        self._builder, self.remarks = builder, Remarks()
        keys = {entry.name: entry.key for entry in (*builder.menu.entries.values(), *offered[::-1])}
        self._entries = entries = [*builder.menu.entries.values(), *offered[::-1]]
        self._joiners = [(it.name, it.key) for it in entries if builder.role(it.key) != "unit"]
        self._roots = NameIndex(keys)
        self._unit_names = NameIndex({it.name: it.key for it in entries if builder.role(it.key) == "unit"})
        self._for_the_army = NameIndex({
            option.name: (entry.key, option.key)
            for entry in offered if builder.role(entry.key) == "army" for option in entry.offers.values()
        })  # fmt: skip
        self._named_heroes = NameIndex({
            option.name: f"{entry.name}, {option.name}"
            for entry in offered if builder.role(entry.key) == "hero" for option in _names_for(entry)
        })  # fmt: skip
        self._units: list[_Unit] = []
        self._current: _Unit | None = None
        for line in pasted.lines:
            self._read(self._by_its_price(self._in_full(line)))
        self.choices = self._choices()

    def _in_full(self, line: PastedLine) -> PastedLine:
        """A hero's own name stands for its entry too, unless the line above was that entry."""
        above = self._current and (self._current, *self._current.guests)[-1]
        hero = self._named_heroes.begins(line.text)
        if not hero or self._roots.begins(line.text) or (above and above.awaits_a_name()):
            return line
        return replace(line, text=hero[0] + hero[2])

    def _by_its_price(self, line: PastedLine) -> PastedLine:
        """Of several versions of a character, a bare name stands for the one that fits its price and unit."""
        if not line.points or self._roots.begins(line.text):
            return line
        priced = [it for it in self._entries if self._builder.smallest[it.key].cost == line.points[0]]
        if (unit := self._current) and line.is_below(unit.line):
            priced = [it for it in priced if self._builder.can_join(it.key, unit.key)]
        found = NameIndex({it.name: it.name for it in priced}).find(line.text)
        return replace(line, text=found[0]) if found and found[1] == 1 else line

    def _read(self, line: PastedLine) -> None:
        current, named = self._current, self._root(line)
        set_in = current is not None and line.indent > current.line.indent
        if current and self._continues(current, line):
            current.quoted_below += sum(line.points)
            self._take(current, line.text, line)
        elif named and self._builder.role(named[0]) == "attachment":
            points = tidy(self._builder.smallest[named[0]].cost)
            self.remarks.unread.append(note("attachment", name=self._name(named[0]), points=points))
        elif named:
            if current and set_in and self._builder.role(named[0]) == "hero":
                names = {"name": self._name(named[0]), "unit": self._name(current.key)}
                self.remarks.unread.append(note("cannot-join", line=line.number, **names))
            self._current = _Unit(self._builder, named[0], named[1], line)
            self._units.append(self._current)
            self._take(self._current, named[2], line)
        elif option := self._for_the_army.find(line.text):
            (key, part), number = option
            if not any(unit.key == key for unit in self._units):
                self._units.append(_Unit(self._builder, key, 1, replace(line, points=())))
            next(unit for unit in self._units if unit.key == key).take((part,), number)
        else:
            # What is listed under an unknown unit must not join the one above it.
            self._current = None if line.bulleted and not set_in else current
            nearby = self._index(self._current, heroes=True).names if self._current else None
            self.remarks.not_found(line, line.text, nearby, self._roots.names, self._for_the_army.names)

    def _root(self, line: PastedLine) -> tuple[str, int, str] | None:
        """A name that several entries have is a unit's, and of those the one at the price quoted."""
        named, unit = self._roots.begins(line.text), self._unit_names.begins(line.text)
        if not (unit and (not named or len(unit[2]) <= len(named[2]))) or (
            named and self._builder.role(named[0]) == "hero"
        ):
            return named
        prices = {
            self._builder.smallest[it.key].cost: it.key
            for it in self._entries
            if it.name == self._name(unit[0]) and self._builder.role(it.key) == "unit"
        }
        return prices.get(line.points[0], unit[0]) if line.points else unit[0], *unit[1:]

    def _continues(self, unit: _Unit, line: PastedLine) -> bool:
        """Whether a line adds to the unit above. A name that is both a unit's and a part's must be set in."""
        part = self._index(unit, heroes=line.is_below(unit.line)).begins(line.text)
        other = self._root(line)
        if not (part and other) or self._builder.role(other[0]) != "unit":
            return bool(part)
        return len(part[2]) < len(other[2]) + (
            line.is_below(unit.line) if isinstance(part[0], str) else line.indent > unit.line.indent
        )

    def _name(self, key: str) -> str:
        return self._builder.menu.entries[key].name

    def _index(self, unit: _Unit, heroes: bool) -> "NameIndex[str | tuple[_Unit, Path]]":
        """What may follow a unit: the entries that can join it, its options and those of its last guest."""
        joining = {
            name: key
            for name, key in self._joiners
            if (heroes or self._builder.role(key) == "attachment") and self._builder.can_join(key, unit.key)
        }
        owners = (*unit.guests[-1:], unit)
        options = {name: (owner, path) for owner in owners for name, path in owner.options().items()}
        return NameIndex({**joining, **options})

    def _take(self, unit: _Unit, text: str, line: PastedLine) -> None:
        while (item := first_item(text))[0]:
            index = self._index(unit, heroes=True)
            match index.begins(text):
                case (str(key), count, text):
                    unit.guests.append(_Unit(self._builder, key, count, line))
                case ((owner, path), count, rest) if owner.take(path, count):
                    text = rest
                case _:
                    self.remarks.not_found(line, item[0], index.names)
                    text = item[1]

    def _choices(self) -> Choices:
        choices: list[Choice] = []
        for unit in self._units:
            self._check_points(unit)
            if len(choices) + (unit.count if unit.guests else 1) > limits.PIECES:
                raise BadList(self._builder.file, "", "too-many-pieces", limit=limits.PIECES)
            choices += _written_out(unit, len(choices))
        return tuple(choices)

    def _check_points(self, unit: _Unit) -> None:
        """A list may quote a unit bare or whole, once or for all its copies."""
        own = unit.pick().cost
        whole = own + sum(guest.pick().cost * guest.count for guest in unit.guests)
        right = [
            price * n
            for price in (whole, own, self._builder.smallest[unit.key].cost)
            for n in (unit.count, 1)
        ]
        if sum(unit.line.points) + unit.quoted_below != right[0]:
            self.remarks.check_points(unit.line, *right)


def _written_out(unit: _Unit, place: int) -> Iterator[Choice]:
    if not unit.guests:
        yield replace(unit.choice, number=unit.count)
    for copy in range(unit.count if unit.guests else 0):
        yield unit.choice
        host = place + copy * (1 + len(unit.guests))
        yield from (replace(guest.choice, number=guest.count, joins=host) for guest in unit.guests)
