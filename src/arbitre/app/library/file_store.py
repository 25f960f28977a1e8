"""The bundled scenarios and armies, and the files that players have brought."""

import asyncio
from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from typing import Literal

from msgspec import Struct, json

from arbitre.app import limits
from arbitre.app.errors import TooMany, Unusable
from arbitre.app.ports import Storage
from arbitre.app.storage.scenarios import decode_scenario, encode_scenario
from arbitre.formats.scenarios.armies import Army, load_army
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.formats.scenarios.uploads import Upload
from arbitre.game import scenarios
from arbitre.kernel.language.narrator import LANGUAGES, Text
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.registry import bundled, find_ruleset

FileKind = Literal["scenario", "army", "catalogue", "rules"]

_MOST_RESTORABLE = 20


class FileSummary(Struct, frozen=True, omit_defaults=True):
    """What a list shows of a file."""

    name: Text
    description: Text
    sides: Mapping[str, Text] = {}
    pieces: int = 0
    owner: str = ""
    """The digest of the secret with which it was stored, if any."""
    catalogue: str = ""
    """The id of the one from which an army was built."""


class StoredFile(Struct, frozen=True):
    kind: FileKind
    ruleset: str
    summary: FileSummary
    content: bytes = b""
    army_list: bytes = b""
    """The choices from which an army was built."""

    @property
    def revision(self) -> str:
        return sha256(self.content + self.army_list).hexdigest()[:16]


def scenario_file(setup: Setup) -> StoredFile:
    scenario = setup.scenario
    names = {
        side: {lang: setup.narrator.name("side", side, lang) for lang in LANGUAGES} for side in setup.forces
    }
    summary = FileSummary(scenario.name, scenario.description, names)
    return StoredFile("scenario", scenario.ruleset, summary, encode_scenario(setup))


def army_file(army: Army, text: str = "") -> StoredFile:
    return StoredFile(
        "army", army.ruleset, FileSummary(army.name, army.description, pieces=len(army.pieces)), text.encode()
    )


@cache
def bundled_summaries(kind: FileKind, ruleset: str) -> dict[str, FileSummary]:
    game = find_ruleset(ruleset)
    if kind == "army":
        return {id: army_file(load_army(id)).summary for id in bundled(game, "armies")}
    return {id: scenario_file(load_scenario(id)).summary for id in bundled(game, "scenarios")}


class FileStore:
    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self.uploads = limits.RateLimit(limits.UPLOADS_A_MINUTE, "too-many-uploads")
        self.editing = asyncio.Lock()
        """Held from reading a file to storing it again, so that two changes at once are both kept."""
        self.removed: dict[str, tuple[StoredFile, str]] = {}
        """The latest to be deleted, by id and with their names, for as long as the host runs."""

    async def add(self, file: StoredFile, name: str, id: str = "") -> str:
        """The same file twice is stored once, for each owner. With an `id`, it replaces that file."""
        id = id or self._id_for(file)
        ((count, size),) = self._storage.read(
            "SELECT count(*), total(length(content) + length(army_list)) FROM files WHERE id != ?", id
        )
        if count >= limits.FILES or size + len(file.content + file.army_list) > limits.FILES_BYTES:
            raise TooMany("too-many-files", limit=limits.FILES, megabytes=limits.FILES_BYTES // 1_000_000)
        row = id, file.kind, file.ruleset, name, json.encode(file.summary), file.content, file.army_list
        await self._storage.write(("REPLACE INTO files VALUES (?, ?, ?, ?, ?, ?, ?)", row))
        return id

    def _id_for(self, file: StoredFile) -> str:
        """It follows from the content, and passes over a file that began alike and was edited since."""
        hashed = sha256(file.content + file.summary.owner.encode())
        while True:
            id = f"{file.kind}-{hashed.hexdigest()[:16]}"
            if (self.find(file.kind, id) or file).revision == file.revision:
                return id
            hashed.update(b"+")

    async def remove(self, id: str) -> None:
        await self._storage.write(("DELETE FROM files WHERE id = ?", (id,)))

    async def set_aside(self, id: str, file: StoredFile) -> None:
        """Remove it in a way that `restore` undoes."""
        ((name,),) = self._storage.read("SELECT name FROM files WHERE id = ?", id)
        await self.remove(id)
        self.removed.pop(id, None)
        self.removed = dict([*self.removed.items(), (id, (file, name))][-_MOST_RESTORABLE:])

    async def restore(self, id: str) -> None:
        """Under its id, unless another file has taken that."""
        file, name = self.removed[id]
        await self.add(file, name, "" if self.find(file.kind, id) else id)
        self.removed.pop(id, None)

    def summaries(self, kind: FileKind, ruleset: str) -> list[tuple[str, str, FileSummary]]:
        """Each uploaded file's id, name and heading, the newest first."""
        query = "SELECT id, name, heading FROM files WHERE kind = ? AND ruleset = ? ORDER BY rowid DESC"
        rows = self._storage.read(query, kind, ruleset)
        return [(id, name, json.decode(summary, type=FileSummary)) for id, name, summary in rows]

    def find(self, kind: FileKind, id: str) -> StoredFile | None:
        query = "SELECT ruleset, heading, content, army_list FROM files WHERE kind = ? AND id = ?"
        for ruleset, summary, content, army_list in self._storage.read(query, kind, id):
            return StoredFile(kind, ruleset, json.decode(summary, type=FileSummary), content, army_list)
        return None

    def scenario(self, id: str) -> Setup:
        if id in scenarios():
            return load_scenario(id)
        if file := self.find("scenario", id):
            return decode_scenario(file.content)
        raise Unusable("no-such-scenario", word=id)

    def army(self, reference: str) -> Upload | None:
        """By its id, or by the name of its file: a scenario that works on its author's disk works here."""
        query = "SELECT name, content FROM files WHERE kind = 'army' AND (id = ? OR name = ?)"
        for name, content in self._storage.read(
            f"{query} ORDER BY rowid DESC LIMIT 1", reference, file_name(reference)
        ):
            return Upload(name, content.decode())
        return None


def file_name(path: str) -> str:
    return path.replace("\\", "/").rpartition("/")[2]
