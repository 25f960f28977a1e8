"""What holds of every entry in every game's library."""

import tomllib
from collections import Counter
from importlib.resources import files

import pytest
from library.entries import ENTRIES, with_granted

from arbitre.kernel.grammar.abilities import Requirement
from arbitre.kernel.grammar.sentences import reading
from arbitre.kernel.language.narrator import Narrator

LANGUAGES = {"en", "fr"}
each_entry = pytest.mark.parametrize("entry", ENTRIES, ids=str)


@each_entry
def test_it_loads_and_speaks_both_languages(entry):
    for ability in with_granted(entry.ability):
        reminders = [clause.remind for clause in ability.numbered if clause.remind]
        for text in (ability.name, *reminders):
            assert set(text) == LANGUAGES
            assert all(text.values())


@each_entry
def test_each_of_its_names_leads_to_it_alone(entry):
    written = entry.library.rules[entry.id].value
    for name in (*written["name"].values(), *written.get("known_as", ())):
        assert "$" in name or entry.library.names.meant(name) == entry.id


@each_entry
def test_the_abilities_that_it_speaks_of_exist(entry):
    """The checks let any id through, since it may be a player's own."""
    own = list(with_granted(entry.ability))
    named = {name for ability in own for clause in ability.numbered for name in _spoken_of(clause)}
    assert named <= {*entry.library.rules, *(ability.id for ability in own)}


@each_entry
def test_the_rules_that_it_speaks_of_are_called_by_their_names(entry):
    """Even where no piece has them, as in the preview of an import."""
    ruleset, rules = entry.ruleset, entry.library.rules
    named = {id for clause in entry.ability.numbered for id in _spoken_of(clause)} & rules.keys()
    for lang in LANGUAGES if named else ():
        text = reading(entry.ability, ruleset.vocabulary, Narrator(ruleset.text_packages), lang)
        names = [rules[id].value["name"][lang].partition("$")[0].strip(" (") for id in named]
        assert [name for name in names if name not in text] == []


def _spoken_of(clause):
    yield from clause.suppress
    conditions = [*clause.required, *clause.required_of_target]
    for condition in conditions:
        if isinstance(condition, Requirement):
            yield from condition.has
            conditions += (*condition.all, *condition.any, *condition.none)


@pytest.mark.parametrize("package", sorted({entry.ruleset.package for entry in ENTRIES}))
def test_no_file_hides_the_rule_of_another(package):
    texts = [file.read_text(encoding="utf-8") for file in (files(package) / "library").iterdir()]
    ids = Counter(id for text in texts for id in tomllib.loads(text).get("rules", ()))
    assert [id for id, count in ids.items() if count > 1] == []
