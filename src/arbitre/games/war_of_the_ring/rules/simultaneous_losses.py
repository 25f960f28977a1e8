"""Fights are simultaneous, so a piece that falls in one still counts in those that are rolled after it."""

from collections.abc import Iterator

from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Status, Within

_IDLE_IN_A_FIGHT = {"move", "range", "charge", "spell"}


def with_lingering_effects(state: Battle, fallen: Formation) -> Battle:
    """Just before a formation is removed, with its heroes."""
    if state.phase != "melee":
        return state
    for piece in [piece for piece in state.pieces.values() if piece.targetable and not piece.activations]:
        if state.foes_touching(piece) and (lingering := tuple(_owed(state, fallen, piece))):
            state = state.change_piece(piece.id, lingering=piece.lingering + lingering)
    return state


def _owed(state: Battle, fallen: Formation, piece: Formation) -> Iterator[Status]:
    owners = (fallen.id, *fallen.heroes)
    yield from (status for status in piece.statuses if status.source in owners)
    for owner, ability in state.setup.standing.get(piece.id, ()):
        if (
            owner in owners
            and ability.aura is not None
            and not _IDLE_IN_A_FIGHT.issuperset(ability.modify)
            and state.table.which(Within(fallen.id, ability.aura), (piece.id,))
        ):
            yield Status(ability.id, modify=tuple(ability.modify.items()), source=owner)
