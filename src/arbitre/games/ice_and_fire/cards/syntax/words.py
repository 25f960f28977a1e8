"""Brings a sentence, and the grammar's own phrases, to one plain form: no case, no agreement, no slips."""

import re
from collections.abc import Collection, Container, Iterator

from arbitre.kit.lists import slug

_WORD = re.compile(
    r"\[[^\[\]]*\]|\d?[dD]\d(?: ?\+ ?\d)?\b|\d+\+(?! ?\d)|[+-] ?(?:\d+|[dD]\d)|\d+|\w[\w'-]*|\S"
)
_ANY_OF_SEVERAL = re.compile(r"(?i)\bany(?= (?:(?!number|of|\d)[\w'-]+ ){0,3}?(?:units|enemies)\b)")
"""Before a plural, "any" is "all". Plurals are about to be lost."""
_LONGEST_NAME = 8
_SHORTEST_SLIP_IN_CAPITALS = 8
"""A shorter word with a capital may well be a name."""

_SAME = {
    "an": "a", "are": "is", "were": "was", "has": "have", "does": "do", "dice": "die",
    "one": "1", "two": "2", "three": "3", "four": "4", "five": "5", '"': "inch", "inches": "inch", "&": "and",
    "they": "it", "them": "it", "their": "its", "it's": "its", "his": "its",
    "she": "he", "him": "he", "her": "he",
    "reroll": "re-roll", "rerolls": "re-roll", "re-filling": "refilling", "whenever": "when", "ncus": "ncu",
    "defence": "defense", "manoeuvre": "maneuver", "can't": "cannot", ";": ",",
    "[money]": "[wealth]", "[letter]": "[tactics]", "[swords]": "[combat]", "[horse]": "[maneuver]",
}  # fmt: skip
_NEED_NO_COMMA = ("and", "or", "but", "then")


def stem(word: str) -> str:
    """A word without its case, and without the endings of plurals, possessives and verbs."""
    word = word.lower().replace(" ", "")
    if word in _SAME:
        return _SAME[word]
    word = word.removesuffix("'s").removesuffix("'") or word
    if len(word) <= 3 or word.endswith(("ss", "us", "is")) or not word.endswith("s"):
        return word
    if word.endswith("ies"):
        return word[:-3] + "y"
    return (
        word[:-2]
        if word.endswith(("sses", "ches", "uses")) and word[:-2] not in ("us", "caus")
        else word[:-1]
    )


def phrase(text: str) -> str:
    """One of the grammar's phrases in plain form. Each word ends in a space, so that none matches in part."""
    return "".join(f"{stem(word)} " for word in _WORD.findall(text))


def plain(sentence: str, lexicon: Collection[str], names: Container[str]) -> str:
    """A sentence in plain form, with each name as `<its-slug>`."""
    sentence = _ANY_OF_SEVERAL.sub("all", sentence)
    written = _WORD.findall(sentence.rstrip(". ").replace(".)", ")"))
    words = list(_read(written, lexicon, names))
    kept = [
        it
        for it, after in zip(words, [*words[1:], ""], strict=False)
        if it != "," or after not in _NEED_NO_COMMA
    ]
    return "".join(f"{word} " for word in kept if word != "!")


def _read(written: list[str], lexicon: Collection[str], names: Container[str]) -> Iterator[str]:
    while written:
        word = stem(written[0])
        length = _known_name(written, lexicon, names)
        length += _strange_name(written[length:], lexicon) if length and not _owns(written[length - 1]) else 0
        if not length and (word in lexicon or not word[0].isalpha() or re.match(r"d\d", word)):
            yield word
        elif not length and (mended := _mended(written[0], lexicon)):
            yield from mended
        elif length := length or _strange_name(written, lexicon):
            yield f"<{_slug(written[:length])}>"
            if _owns(written[length - 1]):
                yield "own"
        else:
            yield word
        written = written[length or 1 :]


def _owns(word: str) -> bool:
    return word.endswith(("'s", "s'"))


def _slug(words: list[str]) -> str:
    return slug(" ".join(words).removesuffix("'s"))


def _known_name(written: list[str], lexicon: Collection[str], names: Container[str]) -> int:
    """How many of the first words make a name. One made only of the grammar's words is not taken for one."""
    if written[0][0].isupper():
        for length in range(min(_LONGEST_NAME, len(written)), 0, -1):
            run = written[:length]
            strange = any(word[0].isalpha() and stem(word) not in lexicon for word in run)
            if strange and run[-1][0].isalpha() and _slug(run) in names:
                return length
    return 0


def _strange_name(written: list[str], lexicon: Collection[str]) -> int:
    unknown = [word[0].isupper() and stem(word) not in lexicon for word in written]
    return [*unknown, False].index(False)


def _mended(word: str, lexicon: Collection[str]) -> tuple[str, ...]:
    """What a word that the grammar lacks was meant to be, if there is just one thing that it could be."""
    may_be_a_name, word = word[0].isupper() and len(word) < _SHORTEST_SLIP_IN_CAPITALS, word.lower()
    if may_be_a_name:
        return next(((stem(it),) for it in _swaps(word) if stem(it) in lexicon), ())
    meant: set[tuple[str, ...]] = {(stem(it),) for it in _slips(word) if stem(it) in lexicon}
    if not meant:
        halves = [(stem(word[:cut]), stem(word[cut:])) for cut in range(2, len(word) - 1)]
        meant = {pair for pair in halves if len(word) > 6 and all(half in lexicon for half in pair)}
    return meant.pop() if len(meant) == 1 else ()


def _slips(word: str) -> Iterator[str]:
    """The words one slip away. A short word is too near to others to be mended, and so is a first letter."""
    if word.startswith("l"):
        yield f"i{word[1:]}"
    yield from _swaps(word)
    for at in range(1, len(word) + 1 if len(word) > 5 else 0):
        yield word[:at] + word[at + 1 :]
        for letter in "abcdefghijklmnopqrstuvwxyz":
            yield word[:at] + letter + word[at:]
            yield word[:at] + letter + word[at + 1 :]


def _swaps(word: str) -> Iterator[str]:
    for at in range(1, len(word) - 1 if len(word) > 3 else 0):
        yield word[:at] + word[at + 1] + word[at] + word[at + 2 :]
