"""Conditions and amounts as a clause writes them, with each unit called by its role there."""

import re
from dataclasses import dataclass, replace
from typing import Any

from arbitre.games.ice_and_fire.cards.interface import Data
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Sheet
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    THAT,
    Amount,
    Compare,
    Fact,
    Of,
    Some,
    Term,
    Unit,
    Unread,
    Yours,
    negated,
    require,
)

_ONE_WORD = re.compile(r"[\w-]+")


@dataclass(frozen=True)
class Naming:
    """The units that a clause can speak of. Bare words concern the one in `hand`."""

    sheet: Sheet
    hand: Unit | None = None
    others: tuple[Unit | None, ...] = ()
    subject: Unit | None = None
    picked: Unit | None = None
    that: Any = None

    @property
    def bearer(self) -> Unit | None:
        return self.sheet.owner or self.subject

    def role(self, unit: Unit) -> str:
        roles = {"owner": [self.sheet.owner], "subject": [self.subject], "other": self.others}
        for role, units in (roles | {"picked": [self.picked]}).items():
            if unit in units:
                return role
        raise Unread

    def about(self, unit: Unit | None) -> "Naming":
        return replace(self, hand=unit)

    def kin(self, unit: Unit, to: str | None = None) -> str:
        """Its side, as seen from another, or from that of the ability's bearer."""
        to = to or ("enemy" if self.sheet.reversed else "friend")
        return "any" if unit.side is None else "friend" if unit.side == to else "enemy"

    def word(self, word: str) -> str:
        return word.removesuffix(THAT) + str(self.that) if word.rpartition("-")[2] == THAT else word

    def conditions(self, facts: list[Fact]) -> list[Any]:
        conditions: list[Any] = []
        for condition in map(self.condition, facts):
            for part in condition["all"] if set(condition) == {"all"} else [condition]:
                conditions += [part] if part not in conditions else []
        return conditions

    def condition(self, fact: Fact) -> Any:
        match fact:
            case str() if isinstance(self.that, tuple) and fact.endswith(f"-{THAT}"):
                return {"any": [replace(self, that=one).word(fact) for one in self.that]}
            case str():
                return self.word(fact)
            case Yours(word, reversed):
                require(reversed or not self.sheet.reversed)
                return reversed if self.sheet.reversed else word
            case Compare(left, sign, right):
                return f"{self.formula(left)} {sign} {self.formula(right)}"
            case Of(unit, condition, _):
                return self.condition(condition) if unit is self.hand else self._of(unit, condition)
            case Some():
                return self._some(fact)
            case {"is": unit}:
                return {"is": self.role(unit)}
            case {"seen-by": unit}:
                require(unit is self.sheet.owner)
                return "seen-by-owner"
            case {"keyword": _} | {"has": _}:
                return fact
        return {field: [self.condition(part) for part in parts] for field, parts in fact.items()}

    def _of(self, unit: Unit, fact: Fact) -> Any:
        role = self.role(unit)
        turned = replace(self, others=(self.hand,)) if role == "other" else self
        condition = turned.about(unit).condition(fact)
        if isinstance(condition, str) and _ONE_WORD.fullmatch(condition):
            return f"{role}.{condition}"
        plain = isinstance(condition, dict) and "of" not in condition
        return {"of": role, **(condition if plain else {"all": [condition]})}

    def _some(self, some: Some) -> Data:
        unit, traits = some.unit, list(some.unit.traits)
        kin = self.kin(unit, self.hand.side if self.hand else None)
        if some.apart and kin == "friend" and self.hand and self.hand.side:
            kin = "ally"
        elif unit.side and self.hand and self.kin(self.hand) != "friend":
            # From an enemy, "enemy" would read as the opposite of what is meant.
            traits.append("friendly" if self.kin(unit) == "friend" else negated(["friendly"]))
            kin = "any"
        if some.within is None:
            traits.append("non-combat" if unit.adviser else negated(["non-combat"]))
        written = {"fallen" if some.fallen else "some": kin} | (
            {} if some.within is None else {"within": some.within}
        )
        conditions = self.about(unit).conditions(traits)
        if len(conditions) == 1 and set(conditions[0]) in ({"keyword"}, {"has"}, {"is"}, {"not"}, {"any"}):
            return written | dict(conditions[0])
        return written | ({"all": conditions} if conditions else {})

    def formula(self, amount: Amount) -> int | str:
        """For an amount that counts no units, and has no limit."""
        require(not (amount.found or amount.limit))
        terms = [self._settled(term) for term in amount.terms]
        plain = [term for term in terms if isinstance(term.factor, int) and not term.word]
        constant = sum(int(term.factor) for term in plain)
        parts = [self._term(term) for term in terms if term not in plain]
        if not parts:
            return constant
        return " + ".join([str(constant)] * bool(constant) + parts).replace("+ -", "- ")

    def _settled(self, term: Term) -> Term:
        return Term(int(term.factor) * int(self.that or 0)) if term.word == THAT else term

    def _term(self, term: Term) -> str:
        word = term.word if term.unit in (None, self.hand) else f"{self.role(term.unit)}.{term.word}"
        if not term.word:
            return str(term.factor)
        return {1: word, -1: f"-{word}"}.get(term.factor, f"{term.factor} * {word}")  # type: ignore[arg-type]
