"""Advice for bots: strike where a blow takes most from the enemy, and spend the hand that costs least."""

from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from math import sqrt
from typing import Any

from arbitre.games.duel.commands import Flee, Lead, Reload
from arbitre.games.duel.profile import DODGE, FIST, Profile
from arbitre.games.duel.rules.blows import Blow, Guard
from arbitre.games.duel.rules.characteristic_tests import totals
from arbitre.games.duel.rules.choices import WhichDefence, WhichLead
from arbitre.games.duel.rules.combat_table import sheet_score
from arbitre.games.duel.rules.go_choice import WhichAttack
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Candidate, Pass, Request
from arbitre.kit.abilities import Use, Valuation, lasting_worth, power_worth, trigger_worth

_MEAN_FACE = 3.5
_HAND = 0.06
"""What an unspent hand is worth, for each point of its threat."""
_OUTMATCHED = 0.4
"""The share of its enemies' strength below which a side's badly hurt fighters flee."""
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


VALUATION = Valuation(piece=lambda state, fighter: _strength(fighter, -fighter.wounds), fights=lambda *_: 0.8)


def _hands_worth(fighter: Fighter, hands: Iterable[str]) -> float:
    threats = _threats(fighter.profile)
    return _HAND * sum([threats[hand] for hand in hands])


def evaluate(state: Fight, side: str) -> float:
    rivals = len(state.sides) - 1
    return sum(
        (_strength(fighter) + _hands_worth(fighter, fighter.ready) + lasting_worth(state, fighter))
        * (1 if fighter.side == side else -1 / rivals)
        for fighter in state.pieces.values()
        if not fighter.removed
    )


@cache
def _chance_to_land(advantage: int, dice: int) -> float:
    """That an attack beats a defence whose score is `advantage` lower. To take a d6 is to add d6 − 7."""
    return sum([chance for total, chance in totals(2 * dice).items() if advantage + total > 7 * dice])


def _harm(blow: Blow, guard: Guard | None) -> float:
    """The strength that the target can expect to lose."""
    state, attacker, target, options = blow.state, blow.attacker, blow.target, blow.state.options
    if guard and blow.always_stopped_by(guard):
        return 0.0
    damage = max(blow.damage + options.damage_dice * _MEAN_FACE - blow.armour, options.least_damage)
    loss = _strength(target) - _strength(target, damage)
    loss += trigger_worth(state, "wounds", attacker.id, target.id, blow.attacking, dealt=round(damage))
    if guard is None:
        return loss
    chance = _chance_to_land(blow.attack - blow.defence(guard), options.contest_dice)
    if blow.on_attacker("reroll attack"):
        chance += chance * (1 - chance)
    if blow.on_target(f"reroll {guard.way}", guard=guard):
        chance *= chance
    return loss * chance


def _gain(blow: Blow) -> float:
    """What an attack brings against the best defence: wounds, and the hand that it uses up."""
    costs = [_harm(blow, guard) + _hands_worth(blow.target, [guard.hand]) for guard in blow.guards()]
    return min(costs) if costs else _harm(blow, None)


def _gives_up(state: Fight, fighter: Fighter) -> bool:
    own = sum(map(_strength, state.pieces_of(fighter.side)))
    return fighter.at_half_life and own < _OUTMATCHED * sum(map(_strength, state.enemies_of(fighter.side)))


def _actions(request: WhichAttack) -> list[Candidate]:
    state, fighter, deeds = request.state, request.fighter, request.other_deeds()
    if Flee() in deeds and _gives_up(state, fighter):
        return [Candidate(Flee())]
    attacks = [
        Candidate(attack, _gain(Blow(state, fighter.id, attack.target, attack.weapon or FIST)))
        for attack in request.attacks()
    ]
    attacks = sorted(attacks, key=lambda attack: -attack.prospect)[:_TARGETS]
    # A hand kept back loses the initiative; at the end of the round, it is simply lost.
    kept = _hands_worth(fighter, fighter.ready)
    holding = Candidate(Pass(), -kept if state.phase == "left-overs" else -kept / 2)
    # Any other action is played out as an attack would be, since it too takes a hand.
    like, base = (attacks[0].command, 0.0) if attacks else (Pass(), holding.prospect)
    others = [
        Candidate(deed, base + _hands_worth(fighter, [deed.weapon or FIST]) * 3, like=like)
        for deed in deeds
        if isinstance(deed, Reload)
    ]
    for power in request.powers() if deeds else ():
        worths = {target: power_worth(power, target) for target in power.targets()}
        if worths and worths[best := max(worths, key=worths.__getitem__)] > 0:
            use = Use(fighter.id, power.ability.id, best)
            if power.ability.use == "free" and use in deeds:
                return [Candidate(use)]
            others.append(Candidate(use, base + worths[best], like=like))
    return [*attacks, holding, *others]


def _defences(request: WhichDefence) -> Iterator[Candidate]:
    for command in request.candidates():
        yield Candidate(command, -_harm(request.blow, request.check(command)))


def _leads(request: WhichLead) -> Iterator[Candidate]:
    """A hard first blow, ahead of as many foes as can be."""
    state, fighter = request.state, request.fighter
    foes = [state.rank(foe)[0] for foe in state.enemies_of(fighter.side)]
    for weapon in fighter.leads:
        initiative = state.score(fighter, weapon, "initiative")
        ahead = sum(initiative > foe for foe in foes) / max(1, len(foes))
        usable = state.shoots(fighter, weapon) if state.approaching else weapon not in fighter.unloaded
        yield Candidate(Lead(weapon), _hands_worth(fighter, [weapon]) * (1 + ahead) * usable)


def candidates(request: Request[Any]) -> Iterable[Candidate]:
    match request:
        case WhichAttack():
            return _actions(request)
        case WhichDefence():
            return _defences(request)
        case WhichLead():
            return _leads(request)
    return map(Candidate, request.legal())
