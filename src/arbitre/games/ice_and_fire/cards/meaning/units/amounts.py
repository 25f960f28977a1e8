"""Amounts, and what they are counted "for each" of."""

from dataclasses import replace

from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    THAT,
    Amount,
    Compare,
    Of,
    Phrases,
    Some,
    Stage,
    Unit,
    fixed,
    negated,
    number,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import described, stock_word
from arbitre.games.ice_and_fire.cards.meaning.units.references import REFERENCES, defender, only, this_unit
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_COUNTS = Phrases()


def size_of(written: str) -> int | str:
    """A number, or dice."""
    return written.lstrip("+").replace("+", " + ") if "d" in written else int(written)


def is_extra(amount: Phrase) -> bool:
    """Whether it adds to something else, as "+1 Wound" does."""
    return bool(amount.children[0].data == "signed")


def amount_of(scope: Scope, amount: Phrase) -> tuple[Scope, Amount]:
    """With the scope in which no "for each" is left to count."""
    size, per, bonus, cap = amount.children
    if size.data == "that_many":
        more = size.children[0]
        total = number(_that_many(scope)) + (fixed(int(more.rstrip("+"))) if more else Amount())
        require(per is None)
        scope = replace(scope, per=None) if scope.per == total else scope
    else:
        scope, total = scaled(scope, size_of(size.children[0]), per)
    return scope, capped(total + (bonus_of(scope, bonus) if bonus else Amount()), cap)


def bonus_of(scope: Scope, bonus: Phrase) -> Amount:
    require(bonus.children[1].children[0].data != "further_units")
    return counted(scope, bonus.children[1]).times(size_of(bonus.children[0]))


def scaled(scope: Scope, size: int | str, per: Phrase | None) -> tuple[Scope, Amount]:
    scope = for_each(scope, per.children[0]) if per else scope
    return replace(scope, per=None), scope.per.times(size) if scope.per else fixed(size)


def for_each(scope: Scope, count: Phrase) -> Scope:
    """Where there is no first, the number "beyond the first" is not to be −1."""
    require(scope.per is None)
    amount: Amount = _COUNTS.read(count, scope)
    if count.data == "further_units":
        scope = scope.given(amount.found or Compare(amount, ">", fixed(0)))
    return replace(scope, per=amount)


def capped(amount: Amount, cap: Phrase | None) -> Amount:
    if cap is None:
        return amount
    require(amount.constant is None)
    return replace(amount, limit=abs(int(cap.children[0])))


def counted(scope: Scope, per: Phrase) -> Amount:
    amount: Amount = _COUNTS.read(per.children[0], scope)
    return amount


def _that_many(scope: Scope) -> str:
    if "that many" in scope.thread.memory:
        return THAT
    require(scope.when == "panics")
    return "wounds"


def _known(scope: Scope, reference: Phrase) -> Unit:
    unit: Unit = REFERENCES.read(reference, scope)
    require(not unit.to_pick or unit is scope.thread.topic)
    return unit


@_COUNTS
def stock_of(scope: Scope, owner: Phrase, stock: Phrase) -> Amount:
    return stock_in(scope, stock, owner)


@_COUNTS
def stock_in(scope: Scope, stock: Phrase, holder: Phrase | None = None) -> Amount:
    if stock.data == "tokens":
        require(scope.sheet.has_tokens and (holder is None or _known(scope, holder) is scope.sheet.owner))
        return number("tokens", scope.sheet.owner)
    unit = _known(scope, holder) if holder else only([scope.thread.topic or this_unit(scope)])
    return number(stock_word(stock), unit)


@_COUNTS
def wounds_suffered(scope: Scope, by: Phrase) -> Amount:
    return number("wounds-suffered", _known(scope, by))


@_COUNTS
def units_found(scope: Scope, description: Phrase) -> Amount:
    unit = described(scope, description)
    require(not (unit.sight or unit.count or unit.must_strike))
    if unit.origin is None:
        return Amount(each=1, found=Some(unit))
    if unit.reach == 0 and not unit.traits:
        return number("engagers", unit.origin)
    if unit.other:
        unit.traits.append(negated([{"is": unit.origin}]))
    return Amount(each=1, found=Of(unit.origin, Some(unit, unit.reach)))


