"""Reads as much of a card as can be read in one way only, and leaves the rest as reminders."""

import re
from collections.abc import Iterator, Sequence

from msgspec import Struct, json

from arbitre.games.ice_and_fire.cards.interface import CardText, Data, Facts, Names, Reading
from arbitre.games.ice_and_fire.cards.list_rules import list_rules
from arbitre.games.ice_and_fire.cards.meaning.context.terms import Unread
from arbitre.games.ice_and_fire.cards.meaning.sentences.paragraphs import Line, Parsed, outline_of
from arbitre.games.ice_and_fire.cards.names import glossaries
from arbitre.games.ice_and_fire.cards.syntax.layout import Paragraph, Sentence, paragraphs, shown_sentences
from arbitre.games.ice_and_fire.cards.syntax.parser import parses
from arbitre.games.ice_and_fire.cards.writing.abilities import ability_of, checked

_MOST_READINGS = 32
_MOST_SENTENCES = 60
_ALTERS_WHAT_PRECEDES = re.compile(
    r"(?i)\b(?:instead|otherwise|unless|except|however|must|only|before|maximum|either|both|re-roll this"
    r"|(?:remove|discard) this card"
    r"|(?:may|can|does|do) ?not|automatically|up to \d+ \w+ tokens|this (?:roll|action|move|test|effect))\b"
)


_OPEN_A_TRIGGER = ("when", "each", "after", "whenever")
_NARROW = ("in", "on", "with", "by", "from", "while", "during", "that", "within", "against")
_VERB = re.compile(
    r"(?i)\b(?:activates|is attacked|attacks|is destroyed|is (?:successfully )?charged"
    r"|(?:is performing|performs|completes|passes|fails) an? (?:\w+ )?(?:attack|action|test))\b"
)


Way = tuple[Line, ...]
"""One way to read some sentences."""


class _Result(Struct, frozen=True):
    ability: Data
    facts: Facts


def read_card(text: CardText, names: Names) -> Reading:
    return _Reader(text, names).reading()


class _Reader:
    """Meaning is built up in place, so each trial reads the card afresh from the paragraphs `settled`."""

    def __init__(self, text: CardText, names: Names) -> None:
        self.text, self.names = text, glossaries(names)
        self.settled: list[Parsed] = []
        self.unread: list[str] = []
        self.stumbles: list[str] = []

    def reading(self) -> Reading:
        written = list(paragraphs(self.text.passages))
        too_long = sum(map(len, written)) > _MOST_SENTENCES
        for paragraph in written:
            if too_long:
                self.unread += [sentence.text for sentence in paragraph]
            else:
                self._settle(paragraph)
        result = self._result()
        acts = result.facts != Facts() or checked(result.ability, self.text).status != "reminder"
        sentences = (line.phrase for parsed in self.settled for line in parsed.lines)
        return Reading(
            ability=result.ability,
            facts=result.facts,
            status="reminder" if not acts else "partial" if self.unread else "applied",
            unread=tuple(self.unread if acts else (it.text for paragraph in written for it in paragraph)),
            stumbles=tuple(self.stumbles),
            phrases=frozenset(name for it in sentences if it for name in it.names()),
        )

    def _result(self, *more: Parsed) -> _Result:
        card = outline_of(self.text, self.names, [*self.settled, *more])
        ability = ability_of(card)
        checked(ability, self.text)
        return _Result(ability, card.facts)

    def _settle(self, paragraph: Paragraph) -> None:
        beginnings = list(self._beginnings(paragraph))
        for length in range(len(beginnings), 0, -1):
            rest = paragraph[length:]
            if (not rest or _may_be_left(paragraph[:length], rest)) and self._keep(
                beginnings[length - 1], rest
            ):
                break
        else:
            length = 0
            _ = any(self._keep(ways, paragraph, opening=True) for ways in self._openings(paragraph[0]))
        self.unread += [sentence.text for sentence in paragraph[length:]]
        if length < len(paragraph):
            self.stumbles.append(paragraph[min(len(beginnings), len(paragraph) - 1)].text)

    def _beginnings(self, paragraph: Sequence[Sentence]) -> Iterator[list[Way]]:
        """The ways to read its first sentence, then its first two, and so on while there are any."""
        ways: list[Way] = [()]
        for sentence in paragraph:
            ways = self._longer(ways, sentence) or self._longer(ways, sentence, reworded=True)
            if not 0 < len(ways) <= _MOST_READINGS:
                return
            yield ways

    def _longer(self, ways: list[Way], sentence: Sentence, reworded: bool = False) -> list[Way]:
        longer = [(*way, line) for way in ways for line in self._lines(sentence, way, reworded)]
        return [way for way in longer if self._has_a_meaning(way)]

    def _lines(self, sentence: Sentence, before: Way, reworded: bool) -> list[Line]:
        earlier = [*(line for it in self.settled for line in it.lines), *before]
        if rules := list_rules(sentence.text, tuple(rule for line in earlier for rule in line.rules)):
            return [Line(sentence, rules=rules)]
        phrases = () if self.text.kind == "requirement" else parses(sentence.text, self.names, reworded)
        return [Line(sentence, phrase) for phrase in phrases]

    def _has_a_meaning(self, lines: Way) -> bool:
        try:
            outline_of(self.text, self.names, [*self.settled, Parsed(lines, unfinished=True)])
        except Unread:
            return False
        return True

    def _openings(self, first: Sentence) -> Iterator[list[Way]]:
        """For a reminder: the ways to read as much of its opening as says when it is due, or none of it."""
        parts = first.text.rstrip(":.").split(",")
        openings = [",".join(parts[:length]) for length in range(min(len(parts), 4), 0, -1)]
        for opening in (*openings, *_loosened(parts[0])):
            heading = Sentence(f"{opening}:", trigger=first.trigger)
            for ways in self._beginnings([heading]):
                yield [way for way in ways if way[0].is_heading]
        yield [()]

    def _keep(self, ways: list[Way], unread: Paragraph, opening: bool = False) -> bool:
        """Settle on one of some ways, if all that make a sound ability make the same."""
        reminder = shown_sentences(unread)
        results: dict[bytes, Parsed] = {}
        for lines in ways:
            try:
                parsed = Parsed(lines, reminder, only_recalled=opening)
                results.setdefault(json.encode(self._result(parsed)), parsed)
            except Unread:
                continue
        if len(results) != 1:
            return False
        [(result, parsed)] = results.items()
        if result == json.encode(self._result()) and not all(line.is_aside for line in parsed.lines):
            return False
        self.settled.append(parsed)
        return True


def _loosened(trigger: str) -> Iterator[str]:
    """Wider triggers, at which the players can judge the rest: with fewer words, then for any unit."""
    words = trigger.split()
    if words and words[0].lower() in _OPEN_A_TRIGGER:
        yield from (
            " ".join(words[:end]) for end in range(len(words) - 1, 2, -1) if words[end].lower() in _NARROW
        )
        if verb := _VERB.search(trigger):
            yield f"{words[0].replace('Each', 'When')} a unit {verb[0]}"


def _may_be_left(read: Paragraph, rest: Paragraph) -> bool:
    """Whether the first sentences of a paragraph are still right without the others."""
    in_a_list = any(it.bullet or it.is_label for it in (*read[1:], rest[0]))
    altered = any(_ALTERS_WHAT_PRECEDES.search(it.text) for it in rest)
    return not (in_a_list or altered or read[-1].text.endswith(":"))
