"""What the bots' valuation of abilities needs of this game, beyond the `worth` of its words."""

from functools import partial

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.bot import outlook
from arbitre.games.ice_and_fire.bot.evaluation import CARD, unhurt_worth
from arbitre.games.ice_and_fire.bot.orders import Orders
from arbitre.games.ice_and_fire.bot.survey import Survey
from arbitre.games.ice_and_fire.bot.tactics import Tactics
from arbitre.games.ice_and_fire.bot.zones import Zones
from arbitre.games.ice_and_fire.rules.board import UsualEffect, ZoneChoice, ZoneEffect
from arbitre.games.ice_and_fire.rules.moving.actions import Act, Resolve, granted
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit.abilities import Deed, Valuation


def _fights(state: Battle, unit: Unit) -> float:
    return 0.0 if not unit.fights else 1.0 if state.engagers(unit) else 0.3


def _action(tactics: Tactics, state: Battle, act: Act, side: str) -> float:
    """The best that its unit could make of it."""
    unit = state.pieces[act.piece]
    if not unit.targetable:
        return 0.0
    planner = act.planner(state, ask=False)
    acts_next = act.grants == rules.ABILITY and not unit.activated and state.turn == unit.side
    prospects = [
        it.prospect for it in Orders(planner, tactics, acts_next).among(planner.open_among(act.verbs))
    ]
    worth = max(prospects if act.must else [0.0, *prospects], default=0.0)
    return worth if unit.side == side else -worth


def _granted_action(tactics: Tactics, state: Battle, deed: Deed) -> float:
    act = granted(state, deed.target, {**deed.amounts, **deed.words}, deed.context)
    return _action(tactics, state, act, state.setup.clauses.sides[deed.owner])


def _declared_action(tactics: Tactics, state: Battle, step: Resolve, side: str) -> float:
    action = step.action
    return _action(
        tactics, state, Act(action.piece, (action.verb,), quarry=action.target, inches=step.act.inches), side
    )


def _zone(tactics: Tactics, state: Battle, step: UsualEffect | ZoneEffect, side: str) -> float:
    if isinstance(step, UsualEffect) and step.idle:
        return 0.0
    worth = Zones(Survey(state, tactics), step.side).worth(step.zone, step.target)
    return worth if step.side == side else -worth


def _borrowed_zone(tactics: Tactics, state: Battle, deed: Deed) -> float:
    choice = ZoneChoice(state, state.setup.clauses.sides[deed.owner], deed.target)
    claims = Zones(Survey(state, tactics), choice.seat).usual_claims(choice)
    return max([worth for _, worth in claims], default=0.0)


def valuation(tactics: Tactics) -> Valuation:
    zone = partial(_zone, tactics)
    return Valuation(
        piece=unhurt_worth,
        fights=_fights,
        kill_share=0.2,
        card=CARD,
        effects={"perform": partial(_granted_action, tactics), "borrow": partial(_borrowed_zone, tactics)},
        steps={UsualEffect: zone, ZoneEffect: zone, Resolve: partial(_declared_action, tactics)},
        outlook=outlook.outlook,
        foreseen=outlook.TOPICS,
    )
