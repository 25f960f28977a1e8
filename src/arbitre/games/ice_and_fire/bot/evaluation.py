"""Rules of thumb for bots: what a unit, a blow and a position are worth, in victory points."""

from collections.abc import Callable
from functools import lru_cache

from arbitre.games.ice_and_fire.profile import Weapon
from arbitre.games.ice_and_fire.rules.victory import Covers, may_control
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit.abilities import Deed, Valuation, lasting_worth

WOUND = 0.11
"""Of a unit of 12 wounds."""
KILL = 1.3
_CARD = 0.03
_KEPT_GROUND = 0.9
_PENALTY = {"front": 0, "flank": 1, "rear": 2}


def wound_worth(unit: Unit) -> float:
    return WOUND * 12 / max(unit.life, 6)


def odds(need: float) -> float:
    """Of a die on which a 6 always succeeds and a 1 always fails."""
    return (7 - min(max(need, 2), 6)) / 6


@lru_cache(maxsize=64)
def panic_odds(morale: int | str, modifier: int) -> float:
    if isinstance(morale, str):
        return 0.0
    return sum(a + b + modifier < morale for a in range(1, 7) for b in range(1, 7)) / 36


@lru_cache(maxsize=8192)
def _wounds(dice: int, hit: int, reroll: bool, defence: int, morale: int | str, penalty: int) -> float:
    lands = 1 - (1 - odds(hit)) ** 2 if reroll else odds(hit)
    each = lands * (1 - odds(defence + penalty))
    return dice * each + (1 - (1 - each) ** dice) * 3 * panic_odds(morale, -penalty)


def harm(target: Unit, wounds: float) -> float:
    """The worth of inflicting about so many wounds."""
    left = target.life - target.wounds
    dies = min(max((wounds - left) / 5 + 0.6, 0.0), 1.0) if wounds else 0.0
    return min(wounds, left) * wound_worth(target) + dies * KILL


def blow(attacker: Unit, target: Unit, arc: str, charge: bool = False, weapon: Weapon | None = None) -> float:
    weapon, theirs = weapon or attacker.profile.arms["melee"], target.profile
    dice = attacker.dice(weapon)
    return harm(target, _wounds(dice, weapon.hit, charge, theirs.defence, theirs.morale, _PENALTY[arc]))


def _unhurt_worth(state: Battle, unit: Unit) -> float:
    return KILL - 1 + unit.life * wound_worth(unit) if unit.fights else 1.0


def _fights(state: Battle, unit: Unit) -> float:
    return 0.0 if not unit.fights else 1.0 if state.engagers(unit) else 0.3


def _granted_action(state: Battle, deed: Deed) -> float:
    """What the best of its verbs is worth to the ability's side."""
    unit, verbs = state.pieces[deed.target], set(deed.words["perform"])
    named = [deed.context.party(party) for party in deed.words.get("against", ())]
    foes = [id for id in state.foes(unit) if id in named] or state.engagers(unit) or state.foes(unit)
    best = max((blow(unit, state.pieces[id], "front") for id in foes), default=0.0)
    share = 1.0 if verbs & {"attack", "melee", "ranged"} else 0.7 if "charge" in verbs else 0.0
    worth = max(share * best, 0.03 if verbs <= {"shift", "pivot"} else 0.08)
    return worth if unit.side == state.setup.clauses.sides[deed.owner] else -worth


VALUATION = Valuation(
    piece=_unhurt_worth, fights=_fights, kill_share=0.2, card=_CARD, effects={"perform": _granted_action}
)


def steadiness(state: Battle, unit: Unit) -> float:
    """Its chance of passing a plain panic test."""
    return 1 - panic_odds(unit.profile.morale, 0)


def if_it_has(token: str, share: float) -> Callable[[Battle, Unit], float]:
    return lambda _, unit: share if unit.has(token) else 0.0


def hit_share(state: Battle, unit: Unit) -> float:
    """The share of its worth that a hit costs it. The next two are for a failed test, and for any test."""
    return (odds(unit.profile.defence) - 1) / unit.life


def failure_share(state: Battle, unit: Unit) -> float:
    return -min(3 / unit.life, 1.0)


def panic_test_share(state: Battle, unit: Unit) -> float:
    return (1 - steadiness(state, unit)) * failure_share(state, unit)


def holders(state: Battle) -> dict[int, str]:
    """The unit on each objective that has one, by the objective's number. Only a measured table knows."""
    held = {}
    poses = [(id, pose[0]) for id in state.pieces if (pose := state.table.pose(id))]
    for number, objective in enumerate(state.setup.scenario.objectives, start=1):
        x, y = objective.at
        for id, at in poses:
            near = abs(at[0] - x) < 4 and abs(at[1] - y) < 4
            if near and state.table.might(Covers(number, state.options.objective_radius), id):
                held[number] = id
    return held


def evaluate(state: Battle, side: str) -> float:
    # Objectives count as the points that they are about to bring, so that upkeep changes nothing.
    under_way = state.phase == "activation" and any(unit.activations for unit in state.pieces.values())
    ground = _ground(state, side) if under_way else 0
    return _lead(state, side) + _strength(state, side) + ground


def appraise(state: Battle, side: str) -> float:
    """Troops count for more than points while they have rounds left in which to win others."""
    rounds_left = max(state.setup.scenario.rounds - state.round + 1, 1)
    points = _lead(state, side) + _KEPT_GROUND * _ground(state, side)
    return _strength(state, side) + points * (0.3 + 0.5 / rounds_left)


def _lead(state: Battle, side: str) -> int:
    return state.sides[side].points - state.sides[state.opponent(side)].points


def _strength(state: Battle, side: str) -> float:
    total = _CARD * (len(state.sides[side].hand) - len(state.sides[state.opponent(side)].hand))
    for unit in state.pieces.values():
        if unit.fights and not unit.removed:
            worth = KILL - 1 + (unit.life - unit.wounds) * wound_worth(unit)
            worth += lasting_worth(state, unit) if unit.statuses else 0.0
            total += worth if unit.side == side else -worth
    return total


def _ground(state: Battle, side: str) -> int:
    """The lead that objectives would give if this round ended now."""
    total = 0
    for number, id in holders(state).items() if state.round >= state.options.scoring_from else ():
        unit, objective = state.pieces[id], state.setup.scenario.objectives[number - 1]
        outranked = any(state.pieces[foe].ranks > unit.ranks for foe in state.engagers(unit))
        if objective.side in (None, unit.side) and not outranked and may_control(state, unit, ask=False):
            total += objective.value * (1 if unit.side == side else -1)
    return total
