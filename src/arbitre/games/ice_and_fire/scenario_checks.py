"""What this game refuses in a profile or a scenario."""

from collections.abc import Mapping

from arbitre.games.ice_and_fire.abilities import Card
from arbitre.games.ice_and_fire.profile import Force, Options, Profile
from arbitre.games.ice_and_fire.rules.effects import abilities
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.terrain import KEYWORDS
from arbitre.games.ice_and_fire.words import VOCABULARY
from arbitre.kit import Ruleset, Scenario, Unsound, check_layout
from arbitre.kit.abilities import Ability


def check_profile(profile: Profile) -> None:
    ids = ["melee", "ranged"]
    for index, weapon in enumerate(profile.weapons):
        if weapon.id in ids:
            raise Unsound(("weapons", index, "id"), "weapon-twice", id=weapon.id)
        ids.append(weapon.id)
    for ability in abilities(profile):
        _check_suits(profile, ability)


def _check_suits(profile: Profile, ability: Ability) -> None:
    for clause in ability.numbered:
        if clause.weapon and clause.weapon not in profile.arms and clause.aura is None:
            raise Unsound(("abilities",), "unknown-word", word=clause.weapon, known=tuple(profile.arms))
        if clause.measures and profile.kind == "non-combat":
            raise Unsound(("abilities",), "nothing-to-measure", id=ability.id)


def check_scenario(ruleset: Ruleset[Battle, Unit, Profile], scenario: Scenario[Force, Options]) -> None:
    for side, force in enumerate(scenario.sides):
        _check_force(force, scenario.options, ("sides", side))
    for number, area in enumerate(scenario.terrain):
        for word in area.keywords:
            if word not in KEYWORDS:
                raise Unsound(("terrain", number, "keywords"), "unknown-word", word=word, known=KEYWORDS)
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
    for index, card in enumerate(force.cards):
        check_card(card, (*place, "cards", index))
    if (cards := sum(card.copies for card in force.cards)) > options.deck:
        raise Unsound((*place, "cards"), "deck-too-large", count=cards, limit=options.deck)


def check_card(card: Card, place: tuple[str | int, ...] = ()) -> None:
    unfit = {"with": card.weapon, "uses": card.uses, "optional": card.optional}
    for field in filter(unfit.get, unfit):
        raise Unsound((*place, field), "not-on-a-card")
    on_a_unit = set(card.effects) - {"borrow"} and not VOCABULARY.untargeted(card)
    on_its_bearer = on_a_unit and card.target in (None, "self")
    off_the_table = card.when == "claims" or (card.when and VOCABULARY.triggers[card.when].of_side)
    if off_the_table and (card.measures or on_its_bearer):
        raise Unsound((*place, "when"), "card-without-unit", when=card.when)


def most_dice(profile: Profile, bonus: Mapping[str, int], options: Options) -> int:
    """The saves against its best attack, or against the hits of one of its abilities."""
    dice = max(max(weapon.attacks) for weapon in profile.arms.values()) + bonus["attacks"]
    each = 1 + bonus["hits"] + bonus["critical"] + min(bonus["critical-blow"], 1)
    hits = [it.greatest("hits") for ability in abilities(profile) for it in ability.numbered]
    return max([dice * each + bonus["extra-hits"], *hits])
