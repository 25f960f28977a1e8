"""What the zones of the tactics board are worth: for their effect, for what may replace it, and to hold."""

from collections.abc import Iterator
from math import dist

from msgspec.structs import replace

from arbitre.games.ice_and_fire.bot.evaluation import CARD, scare, unhurt_worth, worst_token, wound_worth
from arbitre.games.ice_and_fire.bot.goals import goals
from arbitre.games.ice_and_fire.bot.orders import best_attack
from arbitre.games.ice_and_fire.commands import Claim
from arbitre.games.ice_and_fire.rules import board
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Candidate, End
from arbitre.kit.abilities import Ability, ability_worth, answers_worth

_HEALING = 1.3
"""A wound restored is worth more than one dealt, since it may bring a rank back."""


def effect_worth(state: Battle, side: str, zone: str, target: str | None) -> float:
    """To the side that has it."""
    drawn = CARD * min(board.TACTICS_DRAWS, len(state.sides[side].deck)) if zone == "tactics" else 0.0
    if not (target and (unit := state.pieces[target]).targetable):
        return drawn
    match zone:
        case "crown":
            return scare(state, unit, board.CROWN_MODIFIER)
        case "wealth":
            cured = -worst_token(state, unit, held=True) * unhurt_worth(state, unit)
            return cured + _HEALING * min(unit.wounds, board.WEALTH_HEALS) * wound_worth(unit)
        case "tactics":
            return drawn - worst_token(state, unit, held=False) * unhurt_worth(state, unit)
        case "combat":
            return best_attack(state, unit)
    return 0.0 if state.engagers(unit) else _distance_to_go(state, unit)


def _distance_to_go(state: Battle, unit: Unit) -> float:
    pose = state.table.pose(unit.id)
    away = next((dist(pose[0], goal.at) for goal in goals(state, unit, pose[0])), 9.0) if pose else 9.0
    return 0.0 if away < 1.5 else 0.3 - 0.01 * away


def usual_claims(choice: board.ZoneChoice) -> Iterator[tuple[Claim, float]]:
    """The best target for each empty zone, or none if none is better."""
    for zone in choice.state.empty_zones:
        worths = {
            id: effect_worth(choice.state, choice.seat, zone, id) for id in (None, *choice.targets(zone))
        }
        target = max(worths, key=worths.__getitem__)
        yield Claim(zone, target), worths[target]


def claims(choice: board.ZoneChoice) -> Iterator[Candidate]:
    state, unit = choice.state, choice.state.pieces[choice.piece or ""]
    borrowed = unit.id in dict(state.board).values()
    for claim, worth in usual_claims(choice):
        if not borrowed:
            after = replace(state, board=(*state.board, (claim.zone, unit.id)))
            worth += answers_worth(after, unit.side, board.claiming(after, unit, claim), _minds_the_zone)
            worth += _holding_worth(state, after, unit.side, claim.zone)
        yield Candidate(claim, worth, like=End())


def _minds_the_zone(ability: Ability) -> bool:
    """Any other, such as an influence, brings the same whichever is claimed."""
    replaces = any(clause.instead for clause in ability.numbered)
    return replaces or any(word.startswith(("zone-", "holds-", "you-hold-")) for word in ability.asks)


def _holding_worth(before: Battle, after: Battle, side: str, zone: str) -> float:
    """What a side's cards and abilities gain once it controls a zone."""
    written = before.setup.clauses.written
    owned = [(side, card) for card in before.sides[side].hand]
    owned += [(id, ability) for id in before.troops(side) for ability in written[id]]
    return sum(
        ability_worth(after, owner, id) - ability_worth(before, owner, id)
        for owner, id in owned
        if not written[owner][id].asks.isdisjoint((f"you-hold-{zone}", f"holds-{zone}"))
    )
