"""The keywords of terrain, and the questions that they put to the table."""

from functools import lru_cache
from math import dist
from operator import attrgetter

from arbitre.kit import AnyScenario, Message, Question, Terrain, Which
from arbitre.kit.trays import MeasuredTrays, TrayMove

KEYWORDS = ("blocks-sight", "cover", "dangerous", "fortified", "hindering", "horrific", "inspiring", "rough")
_BY_KIND = {"difficult": ("hindering",), "cover": ("cover",)}
_KEYWORDS_OF = attrgetter("keywords")

Areas = tuple[int, ...]
"""Pieces of terrain, by their places in the scenario's list."""


def keywords_of(area: Terrain) -> tuple[str, ...]:
    """Those that it is given replace those of its kind. The table itself knows what blocks and bars."""
    return area.keywords or _BY_KIND.get(area.kind, ())


def has_keywords(scenario: AnyScenario) -> bool:
    return any(map(_KEYWORDS_OF, scenario.terrain))


def areas_with(scenario: AnyScenario, keyword: str) -> Areas:
    return _areas_with(scenario.terrain, keyword)


@lru_cache(maxsize=256)
def _areas_with(terrain: tuple[Terrain, ...], keyword: str) -> Areas:
    return tuple([number for number, area in enumerate(terrain) if keyword in keywords_of(area)])


class NearTerrain(Question[bool], frozen=True):
    """With a `reach` of 0, whether it stands in such terrain."""

    asks = "ask-near-terrain"
    piece: str
    keyword: str
    reach: float
    areas: Areas

    def measure(self, table: MeasuredTrays) -> bool:
        return not set(self.areas).isdisjoint(table.terrain_near(self.piece, self.reach))


class MovesThrough(Question[bool], frozen=True):
    """Whether any of a tray is in such terrain during a move. One that goes `ahead` first faces that way."""

    asks = "ask-moves-through"
    move: TrayMove
    ahead: bool
    keyword: str
    areas: Areas

    def message(self) -> Message:
        return Message(self.asks, {"piece": self.move.piece, "keyword": self.keyword})

    def measure(self, table: MeasuredTrays) -> bool:
        return table.with_terrain(self.areas, "difficult").goes_through_terrain(self.move, self.ahead)


class MovedThrough(Question[bool], frozen=True):
    """The same, of the move that a unit has just made."""

    asks = "ask-moves-through"
    piece: str
    ahead: bool
    keyword: str
    areas: Areas

    def measure(self, table: MeasuredTrays) -> bool:
        before, end = table.before_move(), table.body(self.piece)
        start = before.body(self.piece)
        move = TrayMove.to(end, dist((start.x, start.y), (end.x, end.y)))
        return MovesThrough(move, self.ahead, self.keyword, self.areas).measure(before)


class Covered(Question[bool], frozen=True):
    """Whether `target` has cover from `piece`, in or behind one of some areas."""

    asks = "ask-in-cover"
    piece: str
    target: str
    areas: Areas

    def measure(self, table: MeasuredTrays) -> bool:
        return table.with_terrain(self.areas, "cover").scene.in_cover(self.piece, self.target)


class HasSight(Question[bool], frozen=True):
    """`opaque` areas block sight between units outside them. So do other trays, if they are `screens`."""

    asks = "ask-has-sight"
    fleeting = presumed = True
    piece: str
    target: str
    opaque: Areas
    screens: bool = True
    all_round: bool = False

    def measure(self, table: MeasuredTrays) -> bool:
        inside = (*table.terrain_near(self.piece, 0), *table.terrain_near(self.target, 0))
        between = tuple([number for number in self.opaque if number not in inside])
        scene = table.with_terrain(between, "blocking").scene
        if self.all_round:
            return not self.screens or scene.sees(self.piece, self.target)
        return scene.sees_ahead(self.piece, self.target, () if self.screens else scene.bodies)


class InSight(Which, frozen=True):
    asks = "ask-in-sight"
    fleeting = True
    piece: str

    def holds(self, table: MeasuredTrays, candidate: str) -> bool:
        return table.scene.sees_ahead(self.piece, candidate)


class InSightPast(InSight, frozen=True):
    opaque: Areas

    def holds(self, table: MeasuredTrays, candidate: str) -> bool:
        return HasSight(self.piece, candidate, self.opaque).measure(table)


def opaque_areas(scenario: AnyScenario) -> Areas:
    solid = [number for number, area in enumerate(scenario.terrain) if area.kind == "blocking"]
    return tuple(sorted({*solid, *areas_with(scenario, "blocks-sight")}))


def in_sight(scenario: AnyScenario, piece: str) -> Which:
    plain = not areas_with(scenario, "blocks-sight")
    return InSight(piece) if plain else InSightPast(piece, opaque_areas(scenario))
