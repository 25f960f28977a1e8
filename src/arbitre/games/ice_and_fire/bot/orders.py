"""A unit's sensible actions, each with what it gains on doing nothing."""

from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property
from typing import cast

from msgspec.structs import replace

from arbitre.games.ice_and_fire.bot.evaluation import DANGEROUS_WOUNDS
from arbitre.games.ice_and_fire.bot.forecast import attack_by, attack_losses, charge_chances
from arbitre.games.ice_and_fire.bot.manoeuvres import Moves
from arbitre.games.ice_and_fire.bot.places import Places
from arbitre.games.ice_and_fire.bot.survey import Stance, Survey, gap_between
from arbitre.games.ice_and_fire.bot.tactics import Tactics
from arbitre.games.ice_and_fire.commands import Attack, Charge, Retreat
from arbitre.games.ice_and_fire.profile import Weapon
from arbitre.games.ice_and_fire.rules.moving.charge import Crosses, DeclareCharge
from arbitre.games.ice_and_fire.rules.moving.ground import ROUGH_INCHES, felt
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE, heading_to
from arbitre.games.ice_and_fire.rules.moving.planning import Planner
from arbitre.kit import Candidate, Point, Refused
from arbitre.kit.abilities import trigger_worth
from arbitre.kit.trays import Body, TrayMove, moved

_MOVES = frozenset(("manoeuvre", "march", "shift", "pivot"))
_GOOD_STRIKE = 0.2
_ONE_BLOW = 4
"""In wounds."""
_USUAL_DIE = 3
_SHORT_BY = 2
"""In inches, of a charge that fails."""
_UNMEASURED = 0.01
"""What a move is taken to gain at a real table."""
_FACING_ABOUT = 0.1
"""Likewise, a shift that turns a unit to its enemy."""


def ranked(found: Iterable[Candidate]) -> list[Candidate]:
    return sorted(found, key=lambda candidate: -round(candidate.prospect, 6))


