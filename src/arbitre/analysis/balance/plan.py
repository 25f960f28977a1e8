"""Which games a run plays. Each follows from the settings and its number, so any worker may play it."""

from collections.abc import Iterable, Iterator, Mapping
from hashlib import blake2b

from msgspec import Struct, json
from msgspec.structs import replace

from arbitre.analysis.balance import swaps
from arbitre.analysis.balance.army_changes import Changes
from arbitre.analysis.balance.errors import CannotRun
from arbitre.analysis.balance.sweep import Sweep, variants
from arbitre.bots import bot
from arbitre.bots.search import PLAYOUTS
from arbitre.formats.scenarios.army_substitution import load_with_armies
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.ruleset_parts import Weights

SWAPS = ("bots", "zones", "first")


class Settings(Struct, frozen=True, kw_only=True):
    """All that decides the results."""

    scenario: str
    games: int
    """For each combination of the values of `vary`."""
    seed: int
    bots: tuple[str, ...] = ("tactician", "tactician")
    swap: tuple[str, ...] = ("bots",)
    vary: tuple[str, ...] = ()
    second_bot: str | None = None
    """A name, or `none`. By default a quick one checks a verdict that gives a side the edge."""
    playouts: int = PLAYOUTS
    armies: Mapping[str, str] = {}
    """By side: a file or a bundled id, in place of its own pieces."""


class PlannedGame(Struct, frozen=True, kw_only=True):
    """A game to play. It holds its whole scenario, as JSON, so that a worker opens no file."""

    number: int
    seed: int
    value: str | None
    bots: Mapping[str, str]
    zones: Mapping[str, str]
    """For each side, the one in whose place it starts."""
    first: str
    playouts: int
    scenario: bytes
    changes: Changes | None = None
    weights: Mapping[str, Weights] | None = None
    """By side, for a game that serves to fit them."""


def game_seed(seed: int, index: int) -> int:
    # Six bytes, because a spreadsheet keeps only fifteen digits.
    return int.from_bytes(blake2b(f"{seed} {index}".encode(), digest_size=6).digest())


class Plan:
    """Making one checks the settings, and every form of the scenario that they lead to."""

    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        written = load_with_armies(settings.scenario, settings.armies)
        self.sides = tuple(written.forces)
        self._check()
        self.sweeps = [Sweep.read(text) for text in settings.vary]
        self.variants = variants(written, self.sweeps)
        """By the `label` of a value for each sweep."""
        self.setup = _with_every_piece(written, self.variants.values())
        """It names and lists the pieces. It may not be playable."""
        self.values: tuple[str | None, ...] = tuple(self.variants) or (None,)
        self._layouts = [list(self._laid_out(setup)) for setup in self.variants.values() or [written]]
        self.games = settings.games * len(self.values)

    def __iter__(self) -> Iterator[PlannedGame]:
        return map(self.planned_game, range(1, self.games + 1))

    def planned_game(self, number: int) -> PlannedGame:
        """Games count from 1. The values of a sweep take turns, and meet the same seeds."""
        settings = self.settings
        index, variant = divmod(number - 1, len(self.values))
        swapping = "bots" in settings.swap and len(set(settings.bots)) > 1
        turn, shift = divmod(index, len(settings.bots) if swapping else 1)
        zones, first, scenario = self._layouts[variant][turn % len(self._layouts[variant])]
        bots = {side: settings.bots[(at + shift) % len(settings.bots)] for at, side in enumerate(self.sides)}
        seed = game_seed(settings.seed, index)
        return PlannedGame(
            number=number, seed=seed, value=self.values[variant], bots=bots, zones=zones, first=first,
            playouts=settings.playouts, scenario=scenario,
        )  # fmt: skip

    def _check(self) -> None:
        for name in self.settings.bots:
            bot(name)
        if self.settings.second_bot not in (None, "none"):
            bot(self.settings.second_bot or "")
            if len(set(self.settings.bots)) > 1 or self.settings.second_bot in self.settings.bots:
                raise CannotRun("second-bot-alike")
        if not 1 <= len(self.settings.bots) <= len(self.sides):
            raise CannotRun("bots-count", count=len(self.settings.bots), sides=len(self.sides))
        for word in self.settings.swap:
            if word not in SWAPS:
                raise CannotRun("swap-unknown", word=word, known=(*SWAPS, "none"))

    def _laid_out(self, setup: Setup) -> Iterator[tuple[dict[str, str], str, bytes]]:
        """Every arrangement of zones with every first side, so that neither hides the other's effect."""
        zones, firsts = (len(self.sides) if swap in self.settings.swap else 1 for swap in ("zones", "first"))
        for shift in range(zones):
            laid = swaps.with_zones_shifted(setup, shift)
            for _ in range(firsts):
                yield swaps.zone_owners(self.sides, shift), swaps.first_side(laid), json.encode(laid.scenario)
                laid = swaps.with_next_first(laid)


def _with_every_piece(setup: Setup, others: Iterable[Setup]) -> Setup:
    """With the copies that a sweep of counts adds."""
    entries = {side: {entry.id: entry for entry in force.pieces} for side, force in setup.forces.items()}
    for other in others:
        for side, force in other.forces.items():
            entries[side] |= {entry.id: entry for entry in force.pieces if entry.id not in entries[side]}
    sides = tuple(replace(force, pieces=tuple(entries[force.id].values())) for force in setup.scenario.sides)
    return setup.with_scenario(replace(setup.scenario, sides=sides))
