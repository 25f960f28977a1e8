"""How much of each of a list's rules the referee applies, and what it will do."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec import Struct

from arbitre.formats.lists.listing import NARRATOR, NOTES, Data, Draft, RuleUse, SpecialRule
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.kernel.grammar.abilities import Coverage
from arbitre.kernel.grammar.index import Owner
from arbitre.kernel.grammar.sentences import reading
from arbitre.kernel.language.narrator import Narrator, in_language
from arbitre.kernel.language.text_files import ENGLISH

_LEAST_FIRST: tuple[Coverage, ...] = ("reminder", "partial", "applied")
_OF_ONE_UNIT = ("id", "text", "with")


class CarriedRule(Struct, frozen=True):
    """A rule on one of a list's entries."""

    use: RuleUse
    status: Coverage
    unit: Draft
    optional: bool
    """Whether it only comes with one of a catalogue's options."""
    bearer: Draft
    """The unit as it then is, or one of its guests."""


def rules_written_in(draft: Draft) -> list[RuleUse]:
    """For a profile that was written by hand: each of its abilities is a rule."""
    written = (draft.profile or {}).get("abilities", ())
    return [
        RuleUse(
            SpecialRule(in_language(ability.name, ENGLISH) or ability.id, in_language(ability.text, ENGLISH)),
            [data],
        )
        for data, ability in zip(written, draft.typed.abilities, strict=True)
        if ability.id != NOTES
    ]


def status_of(use: RuleUse, book: RuleBook) -> Coverage:
    statuses = [book.ability(written).status for written in use.abilities]
    return min(_together(statuses), use.at_most, key=_LEAST_FIRST.index)


def _together(statuses: Iterable[Coverage]) -> Coverage:
    distinct = set(statuses) or {_LEAST_FIRST[-1]}
    return distinct.pop() if len(distinct) == 1 else "partial"


def carried_rules(units: Sequence[Draft], book: RuleBook) -> Iterator[CarriedRule]:
    """Each rule once for each unit. One that needs an option to act counts as it is with that option."""
    for unit in units:
        found: dict[str, CarriedRule] = {}
        for version in (unit, *unit.variants):
            for piece, use in [(it, use) for it in (version, *version.guests) for use in it.rules]:
                known, status = found.get(use.rule.name), status_of(use, book)
                if not known or _LEAST_FIRST.index(status) > _LEAST_FIRST.index(known.status):
                    optional = known.optional if known else version is not unit
                    found[use.rule.name] = CarriedRule(use, status, unit, optional, piece)
        yield from found.values()


def rules_report(units: Sequence[Draft], book: RuleBook, lang: str) -> list[Data]:
    by_name: dict[tuple[str, str], list[CarriedRule]] = {}
    for carried in carried_rules(units, book):
        by_name.setdefault((carried.use.rule.name, carried.use.kind), []).append(carried)
    return [
        {
            "name": name,
            "status": _together(it.status for it in uses),
            "units": sum(it.unit.count for it in uses),
            "reading": " ".join(dict.fromkeys(text for it in uses for text in _readings(it, book, lang))),
            "kind": kind,
            "text": uses[0].use.rule.text,
            "abilities": _shared_abilities([it.use for it in uses]),
            "own": next(filter(None, (_own_rule(it.use, book) for it in uses)), None),
        }
        for (name, kind), uses in by_name.items()
    ]


def _shared_abilities(uses: Sequence[RuleUse]) -> list[Data] | None:
    """What the rule was made into, whichever unit or weapon has it. None if that varies."""
    first, *others = [
        [{key: it[key] for key in it if key not in _OF_ONE_UNIT} for it in use.abilities]
        for use in [use for use in uses if not use.cause] or uses
    ]
    return first if all(it == first for it in others) else None


def _own_rule(use: RuleUse, book: RuleBook) -> str | None:
    """The player's rule that it was read as."""
    ids = [book.id_of(use.rule.name)] if use.cause else [it.get("rule") for it in use.abilities[:1]]
    return next((id for id in ids if id and book.is_own(id)), None)


def _readings(carried: CarriedRule, book: RuleBook, lang: str) -> Iterator[str]:
    ruleset, use = book.ruleset, carried.use
    narrator, acting = Narrator(ruleset.text_packages), list[str]()
    owner: Owner = "card" if use.kind == "card" else "piece"
    for ability in [it for it in map(book.ability, use.abilities) if it.status != "reminder"]:
        # A library's rule may say in words what it has put in the unit's figures.
        if ability.rule and ability.text and ability.status == "applied" and ability.text != use.rule.text:
            acting.append(in_language(ability.text, lang))
        acting.append(reading(ability, ruleset.vocabulary, narrator, lang, owner, carried.bearer.typed))
    yield from filter(None, acting)
    if use.cause:
        yield NARRATOR.say(f"reading-{use.cause}", {"lacks": use.lacks, "unit": carried.unit.name}, lang)
    elif carried.status != "applied":
        yield NARRATOR.say(f"reading-{carried.status}", {}, lang)
    elif not any(acting):
        yield NARRATOR.say("reading-in-figures", {}, lang)
