"""What a clause should bring to a side, in the units of the game's `evaluate`. It never asks the table."""

from collections.abc import Iterable, Mapping
from functools import partial

from msgspec.structs import replace

from arbitre.kernel.effects.consequences import Deed
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.costs import can_pay, price_of, used_up
from arbitre.kernel.effects.occasions import Occasion, occasion
from arbitre.kernel.effects.powers import Power
from arbitre.kernel.effects.resolution import concerned
from arbitre.kernel.effects.standing import Circumstances, Situation, count_of, effects_on
from arbitre.kernel.effects.targets import Aim
from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.abilities import CARDS, GAME, Ability, Clause, topic_of
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.pieces import UNTIL_SPENT, Piece, Status
from arbitre.kernel.model.ruleset_parts import Valuation
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.valuation.amounts import Chances, chances_of, combined, mean

_PLAIN = Valuation()
_MOMENT = 0.6
"""How much of a round's worth an effect has that ends sooner."""
_LATER_ROUND = 0.4
"""How much each further round adds, since the piece may not fight in it."""
_ROUNDS_AHEAD = 3
_MOST_SHARE = 0.8
"""No lasting effect makes or unmakes more of a piece."""
_AT_TIMES = 0.5
"""How often a granted clause acts, if it has a trigger or conditions."""
_DEEPEST_GRANT = 2
_MARGIN = 2
"""What a failed test is taken to miss by."""
_LAST_USE = 0.04
"""The share of a piece that an ability must bring, if it could be kept for a later round."""
_RELUCTANCE = 0.002
"""The share of a piece below which an ability is not worth a player's time."""
_DICE_REROLLED = {"": 1.0, "ones": 1 / 3, "successes": -1.0}


def power_worth(power: Power, target: str | None = None) -> float:
    """For bots: what a power should bring its side, less its cost. It is negative for a useless one."""
    return Appraiser(power.state, power.piece.side).of_using(power.held, Context(), target)


def card_worth(state: AnyState, side: str, card: str, target: str | None = None) -> float:
    """As `power_worth`, for a card that a side plays at a decision of the game's."""
    return Appraiser(state, side).of_using(state.setup.clauses.held(side, card), Context(target), target)


def lasting_worth(state: AnyState, piece: Piece) -> float:
    """For `evaluate`: what a piece's states, counters and lasting effects add to its worth."""
    if not (piece.statuses or piece.counters):
        return 0.0
    appraiser, counters = Appraiser(state, piece.side), state.setup.clauses.vocabulary.counters
    held = sum([counters[name].worth for name in piece.counters if name in counters])
    return held + sum([appraiser.of_status(piece, status) for status in piece.statuses])


def trigger_worth(
    state: AnyState,
    when: str,
    piece: str,
    other: str | None = None,
    situation: Situation = (),
    **tallies: int,
) -> float:
    """For bots: what the compulsory abilities that would answer an `occasion` bring the piece's side."""
    worth = 0.0
    for step in occasion(state, when, piece, other, situation, **tallies):
        assert isinstance(step, Occasion)
        appraiser = Appraiser(state, state.pieces[piece].side)
        for held in step.listening(state):
            if not (held.clause.optional or step.is_card(state, held)) and _due(state, held, step.context):
                worth += appraiser.of_clause(held, step.context)
    return worth


def _due(state: AnyState, held: Held, context: Context) -> bool:
    owner, it, within = (
        state.pieces.get(held.owner),
        concerned(state, held, context, False),
        held.clause.within,
    )
    if (owner and not owner.present) or used_up(state, held) or not it.still_has(held):
        return False
    heard = within is None or not (owner and context.piece) or it.near(owner.id, (context.piece,), within)
    return bool(heard) and _open(state, held, context)


def _open(state: AnyState, held: Held, context: Context) -> bool:
    return can_pay(state, held) and concerned(state, held, context, ask=False).meet(held.clause.required)


