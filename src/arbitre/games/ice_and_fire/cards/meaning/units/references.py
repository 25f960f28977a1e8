"""Which unit "this unit", "they", "that enemy" or "the Defender" is. In any doubt, the sentence is unread."""

from collections.abc import Iterable

from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import Fact, Phrases, Unit, any_of, require
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

REFERENCES = Phrases()


def referent(scope: Scope, phrase: Phrase) -> Unit:
    return scope.thread.mention(REFERENCES.read(phrase, scope))


def only(units: Iterable[Unit | None]) -> Unit:
    found = {unit for unit in units if unit}
    require(len(found) == 1)
    return found.pop()


def _latest(scope: Scope, side: str | None = None, adviser: bool = False) -> Unit:
    """The last such unit that the text has spoken of, or else the one that the trigger implies."""
    moment, writer = scope.moment, scope.card.sheet.owner
    implied = [unit for unit in (moment.subject, moment.other) if unit and side] if moment else []
    for unit in [*reversed(scope.thread.mentions), *implied]:
        if unit is not writer and unit.count == 1 and unit.adviser == adviser and side in (None, unit.side):
            return unit
    landmark: Unit = scope.thread.recall("landmark")
    require(side and landmark.side == side)
    return landmark


def _friends(units: list[Unit]) -> list[Unit]:
    return [unit for unit in units if unit.side == "friend" and not unit.adviser]


def _friends_first(units: list[Unit]) -> Unit:
    return only(_friends(units) or [unit for unit in units if not unit.adviser])


@REFERENCES
def this_unit(scope: Scope) -> Unit:
    owner = scope.thread.home.owner
    if owner and not (owner.adviser and any(not unit.adviser for unit in scope.thread.targets)):
        return owner
    # After "when an enemy Attacks a friendly unit", it is the friend.
    thread, landmark = scope.thread, scope.thread.memory.get("landmark")
    named = thread.memory.get("friends named") or (
        [landmark] if landmark and landmark.side == "friend" else []
    )
    return _friends_first(thread.targets + ([] if _friends(thread.targets) else named))


@REFERENCES
def this_model(scope: Scope) -> Unit:
    return only([scope.card.sheet.owner])


def card_target(scope: Scope, friendly: bool) -> Unit:
    """The unit of "if this targets…", which is `friendly` if it goes by a name of the player's army."""
    if scope.sheet is not scope.card.sheet or (scope.sheet.owner and not scope.thread.targets):
        return this_unit(scope)
    if friendly and not _friends(scope.thread.targets):
        unit = only(_friends(scope.thread.mentions))
        require(unit.count == 1 and not unit.to_pick)
        return unit
    return _friends_first(scope.thread.targets)


@REFERENCES
def pronoun(scope: Scope) -> Unit:
    return only([scope.thread.topic, scope.thread.aside])


def pronoun_as_subject(scope: Scope, harmed: bool | None, echoes: bool) -> Unit:
    """After "if the Defender…", it may be either unit. A card helps friends and harms enemies.

    A statement that `echoes` another, with "also" or "instead", has the same subject.
    """
    topic, aside = scope.thread.topic, scope.thread.aside
    if topic is None or aside is None or topic is aside:
        return only([topic, aside])
    if harmed is None or topic.side == aside.side:
        require(scope.thread.memory.get("in passing") is aside and not echoes)
        return aside
    require(topic.side and aside.side)
    if (aside.side == "enemy") == harmed:
        return aside
    require(echoes or not harmed)
    return topic


@REFERENCES
def character(scope: Scope) -> Unit:
    require(scope.card.text.bearer)
    return only([scope.card.sheet.owner])


@REFERENCES
def that_unit(scope: Scope) -> Unit:
    """Once it has meant one unit, it means another only if the text has just said to target that."""
    memory, unit = scope.thread.memory, _latest(scope)
    if unit is memory.get("that enemy") and "that unit" in memory and memory["that unit"].side == "friend":
        # The text has a word for each of the two.
        unit = memory["that unit"] if memory.get("those") in (None, memory["that unit"]) else unit
    require(memory.get("that unit", unit) is unit or memory.get("those") is unit)
    memory["that unit"] = unit
    return unit


def that_unit_helped(scope: Scope) -> Unit:
    """What is good for "that unit" is for the friend that it has meant so far, though an enemy came since."""
    known = scope.thread.memory.get("that unit")
    if known and known.side == "friend" and _latest(scope).side == "enemy":
        return scope.thread.mention(known)
    return scope.thread.mention(that_unit(scope))


@REFERENCES
def destroyed_unit(scope: Scope) -> Unit:
    require(scope.when == "destroyed")
    return only([scope.subject])


@REFERENCES
def that_enemy(scope: Scope) -> Unit:
    unit = scope.thread.memory["that enemy"] = _latest(scope, "enemy")
    return unit


@REFERENCES
def that_friend(scope: Scope) -> Unit:
    return _latest(scope, "friend")


@REFERENCES
def that_adviser(scope: Scope) -> Unit:
    return _latest(scope, adviser=True)


@REFERENCES
def attached_unit(scope: Scope) -> Unit:
    require(scope.thread.home is not scope.card.sheet)
    return only([scope.thread.home.owner])


@REFERENCES
def attacker(scope: Scope) -> Unit:
    if scope.moment:
        return only([scope.moment.attacker])
    return only([scope.sheet.assailant if scope.thread.attack is None else scope.sheet.owner])


@REFERENCES
def defender(scope: Scope) -> Unit:
    if scope.moment:
        return only([scope.moment.defender])
    if scope.thread.attack is None:
        scope.thread.attack = []
    return scope.sheet.victim


@REFERENCES
def named(scope: Scope, name: str) -> Unit:
    """The ability's own bearer, a unit already met by that name, or one to be found by it."""
    name = name.strip("<>")
    if name in scope.card.own_names:
        return only([scope.card.sheet.owner])
    known = [it for it in scope.thread.mentions if it.name and f"{it.name}-".startswith(f"{name}-")]
    return known[-1] if known else Unit("friend", name=name, traits=[person(scope, name)], to_pick=True)


@REFERENCES
def unit_named(scope: Scope, name: str) -> Unit:
    return named(scope, name)


@REFERENCES
def commander(scope: Scope) -> Unit:
    known = [unit for unit in scope.thread.mentions if unit.name == "commander"]
    traits = [{"keyword": ["commander"]}]
    return known[-1] if known else Unit("friend", name="commander", traits=traits, to_pick=True)


def person(scope: Scope, name: str) -> Fact:
    """A character's card may give only a first name."""
    known = name in scope.card.names.keywords
    return called(scope, name if known else name.strip("<>").split("-")[0])


def called(scope: Scope, name: str, or_has: bool = False) -> Fact:
    """That a unit goes by a name or, with `or_has`, has the ability of that name."""
    names = scope.card.names
    keywords, abilities = names.keywords[name], names.abilities[name] if or_has else []
    ways = [{field: found} for field, found in (("keyword", keywords), ("has", abilities)) if found]
    require(ways)
    return any_of(ways)
