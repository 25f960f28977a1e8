"""What states and lasting effects are worth to the piece that has them, granted abilities among them."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from msgspec.structs import replace

from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.costs import used_up
from arbitre.kernel.effects.standing import Circumstances, effects_on
from arbitre.kernel.effects.targets import Aim
from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.abilities import CARDS, GAME, Clause, topic_of
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.pieces import UNTIL_SPENT, Piece, Status
from arbitre.kernel.valuation.amounts import chances_of, mean
from arbitre.kernel.valuation.imagining import AT_TIMES, likely_occasions
from arbitre.kernel.valuation.scale import Scale

_MOMENT = 0.6
"""How much of a round's worth an effect has that ends sooner."""
_LATER_ROUND = 0.4
"""How much each further round adds, since the piece may not fight in it."""
_ROUNDS_AHEAD = 3
_MOST_SHARE = 0.8
"""No lasting effect makes or unmakes more of a piece."""
_DEEPEST_GRANT = 2
_DICE_REROLLED = {"": 1.0, "ones": 1 / 3, "successes": -1.0}


class Shares(NamedTuple):
    """Of a piece's worth, in a round: if it fights, and whether it does or not."""

    in_fights: float = 0.0
    anyway: float = 0.0

    def plus(self, more: "Shares", times: float = 1.0) -> "Shares":
        return Shares(self.in_fights + times * more.in_fights, self.anyway + times * more.anyway)


