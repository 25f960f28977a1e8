"""Conditions in words, and the pieces that they describe."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel.grammar.abilities import Condition, Requirement
from arbitre.kernel.grammar.amounts import Comparison, condition_of
from arbitre.kernel.grammar.sentences.amounts import AmountWriter
from arbitre.kernel.grammar.sentences.parties import Mentions, Party, Scope
from arbitre.kernel.grammar.sentences.phrases import Phrases
from arbitre.kernel.grammar.vocabulary import Vocabulary

_SIGNS = {"<": "less", "<=": "most", "=": "equal", "!=": "unequal", ">=": "least", ">": "more"}
_OPPOSITES = {"<": ">=", ">=": "<", ">": "<=", "<=": ">", "=": "!=", "!=": "="}


class Statement(Struct, frozen=True):
    """What is said `of` a party, as “is engaged”; with no party, a whole clause. Either follows “if”."""

    text: str
    of: Party | None = None


class TimePhrase(Struct, frozen=True):
    """What needs no “if”, as “in melee”."""

    text: str
    negated: bool = False


class Either(Struct, frozen=True):
    """All of one of the `options` holds."""

    options: "list[list[Part]]"

    @property
    def facts(self) -> list[Statement]:
        """Its options, if each is a single fact."""
        facts = [
            option[0] for option in self.options if len(option) == 1 and isinstance(option[0], Statement)
        ]
        return facts if len(facts) == len(self.options) else []


Part = Statement | TimePhrase | Either


class ConditionWriter:
    def __init__(
        self, vocabulary: Vocabulary, phrases: Phrases, amounts: AmountWriter, mentions: Mentions
    ) -> None:
        self._vocabulary, self._phrases = vocabulary, phrases
        self._amounts, self._mentions = amounts, mentions

    def parts(self, conditions: Iterable[Condition], scope: Scope) -> list[Part]:
        """What must all hold, with each “not” carried down to a single word."""
        return [part for condition in conditions for part in self._parts(condition, scope, False)]

    def moments(self, parts: Sequence[Part], after: str = "") -> str:
        phrases, moments = self._phrases, [part for part in parts if isinstance(part, TimePhrase)]
        wanted = " ".join(filter(None, (after, *(it.text for it in moments if not it.negated))))
        unwanted = phrases.listed((it.text for it in moments if it.negated), "or")
        return phrases.chained((wanted, unwanted and phrases.say("except", moment=unwanted)))

    def provisos(self, parts: Sequence[Part], timed: bool = False) -> str:
        """All but the moments."""
        facts = self._if([part for part in parts if isinstance(part, Statement)], "and")
        choices = [self._either(part, len(parts) > 1, timed) for part in parts if isinstance(part, Either)]
        return self._phrases.listed((facts, *choices), "and-also")

    def _if(self, facts: list[Statement], joined_by: str) -> str:
        phrases, clauses = self._phrases, []
        for party, run in groupby(facts, key=lambda fact: fact.of):
            said = phrases.listed((fact.text for fact in run), joined_by)
            clauses.append(
                phrases.say("does", who=self._mentions.subject(party), what=said) if party else said
            )
            # After two subjects, “it” could be either.
            self._mentions.last = party if len(clauses) == 1 else None
        return phrases.listed((phrases.say("if", clause=clause) for clause in clauses), joined_by)

    def _either(self, either: Either, among_others: bool, timed: bool) -> str:
        if either.facts and len({fact.of for fact in either.facts}) == 1:
            return self._if(either.facts, "or")
        said = self._phrases.chained(map(self._all, either.options), "or-else")
        # Bare moments would run on from those of the trigger.
        bare = all(isinstance(part, TimePhrase) for option in either.options for part in option)
        return self._phrases.say("either", text=said) if among_others or (bare and timed) else said

    def _all(self, parts: Sequence[Part]) -> str:
        return " ".join(filter(None, (self.moments(parts), self.provisos(parts))))

    def pieces(self, how_many: str | int, kin: str, where: Sequence[str], parts: Sequence[Part]) -> str:
        """Such as “each enemy unit within 6″”. `parts` are said of `described`, and `where` are places."""
        phrases, count = self._phrases, how_many if isinstance(how_many, int) else None
        other, kin = kin == "ally" or kin.startswith("another-"), kin.removeprefix("another-")
        article = "several" if count else how_many
        noun = phrases.say(
            "pieces", article=article, count=count, kin=kin.replace("ally", "friend"), another=other
        )
        return self.described_as(noun, where, parts)

    def described_as(self, noun: str, where: Sequence[str], parts: Sequence[Part]) -> str:
        phrases, about = self._phrases, [self._about(part) for part in parts]
        if not any(about):
            text = " ".join(filter(None, (noun, phrases.listed(where))))
            return self._only(text, parts)
        verbs = [phrases.say("is", what=place) for place in where] + [verb for verb in about if verb]
        if any(isinstance(part, Either) for part in parts):
            relative = phrases.listed(phrases.say("that", what=verb) for verb in verbs)
        else:
            relative = phrases.say("that", what=phrases.listed(verbs))
        return self._only(
            f"{noun} {relative}", [it for it, verb in zip(parts, about, strict=True) if not verb]
        )

    @property
    def described(self) -> Party:
        """Any one of the pieces that are being described."""
        return Party(self._phrases.say("that-piece"))

    def _about(self, part: Part) -> str:
        """What it says of the piece described, if it says nothing else."""
        facts = part.facts if isinstance(part, Either) else [part] if isinstance(part, Statement) else []
        if any(fact.of != self.described for fact in facts):
            return ""
        return self._phrases.listed((fact.text for fact in facts), "or")

    def _only(self, pieces: str, parts: Sequence[Part]) -> str:
        if not parts:
            return pieces
        last, self._mentions.last = self._mentions.last, None
        text = self._phrases.say("only", pieces=pieces, conditions=self._all(parts))
        self._mentions.last = last
        return text

    def within(self, inches: int | float | str, of: Party | None) -> str:
        if inches == 0:
            return self._phrases.say("in-contact", of=of and of.name)
        return self._phrases.say(
            "within", length=self._phrases.say("length", length=inches), of=of and of.name
        )

    def found(self, requirement: Requirement, scope: Scope, article: str) -> str:
        """The pieces that answer to its `some` or `fallen`."""
        phrases, kin = self._phrases, requirement.some or requirement.fallen or "any"
        inner = scope.on(self.described)
        parts = list(self._description(requirement, inner, False))
        of = None if scope.piece == scope.owner and not scope.heard else scope.piece
        if of and kin != "any":
            parts.insert(0, Statement(phrases.say("kin-of", kin=kin, who=of.name), inner.piece))
        if requirement.fallen:
            parts.append(Statement(phrases.say("has-fallen"), inner.piece))
        where = [] if requirement.within is None else [self.within(requirement.within, of)]
        return self.pieces(article, "any" if of else kin, where, parts)

    def _parts(self, condition: Condition, scope: Scope, negated: bool) -> list[Part]:
        if isinstance(condition, str):
            return [self._simple(condition, scope, negated)]
        scope = scope.about(condition.of, self._phrases)
        if condition.some or condition.fallen:
            pieces = self.found(condition, scope, "no" if negated else "one")
            return [Statement(self._phrases.say("there-is", pieces=pieces, negated=negated))]
        return self._description(condition, scope, negated)

    def _description(self, requirement: Requirement, scope: Scope, negated: bool) -> list[Part]:
        terms = list(self._terms(requirement, scope, negated))
        return _any_of(terms) if negated else [part for term in terms for part in term]

    def _terms(self, requirement: Requirement, scope: Scope, negated: bool) -> Iterator[list[Part]]:
        phrases = self._phrases
        if requirement.party:
            who = scope.about(requirement.party, phrases).piece.name
            yield [Statement(phrases.say("is-party", who=who, negated=negated), scope.piece)]
        for kind, ids in (("keyword", requirement.keyword), ("ability", requirement.has)):
            if ids:
                names = [phrases.say(f"{kind}-name", name=phrases.name(kind, id)) for id in ids]
                said = phrases.say(f"has-{kind}", names=phrases.listed(names, "or"), negated=negated)
                yield [Statement(said, scope.piece)]
        yield from (self._parts(part, scope, negated) for part in requirement.all)
        if options := [self._parts(part, scope, negated) for part in requirement.any]:
            yield [part for option in options for part in option] if negated else _any_of(options)
        yield from (self._parts(part, scope, not negated) for part in requirement.none)

    def _simple(self, condition: str, scope: Scope, negated: bool) -> Part:
        phrases, read = self._phrases, condition_of(condition)
        if isinstance(read, Comparison):
            return self._comparison(replace(read, sign=_OPPOSITES[read.sign]) if negated else read, scope)
        word, piece = read.word, scope.about(read.party, phrases).piece
        if word in self._vocabulary.states and word not in self._vocabulary.conditions:
            return Statement(phrases.say("in-state", state=phrases.of("state", word), negated=negated), piece)
        if word.startswith("with "):
            weapon = word.removeprefix("with ")
            return TimePhrase(phrases.of("with", weapon, name=phrases.name("weapon", weapon)))
        if (
            (known := self._vocabulary.conditions.get(word))
            and known.of_game
            and phrases.has("whether", word)
        ):
            return Statement(phrases.of("whether", word, negated=negated))
        if phrases.has("during", word) and (piece == scope.owner or not phrases.has("if", word)):
            return TimePhrase(phrases.of("during", word, who=piece.name), negated)
        return Statement(phrases.of("if-not" if negated else "if", word), piece)

    def _comparison(self, comparison: Comparison, scope: Scope) -> Statement:
        left, right = (self._amounts.spelt_out(it, scope) for it in (comparison.left, comparison.right))
        sign, plain = _SIGNS[comparison.sign], isinstance(right, int)
        return Statement(self._phrases.say("compared", left=left, sign=sign, right=right, plain=plain))


def _any_of(options: list[list[Part]]) -> list[Part]:
    return options[0] if len(options) == 1 else [Either(options)]
