"""What a clause does to its target, as verbs for a subject that is yet to come: “heals 2 wounds”."""

from collections.abc import Iterator

from arbitre.kernel.grammar.abilities import ABILITIES, CARDS, GAME, Ability, Clause
from arbitre.kernel.grammar.sentences.amounts import AmountWriter
from arbitre.kernel.grammar.sentences.conditions import ConditionWriter
from arbitre.kernel.grammar.sentences.parties import Scope
from arbitre.kernel.grammar.sentences.phrases import Phrases
from arbitre.kernel.grammar.vocabulary import Vocabulary


class EffectWriter:
    def __init__(
        self, vocabulary: Vocabulary, phrases: Phrases, amounts: AmountWriter, conditions: ConditionWriter
    ) -> None:
        self._vocabulary, self._phrases = vocabulary, phrases
        self._amounts, self._conditions = amounts, conditions
        self.granted: dict[str, Ability] = {}
        """By name: the abilities that have been spoken of, and are still to be explained."""

    def said(self, clause: Clause, scope: Scope, root: Clause) -> str:
        """In the order that they happen."""
        phrases = self._phrases
        before = list(self._mending(clause, scope))
        lasting = list(self._lasting(clause, scope))
        if lasting and (time := self.time(clause, root)):
            lasting = [phrases.say("lasting", what=phrases.listed(lasting), time=time, count=len(lasting))]
        after = list(self._harming(clause, scope))
        several = len(clause.changes) > 1 and not root.standing
        return phrases.listed((*before, *lasting, *after), "and-also" if several else "and")

    def counters(self, counter: str, amount: int | str) -> str:
        name = self._phrases.of("counter", counter, count=amount)
        return self._phrases.say("counters", count=amount, counters=name)

    def gain(self, counter: str, amount: int | str, scope: Scope) -> str:
        change = self._amounts.change(amount, scope)
        return self._phrases.say(
            "gains", sense=change["sense"], counters=self.counters(counter, change["by"])
        )

    def _is_token(self, clause: Clause) -> bool:
        return clause.state in self._vocabulary.tokens and not (clause.rounds or clause.until)

    def time(self, clause: Clause, root: Clause) -> str:
        if root.standing:
            return ""
        if clause.until and clause.until != GAME:
            return self._phrases.of("until", clause.until, when=root.when)
        return self._phrases.say("for-the-game" if clause.until else "for-rounds", rounds=clause.rounds or 1)

    def _mending(self, clause: Clause, scope: Scope) -> Iterator[str]:
        phrases = self._phrases
        if clause.heal:
            yield self._counted(
                phrases.say("heals", amount=self._scaled(clause.heal, clause, scope)), clause, scope
            )
        if clause.cure:
            yield phrases.say("cured", state=phrases.of("state", clause.cure))
        if clause.state and self._is_token(clause):
            yield phrases.say("takes-token", state=phrases.of("state", clause.state))

    def _lasting(self, clause: Clause, scope: Scope) -> Iterator[str]:
        phrases, vocabulary = self._phrases, self._vocabulary
        if clause.state and not self._is_token(clause):
            yield phrases.say("in-state", state=phrases.of("state", clause.state), negated=False)
        for how, table in (("exactly", clause.set), ("least", clause.at_least), ("most", clause.at_most)):
            for figure, amount in table.items():
                yield phrases.of("set", figure, how=how, value=self._amounts.said(amount, scope))
        yield from self._modified(clause, scope)
        for roll, _, dice in (name.partition(" ") for name in clause.reroll):
            yield phrases.of("reroll", roll, dice=dice or "failures")
        states = [name for name in clause.forbid if name in vocabulary.states and name not in vocabulary.bans]
        for name in clause.forbid:
            if name not in states:
                yield phrases.say("no-cards") if name == CARDS else phrases.of("forbid", name)
        if states:
            yield phrases.say(
                "immune", states=phrases.listed((phrases.of("state", it) for it in states), "or")
            )
        yield from (phrases.of("waive", rule) for rule in clause.waive)
        kinds = [id for id in clause.suppress if phrases.has("suppress", id)]
        lost = [id for id in clause.suppress if id not in (ABILITIES, *kinds)]
        yield from (phrases.of("suppress", kind) for kind in kinds)
        for verb, names in (
            ("gains-abilities", [self._grant(ability) for ability in clause.grant]),
            ("loses-abilities", [phrases.name("ability", id) for id in lost]),
        ):
            if names:
                quoted = phrases.listed(phrases.say("ability-name", name=name) for name in names)
                yield phrases.say(verb, names=quoted, count=len(names))

        if ABILITIES in clause.suppress:
            yield phrases.say("loses-all-abilities")

    def _grant(self, ability: Ability) -> str:
        name = (
            self._phrases.quoted(ability.name) if ability.name else self._phrases.name("ability", ability.id)
        )
        if ability not in self.granted.values():
            self.granted[name] = ability
        return name

    def _modified(self, clause: Clause, scope: Scope) -> Iterator[str]:
        phrases = self._phrases
        changes = [
            phrases.of("modify", figure, **self._amounts.change(amount, scope))
            for figure, amount in clause.modify.items()
        ]
        if changes and (clause.for_each or clause.limit):
            changes = [self._counted(phrases.listed(changes), clause, scope)]
        yield from changes

    def _counted(self, what: str, clause: Clause, scope: Scope) -> str:
        """With its `for_each` and its `limit`."""
        phrases = self._phrases
        if each := clause.for_each:
            pieces = self._conditions.found(each, scope.about(each.of, phrases), "each")
            what = phrases.say("for-each", what=what, pieces=pieces)
            if clause.plus and not clause.modify:
                what = phrases.say("and-more", what=what, **self._amounts.change(clause.plus, scope))
        return phrases.say("limited", what=what, limit=clause.limit) if clause.limit else what

    def untargeted(self, clause: Clause, scope: Scope) -> Iterator[str]:
        """Each as a whole statement."""
        phrases, vocabulary = self._phrases, self._vocabulary
        for name in vocabulary.untargeted(clause):
            if name in clause.do:
                yield phrases.of("effect", name, amount=self._setting(clause.own_amounts[name], scope))
            elif name in vocabulary.counters:
                what = self.gain(name, vocabulary.amounts_in(clause.gain)[name], scope)
                yield phrases.say("does", who=phrases.say("this-ability"), what=what)
        for name in ("draw", "discard"):
            if count := getattr(clause, name):
                yield phrases.say(name, count=count)
        if search := clause.take:
            names = [phrases.say("ability-name", name=phrases.name("ability", id)) for id in search.among]
            piles = phrases.listed((phrases.say("pile", pile=pile) for pile in search.piles), "or")
            yield phrases.say("take", names=phrases.listed(names, "or") or None, piles=piles)
        if clause.detach:
            yield phrases.say("detach")

    def _harming(self, clause: Clause, scope: Scope) -> Iterator[str]:
        phrases = self._phrases
        if not isinstance(clause.gain, int):
            gains = {
                name: it for name, it in clause.gain.items() if not self._vocabulary.counters[name].apart
            }
            yield from (self.gain(counter, amount, scope) for counter, amount in gains.items())
        if clause.destroy:
            yield phrases.say("destroyed")
        elif clause.wounds:
            yield self._counted(
                phrases.say("wounds", amount=self._scaled(clause.wounds, clause, scope)), clause, scope
            )
        for name, effect in self._vocabulary.effects.items():
            if name in clause.do and not effect.of_side:
                amount = self._scaled(clause.own_amounts[name], clause, scope) if effect.amount else None
                settings = {it: self._setting(clause.own_amounts.get(it), scope) for it in effect.settings}
                settings |= {it: self._options(it, clause, scope) for it in effect.lists}
                said = phrases.of("effect", name, amount=amount, **settings)
                yield self._counted(said, clause, scope) if effect.amount else said
        if clause.free_action:
            yield phrases.of("action", clause.free_action)
        if clause.test:
            yield phrases.of("test", clause.test)

    def _options(self, field: str, clause: Clause, scope: Scope) -> str | None:
        """A word that names a party is said as that party is."""
        parties = {"other": scope.other, "subject": scope.subject, "picked": scope.picked}
        said = (
            party.name if (party := parties.get(word)) else self._phrases.of(field, word)
            for word in clause.own_words.get(field, ())
        )
        return self._phrases.listed(said, "or") or None

    def _setting(self, value: bool | int | str | None, scope: Scope) -> bool | int | str | None:
        return self._amounts.said(value, scope) if isinstance(value, str) else value

    def _scaled(self, amount: int | str, clause: Clause, scope: Scope) -> int | str:
        return self._amounts.scaled(amount, clause.times, None if clause.for_each else clause.plus, scope)
