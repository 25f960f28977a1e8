"""Turns what a file says into the type that is wanted, forgiving whatever has only one meaning."""

from collections.abc import Iterable
from copy import copy
from functools import cache
from typing import Any, Self, get_origin

import msgspec
from msgspec import inspect

from arbitre.formats.reading import scalars
from arbitre.formats.reading.library import bundled_library
from arbitre.formats.reading.nodes import Fault, Node, blaming, unknown
from arbitre.formats.reading.spelling import Words, aliases_of, printable
from arbitre.kernel.grammar.abilities import Ability, Clause, Requirement
from arbitre.kernel.grammar.amounts import Formula
from arbitre.kernel.grammar.checks import known_words, unused_fields
from arbitre.kernel.language.narrator import LanguageCode
from arbitre.kernel.language.spellings import Spellings, spellings_of
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.model.scenario import Entry, Options

_COLLECTIONS = {
    inspect.VarTupleType: tuple,
    inspect.ListType: list,
    inspect.SetType: set,
    inspect.FrozenSetType: frozenset,
}
_WRITTEN_AS = {
    bool: (inspect.BoolType,),
    int: (inspect.IntType, inspect.FloatType),
    float: (inspect.FloatType, inspect.IntType),
    str: (inspect.StrType, inspect.LiteralType, inspect.EnumType),
    dict: (inspect.StructType, inspect.DictType),
    list: (inspect.CollectionType, inspect.TupleType),
    tuple: (inspect.CollectionType, inspect.TupleType),
}


def fields_of(node: Node, names: Words, unknown_key: str = "unknown-field") -> dict[str, Node]:
    """A table's values, under the right spelling of their names."""
    if not isinstance(node.value, dict):
        raise scalars.wrong_type(node, "table")
    fields: dict[str, Node] = {}
    written: dict[str, str] = {}
    for key, child in node.children().items():
        name = names.meant(key)
        if name is None:
            raise unknown(child, unknown_key, key, names)
        if name in fields:
            raise Fault(child, "field-twice", first=printable(written[name]), second=printable(key))
        fields[name], written[name] = child, key
    return fields


def items_of(node: Node) -> list[Node]:
    """A list's items. One word or one table is a list of one."""
    if isinstance(node.value, list | tuple):
        return list(node.children().values())
    if isinstance(node.value, str | dict):
        return [node] if node.value else []
    raise scalars.wrong_type(node, "list")


def word_of(node: Node, words: Words, unknown_key: str = "unknown-word") -> str:
    written = scalars.text(node)
    word = words.meant(written)
    if word is None:
        raise unknown(node, unknown_key, written, words)
    return word


class Form:
    """The fields that a record has in a file."""

    def __init__(
        self, kind: inspect.StructType, spellings: Spellings, unknown_to_clauses: Iterable[str] = ()
    ) -> None:
        self._spellings = spellings
        self.record: Any = get_origin(kind.cls) or kind.cls
        lacking = unknown_to_clauses if issubclass(self.record, Clause) else ()
        self.fields = {field.encode_name: field for field in kind.fields if field.name not in lacking}
        self.required = [name for name, field in self.fields.items() if field.required]
        self._names_with: dict[tuple[str, ...], Words] = {}
        self.names = self.names_with(*filter(None, [kind.tag_field]))

    def names_with(self, *more: str) -> Words:
        if more not in self._names_with:
            self._names_with[more] = self.spelt([*self.fields, *more])
        return self._names_with[more]

    def spelt(self, names: list[str]) -> Words:
        return Words(names, aliases_of(self.record, names, self._spellings))


@cache
def type_info(annotation: Any) -> Any:
    return inspect.type_info(annotation)


