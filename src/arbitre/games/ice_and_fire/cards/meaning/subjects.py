"""Who a statement is about: a unit, its attacks, or the enemies that it charges or leaves."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.conditions import arcs_of, tested
from arbitre.games.ice_and_fire.cards.meaning.descriptions import unit_of
from arbitre.games.ice_and_fire.cards.meaning.outline import Moment
from arbitre.games.ice_and_fire.cards.meaning.references import attacker, defender, only, referent, this_unit
from arbitre.games.ice_and_fire.cards.meaning.scene import Scene, sheet_of
from arbitre.games.ice_and_fire.cards.meaning.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.terms import Phrases, Pointless, Unit, opposite, require
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

SUBJECTS = Phrases()
"""Each sets the statement's subject, and gives the tails that narrow it down."""


def _narrowed(manner: Phrase | None, victim: Phrase | None = None) -> list[Phrase]:
    tails = {"manner_only": manner, "against_such": victim}
    return [Phrase(name, [part]) for name, part in tails.items() if part]


@SUBJECTS
def own_attacks(it: Statement, whose: Phrase, manner: Phrase | None, victim: Phrase | None) -> list[Phrase]:
    under_way = it.scene.moment.attacker if it.scene.moment else None
    its = whose.data == "pronoun" and under_way in (it.thread.topic, it.thread.aside)
    it.subject = under_way if its and under_way else unit_of(it.scene, whose)
    if it.scene.standing and it.subject is it.scene.sheet.owner and it.scene.card.text.kind != "attack":
        it.thread.attack = [manner.data] if manner else []
    return _narrowed(manner, victim)


@SUBJECTS
def this_attack(it: Statement, manner: Phrase | None) -> list[Phrase]:
    """One that the text has just granted, the one under way, or one that standing text is about."""
    scene, granted = it.scene, it.thread.last("perform")
    if granted:
        it.subject = granted.target
    elif scene.standing:
        require(manner or it.thread.attack is not None)
        it.subject, it.scene = scene.sheet.owner, replace(scene, of_this_attack=not manner)
    else:
        it.subject = attacker(scene)
        if scene.sheet.read_twice and scene.moment and scene.moment.defender is scene.sheet.owner:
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


@SUBJECTS
def charged_enemies(it: Statement, *parts: Phrase | None) -> list[Phrase]:
    scene, (by, arcs) = it.scene, parts or (None, None)
    charger = referent(scene, by) if by else this_unit(scene)
    moment, foe = scene.moment, Unit(opposite(charger.side))
    if moment and moment.when == "charges":
        require(moment.subject is charger)
        it.subject, it.scene = moment.other, scene.given(*arcs_of(arcs))
        return []
    facts = [*arcs_of(arcs), *(scene.card.wielded if scene.node is scene.card.sheet else ())]
    if moment:
        deed = it.thread.last("perform", on=charger)
        charging = moment.subject is charger and moment.when in ("declares-charge", "charge-rolled")
        require(charging or (deed and "charge" in deed.fields["perform"]))
    it.subject, it.scene = foe, scene.upon(Moment("charges", charger, foe, charger, foe), "action", facts)
    return []


@SUBJECTS
def enemies_left(it: Statement, by: Phrase) -> list[Phrase]:
    """There may be several, so a unit that is about to retreat gains a trigger for them all."""
    scene, unit = it.scene, referent(it.scene, by)
    if not scene.standing:
        deed = it.thread.last("perform", on=unit)
        root = scene.node.root
        retreating = (
            scene.when == "acts" and unit is scene.subject and root and "action-retreat" in root.facts
        )
        require(retreating or (deed and "retreat" in deed.fields["perform"]))
        sheet = scene.ahead_of_its_deed(unit, until="action").add(sheet_of(unit, branch="grant"))
        scene = Scene(it.thread, sheet)
    it.subject = Unit(opposite(unit.side))
    it.scene = scene.upon(Moment("disengages", unit, it.subject), "action")
    return []


@SUBJECTS
def zone_target(it: Statement) -> list[Phrase]:
    """A zone has a target only once its claim stands, so the unit that claims it waits for that."""
    thread, claimer = it.thread, only([it.scene.subject])
    require(it.scene.when == "claims" and claimer.side == "friend" and not thread.last("instead"))
    require((zone := it.scene.zone) and all(unit.adviser for unit in thread.mentions) and not it.scene.until)
    it.ask()
    it.subject = Unit("enemy" if zone in ("crown", "tactics") else "friend")
    waiting = Scene(thread, it.scene.grant(claimer, "turn"))
    moment = Moment("targeted", it.subject)
    it.scene = waiting.opened(moment, ["by-zone", f"zone-{zone}"], who=it.subject.side)
    return []


@SUBJECTS
def panicking_enemies(it: Statement) -> list[Phrase]:
    it.subject = only([defender(it.scene)])
    it.scene = tested(it.scene, it.subject, passed=False)
    return []
