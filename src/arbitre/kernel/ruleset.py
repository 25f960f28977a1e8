"""What a game gives the kernel, through the `arbitre.rulesets` entry point."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping
from typing import Any, ClassVar, Literal

from msgspec import Struct

from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.steps import Outcome, Steps
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.abilities import Ability, Vocabulary
from arbitre.kernel.model.scenario import AnyScenario, Force, Options, Profile
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.model.state import AnyState, Piece, Side, Status
from arbitre.kernel.model.table import NoTable, Shape, Table

TableKind = Literal["measured", "declared"]


class Gauge(Struct, frozen=True):
    """A quantity drawn as a bar: `value` of `word` left, out of `full`."""

    word: str
    value: int
    full: int


class Hand(Struct, frozen=True):
    """Something that a piece uses up in a round. `holds` is a word, such as a weapon's id."""

    holds: str
    spent: bool = False
    leads: bool = False


class Chart(Struct, frozen=True):
    """A small table on a piece's card. Its title, its columns and the keys of its rows are words."""

    title: str
    columns: tuple[str, ...]
    rows: Mapping[str, tuple[int | str, ...]]


class Part(Struct, frozen=True):
    """A rectangle drawn on a piece, turned with it, that holds `value` models out of `full`.

    Its centre is so many inches to the `right` of the piece's, and so many `ahead`.
    """

    right: float
    ahead: float
    width: float
    depth: float
    value: int
    full: int


class Look(Struct, frozen=True, kw_only=True):
    """How to draw a piece and its card. Words are keys of `word-…` messages."""

    gauges: tuple[Gauge, ...] = ()
    badges: tuple[str, ...] = ()
    figures: Mapping[str, int | float | str] = {}
    hands: tuple[Hand, ...] = ()
    charts: tuple[Chart, ...] = ()
    parts: tuple[Part, ...] = ()
    inside: str | None = None
    """The piece to draw it on, if it has no place of its own."""
    extra: Mapping[str, Any] = {}
    """Keys that the game adds to the piece's view."""


class Candidate(Struct, frozen=True):
    """A sensible command. A bot plays it up to the next roll or decision, and evaluates the position."""

    command: Command
    prospect: float = 0.0
    """What the rest of it should bring, in the units of `Ruleset.evaluate`."""


class Migration(Struct, frozen=True, kw_only=True):
    """`change` is given a `StoredSave` of the version before `version`, and edits it."""

    version: int
    format: int
    """The version of the kernel's format that `change` was written for."""
    change: Callable[[Any], None]


