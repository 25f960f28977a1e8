"""What a clause does once, whatever its targets: to its side, its cards and its own ability."""

from arbitre.kernel import rules
from arbitre.kernel.effects.consequences import Deed
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.costs import Pay
from arbitre.kernel.effects.rolled_amounts import rolled_amount
from arbitre.kernel.engine.card_choices import DiscardCards, TakeCard
from arbitre.kernel.engine.cards import DrawCards
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.events import say
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Asking, Rule, Step, Steps


def untargeted_effects(state: AnyState, held: Held, context: Context, on_its_side: bool) -> Asking[Steps]:
    """A side's clause that is `on_its_side` gives the side all that it gains."""
    clause, id, vocabulary = held.clause, held.ability.id, state.setup.clauses.vocabulary
    it = context.seen(state, held, context.bearer(state, held.owner))
    steps: Steps = ()
    for counter, amount in vocabulary.amounts_in(clause.gain).items():
        if on_its_side or vocabulary.counters[counter].apart:
            steps += (Pay(held.owner, counter, -(yield from rolled_amount(it, amount)), id),)
    for name, written in clause.own_amounts.items():
        if (effect := vocabulary.effects.get(name)) and effect.of_side:
            amounts = {name: int((yield from rolled_amount(it, written)))}
            steps += effect.steps(state, Deed(held.owner, held.ability, it.side, amounts, context))
    if clause.draw:
        steps += (DrawCards(it.side, clause.draw, rules.CARDS),)
    if clause.discard:
        steps += (DiscardCards(it.side, clause.discard),)
    if clause.take:
        playing = (held.owner, id) in state.setup.clauses.cards and id not in clause.take.among
        steps += (TakeCard(it.side, clause.take, id if playing else None),)
    return (*steps, Detach(held.owner, id)) if clause.detach else steps


class Detach(Step, frozen=True, tag="arbitre.detach"):
    """A piece loses an ability that it was granted, and the counters that the ability kept."""

    piece: str
    ability: str

    def run(self, state: StateT) -> Rule[StateT]:
        piece = state.pieces[self.piece]
        grants = [status for status in piece.statuses if (f"has {self.ability}", 1) in status.modify]
        for status in grants:
            yield say(rules.ABILITY, "effect-ends", piece=piece.id, ability=status.name)
        statuses = tuple([status for status in piece.statuses if status not in grants])
        counters = tuple([key for key in piece.counters if not key.endswith(f" {self.ability}")])
        return state.change_piece(piece.id, statuses=statuses, counters=counters), ()
