"""What is brought by the effects that happen once: wounds, healing, counters and the game's own."""

from functools import partial

from arbitre.kernel.effects.consequences import Deed
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.standing import Circumstances, count_of, effects_on
from arbitre.kernel.grammar.abilities import HEALING, Clause
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.pieces import Piece
from arbitre.kernel.valuation.amounts import Chances, chances_of, combined, mean
from arbitre.kernel.valuation.scale import Scale


def life_worth(scale: Scale, it: Circumstances, clause: Clause) -> float:
    """What healing and wounds do to the worth of their target."""
    if not (clause.heal or clause.wounds or clause.destroy):
        return 0.0
    piece: Piece = it.piece
    kill_share = scale.valuation.kill_share
    left, wound = piece.life - piece.wounds, (1 - kill_share) / piece.life

    def loss(wounds: int) -> float:
        return wound * wounds if wounds < left else wound * left + kill_share

    share = 0.0
    if clause.heal and not effects_on(scale.state, piece, f"no {HEALING}", ask=False).forbids(HEALING):
        share += wound * mean(_scaled(it, clause, clause.heal), partial(min, piece.wounds))
    if clause.destroy or clause.wounds:
        share -= loss(left) if clause.destroy else mean(_scaled(it, clause, clause.wounds), loss)
    return share * scale.worth(piece)


def gain_worth(scale: Scale, it: Circumstances, clause: Clause, gainer: str, apart: bool) -> float:
    """Of the counters that each ability keeps `apart`, or else of the others."""
    worth = 0.0
    for name, amount in scale.vocabulary.amounts_in(clause.gain).items():
        if (counter := scale.vocabulary.counters[name]).apart == apart:
            at_worst = partial(max, -count_of(scale.state, gainer, name, it.ability))
            worth += scale.sign(gainer) * counter.worth * mean(chances_of(it, amount), at_worst)
    return worth


def own_effects_worth(scale: Scale, it: Circumstances, held: Held, context: Context, of_side: bool) -> float:
    """Of the game's effects on the piece in hand, or of those that happen to the ability's side."""
    clause, effects = held.clause, scale.vocabulary.effects
    names = [name for name in clause.do if name in effects and effects[name].of_side == of_side]
    if not names:
        return 0.0
    amounts = dict.fromkeys(clause.own_words, 1.0)
    for name, amount in clause.own_amounts.items():
        scaled = name in effects and effects[name].amount
        amounts[name] = mean(_scaled(it, clause, amount) if scaled else chances_of(it, amount))
    piece = scale.usual_piece(held, context) if of_side else it.piece
    target, worth = it.side if of_side else piece.id, 0.0
    for name in names:
        if weigh := scale.valuation.effects.get(name):
            usual = {field: round(amount) for field, amount in amounts.items()}
            deed = Deed(held.owner, held.ability, target, usual, context, clause.own_words)
            worth += scale.sign(held.owner) * weigh(scale.state, deed) if usual[name] else 0.0
        else:
            share = max(-1.0, min(scale.share(effects[name], piece) * amounts[name], 1.0))
            worth += scale.sign(target) * share * scale.worth(piece)
    return worth


def _scaled(it: Circumstances, clause: Clause, amount: int | str) -> Chances:
    parts, each = (
        [chances_of(it, part) for part in (amount, clause.times or 1, clause.plus or 0)],
        it.times(clause),
    )
    return combined(lambda amount, times, plus: clause.limited(max(0, amount * times * each + plus)), *parts)
