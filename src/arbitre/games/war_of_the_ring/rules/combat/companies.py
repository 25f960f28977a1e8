"""A formation's companies, and the effects that bear on each."""

from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit.abilities import Modifiers, Situation


def effects(
    state: Battle,
    piece: Formation,
    command: bool,
    *topics: str,
    situation: Situation = (),
    other: str | None = None,
    ask: bool = True,
) -> Modifiers:
    """Those on a formation's command company, or on any of its others."""
    return state.effects(piece, *topics, situation=situation, other=other, ask=ask)
