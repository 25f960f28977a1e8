"""The words of heroes, Might and magic."""

from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit.abilities import words


def _might(state: Battle, owner: str) -> int:
    return state.pieces[owner].might if owner in state.pieces else 0


def _with_might(state: Battle, owner: str, more: int) -> Battle:
    piece = state.pieces.get(owner)
    return state.change_piece(owner, might_spent=piece.might_spent - more) if piece else state


WORDS = (
    words.Counter("might", of=_might, added=_with_might),
    words.Use("spell", rules_out=("charging", "charged")),
    words.Figure("spell", needs=words.Need("mastery", lambda profile: profile.mastery)),
)
