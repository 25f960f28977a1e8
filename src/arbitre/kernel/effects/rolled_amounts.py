"""Amounts with dice in them, which the side of the ability's owner throws."""

from arbitre.kernel import rules
from arbitre.kernel.effects.standing import Circumstances
from arbitre.kernel.engine.dice import Sum
from arbitre.kernel.grammar.amounts import Dice, factors_of, total
from arbitre.kernel.model.steps import Asking


def rolled_amount(it: Circumstances, amount: int | str) -> Asking[int]:
    if isinstance(amount, int):
        return amount
    side, rolls = it.state.setup.clauses.sides[it.owner], []
    for dice in factors_of(amount):
        if isinstance(dice, Dice):
            rolls.append(
                (yield from Sum(it.state, side, "ability", dice.count, rule=rules.ABILITY, sides=dice.sides))
            )
    return total(amount, lambda factor: rolls.pop(0) if isinstance(factor, Dice) else it.number(factor))
