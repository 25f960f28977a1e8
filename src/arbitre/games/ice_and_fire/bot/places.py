"""What a place is worth to a unit: the points and blows that it allows, less the blows that it invites."""

from functools import cached_property
from math import copysign, dist, inf

from arbitre.games.ice_and_fire.bot.goals import Goals
from arbitre.games.ice_and_fire.bot.survey import Stance, Survey, arc_at, gap_between
from arbitre.games.ice_and_fire.rules.moving.movement import heading_to
from arbitre.kit import Point
from arbitre.kit.trays import Body

_NEXT_ROUND = 0.3
"""The chance that an enemy which has acted acts again before the unit does."""
_MAY_MOVE = 0.7
"""What is left of an opening against an enemy that has yet to act."""
_OTHER_TARGETS = 0.6
"""How much of a threat is no loss, since the enemy would have struck another unit as hard."""
_AFTER_A_FIGHT = 0.25
"""What is left of an objective's promise to a unit that fights elsewhere."""
_WING = 6.0
"""From the side of an enemy, to a place from which to charge it."""
_SAME_PLACE = 2.0
_CROWDING = (0.0, 0.05, -0.2)
"""What the friends that already engage an enemy add to its appeal, by their number."""
_WARIER = 0.06
"""For each point of its side's lead."""
_CLEAR_LEAD = 5


