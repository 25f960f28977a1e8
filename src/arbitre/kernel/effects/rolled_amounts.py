"""The dice of an ability, which its owner's side throws."""

from typing import Any

from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.effects.standing import Circumstances
from arbitre.kernel.engine.dice import Chance, Pool, Sum
from arbitre.kernel.grammar.amounts import Dice, factors_of, total
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.events import Event
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Asking


class _ForAbility(Chance[int]):
    """Its prompt and its line in the log name the ability."""

    ability: str

    def prompt(self) -> Message:
        asked = super().prompt()
        return Message(f"{asked.key}-for-ability", {**asked.args, "ability": self.ability})

    def report(self, command: Any, result: int) -> Event:
        told = super().report(command, result)
        return replace(told, key=f"{told.key}-for-ability", args={**told.args, "ability": self.ability})


class _Amount(_ForAbility, Sum):
    def __init__(self, state: AnyState, side: str, ability: str, dice: Dice) -> None:
        super().__init__(state, side, "ability", dice.count, rule=rules.ABILITY, sides=dice.sides)
        self.ability = ability


class ChanceRoll(_ForAbility, Pool):
    """The die for an ability's `chance`."""

    def __init__(self, state: AnyState, side: str, ability: str, need: int) -> None:
        super().__init__(state, side, "ability", 1, need, rule=rules.ABILITY)
        self.ability = ability


def rolled_amount(it: Circumstances, amount: int | str) -> Asking[int]:
    if isinstance(amount, int):
        return amount
    score, _ = yield from rolled_score(it, amount)
    return score


def rolled_score(it: Circumstances, amount: str) -> Asking[tuple[int, int]]:
    """The amount, and by how much it differs from what the dice show."""
    side, rolls = it.state.setup.clauses.sides[it.owner], []
    for dice in factors_of(amount):
        if isinstance(dice, Dice):
            rolls.append((yield from _Amount(it.state, side, it.ability, dice)))
    shown = sum(rolls)
    score = total(amount, lambda factor: rolls.pop(0) if isinstance(factor, Dice) else it.number(factor))
    return score, score - shown if shown else 0
