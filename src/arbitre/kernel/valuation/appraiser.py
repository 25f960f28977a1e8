"""What a clause should bring to a side, in the units of the game's `evaluate`. It never asks the table."""

from itertools import dropwhile

from msgspec.structs import replace

from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.costs import can_pay, price_of
from arbitre.kernel.effects.occasions import Occasion
from arbitre.kernel.effects.resolution import Affect, ChainEnds, Invoke, Replace, TakeEffect, concerned
from arbitre.kernel.effects.targets import Aim
from arbitre.kernel.engine.cancelling import UnlessCancelled
from arbitre.kernel.engine.card_choices import within_reach
from arbitre.kernel.grammar.abilities import GAME, Clause
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Steps
from arbitre.kernel.valuation.amounts import chances_of, mean
from arbitre.kernel.valuation.imagining import likely_occasions
from arbitre.kernel.valuation.instant import gain_worth, life_worth, own_effects_worth
from arbitre.kernel.valuation.lasting import LastingEffects
from arbitre.kernel.valuation.scale import Scale

_MARGIN = 2
"""What a failed test is taken to miss by."""
_LAST_USE = 0.04
"""The share of a piece that an ability must bring, if it could be kept for a later round."""
_RELUCTANCE = 0.002
"""The share of a piece below which an ability is not worth a player's time."""
_FOR_GOOD = 0.2
"""How much of a card's worth is lost by playing it now, if its effect lasts the game."""
_ANSWERS = (Occasion, Invoke, TakeEffect, Affect, Replace, ChainEnds)
"""The steps that may come between a trigger and what usually follows it."""


def is_open(state: AnyState, held: Held, context: Context) -> bool:
    return can_pay(state, held) and concerned(state, held, context, ask=False).meet(held.clause.required)


