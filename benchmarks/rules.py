"""How many of the real catalogues' special rules the referee applies.

A use is a rule on one entry of one catalogue. A name is applied only if all its uses are, and is counted
as its catalogue defines it: Orcbane and Trollbane are both Bane.
"""

from collections.abc import Iterator, Sequence

from arbitre.formats.lists.rule_report import CarriedRule, carried_rules
from benchmarks.real_catalogues import ABSENT, CATALOGUES, builder_of
from benchmarks.timing import Row


def _name(carried: CarriedRule) -> str:
    return carried.use.rule.original or carried.use.rule.name


def _shares(title: str, uses: Sequence[CarriedRule]) -> Iterator[Row]:
    names, missed = {_name(it).casefold() for it in uses}, [it for it in uses if it.status != "applied"]
    counts = {"names": (len(set(map(_name, missed))), len(names)), "uses": (len(missed), len(uses))}
    for what, (failed, total) in counts.items():
        yield f"{title}: {what} applied", f"{total - failed} of {total}, {1 - failed / total:.1%}"


def measure(quick: bool) -> Iterator[Row]:
    if not CATALOGUES:
        yield "Special rules applied", ABSENT
        return
    on_units, on_sides = list[CarriedRule](), list[CarriedRule]()
    for builder in map(builder_of, CATALOGUES):
        army = builder.drafted(builder.one_of_each())
        assert army.book
        on_units += carried_rules(army.drafts, army.book)
        on_sides += carried_rules(army.army_options, army.book)
    # Five catalogues share each list of fates or fortunes.
    every = [*on_units, *{it.use.rule.name: it for it in on_sides}.values()]
    yield from _shares("Rules on units without options", [it for it in on_units if not it.optional])
    yield from _shares("All rules, with options, fates and fortunes", every)
    missed: dict[tuple[str, str], list[str]] = {}
    for it in every:
        if it.status != "applied":
            cause = f" ({it.use.cause})" if it.use.cause else ""
            missed.setdefault((it.status + cause, _name(it)), []).append(it.unit.name)
    for (status, name), units in sorted(missed.items()):
        yield f"Not applied: {name}", f"{status}, on {'; '.join(units)}"
