"""The scenarios and armies that a game may use: the bundled ones, and those that players have brought."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import Literal

from msgspec import Struct, json

from arbitre.formats.scenarios.armies import Army, load_army
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.formats.scenarios.uploads import Upload
from arbitre.game import scenarios
from arbitre.kernel.language.narrator import LANGUAGES, Bilingual, Text
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.registry import bundled, find_ruleset
from arbitre.server import limits
from arbitre.server.database import Database
from arbitre.server.errors import TooMany, Unusable
from arbitre.server.records import scenario_record, setup_of

Kind = Literal["scenario", "army"]


class Heading(Struct, frozen=True, omit_defaults=True):
    """What a list shows of a file."""

    name: Text
    description: Text
    sides: Mapping[str, Bilingual] = {}
    pieces: int = 0
    owner: str = ""
    """The digest of the secret with which it was stored, if any."""


class Item(Struct, frozen=True):
    kind: Kind
    ruleset: str
    heading: Heading
    content: bytes = b""


def scenario_item(setup: Setup) -> Item:
    scenario = setup.scenario
    names = {
        side: {lang: setup.narrator.name("side", side, lang) for lang in LANGUAGES} for side in setup.forces
    }
    sides = {side: Bilingual(**name) for side, name in names.items()}
    heading = Heading(scenario.name, scenario.description, sides)
    return Item("scenario", scenario.ruleset, heading, scenario_record(setup))


def army_item(army: Army, text: str = "") -> Item:
    return Item(
        "army", army.ruleset, Heading(army.name, army.description, pieces=len(army.pieces)), text.encode()
    )


@cache
def bundled_headings(kind: Kind, ruleset: str) -> dict[str, Heading]:
    game = find_ruleset(ruleset)
    if kind == "army":
        return {id: army_item(load_army(id)).heading for id in bundled(game, "armies")}
    return {id: scenario_item(load_scenario(id)).heading for id in bundled(game, "scenarios")}


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database
        self.uploads = limits.Allowance(limits.UPLOADS_A_MINUTE, "too-many-uploads")

    async def add(self, item: Item, name: str) -> str:
        """The same file twice is stored once, for each owner."""
        id = f"{item.kind}-{sha256(item.content + item.heading.owner.encode()).hexdigest()[:16]}"
        ((count, size),) = self._database.read(
            "SELECT count(*), total(length(content)) FROM files WHERE id != ?", id
        )
        if count >= limits.FILES or size + len(item.content) > limits.FILES_BYTES:
            raise TooMany("too-many-files", limit=limits.FILES, megabytes=limits.FILES_BYTES // 1_000_000)
        row = id, item.kind, item.ruleset, name, json.encode(item.heading), item.content
        await self._database.write(("REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?)", row))
        return id

    async def remove(self, id: str) -> None:
        await self._database.write(("DELETE FROM files WHERE id = ?", (id,)))

    def headings(self, kind: Kind, ruleset: str) -> list[tuple[str, str, Heading]]:
        """Each uploaded file's id, name and heading, the newest first."""
        query = "SELECT id, name, heading FROM files WHERE kind = ? AND ruleset = ? ORDER BY rowid DESC"
        rows = self._database.read(query, kind, ruleset)
        return [(id, name, json.decode(heading, type=Heading)) for id, name, heading in rows]

    def scenario(self, id: str) -> Setup:
        if id in scenarios():
            return load_scenario(id)
        for (content,) in self._database.read(
            "SELECT content FROM files WHERE kind = 'scenario' AND id = ?", id
        ):
            return setup_of(content)
        raise Unusable("no-such-scenario", word=id)

    def army(self, reference: str) -> Upload | None:
        """By its id, or by the name of its file: a scenario that works on its author's disk works here."""
        query = "SELECT name, content FROM files WHERE kind = 'army' AND (id = ? OR name = ?)"
        for name, content in self._database.read(
            f"{query} ORDER BY rowid DESC LIMIT 1", reference, file_name(reference)
        ):
            return Upload(name, content.decode())
        return None


def file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]
