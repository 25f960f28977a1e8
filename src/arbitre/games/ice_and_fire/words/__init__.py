"""The words that this game's abilities and cards may use.

A `worth` is for bots: the share of its own worth that a unit gains.
"""

from arbitre.games.ice_and_fire.rules.targeting import ORDER
from arbitre.games.ice_and_fire.words import (
    actions,
    attacks,
    board,
    cards,
    casualties,
    morale,
    movement,
    objectives,
    positions,
    units,
)
from arbitre.kit.abilities import Vocabulary

VOCABULARY = Vocabulary(
    *attacks.WORDS,
    *morale.WORDS,
    *casualties.WORDS,
    *actions.WORDS,
    *movement.WORDS,
    *positions.WORDS,
    *board.WORDS,
    *objectives.WORDS,
    *cards.WORDS,
    *units.WORDS,
    durations=("attack", "next-attack", "test", "action", "turn"),
    used_whole=(ORDER,),
    sight=True,
    weapons=True,
    cards=True,
    # Files of the first release may have such abilities.
    lenient=True,
)
