"""Round bases and terrain, against shapely and against positions worked out by hand."""

import math
import pickle
from itertools import pairwise

import pytest
import shapely
from hypothesis import given, settings
from hypothesis import strategies as st
from shapely import LineString, Point, Polygon

from arbitre.table.geometry import (
    Area,
    Body,
    Limits,
    Obstruction,
    Route,
    Scene,
    bearing,
    is_simple,
    quantise,
    within,
)

SIZE = 14
SOLID = ("blocking", "impassable")
NEAR = 0.0101  # The tolerance, and a hair.
SPARE = 0.03
randoms = st.randoms(use_true_random=True)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def disc(id, x, y, radius=0.5):
    return Body(id, x, y, radius)


def box(left, bottom, right, top):
    return [(left, bottom), (right, bottom), (right, top), (left, top)]


def table(*things):
    areas = [thing for thing in things if isinstance(thing, Area)]
    return Scene(30, 30, areas, [thing for thing in things if isinstance(thing, Body)])


def anywhere(rng):
    return round(rng.uniform(0, SIZE), 3), round(rng.uniform(0, SIZE), 3)


def star(rng):
    """A polygon that is usually concave, of either winding."""
    (x, y), corners, winding = anywhere(rng), rng.randint(3, 7), rng.choice([1, -1])
    spokes = [(winding * math.tau * step / corners, rng.uniform(0.5, 3)) for step in range(corners)]
    return [(x + length * math.cos(angle), y + length * math.sin(angle)) for angle, length in spokes]


def crowd(rng, count=9):
    """Bodies "0", "1"… among terrain, many of them in contact."""
    kinds = rng.choices([*SOLID, "difficult", "difficult", "cover"], k=rng.randint(0, 4))
    scene = Scene(SIZE, SIZE, [Area(kind, star(rng)) for kind in kinds], [])
    for index in range(count):
        body = disc(str(index), 0, 0, rng.choice([0.49, 0.59, 0.98]))
        point = anywhere(rng)
        if index and rng.random() < 0.3:
            other = rng.choice(list(scene.bodies.values()))
            point = other.x + rng.uniform(-0.3, 0.3), other.y + rng.uniform(-0.3, 0.3)
        scene = scene.with_body(body.at(*scene.spot_near(body, point), 0))
    return scene


def any_limits(rng, allowance):
    avoid = [id for id in "12345678" if rng.random() < 0.5]
    return Limits(allowance, avoid, rng.random() < 0.7, [id for id in avoid if rng.random() < 0.5])


def centre(body):
    return Point(body.x, body.y)


def ground(scene, *kinds):
    return shapely.union_all([Polygon(area.polygon) for area in scene.areas if area.kind in kinds])


def line_of(scene, path):
    start = scene.bodies["0"]
    return LineString([(start.x, start.y), *(path or [(start.x, start.y)])])


def depth_in_obstacles(scene, shape):
    """How deep base "0" goes into anything solid when its centre is on the shape."""
    radius = scene.bodies["0"].radius
    left, bottom, right, top = shape.bounds
    room = [left, bottom, SIZE - right, SIZE - top]
    room += [shape.distance(Polygon(area.polygon)) for area in scene.areas if area.kind in SOLID]
    room += [shape.distance(centre(other)) - other.radius for id, other in scene.bodies.items() if id != "0"]
    return radius - min(room)


def cost_of(scene, line):
    rough = ground(scene, "difficult")
    return line.length + sum(LineString(leg).intersection(rough).length for leg in pairwise(line.coords))


def test_one_tolerance_decides_contact_and_overlap():
    assert quantise(1.23449) == 1.234
    assert within(6.01, 6)
    assert not within(6.011, 6)
    scene = table(disc("a", 10, 10), disc("b", 11.01, 10), disc("c", 10, 11.011))
    assert scene.touching("a") == ("b",)
    assert scene.obstruction(disc("d", 9.01, 10)) is None
    assert scene.obstruction(disc("d", 9.011, 10)) == Obstruction("base", "a")


@seeded(100)
@given(st.floats(-720, 720))
def test_our_trigonometry_agrees_with_the_library(degrees):
    body = Body("a", 0, 0, width=1, depth=1, facing=degrees)
    x, y = math.sin(math.radians(body.facing)), math.cos(math.radians(body.facing))
    assert body.point(0, 1) == pytest.approx((x, y), abs=1e-14)
    assert bearing(x, y) == pytest.approx(body.facing, abs=1e-11)


