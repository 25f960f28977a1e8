"""The figures of a position that bots read again and again, gathered once for a decision."""

from functools import cached_property

from msgspec import Struct

from arbitre.games.ice_and_fire.bot import forecast
from arbitre.games.ice_and_fire.bot.evaluation import FALLING_SHORT, LAST_WOUND, steadiness, wound_worth
from arbitre.games.ice_and_fire.bot.forecast import Losses
from arbitre.games.ice_and_fire.bot.tactics import Tactics
from arbitre.games.ice_and_fire.rules.moving.actions import OPENINGS
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE
from arbitre.games.ice_and_fire.rules.objectives import strength
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Point, Setup
from arbitre.kit.abilities import effects_on, modifier
from arbitre.kit.bots import Ways, remembered
from arbitre.kit.trays import Arc, Body, MeasuredTrays

_LAST_ROUND_WOUNDS = 0.4
"""In the last round, a wound counts only toward a kill."""
_CORNER = 0.3
"""About what a charge saves by leading with a corner."""
_SALLY = 0.15
"""The chance that a unit leaves the objective that it holds, to charge."""
_NO_ROOM = 0.3
"""The chance of room to land on a side that is already engaged."""


class Traits(Struct, frozen=True):
    """What changes of a unit only if it takes up an objective."""

    speed: float
    opening: float
    """The length of the free move with which its activation opens."""
    run: float
    """Its longest charge, or 0."""
    bows: tuple[tuple[str, float], ...]
    """Each with its range after a shift."""
    reach: float
    """How far it can strike in one activation."""
    wound: float


@remembered
def traits_of(setup: Setup, id: str, load: int) -> Traits:
    state = forecast.alone(setup, id).change_piece(id, load=load)
    unit, profile = state.pieces[id], state.pieces[id].profile
    speed = max(effects_on(state, unit, "speed", ask=False).value("speed", profile.speed), 0.0)
    opens = (profile.kind == "cavalry") + modifier(state, unit, OPENINGS["manoeuvre"], ask=False) > 0
    run = speed + BEST_DIE + modifier(state, unit, "charge", ask=False) if profile.can_charge else 0.0
    bows = tuple([(bow.id, (bow.range or 0.0) + setup.options.shift) for bow in profile.bows])
    reach = opens * speed + max([run, *(inches for _, inches in bows)])
    return Traits(speed, opens * speed, run, bows, reach, wound_worth(setup, id))


@remembered
def _ways(setup: Setup, width: float) -> Ways[Point]:
    return MeasuredTrays.of(setup.scenario).ways(width, slowed=False)


class Stance(Struct, eq=False):
    """A unit on the table. At a real table, its `body` stands nowhere in particular."""

    id: str
    unit: Unit
    body: Body
    traits: Traits
    engagers: list[str]
    left: int
    ranks_lost: int
    wound: float
    kill: float
    """What one of its wounds, and the last of them, are worth to its enemy."""
    holds: int = 0
    """The points of the objective that it covers or carries."""


_NOWHERE = Body("", 0.0, 0.0, width=1.0, depth=1.0)


def between(value: float, low: float, high: float) -> float:
    return min(max(value, low), high)


def arc_at(body: Body, other: Body) -> str:
    """The arc of a tray in which the centre of another lies."""
    ahead = body.ahead_of(other.x, other.y)
    if abs(body.right_of(other.x, other.y)) - body.width / 2 > abs(ahead) - body.depth / 2:
        return "flank"
    return "front" if ahead >= 0 else "rear"


def gap_between(body: Body, target: Body) -> float:
    """Once a tray has turned to face its target."""
    return target.gap_to_point(body.x, body.y) - body.depth / 2 - _CORNER


