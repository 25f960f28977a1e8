"""Advice for bots: strike where a blow takes most from the enemy, and spend the hand that costs least."""

from collections.abc import Iterator
from functools import partial
from math import sqrt
from typing import Any

from msgspec import Struct

from arbitre.games.duel.bot.odds import Result, results
from arbitre.games.duel.bot.strength import VALUATION, lateness, point, rating, strengths, terms, toll
from arbitre.games.duel.commands import Flee, Lead, Reload
from arbitre.games.duel.profile import DODGE
from arbitre.games.duel.rules.choices import WhichDefence, WhichLead
from arbitre.games.duel.rules.go_choice import WhichAttack
from arbitre.games.duel.rules.hands import to_use_a_power
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Advice, Candidate, Command, Pass, Request
from arbitre.kit.abilities import Use, lasting_worth, power_worth
from arbitre.kit.bots import fitted

_OUTMATCHED = 0.5
"""The share of a rival's strength below which a side's badly hurt fighters flee."""
_MOST_FOES = 8
"""In a crowd, only so many are thought of: those nearest to falling."""
_AT_ONCE = 1000.0


class Tactics(Struct, frozen=True):
    kill: float = 0.3
    """What felling a fighter adds to its wounds, in the blows that it would have struck."""
    focus: float = 0.5
    """How much it prefers the foe that the fewest blows would fell."""
    foes_blow: float = 0.45
    """How much of its blow a foe loses with the hand that it must defend with."""
    own_blow: float = 0.9
    """Likewise, for a fighter that chooses its defence."""
    foes_guard: float = 0.7
    """How much it counts that a foe's hand can no longer defend it."""
    own_guard: float = 0.3
    """Likewise, for a fighter's own hand."""
    waiting: float = 0.2
    """How much of its blow a fighter that holds back expects to strike later in the round."""
    first_strike: float = 0.8
    """The share of a blow that it is worth to act before all one's foes."""
    power: float = 1.0
    """How far the worth of a power is trusted."""
    strongest: float = 0.8
    """Among several rivals, how much more the strongest is worth striking."""


class _Scales:
    """What blows and hands are worth just now."""

    def __init__(self, tactics: Tactics, state: Fight) -> None:
        self.tactics, self.state, self.setup = tactics, state, state.setup
        self.a_point = lateness(state) * point(state.setup)
        self.strikers = dict.fromkeys(state.sides, 0)
        """By side: the hands that may yet attack this round."""
        for fighter in state.pieces.values():
            if self.may_strike(fighter):
                self.strikers[fighter.side] += len(ready := fighter.ready) - (DODGE in ready)
        self.all_strikers = sum(self.strikers.values())

    def may_strike(self, fighter: Fighter) -> bool:
        return not fighter.activations or self.state.phase != "left-overs"

    def harm(self, attacker: Fighter, target: Fighter, result: Result) -> float:
        """What the target's side should lose by a blow."""
        might, _, blows, _ = rating(self.setup, target.id)
        loss, falls = toll(result.wounds, target.life - target.wounds)
        harm = might * loss
        if falls:
            harm += falls * (self.tactics.kill * sum(blows.values()) + self.a_point * target.worth)
            harm += falls * self.may_strike(target) * sum([blows[hand] for hand in target.ready]) / 2
        for status, chance in result.statuses:
            harm += chance * (
                lasting_worth(self.state, target) - lasting_worth(self.state, target.given(status))
            )
        return harm - result.recoil * self.wound(attacker) if result.recoil else harm

    def wound(self, fighter: Fighter) -> float:
        """What each wound of its next few would take from it."""
        return rating(self.setup, fighter.id).might / (2 * sqrt(max(2, fighter.life - fighter.wounds - 2)))

    def blow(self, fighter: Fighter, hand: str) -> float:
        """What a hand's attack is worth, if it may yet make one."""
        if hand in fighter.unloaded or not self.may_strike(fighter):
            return 0.0
        if self.state.approaching and not self.state.shoots(fighter, hand):
            return 0.0
        return rating(self.setup, fighter.id).blows[hand]

    def guard(self, fighter: Fighter, hand: str, under_way: int = 0) -> float:
        """What a hand's defence is worth, if foes have attacks enough to call on it."""
        attacks = self.all_strikers - self.strikers[fighter.side] - under_way
        needed = min(1.0, max(0, attacks) / max(1, len(fighter.ready)))
        return needed * rating(self.setup, fighter.id).guards[hand] * self.wound(fighter)

    def attack(self, attacker: Fighter, weapon: str, target: Fighter) -> float:
        """What it brings against the best defence: wounds, and the hand that it uses up."""
        tactics, outcomes, ready = self.tactics, results(self.state, attacker, weapon, target), target.ready
        costs = [
            self.harm(attacker, target, outcomes[guard])
            + tactics.foes_blow * self.blow(target, guard.hand)
            + tactics.foes_guard * self.guard(target, guard.hand, under_way=1)
            for guard in outcomes.guards
            if guard.hand in ready
        ]
        return min(costs) if costs else self.harm(attacker, target, outcomes[None])


