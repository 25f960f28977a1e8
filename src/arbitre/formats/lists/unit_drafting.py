"""From a builder's selections to drafted units, which their game can take."""

from typing import Any

from msgspec import json
from msgspec.structs import replace

from arbitre.formats.lists.listing import NOTES, Data, Draft, Ids, ListMapping, Selection, reminder_for
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.formats.lists.rule_report import status_of
from arbitre.formats.lists.validation import repair


class Drafter:
    def __init__(self, book: RuleBook, file: str, mapping: ListMapping) -> None:
        self.book, self._file, self.mapping = book, file, mapping
        self.mapping.book = book

    def unit(self, selection: Selection, host: Any = None) -> Draft:
        one = _one_of(selection)
        draft = self.mapping.draft(one)
        _keep_own_words(one, draft)
        self._settle(draft, host)
        for guest in draft.guests:
            self._settle(guest, draft.typed)
        for hero in selection.guests:
            draft.guests += [self.unit(_one_of(hero), draft.typed) for _ in range(hero.number)]
        draft.count, draft.points, draft.linked = (
            selection.number,
            self.mapping.price(selection),
            selection.linked,
        )
        # On a menu it keeps its entry's name, whichever options it was read with.
        draft.name, draft.options = (
            selection.title if selection.options else draft.name,
            list(selection.options),
        )
        draft.variants = [self.unit(variant) for variant in selection.options.values()]
        return draft

    def army_option(self, selection: Selection) -> Draft | None:
        """What a whole side takes, such as a fate. In a catalogue, it may only offer some."""
        draft = self.mapping.draft_for_army(selection)
        variants = [it for it in map(self.army_option, selection.options.values()) if it]
        if not (draft or variants):
            return None
        draft = replace(draft or Draft(name=selection.title), points=selection.cost, variants=variants)
        self.note_rules(draft)
        return draft

    def _settle(self, draft: Draft, host: Any) -> None:
        _name_rules_once(draft)
        repair(draft, self.book, self.mapping, self._file)
        if self._set_aside_idle_rules(draft, host):
            repair(draft, self.book, self.mapping, self._file)
        self.note_rules(draft)

    def _set_aside_idle_rules(self, draft: Draft, host: Any) -> bool:
        """A library's rule that this piece could never use stays as text, so that its card is true."""
        assert draft.profile is not None
        ids, changed = Ids([ability.id for ability in draft.typed.abilities]), False
        for use in draft.rules:
            named = [self.book.ability(it) for it in use.abilities if "rule" in it]
            lacking = [self.mapping.lacks(ability, draft.typed, host) for ability in named]
            if lacking and all(lacking):
                kept = [it for it in draft.profile["abilities"] if it not in use.abilities]
                use.abilities = [reminder_for(use.rule, ids)]
                use.cause, use.lacks = "idle", lacking[0] or ""
                draft.profile["abilities"], changed = kept + use.abilities, True
        return changed

    def note_rules(self, draft: Draft) -> None:
        for use in draft.rules:
            if use.cause:
                draft.note(use.cause, name=use.rule.name, lacks=use.lacks)
            elif (status := status_of(use, self.book)) != "applied":
                draft.note("partly" if status == "partial" else "text-only", name=use.rule.name)


def _name_rules_once(draft: Draft) -> None:
    """Two of a list's rules may be one of the library's. It then has both their texts."""
    assert draft.profile is not None
    kept: dict[bytes, Data] = {}
    for written in draft.profile.get("abilities", ()):
        first = kept.setdefault(json.encode(written | {"text": ""}), written)
        if (text := written.get("text", "")) not in first.get("text", ""):
            first["text"] = written["text"] = f"{first.get('text', '')}\n{text}".strip()
    if kept:
        draft.profile["abilities"] = list(kept.values())


def _keep_own_words(unit: Selection, draft: Draft) -> None:
    """What the player renamed or noted goes on the unit's card."""
    assert draft.profile is not None
    if unit.custom_name:
        draft.name = draft.profile["name"] = unit.custom_name
    lines, pieces = [unit.notes], {guest.name for guest in draft.guests}
    for part in list(unit.walk())[1:]:
        renamed = part.custom_name and part.custom_name not in pieces
        label = f"{part.custom_name} ({part.name})" if renamed else part.title
        lines.append(f"{label}: {part.notes}" if part.notes else label if renamed else "")
    if text := "\n".join(filter(None, lines)):
        draft.profile.setdefault("abilities", []).append({"id": NOTES, "text": text})


def _one_of(selection: Selection, copies: int = 0) -> Selection:
    """A builder counts like units together, with the totals of their points and parts."""
    copies = copies or selection.number
    parts = tuple(_one_of(part, copies) for part in selection.parts if part.number)
    return replace(
        selection, number=-(-selection.number // copies), points=selection.points / copies, parts=parts
    )
