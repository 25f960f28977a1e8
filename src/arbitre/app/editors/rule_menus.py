"""The rule editor's menus: each field of a clause with its control, and each word with its label."""

from collections.abc import Iterable
from typing import Any

from arbitre.formats.scenarios.schemas import Schema
from arbitre.kernel.grammar.abilities import CARDS, GAME, INSTANT_EFFECTS, LASTING_EFFECTS
from arbitre.kernel.grammar.amounts import PARTIES
from arbitre.kernel.grammar.checks import known_words
from arbitre.kernel.grammar.sentences.phrases import Phrases
from arbitre.kernel.language.narrator import Narrator
from arbitre.kernel.model.ruleset import AnyRuleset

Labels = dict[str, str]

_ANY = "N"
_CONTROLS = {
    "conditions": ("if", "unless", "other_if", "target_if", "all", "any", "not"),
    "requirement": ("for_each",),
    "amount": ("aura", "heal", "wounds", "times", "plus", "roll", "choices"),
    "amounts": ("modify", "set", "at_least", "at_most", "cost", "gain", "starts_with"),
    "clauses": ("clauses", "passed", "failed", "outcomes", "choose", "then", "later"),
    "rules": ("grant",),
    "rule-names": ("has", "suppress", "target_has"),
    "keywords": ("keyword",),
}
_GROUPS = {
    "timing": ("use", "when"),
    "conditions": ("if", "unless", "other_if", "with"),
    "effects": (
        *LASTING_EFFECTS,
        "for_each",
        *INSTANT_EFFECTS,
        "times",
        "plus",
        "limit",
        "remind",
        "rounds",
        "until",
    ),
    "branches": ("test", "passed", "failed", "roll", "outcomes", "choose", "choices", "then", "later"),
    "hidden": ("rule", "parameters", "in_profile"),
}
_OFFERED_WITH = {
    **dict.fromkeys(("targets", "target_if", "target_has", "range", "aura", "each"), ("target",)),
    **dict.fromkeys(("around", "sight"), ("target",)),
    **dict.fromkeys(("who", "instead"), ("when",)),
    **dict.fromkeys(("passed", "failed"), ("test",)),
    **dict.fromkeys(("rounds", "until"), (*LASTING_EFFECTS, "state")),
    "within": ("who",),
    "per": ("uses",),
    "again": ("optional",),
    "for_each": ("modify",),
    "outcomes": ("roll",),
    "choices": ("choose",),
    "limit": ("for_each", "times", "plus"),
}
_COMES_WITH = {"passed": "test", "failed": "test", "outcomes": "roll"}
_KINDS_OF_WORD = {"state": "state", "cure": "state", "free_action": "action", "test": "test"}


