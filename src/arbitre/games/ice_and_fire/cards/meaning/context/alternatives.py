"""Clauses of which only one may act, though the first could change the condition that parts them."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.context.interference import may_have_changed
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.context.terms import Fact, Unit, negated, parts_of, require


def either(facts: list[Fact], if_so: list[Node], if_not: list[Node]) -> Node:
    """A choice whose conditions leave one option. They are judged once, and nobody is asked."""
    _require_single_units(facts)
    choice = Node()
    for condition, clauses in ((facts, if_so), ([negated(facts)], if_not)):
        option = choice.add(Node(facts=list(condition), branch="choose"))
        for clause in clauses:
            option.add(clause)
    return choice


def with_variants_joined(clauses: list[Node]) -> list[Node]:
    """A clause and its variants become such a choice, where they need to."""
    kept: list[Node] = []
    for clause in clauses:
        if any(may_have_changed(it.facts, [it]) for it in clause.variants):
            require(all(it in kept for it in clause.variants))
            _require_single_units(clause.facts)
            kept = [it for it in kept if it not in clause.variants]
            options = [replace(it, branch="choose", variants=[]) for it in (*clause.variants, clause)]
            clause = Node(branch=clause.branch, parent=clause.parent, children=options)
        kept.append(clause)
    return kept


def _require_single_units(facts: list[Fact]) -> None:
    """One option is taken for all the targets."""
    require(all(it.count == 1 for it in parts_of(facts) if isinstance(it, Unit)))
