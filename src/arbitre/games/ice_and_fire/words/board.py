"""Words for the round, its turns and the tactics board."""

from functools import partial

from arbitre.games.ice_and_fire.abilities import ZONES
from arbitre.games.ice_and_fire.rules import effects
from arbitre.games.ice_and_fire.words.situations import (
    ADVISER,
    NO_ACTION,
)
from arbitre.kit.abilities import Circumstances, words


def _holds(zone: str, it: Circumstances) -> bool:
    holder = dict(it.state.board).get(zone)
    return holder is not None and it.state.pieces[holder].side == it.piece.side


WORDS = (
    words.Trigger("game-begins", of_side=True, other=False, rules_out=NO_ACTION),
    words.Trigger("turn", of_side=True, other=False),
    words.Trigger("upkeep", of_side=True, other=False, rules_out=NO_ACTION),
    words.Trigger("claims", other=False, replaceable=True, needs=ADVISER, worth=-0.1),
    words.Trigger("enemy-claims", of_side=True, replaceable=True, worth=0.1),
    *(words.Condition(f"holds-{zone}", holds=partial(_holds, zone)) for zone in ZONES),
    words.Effect("borrow", steps=effects.borrow, only_at=("claims",), once_at=("claims",), worth=0.1),
)
