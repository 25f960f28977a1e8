"""Who a statement is about: a unit, its attacks, or the enemies that it charges or leaves."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.conditions.outcomes import tested
from arbitre.games.ice_and_fire.cards.meaning.conditions.unit_states import arcs_of
from arbitre.games.ice_and_fire.cards.meaning.context.card_state import sheet_of
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Phrases,
    Pointless,
    Side,
    Unit,
    opposite,
    parts_of,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import as_granted
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import unit_of
from arbitre.games.ice_and_fire.cards.meaning.units.references import (
    attacker,
    defender,
    only,
    referent,
    this_unit,
)
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

SUBJECTS = Phrases()
"""Each sets the statement's subject, and gives the tails that narrow it down."""

_CLAIMED: dict[str, Side] = {
    "zone-crown": "enemy", "zone-tactics": "enemy", "zone-wealth": "friend", "zone-combat": "friend",
    "zone-manoeuvre": "friend",
}  # fmt: skip
"""Whose unit each zone targets."""


def _narrowed(manner: Phrase | None, victim: Phrase | None = None) -> list[Phrase]:
    tails = {"manner_only": manner, "against_such": victim}
    return [Phrase(name, [part]) for name, part in tails.items() if part]


@SUBJECTS
def own_attacks(it: Statement, whose: Phrase, manner: Phrase | None, victim: Phrase | None) -> list[Phrase]:
    under_way = it.scope.moment.attacker if it.scope.moment else None
    its = whose.data == "pronoun" and under_way in (it.thread.topic, it.thread.aside)
    it.subject = under_way if its and under_way else unit_of(it.scope, whose)
    if it.scope.standing and it.subject is it.scope.sheet.owner and it.scope.card.text.kind != "attack":
        it.thread.attack = [manner.data] if manner else []
    return _narrowed(manner, victim)


@SUBJECTS
def this_attack(it: Statement, manner: Phrase | None) -> list[Phrase]:
    """One that the text has just granted, the one under way, or one that standing text is about."""
    scope, granted = it.scope, it.thread.last("perform")
    if granted:
        it.subject = granted.target
    elif scope.standing:
        require(manner or it.thread.attack is not None)
        it.subject, it.scope = scope.sheet.owner, replace(scope, of_this_attack=not manner)
    else:
        it.subject = attacker(scope)
        if scope.sheet.read_twice and scope.moment and scope.moment.defender is scope.sheet.owner:
            raise Pointless
    return _narrowed(manner)


@SUBJECTS
def attacks_against(it: Statement, manner: Phrase | None, whom: Phrase) -> list[Phrase]:
    return [Phrase("upon_unit", [whom]), *_narrowed(manner)]


@SUBJECTS
def enemies_attacking(it: Statement, whom: Phrase) -> list[Phrase]:
    return attacks_against(it, None, whom)


@SUBJECTS
def enemies_charging(it: Statement, whom: Phrase) -> list[Phrase]:
    return [Phrase("so_long_as", [Phrase("charging", [whom, None])])]


def _for_a_time(it: Statement, unit: Unit) -> Scope:
    """After "until the end of the Round", it is about all that the unit does in that time."""
    if it.scope.until and not it.scope.standing:
        as_granted(it, unit)
    return it.scope


@SUBJECTS
def charged_enemies(it: Statement, *parts: Phrase | None) -> list[Phrase]:
    scope, (by, arcs) = it.scope, parts or (None, None)
    charger = referent(scope, by) if by else this_unit(scope)
    scope = _for_a_time(it, charger)
    moment, foe = scope.moment, Unit(opposite(charger.side))
    if moment and moment.when == "charges":
        require(moment.subject is charger)
        it.subject, it.scope = moment.other, scope.given(*arcs_of(arcs))
        return []
    facts = [*arcs_of(arcs), *(scope.card.wielded if scope.node is scope.card.sheet else ())]
    if moment:
        deed = it.thread.last("perform", on=charger)
        charging = moment.subject is charger and moment.when in ("declares-charge", "charge-rolled")
        require(charging or (deed and "charge" in deed.fields["perform"]))
    it.subject, it.scope = foe, scope.upon(Moment("charges", charger, foe, charger, foe), "action", facts)
    return []


@SUBJECTS
def enemies_left(it: Statement, by: Phrase) -> list[Phrase]:
    """There may be several, so a unit that is about to retreat gains a trigger for them all."""
    unit = referent(it.scope, by)
    scope = _for_a_time(it, unit)
    if not scope.standing:
        deed = it.thread.last("perform", on=unit)
        root = scope.node.root
        retreating = (
            scope.when == "acts" and unit is scope.subject and root and "action-retreat" in root.facts
        )
        require(retreating or (deed and "retreat" in deed.fields["perform"]))
        sheet = scope.ahead_of_its_deed(unit, until="action").add(sheet_of(unit, branch="grant"))
        scope = Scope(it.thread, sheet)
    it.subject = Unit(opposite(unit.side))
    it.scope = scope.upon(Moment("disengages", unit, it.subject), "action")
    return []


@SUBJECTS
def zone_target(it: Statement) -> list[Phrase]:
    """A zone has a target only once its claim stands, so the unit that claims it waits for that."""
    thread, claimer = it.thread, only([it.scope.subject])
    require(it.scope.when == "claims" and claimer.side == "friend" and not thread.last("instead"))
    root, zone = it.scope.node.root, [f"zone-{it.scope.zone}"] if it.scope.zone else []
    claimed = zone or list(parts_of(root.facts if root else []))
    sides = {side for word, side in _CLAIMED.items() if word in claimed}
    require(len(sides) == 1 and all(unit.adviser for unit in thread.mentions) and not it.scope.until)
    it.ask()
    it.subject = Unit(sides.pop())
    waiting = Scope(thread, it.scope.grant(claimer, "turn"))
    moment = Moment("targeted", it.subject)
    it.scope = waiting.opened(moment, ["by-zone", *zone], who=it.subject.side)
    return []


@SUBJECTS
def panicking_enemies(it: Statement) -> list[Phrase]:
    it.subject = only([defender(it.scope)])
    it.scope = tested(it.scope, it.subject, passed=False)
    return []
