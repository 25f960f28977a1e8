"""From a builder's selections to drafted units, and from those to an army and its preview."""

from collections.abc import Iterator, Sequence
from typing import Any

from msgspec import Struct, field, json
from msgspec.structs import replace

from arbitre.formats.lists.elements import clean
from arbitre.formats.lists.listing import (
    BadList,
    Data,
    Draft,
    Ids,
    Listing,
    ListMapping,
    Selection,
    SideParts,
    narrator_of,
    note,
    tidy,
)
from arbitre.formats.lists.rosters import models_in
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.formats.lists.rule_report import rules_report
from arbitre.formats.lists.unit_drafting import Drafter
from arbitre.formats.lists.validation import defaulted
from arbitre.formats.reading.nodes import Document, reported
from arbitre.formats.scenarios.armies import army_in
from arbitre.kernel import limits
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.language.narrator import Message, Narrator, in_language
from arbitre.kernel.language.text_files import ENGLISH
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import find_ruleset, ruleset_ids


class ImportedList(Struct, frozen=True):
    preview: Data
    """Ready for JSON: what `arbitre import --json` prints."""
    army: Data | None
    """The data of a sound army file, unless the list has no profile that a game here can use."""


class DraftArmy(Struct, kw_only=True):
    """What any format is read into."""

    name: str
    book: RuleBook | None
    """The rules of its game, if we play it."""
    drafts: list[Draft]
    points: float | None = None
    is_catalogue: bool = False
    attachments: list[Selection] = []
    """Those that a catalogue offers."""
    army_options: list[Draft] = []
    """What the whole side takes."""
    side_parts: SideParts = field(default_factory=SideParts)
    extras: Data = {}
    unread: list[Message] = []

    @property
    def ruleset(self) -> AnyRuleset | None:
        return self.book.ruleset if self.book else None


def installed(asked: AnyRuleset | None = None) -> list[AnyRuleset]:
    return [asked] if asked else [find_ruleset(id) for id in ruleset_ids()]


def game_of(selections: Sequence[Selection]) -> AnyRuleset | None:
    """The game that knows the most of these for its units."""
    mappings = {game: mapping for game in installed() if (mapping := game.list_mapping())}
    known = {game: sum(map(mapping.is_unit, selections)) for game, mapping in mappings.items()}
    return max((game for game in known if known[game]), key=known.__getitem__, default=None)


def imported_from(draft_army: DraftArmy, file: str, lang: str) -> ImportedList:
    if not draft_army.drafts:
        raise BadList(file, "", "no-units", causes=draft_army.unread[:3])
    draft_army.name = clean(draft_army.name)
    army = army_of(draft_army, file)
    return ImportedList(preview_of(draft_army, lang), army)


def army_from_listing(
    listing: Listing, book: RuleBook | None, file: str, mapping: ListMapping | None = None
) -> DraftArmy:
    """`mapping` is given if it is not the game's usual one."""
    drafter = book and Drafter(book, file, (mapping or book.ruleset.list_mapping()).for_list(listing))
    mapping = drafter.mapping if drafter else None
    draft_army = DraftArmy(
        name=listing.name,
        book=book,
        drafts=[],
        points=listing.points,
        is_catalogue=listing.is_catalogue,
        extras={"description": listing.notes} if listing.notes else {},
    )
    draft_army.side_parts = parts = mapping.side_parts() if mapping else SideParts()
    draft_army.extras |= parts.fields
    if drafter:
        for carrier in parts.carriers:
            drafter.note_rules(carrier)
    selections = [selection for selection in listing.selections if selection.number]
    if mapping and not listing.is_catalogue:
        selections = _attached(selections, mapping, draft_army.unread)
    for selection in selections:
        if drafter and drafter.mapping.is_unit(selection):
            draft_army.drafts.append(drafter.unit(selection))
        elif drafter and (option := drafter.army_option(selection)):
            draft_army.army_options.append(option)
        elif mapping and mapping.is_attachment(selection):
            draft_army.attachments.append(selection)
            if not any(it.name == selection.name for it in parts.carriers):
                draft_army.unread.append(note("attachment", name=selection.name, points=tidy(selection.cost)))
        elif models := models_in(selection):
            draft = Draft(name=selection.title, points=selection.cost, models=models, linked=selection.linked)
            draft_army.drafts.append(replace(draft, unread=[note("no-profile")] if mapping else []))
        elif not mapping or any(it.points or it.rules or it.statlines for it in selection.walk()):
            draft_army.unread.append(note("not-a-unit", name=selection.name, points=tidy(selection.cost)))
        if len(draft_army.drafts) > limits.PIECES:
            raise BadList(file, "", "too-many-pieces", limit=limits.PIECES)
    if book and "edition" in book.ruleset.options_type.__struct_fields__:
        draft_army.extras["edition"] = "published"
    if mapping is None:
        draft_army.unread.insert(0, note("other-game", game=listing.system or None))
    draft_army.unread += [*listing.unread, *parts.unread]
    return draft_army


