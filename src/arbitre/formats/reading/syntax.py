"""TOML and JSON text as plain data."""

import re
import tomllib
from typing import Any

import msgspec

from arbitre.formats.reading.nodes import Document
from arbitre.formats.reading.spelling import printable
from arbitre.formats.reading.toml_repairs import mended
from arbitre.kernel import limits
from arbitre.kernel.errors import InvalidFile

# Caught before parsing, because tomllib takes quadratic time over a key's dots.
_ENDLESS_KEY = re.compile(rf"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){{{limits.NESTING}}}""")
_TOML_ERROR = re.compile(
    r"(?s)(?P<detail>.*?)(?: \(at (?:line (?P<line>\d+), column \d+|end of document)\))?"
)


def parse_json(text: str, file: str) -> Any:
    try:
        data = msgspec.json.decode(text)
    except RecursionError:
        raise _too_deep(file) from None
    except msgspec.DecodeError as error:
        raise _json_error(file, text, str(error)) from None
    check_nesting(data, file)
    return data


def _json_error(file: str, text: str, message: str) -> InvalidFile:
    if "truncated" in message:
        return InvalidFile(file, _position_after(text.rstrip()), "json-cut-short")
    byte = re.search(r"\(byte (\d+)\)", message)
    place = _position_after(text.encode()[: int(byte[1])].decode(errors="ignore")) if byte else ""
    return InvalidFile(file, place, "json-syntax")


def _position_after(text: str) -> str:
    lines = text.split("\n")
    return f"{len(lines)}:{len(lines[-1]) + 1}"


def parse_toml(text: str, file: str) -> Document:
    if _ENDLESS_KEY.search(text):
        raise _too_deep(file)
    try:
        document = _parsed_or_mended(text, file)
    except RecursionError:
        raise _too_deep(file) from None
    except ValueError as error:
        raise _toml_error(file, text, str(error)) from None
    check_nesting(document.data, file)
    return document


def _parsed_or_mended(text: str, file: str) -> Document:
    try:
        return Document(file, tomllib.loads(text), text)
    except ValueError:
        text = mended(text)
        return Document(file, tomllib.loads(text), text)


def _toml_error(file: str, text: str, message: str) -> InvalidFile:
    parts = _TOML_ERROR.fullmatch(message)
    assert parts
    lines = text.rstrip().split("\n")
    line = min(int(parts["line"] or len(lines)), len(lines))
    key = "toml-repeated" if re.search("overwrite|twice|Duplicate|redefine", message) else "toml-syntax"
    return InvalidFile(
        file, str(line), key, line=printable(lines[line - 1].strip()), detail=printable(parts["detail"])
    )


def check_nesting(data: Any, file: str) -> None:
    level = [data]
    for _ in range(limits.NESTING + 1):
        containers = [value for value in level if isinstance(value, dict | list | tuple)]
        if not containers:
            return
        level = [part for whole in containers for part in (whole.values() if type(whole) is dict else whole)]
    raise _too_deep(file)


def _too_deep(file: str) -> InvalidFile:
    return InvalidFile(file, "", "file-too-deep", limit=limits.NESTING)
