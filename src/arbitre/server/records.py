"""A game on disk. A command adds one row, with its own events and a position that does not grow."""

import zlib
from functools import lru_cache

from msgspec import Struct, json, to_builtins

from arbitre.kernel import saves
from arbitre.kernel.events import Event, events_since
from arbitre.kernel.files import scenario_from_data
from arbitre.kernel.positions import Position, position_of, resumed, state_at
from arbitre.kernel.referee import Referee
from arbitre.kernel.roster import scenario_as_begun
from arbitre.kernel.setup import Setup
from arbitre.kernel.state import AnyState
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


class _Additions(Struct, frozen=True):
    log: list[Event]
    rounds: list[saves.Checkpoint]


def scenario_record(setup: Setup) -> bytes:
    return json.encode(to_builtins(scenario_as_begun(setup)))


@lru_cache(maxsize=32)
def setup_of(scenario: bytes) -> Setup:
    return scenario_from_data(json.decode(scenario), "")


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
        query = "SELECT additions FROM turns WHERE game = ? AND version <= ? ORDER BY version"
        rows = self._database.read(query, self._id, turn.version)
        additions = [json.decode(added, type=_Additions) for (added,) in rows]
        log = [event for added in additions for event in added.log]
        rounds = [start for added in additions for start in added.rounds]
        return resumed(self._position(turn), setup_of(self.scenario), int(seed), log, rounds)

    def state_after(self, turn: Turn) -> AnyState:
        return state_at(self._position(turn), setup_of(self.scenario))

    def _position(self, turn: Turn) -> Position:
        query = "SELECT position FROM turns WHERE game = ? AND version = ?"
        ((position,),) = self._database.read(query, self._id, turn.version)
        return json.decode(zlib.decompress(position), type=Position)

    def _insertion(self, turn: Turn, before: Turn | None, referee: Referee, terms: Terms) -> Statement:
        moment = referee.moment
        events, rounds = (before.log_length, before.rounds_kept) if before else (0, 0)
        starts = [saves.write_checkpoint(start) for start in moment.rounds[rounds:]]
        return "INSERT INTO turns VALUES (?, ?, ?, ?, ?, ?)", (
            self._id,
            turn.version,
            moment.request is not None and moment.request.seat in terms.bots,
            json.encode(turn),
            json.encode(_Additions(events_since(moment.log, events), starts)),
            zlib.compress(json.encode(position_of(referee)), 1),
        )


def find_record(database: Database, id: str) -> tuple[Record, Terms] | None:
    for terms, scenario in database.read("SELECT terms, scenario FROM games WHERE id = ?", id):
        return Record(database, id, scenario), json.decode(terms, type=Terms)
    return None


def count_games(database: Database) -> int:
    return int(database.read("SELECT count(*) FROM games")[0][0])


def games_awaiting_bots(database: Database) -> list[str]:
    last = "SELECT bot_awaited FROM turns WHERE game = id ORDER BY version DESC LIMIT 1"
    return [id for (id,) in database.read(f"SELECT id FROM games WHERE ({last})")]