def _attached(selections: list[Selection], mapping: ListMapping, unread: list[Message]) -> list[Selection]:
    """An attachment listed apart joins the least burdened unit that it can, the nearest above first."""
    units = {at: it for at, it in enumerate(selections) if mapping.is_unit(it)}
    if len(selections) > 2 * limits.PIECES:
        return selections
    joined = set()
    for at, attachment in enumerate(selections):
        if at in units or not mapping.is_attachment(attachment):
            continue
        ranked = [
            (sum(map(mapping.is_attachment, unit.parts)), place > at, abs(at - place), place)
            for place, unit in units.items()
            if mapping.can_join(attachment, unit)
        ]
        if ranked:
            host = min(ranked)[-1]
            units[host] = replace(units[host], parts=(*units[host].parts, attachment))
            unread.append(note("attachment-placed", name=attachment.name, unit=units[host].name))
            joined.add(at)
    return [units.get(at, it) for at, it in enumerate(selections) if at not in joined]


def army_of(draft_army: DraftArmy, file: str) -> Data | None:
    """The data of an army file, checked as any is."""
    drafts = [draft for draft in draft_army.drafts if draft.profile is not None]
    if draft_army.book is None or not drafts:
        return None
    if sum(draft.count * (1 + len(draft.guests)) for draft in drafts) > limits.PIECES:
        raise BadList(file, "", "too-many-pieces", limit=limits.PIECES)
    keys, ids = Ids(), Ids([draft.entry["id"] for draft in drafts if "id" in draft.entry])
    profiles: dict[bytes, tuple[str, Data | None]] = {}

    def key_of(draft: Draft) -> str:
        figures = json.encode(draft.profile)
        if figures not in profiles:
            profiles[figures] = keys.new(draft.name), draft.profile
        return profiles[figures][0]

    pieces: list[Data] = []
    for draft in drafts:
        piece = {**draft.entry, "profile": key_of(draft)}
        for _ in range(draft.count if draft.guests else 0):
            host = ids.new(draft.name)
            pieces += [{"id": host, **piece}, *({"profile": key_of(it), "in": host} for it in draft.guests)]
        if not (draft.guests or draft.linked):
            pieces.append(piece | ({"count": draft.count} if draft.count > 1 else {}))
    book = draft_army.book
    army = {"ruleset": book.ruleset.id, "name": draft_army.name, **draft_army.extras}
    of_the_side = _of_the_side(draft_army.army_options)
    pieces_drafted = [piece for draft in drafts for piece in (draft, *draft.guests)]
    abilities = [it for piece in pieces_drafted for it in book.ruleset.effects.abilities(piece.typed)]
    elsewhere = [*of_the_side, *_of_the_side(draft_army.side_parts.carriers)]
    own_rules = book.own_rules_in([*abilities, *map(book.ability, elsewhere)])
    extra_points = round(sum(option.points for option in draft_army.army_options))
    optional = {"abilities": of_the_side, "extra_points": max(0, extra_points), "rules": own_rules}
    army |= {name: value for name, value in optional.items() if value}
    army |= {"pieces": pieces, "profiles": dict(profiles.values())}
    with reported():
        army_in(Document(file, army).root)
    return army


