"""What comes before a statement, and governs the rest of its sentence."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.conditions.conditions import assuming, facts_of
from arbitre.games.ice_and_fire.cards.meaning.conditions.outcomes import tested
from arbitre.games.ice_and_fire.cards.meaning.conditions.zones import zone_name
from arbitre.games.ice_and_fire.cards.meaning.context.alternatives import either
from arbitre.games.ice_and_fire.cards.meaning.context.interference import may_have_changed
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, Node
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Gate, Scope
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Compare,
    Fact,
    Of,
    Phrases,
    Stage,
    Unit,
    Unread,
    fixed,
    negated,
    parts_of,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects import attaching
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import Use, as_granted, lasts
from arbitre.games.ice_and_fire.cards.meaning.triggers.events import Event
from arbitre.games.ice_and_fire.cards.meaning.triggers.happenings import HAPPENINGS
from arbitre.games.ice_and_fire.cards.meaning.triggers.timings import (
    at_timing,
    open_trigger,
)
from arbitre.games.ice_and_fire.cards.meaning.units.amounts import for_each
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import described, facts_about
from arbitre.games.ice_and_fire.cards.meaning.units.references import only, referent
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

OPENINGS = Phrases()
"""Each gives the scope that follows it."""
_MAY_FAIL = {"optional", "cost", "remove_token", "destroy_attachment", "discard"}
_NEVER_A_STATE = (
    "passes", "fails", "would_fail", "is_destroyed", "would_fall", "loses_rank", "destroys", "destroys_rank",
    "claims", "is_targeted", "surges",
)  # fmt: skip


@OPENINGS
def provided(scope: Scope, condition: Phrase) -> Scope:
    assumed = assuming(scope, condition)
    same_place = assumed.node is scope.node
    thread, facts = scope.thread, list(assumed.guard[len(scope.guard) :]) if same_place else []
    earlier = thread.memory.get("assumed", [])
    both_on_engagement = thread.said and all("engaged" in parts_of(it) for it in (facts, earlier))
    if both_on_engagement and may_have_changed(facts, thread.said[-1].nodes):
        # Of "if it is engaged" and "if it is not", the first must not bring about the second.
        require(_contradicts(facts, earlier) or _contradicts(earlier, facts))
        return otherwise(scope)
    thread.memory["assumed"] = facts
    return assumed


def _contradicts(facts: list[Fact], others: list[Fact]) -> bool:
    match others:
        case [Of(unit, condition, _)]:
            return facts in ([negated(others)], [Of(unit, negated([condition]))])
    return False


@OPENINGS
def if_event(scope: Scope, who: Phrase, happening: Phrase) -> Scope:
    """In standing text, "if" may stand for "each time"."""
    require(scope.standing and scope.thread.attack is None and happening.data in _NEVER_A_STATE)
    scope.thread.scope = open_trigger(scope, Phrase("on_event", [who, happening]), None)
    return scope.thread.scope


@OPENINGS
def once_this_turn(scope: Scope, who: Phrase, happening: Phrase) -> Scope:
    """It stays on offer until it is taken."""
    require(not scope.standing)
    as_granted(it := Statement(replace(scope, until="turn")), referent(scope, who))
    event = Event(it.scope, only([it.scope.sheet.owner]), watched=True)
    return it.scope.opened(HAPPENINGS.read(happening, event), event.facts, uses=1, per="turn")


@OPENINGS
def rule_label(scope: Scope, name: str) -> Scope:
    """The name of the rule that follows."""
    require(scope.standing and scope.thread.heading and scope.card.text.kind == "attack")
    return scope


@OPENINGS
def so_long_as(scope: Scope, condition: Phrase) -> Scope:
    """At a trigger, a condition is judged once, so what outlasts it must be an ability of its unit."""
    if scope.until and not scope.standing:
        as_granted(it := Statement(scope), only([scope.thread.topic]))
        scope = it.scope
    return replace(provided(scope, condition), fleeting=not scope.standing)


@OPENINGS
def during_your_turn(scope: Scope) -> Scope:
    require(scope.standing and not scope.reversed)
    return scope.given(Of(only([scope.sheet.owner]), "own-turn"))


@OPENINGS
def unless(scope: Scope, condition: Phrase) -> Scope:
    return scope.given(negated(facts_of(scope, condition)))


def has_just_passed(scope: Scope) -> bool:
    """Whether the last statement was for a test that has been passed, and had no condition besides."""
    nodes = [node for said in scope.thread.said[-1:] for node in said.nodes]
    return bool(nodes and nodes[0].parent and nodes[0].parent.branch == "passed")


@OPENINGS
def otherwise(scope: Scope) -> Scope:
    if scope.thread.last("test") and has_just_passed(scope):
        return tested(scope, None, passed=False)
    if scope.thread.memory.get("if done") == len(scope.thread.said) - 1:
        return if_declined(scope)
    facts = scope.thread.recall("assumed")
    require(facts)
    if list(scope.guard[-len(facts) :]) == facts:
        # It is in the same sentence as its "if".
        scope = replace(scope, guard=scope.guard[: -len(facts)])
    written = scope.thread.said[-1].nodes
    holder = next((it for node in written[:1] for it in node.lineage if it.reason == facts[0]), None)
    if not may_have_changed(facts, [holder] if holder and holder.root else written):
        return scope.given(negated(facts))
    if holder is None or holder.parent is None:
        raise Unread
    parent = holder.parent
    require(parent.children[-1] is holder and scope.node in parent.lineage and not scope.guard)
    require(holder.root and holder.root is scope.node.root)
    parent.children.pop()
    return scope.inside(parent.add(either(facts, [holder], [])).children[-1])


@OPENINGS
def if_not_so(scope: Scope) -> Scope:
    """After an action, it could mean that this was not taken."""
    require(scope.thread.said)
    nodes = [node for said in scope.thread.said[-1].nodes for node in said.lineage if not node.trigger]
    if any("optional" in node.fields for node in nodes):
        return if_declined(scope)
    require(not any(node.fields.keys() & {*_MAY_FAIL, "perform", "test"} for node in nodes))
    return otherwise(scope)


def if_declined(scope: Scope) -> Scope:
    """The offer becomes a choice between it and what follows."""
    thread = scope.thread
    lineage = [node for last in thread.written[-1:] for node in last.lineage]
    offers = [node for node in lineage if isinstance(node.reason, Gate) and "optional" in node.fields]
    require(len(offers) == 1 and not scope.guard)
    offer, parent = offers[0], offers[0].lineage[1]
    # Under a condition, it could mean that this did not hold. An empty hand would discard for nothing.
    require(not parent.reason and parent.children[-1] is offer and offer.root is scope.node.root)
    require(not offer.fields.get("by") and len(offer.children) == 1)
    require(offer.children[0].fields.keys() in ({"wounds"}, {"discard"}, {"cost"}))
    require(all(node.target.count == 1 for node in lineage if node.target))
    parent.children.pop()
    choice = parent.add(Node())
    offer.fields, offer.branch = {}, "choose"
    choice.add(offer)
    thread.scope = Scope(thread, parent)
    return scope.inside(choice.add(Node(branch="choose")))


@OPENINGS
def if_done(scope: Scope) -> Scope:
    thread = scope.thread
    require(thread.written)
    done = thread.written[-1]
    if "perform" in done.fields and not done.fields["must"]:
        done.fields |= {"optional": True, "must": True}
    require(
        any(isinstance(it.reason, Gate) or it.fields.keys() & _MAY_FAIL or it.wanted for it in done.lineage)
    )
    thread.scope, thread.memory["if done"] = Scope(thread, done), len(thread.said)
    return scope.inside(done)


@OPENINGS
def to_that_end(scope: Scope) -> Scope:
    """Wounds that a unit suffers "to" do something are a price, even where they are no choice."""
    done = scope.thread.last("wounds")
    if done is None or done is not scope.thread.written[-1]:
        return if_done(scope)
    scope.thread.scope = Scope(scope.thread, done)
    return scope.inside(done)


@OPENINGS
def if_wounded(scope: Scope) -> Scope:
    require(scope.node.cases and 0 not in scope.node.cases)
    return scope


@OPENINGS
def when_attacking(scope: Scope, victim: Phrase) -> Scope:
    return so_long_as(scope, Phrase("attacking", [victim, None]))


@OPENINGS
def for_the_attack(scope: Scope) -> Scope:
    require(not scope.standing or scope.thread.attack is not None)
    return replace(scope, of_this_attack=True)


@OPENINGS
def before_or_after(scope: Scope) -> Scope:
    """What follows is read once for each of the two times."""
    require(scope.when == "claims")
    before = scope.thread.one_of(2) == 0
    if before:
        scope.card.choice_of_time = scope.write(choices=fixed(1))
    option = scope.inside(scope.card.choice_of_time.add(Node(branch="choose")))
    return option if before else at_timing(option, "after_resolving")


@OPENINGS
def in_its_stead(scope: Scope) -> Scope:
    """It follows something that a unit has just been denied."""
    said = scope.thread.said
    denials = ("cannot", "never_activates_alone", "forgoes_action", "no_panic_wounds", "spared_the_test")
    require(said and said[-1].phrase in denials)
    return scope


@OPENINGS
def on_success(scope: Scope) -> Scope:
    return tested(scope, None, passed=True)


@OPENINGS
def on_failure(scope: Scope) -> Scope:
    return tested(scope, None, passed=False)


@OPENINGS
def duration(scope: Scope, period: Phrase) -> Scope:
    if period.data == "activation":
        require(scope.when == "activation" and scope.thread.topic is scope.subject)
        return replace(scope, until="turn")
    # Standing text is for the whole game already.
    return scope if scope.standing and period.data == "game" else replace(scope, until=period.data)


@OPENINGS
def at_the_end(scope: Scope, period: Phrase) -> Scope:
    """It waits with the unit in hand."""
    require(not scope.standing and period.data != "game" and scope.thread.home is scope.card.sheet)
    unit = only([scope.thread.topic])
    require(
        unit.count == 1
        and (period.data != "activation" or (scope.when == "activation" and unit is scope.subject))
    )
    when = {"turn": "turn-ends", "round": "upkeep", "activation": "activation-ends"}[period.data]
    later = scope.upon(Moment(when, unit), "round" if period.data == "round" else "turn")
    later.node.fields |= {"who": "any"} if period.data == "turn" else {}
    return later


@OPENINGS
def instead_of_the_zone(scope: Scope) -> Scope:
    return _replacing(scope, "claims")


@OPENINGS
def per(scope: Scope, count: Phrase) -> Scope:
    return for_each(scope, count)


@OPENINGS
def while_attached(scope: Scope) -> Scope:
    thread = scope.thread
    require(scope.node is thread.home is not scope.card.sheet)
    thread.topic = thread.mention(only([thread.home.owner]))
    return scope


@OPENINGS
def while_influencing(scope: Scope, who: Phrase | None, description: Phrase) -> Scope:
    require(who is None or referent(scope, who) is scope.card.sheet.owner)
    scope.thread.scope = attaching.while_influencing(scope, description)
    return scope.thread.scope


@OPENINGS
def on_influencing(scope: Scope, who: Phrase, description: Phrase) -> Scope:
    require(referent(scope, who) is scope.card.sheet.owner)
    scope.thread.scope = attaching.on_influencing(scope, description)
    return scope.thread.scope


@OPENINGS
def as_it_influences(scope: Scope, description: Phrase) -> Scope:
    return on_influencing(scope, Phrase("this_model"), description)


def _replacing(scope: Scope, when: str) -> Scope:
    require(scope.when == when)
    return scope.inside(scope.write(instead=True))


@OPENINGS
def instead_of_surging(scope: Scope) -> Scope:
    if scope.moment and scope.when == "kills" and not scope.node.children:
        scope.moment.when, scope.moment.attacker = "surges", None
    return _replacing(scope, "surges")


@OPENINGS
def instead_of_striking(scope: Scope) -> Scope:
    return _replacing(scope, "charges")


@OPENINGS
def instead_of_saves(scope: Scope) -> Scope:
    return _replacing(scope.at_stage(Stage.HIT), "hits")


@OPENINGS
def instead_of_that_action(scope: Scope) -> Scope:
    return _replacing(scope, "acts")


@OPENINGS
def instead_of_acting(scope: Scope, who: Phrase | None) -> Scope:
    unit = referent(scope, who) if who else only([scope.subject])
    require(scope.when == "activation" and not unit.adviser)
    lasts(Statement(replace(scope, until="turn"), unit), Use.ANYTHING, forbid=["actions"])
    return scope


@OPENINGS
def manner_only(scope: Scope, manner: Phrase) -> Scope:
    return scope.given(manner.data)


@OPENINGS
def if_you_control(scope: Scope) -> Scope:
    """It heads a list of zones."""
    require(scope.thread.heading)
    scope.thread.memory["by control"] = scope
    return scope


@OPENINGS
def zone_label(scope: Scope, zone: str) -> Scope:
    if "by control" in scope.thread.memory:
        zones = Phrase("zones", [Phrase("zone_icon", [zone])])
        return assuming(scope.thread.recall("by control"), Phrase("you_control", [zones]))
    listed: Scope = scope.thread.recall("by zone")
    return listed.given(f"zone-{zone_name(zone)}")


@OPENINGS
def tier_label(scope: Scope, least: str) -> Scope:
    listed, scale = scope.thread.recall("tiers")
    size, last = int(least.rstrip("+")), scope.thread.memory.get("tier")
    # Tiers that go down would mean "or fewer".
    require(least.endswith("+") if last is None else size > last)
    require(least.endswith("+") or "thresholds" not in scope.thread.memory)
    scope.thread.memory["tier"] = size
    tier: Scope = listed.given(Compare(scale, ">=", fixed(size))) if size else listed
    return tier


@OPENINGS
def if_zone_targets(scope: Scope, description: Phrase) -> Scope:
    """The unit that claims a zone waits for that to have a target."""
    thread, claimer, wanted = scope.thread, only([scope.subject]), described(scope, description)
    require(scope.when == "claims" and claimer.side == "friend" and not thread.last("instead"))
    require(wanted.side and wanted.count == 1 and not (wanted.origin or wanted.adviser or scope.until))
    unit = thread.topic = thread.mention(Unit(wanted.side))
    thread.aside, thread.targets = None, [unit]
    facts = ["by-zone", *facts_about(scope, unit, wanted)]
    return Scope(thread, scope.grant(claimer, "turn")).opened(Moment("targeted", unit), facts, who=unit.side)