class Ruleset(ABC):
    id: ClassVar[str]
    package: ClassVar[str]
    """Holds its steps, and its `text`, `scenarios` and `armies` folders."""
    shared_text: ClassVar[tuple[str, ...]] = ()
    """Other packages whose messages it uses."""

    profile_type: ClassVar[type[Profile]]
    options_type: ClassVar[type[Options]] = Options
    force_type: ClassVar[type[Force[Any]] | None] = None
    """A subclass of `Force[ItsProfile]`, if its sides have fields of their own, such as a deck."""
    piece_type: ClassVar[type[Piece]]
    """It declares `profile` again, as a `profile_type`, or its saves will not load."""
    side_type: ClassVar[type[Side]] = Side
    state_type: ClassVar[type[AnyState]]

    commands: ClassVar[tuple[type[Command], ...]]
    attacks: ClassVar[tuple[str, ...]] = ()
    """The verbs whose odds can be worked out."""
    vocabulary: ClassVar[Vocabulary] = Vocabulary()
    counters: ClassVar[tuple[str, ...]] = ()
    """Numbers of its `side_type` that are shown to all, and that an override may set."""

    rounds: ClassVar[int]
    """For a scenario that gives none, as is `table_size`."""
    table_size: ClassVar[tuple[float, float] | None] = None
    most_sides: ClassVar[int] = 2
    first_side_option: ClassVar[str | None] = None
    """The option, if any, that can name the side which starts, in place of the scenario's first."""
    migrations: ClassVar[tuple[Migration, ...]] = ()
    """One for each change to what its saves hold."""
    save_version: ClassVar[int] = 1
    """With `migrate`, the older way to change saves, which sees only their checkpoints."""

    @property
    def text_packages(self) -> tuple[str, ...]:
        return (*self.shared_text, self.package)

    # Setting up

    def check_profile(self, profile: Any) -> None:  # noqa: B027
        """Raise `Unsound` if a profile's fields contradict each other."""

    def check_scenario(self, scenario: Any) -> None:  # noqa: B027
        """Raise `Unsound` if the scenario cannot be played."""

    def most_dice(self, profile: Any, bonus: Mapping[str, int], options: Any) -> int:
        """Its largest roll, if that can be large. `bonus` is the most that abilities add to each figure."""
        return 0

    def abilities(self, profile: Any) -> tuple[Ability, ...]:
        abilities: tuple[Ability, ...] = profile.abilities
        return abilities

    def cards(self, force: Any) -> tuple[Ability, ...]:
        return ()

    def table(self, scenario: AnyScenario, kind: TableKind) -> Table:
        """The scenario's table, with no piece on it."""
        return NoTable()

    def shape(self, piece: Any) -> Shape:
        return Shape("none")

    def first_state(self, setup: Setup, table: Table, **fields: Any) -> Any:
        """The state before any piece is in play."""
        pieces = {
            entry.id: self.piece_type(
                id=entry.id,
                side=force.id,
                profile=entry.profile,
                wounds=entry.wounds,
                statuses=tuple(Status(name) for name in sorted(set(entry.states))),
            )
            for force in setup.scenario.sides
            for entry in force.pieces
        }
        sides = {side: self.side_type(id=side) for side in setup.forces}
        return self.state_type(setup=setup, table=table, pieces=pieces, sides=sides, **fields)

    @abstractmethod
    def begin(self, setup: Setup, table: Table) -> Outcome[Any]:
        """The first state and the first steps."""

    def list_mapping(self) -> Any:
        """An `arbitre.formats.lists.listing.ListMapping`, if list builders have data for this game."""
        return None

    # Effects and overrides

    def after_wounds(self, state: Any) -> Steps:
        """What follows when an ability or an override has changed a piece's wounds: a victory check, say."""
        return ()

    def free_action(self, state: Any, piece: str, action: str | None) -> Steps:
        """The steps of an action out of turn: the one named, or any."""
        raise Refused(rules.OVERRIDE, "no-free-actions")

    def own_effects(self, state: Any, owner: str, ability: Any, target: str) -> Steps:
        """The steps for the effects that the game's subclass of `Ability` adds."""
        return ()

    # Showing

    def look(self, state: Any, piece: Any) -> Look:
        """It never asks the table."""
        return Look(gauges=(Gauge("life", piece.life - piece.wounds, piece.life),))

    def public_facts(self, state: Any) -> Mapping[str, Any]:
        """Keys that the game adds to the view."""
        return {}

    # Advising bots

    def evaluate(self, state: Any, side: str) -> float:
        """How good the position is for a side. It never asks the table."""
        pieces: Iterable[Piece] = state.pieces.values()
        return sum(
            (1 - piece.wounds / piece.life) * (1 if piece.side == side else -1)
            for piece in pieces
            if not piece.removed
        )

    def candidates(self, request: Request[Any]) -> Iterable[Candidate]:
        """A few commands worth a bot's thought. Illegal ones are skipped."""
        return map(Candidate, request.legal())

    clear_lead: ClassVar[float] = 1.0
    """The lead, in the units of `evaluate`, with which a side wins about three games in four."""

    def appraise(self, state: Any, side: str) -> float:
        """As `evaluate`, for the search bot, which reads it above all as a round begins."""
        return self.evaluate(state, side)

    def alternatives(self, request: Request[Any]) -> Iterable[Candidate]:
        """More commands than `candidates`, for the search bot, which has the time to try them."""
        return ()

    # Odds

    def staged_attack(self, setup: Setup, attacker: str, target: str, action: str | None) -> Outcome[Any]:
        """A state and the steps of one whole attack, front to front or at short range, and nothing after.

        `setup` has only those two pieces and any that start in them, on a large bare table. `action` is
        one of `attacks`, or None for a plain blow. Raise `Refused` if the piece cannot make that attack.
        """
        raise Refused(rules.DICE, "no-odds")

    # Saves

    def migrate(self, checkpoint: dict[str, Any], version: int) -> dict[str, Any]:
        """A saved checkpoint (its `state` and `agenda`) of `version`, as the next version writes it."""
        raise NotImplementedError
