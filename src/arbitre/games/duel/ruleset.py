"""What the kernel needs to know of the duel."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from arbitre.games.duel import commands
from arbitre.games.duel.bot import tactics
from arbitre.games.duel.display import card
from arbitre.games.duel.migrations import MIGRATIONS
from arbitre.games.duel.profile import DODGE, FIST, VOCABULARY, Options, Profile
from arbitre.games.duel.rules.combat import Blow
from arbitre.games.duel.rules.round import FreeAttack, Round
from arbitre.games.duel.rules.victory import CheckVictory
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kernel import limits
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.steps import Outcome, Steps
from arbitre.kernel.errors import Unsound
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.model.abilities import Ability
from arbitre.kernel.model.scenario import AnyScenario
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.table import NoTable, Table
from arbitre.kernel.ruleset import Candidate, Look, Ruleset
from arbitre.table.deployment import Arrive
from arbitre.table.starting_places import check_nothing_summoned, written_entries


class Duel(Ruleset):
    id = "duel"
    package = "arbitre.games.duel"
    migrations = MIGRATIONS
    shared_text = ("arbitre.table",)

    profile_type = Profile
    options_type = Options
    piece_type = Fighter
    state_type = Fight

    commands = commands.ALL
    attacks = ("attack",)
    vocabulary = VOCABULARY
    rounds = 30
    most_sides = limits.PIECES

    def check_profile(self, profile: Profile) -> None:
        taken = {FIST, DODGE}
        for index, weapon in enumerate(profile.weapons):
            if fold(weapon.id) in taken:
                raise Unsound(("weapons", index, "id"), "weapon-id-taken", id=weapon.id)
            if weapon.two_handed and len(profile.weapons) > 1:
                raise Unsound(("weapons", index, "two_handed"), "three-hands", id=weapon.id)
            taken.add(fold(weapon.id))
        for index, ability in enumerate(profile.abilities):
            _check_ability(ability, ("abilities", index))

    def check_scenario(self, scenario: AnyScenario) -> None:
        _refuse_any(scenario, ("table", "terrain", "objectives", "points_to_win"), ())
        for side, force in enumerate(scenario.sides):
            _refuse_any(force, ("zone",), ("sides", side))
        for place, entry in written_entries(scenario):
            _refuse_any(entry, ("at", "facing"), place)
            if entry.host:
                raise Unsound((*place, "in"), "not-in-a-duel", field="in")
        check_nothing_summoned(scenario)

    def begin(self, setup: Setup, table: Table) -> Outcome[Fight]:
        return self.first_state(setup, table), (Arrive(1), Round())

    def after_wounds(self, state: Fight) -> Steps:
        return (CheckVictory(),)

    def free_action(self, state: Fight, piece: str, action: str | None) -> Steps:
        return (FreeAttack(piece),)

    def staged_attack(self, setup: Setup, attacker: str, target: str, action: str | None) -> Outcome[Fight]:
        """With its first weapon, against a target that has both hands and puts up its surest defence."""
        state: Fight = replace(self.first_state(setup, NoTable()), round=1, phase="attacks")
        state = state.change_piece(attacker, present=True).change_piece(target, present=True)
        return state, (Blow(attacker, target, state.pieces[attacker].leads[0]),)

    def look(self, state: Fight, piece: Fighter) -> Look:
        return card.look(state, piece)

    def public_facts(self, state: Fight) -> Mapping[str, Any]:
        return {"order": [fighter.id for fighter in state.order]}

    def evaluate(self, state: Fight, side: str) -> float:
        return tactics.evaluate(state, side)

    def candidates(self, request: Request[Any]) -> Iterable[Candidate]:
        return tactics.candidates(request)


def _check_ability(ability: Ability, place: tuple[str | int, ...]) -> None:
    """Refuse one that could never do anything."""
    if "stunned" in ability.conditions and ability.when in ("wounds", "kills"):
        raise Unsound((*place, "if"), "stunned-never-strikes", when=ability.when)
    if "initiative" in ability.modify and ability.when not in (None, "round") and (ability.rounds or 1) < 2:
        raise Unsound((*place, "modify"), "initiative-too-late")


def _refuse_any(record: object, fields: tuple[str, ...], place: tuple[str | int, ...]) -> None:
    for field in fields:
        if getattr(record, field):
            raise Unsound((*place, field), "not-in-a-duel", field=field)
