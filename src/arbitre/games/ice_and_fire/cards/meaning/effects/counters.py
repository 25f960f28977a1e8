"""Tokens that a card or a unit keeps, to count or to spend."""

from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    THAT,
    Compare,
    Phrases,
    Unit,
    fixed,
    number,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.choices import targeted
from arbitre.games.ice_and_fire.cards.meaning.units.amounts import scaled, size_of
from arbitre.games.ice_and_fire.cards.meaning.units.references import only
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

COUNTERS = Phrases()


@COUNTERS
def starts_with(it: Statement, count: str, counter: Phrase) -> None:
    card = it.scope.card
    require(it.scope.node is card.sheet and not it.scope.guard and it.unit is card.sheet.owner)
    card.starts_with[counter.data] = int(count)
    card.sheet.has_tokens |= counter.data == "tokens"


@COUNTERS
def gains_counters(
    it: Statement, count: str, counter: Phrase, per: Phrase | None, cap: Phrase | None
) -> None:
    """Plain tokens lie on the card, and the others on a unit."""
    it.scope, amount = scaled(it.scope, size_of(count), per)
    on_the_card = counter.data == "tokens"
    require(not on_the_card or it.unit is it.scope.sheet.owner)
    it.scope.sheet.has_tokens |= on_the_card
    node = it.write(None if on_the_card else it.unit, gain={counter.data: amount})
    if cap:
        _at_most(node, it.unit, counter.data, cap.children[0])


def _at_most(gain: Node, holder: Unit, counter: str, most: str) -> None:
    require(gain.fields["gain"][counter].constant == 1 and most.isdigit() and holder.count == 1)
    gain.facts.append(Compare(number(counter, holder), "<", fixed(int(most))))


@COUNTERS
def spends(it: Statement, count: str, counter: Phrase) -> None:
    """What follows happens only if they could be spent."""
    if it.unit is it.scope.sheet.owner:
        require(counter.data != "tokens" or it.scope.sheet.has_tokens)
        it.go_on_in(it.write_price(cost={counter.data: int(count)}))
        return
    require(counter.data != "tokens" and it.unit.count == 1)
    node = it.write(it.unit, gain={counter.data: -int(count)})
    node.wanted.append(Compare(number(counter.data, it.unit), ">=", fixed(int(count))))
    it.go_on_in(node)


@COUNTERS
def pay(it: Statement, count: str, counter: Phrase) -> None:
    it.subject = it.scope.sheet.owner
    spends(it, count, counter)


@COUNTERS
def holds_at_most(it: Statement, most: str, counter: Phrase) -> None:
    gains = [node for node in it.scope.sheet.walk() if counter.data in node.fields.get("gain", ())]
    require(gains and not it.scope.guard and it.unit is it.scope.sheet.owner)
    for node in gains:
        _at_most(node, it.unit, counter.data, most)


def _held_by(it: Statement, holder: Phrase) -> None:
    it.subject = only([it.scope.sheet.owner]) if holder.data == "this_card" else targeted(it, holder)


@COUNTERS
def place_counters(it: Statement, count: str, counter: Phrase, holder: Phrase, *scale: Phrase | None) -> None:
    _held_by(it, holder)
    gains_counters(it, count, counter, *scale)


@COUNTERS
def placed_at_the_outset(it: Statement, count: str, counter: Phrase, holder: Phrase) -> None:
    _held_by(it, holder)
    starts_with(it, count, counter)


@COUNTERS
def remove_counters(it: Statement, count: str, counter: Phrase, holder: Phrase) -> None:
    _held_by(it, holder)
    spends(it, count, counter)


@COUNTERS
def remove_some_counters(it: Statement, most: str, counter: Phrase, holder: Phrase) -> None:
    _held_by(it, holder)
    require(it.unit is it.scope.sheet.owner and (counter.data != "tokens" or it.scope.sheet.has_tokens))
    it.scope = it.scope.given(Compare(number(counter.data, it.unit), ">", fixed(0)))
    node = it.write(cost={counter.data: number(THAT)})
    node.cases = tuple(range(1, int(most) + 1))
    it.thread.memory["that many"] = it.thread.memory["tokens removed"] = it.unit
    it.go_on_in(node)


@COUNTERS
def priced_list(it: Statement, counter: Phrase) -> None:
    """Each trigger of the list that follows is an offer, for one token."""
    require(it.scope.sheet.owner and (counter.data != "tokens" or it.scope.sheet.has_tokens))
    it.scope = it.thread.scope = it.scope.at_home()
    it.thread.memory["price"] = {"optional": True, "cost": {counter.data: 1}}
    it.thread.expects_more = True
