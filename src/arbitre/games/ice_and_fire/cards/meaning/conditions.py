"""What follows "if", "while" and "unless"."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning import terms
from arbitre.games.ice_and_fire.cards.meaning.descriptions import (
    TOKENS,
    described,
    facts_about,
    holding,
    qualify,
)
from arbitre.games.ice_and_fire.cards.meaning.outline import Moment, Node
from arbitre.games.ice_and_fire.cards.meaning.references import (
    REFERENCES,
    attacker,
    card_target,
    defender,
    only,
    person,
    referent,
    this_unit,
)
from arbitre.games.ice_and_fire.cards.meaning.scene import Failure, Scene
from arbitre.games.ice_and_fire.cards.meaning.terms import (
    THAT,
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
    opposite,
    require,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_TESTS = Phrases()
"""Each gives the facts that must hold."""
_STATES = Phrases()
"""Likewise, of a unit."""
_OUTCOMES = Phrases()
"""Each gives the scene in which it has come about."""

BEFORE_A_TEST_ENDS = ("tests-morale", "tests", "rolls-morale", "would-fail")


def assuming(scene: Scene, condition: Phrase) -> Scene:
    for test in condition.children if condition.data == "all_of" else [condition]:
        if test.data == "turns_out":
            subject, outcome = test.children
            scene = _OUTCOMES.read(outcome, scene, _in_passing(scene, subject))
        elif test.data == "charge_succeeds":
            scene = charge_lands(scene, only([scene.thread.topic]))
        else:
            scene = scene.given(*facts_of(scene, test))
    return scene


def facts_of(scene: Scene, condition: Phrase) -> list[Fact]:
    facts: list[Fact] = _TESTS.read(condition, scene)
    return facts


def _in_passing(scene: Scene, reference: Phrase) -> Unit:
    """The subject of a condition, to which a pronoun may then refer."""
    thread = scene.thread
    again = reference.data == "pronoun" and thread.aside and thread.memory.get("in passing") is thread.aside
    unit = thread.aside if again and thread.aside else referent(scene, reference)
    thread.memory["in passing"] = unit
    require(not unit.to_pick)
    thread.aside = unit
    return unit


def zone_names(zones: Phrase) -> list[str]:
    icons = [zone.children[0] for zone in zones.children]
    return [zone_name(icon if isinstance(icon, str) else icon.data) for icon in icons]


def zone_name(icon: str) -> str:
    return icon.strip("[]").replace("maneuver", "manoeuvre")


def claimed_among(zones: Phrase | None) -> list[Fact]:
    require(zones is None or zones.data == "zones")
    return [terms.any_of([f"zone-{zone}" for zone in zone_names(zones)])] if zones else []


def arcs_of(arcs: Phrase | None) -> list[Fact]:
    return [terms.any_of([arc.data for arc in arcs.children])] if arcs else []


def _control(zones: Phrase, yours: bool) -> list[Fact]:
    sides = ("you-hold", "enemy-holds")[:: 1 if yours else -1]
    facts = [Yours(f"{sides[0]}-{zone}", f"{sides[1]}-{zone}") for zone in zone_names(zones)]
    return facts if zones.data == "all_zones" else [terms.any_of(facts)]


@_TESTS
def all_of(scene: Scene, *tests: Phrase) -> list[Fact]:
    return [fact for test in tests for fact in facts_of(scene, test)]


@_TESTS
def any_of(scene: Scene, *tests: Phrase) -> list[Fact]:
    # "Weakened or Panicked" is one quality, even after "is not".
    require(
        not any(it.data == "is_itself" and it.children[0].data in (*TOKENS, "statuses") for it in tests[1:])
    )
    return [{"any": [terms.all_of(facts_of(scene, test)) for test in tests]}]


@_TESTS
def you_control(scene: Scene, zones: Phrase) -> list[Fact]:
    scene.thread.memory["zones"] = zones
    return _control(zones, yours=True)


@_TESTS
def you_lack(scene: Scene, zones: Phrase) -> list[Fact]:
    return [negated(_control(zones, yours=True))]


@_TESTS
def you_control_both(scene: Scene) -> list[Fact]:
    zones = scene.thread.recall("zones").children
    require(len(zones) == 2)
    return _control(Phrase("all_zones", zones), yours=True)


@_TESTS
def you_control_neither(scene: Scene) -> list[Fact]:
    return you_lack(scene, Phrase("zones", scene.thread.recall("zones").children))


@_TESTS
def you_control_so_many(scene: Scene, bound: Phrase) -> list[Fact]:
    require(not scene.reversed and bound.data != "just")
    return [holding("zones", None, bound)]


@_TESTS
def hand_holds(scene: Scene, bound: Phrase) -> list[Fact]:
    # A card that is being played would be counted when it is offered, and not when it acts.
    require(not scene.reversed and scene.sheet.owner)
    return [holding("hand", None, bound)]


@_TESTS
def in_round(scene: Scene, bound: Phrase) -> list[Fact]:
    return [holding("round", None, bound)]


@_TESTS
def opponent_lacks(scene: Scene, zones: Phrase) -> list[Fact]:
    return [negated(_control(zones, yours=False))]


@_TESTS
def opponent_controls(scene: Scene, zones: Phrase) -> list[Fact]:
    return _control(zones, yours=False)


def _lead_in(what: str, yours: bool) -> list[Fact]:
    words = (f"more-{what}", f"fewer-{what}")
    return [Yours(*words[:: 1 if yours else -1])]


@_TESTS
def zones_compared(scene: Scene, comparison: Phrase) -> list[Fact]:
    return _lead_in("zones", comparison.data == "more")


@_TESTS
def points_compared(scene: Scene, comparison: Phrase) -> list[Fact]:
    return _lead_in("points", comparison.data == "more")


@_TESTS
def their_points_compared(scene: Scene, comparison: Phrase) -> list[Fact]:
    return _lead_in("points", comparison.data == "fewer")


@_TESTS
def stands_on(scene: Scene, name: Phrase, zones: Phrase) -> list[Fact]:
    """A non-combat unit controls the zone that it has claimed itself."""
    unit: Unit = REFERENCES.read(name, scene)
    require(unit.adviser and unit is scene.sheet.owner and zones.data == "zones")
    return [Of(unit, terms.any_of([f"on-{zone}" for zone in zone_names(zones)]))]


@_TESTS
def first_player(scene: Scene) -> list[Fact]:
    return [Yours("first-player")]


@_TESTS
def second_player(scene: Scene) -> list[Fact]:
    return [negated(first_player(scene))]


@_TESTS
def claimed(scene: Scene, *parts: Phrase) -> list[Fact]:
    *who, zones = parts
    require(scene.when in ("claims", "claimed") and all(referent(scene, it) is scene.subject for it in who))
    return claimed_among(zones)


@_TESTS
def is_so(scene: Scene, subject: Phrase, *states: Phrase) -> list[Fact]:
    if (
        subject.data in ("named", "unit_named", "commander")
        and (sought := REFERENCES.read(subject, scene)).to_pick
    ):
        # It is the one unit of that name, wherever it stands.
        sought.traits += [fact for state in states for fact in _state(scene, sought, state)]
        return [Some(sought)]
    unit = _in_passing(scene, subject)
    return [fact for state in states for fact in _state(scene, unit, state)]


def _state(scene: Scene, unit: Unit, state: Phrase) -> list[Fact]:
    if state.data in _STATES:
        facts: list[Fact] = _STATES.read(state, scene, unit)
        return facts
    description = Unit(adviser=unit.adviser)
    qualify(scene, description, state, unit)
    return facts_about(scene, unit, description)


@_TESTS
def is_itself(scene: Scene, quality: Phrase) -> list[Fact]:
    """In "while engaged", the unit is left out."""
    thread = scene.thread
    just_named = thread.aside if thread.memory.get("in passing") is thread.aside else None
    return _state(scene, just_named or thread.topic or this_unit(scene), quality)


@_TESTS
def attacked_by_name(scene: Scene, name: Phrase, victim: Phrase) -> list[Fact]:
    require(scene.standing and referent(scene, victim) is scene.sheet.owner)
    known = person(scene, name.children[0]) if name.children else {"keyword": ["commander"]}
    return ["defending", Of(scene.sheet.assailant, known)]


@_TESTS
def also_attached(scene: Scene, test: Phrase) -> list[Fact]:
    require(scene.node is scene.thread.home is not scene.card.sheet)
    return facts_of(scene, test)


@_TESTS
def either_is(scene: Scene, identity: Phrase) -> list[Fact]:
    units = scene.thread.targets
    require(len(units) == 2)
    return [{"any": [terms.all_of(_state(scene, unit, identity)) for unit in units]}]


@_TESTS
def targets_such(scene: Scene, identity: Phrase) -> list[Fact]:
    unit = card_target(scene)
    scene.thread.aside = scene.thread.mention(unit)
    return _state(scene, unit, identity)


@_TESTS
def card_holds(scene: Scene, bound: Phrase, counter: Phrase) -> list[Fact]:
    require(counter.data == "tokens" and scene.sheet.has_tokens)
    return [holding("tokens", scene.sheet.owner, bound)]


@_TESTS
def there_is(scene: Scene, description: Phrase) -> list[Fact]:
    unit = described(scene, description)
    require(not (unit.sight or unit.must_strike))
    if unit.origin and (unit.other or not unit.traits):
        unit.traits.append(negated([{"is": unit.origin}]))
    return [Of(unit.origin, Some(unit, unit.reach)) if unit.origin else Some(unit)]


@_TESTS
def there_is_no(scene: Scene, description: Phrase) -> list[Fact]:
    return [negated(there_is(scene, description))]


def against(scene: Scene, victim: Phrase) -> list[Fact]:
    """That the unit under attack is the one named, or fits a description."""
    unit = defender(scene)
    scene.thread.mention(unit)
    if victim.data in REFERENCES:
        known = REFERENCES.read(victim, scene)
        return [] if known is unit else [Of(unit, {"is": known})]
    return facts_about(scene, unit, described(scene, victim, unit))


def _in_role(scene: Scene, role: str) -> list[Fact]:
    """That the unit in hand is attacking, or defending. A trigger has settled it already."""
    moment = scene.moment
    if moment is None:
        if role == "attacking" and scene.thread.attack is None:
            scene.thread.attack = []
        return [role]
    unit = moment.attacker if role == "attacking" else moment.defender
    require(unit and unit in (scene.thread.topic, moment.subject))
    return []


@_TESTS
def attacking(scene: Scene, victim: Phrase | None, arcs: Phrase | None) -> list[Fact]:
    return [*_in_role(scene, "attacking"), *(against(scene, victim) if victim else ()), *arcs_of(arcs)]


@_TESTS
def charging(scene: Scene, victim: Phrase | None, arcs: Phrase | None) -> list[Fact]:
    return [*attacking(scene, victim, arcs), "charge"]


@_TESTS
def being_attacked(scene: Scene, arcs: Phrase | None) -> list[Fact]:
    return [*_in_role(scene, "defending"), *arcs_of(arcs)]


@_TESTS
def being_charged(scene: Scene, arcs: Phrase | None) -> list[Fact]:
    settled = scene.when in ("charge-declared", "charged")
    return [*_in_role(scene, "defending"), *([] if settled else ["charge"]), *arcs_of(arcs)]


@_TESTS
def attack_targets(scene: Scene, description: Phrase) -> list[Fact]:
    return against(scene, description)


_RESULTS = {
    "broke_a_rank": ("ranks-destroyed", ">", Stage.ENDED),
    "broke_no_rank": ("ranks-destroyed", "=", Stage.ENDED),
    "dealt_wounds": ("wounds", ">", Stage.ENDED),
    "scored_hits": ("hits", ">", Stage.HIT),
}


@_TESTS
def attack_did(scene: Scene, result: Phrase) -> list[Fact]:
    require(scene.thread.last("perform") is None)
    victim = defender(scene)
    if result.data == "slew":
        return [Of(victim, "destroyed", Stage.ENDED)]
    word, sign, stage = _RESULTS[result.data]
    return [Compare(number(word, stage=stage), sign, fixed(0))]


@_TESTS
def wounded_defender(scene: Scene, bound: Phrase) -> list[Fact]:
    require(scene.thread.last("perform") is None)
    scene.thread.aside = scene.thread.mention(defender(scene))
    return [replace(holding("wounds", None, bound), left=number("wounds", stage=Stage.ENDED))]


@_TESTS
def defender_lost_a_rank(scene: Scene) -> list[Fact]:
    scene.thread.aside = scene.thread.mention(defender(scene))
    return attack_did(scene, Phrase("broke_a_rank"))


@_TESTS
def attack_is_a_charge(scene: Scene) -> list[Fact]:
    return attack_is(scene, Phrase("charge"))


@_TESTS
def attack_is(scene: Scene, how: Phrase) -> list[Fact]:
    require(defender(scene) and scene.thread.last("perform") is None)
    return arcs_of(how) if how.data == "arcs" else [how.data]


@_TESTS
def attack_has(scene: Scene, keyword: Phrase) -> list[Fact]:
    return _state(scene, attacker(scene), Phrase("has_keyword", [keyword]))


@_TESTS
def attack_already_has(scene: Scene, keyword: Phrase) -> list[Fact]:
    return attack_has(scene, keyword)


@_TESTS
def has_fallen(scene: Scene, who: Phrase) -> list[Fact]:
    unit = described(scene, who) if who.data == "description" else REFERENCES.read(who, scene)
    require(
        unit.count == 1 and unit.origin is None and unit.side and (who.data == "description" or unit.to_pick)
    )
    return [Some(unit, fallen=True)]


@_TESTS
def defence_ones(scene: Scene) -> list[Fact]:
    scene.thread.aside = scene.thread.mention(defender(scene))
    return [Compare(number("defence-ones", stage=Stage.ENDED), ">", fixed(0))]


@_STATES
def is_not(scene: Scene, unit: Unit, quality: Phrase) -> list[Fact]:
    facts = _state(scene, unit, quality)
    require(facts)
    return [negated(facts)]


@_STATES
def destroyed(scene: Scene, unit: Unit) -> list[Fact]:
    """By what the text has just dealt it, or else by the attack in hand."""
    if harm := scene.thread.last("wounds", "hits", "test", on=unit):
        require(
            harm is scene.thread.written[-1]
            and unit.count == 1
            and not (scene.moment and scene.moment.attacker)
        )
        return [Of(unit, "destroyed")]
    require(unit is defender(scene))
    return [Of(unit, "destroyed", Stage.ENDED)]


@_STATES
def survived(scene: Scene, unit: Unit) -> list[Fact]:
    return [negated(destroyed(scene, unit))]


@_STATES
def already(scene: Scene, unit: Unit, quality: Phrase) -> list[Fact]:
    """Its statement is put ahead of the one that may have made it so."""
    return _state(scene, unit, quality)


@_STATES
def began_engaged(scene: Scene, unit: Unit, foe: Phrase) -> list[Fact]:
    require(referent(scene, foe) is defender(scene) and unit is attacker(scene))
    return [Of(unit, "began-engaged")]


@_STATES
def is_attacking(scene: Scene, unit: Unit, victim: Phrase | None, arcs: Phrase | None) -> list[Fact]:
    require(unit is (scene.moment.attacker if scene.moment else scene.sheet.owner))
    role = _in_role(scene, "attacking") if scene.standing else []
    return [*role, *(against(scene, victim) if victim else ()), *arcs_of(arcs)]


@_STATES
def attacks_such(scene: Scene, unit: Unit, description: Phrase) -> list[Fact]:
    return is_attacking(scene, unit, description, None)


@_STATES
def is_charging(scene: Scene, unit: Unit) -> list[Fact]:
    return [*is_attacking(scene, unit, None, None), "charge"]


@_STATES
def charges_in(scene: Scene, unit: Unit, arcs: Phrase) -> list[Fact]:
    require(scene.when in ("declares-charge", "charges"))
    return is_attacking(scene, unit, None, arcs)


@_STATES
def is_attacked_in(scene: Scene, unit: Unit, arcs: Phrase) -> list[Fact]:
    require(unit is (scene.moment.defender if scene.moment else scene.sheet.owner))
    return ["defending", *arcs_of(arcs)] if scene.standing else arcs_of(arcs)


@_STATES
def is_charged_in(scene: Scene, unit: Unit, arcs: Phrase) -> list[Fact]:
    settled = scene.when in ("charge-declared", "charged")
    return [*is_attacked_in(scene, unit, arcs), *([] if settled else ["charge"])]


def tested(scene: Scene, unit: Unit | None, passed: bool) -> Scene:
    """The scene in which a test has been passed, or failed: one that the text gives, or the one under way."""
    test, moment = scene.thread.last("test", on=unit), scene.moment
    if test and test.target:
        branch = "passed" if passed else "failed"
        outcome = next((it for it in test.children if it.branch == branch), None)
        after = replace(scene, node=outcome or test.add(Node(branch=branch)))
        require(scene.node in test.lineage)
        unit, kind = test.target, test.fields["test"]
    elif moment and moment.when == "test-ends" and unit in (None, moment.subject):
        return scene.given(Compare(number("short"), "=" if passed else ">", fixed(0)))
    elif moment and moment.when in BEFORE_A_TEST_ENDS:
        unit = only([unit or moment.subject, moment.subject])
        result = Compare(number("short"), "=" if passed else ">", fixed(0))
        ended = scene.upon(Moment("test-ends", unit), "turn")
        after, kind = ended.inside(ended.node.add(Node(facts=[result]))), scene.thread.recall("test")
    elif moment and moment.stage == Stage.ENDED:
        require(unit is moment.defender and scene.thread.last("perform") is None)
        return scene.given(Compare(number("panic-passed" if passed else "panic-failed"), ">", fixed(0)))
    else:
        require(unit is defender(scene) and (moment is None or moment.stage in range(Stage.ENDED)))
        ending = Moment("stands" if passed else "panics", unit, attacker(scene), attacker(scene), unit)
        after, kind = scene.at_stage(Stage.DECLARED).upon(ending, "attack"), "panic"
    return after if passed else replace(after, failure=Failure(only([unit]), kind, scene, after.node))


@_OUTCOMES
def fails_it(scene: Scene, unit: Unit) -> Scene:
    return tested(scene, unit, passed=False)


@_OUTCOMES
def passes_it(scene: Scene, unit: Unit) -> Scene:
    return tested(scene, unit, passed=True)


def _in_its_charge(scene: Scene, unit: Unit, when: str) -> Scene:
    moment, deed = scene.moment, scene.thread.last("perform", on=unit)
    if deed:
        require("charge" in deed.fields["perform"])
        foe = next((it for it in deed.fields["against"] or () if isinstance(it, Unit)), None)
    else:
        require(moment and moment.when in ("declares-charge", "charge-rolled") and moment.subject is unit)
        foe = moment.other if moment else None
    foe = foe or Unit(opposite(unit.side))
    return scene.upon(Moment(when, unit, foe, unit, foe), "action")


@_OUTCOMES
def falls_into_disorder(scene: Scene, unit: Unit) -> Scene:
    return _in_its_charge(scene, unit, "disorderly")


@_OUTCOMES
def charge_lands(scene: Scene, unit: Unit) -> Scene:
    return _in_its_charge(scene, unit, "charges")


@_OUTCOMES
def claims_later(scene: Scene, unit: Unit, zones: Phrase | None = None) -> Scene:
    require(unit.adviser and scene.when == "activation")
    return scene.upon(Moment("claims", unit), "turn", claimed_among(zones))


@_OUTCOMES
def claims_that_zone(scene: Scene, unit: Unit) -> Scene:
    require(unit.adviser and scene.when == "activation" and scene.thread.recall("that zone"))
    return scene.upon(Moment("claims", unit), "turn", [f"zone-{THAT}"])


@_OUTCOMES
def shirks(scene: Scene, unit: Unit, first: Phrase, second: Phrase) -> Scene:
    """It could attack a unit, and does something else."""
    taunter = only([REFERENCES.read(first, scene), REFERENCES.read(second, scene)])
    require(scene.when == "activation" and taunter is scene.sheet.owner)
    acts = Moment("acts", unit, Unit(opposite(unit.side)))
    elsewhere = negated([Of(only([acts.other]), {"is": taunter})])
    return scene.given(Of(unit, "threatens-owner")).upon(acts, "turn", [elsewhere])
