"""The way round terrain."""

import math
from itertools import pairwise
from random import Random

import pytest

from arbitre.kit.discs import Limits, MeasuredDiscs
from arbitre.table.geometry import Area, Body, Route, Scene, effort
from arbitre.table.hexes.grid import distance
from arbitre.table.hexes.ways import HexWays

CUP = [(10, 10), (12, 10), (12, 28), (28, 28), (28, 10), (30, 10), (30, 30), (10, 30)]


def box(left, bottom, right, top):
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def table_with(*polygons, kind="impassable", bodies=()):
    return MeasuredDiscs(Scene(40, 40, [Area(kind, polygon) for polygon in polygons], bodies), ())


def test_a_clear_line_is_the_way():
    ways = table_with(box(15, 18, 25, 22)).ways(2)
    assert (ways.length((5, 5), (5, 35)), ways.detour((5, 5), (5, 35))) == (30, 0)
    assert ways.path((5, 5), (5, 35)) == ((5, 35),)
    assert ways.is_open((14, 5), (14, 35))
    assert not ways.is_open((14.2, 5), (14.2, 35))


@pytest.mark.parametrize("polygon", [CUP, CUP[::-1]])
def test_the_way_out_of_a_dead_end_begins_away_from_the_goal(polygon):
    ways = table_with(polygon).ways(2)
    assert ways.path((18, 26), (18, 35))[0] == pytest.approx((12.5, 9.5), abs=0.7)
    assert ways.length((18, 26), (18, 35)) == pytest.approx(52.5, abs=1)


def test_a_gap_lets_through_only_what_is_narrower():
    table = table_with(box(8, 19, 18, 21), box(22, 19, 40, 21))
    assert table.ways(4).detour((20, 10), (20, 30)) == 0
    assert table.ways(3).detour((15, 10), (15, 30)) < 4
    assert all(x < 8 for x, _ in table.ways(5).path((20, 10), (20, 30))[:-1])


def test_a_wide_piece_does_not_pass_between_terrain_and_the_edge():
    table = table_with(box(4.5, 19, 30, 21))
    assert table.ways(2).detour((1, 10), (1, 30)) == 0
    assert table.ways(6).path((1, 10), (1, 30))[0][0] > 30
    assert table.ways(6).detour((1, 10), (1, 30)) > 40


def test_with_no_way_the_nearer_place_is_still_the_better():
    ways = table_with(box(0, 19, 40, 21)).ways(2)
    assert [ways.length((20, y), (20, 30)) for y in (5, 15)] == [25 + 80, 15 + 80]
    assert ways.path((20, 5), (20, 30)) == ((20, 30),)


def test_a_tray_wedged_behind_a_wall_goes_round_it():
    ways = table_with(box(0, 3, 25, 3.5)).ways(6)
    assert ways.path((10, 1.5), (10, 30))[0][0] > 25
    assert 20 < ways.detour((10, 1.5), (10, 30)) < 40


@pytest.mark.parametrize("goal", [(20, 18), (20, 19)])
def test_a_goal_on_terrain_is_reached_from_beside_it(goal):
    assert table_with(box(15, 18, 25, 26)).ways(4).detour((20, 5), goal) == 0


def test_slow_ground_is_crossed_or_skirted_whichever_is_shorter():
    river, pond = (table_with(it, kind="difficult") for it in (box(0, 18, 40, 22), box(18, 12, 22, 28)))
    assert river.ways(1).detour((20, 5), (20, 35)) == pytest.approx(4)
    assert 0.5 < pond.ways(1).detour((20, 5), (20, 35)) < 1.5
    assert pond.ways(1, slowed=False).detour((20, 5), (20, 35)) == 0


@pytest.mark.parametrize("seed", range(8))
def test_a_way_can_be_walked_and_is_about_as_short_as_the_referees_own(seed):
    random = Random(seed)

    def point():
        return random.uniform(1, 39), random.uniform(1, 39)

    walls = [Body("", *point(), 0, random.uniform(4, 16), 2, random.uniform(0, 180)) for _ in range(6)]
    table = table_with(*(wall.corners() for wall in walls))
    for _ in range(15):
        start, goal = (table.scene.spot_near(Body("a", 0, 0, 0.5), point()) for _ in range(2))
        scene, ways = table.scene.with_body(Body("a", *start, 0.5)), table.ways(1)
        if isinstance(best := scene.route_to_point("a", goal, Limits(500)), Route):
            assert ways.length(start, goal) == pytest.approx(best.cost, rel=0.04, abs=0.5)
            assert isinstance(scene.trace("a", ways.path(start, goal), Limits(500)), Route)


def test_answers_do_not_depend_on_what_was_asked_before():
    random = Random(1)
    starts = [(random.uniform(14, 18), random.uniform(20, 24)) for _ in range(50)]
    # Terrain in a far corner makes it another table, with nothing remembered.
    first, second = (table_with(CUP, box(39, 0, 40, size)).ways(2) for size in (1, 2))
    backwards = [second.length(start, (18, 35)) for start in reversed(starts)]
    assert [first.length(start, (18, 35)) for start in starts] == backwards[::-1]


@pytest.mark.parametrize("teeth", [0, 0.3, 3])
def test_a_thousand_corners_are_little_work(teeth):
    turns = [(10 - teeth * (step % 2), math.tau * step / 1000) for step in range(1000)]
    table = table_with([(20 + reach * math.sin(turn), 20 + reach * math.cos(turn)) for reach, turn in turns])
    before = effort.spent()
    assert table.ways(2).length((20, 2), (20, 38)) == pytest.approx(43, abs=1)
    assert effort.spent() - before < 200_000


@pytest.mark.parametrize("terrain", [CUP, box(0, 28, 37, 30)])
def test_a_round_base_approaches_a_goal_however_long_the_way_round(terrain):
    table, limits = table_with(terrain, bodies=[Body("a", 18, 26, 0.5)]), Limits(5)
    for _ in range(12):
        if path := table.approach("a", (18, 35), limits):
            table = table.after(table.along("a", path, limits))
    assert table.distance_to_point("a", (18, 35)) == 0


@pytest.mark.parametrize("rows", [10, 100])
def test_hexes_go_round_a_wall_and_pay_for_slow_ground(rows):
    wall = frozenset((column, 5) for column in range(9))
    ways = HexWays(10, rows, wall, frozenset({(9, 5)}))
    path = ways.path((0, 4), (0, 6))
    assert all(distance(*step) == 1 for step in pairwise([(0, 4), *path]))
    assert (path[-1], wall & set(path)) == ((0, 6), set())
    assert ways.length((0, 4), (0, 6)) == len(path) + 1 == ways.detour((0, 4), (0, 6)) + 2 == 20
    assert ways.detour((0, 0), (5, 2)) == 0


def test_hexes_with_no_way_between_them():
    ways = HexWays(10, 10, frozenset((column, 5) for column in range(10)), frozenset())
    assert (ways.length((0, 4), (0, 6)), ways.path((0, 4), (0, 6))) == (22, ((0, 6),))