@seeded(40)
@given(randoms)
def test_distances_and_contacts_agree_with_shapely(rng):
    scene = crowd(rng)
    body = scene.bodies["0"]
    gaps = {
        id: max(0, centre(body).distance(centre(other)) - body.radius - other.radius)
        for id, other in scene.bodies.items()
        if id != "0"
    }
    assert {id: scene.distance("0", id) for id in gaps} == pytest.approx(gaps)
    assert scene.touching("0") == tuple(id for id in gaps if gaps[id] <= 0.01)
    in_reach = [id for id in gaps if gaps[id] <= 5.01]
    assert scene.near("0", 5) == tuple(sorted(in_reach, key=lambda id: (round(gaps[id], 3), id)))
    assert scene.distance_to_point("0", (-1, 0)) == pytest.approx(
        math.hypot(body.x + 1, body.y) - body.radius
    )


@seeded(60)
@given(randoms)
def test_sight_is_symmetric_and_rests_on_a_clear_line(rng):
    scene = crowd(rng, 14)
    a, b = scene.bodies["0"], scene.bodies["1"]
    others = [centre(body).buffer(body.radius) for body in scene.bodies.values() if body not in (a, b)]
    screens = shapely.union_all([ground(scene, "blocking"), *others])
    if not screens.dwithin(LineString([centre(a), centre(b)]), 0.02):
        assert scene.sees("0", "1")
    if scene.sees("0", "1"):
        corridor = (centre(a).buffer(a.radius + 0.002) | centre(b).buffer(b.radius + 0.002)).convex_hull
        parts = shapely.get_parts(corridor - screens)
        assert any(part.intersects(centre(a)) and part.intersects(centre(b)) for part in parts)
    assert all(scene.sees("0", id) == scene.sees(id, "0") for id in scene.bodies)


def test_a_base_hides_what_is_squarely_behind_it():
    scene = table(disc("a", 5, 5), disc("screen", 8, 5), disc("b", 11, 5))
    assert not scene.sees("a", "b")
    assert scene.with_body(disc("screen", 8, 5.1)).sees("a", "b")
    assert scene.without("screen").sees("a", "b")


def test_cover_shelters_those_in_it_or_behind_it_but_not_from_inside_it():
    wood = Area("cover", box(8, 0, 10, 10))
    scene = table(wood, disc("west", 5, 5), disc("in", 10.3, 5), disc("east", 15, 5), disc("north", 5, 20))
    assert scene.in_cover("west", "east")
    assert scene.in_cover("east", "in")
    assert not scene.in_cover("in", "west")
    assert not scene.in_cover("east", "north")


@seeded(150)
@given(randoms)
def test_a_path_is_refused_exactly_when_its_sweep_hits_something(rng):
    scene = crowd(rng, 4)
    path = [anywhere(rng) for _ in range(rng.randint(1, 3))]
    outcome = scene.trace("0", path, Limits(200))
    line = line_of(scene, path)
    assert isinstance(outcome, Route) == (depth_in_obstacles(scene, line) < 0.010001)
    if isinstance(outcome, Route):
        assert (outcome.length, outcome.cost) == pytest.approx((line.length, cost_of(scene, line)))


def test_overlapping_difficult_ground_costs_double_only_once():
    scene = table(disc("a", 1, 5), Area("difficult", box(2, 0, 5, 9)), Area("difficult", box(4, 0, 6, 9)))
    assert scene.trace("a", [(8, 5)], Limits(11)).cost == pytest.approx(11)
    refusal = scene.trace("a", [(8, 5)], Limits(10))
    assert (refusal.reason, refusal.figure) == ("too-far", pytest.approx(11))
    assert scene.advance("a", (20, 5), Limits(5)).path[0] == pytest.approx((4, 5), abs=0.02)


@pytest.mark.parametrize(
    ("start", "path", "terms", "reason"),
    [
        ((5, 9), [(15, 9)], {}, "contact"),
        ((5, 10), [(9, 10)], {}, "contact"),
        ((5, 10), [(9, 10)], {"may_end_touching": True}, None),
        ((5, 10), [(9, 10), (9, 10)], {"may_end_touching": True}, None),
        ((5, 10), [(9, 10), (5, 11)], {"may_end_touching": True}, "contact"),
        ((9, 10), [(5, 10)], {}, None),
        ((9, 10), [], {}, "contact"),
        ((9, 10), [(8, 9), (15, 9)], {}, "contact"),
        ((5, 10), [(15, 10)], {}, "base"),
        ((9.5, 10), [(5, 10)], {}, None),
        ((9.5, 10), [(15, 10)], {}, "base"),
        ((5, 10), [(0.4, 10)], {}, "off-table"),
        ((5, 10), [(math.nan, 10)], {}, "off-table"),
        ((5, 10), [(5, math.inf)], {}, "off-table"),
        ((5, 8.5), [(15, 8.5)], {}, None),
        ((5, 8.5), [(15, 8.5)], {"zones": ["foe"]}, "zone"),
        ((5, 8.5), [(10, 8.5), (11, 8.5)], {"zones": ["foe"]}, None),
        ((5, 8.5), [(10, 8.5), (10, 5), (11, 8.5)], {"zones": ["foe"]}, "zone"),
        ((10, 8.5), [(15, 8.5)], {"zones": ["foe"]}, None),
    ],
)
def test_contacts_and_zones_on_the_way(start, path, terms, reason):
    outcome = table(disc("a", *start), disc("foe", 10, 10)).trace("a", path, Limits(20, ["foe"], **terms))
    assert getattr(outcome, "reason", None) == reason


