"""Numbers, booleans and words, as people write them."""

import math
import re
import unicodedata
from typing import Any

from msgspec import inspect

from arbitre.formats.reading.nodes import Fault, Node
from arbitre.formats.reading.spelling import folded, printable
from arbitre.kernel.language.spellings import fold, spellings_of

_SPELLINGS = spellings_of(())
_LARGEST = 10**15
_NUMBER = re.compile(
    r"""([+-]?(?:\d{1,15}(?:[.,]\d+)?|[.,]\d+)(?:e[+-]?\d\d?)?) ?"""
    rf"""(?:\+|["”“″]|′′|''|{_SPELLINGS.pattern("unit", "inch")})?"""
)
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")
# Dashes, and the full-width signs of an East Asian keyboard.
_PLAIN = str.maketrans("−–．，＋－", "--.,+-")
_BOOLEANS = {"1": "true", "0": "false"} | _SPELLINGS.meanings("boolean", ("true", "false"))
_NONE = set(map(folded, _SPELLINGS.listed("value", "none")))


def wrong_type(node: Node, expected: str) -> Fault:
    return Fault(node, "wrong-type", expected=expected, found=quoted(node.value))


def quoted(value: Any) -> str:
    match value:
        case str():
            return f'"{printable(value)}"'
        case bool():
            return str(value).lower()
        case int() if abs(value) > _LARGEST:
            return "-∞" if value < 0 else "∞"
        case dict():
            return "{…}"
        case list() | tuple():
            return "[…]"
        case None:
            return "null"
    return str(value)


def boolean(node: Node) -> bool:
    word = fold(quoted(node.value).strip('" '))
    if word not in _BOOLEANS:
        raise wrong_type(node, "boolean")
    return _BOOLEANS[word] == "true"


def type_spelt(node: Node) -> type:
    """Whether a text is a number, a boolean or neither. "4+" is a score to roll, but "4 +" is half a sum."""
    if _number_in(node) is not None and node.value.split()[-1] != "+":
        return float
    return bool if fold(node.value.strip()) in _BOOLEANS else str


def means_none(value: Any) -> bool:
    """TOML has no null, so a word stands for it."""
    return folded(value) in _NONE if isinstance(value, str) else value is False or value is None


def number(node: Node, kind: inspect.IntType | inspect.FloatType) -> float:
    whole = isinstance(kind, inspect.IntType)
    value: Any = _number_in(node) if isinstance(node.value, str) else node.value
    if type(value) not in (int, float):
        raise wrong_type(node, "integer" if whole else "number")
    if isinstance(value, float) and not math.isfinite(value):
        raise Fault(node, "not-finite", found=quoted(node.value))
    if whole and value % 1:
        raise wrong_type(node, "integer")
    _check_bounds(node, value, kind)
    return int(value) if whole else float(value)


def _number_in(node: Node) -> float | None:
    plain = " ".join(node.value.translate(_PLAIN).split())
    written = _NUMBER.fullmatch(re.sub(r"(?<=\d) (?=\d{3}\b)", "", plain.lower()))
    if written and _THOUSANDS_OR_DECIMALS.fullmatch(written[1]):
        raise Fault(node, "number-ambiguous", found=quoted(node.value))
    return float(written[1].replace(",", ".")) if written else None


def _check_bounds(node: Node, value: float, kind: inspect.IntType | inspect.FloatType) -> None:
    if kind.ge is not None and kind.le is not None and not kind.ge <= value <= kind.le:
        raise Fault(node, "number-out-of-range", found=quoted(node.value), low=kind.ge, high=kind.le)
    lowest = -_LARGEST if kind.ge is None else kind.ge
    highest = _LARGEST if kind.le is None else kind.le
    for sign, bound, broken in (
        ("≥", lowest, value < lowest),
        ("≤", highest, value > highest),
        (">", kind.gt, kind.gt is not None and value <= kind.gt),
        ("<", kind.lt, kind.lt is not None and value >= kind.lt),
    ):
        if broken:
            raise Fault(node, "number-out-of-bound", found=quoted(node.value), sign=sign, bound=bound)
    if kind.multiple_of and value % kind.multiple_of:
        raise Fault(node, "not-a-multiple", found=quoted(node.value), step=kind.multiple_of)


def numbers_in(text: str) -> list[str]:
    """The numbers of `"10,7"`, `"10,5; 7"`, `"30 x 30"` or `"2/3/4"`."""
    text = text.strip("()[] ")
    separator = r"[;/x×]" if re.search(r"[;/x×]", text) else r",\s|,?\s(?=[\d-])" if " " in text else ","
    return [part.strip() for part in re.split(separator, text)]


def text(node: Node, kind: inspect.StrType = inspect.StrType()) -> str:  # noqa: B008
    value = quoted(node.value) if type(node.value) is int else node.value
    if not isinstance(value, str):
        raise wrong_type(node, "text")
    if _CONTROL.search(value):
        raise Fault(node, "control-character", found=quoted(value))
    value = unicodedata.normalize("NFC", value.strip())
    check_length(node, len(value), kind.min_length, kind.max_length, "characters")
    if kind.pattern and not re.search(kind.pattern, value):
        raise Fault(node, "bad-id", found=quoted(value))
    return value


def language_code(node: Node, kind: inspect.StrType) -> str:
    """As `fr` or `pt-BR`, in whatever case it was written."""
    language, *regions = re.split("[-_]", text(node))
    code = "-".join((language.lower(), *(it.upper() if len(it) == 2 else it.title() for it in regions)))
    if not re.search(kind.pattern or "", code):
        raise Fault(node, "bad-language", found=quoted(node.value))
    return code


def check_length(node: Node, length: int, fewest: int | None, most: int | None, unit: str) -> None:
    if fewest == most and most is not None and length != most:
        raise Fault(node, "wrong-length", length=length, limit=most, unit=unit)
    if fewest is not None and length < fewest:
        raise Fault(node, "too-short", length=length, limit=fewest, unit=unit)
    if most is not None and length > most:
        raise Fault(node, "too-long", length=length, limit=most, unit=unit)
