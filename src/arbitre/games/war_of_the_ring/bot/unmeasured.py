"""What a bot assumes at a real table, where only the players see the miniatures."""

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.stakes import worth
from arbitre.games.war_of_the_ring.rules.choices import MoveChoice
from arbitre.games.war_of_the_ring.rules.field.movement import allowance
from arbitre.games.war_of_the_ring.rules.field.weapons import range_of, weapons_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Candidate

_JOINED = 5.0
"""The inches taken to lie between two formations once the armies have met."""
_ADVANCE = 0.05
"""The share of a formation's worth that it gains by closing in."""


def gap_between(state: Battle, piece: Formation, other: Formation) -> float:
    """Unless it is measured: the armies began half a table apart, and have closed in each round."""
    if (distance := state.table.distance(piece.id, other.id)) is not None:
        return distance
    assert state.setup.scenario.table
    closed = state.round * (allowance(state, piece) + allowance(state, other))
    return max(_JOINED, min(state.setup.scenario.table.size) / 2 - closed)


def advances(choice: MoveChoice) -> list[Candidate]:
    """Each formation moves, and the players carry it forward, but for those that can shoot where they are."""
    state = choice.state
    if state.table.measured:
        return []
    return [
        Candidate(commands.Move(it.id), _ADVANCE * worth(state, it), tried=False)
        for it in choice.ready()
        if not _has_the_range(state, it)
    ]


def _has_the_range(state: Battle, formation: Formation) -> bool:
    ranges = [range_of(state, formation, it) for it in weapons_of(state, formation) if not it.thrown]
    foes = [state.pieces[id] for id in state.foes(formation.side)]
    return any(gap_between(state, formation, foe) <= reach for reach in ranges for foe in foes)
