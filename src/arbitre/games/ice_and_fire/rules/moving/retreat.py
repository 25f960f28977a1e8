"""A retreat: its die, its move, and the enemies that it leaves."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from random import Random

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.commands import Retreat
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE, MakeMove, Mover, rerolls
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import (
    Asking,
    Command,
    End,
    Message,
    Outcome,
    Point,
    Reach,
    Refused,
    Request,
    Rule,
    Sketch,
    Step,
    Steps,
    Sum,
    say,
    within,
)
from arbitre.kit.abilities import effects_on, modifiers, occasion
from arbitre.kit.trays import TrayMove


class Withdraw(Step, frozen=True, tag="withdraw"):
    """The move of a retreat. It is asked for if it was not given, or is no longer possible."""

    piece: str
    distance: float | None
    way: str
    facing: float | None
    allowed: bool

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.piece]
        if not unit.present:
            return state, ()
        if not state.retreats_by_die:
            mover = Mover(state, unit, modifiers(state, unit))
            return (yield from self._move(mover, 2 * mover.speed))
        waived = effects_on(state, unit, "waive retreat-dice").waives("retreat-dice")
        die = BEST_DIE if waived else (yield from _die(state, unit, "retreat"))
        rolled = RetreatRolled(self.piece, self.distance, self.way, self.facing, self.allowed, die)
        if answers := occasion(state, "retreat-rolled", unit.id, die=die):
            return state, (*answers, rolled)
        return (yield from rolled.run(state))

    def _move(self, mover: Mover, most: float) -> Rule[Battle]:
        state, by_die, move = mover.state, mover.state.retreats_by_die, None
        if self.distance is not None and (self.allowed or not by_die or within(self.distance, most)):
            with suppress(Refused):
                move = mover.retreat(Retreat(self.distance, self.way, self.facing), most, self.allowed)
        if not move and (not by_die or state.table.ask(mover.room_for(most))):
            move = yield from RetreatChoice(mover, most)
        if move is None:
            yield say(rules.RETREAT, "cannot-retreat", piece=self.piece)
            return state, ()
        steps: Steps = (MakeMove("retreat", move),)
        if state.setup.edition == "published" or "disengages" in state.setup.clauses.triggers:
            steps += (Disengage(self.piece, tuple(mover.engagers)),)
        return state, steps


def _die(state: Battle, unit: Unit, purpose: str) -> Asking[int]:
    return (yield from Sum(state, unit.side, purpose, 1, rule=rules.RETREAT, piece=unit.id))


class RetreatRolled(Withdraw, frozen=True, tag="retreat-rolled"):
    die: int

    def run(self, state: Battle) -> Rule[Battle]:
        unit, die = state.pieces[self.piece], self.die
        if not unit.present:
            return state, ()
        effects = modifiers(state, unit, ("speed", "waive retreat-dice", "reroll retreat"))
        mover = Mover(state, unit, effects)
        if effects.waives("retreat-dice"):
            yield say(rules.RETREAT, "counts-as-six", piece=unit.id)
            die = BEST_DIE
        enough = die >= BEST_DIE or (self.distance is not None and within(self.distance, mover.speed + die))
        may_reroll = effects.rerolls("retreat") and not enough
        if may_reroll and (die == 1 or (yield from rerolls(state, unit, "retreat", rules.RETREAT))):
            die = yield from _die(state, unit, "reroll")
        return (yield from self._move(mover, mover.speed + die))


class Disengage(Step, frozen=True, tag="disengage"):
    """In the published edition, each enemy that it has left may pivot."""

    piece: str
    enemies: tuple[str, ...]

    def run(self, state: Battle) -> Outcome[Battle]:
        unit, steps = state.pieces[self.piece], list[Step]()
        left = [id for id in self.enemies if state.pieces[id].present and state.table.apart(unit.id, id)]
        for id in left:
            steps += occasion(state, "disengages", unit.id, id)
        for id in left if state.setup.edition == "published" else ():
            if not effects_on(state, unit, "no enemy-pivot", other=id).forbids("enemy-pivot"):
                steps += state.setup.ruleset.effects.free_action(state, id, "turn-about")
        return state, tuple(steps)


class RetreatChoice(Request[TrayMove | None]):
    """`end` is for a unit that has nowhere to go."""

    kind = "retreat"
    rule = rules.RETREAT
    commands = (Retreat, End)
    always_asked = True

    def __init__(self, mover: Mover, most: float) -> None:
        super().__init__(mover.state, mover.unit.side, mover.unit.id)
        self.mover = mover
        self.most = most

    def prompt(self) -> Message:
        return Message("ask-retreat", {"piece": self.piece, "limit": self.most})

    def check(self, command: Retreat | End) -> TrayMove | None:
        if isinstance(command, Retreat):
            return self.mover.retreat(command, self.most)
        if self.state.table.measured and any(True for _ in self.mover.retreats(self.most)):
            raise Refused(rules.RETREAT, "must-retreat", piece=self.piece)
        return None

    def allow(self, command: Retreat | End) -> TrayMove | None:
        return self.mover.retreat(command, self.most, allowed=True) if isinstance(command, Retreat) else None

    def candidates(self) -> Iterable[Command]:
        return [*self.mover.retreats(self.most), End()]

    def proposals(self, random: Random) -> Iterator[Command]:
        way, facing = random.choice(self.mover.ways()), random.choice((None, random.randrange(360)))
        yield Retreat(round(random.uniform(1, self.most), 1), way, facing)

    def movable(self) -> Iterable[str]:
        return [self.mover.unit.id] if self.state.table.measured else []

    def reach(self, piece: str) -> Iterable[Reach]:
        return [Reach("retreat", radius=self.most)]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return self.mover.retreat_to(to, facing, self.most)

    def sketch(self, answer: TrayMove | None) -> Sketch | None:
        return answer.sketch() if answer else None
