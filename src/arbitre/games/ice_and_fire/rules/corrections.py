"""What the players may do to a unit for a rule that they apply themselves."""

from collections.abc import Callable

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.combat.dice import ToSave
from arbitre.games.ice_and_fire.rules.moving.actions import Act
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import Outcome, Status

Correction = Callable[[Battle, str, int], Outcome[Battle]]

_LASTING = (
    # word, what it changes, until the end of the next…
    ("attack-dice", "attacks", "attack"),
    ("to-hit", "hit", "attack"),
    ("highest-dice", "highest-dice", "attack"),
    ("lowest-dice", "lowest-dice", "attack"),
    ("reroll-attack", "reroll attack", "attack"),
    ("sundering", "sundering", "attack"),
    ("vicious", "vicious", "attack"),
    ("critical-blow", "critical-blow", "attack"),
    ("precision", "precision", "attack"),
    ("to-save", "save", "attack"),
    ("blocks", "blocks", "attack"),
    ("morale-roll", "morale-roll", "test"),
    ("speed", "speed", "turn"),
)


def _lasting(number: int, key: str, until: str) -> Correction:
    """A second one of the same word takes the place of the first, and one of 0 ends it."""

    def correct(state: Battle, piece: str, amount: int) -> Outcome[Battle]:
        others = [it for it in state.pieces[piece].statuses if (it.name, it.clause) != ("correction", number)]
        given = [Status("correction", modify=((key, amount),), until=until, clause=number)] if amount else []
        return state.change_piece(piece, statuses=tuple(sorted(others + given))), ()

    return correct


def _hits(state: Battle, piece: str, amount: int) -> Outcome[Battle]:
    return state, (ToSave(piece, amount, by=state.opponent(state.pieces[piece].side)),) if amount > 0 else ()


def _panic_test(state: Battle, piece: str, amount: int) -> Outcome[Battle]:
    return state, (Panic(piece),) * amount


def _shift(state: Battle, piece: str, amount: int) -> Outcome[Battle]:
    return state, (Act(piece, ("shift",), rules.ABILITY, inches=amount),) if amount > 0 else ()


CORRECTIONS: dict[str, Correction] = {
    "hits": _hits,
    "panic-test": _panic_test,
    "shift": _shift,
    **{word: _lasting(number, key, until) for number, (word, key, until) in enumerate(_LASTING)},
}
