"""What a place is worth to a unit: the points and blows that it allows, less the blows that it invites."""

from functools import cached_property
from math import copysign, dist

from arbitre.games.ice_and_fire.bot.goals import Goals
from arbitre.games.ice_and_fire.bot.pursuit import Pursuit
from arbitre.games.ice_and_fire.bot.survey import Stance, Survey, arc_at
from arbitre.games.ice_and_fire.rules.moving.movement import heading_to
from arbitre.kit.trays import Body

_NEXT_ROUND = 0.3
"""The chance that an enemy which has acted acts again before the unit does."""
_MAY_MOVE = 0.7
"""What is left of an opening against an enemy that has yet to act."""
_OTHER_TARGETS = 0.6
"""How much of a threat is no loss, since the enemy would have struck another unit as hard."""
_AFTER_A_FIGHT = 0.25
"""What is left of an objective's promise to a unit that fights elsewhere."""
_SAME_PLACE = 2.0
"""In inches."""
_WARIER = 0.06
"""For each point of its side's lead."""
_CLEAR_LEAD = 5
"""In points. No greater one makes a side any warier, or any bolder."""


class Places:
    """The table as one unit sees it. If it `acts_next`, it still has its own action in this round."""

    def __init__(self, survey: Survey, own: Stance, acts_next: bool = False) -> None:
        self.survey, self.own, self.acts_next = survey, own, acts_next
        goals = Goals(survey, own.unit.side, moving=own.id)
        self._promise, self.goals = goals.promise, goals.of(own)
        tactics, traits = survey.tactics, own.traits
        lead = max(-_CLEAR_LEAD, min(survey.leads[own.unit.side], _CLEAR_LEAD))
        self._caution = tactics.caution * (1 + _WARIER * lead)
        self._eagerness = tactics.eagerness if survey.later_rounds else 0.0
        gaps = {foe: own.body.gap(foe.body) for foe in survey.foes_of(own)}
        near = [foe for foe in gaps if gaps[foe] < 2 * traits.speed + max(traits.reach, foe.traits.reach)]
        self.foes = sorted(near, key=gaps.__getitem__)
        self.pursuit = Pursuit(survey, own)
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
        foes = [foe for foe in self.foes if foe is not fallen] if fallen else self.foes
        risk = self._caution * sum([self.threat(foe, body) for foe in foes])
        ground, pull, (shot, charge) = self._ground(body), self._pull(body), self._openings(foes, body)
        waiting = max(ground + self._eagerness * shot, _AFTER_A_FIGHT * ground + self._eagerness * charge)
        waiting += pull - risk
        if not self.acts_next:
            return waiting
        best = max(waiting, self._ground(body, spare=1) + pull - risk / 2)
        for foe in foes if shot or charge else ():
            shoots, charges = self._strikes(foe, body, 0.0)
            best = max(best, waiting + shoots)
            if charges:
                best = max(best, charges + self._after_charging(foe, arc_at(foe.body, body), body))
        return best

    def _pull(self, body: Body) -> float:
        """It draws a unit on, however far it is from its objective or its quarry."""
        survey = self.survey
        if self.own.engagers or not survey.later_rounds:
            return 0.0
        if not self.goals:
            return -survey.tactics.approach * self.pursuit.inches_left(body)
        return (
            -survey.tactics.approach / 2 * min([goal.way(survey.ways(self.own), body) for goal in self.goals])
        )

    def _openings(self, foes: list[Stance], body: Body) -> tuple[float, float]:
        """Its best shot and its best charge, in its next activation."""
        shot = charge = 0.0
        for foe in foes:
            shoots, charges = self._strikes(foe, body, self.own.traits.opening)
            if shoots or charges:
                stands = 1.0 if foe.engagers or foe.unit.activations else _MAY_MOVE
                shot, charge = max(shot, stands * shoots), max(charge, stands * charges)
        return shot, charge

    def _strikes(self, foe: Stance, body: Body, opening: float) -> tuple[float, float]:
        strikes, start = self.survey.strikes(self.own, body, foe, foe.body, opening), self.own.body
        if foe.id in self.pursuit.unchargeable and dist((body.x, body.y), (start.x, start.y)) < _SAME_PLACE:
            return strikes[0], 0.0
        return strikes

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
