"""What the kernel needs to know of Hell Dorado."""

from collections.abc import Iterable, Mapping
from typing import Any

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.bot import tactics
from arbitre.games.hell_dorado.migrations import MIGRATIONS
from arbitre.games.hell_dorado.profile import VOCABULARY, Options, Power, Profile
from arbitre.games.hell_dorado.rules.activation import Act
from arbitre.games.hell_dorado.rules.odds_setup import staged_attack
from arbitre.games.hell_dorado.rules.round import Round
from arbitre.games.hell_dorado.rules.summoning import Gain, Summon
from arbitre.games.hell_dorado.rules.victory import CheckVictory
from arbitre.games.hell_dorado.state import Company, Fighter, Skirmish
from arbitre.games.hell_dorado.validation import check_abilities
from arbitre.kernel.commands.verbs import write_number
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.steps import Outcome, Steps
from arbitre.kernel.errors import Unsound
from arbitre.kernel.model.scenario import AnyScenario, Force, Scenario
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.table import Shape, Table
from arbitre.kernel.ruleset import Candidate, Gauge, Look, Ruleset, TableKind
from arbitre.table.deployment import Arrive
from arbitre.table.discs.tables import DeclaredDiscs, MeasuredDiscs
from arbitre.table.starting_places import check_layout, written_entries

_MILLIMETRES_IN_AN_INCH = 25.4


class HellDorado(Ruleset):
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
    attacks = ("melee", "assault", "charge", "aim")
    vocabulary = VOCABULARY
    counters = ("command",)
    rounds = 5
    table_size = (30, 30)

    def check_profile(self, profile: Profile) -> None:
        check_abilities(profile)

    def check_scenario(self, scenario: Scenario[Force[Profile], Options]) -> None:
        if scenario.options.worst_defence > scenario.options.best_defence:
            raise Unsound(("options",), "options-contradict", first="worst_defence", second="best_defence")
        for place, entry in written_entries(scenario):
            if entry.host:
                raise Unsound((*place, "in"), "no-formations")
            if entry.arrives == "summoned" and not entry.profile.lemure:
                raise Unsound((*place, "arrives"), "only-lemures-summoned")
        for side, force in enumerate(scenario.sides):
            if all(entry.arrives == "summoned" for entry in force.pieces):
                raise Unsound(("sides", side), "nobody-to-summon")
        check_layout(self, scenario)

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        return MeasuredDiscs.of(scenario) if kind == "measured" else DeclaredDiscs()

    def shape(self, piece: Fighter) -> Shape:
        return Shape("disc", radius=piece.profile.base / _MILLIMETRES_IN_AN_INCH / 2)

    def begin(self, setup: Setup, table: Table) -> Outcome[Skirmish]:
        return self.first_state(setup, table), (Arrive(1), Round())

    def after_wounds(self, state: Skirmish) -> Steps:
        # The effects of the other phases are simultaneous, so victory waits for the last of them.
        return (CheckVictory(),) if state.phase == "actions" else ()

    def free_action(self, state: Skirmish, piece: str, action: str | None) -> Steps:
        return (Act(piece, free=True, only=action),)

    def own_effects(self, state: Skirmish, owner: str, ability: Power, target: str) -> Steps:
        if ability.summon:
            return (
                Summon(
                    owner, target, state.options.summoning_reach if ability.range is None else ability.range
                ),
            )
        return (Gain(state.pieces[owner].side, ability.gain),) if ability.gain else ()

    def staged_attack(
        self, setup: Setup, attacker: str, target: str, action: str | None
    ) -> Outcome[Skirmish]:
        return staged_attack(self.first_state(setup, DeclaredDiscs()), attacker, target, action or "melee")

    def look(self, state: Skirmish, piece: Fighter) -> Look:
        now = piece.figures
        figures: dict[str, int | float | str] = {
            name: getattr(now, name) for name in ("move", "combat", "defence", "protection")
        }
        figures["damage"] = _table_of(now.damage)
        if now.ranged:
            figures["shooting"] = now.shooting
            figures["ranged"] = f"{write_number(now.ranged.range)}″ {_table_of(now.ranged.damage)}"
        if now.command:
            figures["command"] = now.command
        badges = {"officer": now.officer, "lemure": now.lemure, "engaged": state.meets(piece, "engaged")}
        return Look(
            gauges=(Gauge("life", piece.life - piece.wounds, piece.life),),
            badges=tuple(badge for badge, shown in badges.items() if shown),
            figures=figures,
        )

    def public_facts(self, state: Skirmish) -> Mapping[str, Any]:
        return {"dominance": state.dominance}

    clear_lead = 8.0

    def evaluate(self, state: Skirmish, side: str) -> float:
        return tactics.evaluate(state, side)

    def appraise(self, state: Skirmish, side: str) -> float:
        return tactics.appraise(state, side)

    def candidates(self, request: Request[Any]) -> Iterable[Candidate]:
        return tactics.candidates(request)


def _table_of(damage: tuple[int, ...]) -> str:
    return "/".join(map(str, damage)) or "–"
