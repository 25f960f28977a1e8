"""A list typed or pasted as text. It gives no figures, so it picks its units from a catalogue or an army."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import Generic, TypeVar

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from arbitre.formats.lists.army_drafting import DraftArmy
from arbitre.formats.lists.listing import (
    SPELLINGS,
    BadList,
    Draft,
    Listing,
    ListMapping,
    Selection,
    note,
    tidy,
)
from arbitre.formats.reading.spelling import Words, folded, printable
from arbitre.formats.scenarios.armies import Army
from arbitre.kernel import limits
from arbitre.kernel.language.narrator import Message, in_language, wordings
from arbitre.kernel.language.spellings import spellings_of
from arbitre.kernel.language.text_files import ENGLISH
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import find_ruleset

T = TypeVar("T")

_BULLET = re.compile(r"(?:[•·▪●◦*+>–—-]+|\d{1,3}[.)](?= ))\s*")
_POINTS_WORD, _JOINER, _TITLE, _CAPTION_WORD, _SECTION = (
    SPELLINGS.pattern("list", term) for term in ("points", "joiner", "title", "caption", "section")
)
_POINTS = re.compile(
    rf"(?i) ?(?:[(\[] ?(\d{{1,6}}) ?(?:{_POINTS_WORD}\.?)? ?[)\]]"
    rf"|[-–—:=,]? (\d{{1,6}}) ?{_POINTS_WORD}\.?)(?!\w)"
)
_COUNT = re.compile(r"(?i)(\d{1,6}) ?[x×]? (.+)|(.+) [x×] ?(\d{1,6})")
_BETWEEN_ITEMS = re.compile(rf"(?i)[,:;+()]| {_JOINER} ")
_CAPTION = re.compile(rf"(?i)(?:(?P<title>{_TITLE})|{_CAPTION_WORD}) ?: ?(?P<value>.*)|{_SECTION} ?:?|\W*")
_LONGEST_LINE = 300
_MOST_LINES = 10 * limits.PIECES
_MOST_SUGGESTIONS = 50


class PastedLine(Struct, frozen=True):
    number: int
    text: str
    """Without its bullet and its points."""
    points: int | None
    begins_a_unit: bool


class NameIndex(Generic[T]):
    """Things by name. A name's first part is enough, where only one begins so."""

    def __init__(self, named: Mapping[str, T]) -> None:
        self._named = named
        self.names = Words(named, ((re.split(" - |, ", name)[0], name) for name in named))

    def find(self, text: str) -> tuple[T, int] | None:
        """The thing, and how many of it: `3x Archers`, `3 Archers` or `Archers x3`."""
        counted = _COUNT.fullmatch(text := text.strip())
        readings = [(text, 1)]
        if counted:
            readings.append((counted[2] or counted[3], int(counted[1] or counted[4])))
        for name, count in readings:
            for spelling in (name, f"{name}s", name.removesuffix("s")):
                if known := self.names.meant(spelling):
                    return self._named[known], count
        return None

    def begins(self, text: str) -> tuple[T, int, str] | None:
        """The thing with the longest name that begins a line, how many of it, and the rest of the line."""
        for end in (len(text), *reversed([cut.start() for cut in _BETWEEN_ITEMS.finditer(text)])):
            if found := self.find(text[:end]):
                return *found, text[end:]
        return None


