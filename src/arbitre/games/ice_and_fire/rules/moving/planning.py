"""Judges an order for one unit, and gives the steps that carry it out."""

from collections.abc import Sequence

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.abilities import ACTIONS
from arbitre.games.ice_and_fire.commands import Action, Attack, Charge, Manoeuvre, March, Retreat
from arbitre.games.ice_and_fire.profile import Weapon
from arbitre.games.ice_and_fire.rules.combat.sequence import ResolveAttack
from arbitre.games.ice_and_fire.rules.moving.charge import Approach, DeclareCharge
from arbitre.games.ice_and_fire.rules.moving.movement import MakeMove, Mover, Withdraw, blocked
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Obstruction, Point, Refused, Steps, expect_word, refusal, within, write_point
from arbitre.kit.abilities import Modifiers, modifiers
from arbitre.kit.trays import BlockedMove, ChargeRun, SeesAhead, TrayMove, Trays

BEST_DIE = 6
_HALF = {None: 0, "left": -1, "right": 1}
_WHEN_ENGAGED = dict.fromkeys(("manoeuvre", "march", "charge"), (rules.ENGAGED, "engaged"))
_WHEN_FREE = {"retreat": (rules.ENGAGED, "not-engaged")}


class Planner(Mover):
    """`quarry`, if given, is the only unit that it may charge."""

    def __init__(self, state: Battle, unit: Unit, effects: Modifiers, quarry: str | None = None) -> None:
        super().__init__(state, unit, effects)
        self.quarry = quarry
        self.barred = dict(_WHEN_ENGAGED if self.engagers else _WHEN_FREE)
        """The rule and the message that close an action to the unit, whatever its figures."""
        if not (self.engagers or unit.profile.bows):
            self.barred["attack"] = (rules.ATTACK, "nobody-to-attack")
        if unit.profile.kind == "war-machine":
            self.barred.setdefault("charge", (rules.CHARGE, "forbidden"))
        for verb in filter(effects.forbids, ACTIONS) if effects else ():
            self.barred.setdefault(verb, (rules.ABILITY, "forbidden"))

    def open_among(self, verbs: Sequence[str]) -> list[str]:
        return [verb for verb in verbs if verb not in self.barred]

    @property
    def retreat_limit(self) -> float:
        return self.speed + BEST_DIE if self.state.options.retreat == "die" else 2 * self.speed

    def ahead(self, most: float, facing: float | None = None) -> float | None:
        """How far it can go straight, up to a distance, once it has pivoted."""
        move = self.pivoting_tray.farthest(facing, most)
        return move.distance if move else None

    def within_reach(self, verb: str) -> Sequence[str]:
        """The enemies that a charge or an attack might reach, given what a pivot or a shift can gain."""
        state, profile = self.state, self.unit.profile
        if self.engagers:
            return self.engagers
        if verb == "charge":
            reach = self.speed + self.effects["charge"] + BEST_DIE + profile.build.tray[0] / 2
        else:
            reach = max(map(self.range_of, profile.bows), default=0.0) + state.options.shift
        id, distance = self.unit.id, state.table.distance
        return [foe for foe in self.foes if within(distance(id, foe) or 0.0, reach)]

    def plan(self, order: Action, allowed: bool = False) -> Steps:
        """One that the players have `allowed` needs only room where it ends."""
        if not allowed and (bar := self.barred.get(order.verb)):
            raise Refused(*bar, piece=self.unit.id, pieces=self.engagers, verb=order.verb)
        match order:
            case Manoeuvre():
                distance = self.distance(rules.MANOEUVRE, order.distance or 0.0, self.speed, allowed)
                move = self.go(rules.MANOEUVRE, order.first, distance, 0.0, order.last, allowed)
                return (MakeMove(order.verb, move),)
            case March():
                distance = self.distance(rules.MARCH, order.distance, 2 * self.speed, allowed)
                return (
                    MakeMove(order.verb, self.go(rules.MARCH, None, distance, 0.0, order.facing, allowed)),
                )
            case Charge():
                return (self._charge(order, allowed),)
            case Attack():
                return self._melee(order, allowed) if self.engagers else self._shot(order, allowed)
        return self._retreat(order, allowed)

    def _retreat(self, order: Retreat, allowed: bool) -> Steps:
        by_die, most = self.state.options.retreat == "die", self.retreat_limit
        if order.distance is not None:
            self.retreat(order, most, allowed)
        elif self.state.table.known(self.room_for(most)) is False:
            raise Refused(rules.RETREAT, "no-retreat", piece=self.unit.id, limit=most)
        withdraw = Withdraw(self.unit.id, order.distance, order.way, order.facing, allowed)
        return (withdraw,) if by_die else (Panic(self.unit.id), withdraw)

    def _charge(self, order: Charge, allowed: bool) -> DeclareCharge:
        id, target = self.unit.id, self._enemy(order.target, rules.CHARGE_TARGET)
        weapon = self._weapon(order.weapon, rules.CHARGE, shot=False)
        course = ChargeRun(order.facing) if allowed else self._course(target, order.facing)
        landing = self.pivoting_tray.landing(target, _HALF[order.half])
        if isinstance(landing, Obstruction):
            raise refusal(landing, rules.CHARGE_TARGET, id)
        approach = Approach(course.facing, _HALF[order.half], allowed)
        return DeclareCharge(id, target, weapon.id, approach, landing, course.run)

    def _course(self, target: str, facing: float | None) -> ChargeRun:
        id, table, speed = self.unit.id, self.state.table, self.speed + self.effects["charge"]
        if self.quarry not in (None, target):
            raise Refused(rules.FREE_ACTION, "only-quarry", piece=id, target=self.quarry)
        self._check_reach(
            target, table.distance(id, target), speed, slack=self.unit.profile.build.tray[0] / 2
        )
        looks_first = self.state.chargers_look_first
        if looks_first:
            _check_sight(table, id, target, rules.CHARGE_TARGET, "charge-out-of-sight")
        course = self.pivoting_tray.course(target, facing, speed)
        if isinstance(course, BlockedMove):
            raise refusal(course.obstruction, rules.PIVOT if course.pivoting else rules.CHARGE_TARGET, id)
        self._check_reach(target, course.run, speed)
        if not looks_first:
            _check_sight(table.after(TrayMove(id, facing=course.facing)), id, target, rules.CHARGE_TARGET)
        return course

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
        blow = ResolveAttack(id, target, self._weapon(order.weapon, rules.ATTACK, shot=False).id)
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
            most = self.state.options.shift
            move = self.pivoting_tray.slide(self._shift_point(order), most)
            if isinstance(move, BlockedMove):
                too_far = move.obstruction.reason == "too-far"
                raise blocked(move, rules.SHIFT, id, most if too_far else self.state.options.gap)
            table, steps = table.after(move), (MakeMove("shift", move), *steps)
        if not allowed:
            distance, reach = table.distance(id, target), self.range_of(weapon)
            if distance is not None and not within(distance, reach):
                raise Refused(rules.SHOOTING, "out-of-shot", target=target, distance=distance, range=reach)
            _check_sight(table, id, target, rules.SHOOTING)
        return steps

    def range_of(self, weapon: Weapon) -> float:
        return (weapon.range or 0.0) + self._with(weapon.id)["range"]

    def _with(self, weapon: str) -> Modifiers:
        manner = "melee" if self.engagers else "ranged"
        situation = ("attacking", manner, f"with {weapon}")
        return modifiers(self.state, self.unit, (), situation, only=("range", "no shift"))

    def _shift_point(self, order: Attack) -> Point | None:
        weapon = self._weapon(order.weapon, rules.SHIFT, shot=not self.engagers)
        if self.effects.forbids("shift") or (
            self.state.table.measured and self._with(weapon.id).forbids("shift")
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


def _check_sight(table: Trays, id: str, target: str, rule: str, key: str = "out-of-sight") -> None:
    if table.known(SeesAhead(id, target)) is False:
        raise Refused(rule, key, piece=id, target=target)
