"""A clause takes effect: its targets, its cost, its die, its effects on each target, then what follows."""

from collections.abc import Iterator, Mapping

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel import limits, rules
from arbitre.kernel.commands.verbs import Choose, Command, Pass
from arbitre.kernel.effects.consequences import affected
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.costs import Pay, can_pay, price_of, spent, used_up
from arbitre.kernel.effects.rolled_amounts import ChanceRoll, rolled_amount, rolled_score
from arbitre.kernel.effects.standing import Circumstances
from arbitre.kernel.effects.targets import Aim, chooser
from arbitre.kernel.effects.untargeted import untargeted_effects
from arbitre.kernel.engine.cancelling import Announce
from arbitre.kernel.engine.reminders import AwaitCorrections, left_to_players, read_out
from arbitre.kernel.engine.requests import Choice
from arbitre.kernel.grammar.abilities import Clause
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.grammar.sentences import branch_reading
from arbitre.kernel.language.narrator import Message, Text
from arbitre.kernel.model.events import say
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Asking, Outcome, Rule, Step, Steps


class Invoke(Step, frozen=True, tag="arbitre.invoke"):
    """A power or a card that has been announced. Its `owner` is a piece, or the side that played the card."""

    owner: str
    ability: str
    target: str | None = None
    context: Context = Context()
    clause: int = 0

    def held(self, state: AnyState) -> Held:
        return state.setup.clauses.held(self.owner, self.ability, self.clause)

    def run(self, state: StateT) -> Rule[StateT]:
        if self.owner in state.pieces and not state.pieces[self.owner].present:
            return state, ()
        held = self.held(state)
        targets = yield from Aim(state, held, self.context).chosen(self.target)
        return (yield from _taking_effect(state, held, targets, self.context, price={}))


class Triggered(Invoke, frozen=True, tag="arbitre.trigger"):
    """It works even if its owner has just fallen, so the rule that queues it says whether that may be."""

    def targets(self, state: AnyState) -> tuple[str, ...]:
        """Those that it would reach, or among which its player would pick. It may ask the table."""
        aim = Aim(state, self.held(state), self.context)
        return tuple(aim.possible()) if aim.clause.names_a_target else aim.settled()

    def run(self, state: StateT) -> Rule[StateT]:
        held = self.held(state)
        if used_up(state, held) or not can_pay(state, held) or state.chain > limits.CHAIN:
            return state, ()
        if state.chain == limits.CHAIN:
            yield say(rules.ABILITY, "chain-cut", limit=limits.CHAIN)
            return replace(state, chain=state.chain + 1), ()
        targets = yield from (aim := Aim(state, held, self.context)).chosen(self.target)
        if not targets and aim.needs_a_target:
            return state, ()
        holder = {"piece": self.owner} if self.owner in state.pieces else {"side": self.owner}
        key = "ability-triggered" if self.owner in state.pieces else "side-ability-triggered"
        yield say(rules.ABILITY, key, ability=self.ability, **holder).using(self.owner, self.ability)
        state = spent(state, held)
        state, steps = yield from _taking_effect(state, held, targets, self.context, price_of(state, held))
        if not (state.chain or held.traits.may_set_others_off):
            return state, steps
        return replace(state, chain=state.chain + 1), steps if state.chain else (*steps, ChainEnds())


class ChainEnds(Step, frozen=True, tag="arbitre.chain-ends"):
    """All that one trigger set off is over."""

    def run(self, state: StateT) -> Outcome[StateT]:
        return replace(state, chain=0), ()


def _taking_effect(
    state: StateT, held: Held, targets: tuple[str, ...], context: Context, price: Mapping[str, int]
) -> Rule[StateT]:
    """It is paid for, then announced if anything could cancel it."""
    where = (held.owner, held.ability.id, held.number)
    effect: Step = (taken := TakeEffect(*where, targets, context))
    if state.setup.clauses.may_cancel:
        parties = dict.fromkeys(_parties(state, held, targets, context) if held.traits.is_root else ())
        effect = Announce(*where, targets, effect, tuple(parties))
    elif not price:
        return (yield from taken.run(state))
    counters = state.setup.clauses.vocabulary.counters
    steps: Steps = (effect,)
    for name, amount in price.items():
        if payment := counters[name].payment:
            steps = (*steps[:-1], *payment(state, held.owner, amount, effect))
        else:
            steps = (Pay(held.owner, name, amount, held.ability.id), *steps)
    return state, steps


def _parties(state: AnyState, held: Held, targets: tuple[str, ...], context: Context) -> Iterator[str]:
    """The pieces that a clause and its branches would act on without picking them, as things stand."""
    index, clause = state.setup.clauses, held.clause
    if not clause.aims_at_others and held.traits.acts_on_its_target:
        yield from targets
    for part in (*clause.then, *clause.choose):
        branch = index.held(held.owner, held.ability.id, held.ability.number_of(part))
        # A branch that picks, or acts on what has been picked, announces its targets then.
        picks = part.aims_at_others or part.target == "picked" or (clause.aims_at_others and not part.target)
        if not picks and concerned(state, branch, context, ask=False).meet(part.required):
            yield from _parties(
                state, branch, tuple(Aim(state, branch, context, targets).possible()), context
            )


