"""What may befall a unit: "is Attacked", "fails a Panic Test"."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.conditions.unit_states import arcs_of
from arbitre.games.ice_and_fire.cards.meaning.conditions.zones import claimed_among, zone_name
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, step_of_attack
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Compare,
    Fact,
    Phrases,
    Stage,
    Unit,
    Unread,
    all_of,
    any_of,
    fixed,
    negated,
    number,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.triggers.events import STAGES, Event
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import qualify
from arbitre.games.ice_and_fire.cards.meaning.units.references import only
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

HAPPENINGS = Phrases()
"""Each gives the moment at which it befalls a unit."""
_MEANS = {
    "cards": "card",
    "orders": "order",
    "advisers": "adviser",
    "zone_effects": "zone",
    "one_zone": "zone",
    "influences": "influence",
    "abilities": "ability",
}


def _attack(event: Event, attacker: Unit, defender: Unit, stage: Stage | None = None) -> Moment:
    """As it happens to the ability's own unit, else to the one that the text names, else to the friend."""
    require(event.timing is None or event.timing in STAGES)
    require(stage is None or event.timing is None or STAGES[event.timing] == stage)
    if stage is None:
        stage = STAGES[event.timing] if event.timing else Stage.ENDED if event.after else Stage.DECLARED
    owner = event.scope.sheet.owner
    if event.watched:
        subject: Unit | None = event.unit
    elif owner in (attacker, defender):
        subject = owner
    elif owner:
        subject = event.unit
    else:
        # A card cannot be played on a unit that is gone.
        subject = defender if attacker.side == "enemy" and stage != Stage.ENDED else attacker
    moment = step_of_attack(only([subject]), attacker, defender, stage)
    if event.timing == "before_defence_dice" and subject is attacker:
        moment.when, moment.stage = "hits", Stage.HIT
    return moment


def _manner(manner: Phrase | None) -> list[Fact]:
    return [manner.data] if manner else []


def _action(event: Event, when: str, actions: Phrase | None, victim: Phrase | None) -> Moment:
    require(victim is None and not event.unit.adviser)
    if actions:
        kinds = [
            [f"action-{it.data}", *_manner(it.children[0] if it.children else None)]
            for it in actions.children
        ]
        event.facts.append(any_of([all_of(kind) for kind in kinds]))
    return Moment(when, event.unit)


def _sole(actions: Phrase | None) -> Phrase | None:
    return actions.children[0] if actions and len(actions.children) == 1 else None


@HAPPENINGS
def activates(event: Event, where: Phrase | None) -> Moment:
    event.timed("before_resolving")
    _there(event, where)
    return Moment("activation-ends" if event.after else "activation", event.unit)


@HAPPENINGS
def ends_activation(event: Event) -> Moment:
    event.timed()
    return Moment("activation-ends", event.unit)


def _there(event: Event, where: Phrase | None) -> None:
    if where:
        require(event.unit in event.wanted)
        qualify(event.scope, event.wanted[event.unit], where, event.unit)


@HAPPENINGS
def acts(event: Event, actions: Phrase | None = None, victim: Phrase | None = None) -> Moment:
    sole = _sole(actions)
    if event.after or event.timing == "after_resolving":
        return has_acted(event, actions, victim, None)
    if sole and sole.data == "attack":
        event.facts += _manner(sole.children[0])
        return attacks(event, victim)
    if sole and sole.data == "charge":
        return declares_charge(event, victim)
    if sole and sole.data == "retreat" and event.timing == "after_dice":
        return Moment("retreat-rolled", event.unit)
    event.timed("before_resolving")
    return _action(event, "acts", actions, victim)


@HAPPENINGS
def has_acted(event: Event, actions: Phrase | None, victim: Phrase | None, where: Phrase | None) -> Moment:
    _there(event, where)
    if (sole := _sole(actions)) and sole.data == "attack":
        event.facts += _manner(sole.children[0])
        return _attack(event, event.unit, event.party(victim, event.unit), Stage.ENDED)
    event.timed("after_resolving")
    return _action(event, "acted", actions, victim)


@HAPPENINGS
def has_taken_its_action(event: Event) -> Moment:
    event.facts.append("own-action")
    return has_acted(event, None, None, None)


