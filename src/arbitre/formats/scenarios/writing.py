"""Armies and scenarios, from plain data to TOML that reads back the same."""

import re
from collections.abc import Mapping
from typing import Any

import tomli_w
from msgspec import to_builtins

# tomli-w gives each number of a list a line. No text is touched, since it never spans lines.
_NUMBERS = re.compile(r"\[\n((?: +-?[\d.]+,\n)+) *\]")


def toml_text(data: Mapping[str, Any]) -> str:
    """TOML has no null, so a field that is None is left out."""
    text = tomli_w.dumps(_without_nulls(to_builtins(data)), indent=2)
    return _NUMBERS.sub(lambda found: f"[{' '.join(found[1].split()).removesuffix(',')}]", text)


def _without_nulls(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _without_nulls(part) for key, part in value.items() if part is not None}
    if isinstance(value, list | tuple):
        return [_without_nulls(item) for item in value if item is not None]
    return value
