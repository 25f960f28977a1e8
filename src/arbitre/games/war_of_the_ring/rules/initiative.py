"""Who has the initiative."""

from itertools import chain

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Asking, Choice, Outcome, Rule, Step, Steps, Sum, say
from arbitre.kit.abilities import side_occasion, triggered, unless_replaced


def settling_initiative(state: Battle) -> Steps:
    return (
        (ClaimInitiative(state.in_turn),) if "initiative" in state.setup.clauses.triggers else (Initiative(),)
    )


class ClaimInitiative(Step, frozen=True, tag="claim-initiative"):
    """Before the roll, each side in turn may use an ability that does away with it."""

    waiting: tuple[str, ...]
    offered_to: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        state, unclaimed = unless_replaced(state, "initiative")
        if self.offered_to and not unclaimed:
            sides = map(commands.First, state.in_turn)
            chosen = yield from Choice(state, self.offered_to, sides, kind="first", rule=rules.INITIATIVE)
            yield say(rules.INITIATIVE, "initiative", side=chosen.side, tie=False)
            return _given(state, chosen.side)
        if not self.waiting:
            return state, (Initiative(),)
        side = self.waiting[0]
        return state, (*side_occasion(state, "initiative", side), ClaimInitiative(self.waiting[1:], side))


class Initiative(Step, frozen=True, tag="initiative"):
    def run(self, state: Battle) -> Rule[Battle]:
        dice = {}
        for side in state.sides:
            dice[side] = yield from _die(state, side)
        tie = len(set(dice.values())) == 1
        side = (
            state.opponent(state.initiative) if tie and state.initiative else max(dice, key=dice.__getitem__)
        )
        yield say(rules.INITIATIVE, "initiative", side=side, tie=tie)
        return _given(state, side)


def _die(state: Battle, side: str) -> Asking[int]:
    return (yield from Sum(state, side, "initiative", 1, rule=rules.INITIATIVE))


def _given(state: Battle, side: str) -> Outcome[Battle]:
    sides = state.sides if "new-round" in state.setup.clauses.triggers else ()
    answers = [triggered(state, "new-round", piece.id) for own in sides for piece in state.formations(own)]
    return replace(state, initiative=side), tuple(chain(*answers))
