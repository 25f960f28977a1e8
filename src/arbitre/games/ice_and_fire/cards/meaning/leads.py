"""What comes before a statement, and governs the rest of its sentence."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning import attaching
from arbitre.games.ice_and_fire.cards.meaning.amounts import for_each
from arbitre.games.ice_and_fire.cards.meaning.choices import on_a_die
from arbitre.games.ice_and_fire.cards.meaning.conditions import assuming, facts_of, tested, zone_name
from arbitre.games.ice_and_fire.cards.meaning.descriptions import described
from arbitre.games.ice_and_fire.cards.meaning.lasting import Use, as_granted, lasts
from arbitre.games.ice_and_fire.cards.meaning.outline import Moment, Node
from arbitre.games.ice_and_fire.cards.meaning.references import REFERENCES, only, referent, this_unit
from arbitre.games.ice_and_fire.cards.meaning.scene import Gate, Scene, may_have_changed
from arbitre.games.ice_and_fire.cards.meaning.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.terms import (
    Compare,
    Of,
    Phrases,
    Stage,
    Unit,
    fixed,
    negated,
    parts_of,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.triggers import HAPPENINGS, STAGES, TIMINGS, TRIGGERS, Event
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_LEADS = Phrases()
"""Each gives the scene that follows it."""

_READ_ELSEWHERE = ("once", "for_each_zone", "afterwards", "besides")
_MAY_FAIL = {"optional", "cost", "remove_token", "destroy_attachment", "discard"}
_NEVER_A_STATE = (
    "passes", "fails", "would_fail", "is_destroyed", "would_fall", "loses_rank", "destroys", "destroys_rank",
    "claims", "is_targeted", "surges",
)  # fmt: skip
_ANY_OF_A_SORT = frozenset((
    "description", "indefinite", "adjectives", "friendly", "enemy", "combat", "sorts", "infantry", "cavalry",
    "monster", "affiliated",
))  # fmt: skip
_THIS_UNIT = Phrase("this_unit")
_NO_LATER = {
    "before_removal": ("falls", "destroyed"),
    "before_the_blow": ("charges", "charged"),
    "before_resolving": ("acts", "claims", "declares-charge", "charge-declared", "targeted"),
}


def lead_into(it: Statement, leads: list[Phrase]) -> None:
    """A timing that follows a trigger is part of it, and "once per game" limits the trigger beside it."""
    limits = [lead for lead in leads if lead.data == "once"]
    waiting, root = [lead for lead in leads if lead.data not in _READ_ELSEWHERE], it.scene.node.root
    while waiting:
        lead = waiting.pop(0)
        if lead.data == "either_trigger":
            waiting = _one_trigger(it.scene, lead, waiting)
            continue
        if lead.data == "now_and_at":
            waiting = _now_or_later(it, lead.children[0], waiting)
            continue
        timed = lead.data in (*TRIGGERS, "next_time", "if_later") and waiting and waiting[0].data in TIMINGS
        timing = waiting.pop(0).data if timed else None
        if lead.data in ("next_time", "if_later"):
            # What a non-combat unit may claim is a condition of its own.
            require(lead.data == "next_time" or lead.children[1].data != "claims")
            it.scene = _next_time(it.scene, timing, *lead.children)
        elif lead.data in TRIGGERS:
            if not it.scene.standing:
                lead = _watch(it, lead, waiting)
            it.scene = it.thread.scene = _opened(it.scene, lead, timing)
        elif lead.data in TIMINGS:
            it.scene = _timed(it.scene, lead.data)
        elif lead.data == "on_a_roll":
            it.thread.recall("die")
            on_a_die(it, *lead.children)
        else:
            if lead.data.startswith("instead_of"):
                it.ask()
            it.scene = _LEADS.read(lead, it.scene)
    for limit in limits:
        require(it.scene.node.root is not root)
        limit_uses(it.thread.scene, *limit.children)


def _one_trigger(scene: Scene, either: Phrase, waiting: list[Phrase]) -> list[Phrase]:
    """What follows is read once for each. A timing after the second is its own."""
    first, timing, second = either.children
    scene.sheet.read_twice = True
    if scene.thread.one_of(2):
        return [second, *waiting]
    return [first, *filter(None, [timing]), *(lead for lead in waiting if lead.data not in TIMINGS)]


def _now_or_later(it: Statement, trigger: Phrase, waiting: list[Phrase]) -> list[Phrase]:
    """What follows is read once for the moment at which the card is attached, and once for a trigger."""
    thread, holder = it.thread, it.thread.home.parent
    require(it.scene.node is thread.home and holder)
    if thread.one_of(2) or holder is None:
        return [trigger, *waiting]
    it.scene = thread.scene = Scene(thread, holder)
    thread.targets = [thread.mention(only([thread.home.owner]))]
    return waiting


def _watch(it: Statement, trigger: Phrase, waiting: list[Phrase]) -> Phrase:
    """A trigger that follows from another is given, for a time, to the units that it concerns."""
    if not it.scene.until and waiting and waiting[0].data == "duration":
        it.scene = duration(it.scene, *waiting.pop(0).children)
    named = [part for part in trigger.children[:1] if isinstance(part, Phrase) and part.data in REFERENCES]
    if trigger.data == "on_event" and _ANY_OF_A_SORT.issuperset(trigger.children[0].names()):
        everyone = replace(described(it.scene, trigger.children[0]), count=0, to_pick=True)
        as_granted(it, everyone)
        it.scene.sheet.owner, trigger = (
            Unit(everyone.side),
            Phrase("on_event", [_THIS_UNIT, *trigger.children[1:]]),
        )
    else:
        as_granted(it, referent(it.scene, named[0]) if named else this_unit(it.scene))
    it.thread.home, it.thread.written = it.scene.sheet, []
    return trigger


def _next_time(scene: Scene, timing: str | None, who: Phrase, what: Phrase, within: Phrase) -> Scene:
    event = Event(scene, referent(scene, who), timing, watched=True)
    moment = HAPPENINGS.read(what, event)
    require(not scene.standing and moment.subject is event.unit and not event.wanted)
    until = duration(scene, *within.children).until or ""
    scene.thread.topic, scene.thread.aside = event.unit, None
    return replace(scene, until=None).upon(moment, until, event.facts)


def _opened(scene: Scene, trigger: Phrase, timing: str | None) -> Scene:
    """A card or an order has only the triggers of its headings, besides those that it attaches to a unit."""
    thread = scene.thread
    headed = scene.card.is_order or scene.sheet.owner is None
    require(
        scene.per is None and (scene.sheet is not scene.card.sheet or not headed or thread.at_its_heading)
    )
    opened: Scene = TRIGGERS.read(trigger, scene, timing)
    if scene.card.is_order and scene.sheet is scene.card.sheet:
        opened.node.fields |= {"optional": True, "uses": 1}
    opened.node.fields |= thread.memory.get("price", {})
    return opened


def limit_uses(scene: Scene, times: Phrase, period: Phrase) -> None:
    """What serves so rarely in a game is always the player's choice."""
    require(scene.node.trigger and scene.sheet.owner and not scene.reversed and not scene.sheet.read_twice)
    scene.node.fields |= {"uses": 1 if times.data == "one_time" else 2}
    scene.node.fields |= {} if period.data == "round" else {"per": period.data}
    scene.node.fields |= {"optional": True} if period.data == "game" else {}


