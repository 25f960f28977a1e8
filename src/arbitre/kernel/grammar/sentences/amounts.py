"""Amounts in words. Dice and arithmetic stay as they are; a count becomes an X, explained afterwards."""

from msgspec.structs import replace

from arbitre.kernel.grammar.amounts import Dice, Factor, Named, Term, terms_of
from arbitre.kernel.grammar.sentences.parties import Scope
from arbitre.kernel.grammar.sentences.phrases import Phrases
from arbitre.kernel.grammar.vocabulary import Vocabulary

Said = int | str
"""A plain number stays one, for a message to choose its plural by."""

_LETTERS = "XYZWVUTSRQPNM"


class AmountWriter:
    def __init__(self, vocabulary: Vocabulary, phrases: Phrases) -> None:
        self._vocabulary, self._phrases = vocabulary, phrases
        self._letters: dict[str, str] = {}
        """By their meaning: those that are yet to be explained."""

    def said(self, amount: int | str, scope: Scope) -> Said:
        return self._sum(terms_of(amount), scope)

    def spelt_out(self, amount: int | str, scope: Scope) -> Said:
        """As `said`, but one that is a single count is given in its own words."""
        match terms_of(amount):
            case (Term(1, (Named() as named,), 1),):
                return self._count(named, scope)
        return self.said(amount, scope)

    def change(self, amount: int | str, scope: Scope) -> dict[str, Said]:
        """For a message: it is `by` so much, in the `sense` of more or less; `signed` says both."""
        terms = terms_of(amount)
        less = all(term.sign < 0 for term in terms)
        by = self._sum(tuple([replace(term, sign=1) for term in terms]) if less else terms, scope)
        signed = f"{'−' if less else '+'}{f'({by})' if len(terms) > 1 else by}"
        return {"by": by, "sense": "less" if less else "more", "signed": signed}

    def scaled(self, amount: int | str, times: str | None, plus: str | None, scope: Scope) -> Said:
        factors = [it for it in (amount, times) if it not in (None, 1)]
        said = [self.said(it or 0, scope) for it in factors] or [1]
        if len(said) > 1:
            said = [
                f"({text})" if len(terms_of(it or 0)) > 1 else text
                for it, text in zip(factors, said, strict=True)
            ]
        product = said[0] if len(said) == 1 else f"{said[0]} × {said[1]}"
        return f"{product} + {self.said(plus, scope)}".replace("+ −", "− ") if plus else product

    def explained(self, statement: str) -> str:
        """With the meaning of each letter that it has brought in."""
        say, letters, self._letters = self._phrases.say, self._letters, {}
        meanings = self._phrases.listed(
            say("means", letter=it, meaning=meaning) for meaning, it in letters.items()
        )
        return say("where", text=statement, meanings=meanings) if meanings else statement

    def _sum(self, terms: tuple[Term, ...], scope: Scope) -> Said:
        match terms:
            case (Term(1, (int(number),), 1),):
                return number
        text = "".join(f" {'+' if term.sign > 0 else '−'} {self._product(term, scope)}" for term in terms)
        return text[3:] if terms[0].sign > 0 else f"−{text[3:]}"

    def _product(self, term: Term, scope: Scope) -> str:
        product = " × ".join(self._factor(factor, scope) for factor in term.factors)
        return self._phrases.say("divided", amount=product, by=term.divisor) if term.divisor > 1 else product

    def _factor(self, factor: Factor, scope: Scope) -> str:
        if isinstance(factor, Dice):
            return self._phrases.say("dice", count=factor.count, sides=factor.sides)
        if isinstance(factor, int):
            return str(factor)
        unused = len(self._letters)
        letter = _LETTERS[unused] if unused < len(_LETTERS) else f"X{unused}"
        return self._letters.setdefault(self._count(factor, scope), letter)

    def _count(self, named: Named, scope: Scope) -> str:
        phrases, word = self._phrases, named.word
        who = scope.about(named.party, phrases).piece.name
        if not phrases.has("number", word):
            if word in self._vocabulary.counters:
                return phrases.say("counter-number", counters=phrases.of("counter", word, count=2), who=who)
            if word in self._vocabulary.figures and word not in self._vocabulary.numbers:
                return phrases.say("figure", figure=phrases.word(word), who=who)
        return phrases.of("number", word, who=who)
