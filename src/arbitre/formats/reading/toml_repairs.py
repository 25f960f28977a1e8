"""Mends what word processors and hurried hands do to TOML. Every line keeps its number."""

import json
import re

_SPACES = r"[^\S\n]*+"
_ENDS_VALUE = rf"(?= {_SPACES} (?:[,=\]}}\#\n]|\Z) )"
_SLIPS = re.compile(
    rf"""
      (?P<sound> \#.* | \"\"\"[\s\S]*?(?:\"\"\"+|\Z) | '''[\s\S]*?(?:'''+|\Z)
               | (?: "(?:[^"\\\n]|\\.)*+" | '[^'\n]*+' ) (?: {_ENDS_VALUE} | (?=\.) ) )
    | «{_SPACES} (?P<french>.*?) [^\S\n]?» {_ENDS_VALUE}
    | ["“”„] (?P<double>[^"\n]*?) ["“”] {_ENDS_VALUE}
    | ['‘’] (?P<single>.*?) ['‘’] {_ENDS_VALUE}
    | (?P<unclosed> ["“”„«'‘’].* )
    | = {_SPACES} (?P<bare> [+−–-]?\d++ (?:[.,]\d++)? (?:[+″"”]|'')? | [^\W\d][\w-]*+ ) {_ENDS_VALUE}
    | (?P<words> \w[\w-]*+ (?:[ ][\w-]++)*+ )
    | (?P<space> [^\S\n\t ] )
    | (?P<stray> [\u200b-\u200f\u2060\ufeff] | (?m:^```\w*$) )
    | (?P<minus> [−–] )
    """,
    re.VERBOSE,
)
_ENDS_KEY = re.compile(rf"{_SPACES}[=.\]]")
_KEY_NEEDING_QUOTES = re.compile(r"(?!\d)[A-Za-z0-9_-]*+.")
_SOUND_VALUE = re.compile(r"true|false|nan|inf|[+-]?(0|[1-9]\d*)(\.\d+)?")


def mended(text: str) -> str:
    return _SLIPS.sub(_mend, text)


def _mend(slip: re.Match[str]) -> str:
    match slip.lastgroup:
        case "french" | "double" | "single" as quotes:
            return json.dumps(slip[quotes], ensure_ascii=False)
        case "bare" if _SOUND_VALUE.fullmatch(slip["bare"]):
            return f"= {slip['bare']}"
        case "bare":
            return f"= {json.dumps(slip['bare'], ensure_ascii=False)}"
        case "words" if _KEY_NEEDING_QUOTES.match(slip[0]) and _ENDS_KEY.match(slip.string, slip.end()):
            return f'"{slip[0]}"'
        case "space":
            return " "
        case "stray":
            return ""
        case "minus":
            return "-"
    return slip[0]
