"""The words that this game's abilities may use."""

from arbitre.games.war_of_the_ring.words import combat, field, heroics
from arbitre.kit.abilities import Vocabulary

VOCABULARY = Vocabulary(
    *field.WORDS,
    *combat.WORDS,
    *heroics.WORDS,
    durations=("action", "phase"),
    sight=True,
    weapons=True,
    called=heroics.called,
)