class Appraiser:
    """Weighs clauses for one side, whoever has them. Each side is taken to choose what suits it best."""

    def __init__(self, state: AnyState, side: str, depth: int = 0) -> None:
        self.state, self.side, self.depth = state, side, depth
        self.index = state.setup.clauses
        self.vocabulary = self.index.vocabulary
        self.valuation = state.setup.ruleset.advice.valuation or _PLAIN
        self.later_rounds = max(0, state.setup.scenario.rounds - state.round)

    def of_using(self, held: Held, context: Context, target: str | None) -> float:
        """A power, an optional ability or a card of this side's, which it might also keep."""
        worth, clause = self.of_clause(held, context, target), held.clause
        if (held.owner, held.ability.id) in self.index.cards:
            worth -= self.valuation.card
        kept = _LAST_USE if clause.per == GAME and self.later_rounds else _RELUCTANCE
        return worth - kept * self._worth(self._usual_piece(held, context))

    def of_clause(
        self, held: Held, context: Context, named: str | None = None, inherits: tuple[str, ...] | None = None
    ) -> float:
        """With all that follows from it, and less its cost."""
        clause, own = held.clause, self._sign(held.owner)
        targets = self._targets(held, context, named, inherits)
        if clause.names_a_target and targets:
            context = replace(context, picked=targets[0])
        worth = sum([self._on(held, context, id) for id in targets])
        if not targets and Aim(self.state, held, context, inherits).on_its_side:
            worth += self._gain(context.seen(self.state, held, None, ask=False), clause, held.owner)
        worth += self._branches(held, clause.then, context, targets)
        options = [it for it in self._held(held, clause.choose) if _open(self.state, it, context)]
        worth += self._best(held, [self.of_clause(it, context, None, targets) for it in options])
        if clause.draw:
            deck = self.state.sides[self.index.sides[held.owner]].deck
            worth += own * self.valuation.card * min(clause.draw, len(deck))
        if clause.instead:
            trigger = self.vocabulary.triggers[held.ability.root_of(held.number).when or ""]
            subject = self.state.pieces.get(context.piece or "") or self._usual_piece(held, context)
            worth += self._sign(subject.id) * self._of_word(trigger, subject)
        if clause.chance:
            worth *= (7 - clause.chance) / 6
        price = price_of(self.state, held).items()
        return worth - own * sum([self.vocabulary.counters[name].worth * amount for name, amount in price])

    def of_target(self, held: Held, context: Context, target: str) -> float:
        """What a clause brings by acting on one piece rather than another."""
        context = replace(context, picked=target)
        options = self._held(held, held.clause.choose)
        return (
            self._on(held, context, target)
            + self._branches(held, held.clause.then, context, (target,))
            + self._best(held, [self.of_clause(it, context, None, (target,)) for it in options])
        )

    def _sign(self, owner: str) -> int:
        return 1 if self.index.sides[owner] == self.side else -1

    def _chooser(self, held: Held) -> int:
        """1 if this side makes the clause's choices, else -1."""
        return self._sign(held.owner) * (-1 if held.clause.by else 1)

    def _best(self, held: Held, worths: list[float]) -> float:
        return (max if self._chooser(held) > 0 else min)(worths, default=0.0)

    def _held(self, held: Held, branches: Iterable[Clause]) -> list[Held]:
        return [self.index.held(held.owner, held.ability.id, held.ability.number_of(it)) for it in branches]

    def _worth(self, piece: Piece) -> float:
        return self.valuation.piece(self.state, piece)

    def _share(self, word: words.Valued, piece: Piece) -> float:
        return word.worth(self.state, piece) if callable(word.worth) else word.worth

    def _of_word(self, word: words.Valued, piece: Piece) -> float:
        return self._share(word, piece) * self._worth(piece)

    def _usual_piece(self, held: Held, context: Context) -> Piece:
        """One whose worth gives the scale, even for an ability that is on no piece."""
        side = self.index.sides[held.owner]
        pieces = (piece for piece in self.state.pieces.values() if piece.side == side)
        return context.bearer(self.state, held.owner) or next(pieces)

    def _targets(
        self, held: Held, context: Context, named: str | None, inherits: tuple[str, ...] | None
    ) -> tuple[str, ...]:
        clause, aim = held.clause, Aim(self.state, held, context, inherits)
        if isinstance(clause.aura, str):
            it = context.seen(self.state, held, aim.bearer, ask=False)
            aim.clause = replace(clause, aura=max(0.0, mean(chances_of(it, clause.aura))))
        if named and not (clause.targets or clause.reaches_all):
            return (named,)
        if not clause.names_a_target:
            return tuple(aim.possible())
        sign = self._chooser(held)
        worths = {id: sign * self.of_target(held, context, id) for id in aim.possible() if id != named}
        ranked = [*([named] if named else []), *sorted(worths, key=lambda id: -worths[id])]
        return (*ranked[:1], *(id for id in ranked[1 : clause.targets or 1] if worths[id] > 0))

    def _branches(
        self, held: Held, branches: tuple[Clause, ...], context: Context, targets: tuple[str, ...]
    ) -> float:
        worth = 0.0
        for branch in self._held(held, branches):
            if _open(self.state, branch, context):
                taken = self.of_clause(branch, context, None, targets)
                worth += self._best(branch, [taken, 0.0]) if branch.clause.optional else taken
        return worth

    def _on(self, held: Held, context: Context, target: str) -> float:
        """A clause's effects on one piece, then its test or its table."""
        clause, piece, sign = held.clause, self.state.pieces[target], self._sign(target)
        it = context.seen(self.state, held, piece, ask=False)
        worth = self._own_effects(it, held, context)
        if not piece.present:
            return worth
        worth += sign * (
            self._life(it, clause) + self._states(piece, clause) + self._changes(it, held, context)
        )
        worth += self._gain(it, clause, held.owner if isinstance(clause.gain, int) else target)
        if clause.free_action:
            worth += sign * self._of_word(self.vocabulary.actions[clause.free_action], piece)

        def following(branches: tuple[Clause, ...], number: str, value: int) -> float:
            counted = replace(context, tallies=((number, value), *context.tallies))
            return self._branches(held, branches, counted, (target,))

        if clause.test:
            test = self.vocabulary.tests[clause.test]
            failure = following(clause.failed, "margin", _MARGIN) + sign * self._of_word(test, piece)
            passes = test.chance(self.state, piece)
            worth += passes * following(clause.passed, "margin", 0) + (1 - passes) * failure
        if clause.roll:
            scores = chances_of(it, clause.roll)
            worth += mean(scores, lambda score: following(clause.outcomes_for(score), "roll", score))
        return worth

    def _gain(self, it: Circumstances, clause: Clause, gainer: str) -> float:
        worth = 0.0
        for name, amount in self.vocabulary.amounts_in(clause.gain).items():
            gained = mean(
                chances_of(it, amount), partial(max, -count_of(self.state, gainer, name, it.ability))
            )
            worth += self._sign(gainer) * self.vocabulary.counters[name].worth * gained
        return worth

    def _scaled(self, it: Circumstances, clause: Clause, amount: int | str) -> Chances:
        parts = [chances_of(it, part) for part in (amount, clause.times or 1, clause.plus or 0)]
        return combined(lambda amount, times, plus: max(0, amount * times + plus), *parts)

    def _own_effects(self, it: Circumstances, held: Held, context: Context) -> float:
        clause, effects = held.clause, self.vocabulary.effects
        worth = 0.0
        amounts = dict.fromkeys(clause.own_words, 1.0)
        for name, amount in clause.own_amounts.items():
            scaled = name in effects and effects[name].amount
            amounts[name] = mean(self._scaled(it, clause, amount) if scaled else chances_of(it, amount))
        for name in filter(effects.__contains__, amounts):
            if weigh := self.valuation.effects.get(name):
                usual = {field: round(amount) for field, amount in amounts.items()}
                deed = Deed(held.owner, held.ability, it.piece.id, usual, context, clause.own_words)
                worth += self._sign(held.owner) * weigh(self.state, deed) if usual[name] else 0.0
            else:
                share = max(-1.0, min(self._share(effects[name], it.piece) * amounts[name], 1.0))
                worth += self._sign(it.piece.id) * share * self._worth(it.piece)
        return float(worth)

    def _life(self, it: Circumstances, clause: Clause) -> float:
        """What healing and wounds do to the worth of their target."""
        if not (clause.heal or clause.wounds or clause.destroy):
            return 0.0
        piece: Piece = it.piece
        kill_share = self.valuation.kill_share
        left, wound = piece.life - piece.wounds, (1 - kill_share) / piece.life

        def loss(wounds: int) -> float:
            return wound * wounds if wounds < left else wound * left + kill_share

        share = 0.0
        if clause.heal:
            share += wound * mean(self._scaled(it, clause, clause.heal), partial(min, piece.wounds))
        if clause.destroy or clause.wounds:
            share -= loss(left) if clause.destroy else mean(self._scaled(it, clause, clause.wounds), loss)
        return share * self._worth(piece)

    def _states(self, piece: Piece, clause: Clause) -> float:
        worth, name = 0.0, clause.state
        if clause.cure:
            worth -= sum([self.of_status(piece, it) for it in piece.statuses if it.name == clause.cure])
        if name and not effects_on(self.state, piece, f"no {name}", ask=False).forbids(name):
            token = name in self.vocabulary.tokens and not (clause.rounds or clause.until)
            worth += self._given(piece, Status.token(name) if token else _status(clause, name))
        return worth

    def _changes(self, it: Circumstances, held: Held, context: Context) -> float:
        clause, piece = held.clause, it.piece
        if not clause.changes:
            return 0.0
        amounts = it.scaled(clause, [(key, round(mean(chances_of(it, by)))) for key, by in clause.changes])
        had = effects_on(self.state, piece, *clause.topics, situation=it.situation, other=it.other, ask=False)
        new = tuple(
            [(key, by) for key, by in amounts if topic_of(key) in self.vocabulary.figures or key not in had]
        )
        if not new:
            return 0.0
        status = replace(_status(clause, held.ability.id), modify=new, clause=held.number)
        # What two pieces are doing to each other is a fight, or the start of one.
        return self._given(piece, status, bool(context.other and piece.id in (context.piece, context.other)))

    def _given(self, piece: Piece, status: Status, fighting: bool = False) -> float:
        """Given twice, it counts once."""
        same = [old for old in piece.statuses if (old.name, old.clause) == (status.name, status.clause)]
        if any(old.rounds >= status.rounds for old in same):
            return 0.0
        return self.of_status(piece, status, fighting) - sum(
            [self.of_status(piece, it, fighting) for it in same]
        )

    def of_status(self, piece: Piece, status: Status, fighting: bool = False) -> float:
        """What a state or a lasting effect is worth to the piece that has it."""
        later = _LATER_ROUND * max(0, min(status.rounds - 1, self.later_rounds, _ROUNDS_AHEAD))
        now = _MOMENT if status.until not in ("", GAME) else 1.0
        if not status.modify:
            state = self.vocabulary.states.get(status.name)
            return self._of_word(state, piece) * (1.0 if state.token else now + later) if state else 0.0
        in_fights, anyway = self._shares(piece, status.modify)
        if in_fights:
            fights = 1.0 if fighting else self.valuation.fights(self.state, piece)
            in_fights *= now * fights + later
        share = in_fights + anyway * (now + later)
        return max(-_MOST_SHARE, min(share, _MOST_SHARE)) * self._worth(piece)

    def _shares(self, piece: Piece, changes: Iterable[tuple[str, int]]) -> tuple[float, float]:
        """The shares that they bring in a round: if the piece fights, and whether it does or not."""
        vocabulary, in_fights, anyway = self.vocabulary, 0.0, 0.0
        tables: Mapping[str, Mapping[str, words.Consulted]] = {
            "reroll": vocabulary.rerolls, "no": vocabulary.bans, "waive": vocabulary.waivers
        }  # fmt: skip
        for key, amount in changes:
            kind, name, dice = (*key.split(), "")[:3] if " " in key else ("", key, "")
            word = tables.get(kind, vocabulary.figures).get(name)
            if kind in ("has", "lacks"):
                in_fights += self._of_having(piece, name) * (1 if kind == "has" else -1)
            elif kind == "no" and name in vocabulary.states:
                in_fights -= _AT_TIMES**2 * self._share(vocabulary.states[name], piece)
            elif kind == "no" and name == CARDS:
                anyway -= self.valuation.card / (self._worth(piece) or 1)
            elif word and not (word.needs and not word.needs.met(piece.profile)):
                by = _DICE_REROLLED[dice] if kind == "reroll" else self._change(piece, word, kind, amount)
                if callable(word.worth):
                    anyway += by * self._share(word, piece)
                else:
                    in_fights += by * word.worth
        return in_fights, anyway

    def _change(self, piece: Piece, word: words.Word, kind: str, amount: int) -> float:
        """By how much a figure changes. Any other word just applies."""
        if not (kind and isinstance(word, words.Figure) and word.printed):
            return amount
        by = amount - word.printed(self.state, piece)
        return max(by, 0) if kind == "least" else min(by, 0) if kind == "most" else by

    def _of_having(self, piece: Piece, name: str) -> float:
        """The share that an ability brings in a round, by its id or by its rule's name."""
        if self.depth >= _DEEPEST_GRANT or not (worth := self._worth(piece)):
            return 0.0
        appraiser, abilities = (
            Appraiser(self.state, piece.side, self.depth + 1),
            self.index.possible[piece.id],
        )
        return (
            sum([appraiser._of_ability(piece, it) for it in abilities.values() if name in (it.id, it.rule)])
            / worth
        )

    def _of_ability(self, piece: Piece, ability: Ability) -> float:
        """Its clauses are tried against the first enemy at hand."""
        enemy = next((enemy.id for enemy in self.state.enemies_of(piece.side)), None)
        worth = 0.0
        for root in ability.roots:
            held = self.index.held(piece.id, ability.id, ability.number_of(root))
            trigger = self.vocabulary.triggers.get(root.when or "")
            against = trigger.other if trigger else root.target == "other"
            tallies = tuple([(number, 1) for number in trigger.numbers]) if trigger else ()
            context = Context(piece.id, enemy if against else None, (), tallies)
            if root.standing:
                brought = sum(
                    [self._standing(held, context, id) for id in Aim(self.state, held, context).possible()]
                )
            else:
                brought = self.of_clause(held, context)
            if root.use or root.optional:
                brought = max(brought, 0.0)
            worth += brought * (1.0 if root.standing and not root.required else _AT_TIMES)
        return worth

    def _standing(self, held: Held, context: Context, target: str) -> float:
        piece = self.state.pieces[target]
        it = context.seen(self.state, held, piece, ask=False)
        amounts = it.scaled(held.clause, [(key, it.amount(by)) for key, by in held.clause.changes])
        return self._sign(target) * sum(self._shares(piece, amounts)) * self._worth(piece)


def _status(clause: Clause, name: str) -> Status:
    return Status(name, UNTIL_SPENT if clause.until == GAME else clause.rounds or 0, until=clause.until or "")
