"""Named rules, written once with parameters, and written out wherever an ability names one."""

import re
from collections.abc import Collection, Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from arbitre.formats.reading.nodes import Fault, Node, unknown
from arbitre.formats.reading.scalars import text, wrong_type
from arbitre.formats.reading.spelling import Words
from arbitre.formats.reading.syntax import parse_toml
from arbitre.kernel.language.narrator import LANGUAGES
from arbitre.kernel.language.text_files import ENGLISH, KERNEL, plain_messages

_PARAMETER = re.compile(r"\$([a-z_]+)")
_WORD = re.compile(r"[a-z][a-z-]*")
_ABOUT_THE_RULE = ("parameters", "known_as", "mark")
_DEEPEST = 4


class Library:
    """Each rule is the table of an ability without its `id`. Of two with one name, the later stands."""

    def __init__(self, rules: Mapping[str, Node] = {}, package: str = KERNEL) -> None:
        self.rules, self._package = rules, package
        self.names = Words(rules, [(name, id) for id, rule in rules.items() for name in _names_of(rule)])

    def with_rules(self, table: Node | None) -> "Library":
        """`table` is the `[rules]` of a file."""
        if table is None:
            return self
        for node in (table, *table.children().values()):
            if not isinstance(node.value, dict):
                raise wrong_type(node, "table")
        return Library({**self.rules, **table.children()}, self._package)

    def parameters_of(self, id: str) -> dict[str, Any]:
        """Each with its default, or None if it has none."""
        written = self.rules[id].value.get("parameters", {})
        if isinstance(written, dict):
            return written
        if isinstance(written, list) and all(isinstance(name, str) for name in written):
            return dict.fromkeys(written)
        raise wrong_type(self.rules[id].find("parameters"), "table")

    def written_out(self, reference: Node, within: tuple[str, ...] = ()) -> Node:
        """The ability for `"terror"` or `{ rule = "bane", race = "orc" }`. Other fields override."""
        if not names_a_rule(reference):
            return reference
        given = dict(reference.children()) if isinstance(reference.value, dict) else {"rule": reference}
        named = given.pop("rule")
        if (id := self.names.meant(text(named))) is None:
            raise unknown(named, "unknown-rule", text(named), self.names)
        if id in within or len(within) > _DEEPEST:
            raise Fault(named, "rule-circle", rule=id)
        values = {}
        for name, default in self.parameters_of(id).items():
            node = given.pop(name, reference.holding(default))
            if node.value is None:
                raise Fault(reference, "missing-field", field=name)
            values[name] = node.value if type(node.value) is int else text(node)
        rule = self.rules[id].children()
        fields = {name: _filled(node, values) for name, node in rule.items() if name not in _ABOUT_THE_RULE}
        if "name" in rule and fields["name"].value == rule["name"].value:
            fields["name"] = self._qualified(fields["name"], values.values())
        own = re.sub(r"[^\w.]+", "-", "-".join(map(str, (id, *values.values())))).strip("-")[:60]
        origin = {"id": own, "rule": id, "parameters": values}
        made = {name: _standing_for(reference, value) for name, value in origin.items()}
        return self._granting(reference.as_table(fields | given | made), (*within, id))

    def _qualified(self, name: Node, values: Collection[int | str], lang: str = ENGLISH) -> Node:
        """`Bane (Orc)`: the parameters that are words tell two uses of one rule apart."""
        if isinstance(name.value, dict):
            return name.as_table(
                {it: self._qualified(one, values, it) for it, one in name.children().items()}
            )
        known = plain_messages(self._package, lang if lang in LANGUAGES else ENGLISH)
        words = [known.get(f"word-{it}") or str(it).capitalize() for it in values if _WORD.fullmatch(str(it))]
        return name.holding(f"{text(name)} ({', '.join(words)})") if words else name

    def _granting(self, node: Node, within: tuple[str, ...], granted: bool = False) -> Node:
        """With the rules that it grants written out too, so that one which grants itself is noticed."""
        if granted and names_a_rule(node):
            return self.written_out(node, within)
        if isinstance(node.value, list):
            return node.as_list([self._granting(item, within, granted) for item in node.children().values()])
        if not isinstance(node.value, dict):
            return node
        return node.as_table(
            {key: self._granting(it, within, key == "grant") for key, it in node.children().items()}
        )


def names_a_rule(node: Node) -> bool:
    """An ability with an `id` is written out already."""
    value = node.value
    return isinstance(value, str) or (isinstance(value, dict) and "rule" in value and "id" not in value)


def _standing_for(node: Node, value: Any) -> Node:
    if isinstance(value, dict):
        return node.as_table({key: node.holding(part) for key, part in value.items()})
    return node.holding(value)


def _names_of(rule: Node) -> Iterable[str]:
    """What players and list builders call it."""
    name, others = rule.value.get("name", {}), rule.value.get("known_as", [])
    names = [
        *(name.values() if isinstance(name, dict) else [name]),
        *(others if isinstance(others, list) else [others]),
    ]
    return [name for name in names if isinstance(name, str) and "$" not in name]


def _filled(node: Node, values: Mapping[str, int | str]) -> Node:
    if isinstance(node.value, dict):
        return node.as_table(
            {str(_put(key, values)): _filled(part, values) for key, part in node.children().items()}
        )
    if isinstance(node.value, list):
        return node.as_list([_filled(item, values) for item in node.children().values()])
    return node.holding(_put(node.value, values)) if isinstance(node.value, str) else node


def _put(written: str, values: Mapping[str, int | str]) -> int | str:
    if (whole := _PARAMETER.fullmatch(written)) and whole[1] in values:
        return values[whole[1]]
    return _PARAMETER.sub(lambda found: str(values.get(found[1], found[0])), written)


@cache
def bundled_library(package: str) -> Library:
    """The rules in a game's `library/*.toml`."""
    library, folder = Library(package=package), files(package) / "library"
    for file in sorted(folder.iterdir(), key=lambda file: file.name) if folder.is_dir() else ():
        root = parse_toml(file.read_text(encoding="utf-8"), f"library/{file.name}").root
        library = library.with_rules(root.children().get("rules"))
    return library
