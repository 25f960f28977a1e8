"""What a card says of its bearer's profile: "This unit has 4 Wounds"."""

from arbitre.games.ice_and_fire.cards.interface import Facts
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import Phrases, require
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import inches_of
from arbitre.games.ice_and_fire.cards.names import keywords_of
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

FACTS = Phrases()


def _facts(it: Statement) -> Facts:
    """A profile holds only what is always so."""
    scope, sheet = it.scope, it.scope.card.sheet
    require(scope.node is sheet and it.unit is sheet.owner and not (scope.guard or scope.until or it.may))
    return scope.card.facts


@FACTS
def has_wounds(it: Statement, wounds: str) -> None:
    _facts(it).wounds = int(wounds)


@FACTS
def model_wounds(it: Statement, wounds: str) -> None:
    _facts(it).wounds_per_model = int(wounds)


@FACTS
def has_models(it: Statement, models: str, *more: str) -> None:
    facts = _facts(it)
    facts.models, facts.wounds, facts.ranks = int(models), int(more[-2]), int(more[-1])


@FACTS
def belongs(it: Statement, name: str) -> None:
    _facts(it).keywords += (name.strip("<>"),)


@FACTS
def counts_as(it: Statement, name: str) -> None:
    _facts(it).keywords += tuple(keywords_of(name.strip("<>").replace("-", " ")))


@FACTS
def commanders_name(it: Statement) -> None:
    _facts(it).commanders_name = True


@FACTS
def fearless(it: Statement) -> None:
    _facts(it).fearless = True


@FACTS
def weapon_range(it: Statement, distance: Phrase) -> None:
    require(it.scope.card.text.kind == "attack" and it.implied)
    _facts(it).range = inches_of(distance)
