"""Abilities at work. `arbitre.kernel.abilities` is how they are written.

A standing ability is read through `modifiers`. Any other begins as a step, `Invoke` for a power or a card
and `Trigger` for a triggered one, which finds its targets and queues an `Affect` for each. A rule sets off
triggers with `triggered` or, where players have a say in them, with `occasion`.
"""

from arbitre.kernel.effects.conditions import Context, Situation, conditions_met
from arbitre.kernel.effects.durations import expired, round_ended, token_placed
from arbitre.kernel.effects.occasions import OccasionWindow, occasion, side_occasion
from arbitre.kernel.effects.powers import check_power, possible_targets, power_of, spent, used_up
from arbitre.kernel.effects.resolution import Invoke, Trigger, triggered, unless_replaced
from arbitre.kernel.effects.standing import Modifiers, modifier, modifiers
from arbitre.kernel.effects.targets import Pick, names_a_target
from arbitre.kernel.effects.wounds import healed, wounded

__all__ = [
    "Context", "Invoke", "Modifiers", "OccasionWindow", "Pick", "Situation", "Trigger", "check_power",
    "conditions_met", "expired", "healed", "modifier", "modifiers", "names_a_target", "occasion",
    "possible_targets", "power_of", "round_ended", "side_occasion", "spent", "token_placed", "triggered",
    "unless_replaced", "used_up", "wounded",
]  # fmt: skip
