"""All the games. Each is read from the disk when it is first wanted, and forgotten when long unused."""

from collections import OrderedDict
from weakref import WeakValueDictionary

from msgspec import Struct

from arbitre.bots import BOTS
from arbitre.kernel.engine.referee import Referee
from arbitre.server import limits
from arbitre.server.database import Database
from arbitre.server.errors import NotFound, TooMany, Unusable
from arbitre.server.match import Match, turn_leading_to
from arbitre.server.records import Record, count_games, find_record, scenario_record
from arbitre.server.terms import Holder, Terms, digest, new_id, new_secret

_KEPT_IN_MEMORY = 300


class Opened(Struct, frozen=True):
    """A new game, with the only copy of its tokens."""

    match: Match
    seats: dict[str, str]
    table: str


class Hall:
    def __init__(self, database: Database) -> None:
        self._database = database
        # A game that anything still uses is found here, so there are never two of it.
        self._in_use: WeakValueDictionary[str, Match] = WeakValueDictionary()
        self._recent: OrderedDict[str, Match] = OrderedDict()
        self.openings = limits.Allowance(limits.GAMES_A_MINUTE, "too-many-new-games")

    def find(self, id: str) -> Match:
        match = self._in_use.get(id) or self._read(id)
        if match is None or match.deleted:
            raise NotFound("no-such-game")
        return self._keep(match)

    async def open(
        self, referee: Referee, bots: dict[str, str], *, seed_chosen: bool, master: bool
    ) -> Opened:
        if count_games(self._database) >= limits.GAMES:
            raise TooMany("too-many-games", limit=limits.GAMES)
        _check_bots(bots, referee)
        seats, table = {side: new_secret() for side in referee.state.sides if side not in bots}, new_secret()
        holders = {digest(token): Holder(new_id(), (side,)) for side, token in seats.items()}
        holders[digest(table)] = Holder(new_id(), tuple(seats), master=master)
        terms = Terms(
            seed=str(referee.seed), seed_chosen=seed_chosen, bots=bots, holders=holders, master=master
        )
        id, start = new_id(), turn_leading_to(referee, 0)
        record = Record(self._database, id, scenario_record(referee.state.setup))
        await record.create(terms, start, referee)
        return Opened(self._keep(Match(id, record, terms, [start], referee)), seats, table)

    def _read(self, id: str) -> Match | None:
        if (found := find_record(self._database, id)) is None:
            return None
        record, terms = found
        turns = record.turns()
        return Match(id, record, terms, turns, record.referee_after(turns[-1], terms.seed))

    def _keep(self, match: Match) -> Match:
        self._in_use[match.id] = self._recent[match.id] = match
        self._recent.move_to_end(match.id)
        if len(self._recent) > _KEPT_IN_MEMORY:
            self._recent.popitem(last=False)
        return match


def _check_bots(bots: dict[str, str], referee: Referee) -> None:
    for side, name in bots.items():
        if side not in referee.state.sides:
            raise Unusable("no-such-side", word=side, known=tuple(referee.state.sides))
        if name not in BOTS:
            raise Unusable("unknown-bot", word=name, known=tuple(BOTS))
        if not referee.state.table.measured:
            raise Unusable("bot-needs-map")
