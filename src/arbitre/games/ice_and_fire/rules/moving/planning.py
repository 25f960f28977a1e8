"""Judges an order for one unit, and gives the steps that carry it out."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from math import dist

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.abilities import ACTIONS
from arbitre.games.ice_and_fire.commands import (
    Action,
    Attack,
    Charge,
    Manoeuvre,
    March,
    Pivot,
    Retreat,
    Shift,
)
from arbitre.games.ice_and_fire.profile import Weapon
from arbitre.games.ice_and_fire.rules.combat.sequence import ResolveAttack
from arbitre.games.ice_and_fire.rules.moving.charge import Approach, Crosses, DeclareCharge
from arbitre.games.ice_and_fire.rules.moving.ground import ROUGH_INCHES, line_of_sight
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE, MakeMove, Mover, blocked
from arbitre.games.ice_and_fire.rules.moving.retreat import Withdraw
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Obstruction, Point, Refused, Steps, expect_word, refusal, within, write_point
from arbitre.kit.abilities import Modifiers, modifiers
from arbitre.kit.trays import BlockedMove, ChargeRun, TrayMove, Trays

_HALF = {None: 0, "left": -1, "right": 1}
_WHEN_ENGAGED = dict.fromkeys(("manoeuvre", "march", "charge", "shift", "pivot"), (rules.ENGAGED, "engaged"))
_WHEN_FREE = {"retreat": (rules.ENGAGED, "not-engaged")}
_ASKED = tuple(f"no {word}" for word in (*ACTIONS, "shift", "actions"))
_SIGHT = ("waive sight", "waive screens", "waive front-arc", "waive blocks-sight")
_TOPICS = ("speed", "charge", "waive straight-march", "waive rough", *_SIGHT, *_ASKED)
_OF_AN_ATTACK = ("range", "no shift", "no targeting", "waive range", *_SIGHT)


class Planner(Mover):
    """A granted action may have a `quarry`, the only unit to attack or charge, and a length in `inches`.

    `depth` is 1 where an ability's condition asks what the unit could do.
    """

    def __init__(
        self,
        state: Battle,
        unit: Unit,
        quarry: str | None = None,
        inches: float | None = None,
        *,
        ask: bool = True,
        depth: int = 0,
    ) -> None:
        effects = modifiers(state, unit, _ASKED if ask else (), only=_TOPICS, depth=depth)
        super().__init__(state, unit, effects, ask)
        self.quarry, self.inches, self.depth = quarry, inches, depth
        self.barred = dict(_WHEN_ENGAGED if self.engagers else _WHEN_FREE)
        """The rule and the message that close an action to the unit, whatever its figures."""
        if not (self.engagers or unit.profile.bows):
            self.barred["attack"] = (rules.ATTACK, "nobody-to-attack")
        if not unit.profile.can_charge:
            self.barred.setdefault("charge", (rules.CHARGE, "forbidden"))
        for verb in () if effects.keys().isdisjoint(_ASKED) else (*ACTIONS, "shift"):
            if effects.forbids(verb) or (verb in ACTIONS and effects.forbids("actions")):
                self.barred.setdefault(verb, (rules.ABILITY, "forbidden"))

    def open_among(self, verbs: Sequence[str]) -> list[str]:
        """`melee` and `ranged` each stand for that kind of attack."""
        manner, other = ("melee", "ranged") if self.engagers else ("ranged", "melee")
        if manner in verbs:
            verbs = ["attack" if verb == manner else verb for verb in verbs]
        return [verb for verb in verbs if verb not in self.barred and verb != other]

    @property
    def manoeuvre_limit(self) -> float:
        return self.speed if self.inches is None else self.inches

    @property
    def shift_limit(self) -> float:
        return self.state.options.shift if self.inches is None else self.inches

    @property
    def retreat_limit(self) -> float:
        return self.speed + BEST_DIE if self.state.retreats_by_die else 2 * self.speed

    def ahead(self, most: float, facing: float | None = None, wish: float | None = None) -> float | None:
        """How far it can go straight once it has pivoted, in a move of at most so many inches."""
        move = self.farthest(facing, most if wish is None else wish, most)
        return move.distance if move else None

    def weapons(self, shot: bool) -> list[str | None]:
        """None stands for the first, which need not be named."""
        ids = [arm.id for arm in self.unit.profile.arms.values() if (arm.range is not None) == shot]
        return [None, *ids[1:]]

    def orders(self, verbs: Sequence[str]) -> Iterator[Action]:
        """Each attack and charge that may be legal, and a sample of each move."""
        measured = self.state.table.measured
        for target in self.within_reach("attack") if "attack" in verbs else ():
            for weapon in self.weapons(shot=not self.engagers):
                yield Attack(target, None, weapon)
                if self.engagers or not measured:
                    yield Attack(target, (), weapon)
                elif self.quarry:
                    yield Attack(target, (self.towards(target, self.state.options.shift),), weapon)
        for target in self.within_reach("charge") if "charge" in verbs else ():
            yield from (Charge(target, weapon=weapon) for weapon in self.weapons(shot=False))
        if "manoeuvre" in verbs:
            yield Manoeuvre(distance=self.ahead(self.manoeuvre_limit))
        if "march" in verbs:
            yield March(self.ahead(2 * self.speed))
        if "retreat" in verbs:
            yield Retreat()
        for heading in ((0.0, 180.0, 270.0, 90.0) if measured else (0.0,)) if "shift" in verbs else ():
            if move := self.farthest(None, self.shift_limit, self.shift_limit, heading):
                yield Shift(move.at)
        if "pivot" in verbs:
            pose = self.state.table.pose(self.unit.id)
            yield from [Pivot((pose[1] + turn) % 360) for turn in (90, 180, 270)] if pose else [Pivot()]

    def legal_orders(self, verbs: Sequence[str]) -> Iterator[Action]:
        for order in self.orders(verbs):
            with suppress(Refused):
                self.plan(order)
                yield order

    def towards(self, target: str | Point, most: float) -> Point:
        """On a measured table, the point so far from its centre on the way to a unit or a place."""
        own = self.state.table.pose(self.unit.id)
        theirs = self.state.table.pose(target) if isinstance(target, str) else (target, 0.0)
        assert own
        assert theirs
        (x, y), (to_x, to_y) = own[0], theirs[0]
        # Rounding must not take it past its limit.
        share = min(1.0, max(most - 0.01, 0.0) / (dist(own[0], theirs[0]) or 1.0))
        return round(x + share * (to_x - x), 2), round(y + share * (to_y - y), 2)

    def within_reach(self, verb: str) -> Sequence[str]:
        """The enemies that a charge or an attack might reach, given what a pivot or a shift can gain."""
        state, profile = self.state, self.unit.profile
        if self.quarry:
            return [self.quarry] if self.quarry in (self.engagers or self.foes) else []
        if self.engagers:
            return self.engagers
        if verb == "charge":
            reach = self.speed + self.effects["charge"] + BEST_DIE + profile.build.tray[0] / 2
        else:
            reach = max(map(self.range_of, profile.bows), default=0.0) + state.options.shift
        id, distance = self.unit.id, state.table.distance
        return [foe for foe in self.foes if within(distance(id, foe) or 0.0, reach)]

    def plan(self, order: Action, allowed: bool = False, declared: bool = False) -> Steps:
        """One that the players have `allowed` needs only room where it ends.

        A charge that was `declared` before the unit was slowed goes ahead, though it cannot arrive.
        """
        if not allowed and (bar := self.barred.get(order.verb)):
            raise Refused(*bar, piece=self.unit.id, pieces=self.engagers, verb=order.verb)
        match order:
            case Manoeuvre():
                most = self.manoeuvre_limit
                distance = self.distance(rules.MANOEUVRE, order.distance or 0.0, most, allowed)
                move = self.go(rules.MANOEUVRE, order.first, distance, 0.0, order.last, allowed)
                return (MakeMove(order.verb, self.over_rough(move, most, True, allowed)),)
            case March():
                return (self._march(order, allowed),)
            case Shift():
                return (MakeMove(order.verb, self._slide(order.to, self.shift_limit)),)
            case Pivot():
                return (MakeMove(order.verb, self.go(rules.PIVOT, None, 0.0, 0.0, order.facing, allowed)),)
            case Charge():
                return (self._charge(order, allowed, declared),)
            case Attack():
                return self._melee(order, allowed) if self.engagers else self._shot(order, allowed)
        return self._retreat(order, allowed)

    def _march(self, order: March, allowed: bool) -> MakeMove:
        if order.heading is not None and not (allowed or self.effects.waives("straight-march")):
            raise Refused(rules.MARCH, "marches-straight", piece=self.unit.id)
        distance = self.distance(rules.MARCH, order.distance, 2 * self.speed, allowed)
        move = self.go(rules.MARCH, order.heading, distance, 0.0, order.facing, allowed)
        return MakeMove(order.verb, self.over_rough(move, 2 * self.speed, True, allowed))

    def _slide(self, to: Point | None, most: float) -> TrayMove:
        move = self.pivoting_tray.slide(to, most)
        if isinstance(move, BlockedMove):
            too_far = move.obstruction.reason == "too-far"
            raise blocked(move, rules.SHIFT, self.unit.id, most if too_far else self.state.options.gap)
        return self.over_rough(move, most, False, allowed=False)

    def _retreat(self, order: Retreat, allowed: bool) -> Steps:
        by_die, most = self.state.retreats_by_die, self.retreat_limit
        if order.distance is not None:
            self.retreat(order, most, allowed)
        elif self.state.table.known(self.room_for(most)) is False:
            raise Refused(rules.RETREAT, "no-retreat", piece=self.unit.id, limit=most)
        withdraw = Withdraw(self.unit.id, order.distance, order.way, order.facing, allowed)
        return (withdraw,) if by_die else (Panic(self.unit.id), withdraw)

    def _charge(self, order: Charge, allowed: bool, declared: bool) -> DeclareCharge:
        id, target = self.unit.id, self._enemy(order.target, rules.CHARGE_TARGET)
        weapon = self._weapon(order.weapon, rules.CHARGE, shot=False)
        if not allowed:
            self._check_target(target, weapon, "melee")
        course = ChargeRun(order.facing) if allowed else self._course(target, order.facing, declared)
        landing = self.pivoting_tray.landing(target, _HALF[order.half])
        if isinstance(landing, Obstruction):
            raise refusal(landing, rules.CHARGE_TARGET, id)
        approach = Approach(course.facing, _HALF[order.half], allowed)
        return DeclareCharge(id, target, weapon.id, approach, landing, course.run)

    def _course(self, target: str, facing: float | None, declared: bool) -> ChargeRun:
        id, table, speed = self.unit.id, self.state.table, self.speed + self.effects["charge"]
        if not declared:
            slack = self.unit.profile.build.tray[0] / 2
            self._check_reach(target, table.distance(id, target), speed, slack)
        looks_first = self.state.chargers_look_first
        if looks_first:
            self._check_sight(table, target, self.effects, rules.CHARGE_TARGET, "charge-out-of-sight")
        course = self.pivoting_tray.course(target, facing, speed)
        if isinstance(course, BlockedMove):
            raise refusal(course.obstruction, rules.PIVOT if course.pivoting else rules.CHARGE_TARGET, id)
        if not declared:
            self._check_reach(target, course.run, speed - self._lost_to_rough(target, course, speed))
        if not looks_first:
            turned = table.after(TrayMove(id, facing=course.facing))
            self._check_sight(turned, target, self.effects, rules.CHARGE_TARGET)
        return course

    def _lost_to_rough(self, target: str, course: ChargeRun, speed: float) -> float:
        if not self.rough:
            return 0.0
        approach, friends = Approach(course.facing), tuple(self.pivoting_tray.friends)
        crosses = Crosses(self.unit.id, target, speed, speed, approach, friends, "rough", self.rough)
        return ROUGH_INCHES if self.state.table.known(crosses) else 0.0

    def _check_reach(self, target: str, distance: float | None, speed: float, slack: float = 0.0) -> None:
        """`slack` is for a plain distance, since a pivot can bring a corner nearer."""
        if distance is not None and not within(distance - slack, speed + BEST_DIE):
            raise Refused(
                rules.CHARGE_TARGET, "charge-too-far", piece=self.unit.id, target=target, distance=distance,
                speed=speed, reach=speed + BEST_DIE,
            )  # fmt: skip

    def _melee(self, order: Attack, allowed: bool) -> Steps:
        id, target = self.unit.id, self._enemy(order.target, rules.ATTACK)
        if target not in self.engagers:
            raise Refused(rules.ATTACK, "not-in-contact", piece=id, target=target, pieces=self.engagers)
        weapon = self._weapon(order.weapon, rules.ATTACK, shot=False)
        if not allowed:
            self._check_target(target, weapon, "melee")
        blow = ResolveAttack(id, target, weapon.id)
        if order.shift is None:
            return (blow,)
        if len(self.engagers) > 1:
            raise Refused(rules.SHIFT, "shift-several", piece=id, pieces=self.engagers)
        move = self.pivoting_tray.align(target, self._shift_point(order), allowed)
        if isinstance(move, BlockedMove) and move.obstruction.reason == "unaligned":
            places = [write_point(place) for place in self.pivoting_tray.alignments(target)]
            raise Refused(rules.SHIFT, "shift-unaligned", piece=id, target=target, places=" · ".join(places))
        if isinstance(move, BlockedMove):
            rule = rules.GAP if move.obstruction.reason == "gap" else rules.SHIFT
            raise refusal(move.obstruction, rule, id, self.state.options.gap)
        return MakeMove("shift", move, target), blow

    def _shot(self, order: Attack, allowed: bool) -> Steps:
        id, target, table = self.unit.id, self._enemy(order.target, rules.SHOOTING), self.state.table
        weapon = self._weapon(order.weapon, rules.SHOOTING, shot=True)
        steps: Steps = (ResolveAttack(id, target, weapon.id),)
        if order.shift is not None:
            move = self._slide(self._shift_point(order), self.state.options.shift)
            table, steps = table.after(move), (MakeMove("shift", move), *steps)
        if not allowed:
            effects = self._check_target(target, weapon, "ranged")
            distance, reach = table.distance(id, target), self.range_of(weapon)
            if distance is not None and not within(distance, reach):
                raise Refused(rules.SHOOTING, "out-of-shot", target=target, distance=distance, range=reach)
            self._check_sight(table, target, effects, rules.SHOOTING)
        return steps

    def range_of(self, weapon: Weapon) -> float:
        effects, surface = self._with(weapon.id, "ranged"), self.state.setup.scenario.table
        if effects.waives("range") and surface:
            return dist((0, 0), surface.size)
        return (weapon.range or 0.0) + effects["range"]

    def _with(self, weapon: str, manner: str, target: str | None = None) -> Modifiers:
        situation = ("attacking", manner, f"with {weapon}")
        return modifiers(self.state, self.unit, (), situation, target, _OF_AN_ATTACK, self.depth)

    def _check_target(self, target: str, weapon: Weapon, manner: str) -> Modifiers:
        """Gives what bears on that attack."""
        if self.quarry not in (None, target):
            raise Refused(rules.FREE_ACTION, "only-quarry", piece=self.unit.id, target=self.quarry)
        if (effects := self._with(weapon.id, manner, target)).forbids("targeting"):
            raise Refused(rules.ABILITY, "forbidden-target", piece=self.unit.id, target=target)
        return effects

    def _check_sight(
        self, table: Trays, target: str, effects: Modifiers, rule: str, key: str = "out-of-sight"
    ) -> None:
        if effects.waives("sight"):
            return
        if table.known(line_of_sight(self.state, self.unit.id, target, effects)) is False:
            raise Refused(rule, key, piece=self.unit.id, target=target)

    def _shift_point(self, order: Attack) -> Point | None:
        weapon = self._weapon(order.weapon, rules.SHIFT, shot=not self.engagers)
        if self.effects.forbids("shift") or (
            self.state.table.measured
            and self._with(weapon.id, "melee" if self.engagers else "ranged").forbids("shift")
        ):
            raise Refused(rules.ABILITY, "forbidden", piece=self.unit.id, verb="shift")
        if order.shift and len(order.shift) > 1:
            raise Refused(rules.SHIFT, "shift-one-point")
        return order.shift[0] if order.shift else None

    def _enemy(self, id: str, rule: str) -> str:
        if id not in self.foes:
            raise Refused(rule, "not-an-enemy", piece=id)
        return id

    def _weapon(self, word: str | None, rule: str, shot: bool) -> Weapon:
        arms = {id: arm for id, arm in self.unit.profile.arms.items() if (arm.range is not None) == shot}
        if not arms:
            raise Refused(rules.ATTACK, "nobody-to-attack", piece=self.unit.id)
        return arms[expect_word(word, arms, self.state, rule)] if word else next(iter(arms.values()))
