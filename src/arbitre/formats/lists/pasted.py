"""A list typed or pasted as text. It gives no figures, so it picks its units from a catalogue or an army."""

import re
from collections.abc import Iterator, Mapping
from typing import Generic, TypeVar

from msgspec import Struct, to_builtins
from msgspec.structs import replace

from arbitre.formats.lists.army_drafting import DraftArmy
from arbitre.formats.lists.listing import (
    SPELLINGS,
    BadList,
    Draft,
    note,
    tidy,
)
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.formats.lists.rule_report import rules_written_in
from arbitre.formats.reading.spelling import Words, folded, printable
from arbitre.formats.scenarios.armies import Army
from arbitre.kernel import limits
from arbitre.kernel.language.narrator import Message, in_language, wordings
from arbitre.kernel.language.text_files import ENGLISH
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
_LEADING = re.compile(rf"(?i)^(?:[\s,:;+()]|{_JOINER} )+")
_CONTINUES = re.compile(rf"{_JOINER} ")
# BattleScribe sets a part in with dots, and writes a heading between plus signs.
_INDENT = re.compile(r"^(?:\s|\. )+")
_HEADING = re.compile(r"\++ .* \++|#+ .*|=+ .* =+")
_CAPTION = re.compile(rf"(?i)(?:(?P<title>{_TITLE})|{_CAPTION_WORD}) ?: ?(?P<value>.*)|{_SECTION} ?:?|\W*")
_LONGEST_LINE = 300
_MOST_LINES = 10 * limits.PIECES
_MOST_SUGGESTIONS = 50


class PastedLine(Struct, frozen=True):
    number: int
    text: str
    """Without its bullet and its points."""
    points: tuple[int, ...]
    indent: int
    bulleted: bool

    def is_below(self, other: "PastedLine") -> bool:
        return self.indent > other.indent or (other.bulleted and not self.bulleted)


class NameIndex(Generic[T]):
    """Things by name. A name's first part is enough, where only one begins so."""

    def __init__(self, named: Mapping[str, T]) -> None:
        self._named = named
        self.names = Words(named, ((re.split(" - |, | the ", name)[0], name) for name in named))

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
        text = _LEADING.sub("", text)
        for end in (len(text), *reversed([cut.start() for cut in _BETWEEN_ITEMS.finditer(text)])):
            if found := self.find(text[:end]):
                return *found, text[end:]
        return None


class Remarks:
    """What the player is told of the lines of a list."""

    def __init__(self) -> None:
        self.unread: list[Message] = []

    def not_found(self, line: PastedLine, text: str, *known: Words | None) -> None:
        searched = known if len(self.unread) < _MOST_SUGGESTIONS else ()
        nearest = next((near for words in searched if words and (near := _likeliest(text, words))), None)
        self.unread.append(note("line", line=line.number, text=printable(text), nearest=nearest))

    def check_points(self, line: PastedLine, points: float, *also_right: float) -> None:
        """A line's prices add up, or else its first is their total."""
        if line.points and not {line.points[0], sum(line.points)} & {points, *also_right}:
            given = sum(line.points)
            self.unread.append(note("other-points", line=line.number, given=given, points=tidy(points)))


def _likeliest(text: str, names: Words) -> str | None:
    """A name that is a slip away from the text or from its first item, or that has that item in it."""
    item = first_item(text)[0]
    longer = (name for name in names.known if len(folded(item)) > 3 and folded(item) in folded(name))
    return names.nearest(text) or next(longer, None) or names.nearest(item)


class PastedList:
    def __init__(self, text: str, file: str) -> None:
        self.title = ""
        written = [(number, line) for number, line in enumerate(text.split("\n"), 1) if line.strip()]
        if len(written) > _MOST_LINES:
            raise BadList(file, "", "too-many-pieces", limit=limits.PIECES)
        self.lines = [line for number, text in written for line in self._read(number, text)]

    def _read(self, number: int, written: str) -> Iterator[PastedLine]:
        written = written[:_LONGEST_LINE].expandtabs()
        indent = len(written) - len(_INDENT.sub("", written))
        text = " ".join(written[indent:].split())
        if _HEADING.fullmatch(text):
            return
        bullet = _BULLET.match(text)
        text = text[bullet.end() :] if bullet else text
        points = tuple(int(a or b) for a, b in _POINTS.findall(text))
        if caption := _CAPTION.fullmatch(text := _POINTS.sub("", text)):
            self.title = self.title or (caption["value"] if caption["title"] else "")
            return
        # `with Reeve` belongs to the line above, as if it were set in.
        yield PastedLine(number, text, points, indent + bool(_CONTINUES.match(text)), bool(bullet))

    def from_army(self, army: Army) -> DraftArmy:
        profiles = list(army.profiles.values())[::-1]
        names = {name: profile for profile in profiles for name in wordings(profile.name)}
        taken = set(map(folded, names))
        index = NameIndex(names | {key: it for key, it in army.profiles.items() if folded(key) not in taken})
        drafts, remarks = [], Remarks()
        for line in self.lines:
            if found := index.begins(line.text):
                profile, count, rest = found
                points, name = profile.price * count, in_language(profile.name, ENGLISH)
                if count:
                    draft = Draft(
                        name=name, points=points, profile=_in_full(profile), typed=profile, count=count
                    )
                    drafts.append(replace(draft, rules=rules_written_in(draft)))
                # A list may quote a unit without what is attached to it.
                remarks.check_points(line, points, (profile.points or 0) * count)
                if first_item(rest)[0]:
                    remarks.not_found(line, rest.strip(" ,:;"))
            else:
                remarks.not_found(line, line.text, index.names)
        book, extras = RuleBook(find_ruleset(army.ruleset)), to_builtins(army.extras)
        return DraftArmy(name=self.title, book=book, drafts=drafts, extras=extras, unread=remarks.unread)


def _in_full(profile: Struct) -> dict[str, object]:
    """An army's defaults are its author's choice, so none is flagged."""
    fields = zip(profile.__struct_encode_fields__, profile.__struct_fields__, strict=True)
    values = {written: getattr(profile, name) for written, name in fields}
    return {name: to_builtins(it) for name, it in values.items() if it is not False and it not in (None, ())}


def first_item(text: str) -> tuple[str, str]:
    """What comes before the first comma or the like, and what follows."""
    item, *rest = _BETWEEN_ITEMS.split(_LEADING.sub("", text), maxsplit=1)
    return item.strip(), "".join(rest)
