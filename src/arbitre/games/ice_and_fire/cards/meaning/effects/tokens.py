"""Condition tokens: given, removed, expended and moved."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.cards.interface import Data
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Gate
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    THAT,
    Amount,
    Compare,
    Of,
    Phrases,
    fixed,
    number,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.choices import targeted
from arbitre.games.ice_and_fire.cards.meaning.units.amounts import amount_of, is_extra, scaled
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import unit_of
from arbitre.games.ice_and_fire.cards.meaning.units.references import only
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

TOKEN_EFFECTS = Phrases()
"""What a unit does with them."""
TOKEN_INSTRUCTIONS = Phrases()
"""What a player does."""


def _one_of(it: Statement, options: Iterable[Data]) -> None:
    """The player picks one effect for the subject, or one "for each" of something."""
    it.scope, count = scaled(it.scope, 1, None)
    choice = it.write(it.unit, choices=count, **it.scope.chooser)
    for fields in options:
        choice.add(Node(fields, it.unit, branch="choose"))


def _as_just_gained(it: Statement) -> Iterator[tuple[str, Statement]]:
    """Each token that "that token" may be, with a statement that holds only if it is."""
    require(it.scope.when == "gains-token")
    it.ask()
    if it.unit.to_pick:
        it.scope.pick(it.unit)
    for token in TOKENS:
        yield token, replace(it, scope=it.scope.given(f"token-{token}"))


@TOKEN_EFFECTS
def becomes(it: Statement, *tokens: Phrase) -> None:
    for token in tokens:
        it.write(it.unit, state=token.data)


@TOKEN_EFFECTS
def becomes_either(it: Statement, *tokens: Phrase) -> None:
    _one_of(it, [{"state": token.data} for token in tokens])


@TOKEN_EFFECTS
def gains_token(it: Statement, count: str = "1") -> None:
    it.scope, amount = scaled(it.scope, int(count), None)
    _gains(it, amount)


@TOKEN_EFFECTS
def gains_tokens(it: Statement, amount: Phrase) -> None:
    require(not is_extra(amount) or it.thread.last("token", "state", on=it.unit))
    it.scope, count = amount_of(it.scope, amount)
    _gains(it, count)


def _gains(it: Statement, count: Amount) -> None:
    if it.scope.chooser:
        it.scope = replace(it.scope, per=count)
        _one_of(it, [{"state": token} for token in TOKENS])
    else:
        it.write(it.unit, token=count)


@TOKEN_EFFECTS
def gains_that_token(it: Statement) -> None:
    if "that token" in it.thread.memory:
        it.write(it.unit, state=THAT)
        return
    if (removal := it.thread.last("remove_token")) and removal in it.scope.node.lineage:
        # Its player picks the token, and so what follows.
        require(removal.fields.keys() == {"remove_token"} and removal.target and removal.target.count == 1)
        removal.fields, removal.cases, removal.wanted = {"cure": THAT}, TOKENS, [THAT]
        it.write(it.unit, state=THAT)
        return
    require(it.unit is not it.scope.subject)
    for token, if_so in _as_just_gained(it):
        if_so.write(it.unit, state=token)


@TOKEN_EFFECTS
def sheds_tokens(it: Statement, tokens: Phrase) -> None:
    if tokens.data == "all_tokens":
        for token in TOKENS:
            it.write(it.unit, cure=token)
    elif tokens.data == "that_token":
        require(it.unit is it.scope.subject)
        for token, if_so in _as_just_gained(it):
            if_so.write(it.unit, cure=token)
    elif tokens.data == "either_token":
        node = it.write(it.unit, cure=THAT)
        node.cases, node.wanted = tuple(token.data for token in tokens.children), [THAT]
    elif tokens.data == "named_token":
        it.write(it.unit, cure=tokens.children[0].data).wanted.append(tokens.children[0].data)
    elif tokens.data == "up_to_tokens" and it.unit.side != "friend":
        _sheds_as_many_as_chosen(it, int(tokens.children[0]))
    else:
        require(not it.scope.chooser)
        for _ in range(int(tokens.children[0]) if tokens.children else 1):
            it.write(it.unit, remove_token=True)


def _sheds_as_many_as_chosen(it: Statement, most: int) -> None:
    """An enemy's tokens may be worth keeping."""
    require(it.unit.count == 1)
    choice = it.write(it.unit)
    choice.cases = tuple(range(1, min(most, len(TOKENS)) + 1))
    it.scope = it.scope.inside(choice)
    _sheds_exactly(it, number(THAT))
    it.thread.memory["that many"] = it.thread.memory["tokens removed"] = it.unit


