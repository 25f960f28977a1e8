"""Fights are simultaneous, so a piece that falls in one still counts in those that are rolled after it."""

from collections.abc import Iterator

from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Status, Within
from arbitre.kit.abilities import Circumstances

_IDLE_IN_A_FIGHT = {"move", "range", "charge", "spell", "reroll charge", "unstoppable"}


def with_lingering_effects(state: Battle, fallen: Formation) -> Battle:
    """Just before a formation is removed, with its heroes."""
    if state.phase != "melee":
        return state
    for piece in [piece for piece in state.pieces.values() if piece.targetable and not piece.activations]:
        if state.foes_touching(piece) and (lingering := tuple(_owed(state, fallen, piece))):
            state = state.change_piece(piece.id, lingering=piece.lingering + lingering)
    return state


def _owed(state: Battle, fallen: Formation, piece: Formation) -> Iterator[Status]:
    owners, place = (fallen.id, *fallen.heroes), state.place_of(fallen.id)
    yield from (status for status in piece.statuses if status.source in owners)
    for held in state.setup.clauses.standing.get(piece.id, ()):
        clause, it = held.clause, Circumstances(state, held.owner, piece)
        if held.owner not in owners or clause.aura is None or clause.topics <= _IDLE_IN_A_FIGHT:
            continue
        inches = it.about("owner").amount(clause.aura) if isinstance(clause.aura, str) else clause.aura
        if it.meet(clause.required_of_target) and state.table.which(Within(place, inches), (piece.id,)):
            changes = tuple([(key, it.amount(amount)) for key, amount in clause.changes])
            yield Status(held.ability.id, modify=changes, source=held.owner, clause=held.number)
