"""Who has the initiative."""

from collections.abc import Mapping
from itertools import chain

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.rules.dice import second_chance
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Asking, Choice, Outcome, Rule, Step, Steps, Sum, say
from arbitre.kit.abilities import Modifiers, side_occasion, triggered, unless_replaced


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
            dice[side] = yield from _score(state, side, "initiative")
        for side in sorted(dice, key=lambda side: side == _winner(state, dice)):
            if causes := _of_side(state, side, "reroll initiative").causes("reroll initiative"):
                losing = side != _winner(state, dice)
                if (yield from second_chance(state, side, None, "initiative", dice[side], causes, losing)):
                    dice[side] = yield from _score(state, side, "reroll")
        side = _winner(state, dice)
        yield say(rules.INITIATIVE, "initiative", side=side, tie=len(set(dice.values())) == 1)
        return _given(state, side)


def _winner(state: Battle, scores: Mapping[str, int]) -> str:
    tie = len(set(scores.values())) == 1
    return (
        state.opponent(state.initiative) if tie and state.initiative else max(scores, key=scores.__getitem__)
    )


def _of_side(state: Battle, side: str, topic: str) -> Modifiers:
    """The effects of whichever of its pieces has the best."""
    pieces = state.pieces_of(side) if topic in state.setup.clauses.topics else ()
    found = filter(None, (state.effects(piece, topic) for piece in pieces))
    return max(found, key=lambda effects: effects[topic], default=Modifiers())


def _score(state: Battle, side: str, purpose: str) -> Asking[int]:
    die = yield from Sum(state, side, purpose, 1, rule=rules.INITIATIVE)
    effects = _of_side(state, side, "initiative")
    if bonus := effects["initiative"]:
        causes = effects.causes("initiative")
        yield say(
            rules.INITIATIVE, "initiative-bonus", side=side, by=bonus, total=die + bonus, ability=causes
        )
    return die + bonus


def _given(state: Battle, side: str) -> Outcome[Battle]:
    sides = state.sides if "new-round" in state.setup.clauses.triggers else ()
    answers = [triggered(state, "new-round", piece.id) for own in sides for piece in state.formations(own)]
    return replace(state, initiative=side), tuple(chain(*answers))