def _timed(scene: Scene, timing: str) -> Scene:
    moment, thread = scene.moment, scene.thread
    if scene.when in _NO_LATER.get(timing, ()) or (timing == "before_resolving" and thread.last("perform")):
        return scene
    if timing in ("after_the_attack", "after_resolving") and (deed := thread.last("perform")):
        # What follows would happen even if the action, or the attack, did not.
        require(not thread.memory["may decline"])
        require(
            timing == "after_resolving" or {"attack", "melee", "ranged"}.issuperset(deed.fields["perform"])
        )
        return replace(scene, node=deed.parent or scene.node)
    if timing == "after_resolving" and moment and moment.when == "claims":
        return scene.upon(Moment("claimed", moment.subject), "turn")
    if timing == "after_resolving" and scene.when in ("acts", "declares-charge", "charge-rolled"):
        return scene.upon(Moment("acted", scene.subject), "turn")
    require(timing in STAGES and not (moment and (moment.stage or 0) > STAGES[timing]))
    if scene.standing and thread.attack is None and timing != "before_resolving":
        thread.attack = [] if timing != "before_dice" else None
    # The attacker has no moment of its own between its last reroll and its hits.
    ahead = moment and moment.subject is moment.attacker and not moment.stage
    if timing == "before_defence_dice" and (scene.standing or ahead):
        return scene.at_stage(Stage.HIT)
    require(not (ahead and timing == "after_attack_dice"))
    return scene.at_stage(STAGES[timing])


@_LEADS
def provided(scene: Scene, condition: Phrase) -> Scene:
    assumed = assuming(scene, condition)
    same_place = assumed.node is scene.node
    thread, facts = scene.thread, list(assumed.guard[len(scene.guard) :]) if same_place else []
    if thread.said and all("engaged" in parts_of(it) for it in (facts, thread.memory.get("assumed"))):
        # Of "if it is engaged" and "if it is not", the first must not bring about the second.
        require(not may_have_changed(facts, thread.said[-1].nodes))
    thread.memory["assumed"] = facts
    return assumed


