"""What the kernel needs to know of the colonial game."""

from typing import cast

from arbitre.games.colonial import commands
from arbitre.games.colonial.bot.advice import ADVICE
from arbitre.games.colonial.display.looks import look, public_facts
from arbitre.games.colonial.display.threats import threat
from arbitre.games.colonial.migrations import MIGRATIONS
from arbitre.games.colonial.profile import Force, Options, Profile
from arbitre.games.colonial.rules.companion import COMPANION
from arbitre.games.colonial.rules.deck import DECK
from arbitre.games.colonial.rules.effects import after_wounds, cards, free_action
from arbitre.games.colonial.rules.odds_setup import staged_attack
from arbitre.games.colonial.rules.round import Round
from arbitre.games.colonial.rules.victory import VICTORY
from arbitre.games.colonial.scenario_checks import check_scenario, most_dice
from arbitre.games.colonial.state import HEX, Battle, Unit
from arbitre.games.colonial.words import VOCABULARY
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
from arbitre.kit.hexes import DeclaredHexes, MeasuredHexes


class Colonial(Ruleset[Battle, Unit, Profile]):
    id = "colonial"
    package = "arbitre.games.colonial"
    migrations = MIGRATIONS
    shared_text = ("arbitre.table",)

    profile_type = Profile
    options_type = Options
    force_type = Force
    piece_type = Unit
    state_type = Battle

    commands = commands.ALL
    vocabulary = VOCABULARY
    first_side_option = "initiative"
    rounds = 8
    table_size = (20, 16)

    validation = Validation(check_scenario=check_scenario, most_dice=most_dice)
    effects = Effects(cards=cards, after_wounds=after_wounds, free_action=free_action)
    victory = VICTORY
    companion = COMPANION
    display = Display(look=look, threat=threat, public_facts=public_facts)
    advice = ADVICE
    odds = Odds(attacks=("fight", "fire"), staged_attack=staged_attack)

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        leaders = [
            entry.id for _, entry in scenario.entries() if cast(Profile, entry.profile).kind == "leader"
        ]
        return MeasuredHexes.of(scenario, leaders) if kind == "measured" else DeclaredHexes()

    def shape(self, piece: Unit) -> Shape:
        return HEX

    def first_state(self, setup: Setup, table: Table, **fields: object) -> Battle:
        roles = {force.role: force.id for force in setup.scenario.sides if isinstance(force, Force)}
        first, last = setup.forces
        colonial = roles.get("colonial", first)
        native = first if colonial == last else last
        initiative = setup.options.initiative or first
        state = super().first_state(setup, table, colonial=colonial, native=native, initiative=initiative)
        for piece in state.pieces.values():
            state = (
                state.change_piece(piece.id, counters=piece.first_counters) if piece.profile.valour else state
            )
        return state.change_side(native, deck=tuple(sorted(card.id for card in DECK)))

    def begin(self, setup: Setup, table: Table) -> Outcome[Battle]:
        return self.first_state(setup, table), (Arrive(1), Round())
