"""The choice of an action: what it accepts, what it lists, and how it is played by pointing."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist
from random import Random
from typing import Any, ClassVar

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.commands import ACTIONS, Attack, Charge, Manoeuvre, March, Retreat
from arbitre.games.ice_and_fire.rules.charge import DeclareCharge
from arbitre.games.ice_and_fire.rules.movement import Move, Withdraw, along
from arbitre.games.ice_and_fire.rules.planning import BEST_DIE, Planner
from arbitre.kernel.commands.verbs import Command, End, Pass
from arbitre.kernel.engine.requests import Request, Window
from arbitre.kernel.engine.steps import Steps
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.pointing import Reach, Sketch
from arbitre.kernel.model.scenario import Point
from arbitre.table.geometry import Body, bearing, moved

_ON_THE_SPOT = 0.3


class ActionChoice(Request[Steps | None]):
    """The answer is the steps of an action, or None to forgo it. `verbs` are those open to the unit."""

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

    def check(self, command: Any) -> Steps | None:
        return None if isinstance(command, End | Pass) else self.planner.plan(command)

    def allow(self, command: Any) -> Steps | None:
        return None if isinstance(command, End | Pass) else self.planner.plan(command, allowed=True)

    def candidates(self) -> Iterator[Command]:
        yield self.decline
        yield from self.orders()

    def orders(self) -> Iterator[Command]:
        planner, measured = self.planner, self.state.table.measured
        if "attack" in self.verbs:
            for target in planner.within_reach("attack"):
                for weapon in self._weapons(shot=not planner.engagers):
                    yield Attack(target, None, weapon)
                    if planner.engagers or not measured:
                        yield Attack(target, (), weapon)
        if "charge" in self.verbs:
            for target in planner.within_reach("charge"):
                yield from (Charge(target, weapon=weapon) for weapon in self._weapons(shot=False))
        if "manoeuvre" in self.verbs:
            yield Manoeuvre(distance=self._ahead(planner.speed))
        if "march" in self.verbs:
            yield March(self._ahead(2 * planner.speed))
        if "retreat" in self.verbs:
            yield Retreat()

    def _weapons(self, shot: bool) -> list[str | None]:
        """None stands for the first, which need not be named."""
        ids = [arm.id for arm in self.unit.profile.arms.values() if (arm.range is not None) == shot]
        return [None, *ids[1:]]

    def _ahead(self, most: float, facing: float | None = None) -> float | None:
        move = self.planner.wheeler.farthest(facing, most)
        return move.distance if move else None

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
            return Manoeuvre(first, int(chance() * (planner.speed + 1)) or None, facing)
        if verb == "march":
            return March(int(chance() * (2 * planner.speed + 1)), facing)
        if verb == "retreat":
            return Retreat() if chance() < 0.5 else Retreat(2 + int(chance() * planner.speed), "back", facing)
        if not (near := planner.within_reach(verb)):
            return None
        target = near[int(chance() * len(near))]
        weapon = random.choice(self._weapons(shot=verb == "attack" and not planner.engagers))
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
            return (random.choice(self.planner.wheeler.alignments(target)),)
        x, y = pose[0]
        return ((round(x + random.uniform(-1.4, 1.4), 1), round(y + random.uniform(-1.4, 1.4), 1)),)

    def _bearing_of(self, target: str) -> float | None:
        own, theirs = self.state.table.pose(self.unit.id), self.state.table.pose(target)
        return own and theirs and heading_to(own[0], theirs[0])

    def movable(self) -> Iterable[str]:
        return [self.unit.id] if self.state.table.measured and self.verbs else []

    def reach(self, piece: str) -> Iterator[Reach]:
        planner, pose = self.planner, self.state.table.pose(piece)
        depth, speed = self.unit.profile.build.tray[1], planner.speed
        radii = {"manoeuvre": speed, "charge": depth / 2 + speed + BEST_DIE, "retreat": self._retreat_limit}
        yield from (Reach(verb, radius=radius) for verb, radius in radii.items() if verb in self.verbs)
        if pose and "march" in self.verbs:
            width, depth = self.unit.profile.build.tray
            lane = Body(piece, *pose[0], 0.0, width, depth + 2 * speed, pose[1])
            yield Reach("march", polygon=moved(lane, speed).corners())
        if "attack" in self.verbs and not planner.engagers:
            yield Reach("range", radius=depth / 2 + max(map(planner.range_of, self.unit.profile.bows)))

    @property
    def _retreat_limit(self) -> float:
        speed = self.planner.speed
        return speed + BEST_DIE if self.planner.state.options.retreat == "die" else 2 * speed

    def dragged(self, piece: str, to: Point, facing: float | None) -> list[Command]:
        planner, pose = self.planner, self.state.table.pose(piece)
        if pose is None:
            return []
        orders: list[Command] = [*self._dropped_on_enemy(to)]
        if planner.engagers:
            places = [(foe, at) for foe in planner.engagers for at in planner.wheeler.alignments(foe)]
            foe, at = min(places, key=lambda place: dist(place[1], to))
            orders += [Attack(foe, (at,))] if dist(at, to) < 1.5 else []
            orders += planner.retreat_to(to, facing, self._retreat_limit)
        elif dist(pose[0], to) < _ON_THE_SPOT:
            orders.append(Manoeuvre(facing))
        else:
            first, length = heading_to(pose[0], to), dist(pose[0], to)
            manoeuvre = Manoeuvre(first, self._ahead(min(length, planner.speed), first), facing)
            march = March(self._ahead(min(max(along(pose, to), 0.0), 2 * planner.speed)) or 0.0, facing)
            orders += [march, manoeuvre] if (march.distance or 0.0) > planner.speed else [manoeuvre, march]
        return [order for order in orders if self.takes(order)]

    def _dropped_on_enemy(self, to: Point) -> Iterator[Command]:
        for foe in self.planner.foes:
            pose, tray = self.state.table.pose(foe), self.state.pieces[foe].profile.build.tray
            if pose and dist(pose[0], to) <= (max(tray) + (0 if self.planner.engagers else max(tray))) / 2:
                yield from [Attack(foe)] if self.planner.engagers else [Charge(foe), Attack(foe)]

    def sketch(self, answer: Steps | None) -> Sketch | None:
        for step in answer or ():
            if isinstance(step, Move):
                return step.move.sketch()
            if isinstance(step, DeclareCharge):
                return replace(step.landing, distance=step.run_needed).sketch()
            if isinstance(step, Withdraw) and step.distance is not None:
                order = Retreat(step.distance, step.way, step.facing)
                return self.planner.retreat(order, self._retreat_limit, allowed=True).sketch()
        return None


class FreeAction(ActionChoice, Window[Steps]):
    """An action that may be declined. Before the unit's own, `end` is left to mean forgoing that."""

    kind = "free-action"
    decline = Pass()
    idleness = 0.3

    def __init__(self, planner: Planner, verbs: Sequence[str], rule: str) -> None:
        super().__init__(planner, verbs)
        self.rule = rule
        declines = (Pass,) if rule == rules.CAVALRY else (Pass, End)
        self.commands = (*declines, *(order for order in ACTIONS if order.verb in verbs))

    def prompt(self) -> Message:
        return (
            Message("ask-cavalry", {"piece": self.piece}) if self.rule == rules.CAVALRY else super().prompt()
        )

    def unasked(self) -> Command | None:
        """A side whose windows pass by themselves still gets what a zone or a card gives it in its turn."""
        active = self.state.pieces.get(self.state.active or self.unit.id, self.unit)
        return None if self.rule == rules.FREE_ACTION and active.side == self.seat else super().unasked()


def heading_to(start: Point, end: Point) -> float:
    return round(bearing(end[0] - start[0], end[1] - start[1]), 1)
