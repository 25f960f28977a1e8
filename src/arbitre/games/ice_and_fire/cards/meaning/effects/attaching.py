"""Cards that are attached to a unit, and non-combat units that influence one. The unit gains an ability."""

from dataclasses import replace
from typing import Any

from arbitre.games.ice_and_fire.cards.meaning.context.card_state import sheet_of
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, Node, Sheet
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Phrases,
    Side,
    Unit,
    Unread,
    negated,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.choices import targeted
from arbitre.games.ice_and_fire.cards.meaning.triggers.events import Event
from arbitre.games.ice_and_fire.cards.meaning.triggers.happenings import HAPPENINGS
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import described
from arbitre.games.ice_and_fire.cards.meaning.units.references import only
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

ATTACHING = Phrases()

_PERIODS = ("turn", "round", "game")


@ATTACHING
def attach(it: Statement, *parts: Any) -> None:
    """A card is attached until the game ends, unless it says otherwise."""
    *name, whom, tenure = parts
    thread, card = it.thread, it.scope.card
    require(all(card.is_called(str(one)) for one in name))
    unit, endings = targeted(it, whom), list(filter(None, tenure.children)) if tenure else []
    periods = [ending.data for ending in endings if ending.data in _PERIODS]
    require(unit.side and unit.count == 1 and not unit.adviser and len(periods) < 2)
    require(thread.home is card.sheet or thread.home.owner is unit)
    it.ask()
    sheet = thread.home if thread.home is not card.sheet else None
    thread.home = it.scope.grant(unit, periods[0] if periods else "game", sheet)
    for ending in endings:
        if ending.data not in _PERIODS:
            _detached_at(Scope(thread, thread.home), unit, ending)


def _detached_at(scope: Scope, unit: Unit, ending: Phrase) -> None:
    event = Event(scope, unit, watched=True)
    moment = HAPPENINGS.read(ending.children[0], event) if ending.children else Moment("activation", unit)
    require(moment.subject is unit and not event.wanted)
    scope.opened(moment, event.facts).node.add(Node({"detach": True}))


@ATTACHING
def detach(it: Statement, host: Phrase | None = None) -> None:
    require(it.scope.sheet is it.thread.home is not it.scope.card.sheet)
    require(len(_influence_sheets(it.scope, only([it.thread.home.owner]).side)) < 2)
    it.write(detach=True)


@ATTACHING
def influence(it: Statement) -> None:
    card = it.scope.card
    require(it.scope.node is card.sheet and card.text.kind == "non-combat" and not card.influence)
    root = it.scope.opened(Moment("claims", card.sheet.owner)).node
    card.influence = root.add(Node(target=Unit(), picks=True, may_idle=True))
    card.influenced = set()


def _influenced(scope: Scope, description: Phrase) -> tuple[Node, Side]:
    """A clause for the unit picked, if it fits. What holds for either side is read once for each."""
    card, wanted = scope.card, described(scope, description)
    pick = card.influence
    if pick is None or pick.target is None:
        raise Unread
    require(wanted.count == 1 and not (wanted.origin or wanted.adviser or scope.guard))
    side: Side = wanted.side or ("friend", "enemy")[scope.thread.one_of(2)]
    card.influenced.add(side)
    # Nobody would influence a side on which that has no effect.
    pick.target.side = side if len(card.influenced) == 1 else None
    mine = "friendly" if side == "friend" else negated(["friendly"])
    return pick.add(Node(target=pick.target, wanted=[mine, *wanted.traits])), side


def _influence_sheets(scope: Scope, side: Side | None) -> list[Sheet]:
    cases = scope.card.influence.children if scope.card.influence else []
    sheets = [it for case in cases for it in case.children if isinstance(it, Sheet)]
    return [it for it in sheets if it.owner and it.owner.side == side]


def while_influencing(scope: Scope, description: Phrase) -> Scope:
    node, side = _influenced(scope, description)
    # It is one card, which is removed whole.
    earlier = _influence_sheets(scope, side)
    sheet = next((it for it in earlier if it.parent and it.parent.wanted == node.wanted), None)
    if sheet is None:
        require(not any("detach" in part.fields for it in earlier for part in it.walk()))
        node.add(sheet := sheet_of(Unit(side), branch="grant"))
    thread, unit = scope.thread, only([sheet.owner])
    thread.home, thread.topic, thread.targets = sheet, thread.mention(unit), [unit]
    return scope.at_home()


def on_influencing(scope: Scope, description: Phrase) -> Scope:
    node, _ = _influenced(scope, description)
    unit = only([node.target])
    scope.thread.topic, scope.thread.targets = scope.thread.mention(unit), [unit]
    return replace(scope, node=node)
