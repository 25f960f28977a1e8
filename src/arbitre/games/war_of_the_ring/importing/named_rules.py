"""From the name and the text of a catalogue's rule to the library's rules, with their parameters."""

import re
from collections.abc import Sequence
from typing import Any

from arbitre.games.war_of_the_ring.importing.hints import HINTS
from arbitre.games.war_of_the_ring.importing.keywords import race_named
from arbitre.kit.lists import Ids, RuleBook, RuleUse, SpecialRule, reminder_for, slug

Data = dict[str, Any]

_BRACKETED = re.compile(r"(.*?) *\(([^()]*)\)")
_BANE = re.compile(r"(?i)(\w[\w-]+?) ?bane")
_MAGIC = re.compile(r"(?i)mag?ic\b")
_MASTERY = re.compile(r"(?i)mastery(?: level)?:?(?: of)? (\d{1,2})(.*)")
_FOR_EACH_LOSS = re.compile(r"(?i)-(\d) (?:per|for every) casualty")
_SCHOOLS = re.compile(r"(?i)spells of ([^.]*?)(?:\.|mastery|$)")
_NO_SCHOOL = re.compile(r"(?i),|\b(?:and|the|spells of)\b")
_PAGE = re.compile(r"(?i)\b(?:page|pg|p)\.? ?\d+")
_FIGURE = re.compile(r"(?i)d?\d+")
_SHOOT = re.compile(r"(?i)shoot value of (\d)")
_TWIN = re.compile(r"If (\S+) calls")


def use_of(rule: SpecialRule, book: RuleBook, ids: Ids, wards: Sequence[str] = ()) -> RuleUse:
    """`wards` are the keywords of the leaders that the rule's text names, after its bearer."""
    wards = [*wards, *(["epic-hero"] if "epic hero" in rule.text.lower() else [])]
    found = [reference for ward in wards or [""] for reference in _references(rule, book, ward)]
    references = [it for at, it in enumerate(found) if it not in found[:at]]
    if not references:
        return RuleUse(rule, [reminder_for(rule, ids)])
    if _differs(rule, references[0]["rule"], book):
        return RuleUse(rule, [reminder_for(rule, ids)], cause="differs")
    # The players need their own text for whatever the referee leaves to them.
    text = {"text": rule.text} if rule.text else {}
    return RuleUse(rule, [it if book.ability(it).status == "applied" else it | text for it in references])


def figures_in(text: str) -> set[str]:
    return {figure.lower() for figure in _FIGURE.findall(_PAGE.sub("", text))}


def _differs(rule: SpecialRule, id: str, book: RuleBook) -> bool:
    """Whether its text lacks one of the numbers that the library's rule was written from, and has another."""
    known, written = set(HINTS.figures.get(id, "").split()), figures_in(rule.text)
    return bool(known - written and written - known) and not book.is_own(id)


def _references(rule: SpecialRule, book: RuleBook, ward: str) -> list[Data]:
    """None at all, unless the library has each rule and the text gives each parameter."""
    id = book.id_of(rule.name)
    is_whole = id and book.is_own(id) and not book.parameters_of(id)
    wanted: Sequence[Data] = [{"rule": id}] if is_whole else _wanted(rule, book)
    found = {"shoot": _found(_SHOOT, rule), "twin": _found(_TWIN, rule), "ward": ward}
    references = []
    for reference in wanted:
        if (id := book.id_of(reference["rule"])) is None:
            return []
        parameters = book.parameters_of(id)
        given = {name: it for name, it in (found | reference).items() if name in parameters and it}
        # Our defaults are only examples: with one in place of what the text says, the rule would act wrongly.
        if any(name not in given and (it is None or not book.is_own(id)) for name, it in parameters.items()):
            return []
        references.append({"rule": id, **given})
    return references


def _found(pattern: re.Pattern[str], rule: SpecialRule) -> int | str:
    found = pattern.search(rule.text)
    return "" if not found else int(found[1]) if found[1].isdecimal() else slug(found[1])


def _wanted(rule: SpecialRule, book: RuleBook) -> Sequence[Data]:
    bracketed = _BRACKETED.fullmatch(rule.name)
    name, details = bracketed.groups() if bracketed else (rule.name, "")
    stem = book.id_of(name) or slug(name)
    if _MAGIC.match(rule.name):
        return _magic(rule, book)
    if id := details and book.id_of(rule.name):
        return [{"rule": id}]
    if bane := _BANE.fullmatch(name):
        return [{"rule": "bane", "race": race_named(bane[1])}]
    if stem in ("inspiring-leader", "bane"):
        return [{"rule": stem, "race": race_named(race)} for race in details.split(",") if race.strip()]
    if stem in ("pathfinder", "pathfinders"):
        return [{"rule": "pathfinder", "ground": slug(details)}] if details else []
    variants = HINTS.variants.get(stem) or HINTS.variants.get(slug(name), {})
    text = " ".join(rule.text.split())
    return [{"rule": next((id for id, pattern in variants.items() if re.search(pattern, text)), stem)}]


def _magic(rule: SpecialRule, book: RuleBook) -> list[Data]:
    text = " ".join(rule.text.split())
    mastery, schools = _MASTERY.search(text), _SCHOOLS.search(text)
    if not (mastery and schools):
        return []
    level: int | str = int(mastery[1])
    if loss := _FOR_EACH_LOSS.search(mastery[2]):
        level = f"{level} - lost" if loss[1] == "1" else f"{level} - {loss[1]}*lost"
    elif re.match(r" ?(/|per )company", mastery[2]):
        level = f"{level}*companies"
    listed = [name.strip() for name in _NO_SCHOOL.split(schools[1]) if name.strip()]
    return [{"rule": "magic", "mastery": level}, *({"rule": _school(name, book)} for name in listed)]


def _school(name: str, book: RuleBook) -> str:
    """Or a single spell, which some wizards list among their schools."""
    school = f"spells-of-{slug(name)}"
    return book.id_of(school) or book.id_of(name) or book.nearest(school) or school
