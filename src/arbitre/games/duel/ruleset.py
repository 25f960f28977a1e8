"""What the kernel needs to know of the duel."""

from arbitre.games.duel import commands
from arbitre.games.duel.bot.tactics import ADVICE
from arbitre.games.duel.display.looks import FIGURE_OWNERS, look, public_facts
from arbitre.games.duel.migrations import MIGRATIONS
from arbitre.games.duel.profile import Options, Profile
from arbitre.games.duel.rules.effects import after_wounds, free_action
from arbitre.games.duel.rules.odds_setup import staged_attack
from arbitre.games.duel.rules.round import Round
from arbitre.games.duel.rules.victory import VICTORY
from arbitre.games.duel.scenario_checks import check_profile, check_scenario
from arbitre.games.duel.state import Fight, Fighter
from arbitre.games.duel.words import VOCABULARY
from arbitre.kit import Arrive, Display, Effects, Odds, Outcome, Ruleset, Setup, Table, Validation


class Duel(Ruleset[Fight, Fighter, Profile]):
    id = "duel"
    package = "arbitre.games.duel"
    migrations = MIGRATIONS
    shared_text = ("arbitre.table",)

    profile_type = Profile
    options_type = Options
    piece_type = Fighter
    state_type = Fight

    commands = commands.ALL
    vocabulary = VOCABULARY
    rounds = 30
    most_sides = 500  # As many as there may be fighters.

    validation = Validation(check_profile=check_profile, check_scenario=check_scenario)
    effects = Effects(after_wounds=after_wounds, free_action=free_action)
    victory = VICTORY
    display = Display(look=look, public_facts=public_facts, figure_owners=FIGURE_OWNERS)
    advice = ADVICE
    odds = Odds(attacks=("attack", "shoot"), staged_attack=staged_attack)

    def first_state(self, setup: Setup, table: Table, **fields: object) -> Fight:
        state = super().first_state(setup, table, **fields)
        for fighter in state.pieces.values():
            if fighter.profile.mana:
                state = state.change_piece(fighter.id, counters=("mana",) * fighter.profile.mana)
        return state

    def begin(self, setup: Setup, table: Table) -> Outcome[Fight]:
        return self.first_state(setup, table), (Arrive(1), Round())
