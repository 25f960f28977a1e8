"""Words for an attack, from its dice to its wounds."""

from arbitre.games.ice_and_fire.bot import evaluation
from arbitre.games.ice_and_fire.rules import effects
from arbitre.games.ice_and_fire.words.situations import ATTACKER, BOW, DEFENDER, SAVER, SHOOTING
from arbitre.kit.abilities import words

_SAVES = ("hits", "blocked", "wounds", "sixes", "ones")

WORDS = (
    words.Trigger("attacks", **ATTACKER),
    words.Trigger("attacked", **DEFENDER),
    words.Trigger("hits", numbers=("hits", "sixes", "ones"), replaceable=True, worth=-0.1, **ATTACKER),
    words.Trigger("strikes", numbers=_SAVES, **ATTACKER),
    words.Trigger("defends", numbers=_SAVES, **DEFENDER),
    words.Trigger("attack-ends", **ATTACKER),
    words.Trigger("kills", **ATTACKER),
    words.Condition("attacking", opposite="defending", group="part"),
    words.Condition("defending", group="part"),
    words.Condition("melee", group="reach"),
    words.Condition("ranged", group="reach"),
    words.Condition("charge"),
    words.Condition("flank", group="arc"),
    words.Condition("rear", group="arc"),
    words.Figure("defence", printed=lambda _, unit: unit.profile.defence, worth=-0.06, **SAVER),
    words.Figure("range", during=[SHOOTING], other=False, needs=BOW, worth=0.01),
    words.Figure("attacks", worth=0.03, **ATTACKER),
    words.Figure("ranks", worth=0.03, **ATTACKER),
    words.Figure("hit", worth=0.06, **ATTACKER),
    words.Figure("hits", worth=0.15, **ATTACKER),
    words.Figure("critical", worth=0.05, **ATTACKER),
    words.Figure("precision", worth=0.05, **ATTACKER),
    words.Figure("save", worth=0.06, **SAVER),
    words.Figure("enemy-hit", worth=-0.06, **DEFENDER),
    words.Figure("enemy-save", worth=-0.06, **ATTACKER),
    words.Effect("hits", steps=effects.hits, amount=True, worth=evaluation.hit_share),
    words.Reroll("attack", worth=0.08, **ATTACKER),
    words.Reroll("defence", worth=0.08, **SAVER),
    words.Ban("save", worth=-0.15, **SAVER),
    words.Ban("enemy-save", worth=0.15, **ATTACKER),
)
