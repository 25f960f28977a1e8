"""The occasions on which a clause might act some day."""

from collections.abc import Iterator
from typing import NamedTuple

from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.resolution import concerned
from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.valuation.scale import Scale

AT_TIMES = 0.5
"""How often a power, or a standing clause with conditions, serves."""
_UNMET = 0.3
"""How much less often a clause acts if its conditions could not hold just now."""
_USUAL_NUMBER = 2
_MOST_SUBJECTS = 2


class LikelyOccasion(NamedTuple):
    context: Context
    often: float
    """In a round."""
    met: bool
    """Whether the clause's conditions would hold just now."""


def likely_occasions(scale: Scale, held: Held, awaiting: Piece | None = None) -> Iterator[LikelyOccasion]:
    """A `later` clause is about the piece that is `awaiting` it."""
    clause = held.clause
    trigger = scale.vocabulary.triggers.get(clause.when or "")
    tallies = tuple([(number, _USUAL_NUMBER) for number in trigger.numbers]) if trigger else ()
    often = trigger.often if trigger else AT_TIMES if clause.use or clause.required else 1.0
    for subject in [awaiting] if awaiting else _subjects(scale, held, trigger):
        against = (trigger.other if trigger else clause.target == "other") or clause.standing
        other = _nearest_enemy(scale, subject) if subject and against else None
        contexts = [
            Context(subject.id if subject else None, other, tuple(situation), tallies)
            for situation in _situations(scale, held, trigger)
        ]
        met = (it for it in contexts if concerned(scale.state, held, it, ask=False).meet(clause.required))
        context = next(met, None)
        yield LikelyOccasion(context or contexts[0], often * (1.0 if context else _UNMET), bool(context))


def _subjects(scale: Scale, held: Held, trigger: words.Trigger | None) -> list[Piece | None]:
    """The pieces that it is likeliest to happen to."""
    state, who = scale.state, held.clause.who
    if trigger and trigger.of_side:
        return [None]
    if not who and held.owner in state.pieces:
        return [state.pieces[held.owner]]
    needs = trigger and trigger.needs
    pieces = [
        piece
        for piece in state.pieces.values()
        if piece.present
        and scale.index.related(who or "friend", held.owner, piece.id)
        and not (needs and not needs.met(piece.profile))
    ]
    return [*sorted(pieces, key=lambda piece: -scale.valuation.fights(state, piece))[:_MOST_SUBJECTS]]


def _nearest_enemy(scale: Scale, piece: Piece) -> str | None:
    enemies = [enemy.id for enemy in scale.state.enemies_of(piece.side) if enemy.targetable]
    if not piece.targetable:
        return next(iter(enemies), None)
    return min(enemies, key=lambda id: scale.state.table.distance(piece.id, id) or 0.0, default=None)


def _situations(scale: Scale, held: Held, trigger: words.Trigger | None) -> words.Situations:
    """Those in which the rules look at it."""
    if trigger:
        return trigger.during or [()]
    consulted = [scale.consulted(key) for key, _ in held.clause.changes] if held.clause.required else []
    return next((word.during for word in consulted if word and word.during), [()])
