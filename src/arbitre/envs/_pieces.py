"""A row for each piece: its profile, written once, and how it stands, written as that changes."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import compress, count
from operator import is_not, ne

from msgspec.structs import asdict

from arbitre.envs._columns import NONE, Columns, Fields, figures_of, tabulated
from arbitre.envs._legend import Legend
from arbitre.kernel.model.pieces import Piece, Status
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.table import Table

Pose = tuple[tuple[float, float], float] | None
Rows = Sequence["memoryview[float]"]

_FIRST = ("own", "present", "life", "activated", "concerned", "x", "y", "facing")
OWN, _PRESENT, _LIFE, _ACTIVATED, CONCERNED, _X, _Y, _FACING = range(len(_FIRST))
_ROOM = 4
"""How many entries of a piece's lists are shown."""


class PieceRows:
    def __init__(self, first: AnyState, legend: Legend) -> None:
        setup, vocabulary = first.setup, first.setup.ruleset.vocabulary
        self._ids, self._size, self._shape = list(legend.pieces), legend.size, setup.ruleset.shape
        columns = Columns(*_FIRST)
        self._fields = fields = Fields(setup.ruleset.piece_type, columns, legend.words)
        states, changes = list(vocabulary.states), _lasting_changes(setup)
        fields.add("statuses", states, lambda statuses: _in_states(statuses, states))
        self.named, self.opposed = columns.add(["named"]).start, columns.add(["opposed"]).start
        self._width, self._depth = columns.add(["width"]).start, columns.add(["depth"]).start
        fields.add_list("statuses", 2 * _ROOM, lambda statuses: [(it.name, it.rounds) for it in statuses])
        fields.add("statuses", [f"change_{it}" for it in changes], lambda it: _changed_by(it, changes))
        fields.add_list("used", _ROOM, lambda marks: [mark.partition(" ")[0] for mark in marks])
        fields.add_counts("counters", "counters", list(vocabulary.counters))
        shown = ("id", "profile", "present", "statuses", "states_received", "used", "counters")
        fields.add_all(but=shown, room=_ROOM)
        names, self.profiles = tabulated([_profile(first, first.pieces[id]) for id in self._ids], 0)
        self.of_profile = columns.add(names)
        self.names = columns.names

    def write(self, rows: Rows, pieces: Mapping[str, Piece], shown: Sequence[Piece | None]) -> list[Piece]:
        """Those that differ from what the rows show. It gives them all, in the order of the rows."""
        now = list(map(pieces.__getitem__, self._ids))
        for number in compress(count(), map(is_not, now, shown)):
            row, piece = rows[number], now[number]
            shape = self._shape(piece)
            row[_PRESENT], row[_ACTIVATED] = piece.present, piece.activated
            row[_LIFE] = 1 - piece.wounds / piece.life
            row[self._width] = shape.width or 2 * shape.radius
            row[self._depth] = shape.depth or 2 * shape.radius
            self._fields.write(row, piece, shown[number])
        return now

    def write_poses(self, rows: Rows, table: Table, shown: list[Pose]) -> list[Pose]:
        """Likewise, for where they stand."""
        now = list(map(table.pose, self._ids))
        for number in compress(count(), map(ne, now, shown)):
            row, ((x, y), facing) = rows[number], now[number] or ((0.0, 0.0), 0.0)
            row[_X], row[_Y], row[_FACING] = x / self._size[0], y / self._size[1], facing / 360
        return now


def _profile(state: AnyState, piece: Piece) -> dict[str, float]:
    setup, entry = state.setup, state.setup.entries[piece.id]
    return {
        "arrives": NONE if entry.arrives == "summoned" else entry.arrives,
        **figures_of("profile", piece.profile),
        **dict(_left_to_the_rules(state, piece)),
        **{f"has_{ability}": 1 for ability in setup.abilities[piece.id]},
    }


def _left_to_the_rules(state: AnyState, piece: Piece) -> Iterator[tuple[str, float]]:
    """The figures that its profile leaves out, as the game fills them in."""
    figures = state.setup.ruleset.vocabulary.figures
    for name, value in asdict(piece.profile).items():
        if value is None and name in figures and (printed := figures[name].printed):
            yield f"profile_{name}", printed(state, piece)


def _lasting_changes(setup: Setup) -> list[str]:
    abilities = [ability for owned in setup.clauses.possible.values() for ability in owned.values()]
    return sorted({key for ability in abilities for it in ability.numbered for key, _ in it.changes})


def _in_states(statuses: Sequence[Status], states: Sequence[str]) -> list[float]:
    held = {status.name for status in statuses if not status.modify}
    return [state in held for state in states]


def _changed_by(statuses: Sequence[Status], changes: Sequence[str]) -> list[float]:
    totals = dict.fromkeys(changes, 0.0)
    for status in statuses:
        for key, amount in status.modify:
            if key in totals:
                totals[key] += amount
    return list(totals.values())
