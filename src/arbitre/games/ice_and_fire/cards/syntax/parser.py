"""Parses a sentence with the grammar of phrases, in all the ways that it can be."""

from collections import defaultdict
from collections.abc import Container
from functools import cache, lru_cache
from importlib.resources import files
from itertools import islice, product
from threading import Lock
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput
from lark.lexer import PatternStr, TerminalDef

from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase
from arbitre.games.ice_and_fire.cards.syntax.rewordings import Rewordings
from arbitre.games.ice_and_fire.cards.syntax.words import phrase, plain

_LONGEST_SENTENCE = 400
_MOST_PARSES = 24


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
        self.rewordings = Rewordings(dict(parts)["synonyms.txt"] + dict(parts)["rewordings.txt"])
        self.lexicon = self.rewordings.lexicon.union(*map(str.split, self.phrases.values()))
        self._earley, self._lock = self.lark.parser.parser, Lock()
        self._needs = [
            {str(it.name) for it in rule.expansion if not it.is_term or it.name in self.phrases}
            for rule in self.lark.rules
        ]
        self._users: dict[str, list[int]] = defaultdict(list)
        for place, needs in enumerate(self._needs):
            for name in needs or {""}:
                self._users[name].append(place)
        self._sizes = [len(needs) or 1 for needs in self._needs]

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
        text, lacking = f" {text}", list(self._sizes)
        found = ["", *(name for name, words in self.phrases.items() if f" {words}" in text)]
        rules: dict[Any, list[Any]] = defaultdict(list)
        for name in found:
            for place in self._users[name]:
                lacking[place] -= 1
                if not lacking[place]:
                    rule = self.lark.rules[place]
                    found += [] if rule.origin in rules else [str(rule.origin.name)]
                    rules[rule.origin].append(rule)
        return rules


_grammar = cache(_Grammar)


def phrase_names() -> frozenset[str]:
    """The name of each phrase of the grammar: those that a tree may hold."""
    rules = _grammar().lark.rules
    named = {rule.alias or rule.origin.name for rule in rules if rule.alias or not rule.options.expand1}
    return frozenset(name.partition("{")[0] for name in named if not name.startswith("_"))


def parses(sentence: str, names: Container[str], reworded: bool = False) -> tuple[Phrase, ...]:
    """None, for a sentence that is not made of the grammar's phrases, as it stands or `reworded`."""
    if len(sentence) > _LONGEST_SENTENCE:
        return ()
    text = plain(sentence, _grammar().lexicon, names)
    if not reworded:
        return _parses(text)
    return _parses(usual) if (usual := _grammar().rewordings.usual(text)) != text else ()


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
