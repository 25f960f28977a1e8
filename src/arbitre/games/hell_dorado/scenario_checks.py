"""What this game refuses in a scenario."""

from arbitre.games.hell_dorado.profile import Options, Profile
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Force, Ruleset, Scenario, Unsound, check_layout


def check_scenario(
    ruleset: Ruleset[Skirmish, Fighter, Profile], scenario: Scenario[Force[Profile], Options]
) -> None:
    if scenario.options.worst_defence > scenario.options.best_defence:
        raise Unsound(("options",), "options-contradict", first="worst_defence", second="best_defence")
    for place, entry in scenario.entries():
        if entry.host:
            raise Unsound((*place, "in"), "no-formations")
        if entry.arrives == "summoned" and not entry.profile.lemure:
            raise Unsound((*place, "arrives"), "only-lemures-summoned")
    for side, force in enumerate(scenario.sides):
        if all(entry.arrives == "summoned" for entry in force.pieces):
            raise Unsound(("sides", side), "nobody-to-summon")
    check_layout(ruleset, scenario)