class PastedList:
    def __init__(self, text: str, file: str) -> None:
        self.title = ""
        self._file = file
        self._unread: list[Message] = []
        written = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if len(written) > _MOST_LINES:
            raise BadList(file, "", "too-many-pieces", limit=limits.PIECES)
        self._lines = [line for number, text in written for line in self._read(number, text)]

    def _read(self, number: int, written: str) -> Iterator[PastedLine]:
        text = " ".join(written[:_LONGEST_LINE].split())
        bullet = _BULLET.match(text)
        text = text[bullet.end() :] if bullet else text
        if caption := _CAPTION.fullmatch(text):
            self.title = self.title or (caption["value"] if caption["title"] else "")
            return
        points = [int(a or b) for a, b in _POINTS.findall(text)]
        begins = bool(bullet) and not written[0].isspace()
        yield PastedLine(number, _POINTS.sub("", text), sum(points) if points else None, begins)

    def from_army(self, army: Army) -> DraftArmy:
        profiles = list(army.profiles.values())[::-1]
        names = {name: profile for profile in profiles for name in wordings(profile.name)}
        taken = set(map(folded, names))
        index = NameIndex(names | {key: it for key, it in army.profiles.items() if folded(key) not in taken})
        drafts = []
        for line in self._lines:
            if found := index.begins(line.text):
                profile, count, rest = found
                points, name = profile.price * count, in_language(profile.name, ENGLISH)
                if count:
                    drafts.append(Draft(name=name, points=points, profile=_in_full(profile), count=count))
                # A list may quote a unit without what is attached to it.
                self._note_other_points(line, points, (profile.points or 0) * count)
                if _items(rest):
                    self._note_unread(line, rest.strip(" ,:;"), None)
            else:
                self._note_unread(line, line.text, index.names)
        ruleset, extras = find_ruleset(army.ruleset), to_builtins(army.extras)
        return DraftArmy(name=self.title, ruleset=ruleset, drafts=drafts, extras=extras, unread=self._unread)

    def from_catalogues(self, on_offer: Sequence[Selection], ruleset: AnyRuleset) -> Listing:
        mapping: ListMapping = ruleset.list_mapping()
        group_words = spellings_of(ruleset.text_packages).listed("list", "group")
        units = NameIndex({it.name: it for it in reversed(on_offer) if mapping.is_unit(it)})
        attachments = {
            it.name: it for it in on_offer if mapping.is_attachment(it) and not mapping.is_unit(it)
        }
        chosen_units: list[tuple[PastedLine, _ChosenUnit]] = []
        chosen = None
        for line in self._lines:
            if chosen and not units.find(line.text) and not chosen.take(line.text, only_whole=True):
                chosen.quoted = chosen.quoted and chosen.quoted + (line.points or 0)
            elif found := units.begins(line.text):
                chosen = _ChosenUnit(found[0], found[1], attachments, mapping, group_words, line.points)
                chosen_units.append((line, chosen))
                for item in chosen.take(found[2]):
                    self._note_unread(line, item, chosen.offered.names)
            else:
                below = chosen and not line.begins_a_unit
                self._note_unread(
                    line, line.text, chosen.offered.names if chosen and below else None, units.names
                )
                # What is listed under an unknown unit must not join the one above it.
                chosen = chosen if below else None
        selections = [chosen.selection() for _, chosen in chosen_units]
        for (line, chosen), selection in zip(chosen_units, selections, strict=True):
            if chosen.quoted != selection.cost:
                self._note_other_points(
                    line, selection.cost, chosen.base * chosen.count, selection.cost / (chosen.count or 1)
                )
        return Listing(name=self.title, selections=tuple(selections), unread=tuple(self._unread))

    def _note_other_points(self, line: PastedLine, points: float, *also_right: float) -> None:
        if line.points not in (None, points, *also_right):
            self._unread.append(
                note("other-points", line=line.number, given=line.points, points=tidy(points))
            )

    def _note_unread(self, line: PastedLine, text: str, *known: Words | None) -> None:
        searched = known if len(self._unread) < _MOST_SUGGESTIONS else ()
        nearest = next((near for words in searched if words and (near := words.nearest(text))), None)
        self._unread.append(note("line", line=line.number, text=printable(text), nearest=nearest))


def _in_full(profile: Struct) -> dict[str, object]:
    """An army's defaults are its author's choice, so none is flagged."""
    fields = zip(profile.__struct_encode_fields__, profile.__struct_fields__, strict=True)
    values = {written: getattr(profile, name) for written, name in fields}
    return {name: to_builtins(it) for name, it in values.items() if it is not False and it not in (None, ())}


def _items(text: str) -> list[str]:
    return [item.strip() for item in _BETWEEN_ITEMS.split(text) if item.strip()]


class _ChosenUnit:
    """A unit of a catalogue, and what a list adds to it."""

    def __init__(
        self, unit: Selection, count: int, attachments: Mapping[str, Selection], mapping: ListMapping,
        group_words: Sequence[str], quoted: int | None,
    ) -> None:  # fmt: skip
        self._unit, self.count, self.base, self.quoted = unit, count, unit.cost, quoted
        options = {option.name: option for part in unit.walk() for option in part.options}
        self.offered = NameIndex(
            {name: it for name, it in attachments.items() if mapping.can_join(it, unit)} | options
        )
        self._group_words = {folded(word) for word in group_words}
        self._taken: list[Selection] = []

    def take(self, text: str, only_whole: bool = False) -> list[str]:
        """Add what the text names, and give back the items that name nothing."""
        options = (
            {text: whole}
            if (whole := self._option_in(text))
            else {it: self._option_in(it) for it in _items(text)}
        )
        unknown = [item for item, option in options.items() if option is None]
        if not (unknown and only_whole):
            self._taken += [_times(*option) for option in options.values() if option and option[1]]
        return unknown

    def _option_in(self, item: str) -> tuple[Selection, int] | None:
        counted = _COUNT.fullmatch(item.strip())
        if not (counted and counted[1] and folded(counted[2]) in self._group_words):
            return self.offered.find(item)
        groups = [it for it in (*self._unit.parts, *self._unit.options) if it.kind == "unit"]
        held = sum(it.number for it in (*self._unit.parts, *self._taken) if it.kind == "unit")
        if not groups or int(counted[1]) < held:
            return None
        group = groups[-1]
        return replace(group, number=1, points=group.points / group.number), int(counted[1]) - held

    def selection(self) -> Selection:
        numbers: Counter[str] = Counter()
        for part in (*self._unit.parts, *self._taken):
            numbers[part.id] += part.number
        priced = [
            replace(it, points=it.points + sum(each * numbers[id] for id, each in it.surcharges.items()))
            for it in self._taken
        ]
        return _times(replace(self._unit, parts=(*self._unit.parts, *priced), linked=False), self.count)


def _times(selection: Selection, count: int) -> Selection:
    parts = tuple(_times(part, count) for part in selection.parts)
    return replace(
        selection, number=selection.number * count, points=selection.points * count, parts=parts, options=()
    )
