from itertools import islice

import msgspec
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from arbitre import Refused
from arbitre.kernel.model.scenario import Entry, Force, Options, Profile, Scenario, Surface, Terrain
from arbitre.kernel.model.table import NeedsAnswer
from arbitre.table.base import Placement
from arbitre.table.hexes.grid import (
    FACINGS,
    arc,
    clear_between,
    distance,
    facing_towards,
    inside,
    neighbours,
    ray,
)
from arbitre.table.hexes.questions import HexInCover
from arbitre.table.hexes.tables import HEX, DeclaredHexes, MeasuredHexes
from arbitre.table.hexes.terrain import HexMap

seeded = settings(derandomize=True, max_examples=150, deadline=None, database=None)
hexes = st.tuples(st.integers(0, 8), st.integers(0, 8))


def table(pieces, **terrain):
    """Nine hexes by nine. An id's initial is its side, and one that ends in 0 is a figure."""
    sides = [
        Force(id=side, pieces=tuple(Entry(id=f"{side}{n}", profile=Profile()) for n in range(9)))
        for side in "rb"
    ]
    areas = tuple(Terrain(kind=kind, hexes=tuple(area)) for kind, area in terrain.items())
    scenario = Scenario(
        ruleset="", rounds=1, options=Options(), table=Surface(size=(9, 9)), terrain=areas, sides=sides
    )
    table = MeasuredHexes(HexMap(scenario, ("r0", "b0")))
    for id, at in pieces.items():
        table = table.placed(id, HEX, at, 0)
    return table


def test_odd_columns_sit_half_a_hex_higher():
    assert neighbours((2, 2)) == ((2, 3), (3, 2), (3, 1), (2, 1), (1, 1), (1, 2))
    assert neighbours((3, 2)) == ((3, 3), (4, 3), (4, 2), (3, 1), (2, 2), (2, 3))


@seeded
@given(hexes, hexes)
def test_distance_is_the_fewest_steps(start, end):
    reached, steps = {start}, 0
    while end not in reached:
        reached, steps = {step for hex in reached for step in neighbours(hex)}, steps + 1
    assert distance(start, end) == steps


@pytest.mark.parametrize("start", [(4, 4), (5, 4)])
@pytest.mark.parametrize("turn", range(6))
def test_three_hexes_are_the_front_and_one_the_rear(start, turn):
    around = neighbours(start)[turn:] + neighbours(start)[:turn]
    arcs = [arc(start, FACINGS[turn], hex) for hex in around]
    assert arcs == ["front", "front", "flank", "rear", "flank", "front"]
    assert facing_towards(start, around[0]) == FACINGS[turn]


def test_the_front_fans_out():
    assert [arc((4, 4), 0, hex) for hex in [(8, 6), (8, 5), (0, 6), (4, 0)]] == [
        "front",
        "flank",
        "front",
        "rear",
    ]


@seeded
@given(hexes, hexes, st.sampled_from([1, -1]))
def test_a_ray_steps_outwards_through_its_mark(start, through, lean):
    if start != through:
        line = list(islice(ray(start, through, lean), 25))
        assert line[distance(start, through) - 1] == through
        assert [distance(start, hex) for hex in line] == list(range(1, 26))
        assert all(map(lambda one, next: distance(one, next) == 1, line, line[1:]))


@seeded
@given(hexes, hexes, st.frozensets(hexes, max_size=20))
def test_sight_is_symmetric(one, other, blocked):
    assert clear_between(one, other, blocked) == clear_between(other, one, blocked)


def test_a_line_along_an_edge_is_blocked_only_from_both_sides():
    assert not clear_between((2, 2), (2, 5), {(2, 4)})
    assert clear_between((2, 2), (4, 2), {(3, 2)})
    assert clear_between((2, 2), (4, 2), {(3, 1)})
    assert not clear_between((2, 2), (4, 2), {(3, 1), (3, 2)})


def test_a_zone_includes_its_outline():
    zone = [(1, 1), (5, 1), (5, 3), (1, 3)]
    assert sum(inside((column, row), zone) for column in range(9) for row in range(9)) == 15


def test_paths_cross_friends_and_stop_at_difficult_ground_and_enemies():
    assert len(table({"r1": (4, 4)}).paths("r1", 2)) == 19
    crowded = table({"r1": (4, 4), "r2": (4, 5), "b1": (6, 5)}, difficult=[(4, 3)])
    paths = crowded.paths("r1", 2)
    assert paths[4, 6] == ((4, 5), (4, 6))
    assert {(4, 3), (5, 4)} <= paths.keys()
    assert not {(4, 5), (4, 2), (6, 5)} & paths.keys()