class RuleMenus:
    def __init__(self, ruleset: AnyRuleset, lang: str) -> None:
        self._vocabulary, self._lang = ruleset.vocabulary, lang
        self._narrator = Narrator(("arbitre.app", *ruleset.text_packages))
        self._phrases = Phrases(self._narrator, lang)
        self._who = self._phrases.say("this-piece")

    def shared(self) -> dict[str, Any]:
        """The conditions, and what an amount may count, each under a heading for whom it is of."""
        it = self._vocabulary
        conditions = {name: self._condition(name) for name in (*it.conditions, *it.states)}
        given = [*(name for trigger in it.triggers.values() for name in trigger.numbers), "roll", "margin"]
        numbers = [(self._say("menu-this-piece"), self._numbers([*it.number_words, *given], "", self._who))]
        for party in PARTIES:
            who = self._say(f"menu-party-{party}")
            numbers.append((who, self._numbers(it.number_words, f"{party}.", who)))
        return {"conditions": self._finished(conditions), "numbers": numbers}

    def clause(self, fields: Schema, own_data: Iterable[str]) -> Schema:
        """The game's own effects are fields, as a file writes them. `own_data` are those of its abilities."""
        effects = self._vocabulary.effects
        arguments = dict.fromkeys(own_data, _ANY)
        known = known_words(self._vocabulary) | {"starts_with": tuple(self._vocabulary.counters)}
        described = {}
        for name, field in fields.items():
            if name == "do" or (name in known and not known[name] and name != "cost"):
                continue
            described[name] = field | self._control(name) | {"group": _key_of(name, _GROUPS) or "limits"}
            if name in known:
                labels = {word: self._label(name, word, arguments) for word in known[name]}
                described[name]["labels"] = self._finished(labels)
            elif "enum" in field:
                described[name]["labels"] = self._grammar_words(name, field["enum"])
            if name in _OFFERED_WITH:
                described[name]["offered_with"] = _OFFERED_WITH[name]
        for name, first in _COMES_WITH.items():
            described[name]["comes_with"] = first
        scaled = ["heal", "wounds", "when", *(name for name, effect in effects.items() if effect.amount)]
        for name in ("times", "plus"):
            described[name]["offered_with"] = scaled
        for name in self._vocabulary.own_fields:
            described[name] = self._own_effect(name, described[name]["title"])
        return described

    def requirement(self, fields: Schema) -> Schema:
        return {
            name: field
            | self._control(name)
            | ({"labels": self._grammar_words(name, field["enum"])} if "enum" in field else {})
            for name, field in fields.items()
        }

    def _control(self, name: str) -> Schema:
        return {"control": control} if (control := _key_of(name, _CONTROLS)) else {}

    def _own_effect(self, name: str, title: str) -> Schema:
        effects = self._vocabulary.effects
        if (effect := effects.get(name)) is None:
            owners = [it.name for it in effects.values() if name in it.settings]
            return {"title": title, "group": "effects", **self._setting(name), "offered_with": owners}
        if name in effect.lists:
            return {"title": title, "group": "effects", **self._setting(name)}
        settings = dict.fromkeys(effect.settings, "…")
        said = self._phrases.of("effect", name, amount=_ANY if effect.amount else None, **settings)
        kind = {"control": "amount"} if effect.amount else {"type": "boolean"}
        return {"title": self._phrases.finished(said), "group": "effects", **kind}

    def _setting(self, name: str) -> Schema:
        if known := self._vocabulary.lists.get(name):
            labels = self._finished({word: self._phrases.of(name, word) for word in known})
            return {"type": "array", "items": {"enum": list(known)}, "labels": labels}
        return {"type": "boolean"} if name in self._vocabulary.flags else {"control": "amount"}

    def _grammar_words(self, field: str, words: Iterable[str]) -> Labels:
        kind = "party" if field in ("of", "is", "around") else field if field in ("target", "by") else "kin"
        return {word: self._say(f"menu-{kind}-{word}") for word in words}

    def _label(self, field: str, word: str, arguments: dict[str, str]) -> str:
        it, of, say = self._vocabulary, self._phrases.of, self._phrases.say
        match field:
            case "use" | "when":
                of_side = field == "when" and it.triggers[word].of_side
                who = say("side", kin="friend") if of_side else self._who
                return of(field, word, who=who, whom=who, **arguments)
            case "modify" if self._phrases.has("modify", word):
                return of("modify", word, by=_ANY, sense="more", signed=f"+{_ANY}")
            case "set" | "at_least" | "at_most" if self._phrases.has("set", word):
                return of("set", word, value=_ANY, how=field.partition("_")[2] or "exactly")
            case "reroll":
                roll, _, dice = word.partition(" ")
                return of("reroll", roll, dice=dice or "failures")
            case "forbid" if word == CARDS:
                return say("no-cards")
            case "forbid" if word not in it.bans:
                return say("immune", states=of("state", word))
            case "forbid" | "waive":
                return of(field, word)
            case "cost" | "gain" | "starts_with":
                return of("counter", word, count=2)
            case "until":
                return say("for-the-game") if word == GAME else of("until", word, when=None)
            case "per":
                return say("per-game") if word == GAME else of("per", word)
            case _ if field in _KINDS_OF_WORD:
                return of(_KINDS_OF_WORD[field], word)
        return self._phrases.word(word)

    def _condition(self, name: str) -> str:
        phrases = self._phrases
        if name not in self._vocabulary.conditions:
            return phrases.say("in-state", state=phrases.of("state", name), negated=False)
        if phrases.has("during", name):
            return phrases.of("during", name, who=self._who)
        return phrases.of("if", name)

    def _numbers(self, words: Iterable[str], prefix: str, who: str) -> Labels:
        return self._finished({prefix + word: self._number(word, who) for word in words})

    def _number(self, word: str, who: str) -> str:
        it, phrases = self._vocabulary, self._phrases
        if not phrases.has("number", word) and word in it.counters:
            return phrases.say("counter-number", counters=phrases.of("counter", word, count=2), who=who)
        if not phrases.has("number", word) and word in it.figures:
            return phrases.say("figure", figure=phrases.word(word), who=who)
        return phrases.of("number", word, who=who)

    def _finished(self, labels: Labels) -> Labels:
        """A phrase may be empty, where a sentence needs none."""
        return {word: self._phrases.finished(it) or self._phrases.word(word) for word, it in labels.items()}

    def _say(self, key: str) -> str:
        return self._narrator.say(key, {}, self._lang)


def _key_of(name: str, table: dict[str, Any]) -> str | None:
    return next((key for key, names in table.items() if name in names), None)
