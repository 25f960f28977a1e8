"""Two small rolls that bots ask about too often to stage. Tests hold both to the rules' own odds."""

from math import ceil

from arbitre.games.war_of_the_ring.rules.combat.charging import BEST
from arbitre.games.war_of_the_ring.rules.combat.courage import TO_PASS
from arbitre.games.war_of_the_ring.state import Battle, Formation


def chance_to_reach(inches: float, charge_bonus: float, published: bool) -> float:
    """That of a charge's die. In the published game, a 1 stalls."""
    if (need := ceil(inches - charge_bonus)) > BEST:
        return 0.0
    return (BEST + 1 - need) / 6 if need > 1 else 5 / 6 if published else 1.0


def chance_of_passing(state: Battle, piece: Formation, situation: tuple[str, ...] = ()) -> float:
    """A Courage test."""
    piece = state.pieces[state.place_of(piece.id)]
    topics = ("courage", "leadership", "test", "reroll courage", "waive courage-test")
    effects = state.effects(piece, *topics, situation=situation, ask=False)
    if effects.waives("courage-test"):
        return 1.0
    own = [it.profile.courage for it in (piece, *state.heroes_in(piece))]
    need = TO_PASS - effects.value("courage", max([*own, effects.value("leadership", 0)])) - effects["test"]
    chance = sum([6 - abs(total - 7) for total in range(max(2, need), 13)]) / 36
    return chance * (2 - chance) if effects.rerolls("courage") else chance
