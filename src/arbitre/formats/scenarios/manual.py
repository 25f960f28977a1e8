"""A game's whole manual: its rules, then the words and the named rules that its abilities may use."""

import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import islice, product

from msgspec import Struct, json

from arbitre.formats.reading.nodes import Fault, blaming
from arbitre.formats.scenarios.reader import Reader, reader_for
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.checks import check_ability
from arbitre.kernel.grammar.sentences import reading, word_list
from arbitre.kernel.language.manual import REFEREE, book
from arbitre.kernel.language.narrator import Narrator, in_language
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import find_ruleset

_SOME_NUMBER = 3
_MOST_TRIES = 500


class NamedRule(Struct, frozen=True):
    """One of a library's rules, in Markdown."""

    id: str
    title: str
    text: str


@cache
def whole_book(id: str, lang: str) -> str:
    """The Markdown of one of `books()`."""
    if id == REFEREE or not (ruleset := find_ruleset(id)).vocabulary.words:
        return book(id, lang)
    narrator = Narrator(ruleset.text_packages)
    parts = [
        book(id, lang).rstrip(),
        word_list(ruleset.vocabulary, narrator, lang, own_fields_of_abilities(ruleset)),
    ]
    if rules := named_rules(id, lang):
        parts += [
            f"## {narrator.say('library-title', {}, lang)}",
            narrator.say("library-introduction", {}, lang),
        ]
        parts += [f"**{rule.title}** · {rule.text}" for rule in rules]
    return "\n\n".join(parts) + "\n"


@cache
def named_rules(id: str, lang: str) -> list[NamedRule]:
    if id == REFEREE:
        return []
    ruleset = find_ruleset(id)
    abilities = dict(library_examples(ruleset))
    names = {("ability", name): it.name for name, it in abilities.items() if it.name}
    narrator, rules = Narrator(ruleset.text_packages, names), []
    for name, ability in abilities.items():
        mark = reader_for(ruleset).library.rules[name].value.get("mark")
        notes = [narrator.word(word, lang) for word in (mark, ability.status) if word and word != "applied"]
        heading = " · ".join((f"`{_reference(name, ability)}`", *notes))
        said = (in_language(ability.text, lang), reading(ability, ruleset.vocabulary, narrator, lang))
        text = re.sub(r"[*_`<\[]", r"\\\g<0>", " ".join(filter(None, said)))
        rules.append(NamedRule(name, in_language(ability.name, lang) or name, f"{heading}\\\n{text}"))
    return sorted(rules, key=lambda rule: rule.title.casefold())


def library_examples(ruleset: AnyRuleset) -> Iterator[tuple[str, Ability]]:
    """Each rule by its name."""
    reader = reader_for(ruleset)
    for name in reader.library.rules:
        with suppress(Fault, InvalidFile):
            yield name, library_example(name, reader)


def library_example(name: str, reader: Reader) -> Ability:
    """A rule with its parameters' defaults, or values that suit those that have none. It raises `Fault`."""
    ruleset, rule, faults = reader.ruleset, reader.library.rules[name], []
    lacking = [key for key, default in reader.library.parameters_of(name).items() if default is None]
    tries = product(*((key, _SOME_NUMBER, *ruleset.vocabulary.conditions) for key in lacking))
    for values in islice(tries, _MOST_TRIES):
        given = {"rule": name, **dict(zip(lacking, values, strict=True))}
        reference = rule.as_table({key: rule.holding(value) for key, value in given.items()})
        try:
            node = reader.convert(reference, reader.ability_type)
            with blaming(node, ruleset.text_packages):
                check_ability(node.value, ruleset.vocabulary)
        except Fault as fault:
            faults.append(fault)
        else:
            ability: Ability = node.value
            return ability
    raise faults[0]


def _reference(name: str, ability: Ability) -> str:
    """As a file would name it."""
    fields = {"rule": name, **ability.parameters}
    written = ", ".join(f"{key} = {json.encode(value).decode()}" for key, value in fields.items())
    return f"{{ {written} }}" if ability.parameters else name


def own_fields_of_abilities(ruleset: AnyRuleset) -> tuple[str, ...]:
    """The fields that the game adds to any kind of ability or card."""
    kinds = [kind for kind in _descendants(Ability) if kind.__module__.startswith(ruleset.package)]
    return tuple({name for kind in kinds for name in kind.__struct_fields__} - {*Ability.__struct_fields__})


def _descendants(kind: type[Ability]) -> Iterator[type[Ability]]:
    for child in kind.__subclasses__():
        yield child
        yield from _descendants(child)