@_LEADS
def if_event(scene: Scene, who: Phrase, happening: Phrase) -> Scene:
    """In standing text, "if" may stand for "each time"."""
    require(scene.standing and scene.thread.attack is None and happening.data in _NEVER_A_STATE)
    scene.thread.scene = _opened(scene, Phrase("on_event", [who, happening]), None)
    return scene.thread.scene


@_LEADS
def once_this_turn(scene: Scene, who: Phrase, happening: Phrase) -> Scene:
    """It stays on offer until it is taken."""
    require(not scene.standing)
    as_granted(it := Statement(replace(scene, until="turn")), referent(scene, who))
    event = Event(it.scene, only([it.scene.sheet.owner]), watched=True)
    return it.scene.opened(HAPPENINGS.read(happening, event), event.facts, uses=1, per="turn")


@_LEADS
def rule_label(scene: Scene, name: str) -> Scene:
    """The name of the rule that follows."""
    require(scene.standing and scene.thread.heading and scene.card.text.kind == "attack")
    return scene


@_LEADS
def so_long_as(scene: Scene, condition: Phrase) -> Scene:
    """At a trigger, a condition is judged once, so nothing that outlasts it may follow."""
    return replace(provided(scene, condition), fleeting=not scene.standing)


@_LEADS
def during_your_turn(scene: Scene) -> Scene:
    require(scene.standing and not scene.reversed)
    return scene.given(Of(only([scene.sheet.owner]), "own-turn"))


@_LEADS
def unless(scene: Scene, condition: Phrase) -> Scene:
    return scene.given(negated(facts_of(scene, condition)))


def has_just_passed(scene: Scene) -> bool:
    """Whether the last statement was for a test that has been passed, and had no condition besides."""
    nodes = [node for said in scene.thread.said[-1:] for node in said.nodes]
    return bool(nodes and nodes[0].parent and nodes[0].parent.branch == "passed")


@_LEADS
def otherwise(scene: Scene) -> Scene:
    if scene.thread.last("test") and has_just_passed(scene):
        return tested(scene, None, passed=False)
    facts = scene.thread.recall("assumed")
    require(facts and not may_have_changed(facts, scene.thread.said[-1].nodes))
    return scene.given(negated(facts))


@_LEADS
def if_not_so(scene: Scene) -> Scene:
    """After an offer or an action, it could mean that this was not taken."""
    require(scene.thread.said)
    nodes = [node for said in scene.thread.said[-1].nodes for node in said.lineage if not node.trigger]
    require(not any(node.fields.keys() & {*_MAY_FAIL, "perform", "test"} for node in nodes))
    return otherwise(scene)


@_LEADS
def if_done(scene: Scene) -> Scene:
    thread = scene.thread
    require(thread.written)
    done = thread.written[-1]
    if "perform" in done.fields and not done.fields["must"]:
        done.fields |= {"optional": True, "must": True}
    require(
        any(isinstance(it.reason, Gate) or it.fields.keys() & _MAY_FAIL or it.wanted for it in done.lineage)
    )
    thread.scene = Scene(thread, done)
    return scene.inside(done)


@_LEADS
def to_that_end(scene: Scene) -> Scene:
    """Wounds that a unit suffers "to" do something are a price, even where they are no choice."""
    done = scene.thread.last("wounds")
    if done is None or done is not scene.thread.written[-1]:
        return if_done(scene)
    scene.thread.scene = Scene(scene.thread, done)
    return scene.inside(done)


@_LEADS
def if_wounded(scene: Scene) -> Scene:
    require(scene.node.cases and 0 not in scene.node.cases)
    return scene


@_LEADS
def when_attacking(scene: Scene, victim: Phrase) -> Scene:
    return so_long_as(scene, Phrase("attacking", [victim, None]))


@_LEADS
def for_the_attack(scene: Scene) -> Scene:
    require(not scene.standing or scene.thread.attack is not None)
    return replace(scene, of_this_attack=True)


@_LEADS
def before_or_after(scene: Scene) -> Scene:
    """What follows is read once for each of the two times."""
    require(scene.when == "claims")
    before = scene.thread.one_of(2) == 0
    if before:
        scene.card.choice_of_time = scene.write(choices=fixed(1))
    option = scene.inside(scene.card.choice_of_time.add(Node(branch="choose")))
    return option if before else _timed(option, "after_resolving")


@_LEADS
def in_its_stead(scene: Scene) -> Scene:
    """It follows something that a unit has just been denied."""
    said = scene.thread.said
    denials = ("cannot", "never_activates_alone", "forgoes_action", "no_panic_wounds", "spared_the_test")
    require(said and said[-1].phrase in denials)
    return scene