class TakeEffect(Step, frozen=True, tag="arbitre.take-effect"):
    """A clause that has its targets, and has been paid for."""

    owner: str
    ability: str
    clause: int
    targets: tuple[str, ...]
    context: Context

    def run(self, state: StateT) -> Rule[StateT]:
        held = state.setup.clauses.held(self.owner, self.ability, self.clause)
        ability, clause, side = held.ability, held.clause, state.setup.clauses.sides[self.owner]
        if ability.id in state.reminders:
            # What follows from a clause has been read out with it.
            whole = left_to_players(state, self.owner, ability) if held.traits.is_root else ""
            return state, (yield from self._reminded(state, held, whole))
        if clause.chance and not (yield from ChanceRoll(state, side, ability.id, clause.chance)):
            yield say(rules.ABILITY, "ability-idle", ability=ability.id)
            return state, ()
        text = clause.remind or (ability.text if ability.status == "reminder" and clause is ability else "")
        wait = (yield from self._reminded(state, held, text)) if text else ()
        steps: Steps = ()
        if clause.effects or clause.roll or clause.later:
            steps = tuple(
                [Affect(self.owner, ability.id, id, self.context, self.clause) for id in self.targets]
            )
        on_its_side = not self.targets and Aim(state, held, self.context).on_its_side
        if on_its_side or held.traits.untargeted:
            steps += yield from untargeted_effects(state, held, self.context, on_its_side)
        if clause.instead:
            steps += (Replace(ability.root_of(self.clause).when or ""),)
        if clause.choose:
            context = _after_its_pick(held, self.targets, self.context)
            count = yield from rolled_amount(concerned(state, held, context), clause.choices)
            steps += (ChooseBranch(self.owner, ability.id, self.clause, self.targets, context, count),)
        return state, steps + _following(held, clause.then, self.targets, self.context) + wait

    def _reminded(self, state: AnyState, held: Held, text: Text) -> Asking[Steps]:
        """The game waits only for a side that chose to answer a trigger with it."""
        if not text:
            return ()
        index, context, root = state.setup.clauses, self.context, held.ability.root_of(self.clause)
        yield read_out(state, self.owner, self.ability, text, (*self.targets, context.piece, context.other))
        if root.when and (root.optional or (self.owner, self.ability) in index.cards):
            return (AwaitCorrections(index.sides[self.owner], self.ability, root.when),)
        return ()


def _after_its_pick(held: Held, targets: tuple[str, ...], context: Context) -> Context:
    return replace(context, picked=targets[0]) if held.clause.names_a_target and targets else context


def _following(held: Held, branches: tuple[Clause, ...], targets: tuple[str, ...], context: Context) -> Steps:
    ability, context = held.ability, _after_its_pick(held, targets, context)
    return tuple([Branch(held.owner, ability.id, ability.number_of(it), targets, context) for it in branches])


def concerned(state: AnyState, held: Held, context: Context, ask: bool = True) -> Circumstances:
    """What a clause's conditions are about: its owner, or the piece that it has heard of."""
    heard = held.traits.about_the_subject
    piece = state.pieces[context.piece] if heard and context.piece else context.bearer(state, held.owner)
    return context.seen(state, held, piece, ask)


def _open(state: AnyState, held: Held, context: Context) -> bool:
    required = held.clause.required
    return can_pay(state, held) and (not required or concerned(state, held, context).meet(required))


class BranchChoice(Choice[Command]):
    """`choose N` takes the branch `among[N - 1]`."""

    def __init__(
        self, state: AnyState, step: TakeEffect, among: tuple[Clause, ...], options: list[Command]
    ) -> None:
        held = state.setup.clauses.held(step.owner, step.ability, step.clause)
        piece = held.owner if held.owner in state.pieces else None
        super().__init__(state, chooser(state, held), options, kind="choose", rule=rules.ABILITY, piece=piece)
        self.held, self.branches, self.step = held, among, step

    def prompt(self) -> Message:
        key = "ask-choose" if self.held.clause is not self.branches[0] else "ask-apply"
        return Message(key, {"side": self.seat, "ability": self.held.ability.id})

    def labels(self, lang: str) -> Mapping[Command, str]:
        setup, ability = self.state.setup, self.held.ability
        whose = setup.clauses.kind_of_owner(self.held.owner, ability.id)
        terms = (setup.ruleset.vocabulary, setup.narrator, lang, whose)
        return {
            option: branch_reading(ability, self.branches[option.option - 1], *terms)
            for option in self.candidates()
            if isinstance(option, Choose)
        }


