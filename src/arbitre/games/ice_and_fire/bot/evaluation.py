"""What a unit, its wounds and its tokens are worth to bots, in victory points."""

from collections.abc import Callable

from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.bot import forecast
from arbitre.games.ice_and_fire.bot.forecast import Losses
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Setup
from arbitre.kit.bots import remembered

WOUND = 0.11
"""Of an ordinary unit of 12 wounds."""
LAST_WOUND = 0.3
"""What a unit is still worth with one wound left, besides the point for destroying it."""
CARD = 0.05
FALLING_SHORT = 0.2
"""What a failed charge costs."""
DANGEROUS_WOUNDS = 3
"""The usual toll of dangerous terrain."""
_ORDINARY_BLOW = 2.8
"""In wounds."""
_WOUNDS_SPARED = 0.17
"""By the reroll of an attack's hits, for each of its dice."""
_USUAL_HITS = 5
_KEPT_TOKEN = 0.6


@remembered
def wound_worth(setup: Setup, id: str) -> float:
    """More for a unit that has few, and for one that hits hard."""
    units = forecast.alone(setup).pieces
    unit = units[id]
    foe = next((it for it in units.values() if it.side != unit.side and it.fights), unit)
    blows = [forecast.usual_losses(setup, id, 0, foe.id, arm, "front", False) for arm in unit.profile.arms]
    might = min(max(losses.mean() for losses in blows) / _ORDINARY_BLOW, 2.0)
    return WOUND * 12 / max(unit.life, 6) * (0.6 + 0.4 * might)


def harm(state: Battle, target: Unit, losses: Losses) -> float:
    """The worth of inflicting them. Each wound brings a bounty nearer."""
    left, bounty = max(target.life - target.wounds, 0), state.bounty_on(target)
    wounds = losses.mean(left) * wound_worth(state.setup, target.id) * (1 + bounty / 2)
    return wounds + losses.chance(left) * (1 + bounty + LAST_WOUND)


def unhurt_worth(state: Battle, unit: Unit) -> float:
    return LAST_WOUND + unit.life * wound_worth(state.setup, unit.id) if unit.fights else 1.0


def steadiness(state: Battle, unit: Unit) -> float:
    """Its chance of passing a plain panic test."""
    return 1 - forecast.usual_panic(state.setup, unit.id, 0).chance(1)


def token_share(token: str, state: Battle, unit: Unit) -> float:
    """What the reroll that it buys should cost the unit, and more if that will be soon."""
    if not unit.fights:
        return 0.0
    cost = _token_costs(state.setup, unit.id, unit.ranks_lost)[token]
    return -cost * (1.0 if state.engagers(unit) else _KEPT_TOKEN) / unhurt_worth(state, unit)


def worst_token(state: Battle, unit: Unit, held: bool) -> float:
    """The share of the worst of those that it holds, or of those that it does not."""
    if not (unit.fights and (among := [it for it in TOKENS if unit.has(it) == held])):
        return 0.0
    costs = _token_costs(state.setup, unit.id, unit.ranks_lost)
    return token_share(max(among, key=costs.__getitem__), state, unit)


@remembered
def _token_costs(setup: Setup, id: str, ranks_lost: int) -> dict[str, float]:
    unit, wound = forecast.alone(setup).pieces[id], wound_worth(setup, id)
    dice = max([unit.dice(weapon, unit.ranks_lost - ranks_lost) for weapon in unit.profile.arms.values()])
    fails = forecast.unsaved_share(setup, unit.profile.defence)
    # Its tests mostly come with a penalty.
    panic = forecast.usual_panic(setup, id, -1)
    return {
        "weakened": dice * _WOUNDS_SPARED * WOUND,
        "vulnerable": _USUAL_HITS * fails * (1 - fails) * wound,
        "panicked": (1 - panic.chance(1)) * panic.mean() * wound,
    }


def if_it_has(token: str, share: float) -> Callable[[Battle, Unit], float]:
    return lambda _, unit: share if unit.has(token) else 0.0


def hit_share(state: Battle, unit: Unit) -> float:
    """The share of its worth that a hit costs it. The next two are for any test, and for a failed one."""
    return -forecast.unsaved_share(state.setup, unit.profile.defence) / unit.life


def panic_test_share(state: Battle, unit: Unit) -> float:
    return -forecast.usual_panic(state.setup, unit.id, 0).mean(unit.life) / unit.life


def failure_share(state: Battle, unit: Unit) -> float:
    return panic_test_share(state, unit) / (1 - steadiness(state, unit) or 1.0)
