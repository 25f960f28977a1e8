"""A list builder's file as plain data, and what a game makes of it."""

import re
import unicodedata
from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from copy import copy
from functools import cache
from typing import Any, ClassVar, Literal, Self

from msgspec import Struct

from arbitre.formats.lists.rule_book import RuleBook
from arbitre.formats.reading.spelling import folded
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.grammar.abilities import Ability, Coverage
from arbitre.kernel.language.narrator import Message, Narrator, Text
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.model.ruleset import AnyRuleset

NARRATOR = Narrator(("arbitre.formats.lists",))
SPELLINGS = NARRATOR.spellings
Data = dict[str, Any]
NOTES = "notes"
"""The id of the ability that holds a player's own notes."""
_LONGEST_ID = 40


class BadList(InvalidFile):
    """A list that cannot be read. For damaged data, its key is `list-damaged`, with a `cause`."""

    narrator = NARRATOR


@cache
def narrator_of(ruleset: AnyRuleset | None) -> Narrator:
    """It has a game's own messages too."""
    return Narrator((*NARRATOR.packages, *(ruleset.text_packages if ruleset else ())))


def note(key: str, /, **details: Any) -> Message:
    """Something that was not understood."""
    return Message(f"unread-{key}", details)


class Statline(Struct, frozen=True):
    """A named row of figures, as they are written."""

    name: str
    figures: Mapping[str, str]
    """By their `folded` names."""
    kind: str = ""

    def has(self, *figures: str) -> bool:
        """Whether it has all these columns. `line[COLUMN]` reads one."""
        return all(folded(figure) in self.figures for figure in figures)

    def __getitem__(self, figure: str) -> str:
        return self.figures.get(folded(figure), "")


class SpecialRule(Struct, frozen=True):
    """A rule that a list names, with its text."""

    name: str
    text: str
    original: str = ""
    """The name under which a catalogue defines it, where a modifier has changed that."""


class Selection(Struct, frozen=True, kw_only=True):
    """A unit, a model, a piece of gear or a setting. Builders' word for which it is, `kind`, misleads."""

    name: str
    entry: str = ""
    """The key of its catalogue's entry, if it was picked from one."""
    custom_name: str = ""
    """What the player renamed it to. Only `name` tells what it is."""
    notes: str = ""
    kind: str = ""
    group: str = ""
    """The name of the group of options that it was chosen from."""
    catalogue: str = ""
    """The name of a whole unit's."""
    number: int = 1
    points: float = 0
    """For all of its `number`, without its parts."""
    statlines: tuple[Statline, ...] = ()
    rules: tuple[SpecialRule, ...] = ()
    categories: tuple[str, ...] = ()
    parts: "tuple[Selection, ...]" = ()
    guests: "tuple[Selection, ...]" = ()
    """Units of their own, which start inside it."""
    options: "Mapping[str, Selection]" = {}
    """What a catalogue offers for it: by an option's name, the unit as it would be with it."""
    linked: bool = False
    """Whether a catalogue only borrows it from another file."""

    def walk(self) -> "Iterator[Selection]":
        """Itself, then its parts at every depth."""
        yield self
        for part in self.parts:
            yield from part.walk()

    @property
    def cost(self) -> float:
        """Its points, with those of its parts and guests."""
        return sum(selection.points for selection in self.walk()) + sum(guest.cost for guest in self.guests)

    @property
    def title(self) -> str:
        """What the player calls it."""
        return self.custom_name or self.name

    @property
    def all_statlines(self) -> list[Statline]:
        """Its own, and those of its parts."""
        return [line for selection in self.walk() for line in selection.statlines]

    @property
    def all_rules(self) -> list[SpecialRule]:
        """Its own, and those of its parts, each once."""
        return list(dict.fromkeys(rule for selection in self.walk() for rule in selection.rules))


class Listing(Struct, frozen=True, kw_only=True):
    """A whole list or, if it `is_catalogue`, one of each thing on offer."""

    name: str
    notes: str = ""
    system: str = ""
    points: float | None = None
    selections: tuple[Selection, ...]
    is_catalogue: bool = False
    unread: tuple[Message, ...] = ()


class RuleUse(Struct):
    """One of a list's rules on a piece, and what was made of it."""

    rule: SpecialRule
    abilities: list[Data]
    """Those of the profile that stand for it. With none, the piece's figures do."""
    at_most: Coverage = "applied"
    """Its status, if its abilities do less than its text says."""
    cause: Literal["differs", "idle"] | None = None
    """Why it is a reminder though the library has it: its text is another's, or its piece `lacks` a thing."""
    lacks: Text = ""
    kind: Literal["rule", "non-combat", "card"] = "rule"


class Draft(Struct, kw_only=True):
    """A unit on its way into an army. With no `profile`, it can only be counted."""

    name: str
    points: float = 0
    profile: Data | None = None
    models: int = 0
    """Of one with no profile."""
    count: int = 1
    entry: Data = {}
    """Fields of its piece, such as an `id`."""
    guests: "list[Draft]" = []
    """Those of its models that are pieces of their own, and start inside it."""
    guessed: list[str] = []
    """Fields of the profile that the file did not give."""
    rules: list[RuleUse] = []
    options: list[str] = []
    variants: "list[Draft]" = []
    """The same unit, with each of its `options` in turn."""
    typed: Any = None
    """Its profile, once it has been read."""
    linked: bool = False
    unread: list[Message] = []

    def note(self, key: str, /, **details: Any) -> None:
        """Tell the player of something that was not understood, in the message `unread-KEY`."""
        self.unread.append(note(key, **details))

    def number(self, line: Statline, column: str) -> float | None:
        """A statline's figure. One that is neither a number nor left blank is noted as unread."""
        number = number_in(written := line[column])
        if number is None and written.strip("-/"):
            self.note("figure", field=column, found=f'"{written}"')
        return number


