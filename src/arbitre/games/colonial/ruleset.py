"""What the kernel needs to know of the colonial game."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from arbitre.games.colonial import commands, rules
from arbitre.games.colonial.bot import tactics
from arbitre.games.colonial.migrations import MIGRATIONS
from arbitre.games.colonial.profile import VOCABULARY, Force, Options, Profile, check_abilities
from arbitre.games.colonial.rules.attacks import Attack, FreeAttack, attack_of, check_attack
from arbitre.games.colonial.rules.deck import DECK, Drama
from arbitre.games.colonial.rules.morale import Morale
from arbitre.games.colonial.rules.movement import Moves
from arbitre.games.colonial.rules.round import Round
from arbitre.games.colonial.rules.victory import CheckVictory
from arbitre.games.colonial.state import Battle, Unit
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.steps import Outcome, Steps
from arbitre.kernel.errors import Refused, Unsound
from arbitre.kernel.model.abilities import Ability
from arbitre.kernel.model.scenario import Scenario, Surface
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.table import Shape, Table
from arbitre.kernel.ruleset import Candidate, Gauge, Look, Ruleset, TableKind
from arbitre.table.deployment import Arrive
from arbitre.table.hexes.tables import HEX, DeclaredHexes, MeasuredHexes
from arbitre.table.hexes.terrain import HexMap
from arbitre.table.starting_places import check_layout, check_nothing_summoned, written_entries

_TRAITS = ("disciplined", "skirmisher", "ferocious")


class Colonial(Ruleset):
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
    attacks = ("fight", "fire")
    vocabulary = VOCABULARY
    first_side_option = "initiative"
    rounds = 8
    table_size = (20, 16)

    def check_profile(self, profile: Profile) -> None:
        check_abilities(profile)

    def check_scenario(self, scenario: Scenario[Force, Options]) -> None:
        sides = [force.id for force in scenario.sides]
        if scenario.sides[0].role == scenario.sides[1].role:
            raise Unsound(("sides", 1, "role"), "one-of-each-role")
        if scenario.options.initiative not in (None, *sides):
            raise Unsound(
                ("options", "initiative"), "unknown-side-id", word=scenario.options.initiative, known=sides
            )
        if scenario.points_to_win:
            raise Unsound(("points_to_win",), "no-points-to-win")
        for place, entry in written_entries(scenario):
            if entry.host:
                raise Unsound((*place, "in"), "share-a-hex-instead")
        check_nothing_summoned(scenario)
        check_layout(self, scenario)

    def most_dice(self, profile: Profile, bonus: Mapping[str, int], options: Options) -> int:
        bases = profile.bases or 2
        return max(bases * profile.fire + bonus["fire"], bases * profile.cohesion + bonus["fight"])

    def cards(self, force: Force) -> tuple[Ability, ...]:
        return DECK if force.role == "native" else ()

    def table(self, scenario: Any, kind: TableKind) -> Table:
        leaders = [
            entry.id for force in scenario.sides for entry in force.pieces if entry.profile.kind == "leader"
        ]
        return MeasuredHexes(HexMap(scenario, leaders)) if kind == "measured" else DeclaredHexes()

    def shape(self, piece: Unit) -> Shape:
        return HEX

    def first_state(self, setup: Setup, table: Table, **fields: Any) -> Battle:
        roles = {force.role: force.id for force in setup.scenario.sides if isinstance(force, Force)}
        first, last = setup.forces
        colonial = roles.get("colonial", first)
        native = first if colonial == last else last
        initiative = setup.options.initiative or first
        state: Battle = super().first_state(
            setup, table, colonial=colonial, native=native, initiative=initiative
        )
        return state.change_side(native, deck=tuple(sorted(card.id for card in DECK)))

    def begin(self, setup: Setup, table: Table) -> Outcome[Battle]:
        return self.first_state(setup, table), (Arrive(1), Round())

    def after_wounds(self, state: Battle) -> Steps:
        return (CheckVictory(),)

    def free_action(self, state: Battle, piece: str, action: str | None) -> Steps:
        move = (Moves((piece,)),) if action in (None, "move") else ()
        return move if action == "move" else (*move, FreeAttack(piece, action))

    def own_effects(self, state: Battle, owner: str, ability: Ability, target: str) -> Steps:
        return (Morale(target, rules.DRAMA),) if isinstance(ability, Drama) and ability.alarm else ()

    def staged_attack(self, setup: Setup, attacker: str, target: str, action: str | None) -> Outcome[Battle]:
        """Face to face in adjacent hexes, too far from any edge to rout off."""
        table = self.table(replace(setup.scenario, table=Surface(size=(41, 41))), "measured")
        table = table.placed(attacker, HEX, (20, 20), 0).placed(target, HEX, (20, 21), 180)
        state = replace(self.first_state(setup, table), round=1, phase="command")
        state = state.change_piece(attacker, present=True).change_piece(target, present=True)
        order: Attack = (commands.Fire if action == "fire" else commands.Fight)(attacker, target)
        if state.pieces[attacker].is_leader:
            raise Refused(rules.HAND_OVER, "leaders-never-attack", piece=attacker)
        check_attack(state, order)
        return state, (attack_of(order),)

    def look(self, state: Battle, piece: Unit) -> Look:
        profile, extra = piece.profile, {"marker": piece.marker if piece.present else None}
        if piece.is_leader:
            dice = f"{profile.staff}d{profile.die}"
            figures: dict[str, int | str] = {
                "move": state.allowance(piece),
                "staff": dice,
                "radius": profile.radius,
            }
            badges = ("leader", "spent") if piece.spent else ("leader",)
            return Look(badges=badges, figures=figures, extra=extra)
        shown = {
            profile.kind: profile.kind != "foot",
            **{trait: getattr(profile, trait) for trait in _TRAITS},
            "shaken" if piece.shaken else "diminished": piece.diminished and piece.present,
            "turned": extra["marker"] == "turned",
        }
        weapon = {"range": profile.range, "fire": profile.fire} if profile.fire else {}
        return Look(
            gauges=(Gauge("strength", piece.life - piece.wounds, piece.life),),
            badges=tuple(badge for badge in shown if shown[badge]),
            figures={
                "cohesion": profile.cohesion,
                "bases": state.bases(piece),
                "move": state.allowance(piece),
                **weapon,
            },
            extra=extra,
        )

    def public_facts(self, state: Battle) -> Mapping[str, Any]:
        return {"time": state.time, "initiative": state.initiative, "penalty": state.kept}

    clear_lead = 7.0

    def evaluate(self, state: Battle, side: str) -> float:
        return tactics.evaluate(state, side)

    def appraise(self, state: Battle, side: str) -> float:
        return tactics.appraise(state, side)

    def candidates(self, request: Request[Any]) -> Iterable[Candidate]:
        return tactics.candidates(request)

    def alternatives(self, request: Request[Any]) -> Iterable[Candidate]:
        return tactics.alternatives(request)
