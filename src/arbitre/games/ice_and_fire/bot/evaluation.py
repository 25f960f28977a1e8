"""Rules of thumb for bots: what a unit, a blow and a position are worth, in victory points."""

from collections.abc import Callable

from msgspec.structs import replace

from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.bot.forecast import attack_wounds, failure, odds, panic_wounds
from arbitre.games.ice_and_fire.bot.goals import ground, stakes
from arbitre.games.ice_and_fire.profile import Weapon
from arbitre.games.ice_and_fire.rules.combat.context import AttackContext
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit.abilities import Modifiers, lasting_worth

WOUND = 0.11
"""Of a unit of 12 wounds."""
KILL = 1.3
CARD = 0.05
_KEPT_GROUND = 0.9
_WOUNDS_SPARED = 0.17
"""By the reroll of an attack's hits, for each of its dice."""
_DANGEROUS_WOUNDS = 3
_USUAL_HITS = 5
_KEPT_TOKEN = 0.6


def wound_worth(unit: Unit) -> float:
    return WOUND * 12 / max(unit.life, 6)


def harm(target: Unit, wounds: float) -> float:
    """The worth of inflicting about so many wounds."""
    left = target.life - target.wounds
    dies = min(max((wounds - left) / 5 + 0.6, 0.0), 1.0) if wounds else 0.0
    return (min(wounds, left) * wound_worth(target) + dies * KILL) * stakes(target)


def attack_by(
    attacker: Unit, target: Unit, arc: str, charge: bool = False, weapon: Weapon | None = None
) -> AttackContext:
    weapon = weapon or attacker.profile.arms["melee"]
    manner = ("melee" if weapon.range is None else "ranged", arc, *(["charge"] if charge else []))
    return AttackContext(attacker.id, target.id, weapon.id, manner)


def blow(
    state: Battle, attacker: Unit, target: Unit, arc: str, charge: bool = False, weapon: Weapon | None = None
) -> float:
    return harm(target, attack_wounds(state, attack_by(attacker, target, arc, charge, weapon), charge))


def scare(state: Battle, unit: Unit, by: int = 0) -> float:
    """The worth of making it take a panic test."""
    fails = failure(unit, Modifiers(), by)
    return fails and fails * harm(unit, panic_wounds(state, unit, by) / fails)


def unhurt_worth(state: Battle, unit: Unit) -> float:
    return KILL - 1 + unit.life * wound_worth(unit) if unit.fights else 1.0


def steadiness(state: Battle, unit: Unit) -> float:
    """Its chance of passing a plain panic test."""
    return 1 - failure(unit, Modifiers())


def token_share(token: str, state: Battle, unit: Unit) -> float:
    """What the reroll that it buys should cost the unit, and more if that will be soon."""
    if not unit.fights:
        return 0.0
    if token == "weakened":
        dice = max([unit.dice(weapon) for weapon in unit.profile.arms.values()])
        lost = dice * _WOUNDS_SPARED * WOUND
    elif token == "vulnerable":
        saves = odds(unit.profile.defence)
        lost = _USUAL_HITS * saves * (1 - saves) * wound_worth(unit)
    else:
        # Its tests mostly come with a penalty.
        fails = failure(unit, Modifiers(), -1)
        lost = 3 * fails * (1 - fails) * wound_worth(unit)
    return -lost * (1.0 if state.engagers(unit) else _KEPT_TOKEN) / unhurt_worth(state, unit)


def worst_token(state: Battle, unit: Unit, held: bool) -> float:
    """The share of the worst of those that it holds, or of those that it does not."""
    return min([token_share(it, state, unit) for it in TOKENS if unit.has(it) == held], default=0.0)


def if_it_has(token: str, share: float) -> Callable[[Battle, Unit], float]:
    return lambda _, unit: share if unit.has(token) else 0.0


def hit_share(state: Battle, unit: Unit) -> float:
    """The share of its worth that a hit costs it. The next two are for a failed test, and for any test."""
    return (odds(unit.profile.defence) - 1) / unit.life


def failure_share(state: Battle, unit: Unit) -> float:
    return -min(3 / unit.life, 1.0)


def panic_test_share(state: Battle, unit: Unit) -> float:
    return (1 - steadiness(state, unit)) * failure_share(state, unit)


def evaluate(state: Battle, side: str) -> float:
    # Objectives count as the points that they are about to bring, so that upkeep changes nothing.
    under_way = state.phase == "activation" and any(unit.activations for unit in state.pieces.values())
    return _lead(state, side) + _strength(state, side) + (ground(state, side) if under_way else 0)


def appraise(state: Battle, side: str) -> float:
    """Troops count for more than points while they have rounds left in which to win others."""
    rounds_left = max(state.setup.scenario.rounds - state.round + 1, 1)
    points = _lead(state, side) + _KEPT_GROUND * ground(state, side)
    return _strength(state, side) + points * (0.3 + 0.5 / rounds_left)


def _lead(state: Battle, side: str) -> int:
    return state.sides[side].points - state.sides[state.opponent(side)].points


def _strength(state: Battle, side: str) -> float:
    total = CARD * (len(state.sides[side].hand) - len(state.sides[state.opponent(side)].hand))
    for unit in state.pieces.values():
        if unit.fights and not unit.removed:
            worth = KILL - 1 + (unit.life - unit.wounds * stakes(unit)) * wound_worth(unit)
            worth -= harm(unit, _DANGEROUS_WOUNDS) if unit.in_danger else 0.0
            worth += _lasting(state, unit) if unit.statuses else 0.0
            total += worth if unit.side == side else -worth
    return total


def _lasting(state: Battle, unit: Unit) -> float:
    """Only what outlasts the round, or to end a turn early would seem to be rid of the rest."""
    kept = tuple([status for status in unit.statuses if status.rounds > 1])
    return lasting_worth(state, replace(unit, statuses=kept)) if kept else 0.0
