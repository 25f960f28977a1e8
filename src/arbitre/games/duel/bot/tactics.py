"""Advice for bots: strike where a blow takes most from the enemy, and spend the hand that costs least."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import sqrt
from typing import Any

from arbitre.games.duel.commands import Attack, Lead
from arbitre.games.duel.profile import DODGE, FIST, Profile
from arbitre.games.duel.rules.choices import Guard, WhichAttack, WhichDefence, WhichLead, guard_score, guards
from arbitre.games.duel.rules.combat_table import sheet_score
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Candidate, Pass, Request

_MEAN_FACE = 3.5
_HAND = 0.06
"""What an unspent hand is worth, for each point of its threat."""
_TARGETS = 3
"""How many attacks are worth a second look."""


@lru_cache(maxsize=1024)
def _threats(profile: Profile) -> dict[str, float]:
    """Roughly, the wounds that each hand deals in a round. A fist is often parried."""

    def threat(hand: str) -> float:
        damage = max(1, sheet_score(profile, hand, "damage") + _MEAN_FACE)
        return damage / 2 if hand == FIST else damage

    return {hand: 2.0 if hand == DODGE else threat(hand) for hand in profile.hands}


def _strength(fighter: Fighter, more_wounds: float = 0) -> float:
    """It falls faster towards the end, since a fighter strikes at full force until it drops."""
    threats, (first, second) = _threats(fighter.profile), fighter.profile.hands
    left = max(0, fighter.life - fighter.wounds - more_wounds)
    return (threats[first] + threats[second]) * sqrt(left / fighter.life)


def _hands_worth(fighter: Fighter, hands: Iterable[str]) -> float:
    threats = _threats(fighter.profile)
    return _HAND * sum([threats[hand] for hand in hands])


def evaluate(state: Fight, side: str) -> float:
    rivals = len(state.sides) - 1
    return sum(
        (_strength(fighter) + _hands_worth(fighter, fighter.ready))
        * (1 if fighter.side == side else -1 / rivals)
        for fighter in state.pieces.values()
        if not fighter.removed
    )


@cache
def _chance_to_land(advantage: int, dice: int) -> float:
    """That an attack beats a defence whose score is `advantage` lower."""
    margins = {advantage: 1.0}
    for sign in (1, -1) * dice:
        rolled = dict.fromkeys(range(min(margins) - 6, max(margins) + 7), 0.0)
        for margin, chance in margins.items():
            for face in range(1, 7):
                rolled[margin + sign * face] += chance / 6
        margins = rolled
    return sum(chance for margin, chance in margins.items() if margin > 0)


def _harm(state: Fight, attacker: Fighter, weapon: str, target: Fighter, guard: Guard | None) -> float:
    """The strength that the target can expect to lose."""
    options = state.options
    damage = state.score(attacker, weapon, "damage") + options.damage_dice * _MEAN_FACE - state.armour(target)
    loss = _strength(target) - _strength(target, max(damage, options.least_damage))
    if guard is None:
        return loss
    if guard.parries and weapon == FIST:
        return 0.0
    advantage = state.score(attacker, weapon, "attack") - guard_score(state, target, guard)
    return loss * _chance_to_land(advantage, options.contest_dice)


def _gain(state: Fight, attacker: Fighter, weapon: str, target: Fighter) -> float:
    """What an attack brings against the best defence: wounds, and the hand that it uses up."""
    costs = [
        _harm(state, attacker, weapon, target, guard) + _hands_worth(target, [guard.hand])
        for guard in guards(target)
    ]
    return min(costs) if costs else _harm(state, attacker, weapon, target, None)


def _attacks(request: WhichAttack) -> Iterator[Candidate]:
    state, fighter = request.state, request.fighter
    attacks = [
        Candidate(Attack(foe.id, weapon), _gain(state, fighter, weapon, foe))
        for foe in state.enemies_of(fighter.side)
        for weapon in request.weapons
    ]
    yield from sorted(attacks, key=lambda attack: -attack.prospect)[:_TARGETS]
    # A hand kept back loses the initiative; at the end of the round, it is simply lost.
    kept = _hands_worth(fighter, fighter.ready)
    yield Candidate(Pass(), -kept if state.phase == "left-overs" else -kept / 2)


def _defences(request: WhichDefence) -> Iterator[Candidate]:
    for command in request.candidates():
        guard = request.check(command)
        yield Candidate(
            command, -_harm(request.state, request.attacker, request.weapon, request.fighter, guard)
        )


def _leads(request: WhichLead) -> Iterator[Candidate]:
    """A hard first blow, ahead of as many foes as can be."""
    state, fighter = request.state, request.fighter
    foes = [state.rank(foe)[0] for foe in state.enemies_of(fighter.side)]
    for weapon in fighter.leads:
        initiative = state.score(fighter, weapon, "initiative")
        ahead = sum(initiative > foe for foe in foes) / max(1, len(foes))
        yield Candidate(Lead(weapon), _hands_worth(fighter, [weapon]) * (1 + ahead))


def candidates(request: Request[Any]) -> Iterable[Candidate]:
    match request:
        case WhichAttack():
            return _attacks(request)
        case WhichDefence():
            return _defences(request)
        case WhichLead():
            return _leads(request)
    return map(Candidate, request.legal())
