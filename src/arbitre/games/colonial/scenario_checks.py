"""What this game refuses in a scenario."""

from collections.abc import Mapping

from arbitre.games.colonial.profile import Force, Options, Profile
from arbitre.games.colonial.state import Battle, Unit
from arbitre.kit import Ruleset, Scenario, Unsound, check_layout


def check_scenario(ruleset: Ruleset[Battle, Unit, Profile], scenario: Scenario[Force, Options]) -> None:
    sides = [force.id for force in scenario.sides]
    if scenario.sides[0].role == scenario.sides[1].role:
        raise Unsound(("sides", 1, "role"), "one-of-each-role")
    if scenario.options.initiative not in (None, *sides):
        raise Unsound(
            ("options", "initiative"), "unknown-side-id", word=scenario.options.initiative, known=sides
        )
    if scenario.points_to_win:
        raise Unsound(("points_to_win",), "no-points-to-win")
    for place, entry in scenario.entries():
        if entry.host:
            raise Unsound((*place, "in"), "share-a-hex-instead")
    scenario.check_nothing_summoned()
    check_layout(ruleset, scenario)


def most_dice(profile: Profile, bonus: Mapping[str, int], options: Options) -> int:
    bases = profile.bases or 2
    return max(bases * profile.fire + bonus["fire"], bases * profile.cohesion + bonus["fight"])