@HAPPENINGS
def attacks(event: Event, victim: Phrase | None, arcs: Phrase | None = None) -> Moment:
    event.facts += arcs_of(arcs)
    return _attack(event, event.unit, event.party(victim, event.unit))


@HAPPENINGS
def is_attacked(event: Event, manner: Phrase | None, arcs: Phrase | None = None) -> Moment:
    event.facts += [*_manner(manner), *arcs_of(arcs)]
    return _attack(event, event.party(None, event.unit), event.unit)


@HAPPENINGS
def is_attacked_by(event: Event, attacker: Phrase) -> Moment:
    return _attack(event, event.party(attacker, event.unit), event.unit)


@HAPPENINGS
def retreats(event: Event) -> Moment:
    return acts(event, Phrase("actions", [Phrase("retreat")]))


@HAPPENINGS
def is_declared_on(event: Event) -> Moment:
    event.timed("before_resolving")
    require(not event.after)
    charger = event.party(None, event.unit)
    return Moment("charge-declared", event.unit, charger, charger, event.unit)


@HAPPENINGS
def is_disorderly(event: Event) -> Moment:
    event.timed()
    target = event.party(None, event.unit)
    return Moment("disorderly", event.unit, target, event.unit, target)


@HAPPENINGS
def declares_charge(event: Event, victim: Phrase | None = None) -> Moment:
    event.timed("before_resolving", "after_dice")
    require(not event.after)
    charger, target = event.unit, event.party(victim, event.unit)
    if target is event.scope.sheet.owner:
        event.timed("before_resolving")
        return Moment("charge-declared", target, charger, charger, target)
    when = "charge-rolled" if event.timing == "after_dice" else "declares-charge"
    return Moment(when, charger, target, charger, target)


@HAPPENINGS
def charges(event: Event, victim: Phrase | None, arcs: Phrase | None) -> Moment:
    event.timed("before_the_blow")
    event.facts += arcs_of(arcs)
    charger, target = event.unit, event.party(victim, event.unit)
    if target is event.scope.sheet.owner:
        return Moment("charged", target, charger, charger, target)
    return Moment("charges", charger, target, charger, target)


@HAPPENINGS
def is_charged(event: Event, arcs: Phrase | None) -> Moment:
    event.facts += arcs_of(arcs)
    if event.timing == "before_resolving":
        return is_declared_on(event)
    event.timed("before_the_blow")
    charger = event.party(None, event.unit)
    return Moment("charged", event.unit, charger, charger, event.unit)


@HAPPENINGS
def fails_charge(event: Event) -> Moment:
    event.timed()
    return Moment("charge-fails", event.unit, event.party(None, event.unit))


@HAPPENINGS
def disengages(event: Event, foe: Phrase) -> Moment:
    event.timed()
    return Moment("disengages", event.unit, event.party(foe, event.unit))


@HAPPENINGS
def gets_token(event: Event, which: Phrase | None = None) -> Moment:
    event.timed()
    if which:
        event.facts.append(any_of([f"token-{token.data}" for token in which.children or [which]]))
    return Moment("gains-token", event.unit)


@HAPPENINGS
def is_wounded(event: Event, manner: Phrase | None) -> Moment:
    event.facts += [*_manner(manner), Compare(number("wounds"), ">", fixed(0))]
    return _attack(event, event.party(None, event.unit), event.unit, Stage.ENDED)


@HAPPENINGS
def surges(event: Event) -> Moment:
    event.timed()
    require(not event.after)
    return Moment("surges", event.unit)


@HAPPENINGS
def tests(event: Event, kind: Phrase) -> Moment:
    event.timed("before_dice", "after_dice")
    panic = kind.data == "panic_test"
    event.scope.thread.memory["test"] = "panic" if panic else "morale"
    if event.after:
        event.timed()
        event.facts += ["panic-test"] if panic else []
        return Moment("test-ends", event.unit)
    if event.timing == "after_dice":
        event.facts += ["panic-test"] if panic else []
        return Moment("rolls-morale", event.unit)
    return Moment("tests" if panic else "tests-morale", event.unit)


@HAPPENINGS
def would_fail(event: Event, kind: Phrase) -> Moment:
    event.timed()
    event.facts.append(Compare(number("short"), ">", fixed(0)))
    return tests(replace(event, timing="after_dice"), kind)


