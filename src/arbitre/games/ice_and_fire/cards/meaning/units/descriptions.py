"""Units by what they are and where they stand: "1 other friendly Infantry unit in Long Range"."""

from dataclasses import replace

from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    LONG_RANGE,
    SHORT_RANGE,
    Compare,
    Fact,
    Of,
    Phrases,
    Some,
    Stage,
    Unit,
    Unread,
    all_of,
    any_of,
    fixed,
    negated,
    number,
    opposite,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.units.references import (
    REFERENCES,
    called,
    only,
    person,
    referent,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

QUALITIES = Phrases()
"""Each adds to the description of a unit."""

_WORDS: dict[str, Fact] = {
    **{word: word for word in (*TOKENS, "engaged", "activated", "unactivated", "wounded", "attached")},
    **{word: word for word in ("infantry", "cavalry", "monster", "solo")},
    "war_machine": "war-machine",
    "full_ranks": "full-ranks",
    "could_charge": "could-charge",
    "on_the_board": "on-board",
    "unengaged": negated(["engaged"]),
    "controls_objective": "controls-objective",
    "near_objective": "near-objective",
    "moved": "moved",
    "has_charged": "has-charged",
    "unmoved": negated(["moved"]),
    "not_commander": negated([{"keyword": ["commander"]}]),
    **{f"not_{kind}": negated([kind]) for kind in ("solo", "monster", "infantry", "cavalry")},
}
_STOCKS = {"lost_ranks": "lost-ranks", "condition_tokens": "condition-tokens"}
_BOUNDS = {"just": "=", "at_least": ">=", "at_most": "<=", "some": ">", "none": "="}
_COMPARISONS = {"fewer": "<", "more": ">", "no_more": "<=", "no_fewer": ">=", "as_many": "="}
MOST_TARGETS = 10


def unit_of(scope: Scope, phrase: Phrase) -> Unit:
    """A unit that is referred to, or one that is described and is yet to be picked."""
    if phrase.data in REFERENCES:
        return referent(scope, phrase)
    if phrase.data == "among_those":
        among = scope.thread.recall("those")
        unit = replace(among, count=int(phrase.children[0]), traits=list(among.traits))
    else:
        unit = described(scope, phrase)
        # Bare, a noun is all of its sort, so it must say which.
        require(unit.count or unit.side or unit.traits or unit.reach is not None)
    if scope.when == "destroyed" and scope.subject and unit.side in (None, scope.subject.side):
        # It is still on the table.
        unit.traits.append(negated([{"is": scope.subject}]))
    unit.to_pick = True
    return scope.thread.mention(unit)


def described(scope: Scope, phrase: Phrase, onto: Unit | None = None) -> Unit:
    """With `onto`, its traits are those that such a unit must have to fit the description."""
    require(phrase.data == "description")
    quantity, adjectives, *qualifiers = phrase.children
    unit = Unit(count=0)
    for part in filter(None, (quantity, adjectives, *qualifiers)):
        qualify(scope, unit, part, onto)
    if unit.other:
        _set_apart(scope, unit)
    return unit


def qualify(scope: Scope, unit: Unit, phrase: Phrase, known_as: Unit | None = None) -> None:
    if phrase.data in _WORDS:
        unit.traits.append(_WORDS[phrase.data])
    elif phrase.data in ("adjectives", "qualifiers"):
        for part in phrase.children:
            qualify(scope, unit, part, known_as)
    else:
        QUALITIES.read(phrase, scope, unit, known_as or unit)


def facts_about(scope: Scope, known: Unit, description: Unit) -> list[Fact]:
    """What must hold of a known unit for a description to fit it."""
    require(description.adviser == known.adviser and not description.must_strike)
    traits = [*description.traits, *placement(description)]
    if description.side and known.side is None:
        mine = (description.side == "friend") != scope.reversed
        traits.append("friendly" if mine else negated(["friendly"]))
    require(None in (description.side, known.side) or description.side == known.side)
    return [trait if isinstance(trait, Compare) else Of(known, trait) for trait in traits]


def placement(unit: Unit) -> list[Fact]:
    """Its reach and its sight, as traits."""
    traits: list[Fact] = []
    if unit.reach is not None:
        origin = only([unit.origin])
        traits.append(Some(Unit(origin.side, traits=[{"is": origin}]), unit.reach))
    return [*traits, {"seen-by": unit.origin}] if unit.sight else traits


def _set_apart(scope: Scope, unit: Unit) -> None:
    """An "other" unit is not the one of its side that it is measured from, or that was last spoken of."""
    moment, thread = scope.moment, scope.thread
    at_hand = [scope.sheet.owner, *((moment.subject, moment.other) if moment else ())]
    units = [unit.origin, *reversed(thread.mentions), *at_hand]
    peer = next(
        (it for it in units if it and it.adviser == unit.adviser and unit.side in (None, it.side)), None
    )
    if peer is None:
        raise Unread
    unit.other = peer is unit.origin
    if not unit.other:
        unit.traits.append(negated([{"is": peer}]))


def centre(scope: Scope, reach: int | None) -> Unit:
    """The unit from which a range is measured when the text does not say."""
    owner = scope.sheet.owner
    if owner and not owner.adviser:
        return owner
    if scope.when == "destroyed":
        return only([scope.subject])
    troops = [unit for unit in scope.thread.targets if not unit.adviser and unit.count == 1]
    # The same range, said twice, is the same.
    return only(unit for unit in troops if not (reach and unit.reach == reach and unit.origin in troops))


def _measured(scope: Scope, unit: Unit, reach: int | None, landmark: Phrase | None) -> None:
    origin = centre(scope, reach) if landmark is None else None
    if landmark is not None:
        known = landmark.data in REFERENCES
        origin = REFERENCES.read(landmark, scope) if known else described(scope, landmark)
        require(known or origin.origin is None)
        if origin.to_pick or not known:
            require(reach is not None and not unit.sight and origin.count <= 1)
            unit.traits.append(Some(origin, reach, apart=not origin.traits))
            return
    require(unit.origin is None and origin and not origin.adviser and origin.count == 1)
    unit.reach, unit.origin = reach, origin


def inches_of(distance: Phrase) -> int:
    ranges = {"short_range": SHORT_RANGE, "long_range": LONG_RANGE}
    return ranges.get(distance.data) or int(distance.children[0])


def stock_word(stock: Phrase) -> str:
    return _STOCKS.get(stock.data, stock.data)


def holding(word: str, unit: Unit | None, bound: Phrase) -> Compare:
    size = int(bound.children[0].rstrip("+")) if bound.children else 0
    return Compare(number(word, unit), _BOUNDS[bound.data], fixed(size))


@QUALITIES
def exactly(scope: Scope, unit: Unit, it: Unit, count: str) -> None:
    require(0 < int(count) < MOST_TARGETS)
    unit.count, unit.exact = int(count), count != "1"


@QUALITIES
def indefinite(scope: Scope, unit: Unit, it: Unit) -> None:
    unit.count = 1


@QUALITIES
def another(scope: Scope, unit: Unit, it: Unit) -> None:
    unit.count, unit.other = 1, True


@QUALITIES
def up_to(scope: Scope, unit: Unit, it: Unit, count: str) -> None:
    unit.count = int(count)


@QUALITIES
def every(scope: Scope, unit: Unit, it: Unit) -> None:
    unit.count = 0


@QUALITIES
def any_number(scope: Scope, unit: Unit, it: Unit) -> None:
    unit.count = MOST_TARGETS


@QUALITIES
def friendly(scope: Scope, unit: Unit, it: Unit) -> None:
    require(unit.side != "enemy")
    unit.side = "friend"


@QUALITIES
def enemy(scope: Scope, unit: Unit, it: Unit) -> None:
    require(unit.side != "friend")
    unit.side = "enemy"


@QUALITIES
def enemy_commander(scope: Scope, unit: Unit, it: Unit) -> None:
    enemy(scope, unit, it)
    unit.traits.append({"keyword": ["commander"]})


@QUALITIES
def other(scope: Scope, unit: Unit, it: Unit) -> None:
    unit.other = True


@QUALITIES
def combat(scope: Scope, unit: Unit, it: Unit) -> None:
    """A unit is a combat unit unless the text says otherwise."""


@QUALITIES
def adviser(scope: Scope, unit: Unit, it: Unit) -> None:
    unit.adviser = True


@QUALITIES
def sorts(scope: Scope, unit: Unit, it: Unit, *sorts: Phrase) -> None:
    names = [called(scope, sort.children[0], or_has=True) for sort in sorts if sort.children]
    unit.traits.append(any_of([*(_WORDS[sort.data] for sort in sorts if not sort.children), *names]))


@QUALITIES
def statuses(scope: Scope, unit: Unit, it: Unit, *tokens: Phrase) -> None:
    unit.traits.append(any_of([token.data for token in tokens]))


@QUALITIES
def identity(scope: Scope, unit: Unit, it: Unit, whose: Phrase, *qualifiers: Phrase) -> None:
    if whose.data == "adjectives":
        for part in (whose, *qualifiers):
            qualify(scope, unit, part, it)
    else:
        unit.side = "friend"
        unit.traits.append(person(scope, whose.children[0]) if whose.children else {"keyword": ["commander"]})


@QUALITIES
def either_identity(scope: Scope, unit: Unit, it: Unit, *identities: Phrase) -> None:
    ways = [Unit() for _ in identities]
    for way, one in zip(ways, identities, strict=True):
        qualify(scope, way, one, it)
    require(
        all(
            way.traits and way.side in (None, it.side) and not (way.origin or way.must_strike) for way in ways
        )
    )
    unit.traits.append(any_of([all_of(way.traits) for way in ways]))


@QUALITIES
def has_keyword(scope: Scope, unit: Unit, it: Unit, keyword: Phrase) -> None:
    """It is the attack that has it."""
    require(scope.moment and it is scope.moment.attacker and scope.moment.stage == Stage.DECLARED)
    unit.traits.append(f"has-{keyword.data.replace('_', '-')}")


@QUALITIES
def with_ability(scope: Scope, unit: Unit, it: Unit, name: str) -> None:
    require(name in scope.card.names.abilities)
    unit.traits.append({"has": scope.card.names.abilities[name]})


@QUALITIES
def placed(scope: Scope, unit: Unit, it: Unit, distance: Phrase, landmark: Phrase | None) -> None:
    _measured(scope, unit, inches_of(distance), landmark)
    require(unit.origin is not it)


@QUALITIES
def placed_in_sight(scope: Scope, unit: Unit, it: Unit, distance: Phrase, landmark: Phrase | None) -> None:
    unit.sight = True
    _measured(scope, unit, inches_of(distance), landmark)


@QUALITIES
def in_sight(scope: Scope, unit: Unit, it: Unit, landmark: Phrase | None) -> None:
    unit.sight = True
    _measured(scope, unit, None, landmark)


@QUALITIES
def engaged_with(scope: Scope, unit: Unit, it: Unit, landmark: Phrase) -> None:
    if landmark.data == "description" and landmark.children[0] == Phrase("another"):
        moment, root = scope.moment, scope.node.root
        in_melee = scope.when == "charged" or (root and "melee" in root.facts)
        require(in_melee and moment and it in (moment.attacker, moment.defender) and not landmark.children[2])
        require(set(landmark.children[1].names()) <= {"adjectives", "friendly", "enemy", "combat"})
        unit.traits.append(Compare(number("engagers", it), ">", fixed(1)))
        return
    _measured(scope, unit, 0, landmark)
    foe = unit.origin if unit.reach == 0 and unit.origin else unit.traits[-1].unit
    side = unit.side or it.side or opposite(foe.side)
    require(side and side != foe.side)
    unit.side = side
    if foe is not unit.origin:
        foe.side = opposite(side)


@QUALITIES
def was_engaged_with(scope: Scope, unit: Unit, it: Unit, fallen: Phrase) -> None:
    """A unit that is being destroyed is still on the table."""
    engaged_with(scope, unit, it, fallen)
    require(scope.when == "destroyed" and unit.origin is scope.subject)


@QUALITIES
def engaged_only_with(scope: Scope, unit: Unit, it: Unit, count: str) -> None:
    unit.traits.append(Compare(number("engagers", it), "=", fixed(int(count))))


@QUALITIES
def engaged_with_many(scope: Scope, unit: Unit, it: Unit, bound: Phrase) -> None:
    unit.traits.append(holding("engagers", it, bound))


@QUALITIES
def engaged_with_friends(scope: Scope, unit: Unit, it: Unit, bound: Phrase) -> None:
    require(it.side == "enemy")
    engaged_with_many(scope, unit, it, bound)


@QUALITIES
def ganged_up_on(scope: Scope, unit: Unit, it: Unit, first: Phrase, more: str) -> None:
    engaged_with(scope, unit, it, first)
    unit.traits.append(Compare(number("engagers", it), ">", fixed(int(more))))


@QUALITIES
def outflanked_by(scope: Scope, unit: Unit, it: Unit, by: Phrase) -> None:
    engaged_with(scope, unit, it, by)
    require(unit.origin is scope.sheet.owner)
    unit.traits.append("flanked-by-owner")


@QUALITIES
def other_than(scope: Scope, unit: Unit, it: Unit, excepted: Phrase) -> None:
    known = REFERENCES.read(excepted, scope)
    unit.traits.append(negated(known.traits if known.to_pick else [{"is": known}]))


@QUALITIES
def able_to_strike(scope: Scope, unit: Unit, it: Unit) -> None:
    unit.must_strike = True


@QUALITIES
def able_to_see(scope: Scope, unit: Unit, it: Unit) -> None:
    """What it must see is the enemy that the trigger is about."""
    require(scope.subject and scope.subject.side == "enemy" and unit.side == "friend")
    unit.must_strike = True
    unit.traits.append("sees-subject")


@QUALITIES
def so_many(scope: Scope, unit: Unit, it: Unit, bound: Phrase, stock: Phrase) -> None:
    require(stock.data != "tokens" or (it is scope.sheet.owner and scope.sheet.has_tokens))
    unit.traits.append(holding(stock_word(stock), it, bound))


@QUALITIES
def without(scope: Scope, unit: Unit, it: Unit, stock: Phrase) -> None:
    so_many(scope, unit, it, Phrase("none"), stock)


@QUALITIES
def ranks_compared(scope: Scope, unit: Unit, it: Unit, comparison: Phrase, than: Phrase | None) -> None:
    moment = scope.moment
    rivals = [moment.attacker, moment.defender] if moment and moment.attacker else [scope.sheet.owner]
    rival = REFERENCES.read(than, scope) if than else only(one for one in rivals if one is not it)
    unit.traits.append(Compare(number("ranks", it), _COMPARISONS[comparison.data], number("ranks", rival)))


@QUALITIES
def in_play(scope: Scope, unit: Unit, it: Unit) -> None:
    """An ability acts only while its bearer is in play, and only such a unit is ever found."""
    require(it.to_pick or (it is scope.card.sheet.owner and scope.sheet is scope.card.sheet))
