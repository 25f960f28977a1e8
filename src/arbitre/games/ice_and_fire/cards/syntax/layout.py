"""Cuts a text into sentences, and gathers those that stand or fall together."""

import re
from collections.abc import Iterable, Iterator

from msgspec import Struct

from arbitre.games.ice_and_fire.cards.interface import Passage

_PLAIN = str.maketrans({"’": "'", "‘": "'", "”": '"', "“": '"', "″": '"', "−": "-", "–": "-"})
_MARKDOWN = re.compile(r"\*+|__+")
_BULLET = re.compile(r"(?:[•·●▪]|- (?!\d))\s*")
_LABEL = re.compile(r"(?:\d+\+?|\[\w+\]):")
_ICON = re.compile(r"(\d?)\[([A-Z]+)\]")
_ICONS = {
    "MONEY": "Wealth",
    "LETTER": "Tactics",
    "SWORDS": "Combat",
    "HORSE": "Maneuver",
    "MOVEMENT": "Speed",
}
_BULLET_IN_A_LINE = re.compile(r"(?<=[.:]) (?=[-•] ?[A-Z])")
_PUNCTUATION = (
    (re.compile(r"\b(On a (?:success|failure)): (?=\w)"), r"\1, "),
    (re.compile(r"([Aa]ttach this card [^.:]+?)[;,] (?:and )?while attached"), r"\1. While attached"),
    (re.compile(r"\b([Cc]hoose \d)\.$"), r"\1:"),
)
_SENTENCE = re.compile(r" *\([A-Z][^()]*\)\.?|(?:\([^()]*\)|\[[^\[\]]*\]|\.(?=\d)|[^.:])+[.:]*")
_OPENS_A_RULE = re.compile(
    r"(?i)each time|when|once (?:per|each)|at the (?:start|end)|while|as long as|[il]nfluence\b"
    r"|(?:after|before) deployment|this (?:unit|model)|each model|[\w' ]+ (?:begins|starts) the game"
)
_FOLLOWS = re.compile(r"(?i)(?:if|on a|on failure|otherwise|then|instead|it|they|that|those|also)\b|\(")


class Sentence(Struct, frozen=True, eq=False):
    text: str
    starts_line: bool = False
    bullet: bool = False
    trigger: bool = False
    """Whether it is the heading of an order or a card."""

    @property
    def is_label(self) -> bool:
        """Whether it opens an item of a list, as "2+:" does."""
        return bool(_LABEL.fullmatch(self.text))


Paragraph = tuple[Sentence, ...]
"""One rule of a text: a trigger with all that follows from it, or a line that stands alone."""


def shown(passages: Iterable[Passage]) -> str:
    """The player's own text, without its Markdown."""
    lines = (
        line for passage in passages for line in _lines((" ".join(passage.trigger.split()), *passage.lines))
    )
    return _with_icons_named("\n".join(lines))


def shown_sentences(sentences: Iterable[Sentence]) -> str:
    """One to a line."""
    return _with_icons_named("\n".join("• " * it.bullet + it.text for it in sentences))


def _with_icons_named(text: str) -> str:
    return _ICON.sub(lambda icon: f"{icon[1]} {_ICONS.get(icon[2], icon[2].title())}".lstrip(), text)


def _lines(written: Iterable[str]) -> Iterator[str]:
    lines = (" ".join(_MARKDOWN.sub("", line).split()) for text in written for line in text.splitlines())
    return (part for line in lines if line for part in _BULLET_IN_A_LINE.split(line))


def _sentences(line: str) -> list[Sentence]:
    line = line.translate(_PLAIN).replace("''", '"')
    for slip, usual in _PUNCTUATION:
        line = slip.sub(usual, line)
    bullet = _BULLET.match(line)
    texts = [text.strip() for text in _SENTENCE.findall(line[bullet.end() :] if bullet else line)]
    return [
        Sentence(text, starts_line=not place, bullet=bool(bullet) and not place)
        for place, text in enumerate(filter(None, texts))
    ]


def paragraphs(passages: Iterable[Passage]) -> Iterator[Paragraph]:
    for passage in passages:
        lines = list(filter(None, map(_sentences, _lines(passage.lines))))
        if heading := " ".join(_lines([passage.trigger])).translate(_PLAIN):
            yield (Sentence(heading.rstrip(":.") + ":", trigger=True), *(it for line in lines for it in line))
        else:
            yield from _gathered(lines)


def _gathered(lines: list[list[Sentence]]) -> Iterator[Paragraph]:
    paragraph: list[Sentence] = []
    for line in lines:
        if paragraph and not _continues(paragraph, line[0]):
            yield tuple(paragraph)
            paragraph = []
        paragraph += line
    if paragraph:
        yield tuple(paragraph)


def _continues(paragraph: list[Sentence], start: Sentence) -> bool:
    """Whether a line goes on from those above it. In doubt it does, so that it falls with them."""
    if paragraph[0].text.lower().startswith(("influence", "lnfluence")) and len(paragraph) == 1:
        return False
    if paragraph[-1].text.endswith(":"):
        return True
    if start.is_label:
        return True
    if start.bullet:
        return not paragraph[0].bullet and any(it.text.endswith(":") for it in paragraph)
    return bool(_FOLLOWS.match(start.text)) or not (paragraph[0].bullet or _OPENS_A_RULE.match(start.text))