@seeded(150)
@given(randoms)
def test_a_snapped_move_is_always_legal(rng):
    scene, limits, point = crowd(rng), any_limits(rng, rng.uniform(1, 14)), anywhere(rng)
    foe = scene.bodies["1"]
    charge = scene.route_to_contact("0", "1", limits)
    walk = scene.route_to_point("0", point, limits)
    moves = [
        move("0", aim, limits) for move in (scene.advance, scene.approach) for aim in (point, (foe.x, foe.y))
    ]
    for route in (charge, walk, *moves):
        if isinstance(route, Route):
            assert scene.trace("0", route.path, limits) == route
            assert depth_in_obstacles(scene, line_of(scene, route.path)) < NEAR
            assert cost_of(scene, line_of(scene, route.path)) < limits.allowance + NEAR
    quick = scene.route_to_contact("0", "1", limits, quick=True)
    assert quick == charge if isinstance(charge, Route) else isinstance(quick, Obstruction)
    assert isinstance(charge, Obstruction) or "1" in charge.contacts
    assert isinstance(walk, Obstruction) or walk.path[-1] == point


@seeded(40)
@given(randoms)
def test_no_legal_path_found_by_trial_beats_the_search(rng):
    scene, limits = crowd(rng), any_limits(rng, 100)
    body, target = scene.bodies["0"], scene.bodies["1"]
    found = scene.route_to_contact("0", "1", limits)
    # The search promises only the passages with a little to spare.
    tight = scene.with_body(disc("0", body.x, body.y, body.radius + SPARE))
    tight = tight.with_body(disc("1", target.x, target.y, target.radius - SPARE))
    for _ in range(300):
        angle, span = rng.uniform(0, math.tau), body.radius + target.radius
        end = target.x + span * math.cos(angle), target.y + span * math.sin(angle)
        trial = scene.trace("0", [*(anywhere(rng) for _ in range(rng.randint(0, 2))), end], limits)
        if isinstance(trial, Route) and isinstance(tight.trace("0", trial.path, limits), Route):
            assert isinstance(found, Route)
            assert found.cost <= trial.cost * 1.01 + 0.05


def shortest_by_visibility_graph(scene, goal, radius):
    body = scene.bodies["0"]
    bases = [centre(other).buffer(other.radius + radius, 6) for other in scene.without("0").bodies.values()]
    walls = shapely.union_all([ground(scene, *SOLID).buffer(radius, 6), *bases])
    free = shapely.box(radius, radius, SIZE - radius, SIZE - radius) - walls
    roomy = free.buffer(1e-6)
    shapely.prepare(roomy)
    costs = dict.fromkeys([goal, *map(tuple, shapely.get_coordinates(free))], math.inf)
    costs[body.x, body.y] = 0
    while (here := min(costs, key=costs.get)) != goal:
        cost = costs.pop(here)
        clear = shapely.covers(roomy, shapely.linestrings([[here, there] for there in costs]))
        for there, is_clear in zip(list(costs), clear, strict=True):
            if is_clear:
                costs[there] = min(costs[there], cost + math.dist(here, there))
    return costs[goal]


@seeded(12)
@given(randoms)
def test_a_route_is_as_short_as_a_visibility_graph_built_by_shapely(rng):
    scene = crowd(rng, 6)
    scene = Scene(SIZE, SIZE, [area for area in scene.areas if area.kind in SOLID], scene.bodies)
    body = scene.bodies["0"]
    stout = disc("0", 0, 0, body.radius + 2 * SPARE)
    start = scene.spot_near(stout, (body.x, body.y))
    goal = scene.spot_near(stout, (SIZE - body.x, SIZE - body.y))
    scene = scene.with_body(body.at(*start))
    cost = getattr(scene.route_to_point("0", goal, Limits(100)), "cost", math.inf)
    assert cost >= shortest_by_visibility_graph(scene, goal, body.radius - NEAR) - 1e-9
    assert cost <= shortest_by_visibility_graph(scene, goal, body.radius + SPARE) * 1.006


