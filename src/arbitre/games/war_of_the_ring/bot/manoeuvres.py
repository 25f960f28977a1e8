"""Where a bot might move a formation, and what each place promises."""

from collections.abc import Iterator
from math import dist, hypot

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.combat_stats import CombatStats, combat_stats
from arbitre.games.war_of_the_ring.bot.expected_gains import (
    chance_to_reach,
    charge_gain,
    volley_gain,
)
from arbitre.games.war_of_the_ring.display.pointing import order_for
from arbitre.games.war_of_the_ring.profile import GAP, Ranged
from arbitre.games.war_of_the_ring.rules.field.aiming import most_to_move
from arbitre.games.war_of_the_ring.rules.field.movement import allowance, footing
from arbitre.games.war_of_the_ring.rules.field.shooting import charges_after_shooting, is_artillery
from arbitre.games.war_of_the_ring.rules.field.terrain import defensible, may_occupy
from arbitre.games.war_of_the_ring.rules.field.weapons import weapons_of
from arbitre.games.war_of_the_ring.rules.victory import value_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Candidate, Obstruction, Point, within
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove, bearing, moved

_INCH = 1.2
"""The points that it is worth to be an inch nearer to the goal."""
_CAUTION = 0.35
_KEENNESS = 6.0
"""Added to the gain of any charge, so that even fights are sought."""
_FOES_WEIGHED = 3
_OFFERED = 2
_APART = 2.0
_MARGIN = 0.05
_SHELTER = 0.2
"""The share of a threat that each point of a feature's Defence takes away."""


def rough_arc(tray: Body, other: Body) -> str:
    """The arc of the tray that holds the other's centre."""
    ahead = tray.ahead_of(other.x, other.y)
    if abs(tray.right_of(other.x, other.y)) - tray.width / 2 > abs(ahead) - tray.depth / 2:
        return "flank"
    return "front" if ahead > 0 else "rear"


def _faces(tray: Body, other: Body) -> bool:
    ahead = tray.ahead_of(other.x, other.y) - tray.depth / 2
    return ahead > 0 and abs(tray.right_of(other.x, other.y)) < ahead + other.reach


