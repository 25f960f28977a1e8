"""What the kernel needs to know of Ice and Fire."""

from collections.abc import Iterable, Mapping
from typing import Any

from msgspec.structs import replace

from arbitre.games.ice_and_fire import commands, validation
from arbitre.games.ice_and_fire.abilities import Card, Trait
from arbitre.games.ice_and_fire.bot import tactics
from arbitre.games.ice_and_fire.migrations import MIGRATIONS
from arbitre.games.ice_and_fire.profile import Force, Options, Profile, Weapon
from arbitre.games.ice_and_fire.rules.activation import Interject, free_action
from arbitre.games.ice_and_fire.rules.board import BorrowZone, board_view
from arbitre.games.ice_and_fire.rules.combat import ToSave
from arbitre.games.ice_and_fire.rules.odds_setup import staged_attack
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.rules.round import Opening
from arbitre.games.ice_and_fire.rules.victory import Casualties
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.vocabulary import VOCABULARY
from arbitre.kernel.commands.verbs import write_number
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.steps import Outcome, Steps
from arbitre.kernel.errors import Unsound
from arbitre.kernel.language.narrator import translated
from arbitre.kernel.model.abilities import DICE
from arbitre.kernel.model.scenario import AnyScenario, Scenario, Surface
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.table import Shape, Table
from arbitre.kernel.ruleset import Candidate, Gauge, Look, Ruleset, TableKind
from arbitre.table.deployment import Arrive
from arbitre.table.starting_places import check_layout, check_nothing_summoned
from arbitre.table.trays.tables import DeclaredTrays, MeasuredTrays

_ATTACHED = translated("arbitre.games.ice_and_fire", "attached-to-this-unit")