class LastingEffects:
    """`some_day(held, context)` is what a granted trigger or power would bring to its own side."""

    def __init__(self, scale: Scale, some_day: Callable[[Held, Context], float]) -> None:
        self.scale, self.state, self.some_day = scale, scale.state, some_day

    def of_states(self, piece: Piece, clause: Clause) -> float:
        """Those that a clause cures and gives."""
        worth, name = 0.0, clause.state
        if clause.cure:
            worth -= sum([self.of_status(piece, it) for it in piece.statuses if it.name == clause.cure])
        if name and not effects_on(self.state, piece, f"no {name}", ask=False).forbids(name):
            token = name in self.scale.vocabulary.tokens and not (clause.rounds or clause.until)
            worth += self._given(piece, Status.token(name) if token else _status(clause, name), Context())
        return worth

    def of_changes(self, it: Circumstances, held: Held, context: Context) -> float:
        """Those that a clause gives to the piece in hand."""
        clause, piece, figures = held.clause, it.piece, self.scale.vocabulary.figures
        if not clause.changes:
            return 0.0
        amounts = it.scaled(clause, [(key, round(mean(chances_of(it, by)))) for key, by in clause.changes])
        had = effects_on(self.state, piece, *clause.topics, situation=it.situation, other=it.other, ask=False)
        if not (
            new := tuple([(key, by) for key, by in amounts if topic_of(key) in figures or key not in had])
        ):
            return 0.0
        status = replace(_status(clause, held.ability.id), modify=new, clause=held.number, source=held.owner)
        return self._given(piece, status, context)

    def of_grant(self, held: Held, context: Context) -> float:
        """What its owner has from the effects that grant it an ability."""
        piece, grant = self.state.pieces[held.owner], (f"has {held.ability.id}", 1)
        return sum([self._in_detail(piece, it, context) for it in piece.statuses if grant in it.modify])

    def _given(self, piece: Piece, status: Status, context: Context) -> float:
        """Given twice, it counts once."""
        same = [old for old in piece.statuses if (old.name, old.clause) == (status.name, status.clause)]
        if any(old.rounds >= status.rounds for old in same):
            return 0.0
        return self._in_detail(piece, status, context) - sum(
            [self._in_detail(piece, it, context) for it in same]
        )

    def _in_detail(self, piece: Piece, status: Status, context: Context) -> float:
        """With the game's `outlook`, for the topics that it foresees."""
        valuation = self.scale.valuation
        # What two pieces are doing to each other is a fight, or the start of one.
        fighting = bool(context.other and piece.id in (context.piece, context.other))
        if self.scale.depth or not (valuation.foreseen and status.modify):
            return self.of_status(piece, status, fighting)
        without = replace(piece, statuses=tuple([it for it in piece.statuses if it != status]))
        before, after = [
            valuation.outlook(self.state.with_piece(it), it, status, context)
            for it in (without, without.given(status))
        ]
        return after - before + self.of_status(piece, status, fighting, valuation.foreseen)

    def of_status(
        self, piece: Piece, status: Status, fighting: bool = False, left_out: frozenset[str] = frozenset()
    ) -> float:
        """By the `worth` of its words, but for some topics that are `left_out`."""
        scale = self.scale
        later = _LATER_ROUND * max(0, min(status.rounds - 1, scale.later_rounds, _ROUNDS_AHEAD))
        now = _MOMENT if status.until not in ("", GAME) else 1.0
        if not status.modify:
            state = scale.vocabulary.states.get(status.name)
            return scale.of_word(state, piece) * (1.0 if state.token else now + later) if state else 0.0
        in_fights, anyway = self._shares(piece, status.modify, left_out)
        if in_fights:
            in_fights *= now * (1.0 if fighting else scale.valuation.fights(self.state, piece)) + later
        share = in_fights + anyway * (now + later)
        return max(-_MOST_SHARE, min(share, _MOST_SHARE)) * scale.worth(piece)

    def _shares(self, piece: Piece, changes: Iterable[tuple[str, int]], left_out: frozenset[str]) -> Shares:
        total = Shares()
        for key, amount in changes:
            if topic_of(key) not in left_out:
                total = total.plus(self._share(piece, key, amount, left_out))
        return total

    def _share(self, piece: Piece, key: str, amount: int, left_out: frozenset[str]) -> Shares:
        scale = self.scale
        kind, name, dice = (*key.split(), "")[:3] if " " in key else ("", key, "")
        if kind == "has":
            return self.of_having(piece, [name], left_out)
        if kind == "lacks":
            lost = [id for id in scale.index.written[piece.id] if name in scale.index.lost_by(piece.id, id)]
            return Shares().plus(self.of_having(piece, lost, left_out), -1)
        if kind == "no" and name in scale.vocabulary.states:
            return Shares(-(AT_TIMES**2) * scale.share(scale.vocabulary.states[name], piece))
        if kind == "no" and name == CARDS:
            return Shares(anyway=-scale.valuation.card / (scale.worth(piece) or 1))
        if not (word := scale.consulted(key)) or (word.needs and not word.needs.met(piece.profile)):
            return Shares()
        by = _DICE_REROLLED[dice] if kind == "reroll" else self._change(piece, word, kind, amount)
        share = by * scale.share(word, piece)
        return Shares(anyway=share) if callable(word.worth) else Shares(share)

    def _change(self, piece: Piece, word: words.Word, kind: str, amount: int) -> float:
        """By how much a figure changes. Any other word just applies."""
        if not (kind and isinstance(word, words.Figure) and word.printed):
            return amount
        by = amount - word.printed(self.state, piece)
        return max(by, 0) if kind == "least" else min(by, 0) if kind == "most" else by

    def of_having(self, piece: Piece, ids: Iterable[str], left_out: frozenset[str] = frozenset()) -> Shares:
        """Some abilities, by their ids."""
        index, total = self.scale.index, Shares()
        if self.scale.depth >= _DEEPEST_GRANT or not (worth := self.scale.worth(piece)):
            return total
        for id in filter(index.possible[piece.id].__contains__, ids):
            first = index.held(piece.id, id)
            for held in self.scale.held(first, first.ability.roots):
                if not used_up(self.state, held):
                    total = total.plus(self._of_root(piece, held, left_out), 1 / worth)
        return total

    def _of_root(self, piece: Piece, held: Held, left_out: frozenset[str]) -> Shares:
        """Not yet as shares of its owner's worth."""
        clause, occasions = held.clause, list(likely_occasions(self.scale, held))
        if clause.standing:
            total = Shares()
            for context, often, met in occasions:
                # An outlook does not see what may only come to hold.
                total = total.plus(
                    self._standing(piece, held, context, left_out if met else frozenset()), often
                )
            return total
        brought = max([often * self.some_day(held, context) for context, often, _ in occasions], default=0.0)
        trigger = self.scale.vocabulary.triggers.get(clause.when or "")
        in_a_fight = trigger and trigger.other and not (trigger.of_side or clause.who)
        return Shares(brought) if in_a_fight or clause.use else Shares(anyway=brought)

    def _standing(self, owner: Piece, held: Held, context: Context, left_out: frozenset[str]) -> Shares:
        clause, total = held.clause, Shares()
        aimed = context if clause.target == "other" else replace(context, other=None)
        deeper = LastingEffects(Scale(self.state, owner.side, self.scale.depth + 1), self.some_day)
        for piece in map(self.state.pieces.__getitem__, Aim(self.state, held, aimed).possible()):
            it, friendly = context.seen(self.state, held, piece, ask=False), piece.side == owner.side
            amounts = it.scaled(clause, [(key, it.amount(by)) for key, by in clause.changes])
            # An outlook sees a piece and its enemies, and none of its allies.
            shares = deeper._shares(
                piece, amounts, frozenset() if friendly and piece.id != owner.id else left_out
            )
            total = total.plus(shares, self.scale.worth(piece) * (1 if friendly else -1))
        return total


def _status(clause: Clause, name: str) -> Status:
    return Status(name, UNTIL_SPENT if clause.until == GAME else clause.rounds or 0, until=clause.until or "")
