"""The words that this game's abilities may use."""

from arbitre.kit.abilities import Vocabulary, words

VOCABULARY = Vocabulary(
    words.Trigger("round", other=False),
    words.Trigger("wounds"),
    words.Trigger("wounded"),
    words.Trigger("kills", other=False),
    words.Condition("half-life", holds=lambda it: 2 * it.piece.wounds >= it.piece.life),
    words.Figure("initiative", read_after=("round",)),
    *map(words.Figure, ("attack", "parry", "dodge", "damage", "armour")),
    words.State("stunned"),
    words.Action("attack"),
)