@seeded
@given(
    st.lists(hexes, min_size=16, max_size=16, unique=True), st.integers(0, 5), st.sampled_from(["r0", "r1"])
)
def test_the_quick_path_agrees_with_the_full_search(places, allowance, mover):
    ids = ["r0", "r1", "r2", "r3", "b0", "b1", "b2"]
    field = table(dict(zip(ids, places, strict=False)), difficult=places[7:12], impassable=places[12:])
    lengths = {hex: len(path) for hex, path in field.paths(mover, allowance).items()}
    found = {hex: field.path_to(mover, hex, allowance) for hex in field.map.zone()}
    assert {hex: len(path) for hex, path in found.items() if path is not None} == lengths


@seeded
@given(st.lists(hexes, min_size=12, max_size=12, unique=True), st.sampled_from(["r0", "r1", "b1"]))
def test_a_table_that_has_been_played_on_measures_like_a_fresh_one(places, moved):
    pieces = dict(zip(["r0", "r1", "r2", "b0", "b1"], places, strict=False))
    field = table(pieces, difficult=places[6:])
    field.paths("r1", 3), field.paths("b1", 3)
    field, fresh = (
        field.placed(moved, HEX, places[5], 0),
        table({**pieces, moved: places[5]}, difficult=places[6:]),
    )
    for id in pieces:
        assert field.paths(id, 3) == fresh.paths(id, 3)
        assert all(
            set(field.straight(id, facing, 3)) <= set(fresh.paths(id, 3)) for facing in range(0, 360, 60)
        )


def test_an_enemy_just_beyond_reach_halts_nobody_short_of_it():
    assert table({"r1": (4, 0), "b1": (4, 4)}).path_to("r1", (4, 3), 3) == ((4, 1), (4, 2), (4, 3))


@pytest.mark.parametrize(
    ("piece", "at", "facing", "key"),
    [
        ("r2", (4, 4), 0, "hex-taken"),
        ("b0", (4, 4), 0, "hex-taken"),
        ("r2", (9, 4), 0, "hex-off-table"),
        ("r2", (1.5, 4), 0, "hex-off-table"),
        ("r2", (1, 4), 90, "hex-facing"),
        ("r2", (0, 0), 0, "obstructed-terrain"),
    ],
)
def test_a_hex_holds_one_unit_and_its_own_figures(piece, at, facing, key):
    with pytest.raises(Refused) as refusal:
        table({"r1": (4, 4), "r0": (4, 4)}, blocking=[(0, 0)]).placed(piece, HEX, at, facing)
    assert refusal.value.key == key


@pytest.mark.parametrize(
    ("start", "end"), [((4, 4), (4, 6)), ((3, 3), (3, 1)), ((5, 4), (7, 4)), ((2, 4), (0, 4)), ((1, 4), None)]
)
def test_a_rout_to_an_edge_follows_a_column_or_a_row(start, end):
    assert table({"r1": start}).rout_end("r1", 2, "edge") == end


def test_a_rout_goes_on_to_the_first_empty_hex():
    assert table({"r1": (4, 5), "r2": (4, 6)}, impassable=[(4, 7)]).rout_end("r1", 1, "edge") == (4, 8)


def test_a_rout_seeks_cover_or_else_flees_the_nearest_enemy():
    pieces = {"r1": (4, 4), "b1": (5, 4), "b2": (4, 0)}
    assert table(pieces, cover=[(4, 7)]).rout_end("r1", 2, "cover") == (4, 6)
    assert table(pieces, cover=[(4, 7)]).rout_end("r1", 5, "cover") == (4, 7)
    assert table(pieces).rout_end("r1", 2, "cover") == (2, 3)


def test_the_nearest_spot_is_in_the_zone_and_clear_of_the_enemy():
    spot = table({"b1": (4, 3)}).spot_near(Placement("r1", HEX, (4.2, 2.4), 0), [(4, 0), (4, 2)], ["b1"], 0)
    assert spot.at == (4, 1)


def test_a_table_reads_back_the_same():
    field = table({"r1": (4, 4), "r0": (4, 4), "b1": (1, 2)}).without("b1")
    assert field.restored(msgspec.json.decode(msgspec.json.encode(field.to_data()))) == field


def test_both_tables_count_changes_alike_and_the_declared_one_forgets():
    measured, declared = table({}), DeclaredHexes()
    for field in (measured, declared):
        field = field.entered("r1", "south").after_move("r1", ((4, 4), 0)).after_rout("r1", 1, "edge")
        assert field.without("r1").version == 4
    declared = declared.told([HexInCover("r1").fact(True)])
    assert declared.ask(HexInCover("r1"))
    with pytest.raises(NeedsAnswer):
        declared.after_move("r1", None).ask(HexInCover("r1"))
