"""The wounds to expect of an attack or a test, and the chance of a charge, with abilities as they stand."""

from collections.abc import Mapping
from functools import lru_cache
from math import ceil
from types import MappingProxyType

from arbitre.games.ice_and_fire.rules.combat.context import AttackContext
from arbitre.games.ice_and_fire.rules.combat.dice import dice_for_its_ranks
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE
from arbitre.games.ice_and_fire.rules.panic import NO_MAXIMUM
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit.abilities import Modifiers, Situation, effects_on

_OF_ATTACKER = (
    *("attacks", "ranks", "highest-dice", "lowest-dice", "hit", "hits", "extra-hits", "extra-wounds"),
    *("critical", "critical-blow", "precision", "reroll attack", "waive attack-roll"),
    *("enemy-save", "no enemy-save", "sundering", "only-sixes", "no charge-bonus", "no flank-bonus"),
    *("no rear-bonus", "enemy-panic", "no enemy-panic", "vicious", "enemy-panic-wounds"),
)
_OF_TARGET = ("enemy-hit", "defence", "save", "no save", "reroll defence", "blocks", "resilience")
_OF_TESTER = (
    *("morale", "morale-roll", "panic", "reroll morale", "reroll panic", "waive morale", "waive panic"),
    *("morale-wounds", "panic-wounds", "most-panic-wounds"),
)
_OF_CHARGER = ("charge", "reroll charge", "waive charge-dice", "disorder", "no charge")
TOPICS = frozenset((*_OF_ATTACKER, *_OF_TARGET, *_OF_TESTER, *_OF_CHARGER))

_USUAL_PANIC = {"1+d3": 3.0, "d3": 2.0, "margin": 2.5}
_NO_WOUND = 0.3
"""About the chance that an attack does no wound, if one is expected of it."""

Rolled = Mapping[str, int]
"""The numbers of the trigger that has come amid the dice, and `rerolled` if they have been."""
_UNROLLED: Rolled = MappingProxyType({})


def odds(need: float) -> float:
    """Of a die on which a 6 always succeeds and a 1 always fails."""
    return (7 - min(max(need, 2), 6)) / 6


@lru_cache(maxsize=64)
def _below(need: float) -> float:
    return sum(first + second < need for first in range(1, 7) for second in range(1, 7)) / 36


def _on(
    state: Battle, unit: Unit, topics: tuple[str, ...], situation: Situation, other: str | None
) -> Modifiers:
    return effects_on(state, unit, *topics, situation=situation, other=other, ask=False)


def attack_wounds(
    state: Battle, blow: AttackContext, orderly: float = 0.0, rolled: Rolled = _UNROLLED
) -> float:
    """With those of its panic test. `orderly` is the chance that a charge lets it reroll."""
    attacker, target = state.pieces[blow.attacker], state.pieces[blow.target]
    own = _on(state, attacker, _OF_ATTACKER, blow.attacking, target.id)
    theirs = _on(state, target, _OF_TARGET, blow.defending, attacker.id)
    arcs = {"flank": state.options.flank, "rear": state.options.rear}
    penalty = sum([by for arc, by in arcs.items() if arc in blow.manner and not own.forbids(f"{arc}-bonus")])
    fails = _save_fails(target, own, theirs, penalty)
    again = fails if theirs.rerolls("defence") else 1.0
    if "unblocked" in rolled:
        failed, unsaved = (
            rolled["unblocked"] * (1.0 if rolled.keys() & {"rerolled", "wounds"} else again),
            0.0,
        )
    else:
        hits, sixes = _hits(attacker, blow.weapon, own, theirs, orderly, rolled)
        unsaved = min(hits, sixes) * (own["precision"] > 0)
        failed = (hits - unsaved) * fails * again
    # Blocks are lost when fewer dice fail, which happens even if as many are expected to.
    failed -= min(theirs["blocks"], failed) * (1.0 if "unblocked" in rolled else 1 - _NO_WOUND**failed)
    wounds = max(0.0, (failed + unsaved) / (2 if theirs["resilience"] > 0 else 1) + own["extra-wounds"])
    if own.forbids("enemy-panic"):
        return wounds
    by = own["enemy-panic"] - 2 * (own["vicious"] > 0) - penalty
    panic = panic_wounds(state, target, by, own["enemy-panic-wounds"], blow.defending, attacker.id)
    return float(wounds + panic * (min(wounds, 1.0) if "unblocked" in rolled else 1 - _NO_WOUND**wounds))


