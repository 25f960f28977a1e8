"""Whether an ability makes sense in a game. It all follows from the game's vocabulary."""

from collections.abc import Collection, Iterable
from functools import cache
from typing import Any

from msgspec.structs import asdict

from arbitre.kernel.errors import Unsound
from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.abilities import (
    BRANCHES,
    CARDS,
    GAME,
    LASTING_EFFECTS,
    Ability,
    Clause,
    Condition,
    Requirement,
)
from arbitre.kernel.grammar.amounts import Comparison, Dice, Named, Unreadable, condition_of, factors_of
from arbitre.kernel.grammar.possibility import check_possible
from arbitre.kernel.grammar.vocabulary import Vocabulary

Place = tuple[str | int, ...]

_CONTRADICTIONS = (
    *(("use", "when"), ("range", "aura"), ("targets", "aura"), ("rounds", "until"), ("aura", "sight")),
    *(("each", "aura"), ("each", "range"), ("each", "targets"), ("test", "roll")),
)
_NEED_A_TRIGGER = ("who", "optional", "instead")
_NEED_A_MOMENT = (
    *("cost", "uses", "chance", "targets", "range", "around", "sight", "times", "plus", "until"),
    *("roll", *BRANCHES),
)
_NOT_IN_A_BRANCH = ("use", "when", "who", "within", "uses", "per")
_PAIRED = (
    *(("within", "who"), ("per", "uses"), ("passed", "test")),
    *(("failed", "test"), ("outcomes", "roll"), ("roll", "outcomes")),
)
_LENGTHS = ("range", "aura", "within")
"""These count as given even at 0."""
_AIMED = ("aura", "each", "targets", "range", "around", "sight")
_KINDS = ('target = "ally"', '"friend"', '"enemy"', '"any"')


def check_ability(ability: Ability, vocabulary: Vocabulary, profile: Any = None) -> None:
    """Raise `Unsound` for a fault. With its owner's profile, also if that lacks what the ability needs."""
    if not (ability.text or any(clause.effects or clause.remind for clause in ability.numbered)):
        raise Unsound((), "ability-empty", id=ability.id)
    for counter in ability.starts_with:
        if counter not in (kept := [name for name, it in vocabulary.counters.items() if not it.of]):
            raise Unsound(("starts_with",), "unknown-word", word=counter, known=kept)
    for index, root in enumerate(ability.roots):
        place = ("clauses", index - 1) if index else ()
        if index and root.use:
            raise Unsound((*place, "use"), "ability-use-first")
        _ClauseCheck(ability, root, root, place, vocabulary).run()
        # A library's rule goes to whichever unit a list gives it.
        check_possible(root, place, vocabulary, None if ability.rule else profile)
    vocabulary.check(ability)


