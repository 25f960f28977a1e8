"""What a fighter and a position are worth to a bot, in units where an ordinary fighter is about 10."""

from functools import lru_cache

from arbitre.games.hell_dorado.profile import Profile
from arbitre.games.hell_dorado.rules import shooting
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import within
from arbitre.kit.abilities import Valuation, lasting_worth
from arbitre.kit.discs import MeasuredDiscs

KILL_SHARE = 0.35
_POINT = 2.0
_LATE_POINT = 10.0
_INCH = 0.12
_STRIKING_DISTANCE = 9


def worth(fighter: Fighter) -> float:
    return _worth(fighter.profile)


@lru_cache(maxsize=256)
def _worth(profile: Profile) -> float:
    might = max(profile.combat, profile.shooting) + profile.command + 2 * profile.protection
    return 0.6 * profile.life + 1.5 * might * (0.5 if profile.lemure else 1)


def _chance_of_a_fight(state: Skirmish, fighter: Fighter) -> float:
    def still_to_act(*pieces: Fighter) -> bool:
        return any(not piece.activated or piece.id == state.active for piece in pieces)

    if state.phase == "resolution":
        return 0.0
    if (touching := state.enemies_touching(fighter)) and still_to_act(fighter, *touching):
        return 1.0
    near = [state.pieces[id] for id in state.table.around_piece(fighter.id, _STRIKING_DISTANCE, state.pieces)]
    enemies = [piece for piece in near if piece.side != fighter.side and piece.present]
    return 0.4 if enemies and still_to_act(fighter, *enemies) else 0.0


VALUATION = Valuation(
    piece=lambda _, fighter: worth(fighter), fights=_chance_of_a_fight, kill_share=KILL_SHARE
)


def evaluate(state: Skirmish, side: str) -> float:
    total = _POINT * (state.sides[side].points - state.sides[state.opponent(side)].points)
    for fighter in state.pieces.values():
        if fighter.present:
            value = worth(fighter) * (1 - (1 - KILL_SHARE) * fighter.wounds / fighter.life)
            value += lasting_worth(state, fighter)
            total += value if fighter.side == side else -value
    if isinstance(state.table, MeasuredDiscs):
        total += _ground(state, state.table, side)
    return total


def appraise(state: Skirmish, side: str) -> float:
    """Points count for more as the rounds run out in which fighters could win them back."""
    lead = state.sides[side].points - state.sides[state.opponent(side)].points
    return evaluate(state, side) + lead * _LATE_POINT / max(state.setup.scenario.rounds - state.round + 1, 1)


def _ground(state: Skirmish, table: MeasuredDiscs, side: str) -> float:
    """The objectives held, for the rounds left, less how far the side is from where it is needed."""
    reach, total = state.options.objective_reach, 0.0
    fighters = [piece for piece in state.pieces.values() if piece.efficient and not piece.profile.lemure]
    rounds_left = state.setup.scenario.rounds - state.round + 1
    nearest: dict[str, float] = {}
    surface = state.setup.scenario.table
    assert surface
    for objective in state.setup.scenario.objectives:
        lead, closest = 0, sum(surface.size)
        for fighter in fighters:
            distance = table.distance_to_point(fighter.id, objective.at)
            lead += within(distance, reach) * (1 if fighter.side == side else -1)
            if fighter.side == side:
                closest = min(closest, distance)
                nearest[fighter.id] = min(nearest.get(fighter.id, distance), distance)
        value = objective.value
        if lead and objective.side in (None, side if lead > 0 else state.opponent(side)):
            total += _POINT * value * rounds_left * (0.7 + 0.1 * min(abs(lead), 3)) * (1 if lead > 0 else -1)
        total -= 2 * _INCH * value * max(closest, reach)
    enemies = [enemy.id for enemy in state.enemies_of(side)]
    for fighter in state.pieces_of(side) if enemies else ():
        gap = table.distance_to_nearest(fighter.id, enemies)
        wanted = 0.8 * shooting.weapon_range(state, fighter)
        total -= _INCH * (max(gap, wanted) + max(nearest.get(fighter.id, 0.0), reach))
    return total