@_LEADS
def on_success(scene: Scene) -> Scene:
    return tested(scene, None, passed=True)


@_LEADS
def on_failure(scene: Scene) -> Scene:
    return tested(scene, None, passed=False)


@_LEADS
def duration(scene: Scene, period: Phrase) -> Scene:
    if period.data == "activation":
        require(scene.when == "activation" and scene.thread.topic is scene.subject)
        return replace(scene, until="turn")
    # Standing text is for the whole game already.
    return scene if scene.standing and period.data == "game" else replace(scene, until=period.data)


@_LEADS
def at_the_end(scene: Scene, period: Phrase) -> Scene:
    """It waits with the unit in hand."""
    require(not scene.standing and period.data != "game" and scene.thread.home is scene.card.sheet)
    unit = only([scene.thread.topic])
    require(
        unit.count == 1
        and (period.data != "activation" or (scene.when == "activation" and unit is scene.subject))
    )
    when = {"turn": "turn-ends", "round": "upkeep", "activation": "activation-ends"}[period.data]
    later = scene.upon(Moment(when, unit), "round" if period.data == "round" else "turn")
    later.node.fields |= {"who": "any"} if period.data == "turn" else {}
    return later


@_LEADS
def instead_of_the_zone(scene: Scene) -> Scene:
    return _replacing(scene, "claims")


@_LEADS
def per(scene: Scene, count: Phrase) -> Scene:
    return for_each(scene, count)


@_LEADS
def while_attached(scene: Scene) -> Scene:
    thread = scene.thread
    require(scene.node is thread.home is not scene.card.sheet)
    thread.topic = thread.mention(only([thread.home.owner]))
    return scene


@_LEADS
def while_influencing(scene: Scene, who: Phrase | None, description: Phrase) -> Scene:
    require(who is None or referent(scene, who) is scene.card.sheet.owner)
    scene.thread.scene = attaching.while_influencing(scene, description)
    return scene.thread.scene


@_LEADS
def on_influencing(scene: Scene, who: Phrase, description: Phrase) -> Scene:
    require(referent(scene, who) is scene.card.sheet.owner)
    scene.thread.scene = attaching.on_influencing(scene, description)
    return scene.thread.scene


@_LEADS
def as_it_influences(scene: Scene, description: Phrase) -> Scene:
    return on_influencing(scene, Phrase("this_model"), description)


def _replacing(scene: Scene, when: str) -> Scene:
    require(scene.when == when)
    return scene.inside(scene.write(instead=True))


@_LEADS
def instead_of_surging(scene: Scene) -> Scene:
    if scene.moment and scene.when == "kills" and not scene.node.children:
        scene.moment.when, scene.moment.attacker = "surges", None
    return _replacing(scene, "surges")


@_LEADS
def instead_of_striking(scene: Scene) -> Scene:
    return _replacing(scene, "charges")


@_LEADS
def instead_of_saves(scene: Scene) -> Scene:
    return _replacing(scene.at_stage(Stage.HIT), "hits")


@_LEADS
def instead_of_that_action(scene: Scene) -> Scene:
    return _replacing(scene, "acts")


@_LEADS
def instead_of_acting(scene: Scene, who: Phrase | None) -> Scene:
    unit = referent(scene, who) if who else only([scene.subject])
    require(scene.when == "activation" and not unit.adviser)
    lasts(Statement(replace(scene, until="turn"), unit), Use.ANYTHING, forbid=["actions"])
    return scene


@_LEADS
def manner_only(scene: Scene, manner: Phrase) -> Scene:
    return scene.given(manner.data)


@_LEADS
def if_you_control(scene: Scene) -> Scene:
    """It heads a list of zones."""
    require(scene.thread.heading)
    scene.thread.memory["by control"] = scene
    return scene


@_LEADS
def zone_label(scene: Scene, zone: str) -> Scene:
    if "by control" in scene.thread.memory:
        zones = Phrase("zones", [Phrase("zone_icon", [zone])])
        return assuming(scene.thread.recall("by control"), Phrase("you_control", [zones]))
    listed: Scene = scene.thread.recall("by zone")
    return listed.given(f"zone-{zone_name(zone)}")


@_LEADS
def tier_label(scene: Scene, least: str) -> Scene:
    listed, scale = scene.thread.recall("tiers")
    size, last = int(least.rstrip("+")), scene.thread.memory.get("tier")
    # Tiers that go down would mean "or fewer".
    require(least.endswith("+") if last is None else size > last)
    require(least.endswith("+") or "thresholds" not in scene.thread.memory)
    scene.thread.memory["tier"] = size
    tier: Scene = listed.given(Compare(scale, ">=", fixed(size))) if size else listed
    return tier
