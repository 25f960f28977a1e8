"""What a fighter is worth to a bot, in units where an ordinary one is about 10."""

from functools import lru_cache
from math import sqrt

from arbitre.games.hell_dorado.profile import Profile
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit.abilities import Valuation

KILL_SHARE = 0.3
_STRIKING_DISTANCE = 9


@lru_cache(maxsize=256)
def worth(profile: Profile) -> float:
    """A head to count, its Command, and the mean of how hard it hits and how long it lasts."""
    weapons = [
        (profile.combat, profile.damage),
        (profile.shooting, profile.ranged.damage if profile.ranged else ()),
    ]
    might = max([dice * damage[len(damage) // 2] / 4 for dice, damage in weapons if damage], default=0)
    endurance = profile.life * 1.45 ** (min(profile.defence, 6) - 4) * (1 + 0.45 * profile.protection)
    return (2 + 1.5 * (profile.command + sqrt(might * endurance))) * (0.6 if profile.lemure else 1)


def worth_left(fighter: Fighter) -> float:
    return worth(fighter.profile) * (1 - (1 - KILL_SHARE) * fighter.wounds / fighter.life)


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
    piece=lambda _, fighter: worth(fighter.profile), fights=_chance_of_a_fight, kill_share=KILL_SHARE
)
