"""Abilities that strengthen or weaken a defensible feature for the rest of the battle."""

from collections.abc import Mapping

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.field.terrain import defensible, named
from arbitre.games.war_of_the_ring.state import Alteration, Battle
from arbitre.kit import Choice, Command, Message, Rule, Step, Steps, say
from arbitre.kit.abilities import Choose, Deed


def fortify(state: Battle, deed: Deed) -> Steps:
    return (AlterTerrain(deed.target, deed.ability.id, deed.amounts["fortify"], 0, "building"),)


def undermine(state: Battle, deed: Deed) -> Steps:
    less = -deed.amounts["undermine"]
    return (AlterTerrain(deed.target, deed.ability.id, less, less),)


class FeatureChoice(Choice[Choose]):
    """Each option is a feature's number."""

    state: Battle
    ability: str

    def prompt(self) -> Message:
        places = [named(self.state, it.option) for it in self.among]
        return Message("ask-feature", {"side": self.seat, "ability": self.ability, "places": places})

    def labels(self, lang: str) -> Mapping[Command, str]:
        say = self.state.setup.narrator.say
        return {it: say("label-feature", {"place": named(self.state, it.option)}, lang) for it in self.among}


class AlterTerrain(Step, frozen=True, tag="alter-terrain"):
    side: str
    ability: str
    defence: int
    capacity: int
    ground: str | None = None
    """The only kind that may be chosen."""

    def run(self, state: Battle) -> Rule[Battle]:
        options = [
            Choose(number) for number, it in defensible(state).items() if self.ground in (None, it.ground)
        ]
        if not options:
            yield say(rules.DEFENSIBLE, "no-feature", ability=self.ability)
            return state, ()
        choice = FeatureChoice(state, self.side, options, kind="feature", rule=rules.DEFENSIBLE)
        choice.ability = self.ability
        number = (yield from choice).option
        state = replace(state, altered=(*state.altered, Alteration(number, self.defence, self.capacity)))
        feature = defensible(state)[number]
        terms = {"place": named(state, number), "defence": feature.defence, "capacity": feature.capacity}
        yield say(rules.DEFENSIBLE, "feature-altered", ability=self.ability, **terms)
        return state, ()
