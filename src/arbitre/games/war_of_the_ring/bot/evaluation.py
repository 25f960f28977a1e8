"""How a battle stands for a side, in thousandths of an army."""

from arbitre.games.war_of_the_ring.bot.objectives import Objectives
from arbitre.games.war_of_the_ring.bot.places import yet_to_move
from arbitre.games.war_of_the_ring.bot.stakes import Stakes, lateness, might_worth, point_worth, rounds_left
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit.abilities import lasting_worth
from arbitre.kit.trays import MeasuredFormations


def evaluate(state: Battle, side: str, might: float = Tactics().might) -> float:
    """The lead in points, with the losses that have yet to score, the fights to come and the Might left."""
    return _material(Stakes(state), side, might)


def _material(stakes: Stakes, side: str, might: float) -> float:
    state, total = stakes.state, 0.0
    point, might = point_worth(state.setup), might_worth(state, might)
    for army in state.sides.values():
        total += point * (army.points - army.destroyed) * (1 if army.id == side else -1)
    for piece in state.pieces.values():
        value = -point * piece.worth if piece.removed else 0.0
        if piece.present and state.result is None:
            value = might * piece.might + lasting_worth(state, piece)
            if (piece.wounds or piece.hits) and not piece.host:
                lost = min(1.0, (piece.wounds + piece.hits // piece.profile.resilience) / piece.life)
                value -= stakes[piece.id].stake * lost * (1 - stakes.kill_share * (1 - lost**3))
            charge = piece.landed_charge
            if charge and not state.has_fought(piece) and state.standing(piece.id, charge.target):
                dealt, taken = stakes.fight(stakes[piece.id], stakes[charge.target], charge.arc)
                value += dealt - taken
        total += value if piece.side == side else -value
    return total


def terms(state: Battle, side: str) -> dict[str, float]:
    """A lead says more as the end nears, and what an army could still do says less."""
    stakes, table, late, held = Stakes(state), state.table, lateness(state), 0.0
    if isinstance(table, MeasuredFormations) and state.result is None:
        moving = state.phase in ("deployment", "initiative", "move")
        held = Objectives(state, table, side, yet_to_move(state, side, True) if moving else []).total()
    material = _material(stakes, side, Tactics().might)
    time = 0.0 if state.result else min(rounds_left(state) + 1, 5) / 5
    return {
        "material": material,
        "objectives": held,
        "late_material": late * material,
        "late_objectives": late * held,
        "fights": time and time * _fights(stakes, side),
    }


def _fights(stakes: Stakes, side: str) -> float:
    """What a round would bring in which each formation met an average enemy, charging half of the time."""
    # Those in reserve or in ambush will fight too.
    left = [stakes[id] for id, it in stakes.state.pieces.items() if not (it.removed or it.host)]
    own, foes = [it for it in left if it.piece.side == side], [it for it in left if it.piece.side != side]
    total = 0.0
    for friend in own:
        for foe in foes:
            (dealt, taken), (suffered, returned) = (
                stakes.fight(friend, foe, "front"),
                stakes.fight(foe, friend, "front"),
            )
            total += max(0.0, dealt - taken) / len(foes) - max(0.0, suffered - returned) / len(own)
    return total