def _befalls(event: Event, when: str, by_attack: Phrase | None) -> Moment:
    """Something that an attack may have caused."""
    if by_attack is None:
        return Moment(when, event.unit)
    event.facts += ["defending", *_manner(by_attack.children[0])]
    attacker = event.party(None, event.unit)
    return Moment(when, event.unit, attacker, attacker, event.unit)


@HAPPENINGS
def passes(event: Event, kind: Phrase, by_attack: Phrase | None) -> Moment:
    event.timed()
    return _befalls(event, "stands" if kind.data == "panic_test" else "passes-morale", by_attack)


@HAPPENINGS
def fails(event: Event, kind: Phrase, by_attack: Phrase | None) -> Moment:
    event.timed()
    return _befalls(event, "panics" if kind.data == "panic_test" else "fails-morale", by_attack)


@HAPPENINGS
def routs(event: Event) -> Moment:
    event.timed()
    event.facts.append(Compare(number("wounds"), ">", fixed(0)))
    return Moment("panics", event.unit)


@HAPPENINGS
def is_destroyed(event: Event, by_attack: Phrase | None) -> Moment:
    event.timed("before_removal")
    scope = event.scope
    if event.unit is scope.sheet.owner and event.by_name and scope.card.text.kind != "attack":
        # A character may fall before the unit that he is in.
        require(by_attack is None and scope.card.text.kind == "ability" and event.timing is None)
        return Moment("slain", event.unit)
    return _befalls(event, "destroyed", by_attack)


@HAPPENINGS
def would_fall(event: Event, by_attack: Phrase | None) -> Moment:
    event.timed("before_removal")
    return _befalls(event, "falls", by_attack)


@HAPPENINGS
def loses_rank(event: Event, by_attack: Phrase | None) -> Moment:
    event.timed()
    return _befalls(event, "loses-rank", by_attack)


@HAPPENINGS
def destroys_rank(event: Event, by_attack: Phrase | None) -> Moment:
    event.timed()
    victim = event.party(None, event.unit)
    if by_attack is None:
        return Moment("destroys-rank", event.unit, victim)
    event.facts += ["attacking", *_manner(by_attack.children[0])]
    return Moment("destroys-rank", event.unit, victim, event.unit, victim)


@HAPPENINGS
def destroys(event: Event, by_attack: Phrase | None) -> Moment:
    event.timed()
    event.facts += _manner(by_attack.children[0]) if by_attack else []
    return Moment("kills", event.unit, attacker=event.unit)


@HAPPENINGS
def claims(event: Event, zones: Phrase | None = None) -> Moment:
    event.timed("before_resolving", "after_resolving")
    require(event.unit.adviser)
    event.facts += claimed_among(zones)
    return Moment("claimed" if event.after or event.timing == "after_resolving" else "claims", event.unit)


@HAPPENINGS
def uses_order(event: Event) -> Moment:
    event.timed("before_resolving")
    require(not event.after)
    return Moment("uses-order", event.unit)


@HAPPENINGS
def is_targeted(event: Event, sources: Phrase) -> Moment:
    event.timed("before_resolving")
    require(not event.after)
    ways: list[Fact] = []
    for side, means in sources_of(sources):
        if means.data == "effects" and side == "enemy" and event.unit.side == "friend":
            ways.append("by-enemy")
            continue
        if means.data not in _MEANS or (side and event.unit.side != "friend"):
            raise Unread
        whose = {None: [], "enemy": ["by-enemy"], "friendly": [negated(["by-enemy"])]}[side]
        zone = [f"zone-{zone_name(icon)}" for icon in means.children]
        ways.append(all_of([f"by-{_MEANS[means.data]}", *zone, *whose]))
    event.facts.append(any_of(ways))
    return Moment("targeted", event.unit)


def sources_of(sources: Phrase) -> list[tuple[str | None, Phrase]]:
    """Each means of targeting a unit, after whose it is."""
    found: list[tuple[str | None, Phrase]] = []
    for allegiance, means in (source.children for source in sources.children):
        found.append((allegiance.data if allegiance else found[-1][0] if found else None, means))
    return found
