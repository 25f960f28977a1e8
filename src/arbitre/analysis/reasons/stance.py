"""Where a piece stands towards its enemies and the objectives, on a measured table."""

from functools import cached_property
from math import inf

from arbitre.kernel.model.looks import ObjectiveLook, Threat
from arbitre.kernel.model.state import AnyState
from arbitre.table.base import Tabletop
from arbitre.table.geometry import within
from arbitre.table.hexes.tables import MeasuredHexes
from arbitre.table.measured import InchTable
from arbitre.table.ruler import straight_distance
from arbitre.table.trays.tables import Arc, MeasuredTrays


class Stance:
    """Reach goes by distance alone, with the best dice: see `Display.threat`."""

    def __init__(self, state: AnyState, id: str) -> None:
        self.state, self.id, self.piece = state, id, state.pieces[id]
        self.pose = state.table.pose(id)
        self._display = state.setup.ruleset.display

    @cached_property
    def foes(self) -> dict[str, float]:
        """The gap to each, the nearest first."""
        return self._gaps([it.id for it in self.state.enemies_of(self.piece.side)])

    @cached_property
    def friends(self) -> dict[str, float]:
        return self._gaps([it.id for it in self.state.pieces_of(self.piece.side) if it.id != self.id])

    @cached_property
    def touching(self) -> list[str]:
        table = self.state.table
        contacts = table.contacts(self.id) if self.pose and isinstance(table, Tabletop) else ()
        return [id for id in self.targets if id in contacts]

    @cached_property
    def targets(self) -> dict[str, Threat]:
        """Its reach against each enemy that it may attack at all, the nearest first."""
        threats = {
            id: self._display.threat(self.state, self.piece, self.state.pieces[id]) for id in self.foes
        }
        return {id: threat for id, threat in threats.items() if threat != Threat()}

    @cached_property
    def margins(self) -> dict[str, float]:
        """By how much it is beyond the reach of each enemy that could attack it at all."""
        threats = {
            id: self._display.threat(self.state, self.state.pieces[id], self.piece) for id in self.foes
        }
        return {
            id: self.foes[id] - max(threat.strikes or 0, threat.shoots or 0)
            for id, threat in threats.items()
            if threat != Threat()
        }

    @property
    def dangers(self) -> list[str]:
        """The enemies within whose reach it is."""
        return [id for id, margin in self.margins.items() if within(margin, 0)]

    def reaches(self, foe: str, reach: float | None) -> bool:
        return reach is not None and within(self.foes.get(foe, inf), reach)

    def arc_of(self, foe: str) -> str | None:
        """The enemy's arc in which it stands, where pieces have arcs."""
        return self._arc(foe, self.id) if foe in self.foes else None

    def faces(self, foe: str) -> bool:
        return foe in self.foes and self._arc(self.id, foe) == "front"

    def objective(self, number: int) -> ObjectiveLook:
        return self._display.objective(self.state, number)

    def gap_to_objective(self, number: int) -> float:
        table, at = self.state.table, self.state.setup.scenario.objectives[number - 1].at
        if not self.pose:
            return inf
        if isinstance(table, InchTable):
            return max(0.0, table.distance_to_point(self.id, at))
        return straight_distance(self.pose[0], at, table.grid)

    def is_at(self, number: int) -> bool:
        return within(self.gap_to_objective(number), self.objective(number).reach)

    def _gaps(self, ids: list[str]) -> dict[str, float]:
        table = self.state.table
        gaps = {id: table.distance(self.id, id) or 0 for id in ids if self.pose and table.pose(id)}
        return dict(sorted(gaps.items(), key=lambda pair: pair[1]))

    def _arc(self, owner: str, other: str) -> str | None:
        table = self.state.table
        if isinstance(table, MeasuredHexes):
            return table.arc(owner, other)
        return table.known(Arc(other, owner)) if isinstance(table, MeasuredTrays) else None