class MoveOptions:
    def __init__(self, state: Battle, table: MeasuredFormations, formation: Formation) -> None:
        self.state, self.table, self.formation = state, table, formation
        self.body, self.own = table.body(formation.id), combat_stats(state, formation)
        self.most, self.footing = allowance(state, formation), footing(state, formation)
        weapons = () if "double" in formation.deeds else weapons_of(state, formation)
        self.weapons = [(weapon, most_to_move(state, formation, weapon)) for weapon in weapons]
        """Each with how far it may go and still use it."""
        self.charges, self.does_both = not is_artillery(formation), charges_after_shooting(state, formation)
        self.shelters = {
            number: it.defence for number, it in defensible(state).items() if may_occupy(formation, it)
        }
        self.all_foes = state.foes(formation.side)
        nearest = sorted(self.all_foes, key=lambda id: self.body.gap(table.body(id)))[:_FOES_WEIGHED]
        self.foes = [(foe := state.pieces[id], table.body(id), combat_stats(state, foe)) for id in nearest]
        self.objective = self._objective()
        self.goal = self.objective or self._quarry()

    def _objective(self) -> Point | None:
        """The one to make for, once there is little more time left than it takes to get there."""
        state, body = self.state, self.body
        friends = [self.table.body(friend.id) for friend in state.formations(self.formation.side)]
        best, least = None, self.most * (state.setup.scenario.rounds - state.round + 1)
        urgent = least - 2 * self.most
        for objective in state.setup.scenario.objectives:
            away = body.gap_to_point(*objective.at) - state.options.objective_reach
            crowd = sum(friend.gap_to_point(*objective.at) < away for friend in friends)
            wanted = value_of(state, objective) and objective.side in (None, self.formation.side)
            if wanted and away + crowd * self.most / 2 < least:
                best, least = objective.at, away + crowd * self.most / 2
        return best if least > urgent or not self.foes else None

    def _quarry(self) -> Point:
        def appeal(foe: tuple[Formation, Body, CombatStats]) -> float:
            return charge_gain(self.own, foe[2], "front") - 3 * _INCH * self.body.gap(foe[1])

        quarry = max(self.foes, key=appeal)[1] if self.foes else self.body
        return quarry.x, quarry.y

    def candidates(self) -> Iterator[Candidate]:
        """The best legal moves, then standing still."""
        id, here, offered = self.formation.id, self.promise(self.body), 0
        places = sorted(((self.promise(end), end) for end in self._places()), key=lambda place: -place[0])
        for promise, end in places:
            if promise <= here or offered == _OFFERED:
                break
            for allowed in (end, self.table.towards(id, (end.x, end.y), end.facing, self.most / 2)):
                if not isinstance(
                    self.table.march(TrayMove.to(allowed), self.most, self.all_foes, self.footing),
                    Obstruction,
                ):
                    offered += 1
                    yield Candidate(
                        order_for(allowed), (promise if allowed is end else self.promise(allowed)) - here
                    )
                    break
        yield Candidate(commands.Move(id, (self.body.x, self.body.y)))

    def alternatives(self) -> Iterator[Candidate]:
        """Places well apart, however little they promise: among them a step back, and the objectives."""
        body, here = self.body, self.promise(self.body)
        back = moved(body, self.most / 2, 180)
        goals = sorted(self.table.objectives, key=lambda at: body.gap_to_point(*at))[:2]
        places = [*self._places(), self._towards((back.x, back.y), body.facing)]
        places += [self._towards((x, y), bearing(x - body.x, y - body.y)) for x, y in goals]
        taken = [body]
        for end in sorted(places, key=self.promise, reverse=True):
            if all(hypot(end.x - other.x, end.y - other.y) > _APART for other in taken):
                taken.append(end)
                yield Candidate(order_for(end), self.promise(end) - here)

    def _places(self) -> Iterator[Body]:
        body, (x, y) = self.body, self.goal
        course = bearing(x - body.x, y - body.y)
        yield self._towards(self.goal, course)
        yield self._towards(self.goal, body.facing)
        for most in {most - _MARGIN for _, most in self.weapons if most}:
            yield self.table.towards(body.id, self.goal, course, most)
        # Round whatever is in the way.
        for swerve in (50, -50):
            aside = moved(body, self.most, course + swerve - body.facing)
            yield self._towards((aside.x, aside.y), body.facing)
        for _, foe, _ in self.foes[:2]:
            if (gap := body.gap(foe)) < self.most + 12:
                course = bearing(foe.x - body.x, foe.y - body.y)
                near = moved(body, max(0.0, gap - 2 * GAP), course - body.facing)
                yield self._towards((body.x, body.y), course)
                yield self._towards((near.x, near.y), course)
                side = "right" if foe.right_of(body.x, body.y) > 0 else "left"
                flank = moved(self.table.flush_against(body.id, foe.id, side), 2.5, 180)
                yield self._towards((flank.x, flank.y), bearing(foe.x - flank.x, foe.y - flank.y))

    def _towards(self, to: Point, facing: float) -> Body:
        return self.table.towards(self.body.id, to, facing, self.most)

    def promise(self, body: Body) -> float:
        """Its best attack from there, less the worst that it could suffer and the way still to go."""
        formation, own = self.formation, self.own
        charge = volley = threat = 0.0
        weapons = self._usable_from(body) if self.weapons else ()
        for foe, tray, theirs in self.foes:
            gap = body.gap(tray)
            if _faces(body, tray):
                if self.charges and (chance := chance_to_reach(gap, own.charge)):
                    charge = max(
                        charge, chance * (charge_gain(own, theirs, rough_arc(tray, body)) + _KEENNESS)
                    )
                for weapon in weapons:
                    volley = max(volley, volley_gain(formation, weapon, own, theirs, gap))
            to_move = foe.side != self.state.initiative
            chance = chance_to_reach(gap - foe.profile.move * to_move, theirs.charge)
            if chance and (to_move or _faces(tray, body)):
                threat = max(threat, chance * charge_gain(theirs, own, rough_arc(body, tray)))
        attack = charge + volley if self.does_both else max(charge, volley)
        for number, defence in self.shelters.items():
            if self.table.in_terrain((body.x, body.y), number):
                threat *= max(0.0, 1 - _SHELTER * defence)
        # An engine stays where it has a target.
        way = 0.0 if volley and not self.charges else self._way_to_go(body)
        return attack - _CAUTION * threat - way

    def _usable_from(self, end: Body) -> list[Ranged]:
        travel = max(map(dist, self.body.corners(), end.corners()))
        return [weapon for weapon, most in self.weapons if most is None or within(travel, most)]

    def _way_to_go(self, body: Body) -> float:
        x, y = self.goal
        if self.objective:
            return 4 * _INCH * max(0.0, body.gap_to_point(x, y) - 1)
        turn = (bearing(x - body.x, y - body.y) - body.facing + 180.0) % 360.0 - 180.0
        askew = abs(turn) / 180 * body.reach * 4
        return _INCH * (hypot(x - body.x, y - body.y) + askew)