def _sheds_exactly(it: Statement, count: Amount) -> None:
    require(not it.scope.chooser)
    it.scope = it.scope.given(Compare(number("condition-tokens", it.unit), ">=", count))
    removals = it.write(it.unit, choices=count)
    removals.add(Node({"again": True, "remove_token": True}, it.unit, branch="choose"))
    it.go_on_in(removals)


@TOKEN_INSTRUCTIONS
def select_token(it: Statement) -> None:
    require(not it.scope.chooser)
    it.ask()
    it.go_on_in(node := it.scope.write_after_picks())
    node.cases = it.thread.memory["that token"] = TOKENS
    it.thread.expects_more = True


@TOKEN_INSTRUCTIONS
def place_token(it: Statement, *parts: Phrase | str) -> None:
    *count, unit = parts
    assert isinstance(unit, Phrase)
    targeted(it, unit)
    gains_token(it, *map(str, count))


@TOKEN_INSTRUCTIONS
def place_named_token(it: Statement, token: Phrase, unit: Phrase) -> None:
    targeted(it, unit)
    becomes(it, token)


@TOKEN_INSTRUCTIONS
def remove_tokens(it: Statement, tokens: Phrase, unit: Phrase) -> None:
    targeted(it, unit)
    sheds_tokens(it, tokens)


@TOKEN_INSTRUCTIONS
def expend_token(it: Statement, tokens: Phrase, unit: Phrase) -> None:
    """What follows needs the tokens to have been there."""
    require(targeted(it, unit).count == 1 and tokens.data != "that_token")
    if tokens.data == "all_tokens":
        sheds_tokens(it, tokens)
    elif tokens.data == "up_to_tokens":
        _sheds_as_many_as_chosen(it, int(tokens.children[0]))
    elif tokens.data == "so_many_tokens" and tuple(tokens.children) not in ((), ("1",)):
        _sheds_exactly(it, fixed(int(tokens.children[0])))
    else:
        sheds_tokens(it, tokens)
        it.go_on_in(it.thread.written[-1])


@TOKEN_INSTRUCTIONS
def swap_token(it: Statement, unit: Phrase) -> None:
    require(not it.scope.chooser)
    it.write(targeted(it, unit), swap_token=True)


@TOKEN_INSTRUCTIONS
def move_token(it: Statement, tokens: Phrase, giver: Phrase | None, taker: Phrase) -> None:
    require(giver or tokens.data == "that_token")
    first = it.subject = targeted(it, giver) if giver else only([it.scope.subject])
    require(first.count == 1)
    if tokens.data in ("all_tokens", "that_token") or tokens == Phrase("up_to_tokens", (str(len(TOKENS)),)):
        _move_each(it, tokens.data, taker)
        return
    named = tuple(token.data for token in tokens.children if isinstance(token, Phrase))
    require(named or (tokens.data == "so_many_tokens" and tuple(tokens.children) in ((), ("1",))))
    node = it.write(first, cure=THAT)
    node.cases = named or TOKENS
    node.wanted.append(THAT)
    it.scope.inside(node).write(unit_of(it.scope.inside(node), taker), state=THAT)


def _move_each(it: Statement, which: str, taker: Phrase) -> None:
    first, just_gained = it.unit, which == "that_token"
    require(not just_gained or (it.scope.when == "gains-token" and first is it.scope.subject))
    it.ask()
    if first.to_pick:
        it.scope.pick(first)
    second = unit_of(it.scope, taker)
    require(second is not first and second.count == 1)
    if second.to_pick:
        it.scope.pick(second)
    for token in TOKENS:
        scope = it.scope.given(f"token-{token}" if just_gained else Of(first, token))
        scope = scope.given(Gate({"optional": True, **scope.chooser})) if which == "up_to_tokens" else scope
        scope.inside(scope.write(second, state=token)).write(first, cure=token)
