"""When an ability acts: from "each time an enemy…" and its timing, to a trigger of the game."""

from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Compare,
    Fact,
    Phrases,
    Unit,
    fixed,
    number,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.triggers.events import Event
from arbitre.games.ice_and_fire.cards.meaning.triggers.happenings import (
    HAPPENINGS,
    has_acted,
)
from arbitre.games.ice_and_fire.cards.meaning.units.references import this_unit
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

TRIGGERS = Phrases()
"""Each gives the scope that it opens."""


def _event(scope: Scope, timing: str | None, who: Phrase, after: bool = False) -> Event:
    event = Event(scope, Unit(), timing, after, by_name=who.data in ("named", "character"))
    event.unit = event.party(who)
    return event


@TRIGGERS
def on_event(
    scope: Scope, timing: str | None, who: Phrase, *what: Phrase | None, after: bool = False
) -> Scope:
    event = _event(scope, timing, who, after)
    happenings = [it for it in what if it]
    scope.sheet.read_twice |= len(happenings) > 1
    happening = happenings[scope.thread.one_of(2)] if len(happenings) > 1 else happenings[0]
    return event.opens(HAPPENINGS.read(happening, event))


@TRIGGERS
def after_event(scope: Scope, timing: str | None, who: Phrase, *what: Phrase | None) -> Scope:
    return on_event(scope, timing, who, *what, after=True)


@TRIGGERS
def after_completing(scope: Scope, timing: str | None, actions: Phrase) -> Scope:
    event = Event(scope, this_unit(scope), timing)
    return event.opens(has_acted(event, actions, None, None))


def _of_a_unit(scope: Scope, timing: str | None, who: Phrase, when: str) -> Scope:
    event = _event(scope, timing, who)
    event.timed()
    return event.opens(Moment(when, event.unit))


@TRIGGERS
def on_rank_lost(scope: Scope, timing: str | None, who: Phrase) -> Scope:
    return _of_a_unit(scope, timing, who, "loses-rank")


@TRIGGERS
def on_activation(scope: Scope, timing: str | None, who: Phrase) -> Scope:
    return _of_a_unit(scope, timing, who, "activation")


@TRIGGERS
def on_activation_end(scope: Scope, timing: str | None, who: Phrase) -> Scope:
    return _of_a_unit(scope, timing, who, "activation-ends")


def _of_a_side(scope: Scope, timing: str | None, when: str, whose: str = "", *facts: Fact) -> Scope:
    require(timing is None)
    if whose in ("yours", "theirs"):
        whose = "enemy" if (whose == "theirs") != scope.reversed else ""
    scope.thread.topic, scope.thread.targets = scope.sheet.owner, []
    return scope.opened(Moment(when), facts, **({"who": whose.removesuffix("ones")} if whose else {}))


@TRIGGERS
def on_turn(scope: Scope, timing: str | None, whose: Phrase) -> Scope:
    return _of_a_side(scope, timing, "turn", whose.data)


@TRIGGERS
def on_turn_end(scope: Scope, timing: str | None, whose: Phrase) -> Scope:
    return _of_a_side(scope, timing, "turn-ends", whose.data)


@TRIGGERS
def on_round(scope: Scope, timing: str | None, which: str | None = None) -> Scope:
    facts = [Compare(number("round"), "=", fixed(int(which)))] if which else []
    return _of_a_side(scope, timing, "round-begins", "", *facts)


@TRIGGERS
def on_round_end(scope: Scope, timing: str | None) -> Scope:
    return _of_a_side(scope, timing, "upkeep")


@TRIGGERS
def on_game(scope: Scope, timing: str | None) -> Scope:
    return _of_a_side(scope, timing, "game-begins")


@TRIGGERS
def on_card(scope: Scope, timing: str | None, player: Phrase) -> Scope:
    require(timing in (None, "before_resolving"))
    return _of_a_side(scope, None, "plays-card", "yours" if player.data == "you" else "theirs")


@TRIGGERS
def on_claim(scope: Scope, timing: str | None, player: Phrase, zones: Phrase | None = None) -> Scope:
    whose = Phrase("friendly" if player.data == "you" else "enemy")
    adviser = Phrase("description", [None, Phrase("adjectives", [whose, Phrase("adviser")])])
    return on_event(scope, timing, adviser, Phrase("claims", [zones]))
