"""Abilities, powers and the effects of cards, which players write in their files."""

from arbitre.kernel.commands.verbs import Use
from arbitre.kernel.effects import (
    Invoke,
    Modifiers,
    OccasionWindow,
    Pick,
    Situation,
    Trigger,
    check_power,
    conditions_met,
    expired,
    healed,
    modifier,
    modifiers,
    names_a_target,
    occasion,
    possible_targets,
    power_of,
    round_ended,
    side_occasion,
    spent,
    token_placed,
    triggered,
    unless_replaced,
    used_up,
)
from arbitre.kernel.model.abilities import CARDS, DICE, Ability, Vocabulary

__all__ = [
    "CARDS", "DICE", "Ability", "Invoke", "Modifiers", "OccasionWindow", "Pick", "Situation", "Trigger",
    "Use", "Vocabulary", "check_power", "conditions_met", "expired", "healed", "modifier", "modifiers",
    "names_a_target", "occasion", "possible_targets", "power_of", "round_ended", "side_occasion", "spent",
    "token_placed", "triggered", "unless_replaced", "used_up",
]  # fmt: skip
