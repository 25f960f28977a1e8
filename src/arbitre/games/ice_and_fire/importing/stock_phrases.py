"""Reads effects from the keywords and the stock turns of phrase of an imported rule, in English.

A sentence is applied only when every word of it is accounted for, so that no condition is lost.
"""

import re
from collections.abc import Callable, Iterable
from typing import Any

from arbitre.kit.lists import SpecialRule

SHORT_RANGE, LONG_RANGE = 6, 12

Data = dict[str, Any]
Phrases = dict[str, Data | Callable[[str], Data]]
"""Patterns, with the fields that they stand for. A function is given the pattern's first group."""

_TOKEN = "(weakened|vulnerable|panicked)"
_ZONE = "(crown|wealth|tactics|combat|maneuver)"
_SELF = {"target": "self"}
_LONGEST_SENTENCE = 400

_KEYWORDS: dict[str, tuple[str, int]] = {
    "critical blow": ("critical", 1),
    "precision": ("precision", 1),
    "sundering": ("enemy-save", -1),
    "vicious": ("enemy-panic", -2),
}
_TRIGGERS: Phrases = {
    r"(?:when|time) an enemy engaged .{0,16}fails a panic test": {"when": "enemy-panics"},
    r"when \w+(?: \w+)? claims a (?:tactics )?zone(?: on the tactics board)?": {"when": "claims"},
    r"passes a (?:morale|panic) test": {"when": "stands"},
    r"start of a friendly turn": {"when": "turn"},
    r"start of this \w+ activation|this unit activates": {"when": "activation"},
    r"completes a (melee|ranged) attack": lambda kind: {"when": "attack-ends", "if": [kind]},
    r"attacked with melee(?: after attack dice are rolled)?": {"when": "defends", "if": ["melee"]},
    r"enemies successfully charged": {"when": "charges"},
}
_CONDITIONS: Phrases = {
    r"(?:attacks|targets) an enemy that has not activated(?: this round)?": {"other_if": ["unactivated"]},
    rf"you control (?:the )?{_ZONE}(?: tactics)?(?: zone)?": lambda zone: {
        "if": [f"holds-{zone.replace('maneuver', 'manoeuvre')}"]
    },
    r"for each blocked hit": {"times": "blocked"},
    r"for each defense save roll of a 6": {"times": "sixes"},
    r"a 1 on any defense saves?": {"when": "strikes", "times": "ones"},
    r"within (?:line of sight and )?(long|short) range": lambda reach: {"range": _reach(reach)},
    r"\b1 other enemy": {"target": "enemy", "around": "other"},
    r"\b1 enemy": {"target": "enemy"},
    r"up to (\d) enemy(?: combat)? units": lambda count: {"target": "enemy", "targets": int(count)},
    r"replace (?:that zones|its) effect with": {"instead": True},
}
_EFFECTS: Phrases = {
    rf"becomes? {_TOKEN}": lambda token: {"state": token},
    r"(?:must )?make a panic test": {"panic_test": True},
    r"suffers? (\d) (?:additional )?wounds?": lambda count: {"wounds": int(count)},
    r"suffers? (\d) automatic hits?": lambda count: {"hits": int(count)},
    r"restore up to (\d) wounds? to a friendly unit": lambda count: {"target": "friend", "heal": int(count)},
    r"\+1 additional wound per destroyed rank": {"plus": "lost-ranks"},
    r"restore up to (\d) wounds?": lambda count: {**_SELF, "heal": int(count)},
    r"restore up to d3 wounds": {**_SELF, "heal": 1, "times": "d3"},
    r"free maneuver": {**_SELF, "free_action": "manoeuvre"},
    r"free charge action against the targeted enemy": {**_SELF, "free_action": "pursue"},
    r"re-?roll (?:any )?misses": {"reroll": ["attack"]},
    r"effect of any unclaimed zone": {"borrow": True},
    r"do not get defense saves(?: against)?": {"forbid": ["enemy-save"]},
    r"not shift before": {"forbid": ["shift"]},
    r"cannot (?:charge or )?retreat": {"forbid": ["retreat"]},
    r"cannot gain condition tokens": {"forbid": ["weakened", "vulnerable", "panicked"]},
    r"\+(\d) speed": lambda by: {"modify": {"speed": int(by)}},
    r"\+(\d) attack dice": lambda by: {"modify": {"attacks": int(by)}},
    r"\+(\d) to hit": lambda by: {"modify": {"hit": int(by)}},
    r"\+(\d) to morale test": lambda by: {"modify": {"panic": int(by)}},
    r"each success deals (\d) hits": lambda hits: {"modify": {"hits": int(hits) - 1}},
    r"not worth victory points.*": {"modify": {"victory": -1}},
}
# What the profile's own fields stand for.
_SETTLED = re.compile(r"(?:long|short) range$|model .{0,20}has \d+ wounds$|never makes morale tests")
_FILLER = re.compile(
    r"\b(?:a|an|and|the|this|that|they|it|he|she|you|may|make|is|in|of|by|at|if|when|while|after|each|unit|model"
    r"|enem(?:y|ies)|attacker|defen\w*er|attack|action|gains?|rolls?|volley)\b|\W"
)


