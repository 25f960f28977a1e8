"""What the kernel needs to know of Hell Dorado."""

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.bot.advice import ADVICE
from arbitre.games.hell_dorado.display.looks import look, objective_look, public_facts
from arbitre.games.hell_dorado.display.threats import threat
from arbitre.games.hell_dorado.migrations import MIGRATIONS
from arbitre.games.hell_dorado.profile import Options, Profile
from arbitre.games.hell_dorado.rules.companion import COMPANION
from arbitre.games.hell_dorado.rules.effects import after_wounds, free_action
from arbitre.games.hell_dorado.rules.odds_setup import staged_attack
from arbitre.games.hell_dorado.rules.round import Round
from arbitre.games.hell_dorado.rules.victory import VICTORY
from arbitre.games.hell_dorado.scenario_checks import check_scenario
from arbitre.games.hell_dorado.state import Company, Fighter, Skirmish
from arbitre.games.hell_dorado.words import VOCABULARY
from arbitre.kit import (
    AnyScenario,
    Arrive,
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
from arbitre.kit.discs import DeclaredDiscs, MeasuredDiscs

_MILLIMETRES_IN_AN_INCH = 25.4


class HellDorado(Ruleset[Skirmish, Fighter, Profile]):
    id = "hell-dorado"
    package = "arbitre.games.hell_dorado"
    migrations = MIGRATIONS
    shared_text = ("arbitre.table",)

    profile_type = Profile
    options_type = Options
    piece_type = Fighter
    side_type = Company
    state_type = Skirmish

    commands = commands.ALL
    vocabulary = VOCABULARY
    counters = ("command",)
    rounds = 5
    table_size = (30, 30)

    validation = Validation(check_scenario=check_scenario)
    effects = Effects(after_wounds=after_wounds, free_action=free_action)
    victory = VICTORY
    companion = COMPANION
    display = Display(look=look, objective=objective_look, threat=threat, public_facts=public_facts)
    advice = ADVICE
    odds = Odds(attacks=("melee", "assault", "charge", "aim"), staged_attack=staged_attack)

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        return MeasuredDiscs.of(scenario) if kind == "measured" else DeclaredDiscs()

    def shape(self, piece: Fighter) -> Shape:
        return Shape("disc", radius=piece.profile.base / _MILLIMETRES_IN_AN_INCH / 2)

    def begin(self, setup: Setup, table: Table) -> Outcome[Skirmish]:
        return self.first_state(setup, table), (Arrive(1), Round())
