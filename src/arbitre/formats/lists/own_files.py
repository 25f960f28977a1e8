"""A game's own files of units, as a catalogue to pick from."""

from collections.abc import Sequence

from arbitre.formats.lists.builder import Builder
from arbitre.formats.lists.catalogues.menu import Menu
from arbitre.formats.lists.elements import Element
from arbitre.formats.lists.listing import Data, Offer
from arbitre.formats.lists.opening import GameFile

_SYSTEM = "system"


def builder_from(main: GameFile, others: Sequence[GameFile], borrowing: bool = True) -> Builder:
    """Without `borrowing`, it offers only what the file itself has."""
    linked = {
        it.own.id: it.own for it in others if it.ruleset is main.ruleset and it.own.id in main.own.links
    }
    name, offers, mapping = main.ruleset.list_mapping().offering(main.own, list(linked.values()))
    offers = [offer for offer in offers if borrowing or not offer.borrowed]
    # A file that only defines what others name is to them as a game system is to a catalogue.
    systems = [Element({"id": _SYSTEM, "name": it.id}, it.file) for it in linked.values() if not it.offers]
    root = {"name": name, "gameSystemId": _SYSTEM, "selectionEntries": list(map(_entry, offers))}
    categories = {offer.entry: offer.category for offer in offers}
    menu = Menu([Element(root, main.own.file)], systems)
    menu.borrowed |= {offer.entry for offer in offers if offer.borrowed}
    return Builder(menu, main.own.file, (main.ruleset, mapping), categories)


def _entry(offer: Offer) -> Data:
    costs = [{"name": "points", "typeId": "points", "value": offer.points}]
    return {"id": offer.entry, "name": offer.name, "type": "unit", "costs": costs}
