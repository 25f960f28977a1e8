"""Rough expectations for bots: what a formation is worth, and what a volley or a charge should gain."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from arbitre.games.war_of_the_ring.rules.combat.blows import OUTFLANKED
from arbitre.games.war_of_the_ring.rules.combat.melee import SPEEDS
from arbitre.games.war_of_the_ring.rules.combat.wounds import to_wound
from arbitre.games.war_of_the_ring.rules.field.shooting import extra_shots
from arbitre.games.war_of_the_ring.state import Battle, Formation

_MONSTER_ROLLS = 2.5
"""About how many rolls on its table kill a monster."""
_WINNING = 0.08
"""The share of a formation's worth that losing a fight costs, in panic and disorder."""


class CombatStats(NamedTuple):
    """What a formation brings to a fight."""

    worth: float
    """Of each model; of each roll on its table, for a monster."""
    lives: float
    models: int
    companies: int
    files: int
    ranks: int
    kind: str
    attacks: int
    fight: int
    strength: int
    defence: int
    resilience: int
    shield: bool
    pikes: bool


def worth(piece: Formation) -> float:
    profile = piece.profile
    return profile.points or 25.0 * profile.companies * (1 if profile.kind == "infantry" else 2)


def combat_stats(state: Battle, formation: Formation) -> CombatStats:
    profile, ranks, leaders = formation.profile, formation.ranks, state.heroes_in(formation)
    monster = profile.kind == "monster"
    return CombatStats(
        worth=sum(map(worth, (formation, *leaders))) / (_MONSTER_ROLLS if monster else formation.life),
        lives=(formation.life - formation.wounds) * (_MONSTER_ROLLS / formation.life if monster else 1),
        models=ranks.models,
        companies=ranks.companies,
        files=ranks.files,
        ranks=ranks.ranks,
        kind=formation.fights_as,
        attacks=profile.attacks,
        fight=max([piece.profile.fight for piece in (formation, *leaders)]),
        strength=profile.strength,
        defence=profile.defence,
        resilience=profile.resilience,
        shield=profile.shield,
        pikes=profile.pikes,
    )


def losses(dice: float, strength: int, target: CombatStats, shielded: bool = True) -> float:
    needs = to_wound(target.defence + 2 * (target.shield and shielded) - strength)
    hits = dice * prod([(7 - need) / 6 for need in needs]) * bool(needs)
    wasted = min(hits / 2, (target.resilience - 1) / 2)
    return min(target.lives, (hits - wasted) / target.resilience)


def _dice(piece: CombatStats, foe: CombatStats, companies: int, bonus: int) -> float:
    each = piece.attacks * piece.models / piece.companies + bonus + (piece.fight > foe.fight)
    return companies * max(1.0, each) + piece.companies - companies


@lru_cache(maxsize=4096)
def charge_gain(charger: CombatStats, target: CombatStats, arc: str) -> float:
    """The points that a charge in an arc should destroy, less those that it should cost."""
    lanes = target.ranks if arc == "flank" else target.files
    riders = charger.kind == "cavalry"
    halted = riders and target.pikes and arc == "front"
    bonus = 0 if halted else 1 + 6 * (riders and target.kind == "infantry")
    dice = _dice(charger, target, min(charger.files, 1 + (lanes // 2 if arc == "flank" else lanes)), bonus)
    dealt = losses(dice, charger.strength, target, arc != "rear")
    answer = _dice(target, charger, min(lanes, charger.files + 1), OUTFLANKED[arc] + halted)
    taken = losses(answer, target.strength, charger)
    lead = SPEEDS[charger.kind] - SPEEDS[target.kind]
    if lead > 0:
        taken *= 1 - (dealt / target.lives) ** 2
    elif lead < 0:
        dealt *= 1 - (taken / charger.lives) ** 2
    loser = target if dealt > taken else charger
    panic = _WINNING * loser.worth * loser.lives * max(-1.0, min(dealt - taken, 1.0))
    return dealt * target.worth - taken * charger.worth + panic


def volley_gain(shooter: Formation, own: CombatStats, target: CombatStats, distance: float) -> float:
    ranged = shooter.profile.ranged
    if ranged is None or distance > ranged.range:
        return 0.0
    dice = own.files * (own.models / own.companies + extra_shots(shooter)) + own.companies - own.files
    return target.worth * losses(dice, ranged.strength - (2 * distance > ranged.range), target)


def chance_to_reach(distance: float, charge_bonus: float) -> float:
    """That of a charge's die, smoothed so that a nearer place is always a better one."""
    return max(0.0, min(1.0, (6.5 + charge_bonus - distance) / 6))
