"""A clause is announced before it takes effect, and another ability may cancel it."""

from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.model.events import say
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Outcome, Rule, Step


def cancellations(state: AnyState) -> tuple[str, ...]:
    """The triggers at which what is being announced has been cancelled."""
    triggers = state.setup.clauses.vocabulary.triggers
    return tuple([when for when in state.replaced if triggers[when].cancels])


def _with_cancellations(state: StateT, triggers: tuple[str, ...]) -> StateT:
    others = [when for when in state.replaced if when not in cancellations(state)]
    return replace(state, replaced=(*others, *triggers))


class Announce(Step, frozen=True, tag="arbitre.announce"):
    """One announcement may interrupt another, whose fate is set aside meanwhile."""

    owner: str
    ability: str
    clause: int
    targets: tuple[str, ...]
    effect: Step

    def run(self, state: StateT) -> Outcome[StateT]:
        held = state.setup.clauses.held(self.owner, self.ability, self.clause)
        answers = state.setup.ruleset.effects.announce(state, held, self.targets)
        ending = UnlessCancelled(self.ability, self.effect, cancellations(state))
        return _with_cancellations(state, ()), (*answers, ending)


class UnlessCancelled(Step, frozen=True, tag="arbitre.unless-cancelled"):
    ability: str
    effect: Step
    set_aside: tuple[str, ...] = ()

    def run(self, state: StateT) -> Rule[StateT]:
        if cancelled := cancellations(state):
            yield say(rules.ABILITY, "ability-cancelled", ability=self.ability)
        return _with_cancellations(state, self.set_aside), () if cancelled else (self.effect,)
