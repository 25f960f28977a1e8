"""What the kernel needs to know of Ice and Fire."""

from arbitre.games.ice_and_fire import commands
from arbitre.games.ice_and_fire.bot.advice import ADVICE
from arbitre.games.ice_and_fire.display.looks import look, objective_look, public_facts
from arbitre.games.ice_and_fire.display.threats import threat
from arbitre.games.ice_and_fire.migrations import MIGRATIONS
from arbitre.games.ice_and_fire.profile import Force, Options, Profile
from arbitre.games.ice_and_fire.rules.companion import COMPANION
from arbitre.games.ice_and_fire.rules.corrections import CORRECTIONS
from arbitre.games.ice_and_fire.rules.effects import abilities, after_wounds, cards, token_answers
from arbitre.games.ice_and_fire.rules.moving.actions import free_action
from arbitre.games.ice_and_fire.rules.moving.reserves import holding_back
from arbitre.games.ice_and_fire.rules.odds_setup import staged_attack
from arbitre.games.ice_and_fire.rules.round import BeginGame
from arbitre.games.ice_and_fire.rules.targeting import announce, counts_as_card, may_target
from arbitre.games.ice_and_fire.rules.victory import VICTORY
from arbitre.games.ice_and_fire.scenario_checks import check_profile, check_scenario, most_dice
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.words import VOCABULARY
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
from arbitre.kit.trays import DeclaredTrays, MeasuredTrays


class IceAndFire(Ruleset[Battle, Unit, Profile]):
    id = "ice-and-fire"
    package = "arbitre.games.ice_and_fire"
    migrations = MIGRATIONS
    shared_text = ("arbitre.table",)

    profile_type = Profile
    options_type = Options
    force_type = Force
    piece_type = Unit
    state_type = Battle

    commands = commands.ALL
    vocabulary = VOCABULARY
    rounds = 6
    table_size = (48, 48)

    validation = Validation(check_profile=check_profile, check_scenario=check_scenario, most_dice=most_dice)
    effects = Effects(
        abilities=abilities,
        cards=cards,
        after_wounds=after_wounds,
        free_action=free_action,
        own_effects=token_answers,
        may_target=may_target,
        announce=announce,
        counts_as_card=counts_as_card,
        corrections=CORRECTIONS,
    )
    victory = VICTORY
    companion = COMPANION
    display = Display(look=look, objective=objective_look, threat=threat, public_facts=public_facts)
    advice = ADVICE
    odds = Odds(attacks=("attack", "charge", "shoot"), staged_attack=staged_attack)
    importing = "arbitre.games.ice_and_fire.importing.units:Units"

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        return MeasuredTrays.of(scenario) if kind == "measured" else DeclaredTrays()

    def shape(self, piece: Unit) -> Shape:
        width, depth = piece.profile.build.tray
        return Shape("rectangle", width=width, depth=depth) if piece.fights else Shape("none")

    def first_state(self, setup: Setup, table: Table, **fields: object) -> Battle:
        return super().first_state(setup, table, first=next(iter(setup.forces)), **fields)

    def begin(self, setup: Setup, table: Table) -> Outcome[Battle]:
        state = self.first_state(setup, table)
        for side, force in setup.forces.items():
            assert isinstance(force, Force)
            deck = sorted(card.id for card in force.cards for _ in range(card.copies))
            state = state.change_side(side, deck=tuple(deck))
        return state, (*holding_back(state), Arrive(1, state.options.gap), BeginGame())
