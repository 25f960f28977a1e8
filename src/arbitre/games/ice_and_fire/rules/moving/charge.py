"""A charge: the die, the run, and the landing or the fall short."""

from typing import Any

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.combat.context import AttackContext
from arbitre.games.ice_and_fire.rules.combat.sequence import ResolveAttack
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import (
    Asking,
    Chance,
    Message,
    Outcome,
    Question,
    Rule,
    Status,
    Step,
    Steps,
    Sum,
    Touching,
    say,
    within,
)
from arbitre.kit.abilities import CARDS, figure, modifier
from arbitre.kit.trays import Arc, ChargeRun, MeasuredTrays, PivotingTray, TrayMove

_DISORDERLY = Status("disorderly", modify=((f"no {CARDS}", 1),))


class Approach(Struct, frozen=True, omit_defaults=True):
    """How a unit means to charge. One that the players have `allowed` arrives whatever its die."""

    facing: float | None = None
    half: int = 0
    allowed: bool = False


class _AboutACharge(Question[Any], frozen=True):
    fleeting = True
    piece: str
    target: str
    reach: float
    speed: float
    approach: Approach
    friends: tuple[str, ...]

    def message(self) -> Message:
        return Message(self.asks, {"piece": self.piece, "target": self.target, "reach": self.reach})

    def _plan(self, table: MeasuredTrays) -> tuple[PivotingTray, ChargeRun | None]:
        pivoting_tray = PivotingTray.of(table, self.piece, self.friends, (), 0.0)
        course = pivoting_tray.course(self.target, self.approach.facing, self.speed)
        return pivoting_tray, course if isinstance(course, ChargeRun) else None


class CrossesDifficult(_AboutACharge, frozen=True):
    asks = "ask-difficult"

    def measure(self, table: MeasuredTrays) -> bool:
        pivoting_tray, course = self._plan(table)
        return course is not None and pivoting_tray.crosses(course, "difficult")


class Lands(_AboutACharge, frozen=True):
    """The arc of its target in which a charge of `reach` inches arrives, unless it falls short."""

    asks = "ask-lands"

    def answers(self) -> tuple[str, ...]:
        return (*Arc(self.piece, self.target).answers(), "short")

    def measure(self, table: MeasuredTrays) -> str:
        pivoting_tray, course = self._plan(table)
        arrives = self.approach.allowed or (course is not None and within(course.run or 0.0, self.reach))
        if arrives and isinstance(pivoting_tray.landing(self.target, self.approach.half), TrayMove):
            return Arc(self.piece, self.target).measure(table)
        return "short"


class LowestDie(Chance[int]):
    def read(self, faces: tuple[int, ...]) -> int:
        return min(faces, default=0)


class DeclareCharge(Step, frozen=True, tag="declare-charge"):
    """`landing` is where it hopes to end, for a page to draw."""

    piece: str
    target: str
    weapon: str
    approach: Approach
    landing: TrayMove
    run_needed: float | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.CHARGE, "charges", piece=self.piece, target=self.target, distance=self.run_needed)
        roll = RollCharge(self.piece, self.target, self.weapon, self.approach)
        attacking = AttackContext(self.piece, self.target, self.weapon, ("melee", "charge"))
        return state, (*attacking.for_attacker(state, "declares-charge"), roll)


class RollCharge(Step, frozen=True, tag="roll-charge"):
    piece: str
    target: str
    weapon: str
    approach: Approach

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.piece]
        if not (unit.present and state.pieces[self.target].present):
            return state, ()
        speed = max(0.0, figure(state, unit, "speed")) + modifier(state, unit, "charge")
        terms = (speed, self.approach, tuple(state.troops(unit.side)))
        rough = any(area.kind == "difficult" for area in state.setup.scenario.terrain)
        if rough and state.table.ask(CrossesDifficult(unit.id, self.target, speed, *terms)):
            yield say(rules.TERRAIN, "charge-difficult", piece=unit.id)
            die = yield from LowestDie(state, unit.side, "charge", 2, rule=rules.TERRAIN, piece=unit.id)
        else:
            die = yield from Sum(state, unit.side, "charge", 1, rule=rules.CHARGE, piece=unit.id)
        reach = max(0.0, speed + die)
        arc = state.table.ask(Lands(unit.id, self.target, reach, *terms))
        yield say(rules.CHARGE, "charge-reach", piece=unit.id, speed=speed, die=die, reach=reach)
        state, steps = yield from (
            self._fall_short(state, reach) if arc == "short" else self._land(state, arc, orderly=die > 1)
        )
        if die > 1:
            return state, steps
        yield say(rules.CHARGE_RESULT, "disorderly", piece=unit.id, side=unit.side)
        return state.with_piece(unit.given(_DISORDERLY)), (*steps, EndDisorder(unit.id))

    def _fall_short(self, state: Battle, reach: float) -> Asking[Outcome[Battle]]:
        move = state.pivoting_tray(state.pieces[self.piece]).farthest(self.approach.facing, reach)
        move = move or TrayMove(self.piece, distance=0.0)
        yield say(rules.CHARGE_RESULT, "falls-short", piece=self.piece, **move.figures())
        return replace(state, table=state.table.after(move)), (Panic(self.piece),)

    def _land(self, state: Battle, arc: str, orderly: bool) -> Asking[Outcome[Battle]]:
        unit = state.pieces[self.piece]
        move = state.pivoting_tray(unit).landing(self.target, self.approach.half)
        assert isinstance(move, TrayMove)
        table = state.table.after(move)
        table = table.told([Arc(unit.id, self.target).fact(arc), Arc(self.target, unit.id).fact("front")])
        yield say(rules.CHARGE_TARGET, "lands", piece=unit.id, target=self.target, arc=arc, **move.figures())
        blow = AttackContext(unit.id, self.target, self.weapon, ("melee", arc, "charge"))
        steps: Steps = (
            NoteContacts(unit.id),
            *blow.for_attacker(state, "charges"),
            *blow.for_target(state, "charged"),
            ResolveAttack(unit.id, self.target, self.weapon, charge=True, orderly=orderly),
        )
        return replace(state, table=table), steps


class NoteContacts(Step, frozen=True, tag="note-contacts"):
    """A charge may land against a second enemy, which a declared table must be told."""

    piece: str

    def run(self, state: Battle) -> Outcome[Battle]:
        if (unit := state.pieces[self.piece]).present:
            state.table.which(Touching(unit.id), state.foes(unit))
        return state, ()


class EndDisorder(Step, frozen=True, tag="regroup"):
    piece: str

    def run(self, state: Battle) -> Outcome[Battle]:
        return state.with_piece(state.pieces[self.piece].cured(_DISORDERLY.name)), ()
