"""Words for objectives and bounties."""

from arbitre.games.ice_and_fire.state import BOUNTY
from arbitre.games.ice_and_fire.words.situations import NO_ACTION, TROOPS
from arbitre.kit.abilities import words

WORDS = (
    words.Trigger("scores", numbers=("objective",), other=False, needs=TROOPS, rules_out=NO_ACTION),
    words.Condition("carrying", holds=lambda it: it.piece.load),
    words.Ban("objectives", worth=-0.02, other=False, needs=TROOPS),
    words.State(BOUNTY, token=True),
)