class _ClauseCheck:
    def __init__(
        self,
        ability: Ability,
        root: Clause,
        clause: Clause,
        place: Place,
        vocabulary: Vocabulary,
        numbers: tuple[str, ...] = (),
    ) -> None:
        self.ability, self.root, self.clause, self.place = ability, root, clause, place
        self.vocabulary = vocabulary
        self.trigger = vocabulary.triggers.get(root.when or "")
        self.given = {name for name, value in asdict(clause).items() if value}
        self.given.update(name for name in _LENGTHS if getattr(clause, name) is not None)
        self.numbers = numbers or (*vocabulary.number_words, *(self.trigger.numbers if self.trigger else ()))

    def run(self) -> None:
        self._words()
        for name, value in self.clause.do.items():
            self._own_list(name, value)
        self._amounts()
        self._fields_that_go_together()
        self._timing()
        self._duration()
        self._aim()
        self._own_effects()
        self._parts()

    def _fault(self, at: str, key: str, /, **details: Any) -> Unsound:
        return Unsound((*self.place, at), key, **details)

    def _needs(self, name: str, met: object, needs: str | Collection[str]) -> None:
        if name in self.given and not met:
            raise self._fault(name, "ability-needs", field=name, needs=needs)

    def _known(self, at: str, given: Iterable[str], known: tuple[str, ...]) -> None:
        for word in given:
            if word not in known:
                raise self._fault(at, "unknown-word", word=word, known=known)

    def _words(self) -> None:
        clause, vocabulary = self.clause, self.vocabulary
        for name, known in known_words(vocabulary).items():
            if isinstance(value := getattr(clause, name), str):
                self._known(name, [value], known)
            elif value and not isinstance(value, int):
                self._known(name, value, known)
        for name in unused_fields(vocabulary):
            if name in self.given:
                raise self._fault("with" if name == "weapon" else name, "not-in-this-game", field=name)
        written = {"if": clause.conditions, "unless": clause.unless}
        for at, conditions in (
            written | {"other_if": clause.other_if, "target_if": clause.target_if}
        ).items():
            for condition in conditions:
                self._condition(at, condition)

    def _condition(self, at: str, condition: Condition) -> None:
        if isinstance(condition, Requirement):
            if condition == Requirement(of=condition.of):
                raise self._fault(at, "condition-empty")
            if condition.within is not None and not condition.some:
                raise self._fault(at, "ability-needs", field="within", needs="some")
            if condition.some and condition.fallen:
                raise self._fault(at, "ability-contradiction", first="some", second="fallen")
            self._party(at, condition.of)
            self._party(at, condition.party)
            for part in (*condition.all, *condition.any, *condition.none):
                self._condition(at, part)
        elif isinstance(read := condition_of(condition), Comparison):
            self._amount(at, read.left, dice=False)
            self._amount(at, read.right, dice=False)
        else:
            self._party(at, read.party)
            self._known(at, [read.word], (*self.vocabulary.conditions, *self.vocabulary.states))

    def _party(self, at: str, party: str | None) -> None:
        if party == "picked" and self.clause is self.root:
            raise self._fault(at, "ability-needs", field=party, needs=BRANCHES)
        if party == "subject" and (self.trigger is None or (self.trigger.of_side and not self._delayed)):
            raise self._fault(at, "ability-needs", field=party, needs="when")
        if party == "other" and self.trigger and not self.trigger.other:
            raise self._fault(at, "ability-no-other-party", when=self.trigger.name)

    @property
    def _delayed(self) -> bool:
        return any(self.root is it for it in self.ability.delayed)

    def _amounts(self) -> None:
        clause = self.clause
        for at, amount in clause.formulas:
            self._amount(at, amount, dice=not (self.root.standing or at == "cost"))
        effects = self.vocabulary.effects
        scaled = clause.heal or clause.wounds or any(effects[it].amount for it in clause.do if it in effects)
        for name in ("for_each", "limit"):
            self._needs(name, scaled or clause.modify, ("modify", "heal", "wounds"))
        self._needs("plus", scaled, ("heal", "wounds"))
        self._needs(
            "times", scaled or (self.trigger and clause.times in self.trigger.numbers), ("heal", "wounds")
        )

    def _amount(self, at: str, amount: int | str, dice: bool) -> None:
        try:
            factors = list(factors_of(amount))
        except Unreadable:
            raise self._fault(at, "amount-unreadable", amount=amount) from None
        for factor in factors:
            if isinstance(factor, Dice) and not dice:
                raise self._fault(at, "amount-no-dice", amount=amount)
            if isinstance(factor, Named):
                self._party(at, factor.party)
                self._known(at, [factor.word], self.numbers)

    def _fields_that_go_together(self) -> None:
        clause = self.clause
        for first, second in _CONTRADICTIONS:
            if first in self.given and second in self.given:
                raise self._fault(second, "ability-contradiction", first=first, second=second)
        for name, needed in _PAIRED:
            self._needs(name, needed in self.given, needed)
        if both := [word for word in clause.conditions if word in clause.unless and isinstance(word, str)]:
            first, second = f'if = "{both[0]}"', f'unless = "{both[0]}"'
            raise self._fault("unless", "ability-contradiction", first=first, second=second)
        if clause.choices != 1 and not clause.choose:
            raise self._fault("choices", "ability-needs", field="choices", needs="choose")
        for needed in ("optional", "cost") if clause is self.root else ():
            self._needs("again", needed in self.given, needed)
        if clause.for_each:
            self._needs("for_each", clause.for_each.some or clause.for_each.fallen, ("some", "fallen"))
            self._condition("for_each", clause.for_each)
        scores = [outcome.score for outcome in clause.outcomes]
        if None in scores or len(set(scores)) < len(scores):
            raise self._fault("outcomes", "outcomes-need-scores")

    def _timing(self) -> None:
        clause, root = self.clause, self.root
        for name in _NOT_IN_A_BRANCH if clause is not root else ():
            if name in self.given:
                raise self._fault(name, "not-in-a-branch", field=name)
        self._needs("by", clause is not root or self._delayed, BRANCHES)
        for name in ("uses", "within") if self._delayed else ():
            self._needs(name, False, "when")
        for name in _NEED_A_TRIGGER:
            self._needs(name, root.when or (name == "optional" and clause is not root), "when")
        instant = [name for name in clause.effects if name not in LASTING_EFFECTS]
        for name in (*_NEED_A_MOMENT, *instant) if root.standing else ():
            self._needs(name, False, ("use", "when"))
        if root.when and not (root.optional or self.vocabulary.cards):
            self._needs("cost", clause is not root, ("use", "optional"))
        if CARDS in clause.forbid:
            self._needs("forbid", root.when, "when")
        replaceable = [name for name, trigger in self.vocabulary.triggers.items() if trigger.replaceable]
        self._needs("instead", root.when in replaceable, replaceable)
        timing: words.Timing | None = self.trigger or self.vocabulary.uses.get(root.use or "")
        for name in timing.rules_out if timing else ():
            if timing and name in clause.conditions:
                raise self._fault("if", "never-holds", word=timing.name)
            if timing and (name in clause.do or getattr(clause, name, None)):
                raise self._fault(name, "ability-contradiction", first=timing.name, second=name)

    def _duration(self) -> None:
        clause = self.clause
        lasts = clause.state or clause.changes or clause.later
        if clause.rounds and (self.root.standing or not lasts):
            raise self._fault("rounds", "ability-nothing-lasts", id=self.ability.id)
        self._needs("until", lasts, ("modify", "reroll", "forbid", "state"))

    def _aim(self) -> None:
        clause, root = self.clause, self.root
        for name in _AIMED:
            # A power that names no target may still have a range, for its game to read.
            self._needs(name, clause.aims_at_others or (name == "range" and root.use), _KINDS)
        if clause.aims_at_others and root.standing and not clause.reaches_all:
            raise self._fault(
                "target", "ability-needs", field="target", needs=("use", "when", "aura", "each")
            )
        if clause.target in ("other", "subject") and root.use:
            raise self._fault("target", "ability-needs", field=f'target = "{clause.target}"', needs="when")
        if clause.target in ("subject", "picked"):
            self._party("target", clause.target)
        for name in ("other_if", *(["target"] if clause.target == "other" else [])):
            if name in self.given:
                self._party(name, "other")
        self._party("around", clause.around)

    def _own_effects(self) -> None:
        clause, effects = self.clause, self.vocabulary.effects
        moment = self.root.when or self.root.use
        for name, value in clause.do.items():
            if (effect := effects.get(name)) is None:
                owners = [it.name for it in effects.values() if name in it.settings]
                if not any(owner in clause.do for owner in owners):
                    raise self._fault(name, "ability-needs", field=name, needs=owners)
            elif name not in effect.lists and effect.amount == isinstance(value, bool):
                raise self._fault(name, "effect-value", field=name, amount=effect.amount)
            elif effect.only_at and moment not in effect.only_at:
                raise self._fault(name, "ability-needs", field=name, needs=effect.only_at)
            elif effect.alone and (other := "target" if clause.target else _besides(clause, name)):
                raise self._fault(name, "ability-contradiction", first=name, second=other)

    def _own_list(self, name: str, value: object) -> None:
        known = self.vocabulary.lists.get(name)
        if known and not (value and isinstance(value, tuple)):
            raise self._fault(name, "effect-list", field=name, known=known)
        if not known and isinstance(value, tuple):
            raise self._fault(name, "effect-value", field=name, amount=name not in self.vocabulary.flags)
        for word in self.clause.own_words.get(name, ()):
            self._known(name, [word], known or ())
            self._party(name, word)

    def _parts(self) -> None:
        given = {"outcomes": ("roll",), "failed": ("margin",)}
        for name in BRANCHES:
            for index, branch in enumerate(getattr(self.clause, name)):
                place, numbers = (*self.place, name, index), self.numbers + given.get(name, ())
                if branch.score is not None and name != "outcomes":
                    raise Unsound((*place, "from"), "ability-needs", field="from", needs="outcomes")
                if branch.again and name != "choose":
                    raise Unsound((*place, "again"), "not-in-a-branch", field="again")
                if name != "later":
                    _ClauseCheck(self.ability, self.root, branch, place, self.vocabulary, numbers).run()
                elif not branch.when:
                    raise Unsound(place, "ability-needs", field=name, needs="when")
                else:
                    _ClauseCheck(self.ability, branch, branch, place, self.vocabulary).run()
                    check_possible(branch, place, self.vocabulary, None)
        for index, granted in enumerate(self.clause.grant):
            # Lasting effects are told apart by their ability's id, so its own would undo the grant.
            if granted.id == self.ability.id:
                raise self._fault("grant", "grants-its-own-id", id=granted.id)
            try:
                check_ability(granted, self.vocabulary)
            except Unsound as fault:
                raise Unsound(
                    (*self.place, "grant", index, *fault.path), fault.key, **fault.details
                ) from None


