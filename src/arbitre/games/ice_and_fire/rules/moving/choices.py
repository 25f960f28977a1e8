"""The choice of an action: what it accepts, what it lists, and how it is played by pointing."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.commands import (
    ACTIONS,
    MOVES,
    Action,
    Attack,
    Charge,
    Manoeuvre,
    March,
    Pivot,
    Retreat,
    Shift,
)
from arbitre.games.ice_and_fire.display import pointing
from arbitre.games.ice_and_fire.rules.moving.movement import heading_to
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.kit import Command, End, Message, Pass, Point, Reach, Refused, Request, Sketch, Steps, Window


class Plan(NamedTuple):
    order: Action
    steps: Steps
    allowed: bool = False


class ActionChoice(Request[Plan | None]):
    """The answer is None to forgo the action. `verbs` are those open to the unit."""

    kind = "action"
    rule = rules.ACTION
    commands: tuple[type[Command], ...] = (*ACTIONS, End)
    always_asked = True
    decline: ClassVar[Command] = End()
    idleness = 0.04
    """How often a random player does nothing."""

    def __init__(self, planner: Planner, verbs: Sequence[str]) -> None:
        super().__init__(planner.state, planner.unit.side, planner.unit.id)
        self.planner = planner
        self.unit = planner.unit
        self.verbs = verbs

    def prompt(self) -> Message:
        return Message(f"ask-{self.kind}", {"piece": self.piece, "words": list(self.verbs)})

    def check(self, command: Any) -> Plan | None:
        return None if type(command) in (End, Pass) else Plan(command, self.planner.plan(command))

    def allow(self, command: Any) -> Plan | None:
        if type(command) in (End, Pass):
            return None
        return Plan(command, self.planner.plan(command, allowed=True), allowed=True)

    def candidates(self) -> Iterator[Command]:
        yield self.decline
        yield from self.planner.orders(self.verbs)

    def proposals(self, random: Random) -> Iterator[Command]:
        verbs = list(self.verbs)
        for _ in range(3):
            if not verbs or random.random() < self.idleness:
                break
            verb = verbs[int(random.random() * len(verbs))]
            if order := self._proposal(verb, random):
                yield order
            else:
                verbs.remove(verb)
        yield self.decline

    def _proposal(self, verb: str, random: Random) -> Command | None:
        planner, chance = self.planner, random.random
        facing = None if chance() < 0.6 else float(int(chance() * 360))
        if verb == "manoeuvre":
            first = None if chance() < 0.6 else float(int(chance() * 360))
            distance = int(chance() * (planner.manoeuvre_limit + 1)) or None
            # A lone facing is read back as the first.
            return (
                Manoeuvre(facing) if (first, distance) == (None, None) else Manoeuvre(first, distance, facing)
            )
        if verb == "march":
            heading = float(int(chance() * 360)) if planner.effects.waives("straight-march") else None
            return March(int(chance() * (2 * planner.speed + 1)), heading, facing)
        if verb == "pivot":
            return Pivot(facing)
        if verb == "shift":
            return Shift(*self._some_shift(self.unit.id, random))
        if verb == "retreat":
            return Retreat() if chance() < 0.5 else Retreat(2 + int(chance() * planner.speed), "back", facing)
        if not (near := planner.within_reach(verb)):
            return None
        target = near[int(chance() * len(near))]
        weapon = random.choice(planner.weapons(shot=verb == "attack" and not planner.engagers))
        if verb == "charge":
            facing = None if chance() < 0.05 else self._bearing_of(target)
            return Charge(
                target, facing, None if chance() < 0.8 else random.choice(("left", "right")), weapon
            )
        return Attack(target, None if chance() < 0.8 else self._some_shift(target, random), weapon)

    def _some_shift(self, target: str, random: Random) -> tuple[Point, ...]:
        pose = self.state.table.pose(self.unit.id)
        if pose is None:
            return ()
        if self.planner.engagers:
            return (random.choice(self.planner.pivoting_tray.alignments(target)),)
        x, y = pose[0]
        return ((round(x + random.uniform(-1.4, 1.4), 1), round(y + random.uniform(-1.4, 1.4), 1)),)

    def _bearing_of(self, target: str) -> float | None:
        own, theirs = self.state.table.pose(self.unit.id), self.state.table.pose(target)
        return own and theirs and heading_to(own[0], theirs[0])

    def movable(self) -> Iterable[str]:
        return [self.unit.id] if self.state.table.measured and self.verbs else []

    def reach(self, piece: str) -> Iterable[Reach]:
        return pointing.reach(self.planner, self.verbs)

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return list(filter(self.takes, pointing.dragged(self.planner, self.verbs, to, facing)))

    def sketch(self, answer: Plan | None) -> Sketch | None:
        return pointing.sketch(self.planner, answer.steps) if answer else None


class FreeAction(ActionChoice, Window[Plan]):
    """An action that may be declined. Before the unit's own, `end` is left to mean forgoing that."""

    kind = "free-action"
    decline = Pass()
    idleness = 0.3

    def __init__(self, planner: Planner, verbs: Sequence[str], rule: str) -> None:
        super().__init__(planner, verbs)
        self.rule = rule
        declines = (Pass,) if rule == rules.CAVALRY else (Pass, End)
        self.commands = (*declines, *(order for order in (*ACTIONS, *MOVES) if order.verb in verbs))

    def prompt(self) -> Message:
        if self.rule == rules.CAVALRY:
            return Message("ask-cavalry", {"piece": self.piece, "verb": self.verbs[0]})
        if self.verbs[0] == "pivot" and len(self.verbs) == 1:
            return Message("ask-pivot", {"piece": self.piece})
        return _granted(self, must=False) if self.rule == rules.ABILITY else super().prompt()

    def unasked(self) -> Command | None:
        """A side whose windows pass by themselves still gets what a zone or a card gives it in its turn."""
        if self.rule == rules.ABILITY:
            return None
        active = self.state.pieces.get(self.state.active or self.unit.id, self.unit)
        return None if self.rule == rules.FREE_ACTION and active.side == self.seat else super().unasked()


def _granted(choice: ActionChoice, must: bool) -> Message:
    planner = choice.planner
    quarry = planner.quarry if planner.quarry in planner.foes else None
    inches = planner.shift_limit if "shift" in choice.verbs else planner.inches
    terms = {"piece": choice.piece, "words": list(choice.verbs), "target": quarry, "inches": inches}
    return Message("ask-granted", {**terms, "must": must})


class ForcedAction(ActionChoice):
    """A granted action that must be taken. `pass` says that it cannot be, unless it surely can."""

    kind = "free-action"
    rule = rules.FREE_ACTION
    decline = Pass()

    def __init__(self, planner: Planner, verbs: Sequence[str]) -> None:
        super().__init__(planner, verbs)
        self.commands = (Pass, *(order for order in ACTIONS if order.verb in verbs))

    def prompt(self) -> Message:
        return _granted(self, must=True)

    @property
    def is_possible(self) -> bool:
        """For certain."""
        if self.state.table.measured:
            return any(self.planner.legal_orders(self.verbs))
        return bool("attack" in self.verbs and self.planner.engagers)

    def default(self) -> Command:
        return super().default() if self.is_possible else self.decline

    def check(self, command: Any) -> Plan | None:
        if isinstance(command, Pass) and self.is_possible:
            raise Refused(self.rule, "must-act", piece=self.piece, words=list(self.verbs))
        return super().check(command)

    def candidates(self) -> Iterator[Command]:
        yield from self.planner.orders(self.verbs)
        yield self.decline
