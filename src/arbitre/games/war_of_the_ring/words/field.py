"""The words of the round, of movement, of terrain and of shooting."""

from collections.abc import Callable

from arbitre.games.war_of_the_ring.rules.field.aiming import UNHIDDEN
from arbitre.games.war_of_the_ring.rules.field.altered_terrain import fortify, undermine
from arbitre.games.war_of_the_ring.rules.field.dash import dash, may_dash
from arbitre.games.war_of_the_ring.rules.field.driving_back import DRIVE_DIE, retreat
from arbitre.games.war_of_the_ring.rules.field.terrain import holds_woods, occupied
from arbitre.games.war_of_the_ring.rules.field.weapons import at_long_range, weapons_of
from arbitre.games.war_of_the_ring.rules.table_questions import Behind
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.games.war_of_the_ring.words.situations import (
    GROUNDS,
    ON_GROUND,
    SHELTERED,
    SHOOTING,
    SHOT,
)
from arbitre.kit.abilities import Circumstances, words

# What is cast on a hero, or granted to it, goes to its formation, which may have bows.
_A_WEAPON = words.Need("ranged", lambda profile: profile.ranged_weapons or profile.kind == "hero")


def _formation(it: Circumstances) -> Formation:
    state: Battle = it.state
    return state.pieces[state.place_of(it.piece.id)]


def _behind(it: Circumstances, piece: str, other: str) -> bool:
    state: Battle = it.state
    if not (piece in state.pieces and other in state.pieces):
        return False
    piece, other = state.place_of(piece), state.place_of(other)
    return piece != other and state.standing(piece, other) and it.told(Behind(piece, other))


def _in_chosen_terrain(it: Circumstances) -> bool:
    """Only a step can tell, and until then it may be."""
    if not it.ask:
        return True
    chosen = it.about("picked")
    feature = chosen.piece and occupied(it.state, _formation(chosen))
    return bool(feature) and occupied(it.state, _formation(it)) == feature


def _free_to_dash(state: Battle, bearer: object, target: Formation, context: object) -> bool:
    return may_dash(state, state.pieces[state.place_of(target.id)])


def _whatever_it_does(share: float) -> Callable[[Battle, Formation], float]:
    """A worth that counts though the formation is not about to fight."""
    return lambda state, piece: share


def _if_armed(share: float) -> Callable[[Battle, Formation], float]:
    return lambda state, piece: share * bool(state.pieces[state.place_of(piece.id)].profile.ranged_weapons)


_ROUND = (
    words.Trigger("before-deployment", other=False, of_side=True),
    words.Trigger("battle-begins", other=False, of_side=True),
    words.Trigger("phase", other=False, of_side=True),
    words.Trigger("phase-ends", other=False, of_side=True),
    words.Trigger("initiative", other=False, of_side=True, replaceable=True, worth=0.02),
    words.Action("move", worth=0.05),
    words.Action("shoot", needs=_A_WEAPON, worth=_if_armed(0.1)),
    words.Action("charge", worth=0.08),
)

_MOVEMENT = (
    words.Figure("move", printed=lambda state, piece: piece.profile.move, worth=_whatever_it_does(0.01)),
    words.Figure("doubles", printed=lambda state, piece: 1, worth=_whatever_it_does(0.005)),
    words.Ban("move", worth=_whatever_it_does(-0.06)),
    words.Ban("double", worth=-0.002),
    words.Waiver("obstacles", worth=0.01),
    words.Waiver("ground", worth=0.03),
    words.Condition("moved", holds=lambda it: "move" in _formation(it).deeds),
    words.Condition("behind-owner", holds=lambda it: _behind(it, it.piece.id, it.owner)),
    words.Condition("owner-behind", holds=lambda it: _behind(it, it.owner, it.piece.id)),
    words.Trigger("crosses"),
    words.Effect("dash", steps=dash, amount=True, settings=("least",), suits=_free_to_dash),
    words.Effect("retreat", steps=retreat, amount=True, worth=-0.01),
)

_TERRAIN = (
    *(words.Condition(ground, group="ground") for ground in GROUNDS),
    words.Waiver("difficult-ground", during=ON_GROUND, worth=0.01),
    words.Waiver("deployment", during=ON_GROUND),
    words.Condition("holds-woods", holds=lambda it: holds_woods(it.state, _formation(it), it.ask)),
    words.Condition("in-chosen-terrain", holds=_in_chosen_terrain),
    words.Ban("occupying", worth=-0.01),
    words.Ban("fortification", during=SHELTERED, worth=-0.01),
    words.Effect("fortify", steps=fortify, amount=True, of_side=True),
    words.Effect("undermine", steps=undermine, amount=True, of_side=True),
)

_SHOOTING = (
    words.Figure("range", needs=_A_WEAPON, worth=_if_armed(0.004)),
    words.Figure(
        "shoot",
        during=SHOOTING,
        needs=_A_WEAPON,
        printed=lambda state, piece: piece.profile.shoot,
        worth=_if_armed(-0.02),
    ),
    words.Figure("exposure", during=SHOT, printed=lambda state, piece: UNHIDDEN, worth=-0.00003),
    words.Figure("drive-back", during=SHOOTING, needs=_A_WEAPON, printed=lambda *_: 0, worth=_if_armed(0.01)),
    words.Figure(
        "drive-die", during=SHOOTING, needs=_A_WEAPON, printed=lambda *_: DRIVE_DIE, worth=_if_armed(0.002)
    ),
    words.Ban("shoot", during=SHOOTING, worth=_if_armed(-0.1)),
    words.Ban("accuracy", during=SHOOTING, worth=_if_armed(-0.02)),
    words.Waiver("moving-fire", needs=_A_WEAPON, worth=_if_armed(0.02)),
    words.Waiver("shot-charge", needs=_A_WEAPON, worth=_if_armed(0.02)),
    words.Waiver("driven-back", worth=0.005),
    words.Waiver("sight", worth=0.01),
    words.Waiver("screens", worth=0.005),
    words.Condition("shooting", opposite="shot"),
    words.Condition("shot"),
    words.Condition("long-range", holds=at_long_range),
    words.Condition("armed", holds=lambda it: weapons_of(it.state, _formation(it))),
    words.Trigger(
        "shoots", during=SHOOTING, needs=_A_WEAPON, numbers=("weapon-strength", "accuracy"), replaceable=True
    ),
)

WORDS = (*_ROUND, *_MOVEMENT, *_TERRAIN, *_SHOOTING)
