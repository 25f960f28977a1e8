"""Which unit "this unit", "they", "that enemy" or "the Defender" is. In any doubt, the sentence is unread."""

from collections.abc import Iterable

from arbitre.games.ice_and_fire.cards.meaning.scene import Scene
from arbitre.games.ice_and_fire.cards.meaning.terms import Fact, Phrases, Unit, any_of, require
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

REFERENCES = Phrases()


def referent(scene: Scene, phrase: Phrase) -> Unit:
    return scene.thread.mention(REFERENCES.read(phrase, scene))


def only(units: Iterable[Unit | None]) -> Unit:
    found = {unit for unit in units if unit}
    require(len(found) == 1)
    return found.pop()


def _latest(scene: Scene, side: str | None = None, adviser: bool = False) -> Unit:
    """The last such unit that the text has spoken of, or else the one that the trigger implies."""
    moment, writer = scene.moment, scene.card.sheet.owner
    implied = [unit for unit in (moment.subject, moment.other) if unit and side] if moment else []
    for unit in [*reversed(scene.thread.mentions), *implied]:
        if unit is not writer and unit.count == 1 and unit.adviser == adviser and side in (None, unit.side):
            return unit
    landmark: Unit = scene.thread.recall("landmark")
    require(side and landmark.side == side)
    return landmark


def _friends_first(units: list[Unit]) -> Unit:
    troops = [unit for unit in units if not unit.adviser]
    return only([unit for unit in troops if unit.side == "friend"] or troops)


@REFERENCES
def this_unit(scene: Scene) -> Unit:
    owner = scene.thread.home.owner
    if owner and not (owner.adviser and any(not unit.adviser for unit in scene.thread.targets)):
        return owner
    return _friends_first(scene.thread.targets)


@REFERENCES
def this_model(scene: Scene) -> Unit:
    return only([scene.card.sheet.owner])


def card_target(scene: Scene) -> Unit:
    """The unit of "if this targets…"."""
    if scene.sheet is not scene.card.sheet or (scene.sheet.owner and not scene.thread.targets):
        return this_unit(scene)
    return _friends_first(scene.thread.targets)


@REFERENCES
def pronoun(scene: Scene) -> Unit:
    return only([scene.thread.topic, scene.thread.aside])


def pronoun_as_subject(scene: Scene, harmed: bool | None, echoes: bool) -> Unit:
    """After "if the Defender…", it may be either unit. A card helps friends and harms enemies.

    A statement that `echoes` another, with "also" or "instead", has the same subject.
    """
    topic, aside = scene.thread.topic, scene.thread.aside
    if topic is None or aside is None or topic is aside:
        return only([topic, aside])
    if harmed is None or topic.side == aside.side:
        require(scene.thread.memory.get("in passing") is aside and not echoes)
        return aside
    require(topic.side and aside.side)
    if (aside.side == "enemy") == harmed:
        return aside
    require(echoes or not harmed)
    return topic


@REFERENCES
def character(scene: Scene) -> Unit:
    require(scene.card.text.bearer)
    return only([scene.card.sheet.owner])


@REFERENCES
def that_unit(scene: Scene) -> Unit:
    """Once it has meant one unit, it means another only if the text has just said to target that."""
    memory, unit = scene.thread.memory, _latest(scene)
    require(memory.get("that unit", unit) is unit or memory.get("those") is unit)
    memory["that unit"] = unit
    return unit


@REFERENCES
def destroyed_unit(scene: Scene) -> Unit:
    require(scene.when == "destroyed")
    return only([scene.subject])


@REFERENCES
def that_enemy(scene: Scene) -> Unit:
    return _latest(scene, "enemy")


@REFERENCES
def that_friend(scene: Scene) -> Unit:
    return _latest(scene, "friend")


@REFERENCES
def that_adviser(scene: Scene) -> Unit:
    return _latest(scene, adviser=True)


@REFERENCES
def attached_unit(scene: Scene) -> Unit:
    require(scene.thread.home is not scene.card.sheet)
    return only([scene.thread.home.owner])


@REFERENCES
def attacker(scene: Scene) -> Unit:
    if scene.moment:
        return only([scene.moment.attacker])
    return only([scene.sheet.assailant if scene.thread.attack is None else scene.sheet.owner])


@REFERENCES
def defender(scene: Scene) -> Unit:
    if scene.moment:
        return only([scene.moment.defender])
    if scene.thread.attack is None:
        scene.thread.attack = []
    return scene.sheet.victim


@REFERENCES
def named(scene: Scene, name: str) -> Unit:
    """The ability's own bearer, a unit already met by that name, or one to be found by it."""
    name = name.strip("<>")
    if name in scene.card.own_names:
        return only([scene.card.sheet.owner])
    known = [it for it in scene.thread.mentions if it.name and f"{it.name}-".startswith(f"{name}-")]
    return known[-1] if known else Unit("friend", name=name, traits=[person(scene, name)], to_pick=True)


@REFERENCES
def unit_named(scene: Scene, name: str) -> Unit:
    return named(scene, name)


@REFERENCES
def commander(scene: Scene) -> Unit:
    known = [unit for unit in scene.thread.mentions if unit.name == "commander"]
    traits = [{"keyword": ["commander"]}]
    return known[-1] if known else Unit("friend", name="commander", traits=traits, to_pick=True)


def person(scene: Scene, name: str) -> Fact:
    """A character's card may give only a first name."""
    known = name in scene.card.names.keywords
    return called(scene, name if known else name.strip("<>").split("-")[0])


def called(scene: Scene, name: str, or_has: bool = False) -> Fact:
    """That a unit goes by a name or, with `or_has`, has the ability of that name."""
    names = scene.card.names
    keywords, abilities = names.keywords[name], names.abilities[name] if or_has else []
    ways = [{field: found} for field, found in (("keyword", keywords), ("has", abilities)) if found]
    require(ways)
    return any_of(ways)