def _actions(tactics: Tactics, request: WhichAttack) -> Iterator[tuple[Command, float]]:
    """Each is weighed against keeping the hand that it takes."""
    state, fighter, scales = request.state, request.fighter, _Scales(tactics, request.state)

    def kept(hand: str) -> float:
        later = tactics.waiting * scales.blow(fighter, hand) if state.phase == "attacks" else 0.0
        return 0.0 if request.free else later + tactics.own_guard * scales.guard(fighter, hand)

    stakes = _stakes(tactics, state, request.foes) if request.weapons else []
    for weapon in request.weapons:
        cost = kept(weapon)
        for foe, stake in stakes:
            if state.may_strike(fighter, weapon, foe):
                yield request.attack(foe, weapon), stake * scales.attack(fighter, weapon, foe) - cost
    if not request.compulsory:
        yield Pass(), 0.0
    powers = {power.ability.id: power for power in request.powers()}
    for deed in request.other_deeds():
        match deed:
            case Use(power=id, target=target) if (worth := power_worth(powers[id], target)) > 0:
                free = powers[id].ability.use == "free"
                yield (
                    deed,
                    worth + _AT_ONCE if free else tactics.power * worth - kept(to_use_a_power(fighter)),
                )
            case Reload(str(weapon)):
                yield deed, tactics.own_blow * rating(state.setup, fighter.id).blows[weapon] - kept(weapon)
            case Flee() if _gives_up(state, fighter):
                yield deed, _AT_ONCE


def _stakes(tactics: Tactics, state: Fight, foes: list[Fighter]) -> list[tuple[Fighter, float]]:
    """What each foe's losses count for: most if it will soon fall, and if its side is the one to fear."""
    foes = sorted(foes, key=lambda foe: foe.life - foe.wounds)[:_MOST_FOES]
    sides = strengths(state) if len(state.sides) > 2 else dict.fromkeys(state.sides, 1.0)
    stakes = [
        (rating(state.setup, foe.id).frailty / (foe.life - foe.wounds)) ** tactics.focus
        * sides[foe.side] ** tactics.strongest
        for foe in foes
    ]
    most = max(stakes, default=0.0) or 1.0
    return [(foe, stake / most) for foe, stake in zip(foes, stakes, strict=True)]


def _gives_up(state: Fight, fighter: Fighter) -> bool:
    if not fighter.at_half_life or state.round == state.setup.scenario.rounds:
        return False
    totals = strengths(state)
    return totals.pop(fighter.side) < _OUTMATCHED * max(totals.values())


def _defences(tactics: Tactics, request: WhichDefence) -> Iterator[tuple[Command, float]]:
    blow, fighter, scales = request.blow, request.fighter, _Scales(tactics, request.state)
    outcomes = results(request.state, blow.attacker, blow.weapon, fighter)
    for guard in request.guards:
        cost = tactics.own_blow * scales.blow(fighter, guard.hand)
        cost += tactics.own_guard * scales.guard(fighter, guard.hand)
        yield request.order(guard), -cost - scales.harm(blow.attacker, fighter, outcomes[guard])


def _leads(tactics: Tactics, request: WhichLead) -> Iterator[tuple[Command, float]]:
    """A hard first blow, ahead of as many foes as can be, with the better guard in the other hand."""
    state, fighter, scales = request.state, request.fighter, _Scales(tactics, request.state)
    foes = [state.rank(foe)[0] for foe in state.enemies_of(fighter.side)]
    for weapon in fighter.leads:
        initiative = state.score(fighter, weapon, "initiative")
        ahead = sum([initiative > foe for foe in foes]) / max(1, len(foes))
        worth = scales.blow(fighter, weapon) * (1 + tactics.first_strike * ahead)
        yield Lead(weapon), worth - tactics.own_guard * scales.guard(fighter, weapon)


def _candidates(tactics: Tactics, request: Request[Any]) -> list[Candidate]:
    match request:
        case WhichAttack():
            prospects = _actions(tactics, request)
        case WhichDefence() if len(request.guards) == 1:
            return [Candidate(request.order(request.guards[0]))]
        case WhichDefence():
            prospects = _defences(tactics, request)
        case WhichLead():
            prospects = _leads(tactics, request)
        case _:
            return [*map(Candidate, request.legal())]
    return [Candidate(command, prospect, tried=False) for command, prospect in prospects]


def _advise(tactics: Tactics) -> Advice[Fight, Any]:
    return Advice(
        candidates=partial(_candidates, tactics), clear_lead=6.0, decision_cost=0.2, valuation=VALUATION
    )


ADVICE = fitted(Tactics, _advise, terms)
