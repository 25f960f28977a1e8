"""What the referee will do for an ability, in sentences made from its data. See `docs/translating.md`."""

from arbitre.kernel.grammar.abilities import Ability, Clause
from arbitre.kernel.grammar.index import Owner
from arbitre.kernel.grammar.sentences.clauses import AbilityWriter
from arbitre.kernel.grammar.sentences.phrases import Phrases
from arbitre.kernel.grammar.vocabulary import Vocabulary
from arbitre.kernel.language.narrator import Narrator


def reading(
    ability: Ability, vocabulary: Vocabulary, narrator: Narrator, lang: str, owner: Owner = "piece"
) -> str:
    """All that it does."""
    phrases = Phrases(narrator, lang)
    return phrases.finished(AbilityWriter(ability, vocabulary, phrases, owner).whole())


def branch_reading(
    ability: Ability,
    branch: Clause,
    vocabulary: Vocabulary,
    narrator: Narrator,
    lang: str,
    owner: Owner = "piece",
) -> str:
    """What one of its branches does, for a player who is asked to take it."""
    phrases = Phrases(narrator, lang)
    return phrases.finished(AbilityWriter(ability, vocabulary, phrases, owner).option(branch))