def _hits(
    attacker: Unit, arm: str, own: Modifiers, theirs: Modifiers, orderly: float, rolled: Rolled
) -> tuple[float, float]:
    """All of them, and the sixes among the dice."""
    weapon = attacker.profile.arms[arm]
    lands = odds(weapon.hit - own["hit"] - theirs["enemy-hit"])
    dice = max(0, dice_for_its_ranks(attacker, weapon, own) + own["attacks"])
    if "hits" in rolled:
        hits, sixes = float(rolled["hits"]), float(rolled.get("sixes", 0))
        misses = 0.0 if "rerolled" in rolled else rolled.get("misses", 0)
    elif own.waives("attack-roll"):
        hits, sixes, misses = dice, 0.0, 0.0
    else:
        hits, sixes, misses = dice * lands, dice / 6, dice * (1 - lands)
    thrown = misses * (1.0 if own.rerolls("attack") else 0.0 if own.forbids("charge-bonus") else orderly)
    hits, sixes = hits + thrown * lands, sixes + thrown / 6
    for_each_six = own["critical"] + (own["critical-blow"] > 0)
    return max(0.0, hits * (1 + own["hits"]) + sixes * for_each_six + own["extra-hits"]), sixes


def _save_fails(target: Unit, own: Modifiers, theirs: Modifiers, penalty: int) -> float:
    if theirs.forbids("save") or own.forbids("enemy-save"):
        return 1.0
    bonus = theirs["save"] + own["enemy-save"] - (own["sundering"] > 0) - penalty
    return 1 - odds(6 if own["only-sixes"] > 0 else theirs.value("defence", target.profile.defence) - bonus)


def failure(unit: Unit, effects: Modifiers, by: int = 0, rolled: Rolled = _UNROLLED) -> float:
    """The chance that it fails a test of morale."""
    if isinstance(unit.profile.morale, str) or effects.waives("morale") or effects.waives("panic"):
        return 0.0
    fails = _below(
        effects.value("morale", unit.profile.morale) - by - effects["morale-roll"] - effects["panic"]
    )
    again = (effects.rerolls("morale") or effects.rerolls("panic")) and "rerolled" not in rolled
    return (rolled["short"] > 0 if "short" in rolled else fails) * (fails if again else 1.0)


def panic_wounds(
    state: Battle,
    unit: Unit,
    by: int = 0,
    extra: int = 0,
    situation: Situation = (),
    other: str | None = None,
    rolled: Rolled = _UNROLLED,
) -> float:
    effects = _on(state, unit, _OF_TESTER, (*situation, "panic-test"), other)
    wounds = _USUAL_PANIC[state.options.panic] + extra + effects["morale-wounds"] + effects["panic-wounds"]
    most = effects.value("most-panic-wounds", NO_MAXIMUM)
    return failure(unit, effects, by, rolled) * max(0.0, min(wounds, most))


def charge_chances(
    state: Battle, blow: AttackContext, gap: float, die: int | None = None
) -> tuple[float, float]:
    """That it arrives, and then that it is orderly. Its `die` may have been thrown."""
    unit = state.pieces[blow.attacker]
    effects = _on(state, unit, (*_OF_CHARGER, "speed"), blow.attacking, blow.target)
    need = max(1, ceil(gap - effects.value("speed", unit.profile.speed) - effects["charge"] - 0.01))
    if need > BEST_DIE or effects.forbids("charge") or not unit.profile.can_charge:
        return 0.0, 0.0
    orderly_from = max(need, effects.value("disorder", 1) + 1)
    any_face = range(1, BEST_DIE + 1)
    faces = [BEST_DIE] if effects.waives("charge-dice") else [die] if die else list(any_face)

    def chance(least: int) -> float:
        second = sum(face >= least for face in any_face) / BEST_DIE
        rerolls = effects.rerolls("charge")
        return sum([second if rerolls and face < orderly_from else face >= least for face in faces]) / len(
            faces
        )

    arrives = chance(need)
    return arrives, chance(orderly_from) / arrives if arrives else 0.0
