"""What this game refuses in a profile or a scenario."""

from arbitre.games.duel.profile import DODGE, FIST, Options, Profile
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Force, Ruleset, Scenario, Unsound, fold


def check_profile(profile: Profile) -> None:
    taken = {FIST, DODGE}
    for index, weapon in enumerate(profile.weapons):
        if fold(weapon.id) in taken:
            raise Unsound(("weapons", index, "id"), "weapon-id-taken", id=weapon.id)
        if weapon.two_handed and len(profile.weapons) > 1:
            raise Unsound(("weapons", index, "two_handed"), "three-hands", id=weapon.id)
        if weapon.reload and not weapon.ranged:
            raise Unsound(("weapons", index, "reload"), "reload-needs-ranged", id=weapon.id)
        taken.add(fold(weapon.id))


def check_scenario(
    ruleset: Ruleset[Fight, Fighter, Profile], scenario: Scenario[Force[Profile], Options]
) -> None:
    _refuse_any(scenario, ("table", "terrain", "objectives", "points_to_win"), ())
    options = scenario.options
    if options.approach_rounds and not options.ranged_weapons:
        raise Unsound(("options", "approach_rounds"), "approach-needs-ranged")
    for side, force in enumerate(scenario.sides):
        _refuse_any(force, ("zone",), ("sides", side))
    for place, entry in scenario.entries():
        _refuse_any(entry, ("at", "facing"), place)
        if entry.host:
            raise Unsound((*place, "in"), "not-in-a-duel", field="in")
    scenario.check_nothing_summoned()


def _refuse_any(record: object, fields: tuple[str, ...], place: tuple[str | int, ...]) -> None:
    for field in fields:
        if getattr(record, field):
            raise Unsound((*place, field), "not-in-a-duel", field=field)
