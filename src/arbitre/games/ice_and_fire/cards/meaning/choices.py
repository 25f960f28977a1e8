"""Targets, dice, and lists of effects to choose from."""

from dataclasses import replace

from arbitre.games.ice_and_fire.cards.meaning.amounts import scaled
from arbitre.games.ice_and_fire.cards.meaning.descriptions import unit_of
from arbitre.games.ice_and_fire.cards.meaning.references import only
from arbitre.games.ice_and_fire.cards.meaning.scene import Gate
from arbitre.games.ice_and_fire.cards.meaning.statement import Statement
from arbitre.games.ice_and_fire.cards.meaning.terms import Phrases, Unit, fixed, number, require
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

CHOICES = Phrases()


def targeted(it: Statement, phrase: Phrase) -> Unit:
    """A unit that an instruction acts on, and that pronouns now refer to."""
    thread, unit = it.thread, unit_of(it.scene, phrase)
    it.subject, thread.topic, thread.aside = unit, unit, None
    thread.targets += [unit] if unit not in thread.targets else []
    return unit


@CHOICES
def target(it: Statement, phrase: Phrase) -> None:
    unit = targeted(it, phrase)
    it.thread.memory["those"] = unit
    if unit.to_pick:
        it.ask()
        replace(it.scene, until=None).pick(unit).may_idle = unit.count > 2
    elif it.may:
        it.go_on_in(it.write())


@CHOICES
def choose(it: Statement, count: str) -> None:
    it.ask()
    it.scene, amount = scaled(it.scene, int(count), None)
    node = it.scene.write_after_picks(choices=amount, **it.scene.chooser)
    it.thread.memory["choice"] = node
    it.thread.expects_more = True


@CHOICES
def gains_a_choice(it: Statement, count: str) -> None:
    choose(it, count)


@CHOICES
def choose_more(it: Statement, more: str) -> None:
    choice = it.thread.recall("choice")
    it.scene, amount = scaled(it.scene, int(more), None)
    if it.scene.guard:
        it.scene.vary(choice, choices=choice.fields["choices"] + amount)
    else:
        choice.fields["choices"] += amount
    it.scene, it.thread.expects_more = it.thread.scene, True


@CHOICES
def gain_both(it: Statement) -> None:
    choice = it.thread.last("choices")
    require(choice and len(choice.children) in (0, 2))
    if choice:
        it.scene.vary(choice, choices=fixed(2))
        it.scene, it.thread.expects_more = it.thread.scene, not choice.children


@CHOICES
def as_follows(it: Statement) -> None:
    it.ask()
    it.thread.expects_more = True


@CHOICES
def gains_what_follows(it: Statement, name: str | None = None) -> None:
    """The triggers that follow are the subject's own."""
    require(it.scene.standing and it.unit is it.scene.sheet.owner)
    it.thread.expects_more = True


@CHOICES
def gains_by_tier(it: Statement, scale: Phrase) -> None:
    owner = only([it.scene.sheet.owner])
    require(it.scene.standing and (scale.data != "tokens" or it.scene.sheet.has_tokens))
    require(scale.data != "units_lost" or not it.scene.reversed)
    word = scale.data.replace("_", "-")
    it.thread.memory["tiers"] = it.scene, number(word, None if word in ("round", "units-lost") else owner)
    it.thread.expects_more = True


@CHOICES
def by_zone(it: Statement) -> None:
    require(it.scene.when in ("claims", "claimed"))
    it.thread.memory["by zone"] = it.scene.inside(it.write())
    it.thread.expects_more = True


@CHOICES
def roll_a_die(it: Statement) -> None:
    it.go_on_in(it.write())
    it.thread.memory["die"] = None
    it.thread.expects_more = True


def on_a_die(it: Statement, score: str) -> None:
    """What follows needs that score on the die just rolled. With "instead", it changes the score needed."""
    require(score.endswith("+") or score == "6")
    chance, gate = int(score.rstrip("+")), it.thread.recall("die")
    if gate:
        require(it.instead and gate.node)
        it.scene.vary(gate.node, chance=chance)
    else:
        it.scene = it.scene.given(gate := Gate({"chance": chance}))
        it.thread.memory["die"] = gate
    it.thread.expects_more = False


@CHOICES
def sure_roll(it: Statement) -> None:
    gate = it.thread.recall("die")
    require(gate and gate.node)
    it.scene.vary(gate.node, chance=None)
