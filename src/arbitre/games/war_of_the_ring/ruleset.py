"""What the kernel needs to know of War of the Ring."""

from collections.abc import Iterable, Mapping
from typing import Any

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot import tactics
from arbitre.games.war_of_the_ring.display.looks import look
from arbitre.games.war_of_the_ring.migrations import MIGRATIONS
from arbitre.games.war_of_the_ring.profile import GAP, VOCABULARY, Options, Profile
from arbitre.games.war_of_the_ring.rules.magic import Blast
from arbitre.games.war_of_the_ring.rules.odds_setup import staged_attack
from arbitre.games.war_of_the_ring.rules.round import OutOfTurn, Round
from arbitre.games.war_of_the_ring.rules.spells import Power, spells_named
from arbitre.games.war_of_the_ring.rules.victory import CheckVictory
from arbitre.games.war_of_the_ring.state import Army, Battle, Formation
from arbitre.games.war_of_the_ring.table.field import DeclaredField, MeasuredField
from arbitre.games.war_of_the_ring.validation import check_abilities
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.steps import Outcome, Steps
from arbitre.kernel.errors import Unsound
from arbitre.kernel.model.scenario import AnyScenario, Force, Scenario
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.table import Shape, Table
from arbitre.kernel.ruleset import Candidate, Look, Ruleset, TableKind
from arbitre.table.deployment import Arrive
from arbitre.table.starting_places import check_layout, check_nothing_summoned, written_entries


class WarOfTheRing(Ruleset):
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
    attacks = ("fight", "charge", "shoot")
    vocabulary = VOCABULARY
    rounds = 8
    table_size = (72, 48)

    def check_profile(self, profile: Profile) -> None:
        if profile.frontage > profile.companies:
            raise Unsound(("frontage",), "frontage-too-wide", companies=profile.companies)
        for field in ("companies", "models") if profile.kind in ("monster", "hero") else ():
            if getattr(profile, field) > 1:
                raise Unsound((field,), "one-model", kind=profile.kind)
        for field in ("might", "mastery", "spells", "grants") if profile.kind != "hero" else ():
            if getattr(profile, field):
                raise Unsound((field,), "heroes-only", field=field)
        if not profile.mastery and any(power.use for power in self.abilities(profile)):
            raise Unsound(("spells",) if profile.spells else ("abilities",), "spells-need-mastery")
        check_abilities(profile)

    def check_scenario(self, scenario: Scenario[Force[Profile], Options]) -> None:
        check_nothing_summoned(scenario)
        entries = {entry.id: entry for _, entry in written_entries(scenario)}
        for place, entry in written_entries(scenario):
            if entry.host is None:
                continue
            host = entries[entry.host]
            if entry.profile.kind != "hero" or host.profile.kind not in ("infantry", "cavalry"):
                raise Unsound((*place, "in"), "hero-in-formation")
            if entry.arrives != host.arrives:
                raise Unsound((*place, "in"), "arrives-together", round=host.arrives)
        check_layout(self, scenario, GAP)

    def most_dice(self, profile: Profile, bonus: Mapping[str, int], options: Options) -> int:
        # One for the charge and one for the higher Fight, or two for a good shot.
        earned = 2 + options.unstoppable + max(options.cavalry_charge, options.pikes) + bonus["dice"]
        return profile.companies * max(
            max(profile.attacks, 1) * profile.models + earned, options.least_attacks
        )

    def abilities(self, profile: Profile) -> tuple[Power, ...]:
        return profile.abilities + spells_named(profile.spells)

    def list_mapping(self) -> Any:
        from arbitre.games.war_of_the_ring.importing.formations import Formations

        return Formations()

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        return MeasuredField.of(scenario) if kind == "measured" else DeclaredField()

    def shape(self, piece: Formation) -> Shape:
        return Shape("none") if piece.host else Shape("rectangle", 0.0, *piece.size)

    def first_state(self, setup: Setup, table: Table, **fields: Any) -> Battle:
        state: Battle = super().first_state(setup, table, **fields)
        for entry in setup.entries.values():
            if entry.host in state.pieces:
                state = state.with_hero(entry.id, entry.host)
        return state

    def begin(self, setup: Setup, table: Table) -> Outcome[Battle]:
        return self.first_state(setup, table), (Arrive(1, GAP), Round())

    def after_wounds(self, state: Battle) -> Steps:
        # Fights are simultaneous, so victory waits for the last of them.
        return () if state.phase == "melee" else (CheckVictory(),)

    def free_action(self, state: Battle, piece: str, action: str | None) -> Steps:
        action = action or (state.phase if state.phase in VOCABULARY.actions else "move")
        return (OutOfTurn(state.place_of(piece), action, free=True),)

    def own_effects(self, state: Battle, owner: str, ability: Power, target: str) -> Steps:
        return (Blast(owner, ability.id, target), *self.after_wounds(state)) if ability.blast else ()

    def staged_attack(self, setup: Setup, attacker: str, target: str, action: str | None) -> Outcome[Battle]:
        state = self.first_state(setup, self.table(setup.scenario, "measured"))
        return staged_attack(state, attacker, target, action or "fight")

    def look(self, state: Battle, piece: Formation) -> Look:
        return look(state, piece)

    def public_facts(self, state: Battle) -> Mapping[str, Any]:
        return {"initiative": state.initiative}

    clear_lead = 85.0

    def evaluate(self, state: Battle, side: str) -> float:
        return tactics.evaluate(state, side)

    def appraise(self, state: Battle, side: str) -> float:
        return tactics.appraise(state, side)

    def candidates(self, request: Request[Any]) -> Iterable[Candidate]:
        return tactics.candidates(request)

    def alternatives(self, request: Request[Any]) -> Iterable[Candidate]:
        return tactics.alternatives(request)
