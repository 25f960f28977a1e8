"""Building a list from a catalogue, for one of our games: its choices, their price, and their army."""

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec.structs import replace

from arbitre.formats.lists.army_drafting import (
    DraftArmy,
    ImportedList,
    army_from_listing,
    game_of,
    imported_from,
)
from arbitre.formats.lists.catalogues.constraints import BrokenLimit, bounds, broken_limits
from arbitre.formats.lists.catalogues.menu import Menu
from arbitre.formats.lists.catalogues.picks import Choices, Pick
from arbitre.formats.lists.listing import BadList, Data, Listing, ListMapping, Selection, narrator_of, tidy
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.formats.reading.spelling import printable
from arbitre.kernel import limits
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.ruleset import AnyRuleset


class Builder:
    """It holds no list: each change takes choices and gives others. A `unit` is a place among them."""

    def __init__(
        self, menu: Menu, file: str, game: tuple[AnyRuleset, ListMapping] | None = None,
        categories: Mapping[str, Message] = {},
    ) -> None:  # fmt: skip
        """`game` and each entry's category are given where the menu's own data does not tell them."""
        self.menu, self.file, self._game, self._categories = menu, file, game, categories
        self._alone = {key: menu.picked(menu.added((), key)) for key in menu.entries}
        self.smallest = {key: menu.selection(whole.parts[0]) for key, whole in self._alone.items()}
        """Each entry at its smallest legal size."""
        self.ruleset = game[0] if game else game_of(list(self.smallest.values()))

    @cached_property
    def mapping(self) -> ListMapping:
        assert self.ruleset
        mapping: ListMapping = self._game[1] if self._game else self.ruleset.list_mapping()
        return mapping

    def add(self, choices: Choices, entry: str) -> Choices:
        """With one more of the catalogue's entries, at its smallest legal size."""
        if entry not in self.menu.entries:
            raise self._unknown(entry)
        if len(choices) >= limits.PIECES:
            raise BadList(self.file, "", "too-many-pieces", limit=limits.PIECES)
        return self.menu.added(choices, entry)

    def copy(self, choices: Choices, unit: int) -> Choices:
        """With one more like it, at the end. It has neither its name nor its host."""
        *_, new = self.add(choices, self._entry_of(choices, unit))
        return (*choices, replace(new, parts=choices[unit].parts))

    def remove(self, choices: Choices, unit: int) -> Choices:
        """Those that had joined it stay in the list."""
        if not 0 <= unit < len(choices):
            raise self._unknown(unit)
        return self.menu.removed(choices, unit)

    def choose(self, choices: Choices, unit: int, path: Sequence[str], number: int) -> Choices:
        """With so many of one of a unit's options. In a full group, it replaces another."""
        entry = self.menu.entries[self._entry_of(choices, unit)]
        for key in path or [""]:
            if key not in entry.offers:
                raise self._unknown(key)
            entry = entry.offers[key]
        return self.menu.chosen(choices, unit, path, max(number, 0))

    def join(self, choices: Choices, unit: int, host: int | None) -> Choices:
        """With a hero or an attachment in a unit, or in none."""
        self._entry_of(choices, unit)
        if host is not None and host not in self._hosts(choices, unit):
            raise self._unknown(host)
        return (*choices[:unit], replace(choices[unit], joins=host), *choices[unit + 1 :])

    def _entry_of(self, choices: Choices, unit: int) -> str:
        if not (0 <= unit < len(choices) and choices[unit].entry in self.smallest):
            raise self._unknown(unit)
        return choices[unit].entry

    def _unknown(self, word: object) -> BadList:
        return BadList(self.file, "", "not-on-offer", word=printable(str(word)))

    def can_join(self, guest: str, host: str) -> bool:
        """For two of the catalogue's entries."""
        return (
            guest in self._attachments
            and host in self._units - self._attachments
            and (self.mapping.can_join(self.smallest[guest], self.smallest[host]))
        )

    @cached_property
    def _units(self) -> set[str]:
        return {key for key, it in self.smallest.items() if self.mapping.is_unit(it)}

    @cached_property
    def _attachments(self) -> set[str]:
        return {key for key, it in self.smallest.items() if self.mapping.is_attachment(it)}

    def role(self, entry: str) -> str:
        """`hero` stands alone or joins a `unit`; an `attachment` only joins; `army` is for the whole side."""
        if entry in self._attachments - self._units and self.mapping.draft_for_army(self.smallest[entry]):
            return "army"
        if entry in self._attachments:
            return "hero" if entry in self._units else "attachment"
        return "unit" if entry in self._units else "army"

    def _hosts(self, choices: Choices, unit: int) -> list[int]:
        guest = choices[unit].entry
        return [at for at, it in enumerate(choices) if it.number == 1 and self.can_join(guest, it.entry)]

    def _host(self, choices: Choices, unit: int) -> int | None:
        joins = choices[unit].joins
        return joins if joins is not None and joins in self._hosts(choices, unit) else None

    def _by_place(self, choices: Choices, whole: Pick) -> dict[int, Pick]:
        known = [at for at, choice in enumerate(choices) if choice.entry in self.menu.entries]
        return dict(zip(known, whole.parts, strict=True))

    def _joined(self, choices: Choices, whole: Pick) -> dict[int, Selection]:
        """By place, each with what has joined it."""
        units = {at: self.menu.selection(pick) for at, pick in self._by_place(choices, whole).items()}
        for at in list(units):
            if (host := self._host(choices, at)) is not None:
                field = "guests" if self.role(choices[at].entry) == "hero" else "parts"
                units[host] = replace(units[host], **{field: (*getattr(units[host], field), units.pop(at))})
        return units

    def price(self, choices: Choices) -> float:
        return sum(map(self.mapping.price, self._joined(choices, self.menu.picked(choices)).values()))

    def broken(self, choices: Choices, limit: float | None = None) -> list[BrokenLimit]:
        """The points limit, the catalogue's limits, and the game's own rules."""
        whole = self.menu.picked(choices)
        if self.ruleset is None:
            return broken_limits(whole)
        units, places = self._joined(choices, whole), list(self._by_place(choices, whole))
        price = sum(map(self.mapping.price, units.values()))
        over = Message("limit-points", {"limit": limit, "found": tidy(price)})
        faults = [
            BrokenLimit(message, None if unit is None else places.index(list(units)[unit]))
            for unit, message in self.mapping.faults(list(units.values()), limit)
        ]
        return [
            *([BrokenLimit(over)] if limit is not None and price > limit else []),
            *self.menu.allies_over_limit(whole),
            *broken_limits(whole),
            *faults,
        ]

    def listing(self, choices: Choices, name: str = "", limit: float | None = None) -> Listing:
        whole = self.menu.picked(choices)
        units = tuple(self._joined(choices, whole).values())
        unread = [*(it.message for it in self.broken(choices, limit)), *self.menu.unread_in(whole)]
        return Listing(name=name, system=self.menu.system, selections=units, unread=tuple(unread))

    def read(
        self, choices: Choices, name: str = "", lang: str = "en", limit: float | None = None,
        *, libraries: Mapping[str, bytes] = {},
    ) -> ImportedList:  # fmt: skip
        """The army, and its preview. Raises `InvalidFile` if it has no unit, or one that cannot be played."""
        listing = self.listing(choices, name or self.menu.name, limit)
        return imported_from(self.drafted(listing, libraries), self.file, lang)

    def drafted(self, listing: Listing, libraries: Mapping[str, bytes] = {}) -> DraftArmy:
        if self.ruleset is None:
            return army_from_listing(listing, None, self.file)
        return army_from_listing(listing, RuleBook(self.ruleset, libraries), self.file, self.mapping)

    def one_of_each(self) -> Listing:
        """What the catalogue offers, each at its smallest and with its options."""
        selections = [
            replace(
                self.smallest[it.key], options=self._variants(it.key), linked=it.key in self.menu.borrowed
            )
            for it in self.menu.offered()
        ]
        unread = [message for whole in self._alone.values() for message in self.menu.unread_in(whole)]
        return Listing(
            name=self.menu.name, system=self.menu.system, selections=tuple(selections), is_catalogue=True,
            unread=tuple(unread or self.menu.unread),
        )  # fmt: skip

    def _variants(self, entry: str) -> dict[str, Selection]:
        unit, variants = self._alone[entry].parts[0], {}
        for path, offer in options_of(unit):
            if _has_room(offer) and self.ruleset:
                choices = self.menu.chosen((unit.choice,), 0, path, offer.choice.number + 1)
                variants[offer.name] = self.menu.selection(self.menu.picked(choices).parts[0])
        return variants

    def view(self, choices: Choices, lang: str = "en", limit: float | None = None) -> Data:
        """Ready for JSON: the list's units and their options, its price, its faults and what it may add."""
        whole = self.menu.picked(choices)
        broken, narrator = self.broken(choices, limit), narrator_of(self.ruleset)

        def said(place: int | None) -> list[str]:
            return [narrator.say(it.message.key, it.message.args, lang) for it in broken if it.unit == place]

        units = [
            {"unit": at, **self._heading(pick, lang), "points": tidy(pick.cost), "options": list(_rows(pick))}
            | {"joins": self._host(choices, at), "hosts": self._hosts(choices, at), "broken": said(place)}
            for place, (at, pick) in enumerate(self._by_place(choices, whole).items())
        ]
        # A game's own files come in the order in which it wants them shown.
        ranks = {key: rank for rank, key in enumerate(self._categories)}
        offers = [
            {**self._heading(offer, lang), "points": tidy(self.smallest[key].cost), "most": bounds(offer)[1]}
            | {"taken": sum(pick.copies for pick in whole.parts if pick.entry is entry)}
            | {"borrowed": key in self.menu.borrowed, "rank": ranks.get(key, 0)}
            for key, entry in self.menu.entries.items()
            if not (offer := whole.offer(entry)).hidden
        ]
        gone = [it for it in self.menu.unread_in(whole) if it.key == "unread-gone"]
        return {
            "name": self.menu.name,
            "points": tidy(self.price(choices)),
            "limit": limit,
            "units": units,
            "offers": offers,
            "broken": said(None) + [narrator.say(it.key, it.args, lang) for it in gone],
        }

    def _heading(self, pick: Pick, lang: str) -> Data:
        key, category = pick.entry.key, next(iter(pick.categories.values()), "")
        if said := self._categories.get(key):
            category = narrator_of(self.ruleset).say(said.key, said.args, lang)
        return {"entry": key, "name": pick.name, "category": category, "role": self.role(key)}


def options_of(unit: Pick, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], Pick]]:
    """All that is on offer in a unit and in the parts that it has, each with its path."""
    for entry in unit.entry.offers.values():
        offer = unit.offer(entry)
        if offer.copies or not offer.hidden:
            yield (*path, entry.key), offer
        if offer.copies:
            yield from options_of(offer, (*path, entry.key))


def _has_room(offer: Pick) -> bool:
    most = bounds(offer)[1]
    return most is None or offer.choice.number < most


def _rows(unit: Pick) -> Iterator[Data]:
    for path, offer in options_of(unit):
        assert offer.parent
        group = _bounded(offer.parent.offer(offer.entry.groups[-1])) if offer.entry.groups else None
        taken = {"kind": offer.entry.kind, "number": offer.choice.number, "each": tidy(offer.each)}
        yield {"path": path, **_bounded(offer), **taken, "group": group}


def _bounded(offer: Pick) -> Data:
    least, most = bounds(offer)
    return {"name": offer.name, "least": least, "most": most}