class Branch(TakeEffect, frozen=True, tag="arbitre.branch"):
    """A clause that follows from another, whose `targets` it has unless it names its own."""

    def run(self, state: StateT) -> Rule[StateT]:
        if (self.owner, self.ability) in state.cancelled:
            return state, ()
        held = state.setup.clauses.held(self.owner, self.ability, self.clause)
        aim = Aim(state, held, self.context, self.targets)
        if not _open(state, held, self.context) or (aim.needs_a_target and not any(aim.possible())):
            if held.clause.score is not None:
                yield say(rules.ABILITY, "ability-idle", ability=self.ability)
            return state, ()
        if held.clause.optional and Pass() == (
            yield from BranchChoice(state, self, (held.clause,), [Pass(), Choose(1)])
        ):
            return state, ()
        targets = yield from aim.chosen(None)
        return (yield from _taking_effect(state, held, targets, self.context, price_of(state, held)))


class ChooseBranch(TakeEffect, frozen=True, tag="arbitre.choose-branch"):
    """The next of `count` choices. A branch that has been `taken` is not offered again, unless it says so."""

    count: int = 1
    taken: tuple[int, ...] = ()

    def run(self, state: StateT) -> Rule[StateT]:
        index = state.setup.clauses
        held = index.held(self.owner, self.ability, self.clause)
        branches = held.clause.choose
        options: list[Command] = [
            Choose(number)
            for number, branch in enumerate(branches, start=1)
            if (branch.again or number not in self.taken)
            and _open(
                state, index.held(self.owner, self.ability, held.ability.number_of(branch)), self.context
            )
        ]
        if not options or self.count < 1 or (self.owner, self.ability) in state.cancelled:
            return state, ()
        all_of_them = 1 < len(options) <= self.count and not any(branch.again for branch in branches)
        choice = options[0] if all_of_them else (yield from BranchChoice(state, self, branches, options))
        assert isinstance(choice, Choose)
        steps = _following(held, (branches[choice.option - 1],), self.targets, self.context)
        more = replace(self, count=self.count - 1, taken=(*self.taken, choice.option))
        return state, (*steps, more) if more.count else steps


class Sequel(Struct, frozen=True, gc=False):
    """What hangs on a test. A game's step keeps it until the test is taken, and then queues `after`."""

    owner: str
    ability: str
    clause: int
    target: str
    context: Context

    def reads_margin(self, state: AnyState) -> bool:
        """Whether it matters by how much the test is failed."""
        return "margin" in state.setup.clauses.held(self.owner, self.ability, self.clause).clause.numbers

    def after(self, state: AnyState, passed: bool, margin: int = 0) -> Steps:
        held = state.setup.clauses.held(self.owner, self.ability, self.clause)
        context = replace(self.context, tallies=(("margin", margin), *self.context.tallies))
        return _following(held, held.clause.passed if passed else held.clause.failed, (self.target,), context)


class Affect(Step, frozen=True, tag="arbitre.affect"):
    """One clause's effects on one piece, then its test or its roll on a table."""

    owner: str
    ability: str
    target: str
    context: Context = Context()
    clause: int = 0

    def run(self, state: StateT) -> Rule[StateT]:
        held = state.setup.clauses.held(self.owner, self.ability, self.clause)
        clause, context = held.clause, self.context
        state, steps = yield from affected(state, held, self.target, context)
        if not state.pieces[self.target].present:
            return state, steps
        if clause.test:
            sequel = Sequel(self.owner, self.ability, self.clause, self.target, context)
            steps += state.setup.clauses.vocabulary.tests[clause.test].steps(state, self.target, sequel)
        if clause.roll:
            it = context.seen(state, held, state.pieces[self.target])
            score, bonus = yield from rolled_score(it, str(clause.roll))
            context = replace(context, tallies=(("roll", score), *context.tallies))
            rows = clause.outcomes_for(score)
            idle = not any(row.effects or row.branches or row.remind for row in rows)
            about = {"piece": self.owner, "target": self.target} if self.owner in state.pieces else {}
            terms = {"ability": self.ability, "score": score, "bonus": bonus, "idle": idle}
            yield say(rules.ABILITY, "ability-score", **terms, **about)
            steps += _following(held, rows, (self.target,), context)
        return state, steps


class Replace(Step, frozen=True, tag="arbitre.replace"):
    when: str

    def run(self, state: StateT) -> Outcome[StateT]:
        return replace(state, replaced=(*state.replaced, self.when)), ()


def unless_replaced(state: StateT, *triggers: str) -> tuple[StateT, bool]:
    """For the step that follows replaceable occasions: the state to go on with, and whether it goes ahead."""
    if not (state.replaced and any(when in triggers for when in state.replaced)):
        return state, True
    return replace(state, replaced=tuple(when for when in state.replaced if when not in triggers)), False
