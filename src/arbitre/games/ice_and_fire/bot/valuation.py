"""What the bots' valuation of abilities needs of this game, beyond the `worth` of its words."""

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.bot import outlook
from arbitre.games.ice_and_fire.bot.evaluation import CARD, unhurt_worth
from arbitre.games.ice_and_fire.bot.orders import orders
from arbitre.games.ice_and_fire.bot.zones import effect_worth, usual_claims
from arbitre.games.ice_and_fire.rules.board import UsualEffect, ZoneChoice, ZoneEffect
from arbitre.games.ice_and_fire.rules.moving.actions import Act, Resolve, granted
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit.abilities import Deed, Valuation


def _fights(state: Battle, unit: Unit) -> float:
    return 0.0 if not unit.fights else 1.0 if state.engagers(unit) else 0.3


def _action(state: Battle, act: Act, side: str) -> float:
    """The best that its unit could make of it."""
    unit = state.pieces[act.piece]
    if not unit.targetable:
        return 0.0
    planner = act.planner(state, ask=False)
    acts_next = act.grants == rules.ABILITY and not unit.activated and state.turn == unit.side
    prospects = [it.prospect for it in orders(planner, planner.open_among(act.verbs), acts_next)]
    worth = max(prospects if act.must else [0.0, *prospects], default=0.0)
    return worth if unit.side == side else -worth


def _granted_action(state: Battle, deed: Deed) -> float:
    act = granted(state, deed.target, {**deed.amounts, **deed.words}, deed.context)
    return _action(state, act, state.setup.clauses.sides[deed.owner])


def _declared_action(state: Battle, step: Resolve, side: str) -> float:
    action = step.action
    return _action(
        state, Act(action.piece, (action.verb,), quarry=action.target, inches=step.act.inches), side
    )


def _zone(state: Battle, step: UsualEffect | ZoneEffect, side: str) -> float:
    idle = isinstance(step, UsualEffect) and step.idle
    return (
        0.0
        if idle
        else effect_worth(state, step.side, step.zone, step.target) * (1 if step.side == side else -1)
    )


def _borrowed_zone(state: Battle, deed: Deed) -> float:
    choice = ZoneChoice(state, state.setup.clauses.sides[deed.owner], deed.target)
    return max([worth for _, worth in usual_claims(choice)], default=0.0)


VALUATION = Valuation(
    piece=unhurt_worth,
    fights=_fights,
    kill_share=0.2,
    card=CARD,
    effects={"perform": _granted_action, "borrow": _borrowed_zone},
    steps={UsualEffect: _zone, ZoneEffect: _zone, Resolve: _declared_action},
    outlook=outlook.outlook,
    foreseen=outlook.TOPICS,
)
