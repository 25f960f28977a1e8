"""What the referee will do for an ability, in sentences made from its data. See `docs/translating.md`."""

from collections import defaultdict
from collections.abc import Collection, Iterable

from arbitre.kernel.grammar.abilities import Ability, Clause
from arbitre.kernel.grammar.index import Owner
from arbitre.kernel.grammar.sentences.clauses import AbilityWriter
from arbitre.kernel.grammar.sentences.phrases import Phrases
from arbitre.kernel.grammar.sentences.word_list import WordList
from arbitre.kernel.grammar.vocabulary import Vocabulary
from arbitre.kernel.language.narrator import Narrator


def reading(
    ability: Ability,
    vocabulary: Vocabulary,
    narrator: Narrator,
    lang: str,
    owner: Owner = "piece",
    profile: object = None,
    apart: Collection[Ability] = (),
) -> str:
    """All that it does, but what those `apart` do once granted. `profile` is its piece's, if known."""
    phrases = Phrases(narrator, lang)
    return phrases.finished(AbilityWriter(ability, vocabulary, phrases, owner, profile).whole(apart))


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


def change_reading(
    amounts: Iterable[tuple[str, int]], vocabulary: Vocabulary, narrator: Narrator, lang: str
) -> str:
    """A lasting effect whose amounts are settled, by the keys of `Clause.changes`. It omits abilities."""
    tables: dict[str, dict[str, int]] = defaultdict(dict)
    for key, amount in amounts:
        kind, _, name = key.partition(" ") if " " in key else ("", "", key)
        if amount or kind:
            tables[kind][name] = amount
    effect = Ability(
        id="effect", modify=tables[""], set=tables["set"], at_least=tables["least"], at_most=tables["most"],
        reroll=tuple(tables["reroll"]), forbid=tuple(tables["no"]), waive=tuple(tables["waive"]),
    )  # fmt: skip
    return reading(effect, vocabulary, narrator, lang) if effect.effects else ""


def word_list(vocabulary: Vocabulary, narrator: Narrator, lang: str, own_data: tuple[str, ...] = ()) -> str:
    """In Markdown. `own_data` are the fields that the game adds to its abilities."""
    return WordList(vocabulary, Phrases(narrator, lang), own_data).markdown()
