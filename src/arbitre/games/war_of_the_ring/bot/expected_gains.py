"""Rough expectations for bots: what a volley or a charge should gain."""

from functools import lru_cache
from math import prod

from arbitre.games.war_of_the_ring.bot.combat_stats import Arms, CombatStats, combat_stats
from arbitre.games.war_of_the_ring.profile import Ranged
from arbitre.games.war_of_the_ring.rules.combat.blows import OUTFLANKED
from arbitre.games.war_of_the_ring.rules.combat.wounds import to_wound
from arbitre.games.war_of_the_ring.rules.field.shooting import extra_shots, shots_of
from arbitre.games.war_of_the_ring.rules.field.weapons import strength_of
from arbitre.games.war_of_the_ring.state import Battle, Formation

_PLAIN = Arms()
_MOST_FOLLOWED = 0.8
"""The most attacks that each one is taken to earn, so that the chain has an end."""
_ENGINE_DICE = 3.5
_WINNING = 0.08
"""The share of a formation's worth that losing a fight costs, in panic and disorder."""


@lru_cache(maxsize=4096)
def _hits_a_die(defence_over_strength: int, arms: Arms) -> float:
    if not (needs := to_wound(defence_over_strength, arms.to_hit, arms.hit_on)):
        return 0.0
    chance = prod([(7 - need) / 6 for need in needs])
    chance *= 1 + ((needs[0] - 1) / 6 if arms.rerolls_misses else arms.rerolls_ones / 6)
    return chance / (1 - min(chance * arms.follow_up, _MOST_FOLLOWED))


def _hits(dice: float, strength: int, target: CombatStats, shielded: bool, arms: Arms) -> float:
    defence = target.courage if arms.ignores_armour else target.defence + target.shield * shielded
    hits = dice * _hits_a_die(defence - strength, arms) * target.unsaved
    return hits * target.resilience if arms.ignores_resilience else hits


def _removed(hits: float, target: CombatStats) -> float:
    wasted = min(hits / 2, (target.resilience - 1) / 2)
    return min(target.lives, (hits - wasted) / target.resilience)


def losses(dice: float, strength: int, target: CombatStats, shielded: bool = True) -> float:
    return _removed(_hits(dice, strength, target, shielded, _PLAIN), target)


def _struck(
    piece: CombatStats,
    foe: CombatStats,
    companies: int,
    bonus: int,
    charge: int | None,
    shielded: bool = True,
) -> float:
    """The losses that so many companies in contact deal. `charge` is what it brings besides the usual die."""
    hits = _hits(
        (piece.companies - companies) * piece.arms.support, piece.arms.strength, foe, shielded, piece.arms
    )
    for arms, count in ((piece.command, 1), (piece.arms, companies - 1)):
        lead = max(0, arms.fight - foe.arms.fight)
        dice = piece.attacks + bonus + arms.dice + (lead if piece.published else min(lead, 1))
        if charge is not None and arms.charge_dice is not None:
            dice += charge + arms.charge_dice
        hits += _hits(count * max(1.0, dice), arms.strength, foe, shielded, arms)
    return _removed(hits, foe)


@lru_cache(maxsize=4096)
def charge_gain(charger: CombatStats, target: CombatStats, arc: str) -> float:
    """The points that a charge in an arc should destroy, less those that it should cost."""
    lanes = target.ranks if arc == "flank" else target.files
    riders = charger.kind == "cavalry"
    halted = riders and target.pikes and arc == "front"
    charge = None if halted else 6 * (riders and target.kind == "infantry")
    bonus = 0 if arc == "front" else charger.outflanking[arc == "rear"]
    abreast = min(charger.files, 1 + (lanes // 2 if arc == "flank" else lanes))
    dealt = _struck(charger, target, abreast, bonus, charge, shielded=arc != "rear")
    taken = _struck(target, charger, min(lanes, charger.files + 1), OUTFLANKED[arc] + halted, None)
    lead = charger.speed - target.speed
    if lead > 0:
        taken *= 1 - (dealt / target.lives) ** 2
    elif lead < 0:
        dealt *= 1 - (taken / charger.lives) ** 2
    loser = target if dealt > taken else charger
    panic = _WINNING * loser.worth * loser.lives * max(-1.0, min(dealt - taken, 1.0))
    return dealt * target.worth - taken * charger.worth + panic


def gain_of_charging(state: Battle, charger: Formation, target: Formation, arc: str) -> float:
    """As `charge_gain`, with the abilities that bear on just this fight."""
    own = combat_stats(state, charger, target, ("in-melee", "charging", f"to-{arc}", "from-front"))
    theirs = combat_stats(state, target, charger, ("in-melee", "charged", "to-front", f"from-{arc}"))
    return charge_gain(own, theirs, arc)


def volley_gain(
    shooter: Formation, weapon: Ranged, own: CombatStats, target: CombatStats, distance: float
) -> float:
    if distance > weapon.range or (weapon.least and distance <= weapon.least):
        return 0.0
    strength = strength_of(shooter, weapon)
    if weapon.artillery:
        return target.worth * losses(_ENGINE_DICE * own.companies, strength, target)
    each = shots_of(shooter, own.models) / own.companies + extra_shots(shooter.profile.shoot)
    dice = own.files * each + own.companies - own.files
    return target.worth * losses(dice, strength - (2 * distance > weapon.range), target)


def chance_to_reach(distance: float, charge_bonus: float) -> float:
    """That of a charge's die, smoothed so that a nearer place is always a better one."""
    chance = (6.5 + charge_bonus - distance) / 6
    return 0.0 if chance < 0 else 1.0 if chance > 1 else chance
