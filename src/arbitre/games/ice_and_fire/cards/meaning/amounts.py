"""Amounts, and what they are counted "for each" of."""

from dataclasses import replace

from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.cards.meaning.descriptions import described, stock_word
from arbitre.games.ice_and_fire.cards.meaning.references import REFERENCES, defender, only, this_unit
from arbitre.games.ice_and_fire.cards.meaning.scene import Scene
from arbitre.games.ice_and_fire.cards.meaning.terms import (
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
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_COUNTS = Phrases()


def size_of(written: str) -> int | str:
    """A number, or dice."""
    return written.lstrip("+").replace("+", " + ") if "d" in written else int(written)


def is_extra(amount: Phrase) -> bool:
    """Whether it adds to something else, as "+1 Wound" does."""
    return bool(amount.children[0].data == "signed")


def amount_of(scene: Scene, amount: Phrase) -> tuple[Scene, Amount]:
    """With the scene in which no "for each" is left to count."""
    size, per, bonus, cap = amount.children
    if size.data == "that_many":
        more = size.children[0]
        total = number(_that_many(scene)) + (fixed(int(more.rstrip("+"))) if more else Amount())
        require(per is None)
        scene = replace(scene, per=None) if scene.per == total else scene
    else:
        scene, total = scaled(scene, size_of(size.children[0]), per)
    return scene, capped(total + (bonus_of(scene, bonus) if bonus else Amount()), cap)


def bonus_of(scene: Scene, bonus: Phrase) -> Amount:
    require(bonus.children[1].children[0].data != "further_units")
    return counted(scene, bonus.children[1]).times(size_of(bonus.children[0]))


def scaled(scene: Scene, size: int | str, per: Phrase | None) -> tuple[Scene, Amount]:
    scene = for_each(scene, per.children[0]) if per else scene
    return replace(scene, per=None), scene.per.times(size) if scene.per else fixed(size)


def for_each(scene: Scene, count: Phrase) -> Scene:
    """Where there is no first, the number "beyond the first" is not to be −1."""
    require(scene.per is None)
    amount: Amount = _COUNTS.read(count, scene)
    if count.data == "further_units":
        scene = scene.given(amount.found or Compare(amount, ">", fixed(0)))
    return replace(scene, per=amount)


def capped(amount: Amount, cap: Phrase | None) -> Amount:
    if cap is None:
        return amount
    require(amount.constant is None)
    return replace(amount, limit=abs(int(cap.children[0])))


def counted(scene: Scene, per: Phrase) -> Amount:
    amount: Amount = _COUNTS.read(per.children[0], scene)
    return amount


def _that_many(scene: Scene) -> str:
    if "that many" in scene.thread.memory:
        return THAT
    require(scene.when == "panics")
    return "wounds"


def _known(scene: Scene, reference: Phrase) -> Unit:
    unit: Unit = REFERENCES.read(reference, scene)
    require(not unit.to_pick or unit is scene.thread.topic)
    return unit


@_COUNTS
def stock_of(scene: Scene, owner: Phrase, stock: Phrase) -> Amount:
    return stock_in(scene, stock, owner)


@_COUNTS
def stock_in(scene: Scene, stock: Phrase, holder: Phrase | None = None) -> Amount:
    if stock.data == "tokens":
        require(scene.sheet.has_tokens and (holder is None or _known(scene, holder) is scene.sheet.owner))
        return number("tokens", scene.sheet.owner)
    unit = _known(scene, holder) if holder else only([scene.thread.topic or this_unit(scene)])
    return number(stock_word(stock), unit)


@_COUNTS
def wounds_suffered(scene: Scene, by: Phrase) -> Amount:
    return number("wounds-suffered", _known(scene, by))


@_COUNTS
def units_found(scene: Scene, description: Phrase) -> Amount:
    unit = described(scene, description)
    require(not (unit.sight or unit.count or unit.must_strike))
    if unit.origin is None:
        return Amount(each=1, found=Some(unit))
    if unit.reach == 0 and not unit.traits:
        return number("engagers", unit.origin)
    if unit.other:
        unit.traits.append(negated([{"is": unit.origin}]))
    return Amount(each=1, found=Of(unit.origin, Some(unit, unit.reach)))


@_COUNTS
def further_units(scene: Scene, description: Phrase) -> Amount:
    return units_found(scene, description) + fixed(-1)


@_COUNTS
def tokens_removed(scene: Scene) -> Amount:
    """Unless a player has chosen how many, its statement is put ahead of the one that removes them."""
    if "tokens removed" in scene.thread.memory:
        return number(THAT)
    said = scene.thread.said[-1:]
    require(said and said[0].nodes)
    held, removals = number("condition-tokens", said[0].unit), [node.fields for node in said[0].nodes]
    if removals == [{"cure": token} for token in TOKENS]:
        return held
    require(all(fields == {"remove_token": True} for fields in removals))
    return held if len(removals) >= len(TOKENS) else replace(held, limit=len(removals))


@_COUNTS
def misses(scene: Scene) -> Amount:
    return number("misses", stage=Stage.ROLLED)


@_COUNTS
def attack_ones(scene: Scene) -> Amount:
    return number("ones", stage=Stage.ENDED)


@_COUNTS
def blocked_hits(scene: Scene) -> Amount:
    return number("blocked", stage=Stage.SAVED)


@_COUNTS
def defence_sixes(scene: Scene) -> Amount:
    # Once the attack is over, the word counts attack dice.
    require(scene.moment and scene.moment.stage != Stage.ENDED)
    return number("sixes", stage=Stage.SAVED)


@_COUNTS
def ranks_destroyed(scene: Scene) -> Amount:
    defender(scene)
    return number("ranks-destroyed", stage=Stage.ENDED)


@_COUNTS
def ranks_just_lost(scene: Scene, victim: Phrase | None) -> Amount:
    require(scene.moment and (victim is None or _known(scene, victim) is defender(scene)))
    return ranks_destroyed(scene)


@_COUNTS
def wounds_just_suffered(scene: Scene, victim: Phrase | None = None) -> Amount:
    """Those that a player has just chosen to suffer, or those of the test or the attack in hand."""
    unit = _known(scene, victim) if victim else None
    if "that many" in scene.thread.memory:
        require(unit in (None, scene.thread.memory["that many"]))
        return number(THAT)
    require(scene.thread.last("wounds", "hits", "test") is None)
    if scene.when in ("panics", "fails-morale"):
        require(unit in (None, scene.subject))
        return number("wounds")
    require(defender(scene) is unit or unit is None)
    return number("wounds", stage=Stage.ENDED)


@_COUNTS
def hits_rolled(scene: Scene) -> Amount:
    return number("hits", stage=Stage.ENDED)


@_COUNTS
def attack_sixes(scene: Scene) -> Amount:
    """After the saves, the word counts defence dice."""
    if scene.when == "attacks":
        return number("sixes", stage=Stage.ENDED)
    require(scene.when in ("rolls-attack", "faces-attack", "attack-ends", "was-attacked"))
    return number("sixes")


@_COUNTS
def margin(scene: Scene) -> Amount:
    require(scene.failure)
    return number("short" if scene.when == "test-ends" else "margin")


@_COUNTS
def game_round(scene: Scene) -> Amount:
    return number("round")


def _your(scene: Scene, word: str) -> Amount:
    require(not scene.reversed)
    return number(word)


@_COUNTS
def zones_controlled(scene: Scene) -> Amount:
    return _your(scene, "zones")


@_COUNTS
def cards_in_hand(scene: Scene) -> Amount:
    return _your(scene, "hand")


@_COUNTS
def units_lost(scene: Scene) -> Amount:
    return _your(scene, "units-lost")
