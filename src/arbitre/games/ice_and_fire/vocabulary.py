"""The words that this game's abilities and cards may use."""

from typing import Any

from arbitre.games.ice_and_fire.abilities import ACTIONS, MANNERS, OF_A_SIDE, OF_A_TEST, TOKENS, ZONES
from arbitre.games.ice_and_fire.validation import check_trait
from arbitre.kit.abilities import CARDS, Vocabulary


class _Vocabulary(Vocabulary, frozen=True, kw_only=True):
    def check(self, ability: Any) -> None:
        super().check(ability)
        check_trait(ability)


_SAVES = ("hits", "blocked", "wounds", "sixes", "ones")

VOCABULARY = _Vocabulary(
    whole_grammar=True,
    triggers=(
        *(*OF_A_SIDE, "activation", "activation-ends", "claims"),
        *("declares-charge", "charges", "charged"),
        *("attacks", "attacked", "hits", "strikes", "defends", "attack-ends", "kills", *OF_A_TEST),
    ),
    solitary=("game-begins", "turn", "upkeep", "activation", "activation-ends", "claims"),
    replaceable=("hits", "claims", "enemy-claims"),
    conditions=(
        *MANNERS,
        *("engaged", "activated", "unactivated", "full-ranks", "last-rank", "wounded"),
        *("infantry", "cavalry", "solo", "war-machine", *(f"holds-{zone}" for zone in ZONES)),
    ),
    figures=(
        *("speed", "charge", "range", "attacks", "ranks", "hit", "hits", "critical", "precision"),
        *("save", "panic", "enemy-hit", "enemy-save", "enemy-panic", "victory"),
    ),
    states=(*TOKENS, "marked", "leaderless"),
    tokens=TOKENS,
    actions=(*ACTIONS, "pursue"),
    rerolls=("attack", "defence", "panic"),
    bans=(*ACTIONS, "shift", "save", "enemy-save", CARDS),
    durations=("attack", "test", "turn"),
    tallies={"hits": ("hits", "sixes", "ones"), "strikes": _SAVES, "defends": _SAVES},
    counts=("ranks", "lost-ranks"),
)