@_COUNTS
def ranks_of_foes(scope: Scope, description: Phrase) -> Amount:
    foes = described(scope, description)
    require(foes.reach == 0 and not (foes.count or foes.traits or foes.other or foes.sight))
    return number("engaged-ranks", foes.origin)


@_COUNTS
def further_units(scope: Scope, description: Phrase) -> Amount:
    return units_found(scope, description) + fixed(-1)


@_COUNTS
def tokens_removed(scope: Scope) -> Amount:
    """Unless a player has chosen how many, its statement is put ahead of the one that removes them."""
    if "tokens removed" in scope.thread.memory:
        return number(THAT)
    said = scope.thread.said[-1:]
    require(said and said[0].nodes)
    held, removals = number("condition-tokens", said[0].unit), [node.fields for node in said[0].nodes]
    if removals == [{"cure": token} for token in TOKENS]:
        return held
    require(all(fields == {"remove_token": True} for fields in removals))
    return held if len(removals) >= len(TOKENS) else replace(held, limit=len(removals))


@_COUNTS
def misses(scope: Scope) -> Amount:
    return number("misses", stage=Stage.ROLLED)


def _require_no_talk_of_saves(scope: Scope) -> None:
    """After that, "each roll of 6" may be of the defence dice."""
    changed = [[*it.fields.get("modify", ()), *it.fields.get("reroll", ())] for it in scope.thread.written]
    require(not any({"save", "defence"}.intersection(words) for words in changed))


@_COUNTS
def attack_ones(scope: Scope) -> Amount:
    _require_no_talk_of_saves(scope)
    return number("ones", stage=Stage.ENDED)


@_COUNTS
def blocked_hits(scope: Scope) -> Amount:
    return number("blocked", stage=Stage.SAVED)


@_COUNTS
def defence_sixes(scope: Scope) -> Amount:
    # Once the attack is over, the word counts attack dice.
    require(scope.moment and scope.moment.stage != Stage.ENDED)
    return number("sixes", stage=Stage.SAVED)


@_COUNTS
def ranks_destroyed(scope: Scope) -> Amount:
    defender(scope)
    return number("ranks-destroyed", stage=Stage.ENDED)


@_COUNTS
def ranks_just_lost(scope: Scope, victim: Phrase | None) -> Amount:
    require(scope.moment and (victim is None or _known(scope, victim) is defender(scope)))
    return ranks_destroyed(scope)


@_COUNTS
def wounds_just_suffered(scope: Scope, victim: Phrase | None = None) -> Amount:
    """Those that a player has just chosen to suffer, or those of the test or the attack in hand."""
    # Only one unit has just suffered any, whatever "they" would otherwise be.
    unit = _known(scope, victim) if victim and victim.data != "pronoun" else None
    if "that many" in scope.thread.memory:
        require(unit in (None, scope.thread.memory["that many"]))
        return number(THAT)
    require(scope.thread.last("wounds", "hits", "test") is None)
    if scope.when in ("panics", "fails-morale"):
        require(unit in (None, scope.subject))
        return number("wounds")
    require(defender(scope) is unit or unit is None)
    return number("wounds", stage=Stage.ENDED)


@_COUNTS
def hits_rolled(scope: Scope) -> Amount:
    return number("hits", stage=Stage.ENDED)


@_COUNTS
def attack_sixes(scope: Scope) -> Amount:
    """After the saves, the word counts defence dice."""
    _require_no_talk_of_saves(scope)
    if scope.when == "attacks":
        return number("sixes", stage=Stage.ENDED)
    require(scope.when in ("rolls-attack", "faces-attack", "attack-ends", "was-attacked"))
    return number("sixes")


@_COUNTS
def margin(scope: Scope) -> Amount:
    require(scope.failure)
    return number("short" if scope.when == "test-ends" else "margin")


@_COUNTS
def game_round(scope: Scope) -> Amount:
    return number("round")


def _your(scope: Scope, word: str) -> Amount:
    require(not scope.reversed)
    return number(word)


@_COUNTS
def zones_controlled(scope: Scope) -> Amount:
    return _your(scope, "zones")


@_COUNTS
def cards_in_hand(scope: Scope) -> Amount:
    return _your(scope, "hand")


@_COUNTS
def units_lost(scope: Scope) -> Amount:
    return _your(scope, "units-lost")
