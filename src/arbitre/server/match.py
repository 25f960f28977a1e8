"""A game that the server has in hand. Every change goes to the disk first, then to memory, then to pages."""

import asyncio
from bisect import bisect_right
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from time import time

from msgspec.structs import replace

from arbitre.kernel.engine.referee import Referee
from arbitre.server import limits
from arbitre.server.audience import Audience, Change
from arbitre.server.errors import Forbidden, NotFound, Stale, TooMany
from arbitre.server.records import Record, Turn
from arbitre.server.terms import SPECTATOR, Holder, Proposal, Terms, digest, new_seed


def turn_leading_to(
    referee: Referee, version: int, side: str | None = None, piece: str | None = None, command: str = ""
) -> Turn:
    moment = referee.moment
    return Turn(
        version=version,
        at=int(time()),
        side=side,
        piece=piece,
        command=command,
        round=referee.state.round,
        rounds_kept=len(moment.rounds),
        throws=moment.throws,
        log_length=moment.log[0],
    )


def reseeded(terms: Terms) -> Terms:
    """New dice to come, for when somebody may have seen the old ones."""
    return terms if terms.seed_chosen else replace(terms, seed=new_seed())


class Match:
    def __init__(self, id: str, record: Record, terms: Terms, turns: list[Turn], referee: Referee) -> None:
        self.id = id
        self.record = record
        self.terms = terms
        self.turns = turns
        self.referee = referee
        self.audience = Audience()
        self.hints = limits.Allowance(limits.HINTS_A_MINUTE, "too-many-hints")
        self.lock = asyncio.Lock()
        self.deleted = False
        self._changes = limits.Allowance(limits.CHANGES_A_MINUTE, "too-many-changes")

    @property
    def version(self) -> int:
        return max(self.terms.version, self.turns[-1].version)

    @property
    def human_sides(self) -> tuple[str, ...]:
        return tuple(side for side in self.referee.state.sides if side not in self.terms.bots)

    @property
    def awaited_bot(self) -> str | None:
        request = self.referee.request
        return self.terms.bots.get(request.seat) if request and not self.deleted else None

    @property
    def proposal(self) -> Proposal | None:
        proposal = self.terms.proposal
        return proposal if proposal and proposal.version == self.version else None

    def holder(self, token: str | None) -> Holder:
        if token is None:
            return SPECTATOR
        if holder := self.terms.holders.get(digest(token)):
            return holder
        raise Forbidden("unknown-token")

    def sides_of(self, holder: Holder) -> tuple[str, ...]:
        """Those that it holds, or in which it holds a piece."""
        pieces = self.referee.state.pieces
        return holder.seats or tuple(dict.fromkeys(pieces[id].side for id in holder.pieces if id in pieces))

    def turn_at(self, version: int) -> Turn:
        """The last one up to that version that has not been undone."""
        return self.turns[bisect_right(self.turns, version, key=lambda turn: turn.version) - 1]

    @asynccontextmanager
    async def changing(self, version: int | None = None) -> AsyncIterator[None]:
        """One change at a time and, with `version`, only to the game as its author saw it."""
        async with self.lock:
            if self.deleted:
                raise NotFound("no-such-game")
            if version not in (None, self.version):
                raise Stale("stale", version=self.version)
            self._changes.spend()
            yield

    async def advance(self, referee: Referee, side: str, piece: str | None, command: str) -> None:
        if len(self.turns) > limits.COMMANDS_IN_A_GAME:
            raise TooMany("too-many-commands", limit=limits.COMMANDS_IN_A_GAME)
        turn = turn_leading_to(referee, self.version + 1, side, piece, command)
        await self.record.append(turn, self.turns[-1], referee, self.terms)
        # The past is on the disk, so that memory does not grow with it.
        self.referee = Referee(replace(referee.moment, previous=None), referee.seed, referee.auto)
        self.turns.append(turn)
        self.audience.tell(self.version, "play")

    async def rewind(self, turn: Turn) -> None:
        terms = reseeded(replace(self.terms, version=self.version + 1))
        referee = self.record.referee_after(turn, terms.seed)
        await self.record.amend(terms, last_kept=turn)
        self.terms, self.referee = terms, referee
        del self.turns[self.turns.index(turn) + 1 :]
        self.audience.tell(self.version, "play")

    async def amend(self, terms: Terms, change: Change) -> None:
        await self.record.amend(terms, last_kept=self.turns[-1])
        self.terms, self.referee.seed = terms, int(terms.seed)
        self.audience.dismiss(
            lambda page: page.token_digest not in (None, *terms.holders), Forbidden("unknown-token")
        )
        self.audience.tell(self.version, change)

    async def delete(self) -> None:
        await self.record.delete()
        self.deleted = True
        self.audience.dismiss(lambda page: True, NotFound("no-such-game"))