class Converter:
    """Reads values for one game, whose vocabulary gives the spelling of its states and abilities."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        self._packages = ruleset.text_packages
        self._forms: dict[Any, Form] = {}
        self._unknown_fields = unused_fields(ruleset.vocabulary)
        self._own_fields = ruleset.vocabulary.own_fields
        self._effects = ruleset.vocabulary.effects
        self.library = bundled_library(ruleset.package)
        self._spellings = spellings_of(ruleset.text_packages)
        self._profile_type = ruleset.profile_type
        self._vocabulary = _words_by_field(ruleset)

    def with_rules(self, table: Node | None) -> Self:
        """For a file whose `[rules]` add to the game's library, or correct it."""
        reader = copy(self)
        reader.library = self.library.with_rules(table)
        return reader

    def form(self, kind: inspect.StructType) -> Form:
        if kind.cls not in self._forms:
            self._forms[kind.cls] = Form(kind, self._spellings, self._unknown_fields)
        return self._forms[kind.cls]

    def read(self, node: Node, annotation: Any) -> Node:
        return self.convert(node, type_info(annotation))

    def convert(self, node: Node, kind: inspect.Type, words: Words | None = None) -> Node:
        """The node with a value of that kind, in which any of `words` are given their right spelling."""
        match kind:
            case inspect.IntType() | inspect.FloatType():
                return node.holding(scalars.number(node, kind))
            case inspect.StrType() if kind == type_info(LanguageCode):
                return node.holding(scalars.language_code(node, kind))
            case inspect.StrType():
                text = scalars.text(node, kind)
                return node.holding((words and words.meant(text)) or text)
            case inspect.StructType():
                return node if isinstance(node.value, msgspec.Struct) else self._record(node, kind)
            case inspect.UnionType():
                return self._either(node, kind, words)
            case inspect.CollectionType():
                return self._collection(node, kind, words)
            case inspect.TupleType():
                return self._tuple(node, kind)
            case inspect.BoolType():
                return node.holding(scalars.boolean(node))
            case inspect.LiteralType():
                values = {str(value): value for value in kind.values}
                return _choice(node, values, aliases_of(self._profile_type, values, self._spellings))
            case inspect.EnumType():
                return _choice(node, {str(member.value): member for member in kind.cls})
            case inspect.DictType():
                return self._mapping(node, kind, words)
            case inspect.Metadata():
                return self.convert(node, kind.type, words)
        raise TypeError(f"a file cannot hold {kind}")

    def _record(self, node: Node, kind: inspect.StructType) -> Node:
        form = self.form(kind)
        unknown_key = "unknown-option" if issubclass(form.record, Options) else "unknown-field"
        if issubclass(form.record, Clause):
            node, fields = self._clause(node, form)
        else:
            fields = fields_of(node, form.names, unknown_key)
        if kind.tag_field:
            word_of(fields.pop(kind.tag_field, node.holding(kind.tag)), Words([str(kind.tag)]))
        for name in form.required:
            if name not in fields:
                raise Fault(node, "missing-field", field=name)
        vocabulary = self._vocabulary if issubclass(form.record, Clause | Requirement | Entry) else {}
        parts = {
            name: self.convert(child, form.fields[name].type, vocabulary.get(name))
            for name, child in fields.items()
        }
        values = {form.fields[name].name: part.value for name, part in parts.items()}
        with blaming(node.holding(values, parts), self._packages):
            return node.holding(form.record(**values), parts)

    def _clause(self, node: Node, form: Form) -> tuple[Node, dict[str, Node]]:
        """With a library's rule written out, and the game's own effects gathered in `do`."""
        if issubclass(form.record, Ability):
            node = self.library.written_out(node)
        fields = fields_of(node, form.names_with(*self._own_fields))
        own = {name: fields.pop(name) for name in self._own_fields if name in fields}
        # A file may write out every default: an effect of 0 is none, and its settings go with it.
        acting = [it for name, it in self._effects.items() if name in own and own[name].value != 0]
        if own := {name: own[name] for it in acting for name in (it.name, *it.settings) if name in own}:
            fields["do"] = node.as_table({**(fields["do"].children() if "do" in fields else {}), **own})
        return node, fields

    def _either(self, node: Node, kind: inspect.UnionType, words: Words | None) -> Node:
        if node.value is None and kind.includes_none:
            return node
        members = [member for member in kind.types if not isinstance(member, inspect.NoneType)]
        likely = _WRITTEN_AS.get(type(node.value), ())
        if isinstance(node.value, str) and type_info(Formula) in members:
            # A formula is any text, so it would take "2″" and "yes" from the types that read them.
            plain = _WRITTEN_AS.get(scalars.type_spelt(node), ())
            members = [member for member in members if isinstance(member, plain)] or members
        faults = []
        for member in sorted(members, key=lambda member: not isinstance(member, likely)):
            try:
                return self.convert(node, member, words)
            except Fault as fault:
                faults.append(fault)
        if kind.includes_none and scalars.means_none(node.value):
            return node.holding(None)
        raise faults[0]

    def _collection(self, node: Node, kind: inspect.CollectionType, words: Words | None) -> Node:
        items = _numbers_or_items(node) if isinstance(kind.item_type, inspect.IntType) else items_of(node)
        scalars.check_length(node, len(items), kind.min_length, kind.max_length, "items")
        parts = [self.convert(item, kind.item_type, words) for item in items]
        return _gathered(node, _COLLECTIONS[type(kind)], parts)

    def _tuple(self, node: Node, kind: inspect.TupleType) -> Node:
        size = len(kind.item_types)
        if not isinstance(node.value, list | tuple | str):
            raise scalars.wrong_type(node, "pair" if size == 2 else "list")
        items = _numbers_or_items(node)
        scalars.check_length(node, len(items), size, size, "items")
        return _gathered(node, tuple, list(map(self.convert, items, kind.item_types)))

    def _mapping(self, node: Node, kind: inspect.DictType, words: Words | None) -> Node:
        if not isinstance(node.value, dict):
            raise scalars.wrong_type(node, "table")
        scalars.check_length(node, len(node.value), kind.min_length, kind.max_length, "items")
        parts: dict[Any, Node] = {}
        for written, child in node.children().items():
            key = self.convert(child.holding(written), kind.key_type, words).value
            if key in parts:
                first = printable(str(parts[key].trail[-1]))
                raise Fault(child, "field-twice", first=first, second=printable(written))
            parts[key] = self.convert(child, kind.value_type)
        return node.as_table(parts)


def _words_by_field(ruleset: AnyRuleset) -> dict[str, Words]:
    vocabulary, spellings = ruleset.vocabulary, spellings_of(ruleset.text_packages)
    conditions = Words([*vocabulary.conditions, *vocabulary.states])
    figures = aliases_of(ruleset.profile_type, vocabulary.figures, spellings)
    return {
        **{name: Words(known) for name, known in known_words(vocabulary).items()},
        **dict.fromkeys(("if", "unless", "other_if", "target_if", "all", "any", "not"), conditions),
        **dict.fromkeys(("modify", "set", "at_least", "at_most"), Words(vocabulary.figures, figures)),
        "states": Words(vocabulary.states),
    }


def _choice(node: Node, choices: dict[str, Any], aliases: Iterable[tuple[str, str]] = ()) -> Node:
    if isinstance(node.value, float) and node.value.is_integer():
        node = node.holding(int(node.value))
    return node.holding(choices[word_of(node, Words(choices, aliases))])


def _numbers_or_items(node: Node) -> list[Node]:
    if isinstance(node.value, str):
        return [node.holding(number) for number in scalars.numbers_in(node.value)]
    return items_of(node)


def _gathered(node: Node, collection: Any, parts: Iterable[Node]) -> Node:
    indexed = dict(enumerate(parts))
    return node.holding(collection(part.value for part in indexed.values()), indexed)
