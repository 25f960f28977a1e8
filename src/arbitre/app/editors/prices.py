"""What the units of an army cost, even while it is being typed."""

from copy import deepcopy
from typing import Annotated, Any

from msgspec import Meta, Struct

from arbitre.formats.reading.lines import Trail
from arbitre.formats.reading.nodes import Document, Fault
from arbitre.formats.reading.syntax import check_nesting
from arbitre.formats.scenarios.reader import reader_for
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.model.scenario import Profile

_MOST_FAULTS = 10


class Unit(Struct, forbid_unknown_fields=True):
    profile: dict[str, Any]
    count: Annotated[int, Meta(ge=0, le=1_000_000)] = 1


class Price(Struct):
    each: int
    all: int


class Prices(Struct):
    units: list[Price]
    total: int


def prices_of(ruleset: AnyRuleset, units: list[Unit], extra_points: int) -> Prices:
    check_nesting([unit.profile for unit in units], "")
    prices = [Price(each := _price(ruleset, unit.profile), unit.count * each) for unit in units]
    return Prices(prices, sum(price.all for price in prices) + extra_points)


def _price(ruleset: AnyRuleset, written: dict[str, Any]) -> int:
    """What cannot be read is left out, so that a slip in one field does not change the army's total."""
    data = deepcopy(written)
    for _ in range(_MOST_FAULTS):
        try:
            profile: Profile = reader_for(ruleset).read(Document("", data).root, ruleset.profile_type).value
            return profile.price
        except Fault as fault:
            if trail := fault.node.trail:
                _remove(data, trail)
            else:
                data = {name: value for name, value in data.items() if name == "points"}
    return 0


def _remove(data: Any, trail: Trail) -> None:
    for step in trail[:-1]:
        data = data[step]
    del data[trail[-1]]
