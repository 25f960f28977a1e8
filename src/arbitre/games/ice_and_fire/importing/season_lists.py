"""A list picked from a season's files, as an army: its units, their attachments, and its deck."""

from collections.abc import Iterable, Sequence
from typing import Any, Self

from arbitre.games.ice_and_fire.cards import CardText, keywords_of
from arbitre.games.ice_and_fire.importing.card_rules import reading_of, rule_for
from arbitre.games.ice_and_fire.importing.season import Season
from arbitre.games.ice_and_fire.importing.season_figures import figures, is_single, kind_of
from arbitre.games.ice_and_fire.importing.season_files import Entry
from arbitre.games.ice_and_fire.importing.season_limits import Group, ListCheck, discount
from arbitre.games.ice_and_fire.importing.unit_mapping import UnitMapping
from arbitre.kit import Message
from arbitre.kit.lists import (
    Draft,
    Ids,
    Listing,
    Offer,
    RuleUse,
    Selection,
    SideParts,
    SpecialRule,
    reminder_for,
)

COPIES = 2
_ORDER = ("units", "commanders", "attachments", "ncus")
Data = dict[str, Any]


class SeasonLists(UnitMapping):
    def __init__(self, season: Season) -> None:
        self._season = season
        self._whole_menu = False
        self._commander: Entry | None = None

    def offers(self) -> list[Offer]:
        def category(entry: Entry) -> str:
            return "commanders" if entry.commands else entry.section

        season = self._season
        entries = [entry for entry in season.entries.values() if entry.section != "tactics"]
        return [
            Offer(
                it.key, it.title, Message(f"offer-{category(it)}", {"neutral": season.is_borrowed(it)}),
                it.points, season.is_borrowed(it),
            )
            for it in sorted(entries, key=lambda it: (season.is_borrowed(it), _ORDER.index(category(it))))
        ]  # fmt: skip

    def _entry(self, selection: Selection) -> Entry:
        return self._season.entries[selection.entry]

    def _group(self, unit: Selection) -> Group:
        parts = [
            self._entry(part) for part in unit.parts for _ in range(-(-part.number // max(unit.number, 1)))
        ]
        return Group(self._entry(unit), tuple(parts), unit.number)

    def is_unit(self, selection: Selection) -> bool:
        return self._entry(selection).section != "attachments"

    def is_attachment(self, selection: Selection) -> bool:
        return not self.is_unit(selection)

    def can_join(self, attachment: Selection, unit: Selection) -> bool:
        """One of its own type. A single model takes only what is made for a war machine."""
        guest, host = self._entry(attachment), self._entry(unit)
        has_room = not is_single(host) or kind_of(host) == "war-machine"
        return (
            host.section == "units"
            and not guest.statistics.enemy
            and has_room
            and kind_of(guest) == kind_of(host)
        )

    def price(self, unit: Selection) -> float:
        return unit.cost - discount(self._season, self._group(unit)) * unit.number

    def faults(self, units: Sequence[Selection], limit: float | None) -> Iterable[tuple[int | None, Message]]:
        return ListCheck(self._season, list(map(self._group, units)), limit).faults()

    def for_list(self, listing: Listing) -> Self:
        mapping = super().for_list(listing)
        taken = [self._entry(part) for unit in listing.selections for part in unit.walk() if part.number]
        mapping._whole_menu = listing.is_catalogue
        mapping._commander = None if listing.is_catalogue else next((it for it in taken if it.commands), None)
        return mapping

    def draft(self, unit: Selection) -> Draft:
        group, draft, held = self._group(unit), Draft(name=unit.name), set[str]()
        entry, season = group.entry, self._season
        profile: Data = {"name": unit.name, "points": entry.points}
        profile |= (
            figures(entry, season.facts(entry), draft) if entry.section == "units" else {"kind": "non-combat"}
        )
        profile["keywords"] = self._keywords(entry)
        profile["abilities"] = self._abilities(entry, draft, held)
        profile["attachments"] = [
            {"name": it.title, "points": it.points, "keywords": self._keywords(it)}
            | {"abilities": self._abilities(it, draft, held)}
            for it in group.attachments
        ]
        if less := discount(season, group):
            max(profile["attachments"], key=lambda it: it["points"])["points"] -= less
        draft.profile = {name: value for name, value in profile.items() if value != []}
        return draft

    def _keywords(self, entry: Entry) -> list[str]:
        keywords = self._season.keywords(entry)
        if self._commander and any(it.commanders_name for it in self._season.facts(entry)):
            keywords += [*keywords_of(self._commander.name), "commander"]
        return list(dict.fromkeys(keywords))

    def _abilities(self, entry: Entry, draft: Draft, held: set[str]) -> list[Data]:
        """Two of one name in a unit are one."""
        self._note_unread_limits(entry, draft)
        if not (entry.is_priced or entry.commands):
            draft.note("unpriced", name=entry.title)
        abilities = []
        for text in self._season.abilities(entry):
            use = self._rule(text, draft)
            if (id := use.abilities[0].get("id") or use.abilities[0]["rule"]) not in held:
                held.add(id)
                draft.rules.append(use)
                abilities += use.abilities
        for special in self._season.specials_named_by(entry):
            if (reminder := reminder_for(SpecialRule(special.name, special.text), Ids()))["id"] not in held:
                held.add(reminder["id"])
                draft.note("text-only", name=special.name)
                abilities.append(reminder)
        return abilities

    def _rule(self, text: CardText, draft: Draft) -> RuleUse:
        if text.passages or self.book.own_id_of(text.name):
            return rule_for(text, self._season.names, self.book)
        if self._season.definitions is not None:
            draft.note("undefined", name=text.name)
        return _as_text(text.name, "")

    def _note_unread_limits(self, entry: Entry, draft: Draft) -> None:
        for text in self._season.requirements(entry):
            if unread := reading_of(text, self._season.names).unread:
                draft.note("unchecked", text=" ".join(unread))

    def draft_for_army(self, selection: Selection) -> Draft | None:
        """An attachment that goes in an enemy's unit, or in none, is left to the players."""
        entry = self._entry(selection)
        if self._whole_menu or not _joins_no_friend(entry):
            return None
        return Draft(name=entry.title, rules=self._left_to_players(entry))

    def _left_to_players(self, entry: Entry) -> list[RuleUse]:
        readings = [reading_of(it, self._season.names).ability for it in self._season.abilities(entry)]
        return [_as_text(it["name"], it.get("text", "")) for it in readings]

    def side_parts(self) -> SideParts:
        season, ids = self._season, Ids()
        deck = {card: self._card(card, ids) for card in season.deck(self._commander)}
        parts = SideParts(carriers=list(deck.values()))
        cards = [draft.rules[0].abilities[0] | {"copies": COPIES} for draft in deck.values()]
        parts.fields = {"cards": cards} if cards else {}
        listed = list(deck)
        if self._whole_menu:
            listed += [it for it in season.faction.entries if it.section == "tactics" and it not in deck]
            parts.carriers += [self._card(card, Ids()) for card in listed[len(deck) :]]
            parts.carriers += [
                self._attachment(it) for it in season.faction.entries if it.section == "attachments"
            ]
        commanders = (
            [it for it in season.faction.entries if it.commands] if self._whole_menu else [self._commander]
        )
        owners = {card: it.title for it in commanders if it for card in season.cards_of(it)}
        parts.preview = {
            "commanders": [it.title for it in commanders if it],
            "cards": [
                {"name": card.title, "copies": COPIES, "commander": owners.get(card)} for card in listed
            ],
        }
        parts.unread = [Message("unread-no-definitions", {})] if season.definitions is None else []
        return parts

    def _card(self, card: Entry, ids: Ids) -> Draft:
        text = self._season.card_text(card, ids.new(card.name))
        return Draft(name=card.title, rules=[rule_for(text, self._season.names, self.book)])

    def _attachment(self, entry: Entry) -> Draft:
        draft = Draft(name=entry.title)
        if _joins_no_friend(entry):
            draft.rules = self._left_to_players(entry)
        else:
            self._abilities(entry, draft, set())
        return draft


def _joins_no_friend(entry: Entry) -> bool:
    return entry.section == "attachments" and (entry.statistics.enemy or kind_of(entry) is None)


def _as_text(name: str, text: str) -> RuleUse:
    rule = SpecialRule(name, text)
    return RuleUse(rule, [reminder_for(rule, Ids())], "reminder")