class Places:
    """The table as one unit sees it. If it `acts_next`, it still has its own action in this round."""

    def __init__(self, survey: Survey, goals: Goals, own: Stance, acts_next: bool = False) -> None:
        self.survey, self.own, self.acts_next = survey, own, acts_next
        self._promise, self.goals = goals.promise, goals.of(own)
        tactics, traits = survey.tactics, own.traits
        lead = max(-_CLEAR_LEAD, min(survey.leads[own.unit.side], _CLEAR_LEAD))
        self._caution = tactics.caution * (1 + _WARIER * lead)
        self._eagerness = tactics.eagerness if survey.later_rounds else 0.0
        self.foes = sorted(
            [
                foe
                for foe in survey.foes_of(own)
                if own.body.gap(foe.body) < 2 * traits.speed + max(traits.reach, foe.traits.reach)
            ],
            key=lambda foe: own.body.gap(foe.body),
        )
        self.unchargeable: list[str] = []
        """The enemies that it has just found it cannot charge from where it stands."""
        self._landings: dict[tuple[Stance, str], float] = {}
        self._other_targets: dict[str, float] = {}

    @cached_property
    def here(self) -> float:
        """What it is worth to stay."""
        return self.worth(self.own.body, [self.survey.stances[id] for id in self.own.engagers])

    def worth(self, body: Body, engagers: list[Stance] | None = None, fallen: Stance | None = None) -> float:
        """Against some `engagers`, or once an enemy has `fallen`."""
        if engagers:
            return self._engaged(body, engagers, self.acts_next)
        survey, own, free_move = self.survey, self.own, self.own.traits.opening
        danger = shot = next_shot = next_charge = 0.0
        charge = -inf
        stays = abs(body.x - own.body.x) + abs(body.y - own.body.y) < _SAME_PLACE
        for foe in self.foes:
            if foe is fallen:
                continue
            danger += self.threat(foe, body)
            shoots, charges = survey.strikes(own, body, foe, foe.body, free_move)
            if not (shoots or charges):
                continue
            clear = not (stays and foe.id in self.unchargeable)
            stands = 1.0 if foe.engagers or foe.unit.activations else _MAY_MOVE
            next_shot, next_charge = (
                max(next_shot, stands * shoots),
                max(next_charge, stands * clear * charges),
            )
            if self.acts_next:
                if free_move:
                    shoots, charges = survey.strikes(own, body, foe, foe.body, 0.0)
                shot = max(shot, shoots)
                if clear and charges:
                    charge = max(charge, charges + self._after_charging(foe, arc_at(foe.body, body), body))
        # A charge takes it off its objective, or puts that off.
        ground, eagerness, risk = self._ground(body), self._eagerness, self._caution * danger
        waiting = max(ground + eagerness * next_shot, _AFTER_A_FIGHT * ground + eagerness * next_charge)
        waiting += (pull := self._pull(body)) - risk
        if not self.acts_next:
            return waiting
        moving_on = self._ground(body, spare=1) + pull - risk / 2
        return max(waiting + shot, moving_on, charge)

    def _after_charging(self, foe: Stance, arc: str, body: Body) -> float:
        if (foe, arc) not in self._landings:
            there, deep = foe.body, self.own.body.depth / 2
            if arc == "flank":
                at = there.point(copysign(there.width / 2 + deep, there.right_of(body.x, body.y)), 0.0)
            else:
                at = there.point(0.0, (there.depth / 2 + deep) * (1 if arc == "front" else -1))
            landing = body.at(*at, heading_to(at, (there.x, there.y)))
            self._landings[foe, arc] = self._engaged(landing, [foe], acts_next=False)
        return self._landings[foe, arc]

    def _engaged(self, body: Body, engagers: list[Stance], acts_next: bool) -> float:
        survey, own = self.survey, self.own
        danger = sum([self.threat(foe, body) for foe in self.foes if foe not in engagers])
        blow = 0.0
        for foe in engagers:
            blow = max(blow, survey.melee(own, foe, arc_at(foe.body, body)))
            answer = survey.melee(foe, own, arc_at(body, foe.body))
            danger += self._readiness(foe) * (answer - _OTHER_TARGETS * self._other_target(foe))
        ground = self._ground(body) * (1.0 if any(not it.away(body) for it in self.goals) else _AFTER_A_FIGHT)
        return ground + (self._eagerness + acts_next) * blow - self._caution * danger

    def threat(self, foe: Stance, body: Body) -> float:
        """What an enemy could do to the unit there before it acts again."""
        if foe.engagers and foe.engagers != [self.own.id]:
            return 0.0
        blow = self.survey.best_strike(foe, self.own, body)
        return blow and self._readiness(foe) * (blow - _OTHER_TARGETS * min(self._other_target(foe), blow))

    def _readiness(self, foe: Stance) -> float:
        return 1.0 if not foe.unit.activated else _NEXT_ROUND if self.survey.later_rounds else 0.0

    def _other_target(self, foe: Stance) -> float:
        if foe.id not in self._other_targets:
            survey, others = self.survey, [it for it in self.survey.foes_of(foe) if it is not self.own]
            if engagers := [it for it in others if it.id in foe.engagers]:
                blows = [survey.melee(foe, it, "front") for it in engagers]
            else:
                blows = [survey.best_strike(foe, it) for it in others]
            self._other_targets[foe.id] = max(blows, default=0.0)
        return self._other_targets[foe.id]

    def _ground(self, body: Body, spare: int = 0) -> float:
        best, opening = 0.0, 0.0 if spare else self.own.traits.opening
        for goal in self.goals:
            best = max(best, self._promise(goal, self.own, body, opening, spare))
        return best

    @cached_property
    def quarry(self) -> Stance | None:
        """The enemy that it would best go after."""
        survey, own = self.survey, self.own

        def appeal(foe: Stance) -> float:
            blow = survey.melee(own, foe, "front") + _CROWDING[min(len(foe.engagers), 2)]
            return round(blow - 2 * survey.tactics.approach * own.body.gap(foe.body), 6)

        return None if own.unit.load else max(survey.foes_of(own), key=appeal, default=None)

    def wing(self, foe: Stance) -> Point:
        """A place from which to charge the nearer of its flanks that is free."""
        there, body = foe.body, self.own.body
        taken = [self.survey.stances[id].body for id in foe.engagers]
        width, depth = self.survey.size

        def trouble(at: Point) -> float:
            off_the_table = not (
                body.reach < at[0] < width - body.reach and body.reach < at[1] < depth - body.reach
            )
            crowded = any(it.gap_to_point(*at) < body.reach for it in taken)
            return dist(at, (body.x, body.y)) + (width + depth) * (off_the_table or crowded)

        return min([there.point(side * (there.width / 2 + _WING), 0.0) for side in (-1, 1)], key=trouble)

    @cached_property
    def mark(self) -> Point | None:
        """Its quarry, or that one's wing if there is no room to charge it from here."""
        if not (foe := self.quarry):
            return None
        arc, stances = arc_at(foe.body, self.own.body), self.survey.stances
        barred = foe.id in self.unchargeable or any(
            arc_at(foe.body, stances[id].body) == arc for id in foe.engagers
        )
        return self.wing(foe) if barred and self.own.traits.run else (foe.body.x, foe.body.y)

    def _pull(self, body: Body) -> float:
        """It draws a unit to its mark, or to within an easy charge or a shot of it."""
        if self.goals or not (self.quarry and self.mark and self.survey.later_rounds):
            return 0.0
        at, traits, there = (body.x, body.y), self.own.traits, self.quarry.body
        if self.mark == (there.x, there.y):
            enough = max([inches - 2 for _, inches in traits.bows] + [traits.speed]) + traits.opening
            away = max(gap_between(body, there) - enough, 0.0)
        else:
            away = dist(at, self.mark)
        detour = self.survey.ways(self.own).detour(at, self.mark) + (away and self._sidestep(body, self.mark))
        return -self.survey.tactics.approach * (away + detour)

    def _sidestep(self, body: Body, to: Point) -> float:
        """The inches that it must go aside, since it cannot stop on the friends just ahead."""
        bound, most = body.at(body.x, body.y, heading_to((body.x, body.y), to)), 0.0
        for friend in self.survey.sides[self.own.unit.side]:
            there = friend.body
            room = body.width / 2 + there.reach
            if friend is not self.own and 0 < bound.ahead_of(there.x, there.y) < room + self.own.traits.speed:
                most = max(most, room - abs(bound.right_of(there.x, there.y)))
        return most
