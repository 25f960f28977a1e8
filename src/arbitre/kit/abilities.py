"""Abilities, powers and the effects of cards, which players write in their files."""

from arbitre.kernel.commands.verbs import Choose, Pick, Use
from arbitre.kernel.effects.consequences import Deed
from arbitre.kernel.effects.context import Context
from arbitre.kernel.effects.costs import counted
from arbitre.kernel.effects.durations import expired, round_ended, token_placed
from arbitre.kernel.effects.modifiers import Change, Modifiers
from arbitre.kernel.effects.occasions import (
    Occasion,
    as_one_trigger,
    faces_counted,
    occasion,
    side_occasion,
    side_triggered,
    triggered,
)
from arbitre.kernel.effects.powers import Power
from arbitre.kernel.effects.reactions import OccasionWindow
from arbitre.kernel.effects.resolution import Invoke, Sequel, TakeEffect, Triggered, unless_replaced
from arbitre.kernel.effects.standing import Circumstances, Situation, effects_on, figure, modifier, modifiers
from arbitre.kernel.effects.wounds import healed
from arbitre.kernel.engine.rerolls import Handful, TalliedHandful, Throw
from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.abilities import CARDS, Ability, Clause
from arbitre.kernel.grammar.index import Held
from arbitre.kernel.grammar.vocabulary import Vocabulary
from arbitre.kernel.model.ruleset_parts import Valuation
from arbitre.kernel.valuation.worth import (
    ability_worth,
    answers_worth,
    card_worth,
    lasting_worth,
    power_worth,
    trigger_worth,
)

__all__ = [
    "CARDS",
    "Ability",
    "Change",
    "Choose",
    "Circumstances",
    "Clause",
    "Context",
    "Deed",
    "Handful",
    "Held",
    "Invoke",
    "Modifiers",
    "Occasion",
    "OccasionWindow",
    "Pick",
    "Power",
    "Sequel",
    "Situation",
    "TakeEffect",
    "TalliedHandful",
    "Throw",
    "Triggered",
    "Use",
    "Valuation",
    "Vocabulary",
    "ability_worth",
    "answers_worth",
    "as_one_trigger",
    "card_worth",
    "counted",
    "effects_on",
    "expired",
    "faces_counted",
    "figure",
    "healed",
    "lasting_worth",
    "modifier",
    "modifiers",
    "occasion",
    "power_worth",
    "round_ended",
    "side_occasion",
    "side_triggered",
    "token_placed",
    "trigger_worth",
    "triggered",
    "unless_replaced",
    "words",
]  # fmt: skip
