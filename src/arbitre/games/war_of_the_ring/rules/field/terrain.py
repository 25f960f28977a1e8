"""Defensible terrain. A feature's number is its place in the scenario, from 1."""

from collections.abc import Mapping
from functools import lru_cache

from msgspec.structs import replace

from arbitre.games.war_of_the_ring.state import Alteration, Battle, Formation
from arbitre.kit import Message, Question, Terrain, Text
from arbitre.kit.trays import MeasuredFormations


def defensible(state: Battle) -> Mapping[int, Terrain]:
    """As abilities have left them. One that has lost all its `defence` may still be occupied."""
    return _defensible(state.setup.scenario.terrain, state.altered)


@lru_cache(maxsize=64)
def _defensible(terrain: tuple[Terrain, ...], altered: tuple[Alteration, ...]) -> Mapping[int, Terrain]:
    features = {number: it for number, it in enumerate(terrain, start=1) if it.defence}
    for change in altered:
        it = features[change.feature]
        defence, capacity = max(0, it.defence + change.defence), max(0, it.capacity + change.capacity)
        features[change.feature] = replace(it, defence=defence, capacity=capacity)
    return features


def named(state: Battle, number: int) -> Message:
    return _named(number, state.setup.scenario.terrain[number - 1].name)


def _named(number: int, name: Text) -> Message:
    return Message("feature", {"number": number, "name": name or None})


class Occupied(Question[int], frozen=True):
    """The feature that holds a formation's centre, or 0."""

    asks = "ask-occupied"
    piece: str
    features: tuple[int, ...]
    names: tuple[Text, ...]

    def message(self) -> Message:
        places = list(map(_named, self.features, self.names))
        return Message(self.asks, {"piece": self.piece, "places": places})

    def answers(self) -> tuple[int, ...]:
        return (0, *self.features)

    def measure(self, table: MeasuredFormations) -> int:
        body = table.body(self.piece)
        for number in self.features:
            if table.in_terrain((body.x, body.y), number):
                return number
        return 0


def may_occupy(formation: Formation, feature: Terrain) -> bool:
    return formation.fights_as == "infantry" and formation.companies <= feature.capacity


def occupied(state: Battle, formation: Formation) -> Terrain | None:
    """The feature that shelters it. It may ask the table."""
    if formation.fights_as != "infantry" or not (formation.targetable and (features := defensible(state))):
        return None
    if not any(may_occupy(formation, feature) for feature in features.values()):
        return None
    if state.effects(formation, "no occupying").forbids("occupying"):
        return None
    names = tuple([feature.name for feature in features.values()])
    feature = features.get(state.table.ask(Occupied(formation.id, tuple(features), names)))
    return feature if feature and may_occupy(formation, feature) else None


def holds_woods(state: Battle, formation: Formation, ask: bool) -> bool:
    """Whether it occupies woodland. Where a real table may not be asked, whether it could."""
    if ask or state.table.measured:
        feature = occupied(state, formation)
        return feature is not None and feature.ground == "woodland"
    return any(it.ground == "woodland" and may_occupy(formation, it) for it in defensible(state).values())


def fortification(
    state: Battle, formation: Formation, other: str | None, situation: tuple[str, ...] = ()
) -> int:
    """What terrain adds to its Defence against another piece. It may ask the table."""
    if (feature := occupied(state, formation)) is None:
        return 0
    situation += (feature.ground,) if feature.ground else ()
    effects = state.effects(formation, "no fortification", situation=situation, other=other)
    return 0 if effects.forbids("fortification") else feature.defence
