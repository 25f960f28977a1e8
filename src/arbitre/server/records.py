"""A game on disk. A command adds one row, with its own events and a position that does not grow.

Rows are never rewritten. Those of an older version are put together as a save, and migrated as one.
"""

import zlib
from functools import lru_cache
from typing import Any

from msgspec import Struct, convert, json

from arbitre.formats.saves import positions
from arbitre.formats.saves.migrations import VERSION, ruleset_version
from arbitre.formats.saves.reading import open_document, up_to_date
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.state import AnyState
from arbitre.server.database import Database, Statement
from arbitre.server.terms import Terms


class Turn(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """A command, or the game's start, and how far the game had then come."""

    version: int
    at: int
    side: str | None = None
    piece: str | None = None
    command: str = ""
    round: int
    rounds_kept: int
    throws: int
    log_length: int


def scenario_record(setup: Setup) -> bytes:
    return json.encode(positions.stored_scenario(setup))


@lru_cache(maxsize=32)
def setup_of(scenario: bytes) -> Setup:
    return positions.setup_from(json.decode(scenario))


class Record:
    def __init__(self, database: Database, id: str, scenario: bytes) -> None:
        self._database = database
        self._id = id
        self.scenario = scenario

    async def create(self, terms: Terms, turn: Turn, referee: Referee) -> None:
        game = "INSERT INTO games VALUES (?, ?, ?)", (self._id, json.encode(terms), self.scenario)
        await self._database.write(game, self._insertion(turn, None, referee, terms))

    async def append(self, turn: Turn, before: Turn, referee: Referee, terms: Terms) -> None:
        await self._database.write(self._insertion(turn, before, referee, terms))

    async def amend(self, terms: Terms, last_kept: Turn) -> None:
        await self._database.write(
            ("UPDATE games SET terms = ? WHERE id = ?", (json.encode(terms), self._id)),
            ("DELETE FROM turns WHERE game = ? AND version > ?", (self._id, last_kept.version)),
        )

    async def delete(self) -> None:
        await self._database.write(("DELETE FROM games WHERE id = ?", (self._id,)))

    def turns(self) -> list[Turn]:
        rows = self._database.read("SELECT turn FROM turns WHERE game = ? ORDER BY version", self._id)
        return [json.decode(turn, type=Turn) for (turn,) in rows]

    def referee_after(self, turn: Turn, seed: str) -> Referee:
        return open_document(self._document(turn, self._position(turn), seed), "", intact=True)

    def state_after(self, turn: Turn) -> AnyState:
        """What the players saw."""
        setup, position = setup_of(self.scenario), self._position(turn)
        position["checkpoint"]["state"] = (position["shown"] or position["checkpoint"])["state"]
        if (position.get("version"), position["ruleset_version"]) == _versions(setup):
            return positions.state_at(convert(position, positions.Position), setup)
        return positions.state_at(*up_to_date(self._document(turn, position, seed="0"), ""))

    def _position(self, turn: Turn) -> dict[str, Any]:
        query = "SELECT position FROM turns WHERE game = ? AND version = ?"
        ((position,),) = self._database.read(query, self._id, turn.version)
        return json.decode(zlib.decompress(position), type=dict)

    def _document(self, turn: Turn, position: dict[str, Any], seed: str) -> dict[str, Any]:
        query = "SELECT scenario, additions FROM turns WHERE game = ? AND version <= ? ORDER BY version"
        rows = self._database.read(query, self._id, turn.version)
        start = max((number for number, (scenario, _) in enumerate(rows) if scenario), default=0)
        histories = [json.decode(additions) for _, additions in rows[start:]]
        document = positions.document_of(
            json.decode(rows[start][0] or self.scenario), histories, position, seed
        )
        if document["version"] == 1:
            played = [past for past in self.turns() if past.command and past.version <= turn.version]
            document["commands"] = [{"seat": past.side, "command": past.command} for past in played]
        return document

    def _insertion(self, turn: Turn, before: Turn | None, referee: Referee, terms: Terms) -> Statement:
        moment = referee.moment
        scenario, history = self._additions(before, referee)
        return "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", (
            self._id,
            turn.version,
            moment.request is not None and moment.request.seat in terms.bots,
            json.encode(turn),
            json.encode(history),
            zlib.compress(json.encode(positions.position_of(referee)), 1),
            *_versions(moment.state.setup),
            moment.played[0],
            scenario,
        )

    def _additions(self, before: Turn | None, referee: Referee) -> tuple[bytes | None, positions.History]:
        """What came since the row before or, if that is of an older version, the whole game again."""
        moment, setup = referee.moment, referee.state.setup
        if before is None:
            return None, positions.history_since(moment)
        query = "SELECT format, ruleset_version, commands FROM turns WHERE game = ? AND version = ?"
        ((*versions, commands),) = self._database.read(query, self._id, before.version)
        if tuple(versions) != _versions(setup):
            return scenario_record(setup), positions.history_since(moment)
        return None, positions.history_since(moment, before.log_length, before.rounds_kept, commands)


def _versions(setup: Setup) -> tuple[int, int]:
    return VERSION, ruleset_version(setup.ruleset)


def find_record(database: Database, id: str) -> tuple[Record, Terms] | None:
    for terms, scenario in database.read("SELECT terms, scenario FROM games WHERE id = ?", id):
        return Record(database, id, scenario), json.decode(terms, type=Terms)
    return None


def count_games(database: Database) -> int:
    return int(database.read("SELECT count(*) FROM games")[0][0])


def games_awaiting_bots(database: Database) -> list[str]:
    last = "SELECT bot_awaited FROM turns WHERE game = id ORDER BY version DESC LIMIT 1"
    return [id for (id,) in database.read(f"SELECT id FROM games WHERE ({last})")]
