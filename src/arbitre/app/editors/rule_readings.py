"""Rules as the editor shows them: in sentences, with their status and their parameters."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Any

from msgspec import Struct, json

from arbitre.app.editors.army_editor import Data, as_written, references_in
from arbitre.app.editors.army_forms import title_of
from arbitre.formats.reading.nodes import Document, Node, blaming, reported
from arbitre.formats.reading.syntax import check_nesting
from arbitre.formats.scenarios.manual import library_example
from arbitre.formats.scenarios.reader import Reader, reader_for
from arbitre.kernel.errors import Unsound
from arbitre.kernel.grammar.abilities import Ability, Coverage
from arbitre.kernel.grammar.checks import check_ability
from arbitre.kernel.grammar.index import Owner
from arbitre.kernel.grammar.sentences import reading
from arbitre.kernel.language.narrator import Narrator, Text, in_language
from arbitre.kernel.model.ruleset import AnyRuleset

Tables = dict[str, Data]
"""A file's `[rules]`."""

_KINDS_OF_PARAMETER = {
    **dict.fromkeys(("keyword",), "keywords"),
    **dict.fromkeys(("has", "target_has", "suppress"), "rule-names"),
    **dict.fromkeys(("if", "unless", "other_if", "target_if", "all", "any", "not"), "condition"),
}


class Reading(Struct, frozen=True):
    id: str
    name: str
    text: str
    reading: str
    status: Coverage
    uses: list[str]
    """The named rules that it is or that it grants."""
    parameters: dict[str, Data]
    """The schema of each, for a form."""
    written: Data
    """With the rule that it names written out. For a named rule, its table."""
    corrects: bool
    """Whether it is one of the player's, in place of one of the game's."""


def read_ability(
    ruleset: AnyRuleset, written: Data | str, rules: Tables, side_field: str, whole: bool, lang: str
) -> Reading:
    """Of an ability of a piece, or of one in that field of a side. `whole` writes out what it grants too."""
    check_nesting([written, rules], "")
    with reported():
        reader = _reader(ruleset, rules)
        form = reader.force_form if side_field in reader.force_form.fields else None
        kind: Any = form.fields[side_field].type if form else None
        node = reader.convert(Document("", written).root, getattr(kind, "item_type", reader.ability_type))
        owner: Owner = "piece" if not form else "side" if side_field == "abilities" else "card"
        with blaming(node, ruleset.text_packages):
            if owner == "side" and node.value.use:
                raise Unsound(("use",), "side-has-no-power")
            check_ability(node.value, ruleset.vocabulary)
        granted = {it: name for it, name in references_in([node]).items() if it != node.value}
        return _reading(node.value, as_written(node.value, {} if whole else granted), reader, owner, lang)


def read_named(ruleset: AnyRuleset, id: str, rules: Tables, lang: str) -> Reading:
    check_nesting(rules, "")
    with reported():
        return _named(id, _reader(ruleset, rules), lang)


def every_named(ruleset: AnyRuleset, rules: Tables, lang: str) -> list[Reading]:
    """The game's rules, with `rules` among them or in their place."""
    ours = _ours(ruleset, lang)
    changed = [id for id, it in ours.items() if rules.keys() & it.uses]
    check_nesting(rules, "")
    with reported():
        reader = _reader(ruleset, rules)
        found = ours | {id: _named(id, reader, lang) for id in (*changed, *rules)}
    return sorted(found.values(), key=lambda it: it.name.casefold())


@cache
def _ours(ruleset: AnyRuleset, lang: str) -> dict[str, Reading]:
    reader = reader_for(ruleset)
    return {id: _named(id, reader, lang) for id in reader.library.rules}


def _reader(ruleset: AnyRuleset, rules: Tables) -> Reader:
    return _reader_of(ruleset, json.encode(rules))


@lru_cache(maxsize=8)
def _reader_of(ruleset: AnyRuleset, rules: bytes) -> Reader:
    return reader_for(ruleset).with_rules(Document("", json.decode(rules)).root)


def _named(id: str, reader: Reader, lang: str) -> Reading:
    return _reading(library_example(id, reader), reader.library.rules[id].value, reader, "piece", lang, id)


def _reading(
    ability: Ability, written: Data, reader: Reader, owner: Owner, lang: str, id: str = ""
) -> Reading:
    ruleset, library = reader.ruleset, reader.library
    narrator = Narrator(ruleset.text_packages, _names(reader))
    named = ability.rule if ability.rule in library.rules else None
    ours = reader_for(ruleset).library.rules
    parameters = {
        name: {"title": title_of(ruleset, "parameter", name, lang), "default": value}
        | _control_for(f"${name}", library.rules[named])
        for name, value in ability.parameters.items()
        if named
    }
    return Reading(
        id or ability.id,
        in_language(ability.name, lang) or id or ability.id,
        in_language(ability.text, lang),
        reading(ability, ruleset.vocabulary, narrator, lang, owner),
        ability.status,
        sorted(ability.rules),
        parameters,
        written,
        named is not None and named in ours and ours[named] is not library.rules[named],
    )


@lru_cache(maxsize=16)
def _names(reader: Reader) -> dict[tuple[str, str], Text]:
    names = {id: rule.value.get("name") for id, rule in reader.library.rules.items()}
    return {("ability", id): name for id, name in names.items() if name and isinstance(name, str | dict)}


def _control_for(mark: str, rule: Node) -> Data:
    """By the field that a parameter fills in."""
    kinds = (_KINDS_OF_PARAMETER.get(field) for field in _fields_holding(mark, rule.value, ""))
    return {"control": kind} if (kind := next(filter(None, kinds), None)) else {}


def _fields_holding(mark: str, value: Any, field: str) -> Iterator[str]:
    if isinstance(value, dict):
        for name, part in value.items():
            yield from _fields_holding(mark, part, name)
    elif isinstance(value, list):
        for item in value:
            yield from _fields_holding(mark, item, field)
    elif value == mark:
        yield field


@cache
def known_names(ruleset: AnyRuleset, lang: str) -> dict[str, dict[str, str]]:
    """What to suggest where any word will do: the keywords that the game's rules test, and those rules."""
    narrator, reader = Narrator(ruleset.text_packages), reader_for(ruleset)
    tables = [rule.value for rule in reader.library.rules.values()]
    keywords = sorted({word for word in _keywords(tables) if not word.startswith("$")})
    return {
        "keywords": {word: narrator.word(word, lang) for word in keywords},
        "rule-names": {id: in_language(name, lang) for (_, id), name in _names(reader).items()},
    }


def _keywords(value: Any) -> Iterator[str]:
    if isinstance(value, dict):
        named = value.get("keyword", [])
        yield from [named] if isinstance(named, str) else named
    for part in value.values() if isinstance(value, dict) else value if isinstance(value, list) else ():
        yield from _keywords(part)
