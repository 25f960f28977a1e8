"""What an attack, a test or a charge should bring, with abilities as they stand."""

from itertools import accumulate
from math import ceil
from typing import NamedTuple, cast

from arbitre.games.ice_and_fire.bot import staged_dice
from arbitre.games.ice_and_fire.bot.staged_dice import Chances, Changes, Fighter, Rolled
from arbitre.games.ice_and_fire.rules.combat.context import AttackContext
from arbitre.games.ice_and_fire.rules.moving.ground import in_cover
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Setup
from arbitre.kit.abilities import Situation, effects_on
from arbitre.kit.bots import remembered
from arbitre.kit.trays import DeclaredTrays

_OF_A_CHARGE = ("charge", "reroll charge", "waive charge-dice", "disorder", "no charge")
TOPICS = frozenset((*staged_dice.TOPICS, *_OF_A_CHARGE))


class Losses(NamedTuple):
    """By a number of wounds: the chance of losing at least so many, and the mean if no more can be lost."""

    at_least: tuple[float, ...]
    up_to: tuple[float, ...]

    @classmethod
    def of(cls, chances: Chances) -> "Losses":
        from_the_top = accumulate([chances.get(wounds, 0.0) for wounds in range(max(chances) + 1, -1, -1)])
        at_least = tuple(from_the_top)[::-1]
        return cls(at_least, tuple(accumulate(at_least[1:], initial=0.0)))

    def chance(self, wounds: int) -> float:
        return self.at_least[wounds] if wounds < len(self.at_least) else 0.0

    def mean(self, most: int = -1) -> float:
        return self.up_to[most if most < len(self.up_to) else -1]


def attack_losses(state: Battle, blow: AttackContext, orderly: bool = False, rolled: Rolled = ()) -> Losses:
    """An `orderly` charge rerolls its misses."""
    attacker, target = state.pieces[blow.attacker], state.pieces[blow.target]
    weapon = attacker.profile.arms[blow.weapon]
    own = _changes(state, attacker, blow.attacking, target.id)
    if weapon.range and state.table.measured and in_cover(state, attacker.id, target.id, blow.attacking):
        own += (("hit", -state.options.cover),)
    striker = Fighter(own, weapon.hit, weapon.attacks, attacker.ranks_lost)
    defender = _defender(state, target, blow.defending, attacker.id)
    return _attack_losses(state.setup, striker, defender, blow.manner, orderly, rolled)


@remembered
def _attack_losses(
    setup: Setup, attacker: Fighter, target: Fighter, manner: tuple[str, ...], orderly: bool, rolled: Rolled
) -> Losses:
    return Losses.of(staged_dice.attack_wounds(setup, attacker, target, manner, orderly, rolled))


@remembered
def usual_losses(
    setup: Setup, attacker: str, ranks_lost: int, target: str, weapon: str, arc: str, charge: bool
) -> Losses:
    """For planning: between two units alone, with their own abilities and no passing effect."""
    state = alone(setup, attacker, target)
    unit = state.pieces[attacker]
    state = state.change_piece(attacker, wounds=ranks_lost * unit.profile.build.per_rank)
    return attack_losses(state, attack_by(unit, target, weapon, arc, charge), charge)


@remembered
def alone(setup: Setup, *ids: str) -> Battle:
    state = cast(Battle, setup.ruleset.first_state(setup, DeclaredTrays(), round=1))
    for id in ids:
        state = state.change_piece(id, present=True, wounds=0, statuses=())
    return state


def attack_by(attacker: Unit, target: str, weapon: str, arc: str, charge: bool = False) -> AttackContext:
    reach = "melee" if attacker.profile.arms[weapon].range is None else "ranged"
    return AttackContext(attacker.id, target, weapon, (reach, arc, "charge") if charge else (reach, arc))


def panic_losses(
    state: Battle,
    unit: Unit,
    by: int = 0,
    situation: Situation = (),
    other: str | None = None,
    rolled: Rolled = (),
) -> Losses:
    return _panic_losses(state.setup, _defender(state, unit, situation, other), by, rolled)


@remembered
def _panic_losses(setup: Setup, tester: Fighter, by: int, rolled: Rolled) -> Losses:
    return Losses.of(staged_dice.panic_wounds(setup, tester, by, rolled))


@remembered
def usual_panic(setup: Setup, id: str, by: int) -> Losses:
    state = alone(setup, id)
    return panic_losses(state, state.pieces[id], by)


@remembered
def unsaved_share(setup: Setup, defence: int) -> float:
    """The chance that a hit wounds."""
    return staged_dice.hit_wounds(setup, defence, 1).get(1, 0.0)


def _defender(state: Battle, unit: Unit, situation: Situation, other: str | None) -> Fighter:
    changes, morale = _changes(state, unit, (*situation, "panic-test"), other), unit.profile.morale
    return Fighter(changes, defence=unit.profile.defence, morale=None if morale == "none" else morale)


def _changes(state: Battle, unit: Unit, situation: Situation, other: str | None) -> Changes:
    effects = effects_on(state, unit, *staged_dice.TOPICS, situation=situation, other=other, ask=False)
    return tuple(sorted([it for change in effects.changes for it in change.amounts if it[0] in effects]))


def charge_chances(
    state: Battle, blow: AttackContext, run: float, die: int | None = None, hindered: bool = False
) -> tuple[float, float]:
    """That it arrives, and then that it is orderly. Its `die` may have been thrown."""
    unit = state.pieces[blow.attacker]
    effects = effects_on(
        state, unit, *_OF_A_CHARGE, "speed", situation=blow.attacking, other=blow.target, ask=False
    )
    need = max(1, ceil(run - effects.value("speed", unit.profile.speed) - effects["charge"] - 0.01))
    if need > BEST_DIE or effects.forbids("charge") or not unit.profile.can_charge:
        return 0.0, 0.0
    orderly_from = max(need, effects.value("disorder", 1) + 1)
    any_face = range(1, BEST_DIE + 1)
    faces = [BEST_DIE] if effects.waives("charge-dice") else [die] if die else list(any_face)
    thrown_again = [face for face in faces if face < orderly_from and effects.rerolls("charge")]

    def chance(least: int) -> float:
        kept = len([face for face in faces if face >= least and face not in thrown_again])
        again = len(thrown_again) * len([face for face in any_face if face >= least]) / BEST_DIE
        share = (kept + again) / len(faces)
        return share * share if hindered else share

    arrives = chance(need)
    return arrives, chance(orderly_from) / arrives if arrives else 0.0
