"""What never changes in a game: its ruleset, and the setup that joins it to a scenario.

Each class needs the other, so they share a module.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from pkgutil import resolve_name
from typing import Any, ClassVar, Generic, Literal

from msgspec.structs import replace

from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.grammar.index import AbilityIndex
from arbitre.kernel.grammar.vocabulary import Vocabulary
from arbitre.kernel.language.narrator import Narrator, Text
from arbitre.kernel.model.companion import Companion
from arbitre.kernel.model.piece_names import PieceNames
from arbitre.kernel.model.pieces import PieceT, Side, Status
from arbitre.kernel.model.ruleset_parts import (
    Advice,
    Display,
    Effects,
    Migration,
    Odds,
    ProfileT,
    StateT,
    Validation,
    Victory,
)
from arbitre.kernel.model.scenario import AnyScenario, Edition, Entry, Force, Options, Profile, Surface
from arbitre.kernel.model.steps import Outcome
from arbitre.kernel.model.table import NoTable, Shape, Table

TableKind = Literal["measured", "declared"]
"""Who answers the table's questions: geometry, or the players."""


_BARE_TABLE = Surface(size=(200, 200))


class Ruleset(ABC, Generic[StateT, PieceT, ProfileT]):
    """A game: its rules, and the optional parts that serve files, abilities, the page, bots and odds.

    A game's subclass is a `Ruleset[ItsState, ItsPiece, ItsProfile]`. It defines `begin`, and the attributes
    that have no default.
    """

    id: ClassVar[str]
    """The name of its entry point, in the group `arbitre.rulesets`."""
    package: ClassVar[str]
    """Holds its steps, and its `text`, `scenarios` and `armies` folders."""
    shared_text: ClassVar[tuple[str, ...]] = ()
    """Other packages whose messages it uses."""

    profile_type: ClassVar[type[Profile]]
    options_type: ClassVar[type[Options]] = Options
    force_type: ClassVar[type[Force[Any]] | None] = None
    """A subclass of `Force[ItsProfile]`, if its sides have fields of their own, such as a deck."""
    piece_type: type[PieceT]
    """It declares `profile` again, as a `profile_type`, or its saves will not load."""
    side_type: ClassVar[type[Side]] = Side
    state_type: type[StateT]

    commands: ClassVar[tuple[type[Command], ...]]
    vocabulary: ClassVar[Vocabulary] = Vocabulary()
    counters: ClassVar[tuple[str, ...]] = ()
    """Numbers of its `side_type` that are shown to all, and that an override may set."""

    rounds: ClassVar[int]
    """For a scenario that gives none, as is `table_size`."""
    table_size: ClassVar[tuple[float, float] | None] = None
    defensible_terrain: ClassVar[bool] = False
    """Whether its rules read a terrain's `defence` and `capacity`."""
    most_sides: ClassVar[int] = 2
    first_side_option: ClassVar[str | None] = None
    """The option, if any, that can name the side which starts, in place of the scenario's first."""
    migrations: ClassVar[tuple[Migration, ...]] = ()
    """One for each change to what its saves hold."""
    save_version: ClassVar[int] = 1
    """With `migrate`, the older way to change saves, which sees only their checkpoints."""

    validation: Validation[ProfileT, Any, Any] = Validation()
    effects: Effects[StateT, ProfileT, Any, Any] = Effects()
    victory: Victory[StateT] = Victory()
    display: Display[StateT, PieceT] = Display()
    advice: Advice[StateT, Any] = Advice()
    odds: Odds[StateT] = Odds()
    companion: Companion[StateT] = Companion()
    importing: ClassVar[str | None] = None
    """Its subclass of `ListMapping`, as "module:Class", so that it is loaded only to import a list."""

    @property
    def text_packages(self) -> tuple[str, ...]:
        return (*self.shared_text, self.package)

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        """The scenario's table, with no piece on it."""
        return NoTable()

    def shape(self, piece: PieceT) -> Shape:
        """The room that a piece takes on the table."""
        return Shape("none")

    def first_state(self, setup: "Setup", table: Table, **fields: object) -> StateT:
        """The state before any piece is in play."""
        pieces = {
            entry.id: self.piece_type(
                id=entry.id,
                side=force.id,
                profile=entry.profile,
                wounds=entry.wounds,
                statuses=tuple(Status(name) for name in sorted(set(entry.states))),
                counters=setup.clauses.first_counters(entry.id),
            )
            for force in setup.scenario.sides
            for entry in force.pieces
        }
        sides = {
            side: self.side_type(id=side, counters=setup.clauses.first_counters(side))
            for side in setup.forces
        }
        make_state: Callable[..., StateT] = self.state_type
        return make_state(setup=setup, table=table, pieces=pieces, sides=sides, **fields)

    @abstractmethod
    def begin(self, setup: "Setup", table: Table) -> Outcome[StateT]:
        """The first state and the first steps."""

    def list_mapping(self) -> Any:
        return resolve_name(self.importing)() if self.importing else None

    def migrate(self, checkpoint: dict[str, Any], version: int) -> dict[str, Any]:
        """A saved checkpoint (its `state` and `agenda`) of `version`, as the next version writes it."""
        raise NotImplementedError


