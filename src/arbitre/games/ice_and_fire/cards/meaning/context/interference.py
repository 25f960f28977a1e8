"""Whether one clause could change what the condition of another finds."""

from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.context.terms import Compare, Fact, Some, Term, parts_of

_MOVES_OR_WOUNDS = frozenset(("perform", "wounds", "heal", "hits", "test", "destroy", "gain", "cost"))


def may_have_changed(facts: list[Fact], by: list[Node]) -> bool:
    """Whether some clauses could alter what a condition finds, so that it cannot be judged twice."""
    parts = list(parts_of(facts))
    anywhere = any(isinstance(it, Some) for it in parts)
    shifting = any(
        isinstance(it, Compare) or it in ("engaged", "full-ranks", "destroyed", "wounded") for it in parts
    )
    for node in (node for clause in by for node in clause.walk() if node.sheet is clause.sheet):
        effects, concerned = node.fields, node.target in parts or "perform" in node.fields
        if not _MOVES_OR_WOUNDS.isdisjoint(effects) and (anywhere or (shifting and concerned)):
            return True
        tokens = (
            TOKENS
            if effects.keys() & {"token", "remove_token"}
            else (effects.get("state"), effects.get("cure"))
        )
        if any(f"has-{word}" in parts for word in effects.get("modify", ())):
            return True
        counted = any(isinstance(it, Term) and it.word == "condition-tokens" for it in parts)
        if concerned and any(token and (counted or token in parts) for token in tokens):
            return True
    return False
