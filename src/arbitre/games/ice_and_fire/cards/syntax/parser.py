"""Parses a sentence with the grammar of phrases, in all the ways that it can be."""

from collections.abc import Container
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice, product
from threading import Lock
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import PatternStr, TerminalDef

from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase
from arbitre.games.ice_and_fire.cards.syntax.words import phrase, plain

_LONGEST_SENTENCE = 400
_MOST_PARSES = 16


class _Grammar:
    def __init__(self) -> None:
        folder = files("arbitre.games.ice_and_fire.cards") / "grammar"
        parts = sorted((file.name, file.read_text("utf-8")) for file in folder.iterdir() if file.is_file())
        self.phrases: dict[str, str] = {}
        self.lark = Lark(
            "\n".join(text for name, text in parts if name.endswith(".lark")),
            start="sentence",
            ambiguity="explicit",
            maybe_placeholders=True,
            edit_terminals=self._made_plain,
        )
        self.lexicon = frozenset(word for text in self.phrases.values() for word in text.split())
        self._earley, self._lock = self.lark.parser.parser, Lock()
        self._rules = [
            (rule, {it.name for it in rule.expansion if not it.is_term or it.name in self.phrases})
            for rule in self.lark.rules
        ]

    def _made_plain(self, terminal: TerminalDef) -> None:
        if isinstance(terminal.pattern, PatternStr):
            self.phrases[terminal.name] = phrase(terminal.pattern.value)
            terminal.pattern = PatternStr(self.phrases[terminal.name])

    def parse(self, text: str) -> Tree[Token] | None:
        with self._lock:
            self._earley.predictions = self._predictions(text)
            try:
                return self.lark.parse(text)
            except UnexpectedInput:
                return None

    def _predictions(self, text: str) -> dict[Any, list[Any]]:
        """Earley tries every rule at every word. Keeping to those whose words are there is far faster."""
        found = {name for name, words in self.phrases.items() if f" {words}" in f" {text}"}
        rules: dict[Any, list[Any]] = {rule.origin: [] for rule, _ in self._rules}
        waiting = self._rules
        while ready := [rule for rule, needs in waiting if needs <= found]:
            waiting = [(rule, needs) for rule, needs in waiting if not needs <= found]
            for rule in ready:
                rules[rule.origin].append(rule)
                found.add(rule.origin.name)
        return rules


_grammar = cache(_Grammar)


def phrase_names() -> frozenset[str]:
    """The name of each phrase of the grammar: those that a tree may hold."""
    rules = _grammar().lark.rules
    named = {rule.alias or rule.origin.name for rule in rules if rule.alias or not rule.options.expand1}
    return frozenset(str(name) for name in named if not name.startswith("_"))


def parses(sentence: str, names: Container[str]) -> tuple[Phrase, ...]:
    """None, for a sentence that is not made of the grammar's phrases."""
    if len(sentence) > _LONGEST_SENTENCE:
        return ()
    return _parses(plain(sentence, _grammar().lexicon, names))


@lru_cache(maxsize=4096)
def _parses(text: str) -> tuple[Phrase, ...]:
    forest = _grammar().parse(text)
    trees = _unfolded(forest) if forest else []
    return tuple(trees) if len(trees) <= _MOST_PARSES else ()


def _unfolded(node: Any) -> list[Any]:
    """Each different tree that a forest holds, or one more than is allowed."""
    if not isinstance(node, Tree):
        return [node.strip() if isinstance(node, Token) else node]
    if node.data == "_ambig":
        return list(dict.fromkeys(tree for child in node.children for tree in _unfolded(child)))
    choices = islice(product(*map(_unfolded, node.children)), _MOST_PARSES + 1)
    return [Phrase(str(node.data), children) for children in choices]
