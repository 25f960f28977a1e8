"""The community's card files, as they are written: one for each faction, and one that defines abilities."""

import re
from collections import Counter
from collections.abc import Iterator
from typing import Annotated, Any, Literal

import msgspec
from msgspec import Meta, Struct

from arbitre.kit.lists import BadList, OwnFile, slug

ABILITIES, NEUTRAL = "abilities", "neutral"
Section = Literal["units", "ncus", "attachments", "tactics"]
_SECTIONS: tuple[Section, ...] = ("units", "ncus", "attachments", "tactics")
_Id = str | int
_Name = Annotated[str, Meta(min_length=1, max_length=200)]
_Few = Meta(max_length=50)
_MARKUP = re.compile(r"\*+|\[\w+:\w+\]")


class Attack(Struct, frozen=True):
    name: str = ""
    type: str = "melee"
    hit: int = 4
    dice: tuple[int, ...] = ()


class Definition(Struct, frozen=True):
    """An ability's text, or one passage of a card's."""

    name: str = ""
    effect: Any = ()
    trigger: Any = ""
    icons: tuple[str, ...] = ()


class Requirement(Struct, frozen=True):
    name: str = ""
    text: Any = ""


class Statistics(Struct, frozen=True):
    faction: str = ""
    type: str = ""
    tray: str = ""
    cost: int | str = ""
    """A commander's is `C`."""
    speed: float | None = None
    defense: int | None = None
    morale: int | str | None = None
    wounds: int | None = None
    attacks: Annotated[tuple[Attack, ...], _Few] = ()
    abilities: Annotated[tuple[_Name | Definition, ...], _Few] = ()
    requirements: Annotated[tuple[Requirement, ...], _Few] = ()
    commander: bool = False
    character: bool = False
    enemy: bool = False
    text: Any = ()
    commander_id: _Id | None = None
    remove: str | tuple[_Id, ...] = ()


class Tactics(Struct, frozen=True):
    cards: dict[str, str] = {}
    remove: str | tuple[_Id, ...] = ()


class Entry(Struct, kw_only=True, eq=False):
    """A unit, a non-combat unit, an attachment or a tactics card."""

    id: _Id
    name: _Name
    subname: str | None = None
    statistics: Statistics
    tactics: Tactics | None = None
    section: Section = "units"

    @property
    def key(self) -> str:
        return f"{self.section}-{self.id}"

    @property
    def title(self) -> str:
        return " ".join(", ".join(filter(None, (self.name, self.subname))).split())

    @property
    def is_priced(self) -> bool:
        return re.fullmatch(r"[0-9]{1,3}", str(self.statistics.cost)) is not None

    @property
    def points(self) -> int:
        return int(self.statistics.cost) if self.is_priced else 0

    @property
    def commands(self) -> bool:
        return self.statistics.commander or self.statistics.cost == "C"


class _Face(Struct, frozen=True):
    text: tuple[Any, ...] = ()


class _Faces(Struct, frozen=True):
    front: _Face = _Face()


class Special(Struct, frozen=True):
    """A card of another kind: a rule of the whole faction, or one that an ability names."""

    name: _Name
    type: str = ""
    statistics: _Faces = _Faces()

    @property
    def text(self) -> str:
        lines = (_MARKUP.sub("", it).strip() for it in self.statistics.front.text if isinstance(it, str))
        return "\n".join(filter(None, lines))


class Faction(Struct, frozen=True):
    id: str
    name: str
    entries: tuple[Entry, ...]
    specials: tuple[Special, ...]


def season_file(content: Any, file: str) -> OwnFile | None:
    if isinstance(content.get("units"), list) and content.keys() & {*_SECTIONS[1:]}:
        faction = _faction(content, file)
        neutral = faction.id == NEUTRAL
        return OwnFile(faction.id, file, faction, (ABILITIES,) if neutral else (ABILITIES, NEUTRAL), neutral)
    if any(isinstance(it, dict) and "effect" in it for it in content.values()):
        definitions = {slug(name): _read(it, Definition, file, name) for name, it in content.items()}
        return OwnFile(ABILITIES, file, definitions, shared=True, offers=False)
    return None


def _faction(content: dict[str, Any], file: str) -> Faction:
    entries = tuple(_entries(content, file))
    ids = Counter(slug(entry.statistics.faction) for entry in entries if entry.statistics.faction)
    id = ids.most_common(1)[0][0] if ids else "faction"
    specials = _read(content.get("specials") or [], tuple[Special, ...], file, "specials")
    return Faction(id, _spelt_out(id, content), entries, specials)


def _entries(content: dict[str, Any], file: str) -> Iterator[Entry]:
    for section in _SECTIONS:
        for number, written in enumerate(_read(content.get(section) or [], list, file, section), start=1):
            entry: Entry = _read(written, Entry, file, f"{section}[{number}]")
            entry.section = section
            yield entry


def _read(written: Any, kind: Any, file: str, place: str) -> Any:
    try:
        return msgspec.convert(_without_nulls(written), kind, strict=False)
    except msgspec.ValidationError as error:
        raise BadList(file, place[:60], "list-damaged", cause=str(error)) from None


def _without_nulls(written: Any) -> Any:
    if isinstance(written, list):
        return [_without_nulls(it) for it in written if it is not None]
    if not isinstance(written, dict):
        return written
    return {name: _without_nulls(it) for name, it in written.items() if it is not None}


def _spelt_out(id: str, content: Any) -> str:
    """A faction's id runs its words together. Its cards have its name as it is written."""
    pattern = "['’ ]*".join(map(re.escape, id.replace("-", "")))
    found = re.findall(rf"(?i)\b{pattern}\b", msgspec.json.encode(content).decode())
    return max(sorted({it for it in found if it != it.lower()}), key=found.count, default=id.capitalize())