def test_a_charge_goes_straight_or_round_and_says_how_far_it_would_be():
    scene = table(disc("a", 5, 10), disc("foe", 15, 10))
    assert scene.route_to_contact("a", "foe", Limits(9)) == Route(((14, 10),), 9, 9, ("foe",))
    scene = scene.with_body(disc("friend", 10, 10))
    taut = 2 * math.sqrt(24) + 2 * math.asin(1 / 5) - 1
    assert scene.route_to_contact("a", "foe", Limits(10)).cost == pytest.approx(taut, abs=0.01)
    assert scene.route_to_contact("a", "foe", Limits(9)).figure == pytest.approx(taut, abs=0.01)
    assert scene.route_to_contact("a", "foe", Limits(8)) == Obstruction("too-far", "", 9)


def test_a_route_skirts_difficult_ground_when_that_is_cheaper():
    scene = table(disc("a", 5, 10), Area("difficult", box(8, 9, 12, 11)))
    assert scene.route_to_point("a", (15, 10), Limits(20)).cost == pytest.approx(4 + 2 * 10**0.5, abs=0.01)


def test_a_wall_across_the_table_leaves_no_path_but_can_be_approached():
    scene = table(disc("a", 5, 10), disc("foe", 15, 10), Area("impassable", box(9, 0, 10, 30)))
    assert scene.route_to_contact("a", "foe", Limits(99)) == Obstruction("no-path")
    assert scene.approach("a", (15, 10), Limits(9)).path[-1] == pytest.approx((8.5, 10), abs=0.01)


def test_an_approach_rounds_a_wall_and_stops_short_of_an_avoided_body():
    scene = table(disc("a", 5, 10), disc("foe", 15, 10), Area("blocking", box(9, 5, 10, 15)))
    limits = Limits(4, ["foe"], zones=["foe"])
    for _ in range(4):
        scene = scene.with_body(disc("a", *scene.approach("a", (15, 10), limits).path[-1]))
    assert 0.01 < scene.distance("a", "foe") < 0.05
    assert scene.approach("a", (15, 10), limits) is None
    assert scene.advance("a", (15, 10), limits) is None


def test_a_slide_takes_the_arc_that_is_clear():
    scene = table(disc("a", 9, 10), disc("hub", 10, 10), disc("foe", 12, 10))
    assert scene.slide("a", "hub", (10, 11), 4).cost == pytest.approx(math.pi / 2)
    assert scene.slide("a", "hub", (10, 12), 4).reason == "breaks-contact"
    assert scene.slide("a", "hub", (10, 11), 1).reason == "too-far"
    half_way = scene.slide_to_contact("a", "hub", "foe", 4)
    assert (half_way.path, half_way.contacts) == (((11, 10),), ("foe", "hub"))
    scene = scene.with_body(disc("friend", 8.7, 11.3))
    assert scene.slide("a", "hub", (10, 11), 5).cost == pytest.approx(3 * math.pi / 2)
    assert scene.with_body(disc("foe", 11.5, 10)).slide("a", "hub", (10, 11), 9) == Obstruction(
        "base", "friend"
    )


@seeded(40)
@given(randoms)
def test_no_free_place_is_nearer_than_the_spot(rng):
    scene, zone, point = crowd(rng), star(rng), anywhere(rng)
    body = scene.bodies["0"]

    def room(x, y):
        here, outline = Point(x, y), Polygon(zone)
        in_zone = outline.exterior.distance(here) - body.radius if outline.contains(here) else -1
        return min(in_zone, -depth_in_obstacles(scene, here))

    spot = scene.spot_near(body, point, zone)
    if spot:
        assert room(*spot) > -NEAR - 0.001
        assert scene.inside(body.at(*spot, 0), zone)
    left, bottom, right, top = Polygon(zone).bounds
    for _ in range(40):
        trial = rng.uniform(left, right), rng.uniform(bottom, top)
        if room(*trial) > 0:
            assert math.dist(spot, point) <= math.dist(trial, point) + 0.002


def test_a_spot_touches_no_avoided_body_and_may_not_exist():
    scene, newcomer = table(disc("foe", 10, 10)), disc("a", 0, 0)
    assert scene.spot_near(newcomer, (10, 9.9)) == (10, 9)
    assert scene.spot_near(newcomer, (10, 9.9), avoid=["foe"]) == (10, 8.988)
    assert scene.spot_near(newcomer, (10, 9.9), zone=box(9, 9, 11, 11)) is None


@seeded(10)
@given(randoms)
def test_a_scene_is_a_value_whatever_the_order_of_its_bodies(rng):
    scene = crowd(rng)
    rebuilt = Scene(SIZE, SIZE, scene.areas, [])
    for body in rng.sample(list(scene.bodies.values()), 9):
        rebuilt = rebuilt.with_body(body)
    assert {rebuilt, pickle.loads(pickle.dumps(scene))} == {scene}
    assert list(rebuilt.bodies) == sorted(scene.bodies)
    assert scene.without("0") != scene


@seeded(200)
@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 4)), min_size=3, max_size=6))
def test_a_polygon_is_simple_when_shapely_finds_it_valid(corners):
    assert is_simple(corners) == Polygon(corners).is_valid
