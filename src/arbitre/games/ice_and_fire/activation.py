"""Turns, activations and actions."""

from collections.abc import Iterable
from random import Random

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.abilities import ACTIONS
from arbitre.games.ice_and_fire.board import ClaimZone
from arbitre.games.ice_and_fire.choices import ActionChoice, FreeAction
from arbitre.games.ice_and_fire.planning import Planner
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kernel.commands import Activate, Command, Pass
from arbitre.kernel.errors import Refused
from arbitre.kernel.events import say
from arbitre.kernel.modifiers import expired, modifiers
from arbitre.kernel.occasions import occasion, side_occasion
from arbitre.kernel.requests import Request
from arbitre.kernel.steps import Outcome, Rule, Step, Steps
from arbitre.table.questions import Touching

_BANS = tuple(f"no {word}" for word in (*ACTIONS, "shift"))


class Turn(Step, frozen=True):
    """A side's turn comes. Once neither side has a unit left, the phase is over."""

    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        state, opponent = (
            replace(expired(state, "turn", "attack", "test"), active=None),
            state.opponent(self.side),
        )
        if state.to_activate(self.side):
            return state, (*side_occasion(state, "turn", self.side), ChooseUnit(self.side), Turn(opponent))
        if not state.to_activate(opponent):
            return state, ()
        yield say(rules.ALTERNATE, "passes", side=self.side)
        return state, (Turn(opponent),)


class ChooseUnit(Step, frozen=True):
    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        choice = UnitChoice(state, self.side)
        return state, (Activation((yield from choice)),) if choice.waiting else ()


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
            why = "enemy" if unit.side != self.seat else "activated" if unit.present else "absent"
            raise Refused(self.rule, "cannot-activate", piece=unit.id, why=why, pieces=self.waiting)
        return command.piece

    def candidates(self) -> Iterable[Command]:
        return map(Activate, self.waiting)

    def proposals(self, random: Random) -> Iterable[Command]:
        return (Activate(self.waiting[int(random.random() * len(self.waiting))]),)


class Activation(Step, frozen=True):
    """It takes its token whether it acts or not. An ability may activate a unit in the midst of another."""

    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.piece]
        if unit.activated or not unit.present:
            return state, ()
        yield say(rules.ALTERNATE, "activates", side=unit.side, piece=unit.id)
        steps: Steps = (Act(unit.id),) if unit.fights else (ClaimZone(unit.id),)
        if unit.profile.kind == "cavalry":
            steps = (Act(unit.id, ("manoeuvre",), rules.CAVALRY), *steps)
        return replace(state.with_piece(replace(unit, activations=1)), active=unit.id), (
            *occasion(state, "activation", unit.id),
            *steps,
            *occasion(state, "activation-ends", unit.id),
            *((Resume(state.active),) if state.active else ()),
        )


class Resume(Step, frozen=True):
    piece: str

    def run(self, state: Battle) -> Outcome[Battle]:
        return replace(state, active=self.piece), ()


class Act(Step, frozen=True):
    """A unit's own action or, if a rule `grants` it, a free one among `verbs`."""

    piece: str
    verbs: tuple[str, ...] = ACTIONS
    grants: str | None = None
    quarry: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.piece]
        if not unit.targetable or (self.quarry and not state.pieces[self.quarry].present):
            return state, ()
        engagers = state.table.which(Touching(unit.id), state.foes(unit))
        planner = Planner(state, unit, engagers, modifiers(state, unit, _BANS), self.quarry)
        verbs = [verb for verb in self.verbs if planner.may(verb)]
        if not self.grants:
            steps = yield from ActionChoice(planner, verbs)
            if steps is None:
                yield say(rules.ACTION, "forgoes", piece=unit.id)
        elif steps := (yield from FreeAction(planner, verbs, self.grants)) if verbs else None:
            yield say(self.grants, "acts-freely", piece=unit.id)
        return state, steps or ()


def free_action(state: Battle, piece: str, action: str | None) -> Steps:
    """`action` is one of the vocabulary's, or the name of a rule that grants some."""
    match action:
        case "surge":
            return (Act(piece, ("manoeuvre",), rules.SURGE),)
        case "redeploy":
            return (Act(piece, ("manoeuvre", "retreat"), rules.FREE_ACTION),)
        case "pursue":
            return (Act(piece, ("charge",), rules.FREE_ACTION, state.quarry),)
    return (Act(piece, (action,) if action else ACTIONS, rules.FREE_ACTION),)
