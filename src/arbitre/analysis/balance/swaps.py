"""The same scenario, with another side first or with the sides in each other's places."""

from cmath import phase
from collections.abc import Iterator, Sequence
from math import degrees
from typing import Any

from msgspec import to_builtins
from msgspec.structs import replace

from arbitre.analysis.balance.errors import CannotRun
from arbitre.formats.scenarios.loading import scenario_from_data
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.model.ruleset import Setup
from arbitre.kernel.model.scenario import AnyScenario, Entry, Force, Profile


def first_side(setup: Setup) -> str:
    option = setup.ruleset.first_side_option
    return (option and getattr(setup.options, option)) or setup.scenario.sides[0].id


def with_next_first(setup: Setup) -> Setup:
    """The first side goes last, and the one that an option names gives way to the next."""
    sides, options, option = setup.scenario.sides, setup.options, setup.ruleset.first_side_option
    if option and getattr(options, option):
        options = replace(options, **{option: setup.next_side[first_side(setup)]})
    return setup.with_scenario(replace(setup.scenario, sides=sides[1:] + sides[:1], options=options))


def zone_owners(sides: Sequence[str], shift: int) -> dict[str, str]:
    """For each side, the one in whose place it starts."""
    return {side: sides[(index + shift) % len(sides)] for index, side in enumerate(sides)}


def with_zones_shifted(setup: Setup, shift: int) -> Setup:
    """Each side takes the zone and the objectives of another. Pieces with an `at` go there in formation."""
    if not shift:
        return setup
    if setup.scenario.table is None:
        raise CannotRun("swap-no-table")
    owners, faults = zone_owners(list(setup.forces), shift), []
    for side, owner in owners.items():
        if _deploys(setup.forces[side]) and not setup.forces[owner].zone:
            raise CannotRun("swap-no-zone", name=owner, rival=side)
    for scenario in _arrangements(setup, owners):
        try:
            return scenario_from_data(to_builtins(scenario), "--swap zones")
        except InvalidFile as fault:
            fault.place = fault.place.removeprefix("scenario.")
            faults.append(fault)
    raise faults[0]


def _deploys(force: Force[Profile]) -> bool:
    return bool(force.zone) and any(entry.at is None and entry.host is None for entry in force.pieces)


def _arrangements(setup: Setup, owners: dict[str, str]) -> Iterator[AnyScenario]:
    """Each army stands where the other stood or, failing that, turns about the middle of the table."""
    scenario = setup.scenario
    assert scenario.table
    heirs: dict[str | None, str] = {owner: side for side, owner in owners.items()}
    objectives = tuple(replace(goal, side=heirs.get(goal.side)) for goal in scenario.objectives)
    zoned = [replace(force, zone=setup.forces[owners[force.id]].zone) for force in scenario.sides]
    if not any(entry.at for entry in setup.entries.values()):
        yield replace(scenario, sides=tuple(zoned), objectives=objectives)
        return
    homes = {force.id: _home(force) for force in scenario.sides}
    middle, size = _mean(list(homes.values())), complex(*scenario.table.size)
    if any(abs(home - middle) < 0.5 for home in homes.values()):
        raise CannotRun("swap-no-places")
    # Squares and hexes are counted from 0, so their middle is half a step short.
    for pivot in (None, size / 2, (size - 1 - 1j) / 2):
        sides = []
        for force in zoned:
            start, end = homes[force.id], homes[owners[force.id]]
            turn = (end - middle) / (start - middle)
            sides.append(_carried(force, pivot or start, pivot or end, turn / abs(turn)))
        yield replace(scenario, sides=tuple(sides), objectives=objectives)


def _home(force: Force[Profile]) -> complex:
    points = force.zone or [entry.at for entry in force.pieces if entry.at]
    if not points:
        raise CannotRun("swap-no-places")
    return _mean([complex(*point) for point in points])


def _mean(points: Sequence[complex]) -> complex:
    return sum(points) / len(points)


def _carried(force: Force[Profile], start: complex, end: complex, turn: complex) -> Force[Profile]:
    # Whole coordinates stay whole, since they may be hexes.
    whole = all(value == int(value) for entry in force.pieces for value in entry.at or ())
    digits = 0 if whole else 3
    offset = _rounded(end - start * turn, digits)

    def carried(entry: Entry[Any]) -> Entry[Any]:
        if entry.at is None:
            return entry
        at = _rounded(complex(*entry.at) * turn + offset, digits)
        facing = round((entry.facing or 0) - degrees(phase(turn)), 3) % 360
        return replace(entry, at=(at.real, at.imag), facing=facing)

    return replace(force, pieces=tuple(map(carried, force.pieces)))


def _rounded(point: complex, digits: int) -> complex:
    return complex(round(point.real, digits), round(point.imag, digits))
