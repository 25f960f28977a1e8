"""What this game refuses in a profile or a scenario."""

from collections.abc import Mapping

from arbitre.games.ice_and_fire.profile import Force, Options, Profile
from arbitre.games.ice_and_fire.rules.effects import abilities
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.validation import check_owner
from arbitre.kit import Ruleset, Scenario, Unsound, check_layout
from arbitre.kit.abilities import DICE


def check_profile(profile: Profile) -> None:
    ids = ["melee", "ranged"]
    for index, weapon in enumerate(profile.weapons):
        if weapon.id in ids:
            raise Unsound(("weapons", index, "id"), "weapon-twice", id=weapon.id)
        ids.append(weapon.id)
    for trait in abilities(profile):
        check_owner(profile, trait)


def check_scenario(ruleset: Ruleset[Battle, Unit, Profile], scenario: Scenario[Force, Options]) -> None:
    for side, force in enumerate(scenario.sides):
        _check_force(force, scenario.options, ("sides", side))
    scenario.check_nothing_summoned()
    check_layout(ruleset, scenario, scenario.options.gap)


def _check_force(force: Force, options: Options, place: tuple[str, int]) -> None:
    for index, entry in enumerate(force.pieces):
        if entry.host:
            raise Unsound((*place, "pieces", index, "in"), "no-hosts")
        if entry.at and entry.profile.kind == "non-combat":
            raise Unsound((*place, "pieces", index, "at"), "never-fights", piece=entry.id)
    if force.pieces and all(entry.profile.kind == "non-combat" for entry in force.pieces):
        raise Unsound(place, "no-combat-unit")
    if (cards := sum(card.copies for card in force.cards)) > options.deck:
        raise Unsound((*place, "cards"), "deck-too-large", count=cards, limit=options.deck)


def most_dice(profile: Profile, bonus: Mapping[str, int], options: Options) -> int:
    """The saves against its best attack, or against the hits of one of its abilities."""
    dice = max(max(weapon.attacks) for weapon in profile.arms.values()) + bonus["attacks"]
    hits = [trait.hits * DICE.get(trait.times or "", 1) for trait in abilities(profile)]
    return max([dice * (1 + bonus["hits"] + bonus["critical"]), *hits])
