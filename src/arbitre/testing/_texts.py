"""Whatever a game shows or cites exists in English. Its translations, which are optional, agree with that."""

import ast
import json
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache
from importlib.resources import files
from pathlib import Path

from fluent.syntax import ast as fluent

from arbitre.kernel.commands.notation import verbs_of
from arbitre.kernel.engine.dice import Chance
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.language.manual import REFEREE, find_rule, paragraphs
from arbitre.kernel.language.narrator import LANGUAGES, catalogue_sources, parsed
from arbitre.kernel.language.spellings import fold
from arbitre.kernel.language.text_files import ENGLISH, package_sources
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.testing._expect import expect, expect_same
from arbitre.testing._refusals import refusals
from arbitre.testing._trial import Source, Trial, sampled

_KEY_ARGUMENT = {"say": 1, "Event": 1, "Refused": 1, "Unsound": 1, "Message": 0}
"""Where the key of a message stands in a call."""
_SHARED = ("arbitre.kernel", "arbitre.table")


def views_are_plain_data(scenario: Source, seed: int) -> None:
    for trial in sampled(scenario, seed, 8):
        with trial:
            for lang in LANGUAGES:
                view = trial.game.view(trial.random.choice((None, *trial.state.sides)), lang)
                expect_same(view, json.loads(json.dumps(view, allow_nan=False)), "a view is not plain JSON")
                expect(view["pieces"].keys() == trial.state.pieces.keys(), "a view lacks some pieces")


def rules_resolve(scenario: Source, seed: int) -> None:
    """Each rule in a log, a refusal or the source has a paragraph, with the same mark in each manual."""
    with Trial(scenario, seed) as trial:
        ruleset = trial.state.setup.ruleset
        marks = [{id: rule.mark for id, rule in paragraphs(ruleset.id, lang).items()} for lang in LANGUAGES]
        for translated in marks[1:]:
            expect_same(marks[0], translated, "the manuals differ in their rules or marks")
        _check_rules(_rules_in_source(ruleset))
        _check_rules({request.rule for request in trial.decisions()})
        _check_rules(event.rule for event in trial.events())
    for attempt, refusal in refusals(scenario, seed, 6):
        with attempt:
            _check_rules([refusal.rule])


def _check_rules(ids: Iterable[str]) -> None:
    missing = sorted({id for id in ids if find_rule(id, ENGLISH) is None})
    expect(not missing, f"a manual has no paragraph for {', '.join(missing)}")


@cache
def _source(package: str) -> list[ast.AST]:
    modules = sorted(Path(str(files(package))).rglob("*.py"))
    return [node for module in modules for node in ast.walk(ast.parse(module.read_bytes()))]


def _constant(node: ast.AST) -> str:
    return node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else ""


def _rules_in_source(ruleset: AnyRuleset) -> set[str]:
    rule_id = re.compile(rf"({re.escape(ruleset.id)}|{REFEREE})\.[a-z0-9-]+")
    constants = set(filter(rule_id.fullmatch, map(_constant, _source(ruleset.package))))
    return constants - set(ruleset.text_packages)


def messages_exist(scenario: Source, seed: int) -> None:
    """Each message, term and verb is there in English, and in no language twice."""
    with Trial(scenario, seed) as trial:
        ruleset = trial.state.setup.ruleset
        english = _catalogue(ruleset.text_packages, ENGLISH)
        for lang in LANGUAGES:
            _check_defined_once(ruleset, lang)
            strays = _catalogue(ruleset.text_packages, lang) - english
            expect(not strays, f"in {lang} but not in English: {', '.join(sorted(strays))}")
        _check_verbs(trial)
        needed = {
            *(
                key
                for package in ("arbitre.kernel", *ruleset.text_packages)
                for key in _keys_in_source(package)
            ),
            *(f"help-{command.verb}" for command in all_commands(trial.state.setup)),
            *(f"word-{word}" for word in _words(trial)),
        }
        missing = {key.replace(" ", "-") for key in needed} - english
        expect(not missing, f"there is no message {', '.join(sorted(missing))}")


@cache
def _catalogue(packages: tuple[str, ...], lang: str) -> set[str]:
    return {key for source in catalogue_sources(packages, lang) for key in _keys_of(source, lang)}


@cache
def _keys_of(source: str, lang: str) -> list[str]:
    entries = parsed(source).body
    errors = [entry.content for entry in entries if isinstance(entry, fluent.Junk)]
    expect(not errors, f"Fluent cannot read, in {lang}: {errors}")
    return [entry.id.name for entry in entries if isinstance(entry, fluent.Message)]


def _check_defined_once(ruleset: AnyRuleset, lang: str) -> None:
    """A game may reword a shared message. Any other second definition hides the first by mistake."""
    for group in (_SHARED, *((package,) for package in ruleset.text_packages if package not in _SHARED)):
        sources = [source for package in group for source in package_sources(package, lang)]
        counts = Counter(key for source in sources for key in _keys_of(source, lang))
        twice = sorted(key for key, count in counts.items() if count > 1)
        expect(not twice, f"defined twice in {' and '.join(group)}, in {lang}: {', '.join(twice)}")


def _keys_in_source(package: str) -> Iterator[str]:
    for node in _source(package):
        if isinstance(node, ast.Call) and isinstance(node.func, ast.Name) and node.func.id in _KEY_ARGUMENT:
            yield from filter(None, map(_constant, node.args[_KEY_ARGUMENT[node.func.id] :][:1]))


def _check_verbs(trial: Trial) -> None:
    commands, spellings = all_commands(trial.state.setup), trial.state.setup.narrator.spellings
    for command in commands:
        for spelling in (command.verb, *command.aliases, *spellings.listed("verb", command.verb)):
            meant = verbs_of(commands, spellings)[fold(spelling)].verb
            expect(meant == command.verb, f"“{spelling}” means both “{meant}” and “{command.verb}”")


def _words(trial: Trial) -> set[str]:
    """The terms that a page shows in the course of a game."""
    ruleset = trial.state.setup.ruleset
    words = {ruleset.id, *ruleset.counters, *ruleset.vocabulary.states}
    for number, request in enumerate(trial.decisions()):
        words.add(request.state.phase)
        if isinstance(request, Chance):
            words.add(request.purpose)
        for piece in request.state.pieces.values() if number % 20 == 0 else ():
            look = ruleset.display.look(request.state, piece)
            words.update(look.badges, look.figures, (gauge.word for gauge in look.gauges))
    return words
