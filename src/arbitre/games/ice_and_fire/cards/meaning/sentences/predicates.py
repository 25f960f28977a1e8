"""All that a statement may say."""

from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import Phrases, fixed, require
from arbitre.games.ice_and_fire.cards.meaning.effects.attaching import ATTACHING
from arbitre.games.ice_and_fire.cards.meaning.effects.bans import BANNING
from arbitre.games.ice_and_fire.cards.meaning.effects.bonuses import BONUSES
from arbitre.games.ice_and_fire.cards.meaning.effects.choices import CHOICES
from arbitre.games.ice_and_fire.cards.meaning.effects.counters import COUNTERS
from arbitre.games.ice_and_fire.cards.meaning.effects.instructions import INSTRUCTIONS
from arbitre.games.ice_and_fire.cards.meaning.effects.one_off_effects import ONE_OFFS
from arbitre.games.ice_and_fire.cards.meaning.effects.profile_facts import FACTS
from arbitre.games.ice_and_fire.cards.meaning.effects.tokens import TOKEN_EFFECTS, TOKEN_INSTRUCTIONS
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

ALL_ONE_OFFS = frozenset((*ONE_OFFS, *TOKEN_EFFECTS, "either_effect"))
PREDICATES = Phrases(
    BONUSES
    | BANNING
    | ONE_OFFS
    | TOKEN_EFFECTS
    | COUNTERS
    | FACTS
    | CHOICES
    | INSTRUCTIONS
    | TOKEN_INSTRUCTIONS
    | ATTACHING
)
LASTING = frozenset(
    (*BONUSES, *BANNING, "count_as_controlling", "bar_expending", "bar_targeting", "no_cards")
)


@PREDICATES
def either_effect(it: Statement, *options: Phrase) -> None:
    described = it.subject if it.subject and it.unit.to_pick else None
    choice, scope = it.write(described, choices=fixed(1), **it.scope.chooser), it.thread.scope
    for option in options:
        PREDICATES.read(option, Statement(it.scope.inside(choice.add(Node(branch="choose"))), it.subject))
    require(it.thread.scope is scope)


@PREDICATES
def either_instruction(it: Statement, *options: Phrase) -> None:
    either_effect(it, *options)