class OwnFile(Struct, frozen=True):
    """A JSON file in a format that only one game has. It is found beside another as `ID.json`."""

    id: str
    file: str
    content: Any
    links: tuple[str, ...] = ()
    """The ids of the files that it is read with."""
    shared: bool = False
    """Whether other files link to it."""
    offers: bool = True
    """Whether it has units to offer, and does not only serve files that do."""


class Offer(Struct, frozen=True):
    """What an `OwnFile` offers. It comes back to its mapping as the `entry` of a `Selection`."""

    entry: str
    name: str
    category: Message
    points: float
    borrowed: bool = False
    """Whether it is in a file that this one links to."""


class SideParts(Struct, kw_only=True):
    """What a list gives its side besides its units."""

    fields: Data = {}
    """Of the army's file."""
    carriers: list[Draft] = []
    """All else that has rules to report, such as cards."""
    preview: Data = {}
    unread: list[Message] = []


class ListMapping(ABC):
    """How one game reads list builders' data: the class that its `Ruleset.importing` names.

    The spelling `list-group` is what a text list calls the bodies of troops that make up a unit.
    """

    essential: ClassVar[tuple[str, ...]] = ()
    """Figures that count models: a wrong one is refused, where any other takes its default."""

    book: RuleBook
    """Where `draft` looks rules up by name."""

    def own_file(self, content: Any, file: str) -> OwnFile | None:
        """A JSON file's data, if it is in the game's own format. Raises `InvalidFile` if that is damaged."""
        return None

    def offering(
        self, file: OwnFile, linked: Sequence[OwnFile]
    ) -> "tuple[str, Sequence[Offer], ListMapping]":
        """An own file's name, what it offers, and the mapping that knows those entries."""
        raise NotImplementedError

    def for_list(self, listing: Listing) -> Self:
        """The mapping that drafts one list. It may look the whole list over first."""
        return copy(self)

    def side_parts(self) -> SideParts:
        """Of the list that it is for."""
        return SideParts()

    def price(self, unit: Selection) -> float:
        """With all that has joined it."""
        return unit.cost

    def faults(self, units: Sequence[Selection], limit: float | None) -> Iterable[tuple[int | None, Message]]:
        """The game's own rules that a list breaks, each after the place of the unit at fault, if one is."""
        return ()

    @abstractmethod
    def is_unit(self, selection: Selection) -> bool:
        """Whether a selection makes a piece."""

    def is_attachment(self, selection: Selection) -> bool:
        """Whether it is chosen on its own, then joins a unit: as a guest if it is a unit, else as a part."""
        return False

    def can_join(self, attachment: Selection, unit: Selection) -> bool:
        """Whether an attachment may join a unit."""
        return True

    @abstractmethod
    def draft(self, unit: Selection) -> Draft:
        """A unit's profile, as plain data, and what was not understood in it."""

    def draft_for_army(self, selection: Selection) -> Draft | None:
        """For what is no unit and acts for the whole side: a draft whose `rules` are the side's."""
        return None

    def lacks(self, ability: Ability, profile: Any, host: Any) -> Text | None:
        """What a piece would need for a library's rule ever to act. It starts inside `host`, if any."""
        return None

    @abstractmethod
    def models(self, profile: Any) -> int:
        """How many models a profile stands for."""

    def needless(self, profile: Any) -> tuple[str, ...]:
        """Figures that this unit does not use, or that its kind settles: their defaults are not flagged."""
        return ()


def slug(name: str) -> str:
    """An id that is easy to type."""
    words = "-".join(re.findall(r"[^\W_]+", fold(name).replace("'", "")))
    return unicodedata.normalize("NFC", words)[:_LONGEST_ID].rstrip("-") or "unit"


class Ids:
    """Gives ids that differ."""

    def __init__(self, taken: Sequence[str] = ()) -> None:
        self._taken = {folded(id) for id in (*taken, NOTES)}
        self._uses: Counter[str] = Counter()

    def new(self, name: str) -> str:
        """An id made from a name, unlike any given before."""
        stem = id = slug(name)
        while folded(id) in self._taken:
            self._uses[stem] += 1
            id = f"{stem}-{self._uses[stem] + 1}"
        self._taken.add(folded(id))
        return id


def number_in(written: str) -> float | None:
    """The figure that `5`, `5"`, `4+` or `3*` begins with."""
    found = re.match(r"\s*(\d{1,6}(?:[.,]\d{1,6})?)(?!\d|\s*[dD]\d)", written)
    return tidy(float(found[1].replace(",", "."))) if found else None


def tidy(number: float) -> float:
    return int(number) if number == int(number) else round(number, 3)


def reminder_for(rule: SpecialRule, ids: Ids) -> Data:
    """An ability that has only a rule's text."""
    return {"id": ids.new(rule.name), "name": rule.name, "text": rule.text or rule.name or "?"}
