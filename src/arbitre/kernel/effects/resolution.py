"""An ability takes effect: its targets, its die, then its effects on each target."""

from msgspec import to_builtins
from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.effects.conditions import Context, Situation, conditions_met, side_of
from arbitre.kernel.effects.durations import token_placed
from arbitre.kernel.effects.powers import spent, used_up
from arbitre.kernel.effects.standing import modifiers
from arbitre.kernel.effects.targets import Aim
from arbitre.kernel.effects.wounds import healed, wounded
from arbitre.kernel.engine.cards import DrawCards
from arbitre.kernel.engine.dice import Pool, Sum
from arbitre.kernel.model.abilities import DICE, Ability
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pieces import Piece, Status
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Asking, Outcome, Rule, Step, Steps


class Invoke(Step, frozen=True, tag="arbitre.invoke"):
    """A power or a card that has been announced. Its `owner` is a piece, or the side that played the card."""

    owner: str
    ability: str
    target: str | None = None
    context: Context = Context()

    def run(self, state: StateT) -> Rule[StateT]:
        ability = state.setup.abilities[self.owner][self.ability]
        if self.owner in state.pieces and not state.pieces[self.owner].present:
            return state, ()
        targets = yield from Aim(state, self.owner, ability, self.context).chosen(self.target)
        return state, (yield from self._effects(state, ability, targets))

    def _effects(self, state: AnyState, ability: Ability, targets: tuple[str, ...]) -> Asking[Steps]:
        side = side_of(state, self.owner)
        if ability.chance and not (
            yield from Pool(state, side, "ability", 1, ability.chance, rule=rules.ABILITY)
        ):
            return ()
        if not ability.effects:
            yield say(rules.ABILITY, "ability-text", ability=ability.id, text=to_builtins(ability.text))
        steps: Steps = tuple([Affect(self.owner, ability.id, id, self.context.tallies) for id in targets])
        if ability.draw:
            steps += (DrawCards(side, ability.draw, rules.CARDS),)
        return (*steps, Replace(ability.when)) if ability.instead and ability.when else steps


class Trigger(Invoke, frozen=True, tag="arbitre.trigger"):
    """It works even if its owner has just fallen, so the rule that queues it says whether that may be."""

    def targets(self, state: AnyState) -> tuple[str, ...]:
        """The pieces that it would act on, with no choice made."""
        ability = state.setup.abilities[self.owner][self.ability]
        return Aim(state, self.owner, ability, self.context).settled(self.target)

    def run(self, state: StateT) -> Rule[StateT]:
        ability, owner = state.setup.abilities[self.owner][self.ability], state.pieces[self.owner]
        if ability.limited and used_up(owner, ability):
            return state, ()
        targets = yield from Aim(state, self.owner, ability, self.context).chosen(self.target)
        if not targets and ability.needs_a_target:
            return state, ()
        event = say(rules.ABILITY, "ability-triggered", piece=self.owner, ability=ability.id)
        yield event.using(self.owner, ability.id)
        steps = yield from self._effects(state, ability, targets)
        return spent(state, owner, ability) if ability.limited else state, steps


def triggered(
    state: AnyState, when: str, piece: str, other: str | None = None, situation: Situation = ()
) -> tuple[Trigger, ...]:
    """The steps of a piece's abilities that answer a trigger. `other` is the other party to it."""
    return tuple(
        [
            Trigger(piece, ability.id, None, Context(piece, other))
            for ability in state.setup.reactions.get((piece, when), ())
            if conditions_met(state, state.pieces[piece], ability, situation, other)
        ]
    )


class Affect(Step, frozen=True, tag="arbitre.affect"):
    """One ability's effects on one piece. `tallies` are the numbers that its trigger gave."""

    owner: str
    ability: str
    target: str
    tallies: tuple[tuple[str, int], ...] = ()

    def run(self, state: StateT) -> Rule[StateT]:
        ruleset, ability = state.setup.ruleset, state.setup.abilities[self.owner][self.ability]
        present = state.pieces[self.target].present
        if present and (ability.times or ability.plus):
            ability = yield from self._with_amounts(state, ability)
        following: Steps = ruleset.effects.own_effects(state, self.owner, ability, self.target)
        if not present:
            return state, following
        state = yield from healed(state, self.target, ability.heal, rules.ABILITY)
        if ability.cure or ability.state:
            state = yield from self._states(state, ability)
        if ability.modifiers:
            state = state.with_piece((yield from self._modified(state.pieces[self.target], ability)))
        if ability.wounds:
            state = yield from wounded(state, self.target, ability.wounds, rules.ABILITY, by=self.owner)
            following += ruleset.effects.after_wounds(state)
        if ability.free_action and state.pieces[self.target].present:
            following += ruleset.effects.free_action(state, self.target, ability.free_action)
        return state, following

    def _with_amounts(self, state: AnyState, ability: Ability) -> Asking[Ability]:
        """The ability as it would be written, once its amounts are counted or rolled."""
        times = (yield from self._number(state, ability, ability.times)) if ability.times else 1
        plus = (yield from self._number(state, ability, ability.plus)) if ability.plus else 0
        return replace(ability, **{name: getattr(ability, name) * times + plus for name in ability.amounts})

    def _number(self, state: AnyState, ability: Ability, word: str) -> Asking[int]:
        if word in DICE:
            side = side_of(state, self.owner)
            return (yield from Sum(state, side, "ability", 1, rule=rules.ABILITY, sides=DICE[word]))
        tallies = dict(self.tallies)
        return tallies[word] if word in tallies else state.count(state.pieces[self.target], word)

    def _states(self, state: StateT, ability: Ability) -> Asking[StateT]:
        piece, name, rounds = state.pieces[self.target], ability.state, ability.rounds or 0
        if ability.cure and piece.has(ability.cure):
            yield say(rules.ABILITY, "state-ends", piece=piece.id, state=ability.cure)
            state = state.with_piece(piece := piece.cured(ability.cure))
        if not name:
            return state
        if modifiers(state, piece, (f"no {name}",)).forbids(name):
            yield say(rules.ABILITY, "immune", piece=piece.id, state=name)
            return state
        if name in state.setup.ruleset.vocabulary.tokens and not rounds:
            return (yield from token_placed(state, piece.id, name, rules.ABILITY))
        yield say(rules.ABILITY, "state-given", piece=piece.id, state=name, rounds=rounds)
        return state.with_piece(piece.given(Status(name, rounds)))

    def _modified(self, piece: Piece, ability: Ability) -> Asking[Piece]:
        rounds = ability.rounds or 0
        if ability.until or ability.reroll or ability.forbid:
            yield say(rules.ABILITY, "effect-given", piece=piece.id, ability=ability.id)
        key = "effect-figure" if ability.until else "modified"
        for figure, amount in ability.modify.items():
            yield say(rules.ABILITY, key, piece=piece.id, figure=figure, by=amount, rounds=rounds)
        return piece.given(Status(ability.id, rounds, ability.modifiers, self.owner))


class Replace(Step, frozen=True, tag="arbitre.replace"):
    when: str

    def run(self, state: StateT) -> Outcome[StateT]:
        return replace(state, replaced=(*state.replaced, self.when)), ()


def unless_replaced(state: StateT, *triggers: str) -> tuple[StateT, bool]:
    """For the step that follows replaceable occasions: the state to go on with, and whether it goes ahead."""
    if not any(when in triggers for when in state.replaced):
        return state, True
    return replace(state, replaced=tuple(when for when in state.replaced if when not in triggers)), False
