"""What the zones of the tactics board are worth: for their effect, for what may replace it, and to hold."""

from collections.abc import Iterator
from math import dist

from msgspec.structs import replace

from arbitre.games.ice_and_fire.bot.evaluation import CARD, unhurt_worth, worst_token
from arbitre.games.ice_and_fire.bot.goals import Goals
from arbitre.games.ice_and_fire.bot.survey import Stance, Survey, gap_between
from arbitre.games.ice_and_fire.bot.tactics import Tactics
from arbitre.games.ice_and_fire.commands import Claim
from arbitre.games.ice_and_fire.rules import board
from arbitre.games.ice_and_fire.rules.moving.movement import heading_to
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Candidate
from arbitre.kit.abilities import Ability, ability_worth, answers_worth

_HEALING = 1.35
"""A wound restored is worth more than one dealt, since it may bring a rank back."""
_FREE_ATTACK = 1.7
"""It brings more than its usual wounds, since cards and tokens add to it, and it comes first."""
_NEAR_DEATH = 4
"""With so few wounds left, a unit may fall to one attack."""
_MAY_STRIKE = 0.4
"""That the enemy lets a unit strike from where a free move has taken it."""
_USUAL_MOVE = 0.1
"""At a real table."""


class Zones:
    """As one side would use them."""

    def __init__(self, survey: Survey, side: str, goals: Goals | None = None) -> None:
        self._survey, self._state, self._side = survey, survey.state, side
        self._goals = goals

    def worth(self, zone: str, target: str | None) -> float:
        state, survey = self._state, self._survey
        drawn = CARD * min(board.TACTICS_DRAWS, len(state.sides[self._side].deck)) * (zone == "tactics")
        if not (own := survey.stances.get(target or "")):
            return drawn
        match zone:
            case "crown":
                return survey.scare(own, board.CROWN_MODIFIER)
            case "wealth":
                return self._restored(own)
            case "tactics":
                return drawn - worst_token(state, own.unit, held=False) * unhurt_worth(state, own.unit)
            case "combat":
                return survey.best_attack(own)
        return 0.0 if own.engagers else self._moved(own) if survey.measured else _USUAL_MOVE

    def _restored(self, own: Stance) -> float:
        unit, healed = own.unit, min(own.unit.wounds, board.WEALTH_HEALS)
        token = worst_token(self._state, unit, held=True) if unit.statuses else 0.0
        cured = token and -token * unhurt_worth(self._state, unit)
        saved = own.kill * healed / (2 * _NEAR_DEATH) if own.engagers and own.left <= _NEAR_DEATH else 0.0
        return cured + _HEALING * healed * own.wound + saved

    def _moved(self, own: Stance) -> float:
        """A rough guess at a free manoeuvre: straight for its objective, or at an enemy."""
        survey, body, opening, spare = self._survey, own.body, own.traits.opening, int(not own.unit.activated)
        if own.holds:
            return 0.0
        self._goals = goals = self._goals or Goals(survey, self._side)
        for goal in goals.of(own)[:1]:
            if not goal.away(body):
                return 0.0
            share = min(own.traits.speed / (dist((body.x, body.y), goal.at) or 1.0), 1.0)
            x, y = body.x + share * (goal.at[0] - body.x), body.y + share * (goal.at[1] - body.y)
            end = body.at(x, y, heading_to((body.x, body.y), goal.at))
            after, before = (goals.promise(goal, own, it, opening, spare) for it in (end, body))
            return after - before
        foes = survey.foes_of(own)
        if not (foes and (spare or survey.later_rounds)):
            return 0.0
        foe = min(foes, key=lambda foe: body.gap(foe.body))
        if gap_between(body, foe.body) > own.traits.reach + own.traits.speed:
            return survey.tactics.approach * own.traits.speed
        then = max(survey.strikes(own, body, foe, foe.body, opening + own.traits.speed))
        return (then - survey.best_strike(own, foe)) * (_MAY_STRIKE if spare else _MAY_STRIKE / 2)

    def usual_claims(self, choice: board.ZoneChoice) -> Iterator[tuple[Claim, float]]:
        """The best target for each empty zone, or none if none is better."""
        for zone in self._state.empty_zones:
            worths = {id: round(self.worth(zone, id), 6) for id in (None, *choice.targets(zone))}
            target = max(worths, key=worths.__getitem__)
            yield Claim(zone, target), worths[target]


def free_move_share(state: Battle, unit: Unit) -> float:
    """What a card's free move adds to a unit's worth: as much as the zone's would."""
    if not unit.targetable or state.engagers(unit):
        return 0.0
    return Zones(Survey(state, Tactics()), unit.side).worth("manoeuvre", unit.id) / unhurt_worth(state, unit)


def waiting_adviser(state: Battle, side: str) -> str | None:
    return next((it.id for it in state.pieces_of(side) if not (it.activated or it.fights)), None)


def claims(choice: board.ZoneChoice, survey: Survey) -> Iterator[Candidate]:
    state, unit = choice.state, choice.state.pieces[choice.piece or ""]
    enemy = state.opponent(choice.seat)
    borrowed, denied = unit.id in dict(state.board).values(), {}
    if not borrowed and (rival := waiting_adviser(state, enemy)):
        theirs = Zones(survey, enemy).usual_claims(board.ZoneChoice(state, enemy, rival))
        denied = {claim.zone: survey.tactics.denial * worth for claim, worth in theirs}
    for claim, worth in Zones(survey, choice.seat).usual_claims(choice):
        worth *= _FREE_ATTACK if claim.zone == "combat" else 1.0
        if not borrowed:
            after = replace(state, board=(*state.board, (claim.zone, unit.id)))
            worth += answers_worth(after, unit.side, board.claiming(after, unit, claim), _minds_the_zone)
            worth += _holding_worth(state, after, unit.side, claim.zone)
        yield Candidate(claim, worth + denied.get(claim.zone, 0.0), tried=False)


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
