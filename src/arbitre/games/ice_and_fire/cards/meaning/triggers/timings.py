"""The step at which a trigger acts, and how often it may."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Stage,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.triggers.events import STAGES
from arbitre.games.ice_and_fire.cards.meaning.triggers.triggers import TRIGGERS
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_NO_LATER = {
    "before_removal": ("falls", "destroyed"),
    "before_the_blow": ("charges", "charged"),
    "before_resolving": ("acts", "claims", "declares-charge", "charge-declared", "targeted"),
}


def open_trigger(scope: Scope, trigger: Phrase, timing: str | None) -> Scope:
    """A card or an order has only the triggers of its headings, besides those that it attaches to a unit."""
    thread = scope.thread
    headed = scope.card.is_order or scope.sheet.owner is None
    require(
        scope.per is None and (scope.sheet is not scope.card.sheet or not headed or thread.at_its_heading)
    )
    opened: Scope = TRIGGERS.read(trigger, scope, timing)
    if scope.card.is_order and scope.sheet is scope.card.sheet:
        opened.node.fields |= {"optional": True, "uses": 1}
    opened.node.fields |= thread.memory.get("price", {})
    return opened


def limit_uses(scope: Scope, times: Phrase, period: Phrase) -> None:
    """What serves so rarely in a game is always the player's choice."""
    require(scope.node.trigger and scope.sheet.owner and not scope.reversed and not scope.sheet.read_twice)
    scope.node.fields |= {"uses": 1 if times.data == "one_time" else 2}
    scope.node.fields |= {} if period.data == "round" else {"per": period.data}
    scope.node.fields |= {"optional": True} if period.data == "game" else {}


def at_timing(scope: Scope, timing: str) -> Scope:
    moment, thread = scope.moment, scope.thread
    if scope.when in _NO_LATER.get(timing, ()) or (timing == "before_resolving" and thread.last("perform")):
        return scope
    if timing in ("after_the_attack", "after_resolving") and (deed := thread.last("perform")):
        # What follows would happen even if the action, or the attack, did not.
        require(not thread.memory["may decline"])
        require(
            timing == "after_resolving" or {"attack", "melee", "ranged"}.issuperset(deed.fields["perform"])
        )
        return replace(scope, node=deed.parent or scope.node)
    if timing == "after_resolving" and moment and moment.when == "claims":
        return scope.upon(Moment("claimed", moment.subject), "turn")
    if timing == "after_resolving" and scope.when in ("acts", "declares-charge", "charge-rolled"):
        return scope.upon(Moment("acted", scope.subject), "turn")
    require(timing in STAGES and not (moment and (moment.stage or 0) > STAGES[timing]))
    if scope.standing and thread.attack is None and timing != "before_resolving":
        thread.attack = [] if timing != "before_dice" else None
    # The attacker has no moment of its own between its last reroll and its hits.
    ahead = moment and moment.subject is moment.attacker and not moment.stage
    if timing == "before_defence_dice" and (scope.standing or ahead):
        return scope.at_stage(Stage.HIT)
    require(not (ahead and timing == "after_attack_dice"))
    return scope.at_stage(STAGES[timing])
