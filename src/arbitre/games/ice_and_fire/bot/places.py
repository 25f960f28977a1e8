"""What a place is worth to a unit: the points and the blows that it allows, less the blows that it invites."""

from functools import cached_property

from arbitre.games.ice_and_fire.bot.goals import Goals, actions_to
from arbitre.games.ice_and_fire.bot.survey import Stance, Survey, arc_at, gap_between
from arbitre.kit.trays import Body

_NEXT_ROUND = 0.5
"""The chance that an enemy which has acted acts again before the unit does."""
_MAY_MOVE = 0.7
"""What is left of an opening against an enemy that has yet to act."""
_OTHER_TARGETS = 0.6
"""How much of a threat is no loss, since the enemy would have struck another unit as hard."""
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
        self._other_targets: dict[str, float] = {}

    @cached_property
    def here(self) -> float:
        """What it is worth to stay."""
        return self.worth(self.own.body, [self.survey.stances[id] for id in self.own.engagers])

    def worth(self, body: Body, engagers: list[Stance] | None = None, fallen: Stance | None = None) -> float:
        """Against some `engagers`, or once an enemy has `fallen`."""
        if engagers:
            return self._engaged(body, engagers)
        survey, own = self.survey, self.own
        danger = opening = shot = charge = 0.0
        for foe in self.foes:
            if foe is fallen:
                continue
            danger += self.threat(foe, body)
            if self._eagerness:
                blow = survey.best_strike(own, body, foe, foe.body, own.traits.opening)
                opening = max(opening, blow if foe.unit.activated or foe.engagers else _MAY_MOVE * blow)
            if self.acts_next:
                shot = max(shot, survey.best_shot(own, body, foe, foe.body, 0.0))
                charge = max(charge, survey.best_charge(own, body, foe, foe.body, 0.0))
        fights = self._eagerness * opening - self._caution * danger + self._pull(body)
        if not self.acts_next:
            return self._ground(body) + fights
        moving_on = self._ground(body, spare=1) + fights + self._caution * danger / 2
        return max(self._ground(body) + fights + shot, moving_on, charge + self._ground(body, delay=2))

    def _engaged(self, body: Body, engagers: list[Stance]) -> float:
        survey, own = self.survey, self.own
        danger = sum([self.threat(foe, body) for foe in self.foes if foe not in engagers])
        blow = 0.0
        for foe in engagers:
            blow = max(blow, survey.melee(own, foe, arc_at(foe.body, body)))
            answer = survey.melee(foe, own, arc_at(body, foe.body))
            danger += self._readiness(foe) * (answer - _OTHER_TARGETS * self._other_target(foe))
        return self._ground(body, delay=2) + self._eagerness * blow - self._caution * danger

    def threat(self, foe: Stance, body: Body) -> float:
        """What an enemy could do to the unit there before it acts again."""
        if foe.engagers and foe.engagers != [self.own.id]:
            return 0.0
        blow = self.survey.best_strike(foe, foe.body, self.own, body, foe.traits.opening)
        return blow and self._readiness(foe) * (blow - _OTHER_TARGETS * min(self._other_target(foe), blow))

    def _readiness(self, foe: Stance) -> float:
        return 1.0 if not foe.unit.activated else _NEXT_ROUND if self.survey.later_rounds else 0.0

    def _other_target(self, foe: Stance) -> float:
        if foe.id not in self._other_targets:
            survey, others = self.survey, [it for it in self.survey.foes_of(foe) if it is not self.own]
            if engagers := [it for it in others if it.id in foe.engagers]:
                blows = [survey.melee(foe, it, "front") for it in engagers]
            else:
                blows = [survey.best_strike(foe, foe.body, it, it.body, foe.traits.opening) for it in others]
            self._other_targets[foe.id] = max(blows, default=0.0)
        return self._other_targets[foe.id]

    def _ground(self, body: Body, spare: int = 0, delay: int = 0) -> float:
        """A fight brings a `delay` of some rounds to a unit that is not yet there."""
        best, opening = 0.0, 0.0 if spare else self.own.traits.opening
        for goal in self.goals:
            actions = actions_to(goal, self.own, body, opening)
            best = max(best, self._promise(goal, self.own, body, actions and actions + delay, spare))
        return best

    @cached_property
    def quarry(self) -> Stance | None:
        """The enemy that it would best go after."""
        survey, own = self.survey, self.own

        def appeal(foe: Stance) -> float:
            blow = survey.melee(own, foe, "front") + 0.1 * bool(foe.engagers)
            return round(blow - 2 * survey.tactics.approach * own.body.gap(foe.body), 6)

        return None if own.unit.load else max(survey.foes_of(own), key=appeal, default=None)

    def _pull(self, body: Body) -> float:
        """It draws a unit to within an easy charge or a shot of its quarry."""
        if self.goals or not (self.quarry and self.survey.later_rounds):
            return 0.0
        traits = self.own.traits
        enough = max([inches - 2 for _, inches in traits.bows] + [traits.speed + 2]) + traits.opening
        return -self.survey.tactics.approach * max(gap_between(body, self.quarry.body) - enough, 0.0)
