"""A faction and the neutrals: their entries, and what the reader makes of each one's text."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from msgspec import to_builtins

from arbitre.games.ice_and_fire.cards import CardText, Facts, ListRule, Names, keywords_of, passages_of
from arbitre.games.ice_and_fire.importing.card_rules import keywords_told, reading_of
from arbitre.games.ice_and_fire.importing.season_files import Attack, Definition, Entry, Faction, Special
from arbitre.kit.lists import Ids, slug

_ASIDE = re.compile(r"\s*\(.*\)$")
_NAMES_ITS_SUBJECT = re.compile(r"(?i)\bthis (unit|model)")
_WHOLE_DECK = "ALL"
_NO_NEUTRALS = re.compile(r"(?i)(never|not) include (any )?neutral")


class Season:
    def __init__(self, factions: Sequence[Faction], definitions: Mapping[str, Definition] | None) -> None:
        """The army's own faction comes first. Without `definitions`, abilities have only their names."""
        self.faction, self.definitions = factions[0], definitions
        self.entries = {entry.key: entry for faction in factions[::-1] for entry in faction.entries}
        self._factions = {entry.key: faction for faction in factions[::-1] for entry in faction.entries}
        self._list_rules: dict[str, list[ListRule]] = {}

    def is_borrowed(self, entry: Entry) -> bool:
        return self._factions[entry.key] is not self.faction

    @property
    def takes_neutrals(self) -> bool:
        return not any(it.type == "faction" and _NO_NEUTRALS.search(it.text) for it in self.faction.specials)

    def specials_named_by(self, entry: Entry) -> list[Special]:
        lines = [line for text in self.abilities(entry) for it in text.passages for line in it.lines]
        said = " ".join(lines).casefold()
        specials = self._factions[entry.key].specials
        return [it for it in specials if it.text and it.name.casefold() in said]

    def deck(self, commander: Entry | None) -> list[Entry]:
        """The faction's cards, less any that the commander removes, and then the commander's."""
        own = self.cards_of(commander) if commander else []
        lists = [commander.tactics.remove] if commander and commander.tactics else []
        removed = {
            str(id)
            for ids in (*lists, *(card.statistics.remove for card in own))
            for id in (ids.split() if isinstance(ids, str) else ids)
        }
        commanded = {id for it in self.entries.values() if it.tactics for id in it.tactics.cards}
        basic = [
            card
            for card in self.faction.entries
            if card.section == "tactics" and not (card.statistics.commander_id or str(card.id) in commanded)
        ]
        return [card for card in basic if removed.isdisjoint((str(card.id), _WHOLE_DECK))] + own

    def cards_of(self, commander: Entry) -> list[Entry]:
        ids = commander.tactics.cards if commander.tactics else {}
        return [
            card
            for card in self.entries.values()
            if card.section == "tactics"
            and (str(card.id) in ids or (not ids and card.statistics.commander_id == commander.id))
        ]

    def card_text(self, card: Entry, id: str) -> CardText:
        passages, commander = passages_of(card.statistics.text), bool(card.statistics.commander_id)
        return CardText(name=card.title, id=id, kind="card", passages=passages, commander=commander)

    def abilities(self, entry: Entry) -> Iterator[CardText]:
        """One that is named as an attack belongs to that attack."""
        for written in entry.statistics.abilities:
            name = written if isinstance(written, str) else written.name or entry.name
            definition = self._defined(name) if isinstance(written, str) else written
            weapons = tuple(
                id for id, it in weapons_of(entry).items() if slug(it.name) == slug(_ASIDE.sub("", name))
            )
            if not weapons and definition and _is_of_melee(definition):
                weapons = ("melee",)
            yield CardText(
                name=name,
                kind="non-combat" if entry.section == "ncus" else "attack" if weapons else "ability",
                passages=passages_of(to_builtins(definition)) if definition else (),
                weapon=weapons or None,
                bearer=(entry.name,),
                innate=definition is not None and any(it.startswith("wounds") for it in definition.icons),
            )

    def _defined(self, name: str) -> Definition | None:
        return (self.definitions or {}).get(slug(name))

    def requirements(self, entry: Entry) -> list[CardText]:
        return [
            CardText(
                name=it.name or entry.name,
                kind="requirement",
                passages=passages_of(it.text),
                bearer=(entry.name,),
            )
            for it in entry.statistics.requirements
        ]

    def facts(self, entry: Entry) -> list[Facts]:
        return [reading_of(text, self.names).facts for text in self.abilities(entry)]

    def list_rules(self, entry: Entry, kind: str) -> list[ListRule]:
        if entry.key not in self._list_rules:
            read = [reading_of(text, self.names).facts for text in self.requirements(entry)]
            self._list_rules[entry.key] = [
                rule for it in (*read, *self.facts(entry)) for rule in it.requirements
            ]
        return [rule for rule in self._list_rules[entry.key] if rule.kind == kind]

    def keywords(self, entry: Entry) -> list[str]:
        """Those of its name, its faction and its affiliations. An attachment gives its unit its own."""
        faction = self._factions[entry.key]
        # A "Ferry Captain" does not make a Ferry unit of the one that he joins.
        by_role = entry.section == "attachments" and not entry.statistics.character
        keywords = keywords_of(entry.name)[: 1 if by_role else None] + keywords_told(self.abilities(entry))
        keywords += [slug(faction.name), f"house-{faction.id}"] if entry.section == "units" else []
        keywords += ["unique"] if entry.statistics.character else []
        return list(dict.fromkeys((*keywords, "commander") if entry.commands else keywords))

    @cached_property
    def names(self) -> Names:
        pieces = [entry for entry in self.entries.values() if entry.section != "tactics"]
        return Names(
            keywords=frozenset(keyword for entry in pieces for keyword in self.keywords(entry)),
            cards=frozenset(entry.name for entry in self.entries.values() if entry.section == "tactics"),
            abilities=frozenset(text.name for entry in pieces for text in self.abilities(entry)),
        )


def _is_of_melee(definition: Definition) -> bool:
    """A bare list of keywords leaves it to its icon to say which attack has them."""
    text = " ".join(line for it in passages_of(to_builtins(definition)) for line in it.lines)
    return definition.icons == ("melee",) and text.startswith("•") and not _NAMES_ITS_SUBJECT.search(text)


def weapons_of(entry: Entry) -> dict[str, Attack]:
    """By id. Its first blow is `melee`, and its first shot `ranged`."""
    ids, weapons = Ids(["melee", "ranged"]), dict[str, Attack]()
    for attack in entry.statistics.attacks:
        plain = "melee" if attack.type.lower() == "melee" else "ranged"
        weapons[ids.new(attack.name) if plain in weapons else plain] = attack
    return weapons