class Orders:
    """A unit that `acts_next` has its own action still to come. `thorough` orders are for the search bot."""

    def __init__(self, planner: Planner, tactics: Tactics, acts_next: bool, thorough: bool = False) -> None:
        self._planner, self._state, self._unit = planner, planner.state, planner.unit
        self._survey = Survey(planner.state, tactics)
        self._own = self._survey.stances[planner.unit.id]
        self._acts_next, self._thorough = acts_next, thorough

    @cached_property
    def _places(self) -> Places:
        return Places(self._survey, self._own, self._acts_next)

    def among(self, verbs: Sequence[str]) -> list[Candidate]:
        """The best first."""
        found: list[Candidate] = []
        if "charge" in verbs:
            found += self._charges()
        if "attack" in verbs:
            found += self._melees() if self._planner.engagers else self._shots()
        if self._settles_for(found):
            return ranked(found)
        if "retreat" in verbs:
            found += self._retreats()
        if moves := [verb for verb in verbs if verb in _MOVES]:
            found += self._moves(moves)
        return ranked(found)

    def _settles_for(self, strikes: list[Candidate]) -> bool:
        """Whether one is so good that no move need be weighed."""
        if self._thorough or max([it.prospect for it in strikes], default=0.0) < _GOOD_STRIKE:
            return False
        own = self._own
        if own.engagers:
            return own.left > _ONE_BLOW * len(own.engagers)
        return not any(goal.away(own.body) for goal in self._places.goals)

    def _moves(self, verbs: Sequence[str]) -> list[Candidate]:
        if not self._survey.measured:
            return [Candidate(order, _UNMEASURED, tried=False) for order in self._planner.orders(verbs[:1])]
        return Moves(self._planner, self._places, self._thorough).among(verbs, self._planner)

    def _retreats(self) -> list[Candidate]:
        planner, survey, own = self._planner, self._survey, self._own
        by_die = self._state.retreats_by_die
        risk = 0.0 if by_die else survey.scare(own)
        if not survey.measured:
            foes = [survey.stances[id] for id in own.engagers]
            blows = [survey.melee(foe, own, survey.known_arc(foe.id, own.id)) for foe in foes]
            return [
                Candidate(Retreat(), survey.tactics.caution * sum(blows) / 2 - risk - own.wound, tried=False)
            ]
        inches = planner.speed + _USUAL_DIE if by_die else planner.retreat_limit
        found = Moves(planner, self._places).retreats(inches)
        return [
            replace(it, command=Retreat() if by_die else it.command, prospect=it.prospect - risk)
            for it in found
        ]

    def _weapons(self, shot: bool) -> Iterator[tuple[Weapon, str | None]]:
        """Each with the name that an order needs for it."""
        arms = [arm for arm in self._unit.profile.arms.values() if (arm.range is not None) == shot]
        return zip(arms, self._planner.weapons(shot), strict=False)

    def _melees(self) -> Iterator[Candidate]:
        survey, own = self._survey, self._own
        for id in self._planner.within_reach("attack"):
            foe, shifts = survey.stances[id], list(self._alignments(id))
            for weapon, name in self._weapons(shot=False):
                attack = attack_by(own.unit, id, weapon.id, survey.known_arc(own.id, id))
                worth = survey.melee_gain(own, foe, attack_losses(self._state, attack))
                yield Candidate(Attack(id, None, name), worth, tried=False)
                yield from (Candidate(Attack(id, to, name), worth + gain, tried=False) for to, gain in shifts)

    def _alignments(self, foe: str) -> Iterator[tuple[tuple[Point, ...], float]]:
        """The shifts that turn the unit to its enemy or put it on an objective, each with its gain."""
        survey, tray = self._survey, self._planner.pivoting_tray
        if len(self._planner.engagers) > 1:
            return
        outflanked = survey.known_arc(foe, self._own.id) != "front"
        if not survey.measured:
            yield from [((), _FACING_ABOUT)] if outflanked else []
            return
        body, objectives = self._own.body, self._state.setup.scenario.objectives
        beside_one = any(body.gap_to_point(*it.at) < body.width / 2 for it in objectives)
        if not (outflanked or (beside_one and not self._own.holds)):
            return
        for point in tray.alignments(foe):
            if isinstance(move := tray.align(foe, point), TrayMove):
                end = self._ended(move)
                gain = self._places.worth(end, [survey.stances[foe]]) - self._places.here
                gain += 0.0 if self._own.holds else survey.ground * survey.held_by(self._unit, end)
                if gain > _UNMEASURED:
                    yield (point,), gain

    def _ended(self, move: TrayMove) -> Body:
        assert move.at
        return self._own.body.at(*move.at, move.facing)

    def _shots(self) -> Iterator[Candidate]:
        survey, own = self._survey, self._own
        for id in self._planner.within_reach("attack"):
            foe = survey.stances[id]
            for bow, name in self._weapons(shot=True):
                if shot := self._best_aim(foe, bow, name):
                    attack = attack_by(own.unit, id, bow.id, survey.known_arc(own.id, id))
                    worth = survey.shot_gain(own, foe, attack_losses(self._state, attack))
                    yield replace(shot, prospect=shot.prospect + worth)

    def _best_aim(self, foe: Stance, bow: Weapon, name: str | None) -> Candidate | None:
        """From where it stands, or after the shift that gains most."""
        planner, body = self._planner, self._own.body
        aims = [Candidate(Attack(foe.id, None, name), tried=False)]
        if self._survey.measured:
            spare = planner.range_of(bow) - body.gap(foe.body)
            if spare < -planner.shift_limit:
                return None
            aims = aims if spare >= 0 else []
            aims += [
                Candidate(Attack(foe.id, (to,), name), self._shift_gain(to), tried=False)
                for to in self._shifts(foe, spare)
            ]
        for aim in ranked(aims):
            with suppress(Refused):
                planner.plan(cast(Attack, aim.command))
                return aim
        return None

    def _shifts(self, foe: Stance, spare: float) -> Iterator[Point]:
        """Toward its objective, and into range or as far back as so many `spare` inches allow."""
        planner, body, most = self._planner, self._own.body, self._planner.shift_limit
        yield from (planner.towards(goal.at, most) for goal in self._places.goals[:1] if goal.away(body))
        if spare < 0:
            yield planner.towards(foe.id, min(0.3 - 1.2 * spare, most))
        elif spare > 1:
            yield planner.towards((2 * body.x - foe.body.x, 2 * body.y - foe.body.y), min(spare - 0.1, most))

    def _shift_gain(self, to: Point) -> float:
        return self._places.worth(self._own.body.at(*to)) - self._places.here - _UNMEASURED

    def _charges(self) -> Iterator[Candidate]:
        planner, survey, own = self._planner, self._survey, self._own
        longest = planner.speed + planner.effects["charge"] + BEST_DIE
        near = [survey.stances[id] for id in planner.within_reach("charge")]
        near = [foe for foe in near if not survey.measured or gap_between(own.body, foe.body) <= longest]
        declarations = {foe.id: self._declared(foe) for foe in near}
        self._places.pursuit.unchargeable = [id for id, declared in declarations.items() if not declared]
        for declared in filter(None, declarations.values()):
            # The referee finds the shortest run for a charge that names no facing.
            facing = declared.approach.facing if (declared.run_needed or 0.0) <= planner.speed + 1 else None
            for weapon, name in self._weapons(shot=False):
                order = Charge(declared.target, facing, weapon=name)
                yield Candidate(order, self._charge_gain(declared, weapon), tried=False)

    def _declared(self, foe: Stance) -> DeclareCharge | None:
        """Straight at its centre if it can, since the search for the best facing is slow."""
        body = self._own.body
        straight = heading_to((body.x, body.y), (foe.body.x, foe.body.y))
        for facing in (straight, None) if self._survey.measured else (None,):
            with suppress(Refused):
                return cast(DeclareCharge, self._planner.plan(Charge(foe.id, facing))[0])
        return None

    def _charge_gain(self, charge: DeclareCharge, weapon: Weapon) -> float:
        state, survey, own, foe = self._state, self._survey, self._own, self._survey.stances[charge.target]
        run = self._planner.speed + _USUAL_DIE if charge.run_needed is None else charge.run_needed
        attack = attack_by(own.unit, foe.id, weapon.id, survey.known_arc(own.id, foe.id), charge=True)
        run += ROUGH_INCHES * self._crosses(charge, "rough")
        arrives, orderly = charge_chances(state, attack, run, hindered=self._crosses(charge, "hindering"))
        if self._crosses(charge, "fortified"):
            attack, orderly = replace(attack, manner=(*attack.manner, "fortified")), 0.0
        losses = attack_losses(state, attack, orderly > 0.5)
        gain = survey.melee_gain(own, foe, losses)
        gain -= trigger_worth(state, "charged", foe.id, own.id, attack.defending)
        gain -= DANGEROUS_WOUNDS * own.wound * self._crosses(charge, "dangerous")
        failure = -survey.scare(own)
        if survey.measured:
            places, landing, falls = self._places, self._ended(charge.landing), losses.chance(foe.left)
            gain += (1 - falls) * places.worth(landing, [foe]) - places.here
            gain += falls and falls * places.worth(landing, fallen=foe)
            if arrives < 1:
                turned = own.body.at(own.body.x, own.body.y, charge.approach.facing)
                failure += places.worth(moved(turned, max(run - _SHORT_BY, 0.0))) - places.here
        return arrives * gain + (1 - arrives) * failure

    def _crosses(self, charge: DeclareCharge, keyword: str) -> bool:
        if not (self._survey.measured and (areas := felt(self._state, self._unit, keyword))):
            return False
        speed, friends = self._planner.speed, tuple(self._planner.pivoting_tray.friends)
        crosses = Crosses(charge.piece, charge.target, speed, speed, charge.approach, friends, keyword, areas)
        return bool(self._state.table.known(crosses))
