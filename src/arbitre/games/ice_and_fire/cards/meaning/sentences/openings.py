"""Reads, in order, all that comes before a statement."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Unit,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.choices import on_a_die
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import as_granted
from arbitre.games.ice_and_fire.cards.meaning.sentences.opening_phrases import (
    OPENINGS,
    duration,
)
from arbitre.games.ice_and_fire.cards.meaning.triggers.events import TIMINGS, Event
from arbitre.games.ice_and_fire.cards.meaning.triggers.happenings import HAPPENINGS
from arbitre.games.ice_and_fire.cards.meaning.triggers.timings import (
    at_timing,
    limit_uses,
    open_trigger,
)
from arbitre.games.ice_and_fire.cards.meaning.triggers.triggers import TRIGGERS
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import described
from arbitre.games.ice_and_fire.cards.meaning.units.references import REFERENCES, only, referent, this_unit
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

_READ_ELSEWHERE = ("once", "for_each_zone", "afterwards", "besides")
_ANY_OF_A_SORT = frozenset((
    "description", "indefinite", "adjectives", "friendly", "enemy", "combat", "sorts", "infantry", "cavalry",
    "monster", "affiliated",
))  # fmt: skip
_THIS_UNIT = Phrase("this_unit")


def lead_into(it: Statement, leads: list[Phrase]) -> None:
    """A timing that follows a trigger is part of it, and "once per game" limits the trigger beside it."""
    limits = [lead for lead in leads if lead.data == "once"]
    waiting, root = [lead for lead in leads if lead.data not in _READ_ELSEWHERE], it.scope.node.root
    while waiting:
        lead = waiting.pop(0)
        if lead.data == "either_trigger":
            waiting = _one_trigger(it.scope, lead, waiting)
            continue
        if lead.data == "now_and_at":
            waiting = _now_or_later(it, lead.children[0], waiting)
            continue
        timed = lead.data in (*TRIGGERS, "next_time", "if_later") and waiting and waiting[0].data in TIMINGS
        timing = waiting.pop(0).data if timed else None
        if lead.data in ("next_time", "if_later"):
            # What a non-combat unit may claim is a condition of its own.
            require(lead.data == "next_time" or lead.children[1].data != "claims")
            it.scope = _next_time(it.scope, timing, *lead.children)
        elif lead.data in TRIGGERS:
            if not it.scope.standing:
                lead = _watch(it, lead, waiting)
            it.scope = it.thread.scope = open_trigger(it.scope, lead, timing)
        elif lead.data in TIMINGS:
            it.scope = at_timing(it.scope, lead.data)
        elif lead.data == "on_a_roll":
            it.thread.recall("die")
            on_a_die(it, *lead.children)
        else:
            if lead.data.startswith("instead_of"):
                it.ask()
            it.scope = OPENINGS.read(lead, it.scope)
    for limit in limits:
        require(it.scope.node.root is not root)
        limit_uses(it.thread.scope, *limit.children)


def _one_trigger(scope: Scope, either: Phrase, waiting: list[Phrase]) -> list[Phrase]:
    """What follows is read once for each. A timing after the second is its own."""
    first, timing, second = either.children
    scope.sheet.read_twice = True
    if scope.thread.one_of(2):
        return [second, *waiting]
    return [first, *filter(None, [timing]), *(lead for lead in waiting if lead.data not in TIMINGS)]


def _now_or_later(it: Statement, trigger: Phrase, waiting: list[Phrase]) -> list[Phrase]:
    """What follows is read once for the moment at which the card is attached, and once for a trigger."""
    thread, holder = it.thread, it.thread.home.parent
    require(it.scope.node is thread.home and holder)
    if thread.one_of(2) or holder is None:
        return [trigger, *waiting]
    it.scope = thread.scope = Scope(thread, holder)
    thread.targets = [thread.mention(only([thread.home.owner]))]
    return waiting


def _watch(it: Statement, trigger: Phrase, waiting: list[Phrase]) -> Phrase:
    """A trigger that follows from another is given, for a time, to the units that it concerns."""
    if not it.scope.until and waiting and waiting[0].data == "duration":
        it.scope = duration(it.scope, *waiting.pop(0).children)
    named = [part for part in trigger.children[:1] if isinstance(part, Phrase) and part.data in REFERENCES]
    if trigger.data == "on_event" and _ANY_OF_A_SORT.issuperset(trigger.children[0].names()):
        everyone = replace(described(it.scope, trigger.children[0]), count=0, to_pick=True)
        as_granted(it, everyone)
        it.scope.sheet.owner, trigger = (
            Unit(everyone.side),
            Phrase("on_event", [_THIS_UNIT, *trigger.children[1:]]),
        )
    else:
        as_granted(it, referent(it.scope, named[0]) if named else this_unit(it.scope))
    it.thread.home, it.thread.written = it.scope.sheet, []
    return trigger


def _next_time(scope: Scope, timing: str | None, who: Phrase, what: Phrase, within: Phrase) -> Scope:
    event = Event(scope, referent(scope, who), timing, watched=True)
    moment = HAPPENINGS.read(what, event)
    require(not scope.standing and moment.subject is event.unit and not event.wanted)
    until = duration(scope, *within.children).until or ""
    scope.thread.topic, scope.thread.aside = event.unit, None
    return replace(scope, until=None).upon(moment, until, event.facts)