def _reach(word: str) -> int:
    return LONG_RANGE if word.lower() == "long" else SHORT_RANGE


def reach_in(rules: Iterable[SpecialRule], alone: bool = False) -> int | None:
    """The range that a weapon's rule names. With `alone`, it must have a line to itself."""
    pattern = r"(?im)^\W{0,3}(long|short) range\W{0,3}$" if alone else r"(?i)(long|short) range"
    return next((_reach(found[1]) for rule in rules if (found := re.search(pattern, rule.text))), None)


def effects_of(rule: SpecialRule) -> tuple[list[Data], bool]:
    """The fields of an ability for each sentence that is understood, and whether all are."""
    if rule.name.lower() == "cavalry":
        # It is a kind of unit here, with its rules built in.
        return [], True
    parts = re.split(r"\n|(?<=\.) ", re.sub(r":\s+", " ", rule.text or rule.name))
    readings = [_reading(part) for part in parts if part.strip()]
    effects = [effect for effect in readings if effect]
    if rule.name.lower().startswith("order"):
        effects = [
            effect | {"optional": True, "uses": 1} if "when" in effect else effect for effect in effects
        ]
    return effects, None not in readings


def _reading(written: str) -> Data | None:
    """No field, for a sentence that the profile settles. None, for one that is not understood."""
    if len(written) > _LONGEST_SENTENCE:
        return None
    sentence = " ".join(re.sub(r"[,.'’]", "", written.lower()).strip("-• \t").split())
    if keyword := re.fullmatch(rf"({'|'.join(_KEYWORDS)})(?: \(([^()]*)\))?", sentence):
        figure, usual = _KEYWORDS[keyword[1]]
        penalty = re.search(r"-\d", keyword[2] or "")
        return {"modify": {figure: int(penalty[0]) if penalty and usual < 0 else usual}}
    terms, rest = _taken(_TRIGGERS | _CONDITIONS, sentence)
    effect, rest = _taken(_EFFECTS, rest)
    if _FILLER.sub("", _SETTLED.sub("", rest)) or (terms and not effect):
        return None
    if "state" in effect and "other_if" in terms:
        terms.setdefault("when", "attacks")
    if "line of sight" in sentence:
        terms["sight"] = True
    if terms.get("when") == "claims" and "may" in sentence.split():
        terms["optional"] = True
    return terms | effect


def _taken(phrases: Phrases, sentence: str) -> tuple[Data, str]:
    """The fields of the phrases that a sentence holds, and what is left of it."""
    fields: Data = {}
    for pattern, meaning in phrases.items():
        if found := re.search(pattern, sentence):
            for name, value in (meaning(found[1]) if callable(meaning) else meaning).items():
                held = fields.get(name)
                if isinstance(held, list):
                    fields[name] = held + value
                else:
                    fields[name] = held | value if isinstance(held, dict) else value
            sentence = sentence.replace(found[0], " ", 1)
    return fields, sentence