def _besides(clause: Clause, name: str) -> str | None:
    return next((it for it in (*clause.effects, *clause.do) if it not in ("do", name)), None)


@cache
def known_words(vocabulary: Vocabulary) -> dict[str, tuple[str, ...]]:
    """For each field of a clause that holds the game's words or is keyed by them, those that it may."""
    printed = [name for name, figure in vocabulary.figures.items() if figure.printed]
    known: dict[str, Iterable[str]] = {
        "use": vocabulary.uses,
        "when": vocabulary.triggers,
        "modify": vocabulary.figures,
        **dict.fromkeys(("set", "at_least", "at_most"), printed),
        "reroll": vocabulary.reroll_words,
        "forbid": (*vocabulary.bans, *vocabulary.states, *([CARDS] if vocabulary.cards else ())),
        "waive": vocabulary.waivers,
        **dict.fromkeys(("state", "cure"), vocabulary.states),
        **dict.fromkeys(("cost", "gain"), vocabulary.counters),
        **dict.fromkeys(("until", "per"), (*vocabulary.durations, GAME)),
        "free_action": vocabulary.actions,
        "test": vocabulary.tests,
        "do": vocabulary.own_fields,
    }
    return {name: tuple(dict.fromkeys(names)) for name, names in known.items()}


@cache
def unused_fields(vocabulary: Vocabulary) -> tuple[str, ...]:
    """The fields of a clause that this game would ignore, and so that its files may not have."""
    honoured = {
        "sight": vocabulary.sight,
        "weapon": vocabulary.weapons,
        **dict.fromkeys(("draw", "discard", "take"), vocabulary.cards),
        "gain": vocabulary.counters,
        # A game that declares no counter may still charge for its powers in its own way.
        "cost": vocabulary.counters or any(use.during is None for use in vocabulary.uses.values()),
    }
    return tuple(name for name, known in honoured.items() if not known)
