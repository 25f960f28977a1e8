"""A game's words and what each means, in Markdown, for its manual."""

from collections.abc import Iterator

from arbitre.kernel.grammar import words
from arbitre.kernel.grammar.abilities import CARDS, GAME
from arbitre.kernel.grammar.sentences.phrases import Phrases
from arbitre.kernel.grammar.vocabulary import Vocabulary

_ANY = "N"
_MORE = {"by": _ANY, "sense": "more", "signed": f"+{_ANY}"}


class WordList:
    def __init__(self, vocabulary: Vocabulary, phrases: Phrases, own_data: tuple[str, ...]) -> None:
        """`own_data` are the fields that the game adds to its abilities."""
        self._vocabulary, self._phrases, self._say = vocabulary, phrases, phrases.say
        self._who = phrases.say("this-piece")
        self._own_data = dict.fromkeys(own_data, _ANY)

    def markdown(self) -> str:
        lines = [f"## {self._say('list-title')}", "", self._say("list-introduction")]
        for fields, meanings in self._tables():
            if meanings:
                lines += ["", f"| {_codes(*fields.split())} | {self._say('list-meaning')} |", "| --- | --- |"]
                lines += [f"| `{word}` | {meaning} |" for word, meaning in meanings.items()]
        return self._phrases.finished("\n".join(lines))

    def _tables(self) -> Iterator[tuple[str, dict[str, str]]]:
        """The fields that take some words, and those words."""
        it, of, who = self._vocabulary, self._phrases.of, self._who
        yield "use", {name: of("use", name, who=who, whom=who, **self._own_data) for name in it.uses}
        yield "when", {name: self._trigger(word) for name, word in it.triggers.items()}
        yield "if unless", {name: self._condition(name) for name in it.conditions}
        yield "modify", {name: self._figure(word) for name, word in it.figures.items()}
        yield (
            "reroll",
            {
                f"{name} {dice}".strip(): of("reroll", name, dice=dice or "failures")
                for name, word in it.rerolls.items()
                for dice in ("", *word.dice)
            },
        )
        cards = {CARDS: self._say("no-cards")} if it.cards else {}
        yield "forbid", {name: of("forbid", name) for name in it.bans} | cards
        yield "waive", {name: of("waive", name) for name in it.waivers}
        yield "state cure if forbid", {name: self._state(word) for name, word in it.states.items()}
        yield "cost gain", {name: of("counter", name, count=_ANY) for name in it.counters}
        yield "free_action", {name: of("action", name) for name in it.actions}
        yield "test", {name: of("test", name) for name in it.tests}
        yield "do", dict(map(self._effect, it.effects.values()))
        for field, known in it.lists.items():
            yield field, {word: of(field, word) for word in known}
        times = {name: of("until", name, when=None) for name in it.durations}
        yield "until per", times | {GAME: self._say("for-the-game")}
        numbers = [*it.numbers, *(name for trigger in it.triggers.values() for name in trigger.numbers)]
        yield _ANY, {name: of("number", name, who=who) for name in numbers}

    def _trigger(self, trigger: words.Trigger) -> str:
        of, say, name = self._phrases.of, self._say, trigger.name
        who = say("side", kin="friend") if trigger.of_side else self._who
        parts = (
            of("when", name, who=who, whom=who, **self._own_data),
            say("list-other", who=of("other", name)) if trigger.other else "",
            say("list-numbers", numbers=_codes(*trigger.numbers)) if trigger.numbers else "",
            say("list-instead", text=of("instead", name, who=who)) if trigger.replaceable else "",
        )
        return self._phrases.chained(parts, "semicolon")

    def _condition(self, name: str) -> str:
        if self._phrases.has("whether", name):
            return self._phrases.of("whether", name, negated=False)
        if self._phrases.has("during", name):
            return self._phrases.of("during", name, who=self._who)
        return self._phrases.of("if", name)

    def _figure(self, figure: words.Figure) -> str:
        printed = self._say("list-printed") if figure.printed else ""
        return self._phrases.chained((self._phrases.of("modify", figure.name, **_MORE), printed), "semicolon")

    def _state(self, state: words.State) -> str:
        said = self._say("in-state", state=self._phrases.of("state", state.name), negated=False)
        return self._phrases.chained((said, self._say("list-token") if state.token else ""), "semicolon")

    def _effect(self, effect: words.Effect) -> tuple[str, str]:
        settings = dict(zip(effect.settings, "XYZ" * len(effect.settings), strict=False))
        settings |= dict.fromkeys(effect.lists, "[…]") | dict.fromkeys(effect.flags, "true")
        written = {effect.name: _ANY if effect.amount else "true", **settings}
        said = self._phrases.of("effect", effect.name, amount=_ANY if effect.amount else None, **settings)
        return ", ".join(f"{name} = {value}" for name, value in written.items()), said


def _codes(*names: str) -> str:
    return ", ".join(f"`{name}`" for name in names)
