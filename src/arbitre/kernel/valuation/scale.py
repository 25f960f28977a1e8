"""What pieces and words are worth to one side."""

from collections.abc import Iterable, Mapping

from arbitre.kernel.effects.context import Context
from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.abilities import Clause, topic_of
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.model.ruleset_parts import Valuation
from arbitre.kernel.model.state import AnyState

_PLAIN = Valuation()


class Scale:
    """At a `depth` above 0, it weighs what might happen some day, and so does it roughly."""

    def __init__(self, state: AnyState, side: str, depth: int = 0) -> None:
        self.state, self.side, self.depth = state, side, depth
        self.index = state.setup.clauses
        self.vocabulary = self.index.vocabulary
        self.valuation = state.setup.ruleset.advice.valuation or _PLAIN
        self.later_rounds = max(0, state.setup.scenario.rounds - state.round)

    def sign(self, owner: str) -> int:
        """1 for this side and its pieces, else -1."""
        return 1 if self.index.sides[owner] == self.side else -1

    def worth(self, piece: Piece) -> float:
        return self.valuation.piece(self.state, piece)

    def share(self, word: words.Valued, piece: Piece) -> float:
        return word.worth(self.state, piece) if callable(word.worth) else word.worth

    def of_word(self, word: words.Valued, piece: Piece) -> float:
        return self.share(word, piece) * self.worth(piece)

    def consulted(self, key: str) -> words.Consulted | None:
        """The word that a lasting effect bears on, by a key of `Clause.changes`."""
        vocabulary, (kind, _, name) = self.vocabulary, topic_of(key).rpartition(" ")
        tables: Mapping[str, Mapping[str, words.Consulted]] = {
            "": vocabulary.figures,
            "reroll": vocabulary.rerolls,
            "no": vocabulary.bans,
            "waive": vocabulary.waivers,
        }
        return tables.get(kind, {}).get(name)

    def usual_piece(self, held: Held, context: Context) -> Piece:
        """One whose worth gives the scale, even for an ability that is on no piece."""
        side = self.index.sides[held.owner]
        pieces = (piece for piece in self.state.pieces.values() if piece.side == side)
        return context.bearer(self.state, held.owner) or next(pieces)

    def held(self, held: Held, clauses: Iterable[Clause]) -> list[Held]:
        """Other clauses of the same ability."""
        return [self.index.held(held.owner, held.ability.id, held.ability.number_of(it)) for it in clauses]