AnyRuleset = Ruleset[Any, Any, Any]


PieceReader = Callable[[AnyRuleset, str, Any], tuple[str, Profile]]
"""Checks an id, and a profile given as data or as a TOML inline table, or raises `InvalidFile`."""


class Setup:
    """A ruleset with one scenario, and indexes into them. It is `state.setup`."""

    def __init__(
        self,
        ruleset: AnyRuleset,
        scenario: AnyScenario,
        added: tuple[str, ...] = (),
        read_piece: PieceReader | None = None,
    ) -> None:
        # For `override add`. Whatever read the scenario gives it, since the kernel reads no file.
        self.read_piece = read_piece
        self.ruleset = ruleset
        """The game."""
        self.scenario = scenario
        """Its armies and named profiles are filled in."""
        self.added = added
        """The pieces of `scenario` that overrides have added, oldest first."""
        self.options: Any = scenario.options
        """The scenario's, as the ruleset's `options_type`."""
        asked: Edition = "published" if any(it.edition == "published" for it in scenario.sides) else "source"
        self.edition: Edition = getattr(scenario.options, "edition", None) or asked
        """The one that the scenario names. Failing that it is the source, unless an army asks for more."""
        self.forces: dict[str, Force[Profile]] = {force.id: force for force in scenario.sides}
        """By side."""
        self.entries: dict[str, Entry[Profile]] = {
            entry.id: entry for force in scenario.sides for entry in force.pieces
        }
        """What the scenario says of each piece, by id: its `at`, `arrives`, `host` and so on."""
        order = list(self.forces)
        self.next_side = dict(zip(order, order[1:] + order[:1], strict=True))

        effects = ruleset.effects
        self.clauses = AbilityIndex(
            {force.id: (*scenario.abilities, *force.abilities) for force in scenario.sides}
            | {id: effects.abilities(entry.profile) for id, entry in self.entries.items()},
            {force.id: effects.cards(force) for force in scenario.sides},
            {id: force.id for force in scenario.sides for id in (force.id, *(it.id for it in force.pieces))},
            ruleset.vocabulary,
        )
        self.abilities = self.clauses.written
        """By owner, then by id. The owner is a piece, or a side for its own and for its cards."""
        names = Narrator(ruleset.text_packages, self._names())
        self.piece_names = PieceNames(scenario, names)
        self.player_narrator = replace(names, pieces=self.piece_names)
        """It names pieces and places as players do."""
        self.narrator = replace(self.player_narrator, typed=True)
        """For the terminal and for programs, which need ids and coordinates."""
        self.commands: tuple[type[Command], ...] = ()
        """The game's and the referee's, once the referee has listed them."""
        self.cards_said: dict[tuple[str, str, str], dict[str, Any]] = {}
        """What views show of each ability, by owner, id and language: most of a view's cost otherwise."""
        self.abilities_said: dict[tuple[str, str], list[dict[str, Any]]] = {}
        """Likewise all those of an owner, by owner and language, while nothing has happened to them."""
        self.controls_said: dict[Any, Any] = {}
        """Likewise, the words for the commands and verbs that decisions have lately offered."""
        self.remembered: dict[Any, Any] = {}
        """What the functions that are `remembered` have given."""

    def with_scenario(self, scenario: AnyScenario, added: tuple[str, ...] = ()) -> "Setup":
        return Setup(self.ruleset, scenario, added, self.read_piece)

    def staged_attack(self, attacker: str, target: str, action: str | None) -> Outcome[Any]:
        """The game's `Odds.staged_attack`, for those two pieces alone and any that start in them."""
        ids, scenario = (attacker, target), self.scenario
        sides = tuple(
            replace(force, pieces=tuple(it for it in force.pieces if it.id in ids or it.host in ids))
            for force in scenario.sides
        )
        bare = replace(scenario, sides=sides, table=scenario.table and _BARE_TABLE, terrain=(), objectives=())
        state = self.ruleset.first_state(self.with_scenario(bare), self.ruleset.table(bare, "declared"))
        return self.ruleset.odds.staged_attack(state, attacker, target, action)

    def _names(self) -> dict[tuple[str, str], Text]:
        abilities = [ability for owned in self.clauses.possible.values() for ability in owned.values()]
        return {
            **{("side", force.id): force.name for force in self.forces.values()},
            **{
                ("weapon", id): name
                for it in self.entries.values()
                for id, name in it.profile.weapon_names.items()
            },
            **{("piece", entry.id): entry.profile.name for entry in self.entries.values()},
            **{("ability", ability.id): ability.name for ability in abilities if ability.name},
        }

    def __eq__(self, other: object) -> bool:
        return self is other or (isinstance(other, Setup) and self.scenario == other.scenario)

    def __hash__(self) -> int:
        return hash(self.scenario.ruleset)