def _of_the_side(options: Sequence[Draft]) -> list[Data]:
    written = [it for option in options for use in option.rules for it in use.abilities]
    return list({it.get("id") or json.encode(it | {"text": ""}): it for it in written}.values())


def preview_of(draft_army: DraftArmy, lang: str) -> Data:
    book, options = draft_army.book, draft_army.army_options
    own = [draft for draft in draft_army.drafts if not draft.linked]
    units = [_unit(draft, book) for draft in own]
    points = sum(draft.points for draft in (*own, *options))
    carriers = [*draft_army.drafts, *options, *draft_army.side_parts.carriers]
    offered = [version for option in options for version in (option, *option.variants)]
    narrator = narrator_of(draft_army.ruleset)
    return {
        "name": draft_army.name,
        "ruleset": draft_army.ruleset and draft_army.ruleset.id,
        "catalogue": draft_army.is_catalogue,
        "points": tidy(points if draft_army.points is None else draft_army.points),
        "models": sum(unit["models"] for unit in units),
        "units": units,
        "linked": [_unit(draft, book) for draft in draft_army.drafts if draft.linked],
        "attachments": [{"name": it.name, "points": tidy(it.cost)} for it in draft_army.attachments],
        "army_options": [{"name": it.name, "points": tidy(it.points)} for it in offered if it.rules],
        "rules": rules_report(carriers, book, lang) if book else [],
        "unread": list(dict.fromkeys(_said(draft_army.unread, carriers, narrator, lang))),
        **draft_army.side_parts.preview,
    }


def _said(
    general: Sequence[Message], drafts: Sequence[Draft], narrator: Narrator, lang: str
) -> Iterator[str]:
    for message in general:
        yield narrator.say(message.key, message.args, lang)
    # What holds of several units is said once.
    owners: dict[str, dict[str, None]] = {}
    for draft in drafts:
        for piece in [piece for version in (draft, *draft.variants) for piece in (version, *version.guests)]:
            for message in piece.unread:
                named = owners.setdefault(narrator.say(message.key, message.args, lang), {})
                # A card is its own rule.
                named |= {} if message.args.get("name") == piece.name else {piece.name: None}
    for text, names in owners.items():
        yield narrator.say("unread-of", {"names": list(names), "text": text}, lang) if names else text


def _unit(draft: Draft, book: RuleBook | None) -> Data:
    unit: dict[str, Any] = {
        "name": draft.name, "count": draft.count, "models": draft.models, "points": tidy(draft.points),
        "profile": draft.profile, "defaulted": {}, "options": draft.options,
        "inside": [_unit(guest, book) for guest in draft.guests],
    }  # fmt: skip
    if book and draft.profile is not None:
        mapping: ListMapping | None = book.ruleset.list_mapping()
        typed = draft.typed
        if "abilities" in draft.profile:
            named = [
                _named(written, it)
                for written, it in zip(draft.profile["abilities"], typed.abilities, strict=True)
            ]
            unit["profile"] = draft.profile | {"abilities": named}
        unit["models"] = draft.count * (mapping.models(typed) if mapping else 1)
        implied = mapping.needless(typed) if mapping else ()
        unit["defaulted"] = {
            name: value for name, value in defaulted(draft.profile, typed) if name not in implied
        }
        unit["defaulted"] |= {name: draft.profile[name] for name in draft.guessed if name in draft.profile}
    return unit


def _named(written: Data, ability: Ability) -> Data:
    """An army only names a library's rule. Its preview gives the ability's id and name too."""
    return (
        written
        if "id" in written
        else {"id": ability.id, "name": in_language(ability.name, ENGLISH), **written}
    )
