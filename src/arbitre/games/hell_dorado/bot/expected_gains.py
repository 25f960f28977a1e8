"""What the dice of an attack should bring, with the abilities of both fighters."""

from functools import lru_cache
from math import comb

from arbitre.games.hell_dorado.bot.evaluation import KILL_SHARE, worth
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.rules.combat import Combatant, can_strike, combatants
from arbitre.games.hell_dorado.rules.damage import MOST_DICE
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit.abilities import Modifiers, effects_on, modifiers, trigger_worth

_USUAL_HITS = 2
_USUAL_WOUNDS = 3


@lru_cache(maxsize=4096)
def _outlook(
    dice: int, chance: float, damage: tuple[int, ...], extra_hits: int, left: int, life: int
) -> tuple[float, float]:
    """The share of its worth that a target can expect to lose, and its chance of being wounded."""
    loss = wounded = 0.0
    for rolled in range(1, dice + 1):
        if (hits := rolled + extra_hits) > 0 and (
            wounds := min(left, damage[min(hits, len(damage)) - 1])
        ) > 0:
            odds = comb(dice, rolled) * chance**rolled * (1 - chance) ** (dice - rolled)
            loss += odds * ((1 - KILL_SHARE) * wounds / life + KILL_SHARE * (wounds == left))
            wounded += odds
    return loss, wounded


def _chance_to_hit(need: int, spare: int, purpose: str, effects: Modifiers) -> float:
    chance = (7 - min(max(need, 2), 6)) / 6
    rerolled = (1 - chance) * min(1, spare / 2.5) + effects.rerolls(purpose, "ones") / 6
    rerolled = 1 - chance if effects.rerolls(purpose) else min(rerolled, 1 - chance)
    return chance * ((chance if effects.rerolls(purpose, "successes") else 1) + rerolled)


def _blow(
    state: Skirmish, striker: Combatant, target: Combatant, bonus: int = 0, quick: bool = False
) -> float:
    """A `quick` estimate leaves out what the blow sets off."""
    fighter, victim = striker.fighter, target.fighter
    purpose = "shooting" if "shot" in striker.situation else "combat"
    weapon = fighter.figures.ranged if purpose == "shooting" else fighter.figures
    if not (weapon and weapon.damage and fighter.efficient):
        return 0.0
    own, theirs = (modifiers(state, it.fighter, (), it.situation, it.foe) for it in (striker, target))
    points = own.value(purpose, getattr(fighter.figures, purpose)) + striker.combat + bonus
    points = max(points, 1 if purpose == "combat" else 0)
    dice, need = min(points, MOST_DICE), theirs.value("defence", victim.figures.defence) + target.defence
    chance = _chance_to_hit(need, max(0, points - dice + own["rerolls"]), purpose, own)
    extra = own["damage"] - max(0, theirs.value("protection", victim.figures.protection))
    damage = tuple([entry + extra for entry in weapon.damage]) if extra else weapon.damage
    loss, wounds = _outlook(dice, chance, damage, own["hits"], victim.life - victim.wounds, victim.life)
    gain = worth(victim) * loss
    if not quick:
        counts = {"hits": _USUAL_HITS, "inflicted": _USUAL_WOUNDS, "sixes": 1}
        for mine, yours in (("hits", "hit"), ("wounds", "wounded")):
            gain += wounds * (
                _answer(state, mine, striker, **counts) - _answer(state, yours, target, **counts)
            )
    return gain


def _answer(state: Skirmish, when: str, it: Combatant, **counts: int) -> float:
    return trigger_worth(state, when, it.fighter.id, it.foe, it.situation, **counts)


def _riposte(
    state: Skirmish, defending: Combatant, attacking: Combatant, action: Action, bonus: int = 0
) -> float:
    fighter, situation = defending.fighter, defending.situation
    if action.attack in ("unanswered", "shoots") or not can_strike(fighter):
        return 0.0
    barred = effects_on(state, fighter, "no riposte", situation=situation, other=defending.foe, ask=False)
    return 0.0 if barred else _blow(state, defending, attacking, bonus)


def attack(state: Skirmish, fighter: Fighter, enemy: Fighter, action: Action, mobile: bool = False) -> float:
    attacking, defending = combatants(state, fighter, enemy, action, mobile)
    others = len([id for id in state.engagers(enemy) if id != fighter.id])
    begun = _answer(state, "attacks", attacking) - _answer(state, "attacked", defending)
    # Striking first is a gain only if the enemy would not have come anyway; it mostly would.
    return (
        begun
        + _blow(state, attacking, defending)
        - 0.7 * _riposte(state, defending, attacking, action, -others)
    )


def provoked(state: Skirmish, fighter: Fighter, action: Action) -> float:
    """For the fighter whose action it is. The opponent picks the worst attacker."""
    gains = []
    for id in state.engagers(fighter) if action.provokes else ():
        if not effects_on(state, fighter, "waive provoke", situation=action.situation, other=id, ask=False):
            attacking, defending = combatants(state, state.pieces[id], fighter, action)
            riposte = _riposte(state, defending, attacking, action)
            gains.append(0.9 * riposte - 0.7 * _blow(state, attacking, defending))
    return min(gains, default=0.0)


def threat(state: Skirmish, fighter: Fighter, enemy: Fighter, verb: str) -> float:
    """What a plain blow or shot would do, with no answer."""
    return _blow(state, *combatants(state, fighter, enemy, ACTIONS[verb]), quick=True)
