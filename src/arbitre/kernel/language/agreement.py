"""Words fit the names that players give their pieces: “Reavers attack”, “Old Tom attacks”, “d’Archers”."""

import re
from functools import cache

_AFTER_THE_HEAD = re.compile(r"(?i)\s*[,(:]| [-–—] | (?:of|on|with|from|de|des|du|à|au|aux|en) | d['’]")
_ARTICLE = re.compile(r"(?i)^(?:the |les? |la |l['’])")
_ENGLISH_PLURAL = re.compile(r"(?i)(?:[^su'’]s|men|folk|people)$")
_FRENCH_PLURAL = re.compile(r"(?i)(?:[^s'’]s|aux|eux)(?:-|$)")


class Plural(str):
    """A name that takes a plural verb."""

    __slots__ = ()

    # A cache of messages must not take it for the same name in the singular.
    def __eq__(self, other: object) -> bool:
        return isinstance(other, Plural) and str.__eq__(self, other)

    __hash__ = str.__hash__


def is_plural(name: str, lang: str) -> bool:
    """For the name of a body of troops. Lists are mostly in English, whatever the reader's language."""
    words = _ARTICLE.sub("", _AFTER_THE_HEAD.split(name)[0]).split()
    words = [word for word in words if not word.isdigit()] or [""]
    return bool(_ENGLISH_PLURAL.search(words[-1]) or (lang != "en" and _FRENCH_PLURAL.search(words[0])))


def agreed(subject: object, singular: str, plural: str) -> str:
    """`AGREE` in a message."""
    return plural if isinstance(subject, Plural) else singular


@cache
def contractions(written: str, vowels: str) -> list[tuple[re.Pattern[str], str]]:
    """From `de le > du; que + > qu’`, where a plus is any word that begins with a vowel."""
    rules = []
    for long, short in re.findall(r"\s*([^;>]+?)\s*>\s*([^;]+)", written):
        ending = f"(?=[{vowels}{vowels.upper()}])" if long.endswith("+") else r"\b"
        for cased in (str, str.capitalize):
            rules.append((re.compile(rf"\b{re.escape(cased(long).rstrip('+'))}{ending}"), cased(short)))
    return rules


def elided(text: str, names: tuple[str, ...], rules: list[tuple[re.Pattern[str], str]]) -> str:
    """Contracts the word before each name, as in “la charge d’Archers 2”, and leaves the rest as it is."""
    for pattern, short in rules:
        for found in reversed(list(pattern.finditer(text))):
            if text.startswith(names, found.end()):
                text = text[: found.start()] + short + text[found.end() :]
    return text
