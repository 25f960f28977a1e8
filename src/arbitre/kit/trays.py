"""Tables of rectangular trays, which either pivot and go straight, or move freely as formations.

A `Body` is a tray's place, for bots and for pointing. Its arguments are its attributes. `reach` is the radius
of the disc that covers it, and `gap_to_point(x, y)` the distance from its edge.
"""

from arbitre.table.geometry import Body, bearing, moved, travel
from arbitre.table.trays.formations import (
    ORDINARY,
    DeclaredFormations,
    Footing,
    Formations,
    MeasuredFormations,
)
from arbitre.table.trays.pivots import BlockedMove, ChargeRun, PivotingTray
from arbitre.table.trays.ranks import Ranks
from arbitre.table.trays.tables import Arc, DeclaredTrays, MeasuredTrays, SeesAhead, TrayMove, Trays

__all__ = [
    "ORDINARY", "Arc", "BlockedMove", "Body", "ChargeRun", "DeclaredFormations", "DeclaredTrays", "Footing",
    "Formations", "MeasuredFormations", "MeasuredTrays", "PivotingTray", "Ranks", "SeesAhead", "TrayMove",
    "Trays", "bearing", "moved", "travel",
]  # fmt: skip
