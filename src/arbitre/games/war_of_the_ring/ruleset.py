"""What the kernel needs to know of War of the Ring."""

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.advice import ADVICE
from arbitre.games.war_of_the_ring.display.looks import look, objective_look, public_facts
from arbitre.games.war_of_the_ring.display.threats import threat
from arbitre.games.war_of_the_ring.migrations import MIGRATIONS
from arbitre.games.war_of_the_ring.profile import GAP, Options, Profile
from arbitre.games.war_of_the_ring.rules.combat.ability_hits import harm
from arbitre.games.war_of_the_ring.rules.companion import COMPANION
from arbitre.games.war_of_the_ring.rules.effects import abilities, after_wounds, free_action
from arbitre.games.war_of_the_ring.rules.odds_setup import fight_after, staged_attack
from arbitre.games.war_of_the_ring.rules.round import opening
from arbitre.games.war_of_the_ring.rules.victory import VICTORY
from arbitre.games.war_of_the_ring.scenario_checks import check_profile, check_scenario, most_dice
from arbitre.games.war_of_the_ring.state import Army, Battle, Formation
from arbitre.games.war_of_the_ring.words import VOCABULARY
from arbitre.kit import (
    AnyScenario,
    Display,
    Effects,
    Odds,
    Outcome,
    Ruleset,
    Setup,
    Shape,
    Table,
    TableKind,
    Validation,
)
from arbitre.kit.trays import DeclaredFormations, MeasuredFormations


class _MeasuredTable(MeasuredFormations):
    __slots__ = ()
    gap = GAP


class WarOfTheRing(Ruleset[Battle, Formation, Profile]):
    id = "war-of-the-ring"
    package = "arbitre.games.war_of_the_ring"
    migrations = MIGRATIONS
    shared_text = ("arbitre.table",)

    profile_type = Profile
    options_type = Options
    piece_type = Formation
    side_type = Army
    state_type = Battle

    commands = commands.ALL
    vocabulary = VOCABULARY
    defensible_terrain = True
    rounds = 8
    table_size = (72, 48)

    validation = Validation(check_profile=check_profile, check_scenario=check_scenario, most_dice=most_dice)
    effects = Effects(abilities=abilities, harm=harm, after_wounds=after_wounds, free_action=free_action)
    victory = VICTORY
    companion = COMPANION
    display = Display(look=look, objective=objective_look, threat=threat, public_facts=public_facts)
    advice = ADVICE
    odds = Odds(attacks=("fight", "charge", "shoot"), staged_attack=staged_attack, sequel=fight_after)
    importing = "arbitre.games.war_of_the_ring.importing.formations:FormationMapping"

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        return _MeasuredTable.of(scenario) if kind == "measured" else DeclaredFormations()

    def shape(self, piece: Formation) -> Shape:
        return Shape("none") if piece.host else Shape("rectangle", 0.0, *piece.size)

    def first_state(self, setup: Setup, table: Table, **fields: object) -> Battle:
        state = super().first_state(setup, table, **fields)
        for entry in setup.entries.values():
            if entry.host in state.pieces:
                state = state.with_hero(entry.id, entry.host)
        for id in setup.clauses.standing:
            if state.effects(state.pieces[id], "waive remnant", ask=False):
                state = state.change_piece(id, holds_out=True)
        return state

    def begin(self, setup: Setup, table: Table) -> Outcome[Battle]:
        state = self.first_state(setup, table)
        return state, opening(state)
