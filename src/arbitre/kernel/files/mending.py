"""Mends what word processors and hurried hands do to TOML. Every line keeps its number."""

import json
import re

_SLIPS = re.compile(
    r"""
      (?P<sound> \#.* | \"{3}[\s\S]*?(?:\"{3,5}|\Z) | '{3}[\s\S]*?(?:'{3,5}|\Z)
               | "(?:[^"\\\n]|\\.)*+" (?= \s*+ (?:[,.=\]}\#\w\[]|\Z) ) )
    | «\s? (?P<french>.*?) \s?»          (?= [^\S\n]*+ (?:[,=\]}\#\n]|\Z) )
    | ["“”„] (?P<double>[^"\n]*?) ["“”]  (?= [^\S\n]*+ (?:[,=\]}\#\n]|\Z) )
    | ['‘’] (?P<single>.*?) ['‘’]        (?= [^\S\n]*+ (?:[,=\]}\#\n]|\Z) )
    | (?P<unclosed> ["“”„«'‘’].* )
    | = [^\S\n]*+ (?P<bare> [+−–-]?\d++ (?: [.,]\d++ )? (?: [+″"”] | '' )? | [^\W\d][\w-]*+ )
                                         (?= [^\S\n]*+ (?:[,}\#\n]|\Z) )
    | (?P<space> [^\S\n\t ] )
    | (?P<invisible> [\u200b-\u200f\u2060\ufeff] )
    | (?P<minus> [−–] )
    """,
    re.VERBOSE,
)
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
        case "space":
            return " "
        case "invisible":
            return ""
        case "minus":
            return "-"
    return slip[0]
