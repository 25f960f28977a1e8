"""The page's words, compiled from Fluent into patterns that the page fills in with no library.

A pattern is a list of parts: a text, `{"argument"}`, or `{"argument", "variants", "otherwise"}` for a choice
by that argument's value or plural form.
"""

from collections.abc import Iterator
from pathlib import Path
from typing import Any

from fluent.syntax import ast, parse

Pattern = list[str | dict[str, Any]]

_OWN_NAME = "common-language-name"


def compiled_files(folder: Path, languages: tuple[str, ...]) -> dict[str, Any]:
    """The data of `languages.json` and of each `LANG.json`. The first language fills the others' gaps."""
    found = {lang: messages for lang in languages if (messages := messages_of(folder, lang))}
    names = {lang: messages.get(_OWN_NAME, [lang])[0] for lang, messages in found.items()}
    files = {f"{lang}.json": found[languages[0]] | messages for lang, messages in found.items()}
    return {"languages.json": names, **files}


def messages_of(folder: Path, lang: str) -> dict[str, Pattern]:
    """Raises `ValueError` for a file that is not Fluent, or uses more of it than the page can format."""
    messages: dict[str, Pattern] = {}
    for file in sorted(folder.glob(f"*.{lang}.ftl")):
        source = file.read_text(encoding="utf-8-sig")
        for entry in parse(source).body:
            try:
                messages.update(_message(entry))
            except _Unsupported:
                line = source.count("\n", 0, entry.span.start if entry.span else 0) + 1
                raise ValueError(
                    f"{file}:{line}: expected a message made of text, arguments and choices by an argument"
                ) from None
    return messages


class _Unsupported(Exception):
    pass


def _message(entry: ast.SyntaxNode) -> Iterator[tuple[str, Pattern]]:
    match entry:
        case ast.Message(value=ast.Pattern() as value, attributes=[]):
            yield entry.id.name, _pattern(value)
        case ast.BaseComment():
            return
        case _:
            raise _Unsupported


def _pattern(pattern: ast.Pattern) -> Pattern:
    return [_part(element) for element in pattern.elements]


def _part(node: ast.SyntaxNode) -> str | dict[str, Any]:
    match node:
        case ast.TextElement():
            return node.value
        case ast.Placeable():
            return _part(node.expression)
        case ast.StringLiteral():
            return str(node.parse()["value"])
        case ast.VariableReference():
            return {"argument": node.id.name}
        case ast.SelectExpression(selector=ast.VariableReference() as selector):
            return {
                "argument": selector.id.name,
                "variants": {_key(it): _pattern(it.value) for it in node.variants if not it.default},
                "otherwise": next(_pattern(it.value) for it in node.variants if it.default),
            }
    raise _Unsupported


def _key(variant: ast.Variant) -> str:
    return variant.key.name if isinstance(variant.key, ast.Identifier) else variant.key.value
