"""What a unit cannot do, or be the target of."""

from dataclasses import replace

from arbitre.games.ice_and_fire.abilities import ACTIONS, TOKENS
from arbitre.games.ice_and_fire.cards.meaning.conditions.unit_states import against
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Phrases,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.bonuses import (
    ROLLS,
    worthless,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import Use, lasts, stands
from arbitre.games.ice_and_fire.cards.meaning.triggers.happenings import sources_of
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

BANNING = Phrases()
_BANS = Phrases()
"""Each gives the words to forbid."""
_TARGETERS = {
    "cards": ["cards"],
    "orders": ["orders"],
    "advisers": ["advisers"],
    "influences": ["influence"],
    "zone_effects": ["zones"],
    "abilities": ["abilities"],
    "effects": ["cards", "zones", "abilities"],
}


@BANNING
def only_actions(it: Statement, actions: Phrase) -> None:
    allowed = no_actions(it, actions)
    lasts(it, Use.ANYTHING, forbid=[action for action in ACTIONS if action not in allowed])


@BANNING
def cannot(it: Statement, *bans: Phrase) -> None:
    for ban in bans:
        if words := _BANS.read(ban, it):
            lasts(it, Use.ANYTHING, forbid=words)


@_BANS
def no_actions(it: Statement, actions: Phrase | None) -> list[str]:
    return [word for action in actions.children for word in no_action(it, action)] if actions else ["actions"]


@_BANS
def no_action(it: Statement, action: Phrase) -> list[str]:
    require(not any(action.children) and (action.data != "attack" or it.scope.card.text.kind != "attack"))
    return [action.data]


@_BANS
def no_attack_on(it: Statement, description: Phrase) -> list[str]:
    require(it.scope.standing and it.scope.card.text.kind == "attack")
    lasts(
        replace(it, scope=it.scope.given(*against(it.scope, description))),
        Use.ATTACKING,
        forbid=["targeting"],
    )
    return []


@_BANS
def no_shift(it: Statement) -> list[str]:
    lasts(it, Use.ATTACKING if it.scope.card.text.kind == "attack" else Use.ANYTHING, forbid=["shift"])
    return []


@_BANS
def no_pivot(it: Statement) -> list[str]:
    """Only the pivot of the enemies that a unit retreats from can be forbidden."""
    moment, root = it.scope.moment, it.scope.node.root
    require(moment and root and moment.when == "disengages" and it.unit is moment.other)
    if moment and root and moment.subject:
        stands(it.scope.as_standing(root), moment.subject, Use.RETREATING, {"forbid": ["enemy-pivot"]})
    return []


@_BANS
def no_reroll(it: Statement, roll: Phrase) -> list[str]:
    word = roll.data.removesuffix("_roll")
    require(word in ("attack", "defence", "charge", "morale"))
    use, _ = ROLLS[word]
    lasts(it, use, "hits" if word == "defence" else "attacked", forbid=[f"reroll-{word}"])
    return []


@_BANS
def no_activation(it: Statement) -> list[str]:
    return ["activation"]


@_BANS
def no_token(it: Statement, *tokens: Phrase) -> list[str]:
    return [token.data for token in tokens]


@_BANS
def no_tokens(it: Statement) -> list[str]:
    return list(TOKENS)


@_BANS
def no_objectives(it: Statement) -> list[str]:
    return ["objectives"]


@_BANS
def no_points(it: Statement) -> list[str]:
    worthless(it)
    return []


@_BANS
def no_healing(it: Statement) -> list[str]:
    return ["healing"]


@_BANS
def no_orders(it: Statement) -> list[str]:
    lasts(it, Use.ANYTHING, suppress=["order"])
    return []


@_BANS
def no_targeting(it: Statement, sources: Phrase) -> list[str]:
    """On any unit, "friendly" means of its own side. On an enemy, "enemy" could mean either."""
    words: list[str] = []
    for side, means in sources_of(sources):
        require(means.data in _TARGETERS and (side != "enemy" or it.unit.side == "friend"))
        words += [
            f"{kin}-{word}"
            for kin in ([side] if side else ["friendly", "enemy"])
            for word in _TARGETERS[means.data]
        ]
    return list(dict.fromkeys(words))


@_BANS
def no_influence(it: Statement) -> list[str]:
    require(it.unit.side == "friend")
    return ["enemy-influence"]