class Survey:
    def __init__(self, state: Battle, tactics: Tactics) -> None:
        self.state, self.setup, self.tactics = state, state.setup, tactics
        self.measured = state.table.measured
        self.later_rounds = max(state.setup.scenario.rounds - state.round, 0)
        self.ground = tactics.ground if self.later_rounds else tactics.kills
        """What an objective's point is worth. In the last round it is as sure as that of a kill."""
        self._contest = tactics.contest if self.later_rounds else tactics.kills
        self.size = surface.size if (surface := state.setup.scenario.table) else (0.0, 0.0)
        self._any_way = not state.chargers_look_first
        self._contested = state.options.control == "covered" and state.round >= state.options.scoring_from
        self._blows: dict[tuple[Stance, Stance, str, str | bool], float] = {}
        self.stances: dict[str, Stance] = {}
        self.sides: dict[str, list[Stance]] = {side: [] for side in state.sides}
        bodies = state.table.bodies if isinstance(state.table, MeasuredTrays) else {}
        for unit in state.pieces.values():
            if unit.targetable:
                self.stances[unit.id] = stance = self._stance(unit, bodies.get(unit.id, _NOWHERE))
                self.sides[unit.side].append(stance)

    def _stance(self, unit: Unit, body: Body) -> Stance:
        state, tactics, traits = self.state, self.tactics, traits_of(self.setup, unit.id, unit.load)
        holds, bounty = self.held_by(unit, body), state.bounty_on(unit) if unit.statuses else 0
        life = unit.life
        stakes = 1 + bounty / 2 + holds * tactics.holders + tactics.focus * unit.wounds / life
        wound, kill = traits.wound * stakes, (1 + bounty) * tactics.kills + holds * self._contest
        if self.later_rounds:
            kill += LAST_WOUND
        else:
            wound *= _LAST_ROUND_WOUNDS
        left = max(life - unit.wounds, 0)
        return Stance(
            unit.id, unit, body, traits, state.engagers(unit), left, unit.ranks_lost, wound, kill, holds
        )

    def held_by(self, unit: Unit, body: Body) -> int:
        objectives, options = self.setup.scenario.objectives, self.setup.options
        if unit.load:
            return objectives[unit.load - 1].value
        for objective in objectives if self.measured and options.control == "covered" else ():
            if body.gap_to_point(*objective.at) <= 0.01 - options.objective_radius:
                return objective.value if objective.side in (None, unit.side) else 0
        return 0

    def foes_of(self, own: Stance) -> list[Stance]:
        return self.sides[self.setup.next_side[own.unit.side]]

    def known_arc(self, attacker: str, target: str) -> str:
        return self.state.table.known(Arc(attacker, target)) or "front"

    def harm(self, target: Stance, losses: Losses) -> float:
        return losses.mean(target.left) * target.wound + losses.chance(target.left) * target.kill

    def melee_gain(self, attacker: Stance, target: Stance, losses: Losses) -> float:
        """With the point that changes hands if the ranks of either then exceed the other's."""
        gain, holds = self.harm(target, losses), target.holds or attacker.holds
        if target.unit.load:
            # An attacker with free hands takes what is dropped.
            gain += self._dropped(target, losses) * (1 if attacker.unit.load else 2)
        elif holds and self._contested:
            state, own = self.state, strength(self.state, attacker.unit)
            # The stronger unit contests, so the holder needs only as many ranks.
            excess = strength(state, target.unit) - own + bool(target.holds)
            if excess > 0:
                per_rank = 1 if _counts_wounds(state, target) else target.unit.profile.build.per_rank
                wounds = (target.left - 1) % per_rank + 1 + (excess - 1) * per_rank
                gain += holds * self._contest * (losses.chance(wounds) - losses.chance(target.left))
            elif target.holds and target.id not in attacker.engagers:
                gain += holds * self._contest * (1 - losses.chance(target.left))
        return gain

    def shot_gain(self, attacker: Stance, target: Stance, losses: Losses) -> float:
        """Less what a shot into a melee costs the friends in it."""
        gain = self.harm(target, losses) + (target.unit.load and self._dropped(target, losses))
        return gain - sum([self.scare(self.stances[id]) for id in target.engagers if id != attacker.id])

    def _dropped(self, carrier: Stance, losses: Losses) -> float:
        """What its side stands to lose, since it drops its objective if it panics or falls."""
        falls, panics = losses.chance(carrier.left), 1 - steadiness(self.state, carrier.unit)
        rounds = 1 + min(self.tactics.tenure, self.later_rounds)
        return (falls + (losses.chance(1) - falls) * panics) * carrier.holds * self._contest * rounds

    def melee(self, attacker: Stance, target: Stance, arc: str, charge: bool = False) -> float:
        """What its usual blow is worth. The next is for a shot."""
        if (worth := self._blows.get(key := (attacker, target, arc, charge))) is None:
            id, lost = attacker.id, attacker.ranks_lost
            losses = forecast.usual_losses(self.setup, id, lost, target.id, "melee", arc, charge)
            worth = self._blows[key] = self.melee_gain(attacker, target, losses)
        return worth

    def shot(self, attacker: Stance, target: Stance, arc: str, bow: str) -> float:
        if (worth := self._blows.get(key := (attacker, target, arc, bow))) is None:
            id, lost = attacker.id, attacker.ranks_lost
            losses = forecast.usual_losses(self.setup, id, lost, target.id, bow, arc, False)
            worth = self._blows[key] = self.shot_gain(attacker, target, losses)
        return worth

    def scare(self, own: Stance, by: int = 0) -> float:
        return self.harm(own, forecast.usual_panic(self.setup, own.id, by))

    def strikes(
        self, attacker: Stance, body: Body, target: Stance, place: Body, opening: float
    ) -> tuple[float, float]:
        """Its best shot and its charge, if it stands as `body` and its target in some `place`.

        They come after a free move of so many inches.
        """
        traits, gap = attacker.traits, gap_between(body, place) - opening
        if gap > traits.reach - traits.opening + 0.5:
            return 0.0, 0.0
        arc, shot, charge = arc_at(place, body), 0.0, 0.0
        sees = opening or (self._any_way and not traits.bows) or arc_at(body, place) == "front"
        for bow, inches in traits.bows if sees else ():
            if body.gap(place) - opening <= inches:
                shot = max(shot, self.shot(attacker, target, arc, bow))
        if traits.run and (sees or self._any_way) and (chance := (traits.run + 0.5 - gap) / BEST_DIE) > 0:
            charge = self.melee(attacker, target, arc, charge=True)
            if chance < 1:
                charge = max(chance * charge - (1 - chance) * FALLING_SHORT, 0.0)
            for id in target.engagers if place is target.body else ():
                charge *= _NO_ROOM if arc_at(place, self.stances[id].body) == arc else 1.0
        return shot, charge

    def best_strike(self, attacker: Stance, target: Stance, place: Body | None = None) -> float:
        """In its next activation."""
        shot, charge = self.strikes(
            attacker, attacker.body, target, place or target.body, attacker.traits.opening
        )
        if charge and attacker.holds and self._contested:
            charge *= _SALLY
        return shot if shot > charge else charge

    def ways(self, own: Stance) -> Ways[Point]:
        return _ways(self.setup, own.body.width)

    def best_attack(self, own: Stance) -> float:
        """Without a move or a charge."""
        if own.engagers:
            return max([self.melee(own, self.stances[id], self.known_arc(own.id, id)) for id in own.engagers])
        foes = self.foes_of(own) if own.traits.bows else []
        if not self.measured:
            return max(
                [self.shot(own, it, "front", bow) for it in foes for bow, _ in own.traits.bows] or [0.0]
            )
        return max([self.strikes(own, own.body, it, it.body, 0.0)[0] for it in foes], default=0.0)

    @cached_property
    def leads(self) -> dict[str, float]:
        """By side: its lead at the end, in points, if each objective stayed in the same hands."""
        totals = {
            side: self.state.sides[side].points + (self.later_rounds + 1) * sum([it.holds for it in stances])
            for side, stances in self.sides.items()
        }
        return {side: total - totals[self.setup.next_side[side]] for side, total in totals.items()}


def _counts_wounds(state: Battle, own: Stance) -> bool:
    return strength(state, own.unit) != own.unit.ranks
