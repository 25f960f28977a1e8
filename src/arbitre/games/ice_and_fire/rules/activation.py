"""Turns, activations and actions."""

from collections.abc import Iterable, Iterator
from random import Random

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.board import ClaimZone, occasion_for_side
from arbitre.games.ice_and_fire.rules.moving.actions import OPENINGS, Act, OpeningMove
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Activate, Command, Outcome, Pass, Refused, Request, Rule, Status, Step, Steps, say
from arbitre.kit.abilities import effects_on, expired, occasion


class Turn(Step, frozen=True, tag="turn"):
    """A side's turn comes. Once neither side has a unit left, the phase is over."""

    side: str
    begun: bool = False

    def run(self, state: Battle) -> Rule[Battle]:
        choice, opponent = UnitChoice(state, self.side), state.opponent(self.side)
        if not choice.waiting and self.begun:
            return state, (EndTurn(), Turn(opponent))
        if not choice.waiting:
            if not state.to_activate(opponent):
                return state, ()
            yield say(rules.ALTERNATE, "passes", side=self.side)
            return state, (Turn(opponent),)
        if not self.begun:
            state = replace(state, turn=self.side, chargers=(), movers=())
        if not self.begun and (opening := occasion_for_side(state, "turn", self.side)):
            return state, (*opening, Turn(self.side, begun=True))
        state, steps = yield from _activated(state, state.pieces[(yield from choice)])
        return state, (*steps, *occasion_for_side(state, "turn-ends", self.side), EndTurn(), Turn(opponent))


class EndTurn(Step, frozen=True, tag="end-turn"):
    def run(self, state: Battle) -> Outcome[Battle]:
        return replace(
            expired(state, "turn", "attack", "next-attack", "action", "test"),
            active=None,
            turn=None,
            movers=(),
        ), ()


class UnitChoice(Request[str]):
    kind = "activate"
    rule = rules.ALTERNATE
    commands = (Activate, Pass)
    always_asked = True

    def __init__(self, state: Battle, side: str) -> None:
        super().__init__(state, side)
        self.waiting = state.to_activate(side)

    def check(self, command: Activate | Pass) -> str:
        if isinstance(command, Pass):
            raise Refused(self.rule, "cannot-pass", side=self.seat, pieces=self.waiting)
        if command.piece not in self.waiting:
            unit = self.state.pieces[command.piece]
            own = "absent" if not unit.present else "activated" if unit.activated else "forbidden"
            why = own if unit.side == self.seat else "enemy"
            raise Refused(self.rule, "cannot-activate", piece=unit.id, why=why, pieces=self.waiting)
        return command.piece

    def candidates(self) -> Iterator[Command]:
        return map(Activate, self.waiting)

    legal = candidates

    def proposals(self, random: Random) -> Iterable[Command]:
        return (Activate(self.waiting[int(random.random() * len(self.waiting))]),)


def _activated(state: Battle, unit: Unit) -> Rule[Battle]:
    """It takes its token whether it acts or not."""
    yield say(rules.ALTERNATE, "activates", side=unit.side, piece=unit.id)
    steps: Steps = (Act(unit.id),) if unit.fights else (ClaimZone(unit.id),)
    if unit.profile.kind == "cavalry" or not state.setup.clauses.topics.isdisjoint(OPENINGS.values()):
        steps = (OpeningMove(unit.id), *steps)
    state = replace(state, pieces={**state.pieces, unit.id: replace(unit, activations=1)}, active=unit.id)
    return state, occasion(state, "activation", unit.id) + steps + occasion(state, "activation-ends", unit.id)


class ActivateOutOfTurn(Step, frozen=True, tag="interject"):
    """An ability activates a unit in the midst of another's turn."""

    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        unit, interrupted = state.pieces[self.piece], state.active
        if unit.activated or not unit.present or effects_on(state, unit, "no activation"):
            return state, ()
        state, steps = yield from _activated(state, unit)
        return state, (*steps, Resume(interrupted))


class Ready(Step, frozen=True, tag="ready"):
    """A unit loses its activation token. Once a round is the most, so that every round ends."""

    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.piece]
        if not may_be_readied(unit):
            return state, ()
        yield say(rules.ALTERNATE, "readied", piece=unit.id)
        return state.with_piece(replace(unit, activations=0).given(Status("readied"))), ()


def may_be_readied(unit: Unit) -> bool:
    return unit.targetable and unit.activated and not unit.has("readied")


class Resume(Step, frozen=True, tag="resume"):
    piece: str | None

    def run(self, state: Battle) -> Outcome[Battle]:
        return replace(state, active=self.piece), ()
