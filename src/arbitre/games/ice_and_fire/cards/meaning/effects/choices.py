"""Targets, dice, and lists of effects to choose from."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.context.scope import Gate
from arbitre.games.ice_and_fire.cards.meaning.context.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Amount,
    Phrases,
    Unit,
    Unread,
    fixed,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.effects.durations import as_granted
from arbitre.games.ice_and_fire.cards.meaning.units.amounts import counted, scaled
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import MOST_TARGETS, unit_of
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

CHOICES = Phrases()


def targeted(it: Statement, phrase: Phrase) -> Unit:
    """A unit that an instruction acts on, and that pronouns now refer to."""
    thread, unit = it.thread, unit_of(it.scope, phrase)
    it.subject = unit
    if not unit.adviser or unit.to_pick:
        thread.topic, thread.aside = unit, None
        thread.targets += [unit] if unit not in thread.targets else []
    return unit


@CHOICES
def target(it: Statement, *phrases: Phrase | None) -> None:
    for phrase in filter(None, phrases):
        unit = targeted(it, phrase)
        it.thread.memory["those"] = unit
        if phrases[1] and phrase is phrases[0] and not it.scope.sheet.owner:
            # The second is measured from the first.
            it.thread.targets = [unit]
        if unit.to_pick:
            it.ask()
            it.repeat()
            replace(it.scope, until=None).pick(unit).may_idle = unit.count == MOST_TARGETS
        elif it.scope.sheet.owner not in (None, unit) and not (it.scope.guard or it.scope.standing):
            # An ability targets only where it says so. A card always does.
            it.go_on_in(node := it.write(unit))
            node.aims = True
        elif it.may:
            it.go_on_in(it.write())
    if all(phrases):
        it.thread.topic = None


@CHOICES
def choose(it: Statement, count: str, per: Phrase | None = None) -> None:
    it.ask()
    it.scope, amount = scaled(it.scope, int(count), per)
    if it.instead:
        _choose_otherwise(it, amount)
    else:
        it.thread.memory["choice"] = it.scope.write_after_picks(choices=amount, **it.scope.chooser)
        it.thread.expects_more = True


def _choose_otherwise(it: Statement, count: Amount) -> None:
    """Another number of options, before the list or after it."""
    choice = it.thread.last("choices")
    if choice is None:
        raise Unread
    it.scope.vary(choice, choices=count)
    it.scope, it.thread.expects_more = it.thread.scope, not choice.children


@CHOICES
def gains_a_choice(it: Statement, count: str) -> None:
    choose(it, count)


@CHOICES
def choose_more(it: Statement, more: str) -> None:
    choice = it.thread.last("choices")
    require(choice and not choice.variants)
    it.scope, amount = scaled(it.scope, int(more), None)
    _choose_otherwise(it, choice.fields["choices"] + amount if choice else amount)


@CHOICES
def gain_both(it: Statement) -> None:
    require(it.scope.guard)
    _choose_otherwise(it, fixed(2))


@CHOICES
def use_this(it: Statement) -> None:
    require(it.may)
    it.go_on_in(it.write())


@CHOICES
def as_follows(it: Statement) -> None:
    it.ask()
    it.thread.expects_more = True


@CHOICES
def gains_what_follows(it: Statement, name: str | None = None) -> None:
    """The rules that follow are the subject's own, for as long as the text says."""
    if it.scope.until:
        as_granted(it, it.unit)
        it.thread.home = it.scope.sheet
    require(it.scope.standing and it.unit is it.scope.sheet.owner)
    it.thread.expects_more = True


@CHOICES
def gains_by_tier(it: Statement, scale: Phrase) -> None:
    it.thread.memory["tiers"] = it.scope, counted(it.scope, Phrase("per", [scale]))
    it.thread.expects_more = True


@CHOICES
def gains_by_threshold(it: Statement, scale: Phrase) -> None:
    """It does not say that they add up, so each must say "or more"."""
    gains_by_tier(it, scale)
    it.thread.memory["thresholds"] = True


@CHOICES
def by_zone(it: Statement) -> None:
    require(it.scope.when in ("claims", "claimed"))
    it.thread.memory["by zone"] = it.scope.inside(it.write())
    it.thread.expects_more = True


@CHOICES
def by_control(it: Statement) -> None:
    it.ask()
    it.thread.memory["by control"] = it.scope
    it.thread.expects_more = True


@CHOICES
def gains_by_control(it: Statement) -> None:
    by_control(it)


@CHOICES
def roll_a_die(it: Statement) -> None:
    it.ask()
    require(it.scope.until is None)
    # Among "all" there may be none, and the die is still rolled.
    of_all = any(not unit.count for unit in it.thread.targets[-1:])
    it.go_on_in(it.write() if of_all else it.scope.write_after_picks())
    it.thread.memory["die"] = None
    it.thread.expects_more = True


def on_a_die(it: Statement, score: str) -> None:
    """What follows needs that score on the die just rolled. With "instead", it changes the score needed."""
    require(score.endswith("+") or score == "6")
    chance, gate = int(score.rstrip("+")), it.thread.memory.get("die")
    if gate:
        require(it.instead and gate.node)
        it.scope.vary(gate.node, chance=chance)
    else:
        it.scope = it.scope.given(gate := Gate({"chance": chance}))
        it.thread.memory["die"] = gate
    it.thread.expects_more = False


@CHOICES
def sure_roll(it: Statement) -> None:
    gate = it.thread.recall("die")
    require(gate and gate.node)
    it.scope.vary(gate.node, chance=None)


@CHOICES
def ease_roll(it: Statement, bonus: str) -> None:
    gate = it.thread.recall("die")
    require(gate and gate.node and not gate.node.variants)
    it.scope.vary(gate.node, chance=gate.fields["chance"] - int(bonus))
