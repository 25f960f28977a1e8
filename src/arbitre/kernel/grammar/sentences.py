"""What the referee will do for an ability, in words."""

from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.vocabulary import Vocabulary
from arbitre.kernel.language.narrator import Narrator


def reading(ability: Ability, vocabulary: Vocabulary, narrator: Narrator, lang: str) -> str:
    words = [word for clause in ability.numbered for word in (clause.use, clause.when, *clause.effects)]
    return "; ".join(narrator.word(word, lang) for word in words if word)