class Appraiser:
    """Weighs clauses for one side, whoever has them. Each side is taken to choose what suits it best.

    `ahead` are the steps that wait, among which is what `instead` would prevent.
    """

    def __init__(self, state: AnyState, side: str, ahead: Steps = (), depth: int = 0) -> None:
        self.state, self.ahead, self.scale = state, ahead, Scale(state, side, depth)
        self.lasting = LastingEffects(self.scale, self._some_day)

    def _some_day(self, held: Held, context: Context) -> float:
        """For the clause's own side, which may decline it."""
        side = self.scale.index.sides[held.owner]
        worth = Appraiser(self.state, side, depth=self.scale.depth + 1).of_clause(held, context)
        return max(worth, 0.0) if held.clause.use or held.clause.optional else worth

    def of_using(self, held: Held, context: Context, target: str | None) -> float:
        """A power, an optional ability or a card of this side's, which it might also keep."""
        scale, worth = self.scale, self.of_clause(held, context, target)
        if (held.owner, held.ability.id) in scale.index.cards:
            for_good = any(clause.until == GAME for clause in held.clause.walk())
            worth -= scale.valuation.card * (_FOR_GOOD if for_good else 1.0)
        kept = _LAST_USE if held.clause.per == GAME and scale.later_rounds else _RELUCTANCE
        return worth - kept * scale.worth(scale.usual_piece(held, context))

    def of_keeping(self, side: str, card: str) -> float:
        """What a card in hand may bring that side in a round, at the best of its uses."""
        first = self.scale.index.held(side, card)
        uses = [
            min(it.often, 1.0) * self._some_day(held, it.context)
            for held in self.scale.held(first, first.ability.roots)
            for it in likely_occasions(self.scale, held)
        ]
        return max([0.0, *uses])

    def of_clause(
        self, held: Held, context: Context, named: str | None = None, inherits: tuple[str, ...] | None = None
    ) -> float:
        """With all that follows from it, and less its cost."""
        clause, scale = held.clause, self.scale
        if held.ability.id in self.state.reminders:
            return 0.0
        targets = self._targets(held, context, named, inherits)
        aim = Aim(self.state, held, context, inherits)
        if not targets and aim.needs_a_target:
            return 0.0
        worth = self._on_all(held, context, targets) + self._untargeted(held, context)
        if not targets and aim.on_its_side:
            worth += gain_worth(scale, context.seen(self.state, held, None, False), clause, held.owner, False)
        if clause.chance:
            worth *= (7 - clause.chance) / 6
        price = sum([scale.vocabulary.counters[it].worth * n for it, n in price_of(self.state, held).items()])
        return worth - scale.sign(held.owner) * price

    def of_target(self, held: Held, context: Context, target: str) -> float:
        """What a clause brings by acting on one piece rather than another."""
        return self._on_all(held, context, (target,))

    def _on_all(self, held: Held, context: Context, targets: tuple[str, ...]) -> float:
        if held.clause.names_a_target and targets:
            context = replace(context, picked=targets[0])
        worth = sum([self._on(held, context, id) for id in targets])
        return (
            worth
            + self._branches(held, held.clause.then, context, targets)
            + self._chosen(held, context, targets)
        )

    def _chooser(self, held: Held) -> int:
        """1 if this side makes the clause's choices, else -1."""
        return self.scale.sign(held.owner) * (-1 if held.clause.by else 1)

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
        for branch in self.scale.held(held, branches):
            if is_open(self.state, branch, context):
                taken = self.of_clause(branch, context, None, targets)
                worth += 0.0 if branch.clause.optional and self._chooser(branch) * taken < 0 else taken
        return worth

    def _chosen(self, held: Held, context: Context, targets: tuple[str, ...]) -> float:
        """The best options of its `choose`, as many as its chooser must take."""
        if not held.clause.choose:
            return 0.0
        it = concerned(self.state, held, context, ask=False)
        count = max(0, round(mean(chances_of(it, held.clause.choices))))
        worths: list[float] = []
        for option in self.scale.held(held, held.clause.choose):
            if is_open(self.state, option, context):
                worth = self.of_clause(option, context, None, targets)
                worths += [worth] * (count if option.clause.again else 1)
        return sum(sorted(worths, reverse=self._chooser(held) > 0)[:count])

    def _on(self, held: Held, context: Context, target: str) -> float:
        """A clause's effects on one piece, then its test or its table."""
        clause, scale, piece = held.clause, self.scale, self.state.pieces[target]
        it, sign = context.seen(self.state, held, piece, ask=False), scale.sign(target)
        worth = own_effects_worth(scale, it, held, context, of_side=False)
        if not piece.present:
            return worth
        worth += sign * life_worth(scale, it, clause)
        worth += sign * (self.lasting.of_states(piece, clause) + self.lasting.of_changes(it, held, context))
        worth += gain_worth(scale, it, clause, held.owner if isinstance(clause.gain, int) else target, False)
        if clause.free_action:
            worth += sign * scale.of_word(scale.vocabulary.actions[clause.free_action], piece)
        for delayed in scale.held(held, clause.later):
            for awaited in likely_occasions(scale, delayed, piece):
                brought = self._some_day(delayed, awaited.context)
                worth += min(awaited.often, 1.0) * scale.sign(held.owner) * brought

        def following(branches: tuple[Clause, ...], number: str, value: int) -> float:
            counted = replace(context, tallies=((number, value), *context.tallies))
            return self._branches(held, branches, counted, (target,))

        if clause.test:
            test = scale.vocabulary.tests[clause.test]
            failure = following(clause.failed, "margin", _MARGIN) + sign * scale.of_word(test, piece)
            passes = test.chance(self.state, piece)
            worth += passes * following(clause.passed, "margin", 0) + (1 - passes) * failure
        if clause.roll:
            scores = chances_of(it, clause.roll)
            worth += mean(scores, lambda score: following(clause.outcomes_for(score), "roll", score))
        return worth

    def _untargeted(self, held: Held, context: Context) -> float:
        """What it does once, whatever its targets."""
        clause, scale = held.clause, self.scale
        if not scale.vocabulary.untargeted(clause):
            return 0.0
        it = context.seen(self.state, held, context.bearer(self.state, held.owner), ask=False)
        worth = own_effects_worth(scale, it, held, context, of_side=True)
        worth += gain_worth(scale, it, clause, held.owner, apart=True)
        worth += scale.sign(held.owner) * self._cards(held)
        if clause.detach and held.owner in self.state.pieces and not scale.depth:
            worth -= scale.sign(held.owner) * self.lasting.of_grant(held, context)
        return worth - self._prevented(held, context) if clause.instead else worth

    def _cards(self, held: Held) -> float:
        """Those that its side draws, discards and takes."""
        clause, card = held.clause, self.scale.valuation.card
        side = self.state.sides[self.scale.index.sides[held.owner]]
        drawn = min(clause.draw, len(side.deck))
        worth = card * (drawn - min(clause.discard, len(side.hand) + drawn))
        found = within_reach(self.state, side.id, clause.take) if clause.take else []
        if found and self.scale.depth:
            return worth + card
        return worth + max([self.of_keeping(side.id, id) for _, id in found], default=0.0)

    def _prevented(self, held: Held, context: Context) -> float:
        """What would have followed its trigger."""
        scale = self.scale
        trigger = scale.vocabulary.triggers[held.ability.root_of(held.number).when or ""]
        if trigger.name in self.state.replaced and not scale.depth:
            return 0.0
        step, *rest = [*dropwhile(lambda step: isinstance(step, _ANSWERS), self.ahead), None]
        if trigger.cancels and isinstance(step, UnlessCancelled) and isinstance(step.effect, TakeEffect):
            return self._announced(step.effect, tuple(filter(None, rest)))
        if weigh := scale.valuation.steps.get(type(step)):
            return weigh(self.state, step, scale.side)
        subject = self.state.pieces.get(context.piece or "") or scale.usual_piece(held, context)
        return -scale.sign(subject.id) * scale.of_word(trigger, subject)

    def _announced(self, effect: TakeEffect, ahead: Steps) -> float:
        """It has been paid for, and has its targets."""
        held = self.scale.index.held(effect.owner, effect.ability, effect.clause)
        appraiser = Appraiser(self.state, self.scale.side, ahead)
        worth = appraiser._on_all(held, effect.context, effect.targets) + appraiser._untargeted(
            held, effect.context
        )
        return worth * (7 - (held.clause.chance or 1)) / 6
