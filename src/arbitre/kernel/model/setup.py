"""What never changes in a game: its ruleset, its scenario, and indexes into them."""

from collections import defaultdict
from typing import TYPE_CHECKING, Any

from arbitre.kernel.language.narrator import Narrator, Text
from arbitre.kernel.model.abilities import Ability
from arbitre.kernel.model.scenario import AnyScenario, Entry, Force, Profile

if TYPE_CHECKING:
    from arbitre.kernel.ruleset import Ruleset

Owned = tuple[str, Ability]
"""An ability, after the id of the piece that has it."""


class Setup:
    def __init__(self, ruleset: "Ruleset", scenario: AnyScenario, added: tuple[str, ...] = ()) -> None:
        self.ruleset = ruleset
        self.scenario = scenario
        self.added = added
        """The pieces of `scenario` that overrides have added, oldest first."""
        self.options: Any = scenario.options
        self.forces: dict[str, Force[Profile]] = {force.id: force for force in scenario.sides}
        self.entries: dict[str, Entry[Profile]] = {
            entry.id: entry for force in scenario.sides for entry in force.pieces
        }
        order = list(self.forces)
        self.next_side = dict(zip(order, order[1:] + order[:1], strict=True))

        self.abilities: dict[str, dict[str, Ability]] = {}
        """By owner, then by id. The owner is a piece, or a side for its cards."""
        self.powers: dict[str, list[Owned]] = {side: [] for side in order}
        """By side."""
        self.triggers: dict[str, list[Owned]] = defaultdict(list)
        """By trigger."""
        self.reactions: dict[tuple[str, str], list[Ability]] = {}
        """By owner and trigger, cards included."""
        self.standing: dict[str, list[Owned]] = defaultdict(list)
        """By the piece that they may bear on."""
        for force in scenario.sides:
            self.abilities[force.id] = {card.id: card for card in ruleset.cards(force)}
            for entry in force.pieces:
                abilities = ruleset.abilities(entry.profile)
                self.abilities[entry.id] = {ability.id: ability for ability in abilities}
                for ability in abilities:
                    self._index(force, entry.id, ability)
        for owner, owned in self.abilities.items():
            for ability in owned.values():
                if ability.when:
                    self.reactions.setdefault((owner, ability.when), []).append(ability)
        self.narrator = Narrator(ruleset.text_packages, self._names())
        self.cards_said: dict[tuple[str, str, str], dict[str, Any]] = {}
        """What views show of each ability, by owner, id and language: most of a view's cost otherwise."""

    def _index(self, force: Force[Profile], owner: str, ability: Ability) -> None:
        if ability.use:
            self.powers[force.id].append((owner, ability))
        elif ability.when:
            self.triggers[ability.when].append((owner, ability))
        elif ability.aura is None:
            self.standing[owner].append((owner, ability))
        else:
            for other in self.scenario.sides:
                for entry in other.pieces:
                    if may_affect(ability, itself=entry.id == owner, same_side=other is force):
                        self.standing[entry.id].append((owner, ability))

    def _names(self) -> dict[tuple[str, str], Text]:
        abilities = [ability for owned in self.abilities.values() for ability in owned.values()]
        return {
            **{("side", force.id): force.name for force in self.forces.values()},
            **{("piece", entry.id): entry.profile.name for entry in self.entries.values()},
            **{("ability", ability.id): ability.name for ability in abilities if ability.name},
        }

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Setup) and self.scenario == other.scenario)

    def __hash__(self) -> int:
        return hash(self.scenario.ruleset)


def may_affect(ability: Ability, *, itself: bool, same_side: bool) -> bool:
    """Whether a piece is of the kind that an ability targets."""
    match ability.target:
        case "ally":
            return same_side and not itself
        case "friend":
            return same_side
        case "enemy":
            return not same_side
    return itself
