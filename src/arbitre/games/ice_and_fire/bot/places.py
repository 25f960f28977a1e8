"""What a place is worth to a unit: the points and blows that it allows, less the blows that it invites."""

from functools import cached_property

from arbitre.games.ice_and_fire.bot.goals import Goals
from arbitre.games.ice_and_fire.bot.survey import Stance, Survey, arc_at, gap_between
from arbitre.kit.trays import Body

_NEXT_ROUND = 0.5
"""The chance that an enemy which has acted acts again before the unit does."""
_MAY_MOVE = 0.7
"""What is left of an opening against an enemy that has yet to act."""
_OTHER_TARGETS = 0.6
"""How much of a threat is no loss, since the enemy would have struck another unit as hard."""
_AFTER_A_FIGHT = 0.25
"""What is left of an objective's promise to a unit that fights elsewhere."""
_SAME_PLACE = 2.0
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
        self._other_targets: dict[str, float] = {}

    @cached_property
    def here(self) -> float:
        """What it is worth to stay."""
        return self.worth(self.own.body, [self.survey.stances[id] for id in self.own.engagers])

    def worth(self, body: Body, engagers: list[Stance] | None = None, fallen: Stance | None = None) -> float:
        """Against some `engagers`, or once an enemy has `fallen`."""
        if engagers:
            return self._engaged(body, engagers)
        survey, own, free_move = self.survey, self.own, self.own.traits.opening
        danger = shot = charge = next_shot = next_charge = 0.0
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
                shoots, charges = (
                    survey.strikes(own, body, foe, foe.body, 0.0) if free_move else (shoots, charges)
                )
                shot, charge = max(shot, shoots), max(charge, clear * charges)
        # A charge takes it off its objective, or puts that off.
        ground, eagerness, risk = self._ground(body), self._eagerness, self._caution * danger
        waiting = max(ground + eagerness * next_shot, _AFTER_A_FIGHT * ground + eagerness * next_charge)
        waiting += (pull := self._pull(body)) - risk
        if not self.acts_next:
            return waiting
        moving_on = self._ground(body, spare=1) + pull - risk / 2
        return max(waiting + shot, moving_on, charge + _AFTER_A_FIGHT * ground)

    def _engaged(self, body: Body, engagers: list[Stance]) -> float:
        survey, own = self.survey, self.own
        danger = sum([self.threat(foe, body) for foe in self.foes if foe not in engagers])
        blow = 0.0
        for foe in engagers:
            blow = max(blow, survey.melee(own, foe, arc_at(foe.body, body)))
            answer = survey.melee(foe, own, arc_at(body, foe.body))
            danger += self._readiness(foe) * (answer - _OTHER_TARGETS * self._other_target(foe))
        ground = self._ground(body) * (1.0 if any(not it.away(body) for it in self.goals) else _AFTER_A_FIGHT)
        return ground + (self._eagerness + self.acts_next) * blow - self._caution * danger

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
            blow = survey.melee(own, foe, "front") + 0.1 * bool(foe.engagers)
            return round(blow - 2 * survey.tactics.approach * own.body.gap(foe.body), 6)

        return None if own.unit.load else max(survey.foes_of(own), key=appeal, default=None)

    def _pull(self, body: Body) -> float:
        """It draws a unit to within an easy charge or a shot of its quarry."""
        if self.goals or not (self.quarry and self.survey.later_rounds):
            return 0.0
        traits = self.own.traits
        enough = max([inches - 2 for _, inches in traits.bows] + [traits.speed + 2]) + traits.opening
        there = self.quarry.body
        detour = self.survey.ways(self.own).detour((body.x, body.y), (there.x, there.y))
        return -self.survey.tactics.approach * (max(gap_between(body, there) - enough, 0.0) + detour)