class IceAndFire(Ruleset):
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
    attacks = ("attack", "charge", "shoot")
    vocabulary = VOCABULARY
    rounds = 6
    table_size = (48, 48)

    def abilities(self, profile: Profile) -> tuple[Trait, ...]:
        traits = list(profile.abilities)
        for number, part in enumerate(profile.attachments, start=1):
            # A line of plain text puts its name on the unit's card, above its abilities.
            traits += [Trait(id=f"attachment-{number}", name=part.name, text=_ATTACHED), *part.abilities]
        return tuple(traits)

    def most_dice(self, profile: Profile, bonus: Mapping[str, int], options: Options) -> int:
        """The saves against its best attack, or against the hits of one of its abilities."""
        dice = max(max(weapon.attacks) for weapon in profile.arms.values()) + bonus["attacks"]
        hits = [trait.hits * DICE.get(trait.times or "", 1) for trait in self.abilities(profile)]
        return max([dice * (1 + bonus["hits"] + bonus["critical"]), *hits])

    def cards(self, force: Force) -> tuple[Card, ...]:
        return force.cards

    def check_profile(self, profile: Profile) -> None:
        ids = ["melee", "ranged"]
        for index, weapon in enumerate(profile.weapons):
            if weapon.id in ids:
                raise Unsound(("weapons", index, "id"), "weapon-twice", id=weapon.id)
            ids.append(weapon.id)
        for trait in self.abilities(profile):
            validation.check_owner(profile, trait)

    def check_scenario(self, scenario: Scenario[Force, Options]) -> None:
        for side, force in enumerate(scenario.sides):
            _check_force(force, scenario.options, ("sides", side))
        check_nothing_summoned(scenario)
        check_layout(self, scenario, scenario.options.gap)

    def list_mapping(self) -> Any:
        from arbitre.games.ice_and_fire.importing.units import Units

        return Units()

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        return MeasuredTrays.of(scenario) if kind == "measured" else DeclaredTrays()

    def shape(self, piece: Unit) -> Shape:
        width, depth = piece.profile.build.tray
        return Shape("rectangle", width=width, depth=depth) if piece.fights else Shape("none")

    def first_state(self, setup: Setup, table: Table, **fields: Any) -> Battle:
        state: Battle = super().first_state(setup, table, first=next(iter(setup.forces)), **fields)
        return state

    def begin(self, setup: Setup, table: Table) -> Outcome[Battle]:
        state = self.first_state(setup, table)
        forces: Any = setup.forces
        for side, force in forces.items():
            deck = sorted(card.id for card in force.cards for _ in range(card.copies))
            state = state.change_side(side, deck=tuple(deck))
        return state, (Arrive(1, state.options.gap), Opening())

    def after_wounds(self, state: Battle) -> Steps:
        return (Casualties(),)

    def free_action(self, state: Battle, piece: str, action: str | None) -> Steps:
        return free_action(state, piece, action)

    def own_effects(self, state: Battle, owner: str, ability: Trait, target: str) -> Steps:
        hits = ability.hits if state.pieces[target].fights else 0
        return (
            *((ToSave(target, hits, by=owner),) if hits else ()),
            *((Panic(target),) if ability.panic_test else ()),
            *((Interject(target),) if ability.activates else ()),
            *((BorrowZone(owner),) if ability.borrow else ()),
        )

    def staged_attack(self, setup: Setup, attacker: str, target: str, action: str | None) -> Outcome[Battle]:
        table = MeasuredTrays.of(replace(setup.scenario, table=Surface(size=(100, 100))))
        return staged_attack(self.first_state(setup, table), attacker, target, action or "attack")

    def look(self, state: Battle, piece: Unit) -> Look:
        profile = piece.profile
        if not piece.fights:
            return Look(badges=(profile.kind,))
        figures: dict[str, int | float | str] = {
            "speed": profile.speed,
            "defence": f"{profile.defence}+",
            "morale": "–" if profile.morale == "none" else f"{profile.morale}+",
            "melee": _written(profile.arms["melee"]),
        }
        if profile.ranged:
            figures["ranged"] = _written(profile.arms["ranged"])
        if profile.weapons:
            figures["weapons"] = " · ".join(f"{weapon.id} {_written(weapon)}" for weapon in profile.weapons)
        badges = {profile.kind: True, "attachment": profile.attachments, "engaged": state.engagers(piece)}
        return Look(
            gauges=(
                Gauge("life", piece.life - piece.wounds, piece.life),
                Gauge("ranks", piece.ranks, profile.build.ranks),
            ),
            badges=tuple(badge for badge, shown in badges.items() if shown),
            figures=figures,
            extra={"ranks": piece.ranks},
        )

    def public_facts(self, state: Battle) -> Mapping[str, Any]:
        return {"first": state.first, "board": board_view(state)}

    clear_lead = 0.9

    def evaluate(self, state: Battle, side: str) -> float:
        return tactics.evaluate(state, side)

    def appraise(self, state: Battle, side: str) -> float:
        return tactics.appraise(state, side)

    def candidates(self, request: Request[Any]) -> Iterable[Candidate]:
        return tactics.candidates(request)


def _check_force(force: Force, options: Options, place: tuple[str, int]) -> None:
    for index, entry in enumerate(force.pieces):
        if entry.host:
            raise Unsound((*place, "pieces", index, "in"), "no-hosts")
        if entry.at and entry.profile.kind == "non-combat":
            raise Unsound((*place, "pieces", index, "at"), "never-fights", piece=entry.id)
    if force.pieces and all(entry.profile.kind == "non-combat" for entry in force.pieces):
        raise Unsound(place, "no-combat-unit")
    if (cards := sum(card.copies for card in force.cards)) > options.deck:
        raise Unsound((*place, "cards"), "deck-too-large", count=cards, limit=options.deck)


def _written(weapon: Weapon) -> str:
    reach = "" if weapon.range is None else f"{write_number(weapon.range)}″ "
    return f"{reach}{weapon.hit}+ {'/'.join(map(str, weapon.attacks))}"
