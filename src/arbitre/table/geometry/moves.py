"""What a move may do, and the two ways it can turn out."""

from collections.abc import Iterable

from .plane import Point


class Limits:
    """The terms of a round base's move. Whatever they are, it crosses no body or solid terrain.

    `avoid` lists the bodies that it may not touch. Contacts that it starts in are ignored as it
    leaves them. It may end touching avoided bodies only if `may_end_touching`.

    `zones` lists the bodies that control `zone_width` inches round them. A base that enters such a
    zone stays in it to the end of its move. Zones that it starts in are ignored.
    """

    def __init__(
        self,
        allowance: float,
        avoid: Iterable[str] = (),
        may_end_touching: bool = False,
        zones: Iterable[str] = (),
        zone_width: float = 1.0,
    ) -> None:
        self.allowance = float(allowance)
        self.avoid = tuple(avoid)
        self.may_end_touching = may_end_touching
        self.zones = tuple(zones)
        self.zone_width = float(zone_width)

    def __reduce__(self) -> tuple[object, ...]:
        return Limits, (self.allowance, self.avoid, self.may_end_touching, self.zones, self.zone_width)

    def __repr__(self) -> str:
        return f"Limits{self.__reduce__()[1]}"


class Passage:
    """The terms of a tray's move. Whatever they are, it ends on no body and crosses no solid terrain.

    It may cross the bodies in `through`. It may not touch those in `avoid`, except as it leaves a
    contact that it starts in, and it must end at least `gap` inches from each of them.
    """

    def __init__(self, through: Iterable[str] = (), avoid: Iterable[str] = (), gap: float = 0.0) -> None:
        self.through = tuple(through)
        self.avoid = tuple(avoid)
        self.gap = float(gap)

    def __reduce__(self) -> tuple[object, ...]:
        return Passage, (self.through, self.avoid, self.gap)

    def __repr__(self) -> str:
        return f"Passage{self.__reduce__()[1]}"


class Route:
    """A legal move.

    `path` is its waypoints, without the start; `cost` is its `length` with difficult ground counted
    twice; `contacts` are the ids that it touches at the end.
    """

    def __init__(
        self, path: tuple[Point, ...], length: float, cost: float, contacts: tuple[str, ...]
    ) -> None:
        self.path = path
        self.length = length
        self.cost = cost
        self.contacts = contacts

    def __reduce__(self) -> tuple[object, ...]:
        return Route, (self.path, self.length, self.cost, self.contacts)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash(self.path)

    def __repr__(self) -> str:
        return f"Route{self.__reduce__()[1]}"


class Obstruction:
    """Why a body cannot go, or stand, somewhere.

    | `reason`         | `other`                      | `figure`         |
    | ---------------- | ---------------------------- | ---------------- |
    | `too-far`        |                              | the move's cost  |
    | `off-table`      |                              |                  |
    | `base`           | the body in the way          |                  |
    | `terrain`        | the kind of terrain          |                  |
    | `contact`        | the body it may not touch    |                  |
    | `zone`           | the owner of the zone        |                  |
    | `gap`            | the body it ends too near    | the gap it left  |
    | `breaks-contact` | the body it must keep to     |                  |
    | `no-path`        |                              |                  |
    """

    def __init__(self, reason: str, other: str = "", figure: float = 0.0) -> None:
        self.reason = reason
        self.other = other
        self.figure = figure

    def __reduce__(self) -> tuple[object, ...]:
        return Obstruction, (self.reason, self.other, self.figure)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Obstruction) and self.__reduce__() == other.__reduce__()

    def __hash__(self) -> int:
        return hash((self.reason, self.other))

    def __repr__(self) -> str:
        return f"Obstruction{self.__reduce__()[1]}"
