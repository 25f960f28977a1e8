"""What follows "if", "while" and "unless"."""

from dataclasses import replace

from arbitre.games.ice_and_fire.abilities import TOKENS
from arbitre.games.ice_and_fire.cards.meaning.conditions.outcomes import (
    BEFORE_A_TEST_ENDS,
    OUTCOMES,
    charge_lands,
)
from arbitre.games.ice_and_fire.cards.meaning.conditions.unit_states import (
    against,
    arcs_of,
    in_role,
    state_of,
)
from arbitre.games.ice_and_fire.cards.meaning.conditions.zones import claimed_among, zone_names
from arbitre.games.ice_and_fire.cards.meaning.context import terms
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Compare,
    Fact,
    Of,
    Phrases,
    Some,
    Stage,
    Unit,
    Yours,
    fixed,
    negated,
    number,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import (
    described,
    holding,
)
from arbitre.games.ice_and_fire.cards.meaning.units.references import (
    REFERENCES,
    attacker,
    card_target,
    defender,
    only,
    person,
    referent,
    this_unit,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_TESTS = Phrases()
"""Each gives the facts that must hold."""


_NAMES = ("affiliated", "named", "unit_named", "commander")


def assuming(scope: Scope, condition: Phrase) -> Scope:
    for test in condition.children if condition.data == "all_of" else [condition]:
        if test.data == "turns_out":
            subject, outcome = test.children
            scope = OUTCOMES.read(outcome, scope, _awaited(scope, subject, outcome))
        elif test.data == "charge_succeeds":
            scope = charge_lands(scope, only([scope.thread.topic]))
        else:
            scope = scope.given(*facts_of(scope, test))
    return scope


def _awaited(scope: Scope, subject: Phrase, outcome: Phrase) -> Unit:
    """In "if they fail", it is the unit whose test the text has just spoken of."""
    thread = scope.thread
    if outcome.data not in ("fails_it", "passes_it"):
        return _in_passing(scope, subject)
    if subject.data == "pronoun" and "tester" in thread.memory and not thread.last("test"):
        thread.topic, thread.aside = thread.memory["tester"], None
    unit = thread.memory["tester"] = _in_passing(scope, subject)
    return unit


def facts_of(scope: Scope, condition: Phrase) -> list[Fact]:
    facts: list[Fact] = _TESTS.read(condition, scope)
    return facts


def _in_passing(scope: Scope, reference: Phrase) -> Unit:
    """The subject of a condition, to which a pronoun may then refer."""
    thread = scope.thread
    again = reference.data == "pronoun" and thread.aside and thread.memory.get("in passing") is thread.aside
    unit = thread.aside if again and thread.aside else referent(scope, reference)
    thread.memory["in passing"] = unit
    require(not unit.to_pick)
    thread.aside = unit
    return unit


def _control(zones: Phrase, yours: bool) -> list[Fact]:
    sides = ("you-hold", "enemy-holds")[:: 1 if yours else -1]
    facts = [Yours(f"{sides[0]}-{zone}", f"{sides[1]}-{zone}") for zone in zone_names(zones)]
    return facts if zones.data == "all_zones" else [terms.any_of(facts)]


@_TESTS
def all_of(scope: Scope, *tests: Phrase) -> list[Fact]:
    return [fact for test in tests for fact in facts_of(scope, test)]


@_TESTS
def any_of(scope: Scope, *tests: Phrase) -> list[Fact]:
    # "Weakened or Panicked" is one quality, even after "is not".
    require(
        not any(it.data == "is_itself" and it.children[0].data in (*TOKENS, "statuses") for it in tests[1:])
    )
    return [{"any": [terms.all_of(facts_of(scope, test)) for test in tests]}]


@_TESTS
def you_control(scope: Scope, zones: Phrase) -> list[Fact]:
    earlier = scope.thread.memory.get("zones")
    # "Both" may be those of two sentences.
    second = earlier and len(earlier.children) == len(zones.children) == 1 and earlier != zones
    scope.thread.memory["zones"] = (
        Phrase("zones", (*earlier.children, *zones.children)) if earlier and second else zones
    )
    return _control(zones, yours=True)


@_TESTS
def you_lack(scope: Scope, zones: Phrase) -> list[Fact]:
    return [negated(_control(zones, yours=True))]


@_TESTS
def you_control_both(scope: Scope) -> list[Fact]:
    zones = scope.thread.recall("zones").children
    require(len(zones) == 2)
    return _control(Phrase("all_zones", zones), yours=True)


@_TESTS
def you_control_neither(scope: Scope) -> list[Fact]:
    return you_lack(scope, Phrase("zones", scope.thread.recall("zones").children))


@_TESTS
def you_control_so_many(scope: Scope, bound: Phrase) -> list[Fact]:
    require(not scope.reversed and bound.data != "just")
    return [holding("zones", None, bound)]


@_TESTS
def hand_holds(scope: Scope, bound: Phrase) -> list[Fact]:
    # A card that is being played would be counted when it is offered, and not when it acts.
    require(not scope.reversed and scope.sheet.owner)
    return [holding("hand", None, bound)]


@_TESTS
def in_round(scope: Scope, bound: Phrase) -> list[Fact]:
    return [holding("round", None, bound)]


@_TESTS
def opponent_lacks(scope: Scope, zones: Phrase) -> list[Fact]:
    return [negated(_control(zones, yours=False))]


@_TESTS
def opponent_controls(scope: Scope, zones: Phrase) -> list[Fact]:
    return _control(zones, yours=False)


def _lead_in(what: str, yours: bool) -> list[Fact]:
    words = (f"more-{what}", f"fewer-{what}")
    return [Yours(*words[:: 1 if yours else -1])]


@_TESTS
def zones_compared(scope: Scope, comparison: Phrase) -> list[Fact]:
    return _lead_in("zones", comparison.data == "more")


@_TESTS
def points_compared(scope: Scope, comparison: Phrase) -> list[Fact]:
    return _lead_in("points", comparison.data == "more")


@_TESTS
def their_points_compared(scope: Scope, comparison: Phrase) -> list[Fact]:
    return _lead_in("points", comparison.data == "fewer")


@_TESTS
def stands_on(scope: Scope, name: Phrase, zones: Phrase) -> list[Fact]:
    """A non-combat unit controls the zone that it has claimed itself."""
    unit: Unit = REFERENCES.read(name, scope)
    require(unit.adviser and unit is scope.sheet.owner and zones.data == "zones")
    return [Of(unit, terms.any_of([f"on-{zone}" for zone in zone_names(zones)]))]


@_TESTS
def first_player(scope: Scope) -> list[Fact]:
    return [Yours("first-player")]


@_TESTS
def second_player(scope: Scope) -> list[Fact]:
    return [negated(first_player(scope))]


@_TESTS
def claimed(scope: Scope, *parts: Phrase) -> list[Fact]:
    *who, zones = parts
    require(scope.when in ("claims", "claimed") and all(referent(scope, it) is scope.subject for it in who))
    return claimed_among(zones)


@_TESTS
def is_so(scope: Scope, subject: Phrase, *states: Phrase) -> list[Fact]:
    if (
        subject.data in ("named", "unit_named", "commander")
        and (sought := REFERENCES.read(subject, scope)).to_pick
    ):
        # It is the one unit of that name, wherever it stands.
        sought.traits += [fact for state in states for fact in state_of(scope, sought, state)]
        return [Some(sought)]
    unit = _in_passing(scope, subject)
    return [fact for state in states for fact in state_of(scope, unit, state)]


@_TESTS
def is_either(scope: Scope, subject: Phrase, *states: Phrase) -> list[Fact]:
    return [terms.any_of([terms.all_of(is_so(scope, subject, state)) for state in states])]


@_TESTS
def is_itself(scope: Scope, quality: Phrase) -> list[Fact]:
    """In "while engaged", the unit is left out."""
    thread = scope.thread
    just_named = thread.aside if thread.memory.get("in passing") is thread.aside else None
    return state_of(scope, just_named or thread.topic or this_unit(scope), quality)


@_TESTS
def attacked_by_name(scope: Scope, name: Phrase, victim: Phrase) -> list[Fact]:
    require(scope.standing and referent(scope, victim) is scope.sheet.owner)
    known = person(scope, name.children[0]) if name.children else {"keyword": ["commander"]}
    return ["defending", Of(scope.sheet.assailant, known)]


@_TESTS
def also_attached(scope: Scope, test: Phrase) -> list[Fact]:
    require(scope.node is scope.thread.home is not scope.card.sheet)
    return facts_of(scope, test)


@_TESTS
def either_is(scope: Scope, identity: Phrase) -> list[Fact]:
    units = scope.thread.targets
    require(len(units) == 2)
    return [{"any": [terms.all_of(state_of(scope, unit, identity)) for unit in units]}]


@_TESTS
def targets_such(scope: Scope, identity: Phrase) -> list[Fact]:
    words = set(identity.names())
    unit = card_target(scope, "enemy" not in words and not words.isdisjoint(_NAMES))
    scope.thread.aside = scope.thread.mention(unit)
    return state_of(scope, unit, identity)


@_TESTS
def card_holds(scope: Scope, bound: Phrase, counter: Phrase) -> list[Fact]:
    require(counter.data == "tokens" and scope.sheet.has_tokens)
    return [holding("tokens", scope.sheet.owner, bound)]


@_TESTS
def there_is(scope: Scope, description: Phrase) -> list[Fact]:
    unit = described(scope, description)
    require(not (unit.sight or unit.must_strike))
    if unit.origin and (unit.other or not unit.traits):
        unit.traits.append(negated([{"is": unit.origin}]))
    return [Of(unit.origin, Some(unit, unit.reach)) if unit.origin else Some(unit)]


@_TESTS
def there_is_no(scope: Scope, description: Phrase) -> list[Fact]:
    return [negated(there_is(scope, description))]


@_TESTS
def attacking(scope: Scope, victim: Phrase | None, arcs: Phrase | None) -> list[Fact]:
    return [*in_role(scope, "attacking"), *(against(scope, victim) if victim else ()), *arcs_of(arcs)]


@_TESTS
def charging(scope: Scope, victim: Phrase | None, arcs: Phrase | None) -> list[Fact]:
    return [*attacking(scope, victim, arcs), "charge"]


@_TESTS
def being_attacked(scope: Scope, arcs: Phrase | None) -> list[Fact]:
    return [*in_role(scope, "defending"), *arcs_of(arcs)]


@_TESTS
def being_charged(scope: Scope, arcs: Phrase | None) -> list[Fact]:
    settled = scope.when in ("charge-declared", "charged")
    return [*in_role(scope, "defending"), *([] if settled else ["charge"]), *arcs_of(arcs)]


@_TESTS
def attack_targets(scope: Scope, description: Phrase) -> list[Fact]:
    return against(scope, description)


_RESULTS = {
    "broke_a_rank": ("ranks-destroyed", ">", Stage.ENDED),
    "broke_no_rank": ("ranks-destroyed", "=", Stage.ENDED),
    "dealt_wounds": ("wounds", ">", Stage.ENDED),
    "scored_hits": ("hits", ">", Stage.HIT),
}


@_TESTS
def attack_did(scope: Scope, result: Phrase) -> list[Fact]:
    require(not scope.thread.has_given_an_attack())
    victim = defender(scope)
    if result.data == "slew":
        return [Of(victim, "destroyed", Stage.ENDED)]
    word, sign, stage = _RESULTS[result.data]
    return [Compare(number(word, stage=stage), sign, fixed(0))]


@_TESTS
def wounded_defender(scope: Scope, bound: Phrase) -> list[Fact]:
    require(not scope.thread.has_given_an_attack())
    scope.thread.aside = scope.thread.mention(defender(scope))
    return [replace(holding("wounds", None, bound), left=number("wounds", stage=Stage.ENDED))]


@_TESTS
def defender_lost_a_rank(scope: Scope) -> list[Fact]:
    scope.thread.aside = scope.thread.mention(defender(scope))
    return attack_did(scope, Phrase("broke_a_rank"))


@_TESTS
def attack_is_a_charge(scope: Scope) -> list[Fact]:
    return attack_is(scope, Phrase("charge"))


@_TESTS
def attack_is(scope: Scope, how: Phrase) -> list[Fact]:
    require(defender(scope) and not scope.thread.has_given_an_attack())
    return arcs_of(how) if how.data == "arcs" else [how.data]


@_TESTS
def is_a_panic_test(scope: Scope) -> list[Fact]:
    of_a_test = scope.when in (*BEFORE_A_TEST_ENDS, "passes-morale", "fails-morale", "test-ends")
    require(of_a_test and not scope.thread.last("test"))
    return ["panic-test"]


@_TESTS
def attack_has(scope: Scope, keyword: Phrase) -> list[Fact]:
    return state_of(scope, attacker(scope), Phrase("has_keyword", [keyword]))


@_TESTS
def attack_already_has(scope: Scope, keyword: Phrase) -> list[Fact]:
    return attack_has(scope, keyword)


@_TESTS
def has_fallen(scope: Scope, who: Phrase) -> list[Fact]:
    unit = described(scope, who) if who.data == "description" else REFERENCES.read(who, scope)
    require(
        unit.count == 1 and unit.origin is None and unit.side and (who.data == "description" or unit.to_pick)
    )
    return [Some(unit, fallen=True)]


@_TESTS
def defence_ones(scope: Scope) -> list[Fact]:
    scope.thread.aside = scope.thread.mention(defender(scope))
    return [Compare(number("defence-ones", stage=Stage.ENDED), ">", fixed(0))]
