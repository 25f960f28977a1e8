"""Trays at any angle, against shapely and against positions worked out by hand."""

import math

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from shapely import LineString, Point, Polygon, affinity

from arbitre.table.geometry import (
    SIDES,
    Area,
    Body,
    Limits,
    Obstruction,
    Passage,
    Scene,
    arc_of,
    flush,
    moved,
    resized,
    run_to,
    shared_edge,
    side_length,
    split,
    travel,
    turn,
)

MIDDLE = 100
FRIENDS, FOES = ("1", "2"), ("3", "4", "5")
TERMS = Passage(FRIENDS, FOES, gap=1)
randoms = st.randoms(use_true_random=True)


def seeded(examples):
    return settings(max_examples=examples, derandomize=True, deadline=None, database=None)


def tray(id, x, y, facing=0, width=4, depth=2):
    return Body(id, x, y, width=width, depth=depth, facing=facing)


def table(*bodies, areas=()):
    return Scene(48, 48, areas, bodies)


def somewhere(rng):
    return MIDDLE + rng.uniform(-12, 12), MIDDLE + rng.uniform(-12, 12)


def any_tray(rng, id):
    return tray(id, *somewhere(rng), rng.uniform(0, 360), rng.uniform(2, 7), rng.uniform(2, 5))


def field(rng):
    """Trays "0" to "5" among arrowheads of terrain, far from the table's edges."""
    areas = []
    for kind in ("blocking", "impassable", "difficult"):
        spot = any_tray(rng, "")
        areas.append(Area(kind, [spot.point(*corner) for corner in [(-2, -1), (0, 2), (2, -1), (0, 0)]]))
    scene = Scene(2 * MIDDLE, 2 * MIDDLE, areas, [])
    while len(scene.bodies) < 6:
        body = any_tray(rng, str(len(scene.bodies)))
        if scene.obstruction(body) is None:
            scene = scene.with_body(body)
    return scene


def shape(body, grown=0.0):
    if body.radius:
        return Point(body.x, body.y).buffer(body.radius + grown, 64)
    side, front = body.width / 2 + grown, body.depth / 2 + grown
    return placed(shapely.box(-side, -front, side, front), body)


def placed(outline, body):
    return affinity.translate(affinity.rotate(outline, -body.facing, (0, 0)), body.x, body.y)


def solids(scene, *but):
    terrain = [Polygon(area.polygon) for area in scene.areas if area.kind != "difficult"]
    return shapely.union_all(terrain + [shape(body) for id, body in scene.bodies.items() if id not in but])


def is_legal(scene, start, end, grown):
    """Whether the move obeys TERMS, with the tray a little larger or smaller."""
    foes = shapely.union_all([shape(scene.bodies[id]) for id in FOES])
    swept = (shape(start, grown) | shape(end, grown)).convex_hull
    return not (
        swept.intersects(solids(scene, "0", *FRIENDS))
        or shape(end, grown).intersects(solids(scene, "0"))
        or shape(end).distance(foes) < 1 + grown
    )


@seeded(100)
@given(randoms)
def test_distance_and_overlap_agree_with_shapely(rng):
    scene = field(rng)
    scene = scene.with_body(Body("disc", *somewhere(rng), radius=1))
    body = any_tray(rng, "0")
    scene = scene.with_body(body)
    for id, other in scene.without("0").bodies.items():
        assert scene.distance("0", id) == scene.distance(id, "0")
        assert scene.distance("0", id) == pytest.approx(shape(body).distance(shape(other)), abs=1e-3)
    if scene.obstruction(body):
        assert shape(body).intersects(solids(scene, "0"))
    else:
        assert not shape(body, -0.011).intersects(solids(scene, "0"))
    point, zone = somewhere(rng), shape(any_tray(rng, ""), 8)
    assert scene.covers("0", point) == shape(body).dwithin(Point(point), 0.01)
    inside = scene.inside(body, zone.exterior.coords)
    assert zone.contains(shape(body)) <= inside <= zone.contains(shape(body, -0.012))


@seeded(100)
@given(randoms)
def test_sweeps_and_stops_agree_with_shapely(rng):
    scene, heading, distance = field(rng), rng.choice([0, 90, 180, 33]), rng.uniform(0, 15)
    body = scene.bodies["0"]
    stops = scene.stops(body, distance, TERMS, heading)
    for stop in [distance * step / 4 for step in range(1, 5)]:
        end = moved(body, stop, heading)
        surely, possibly = is_legal(scene, body, end, 0.03), is_legal(scene, body, end, -0.012)
        assert surely <= (scene.sweep(body, stop, TERMS, heading) == end) <= possibly
        assert surely <= any(low <= stop <= high + 0.001 for low, high in stops) <= possibly
    for stop in [end for ends in stops for end in ends]:
        assert scene.sweep(body, stop, TERMS, heading) == moved(body, stop, heading)
    end = moved(body, distance, heading)
    for area in scene.areas:
        possibly, surely = [
            (shape(body, grown) | shape(end, grown)).convex_hull.intersects(Polygon(area.polygon))
            for grown in (0, -0.012)
        ]
        assert surely <= (area.kind in scene.terrain_crossed(body, end)) <= possibly


def test_a_tray_crosses_friends_and_stops_an_inch_from_foes():
    body = tray("0", 10, 2)
    scene = table(body, tray("1", 10, 7), tray("3", 10, 14), tray("beside", 14, 2))
    assert scene.stops(body, 20, TERMS) == [(0, 3), (7, 9)]
    assert scene.farthest(body, 6, TERMS) == 3
    assert scene.farthest(body, 6, TERMS, heading=180) == pytest.approx(1, abs=0.002)
    assert scene.farthest(body, 6, TERMS, heading=90) == 0
    assert scene.sweep(body, 8) == Obstruction("base", "1")
    assert scene.sweep(body, 9.5, TERMS) == Obstruction("gap", "3", 0.5)
    assert scene.sweep(body, 20, TERMS) == Obstruction("base", "3")
    assert scene.sweep(body, 2, TERMS, heading=180) == Obstruction("off-table")
    assert scene.with_body(tray("3", 14, 14)).sweep(body, 20, TERMS) == Obstruction("contact", "3")


def test_a_pivot_swings_over_a_tray_but_does_not_end_on_it():
    body = tray("0", 10, 10)
    scene = table(body, tray("1", 10, 12))
    assert scene.pivot(body, 180) == tray("0", 10, 10, 180)
    assert scene.pivot(body, 90) == Obstruction("base", "1")


def test_a_glide_turns_first_to_pass_a_narrow_gate():
    body = tray("0", 10, 5)
    scene = table(body, tray("1", 6.5, 10), tray("2", 13.5, 10))
    assert scene.glide(body, tray("0", 10, 15)) == Obstruction("base", "1")
    assert scene.glide(body, tray("0", 10, 15, 90)) == tray("0", 10, 15, 90)


def test_travel_is_that_of_the_corner_that_goes_farthest():
    assert travel(tray("a", 0, 0), tray("a", 3, 4)) == pytest.approx(5)
    assert travel(tray("a", 0, 0), tray("a", 0, 0, 180)) == pytest.approx(math.hypot(4, 2))
    assert travel(tray("a", 0, 0), tray("a", 0, 0, width=2, depth=4)) == pytest.approx(math.sqrt(2))


@seeded(100)
@given(randoms)
def test_flush_trays_share_an_edge_at_any_angle(rng):
    body, target, side = any_tray(rng, "a"), any_tray(rng, "b"), rng.choice(SIDES)
    length = side_length(target, side)
    full, half = flush(body, target, side), flush(body, target, side, length / 2)
    corner = flush(body, target, side, -(length + body.width) / 2)
    for pose in (full, half, corner):
        scene = Scene(200, 200, [], [pose, target])
        assert (scene.touching("a"), scene.obstruction(pose)) == (("b",), None)
    assert (arc_of(target, full), arc_of(full, target)) == (side, "front")
    assert shared_edge(full, target) == pytest.approx(min(length, body.width), abs=0.003)
    assert shared_edge(target, half) == pytest.approx(min(length, body.width / 2), abs=0.003)
    assert shared_edge(corner, target) == 0
    assert (half.x, half.y) == pytest.approx(full.point(length / 2, 0), abs=0.002)


def test_a_corner_against_a_side_shares_no_edge():
    body, target = tray("a", 10, 5, 10), tray("b", 11, 12, width=12)
    body = moved(body, run_to(body, target))
    assert table(body, target).touching("a") == ("b",)
    assert shared_edge(body, target) == 0
    assert run_to(body, target, heading=180) is None


@seeded(100)
@given(randoms)
def test_the_arc_is_the_one_that_holds_most(rng):
    body, other = any_tray(rng, "a"), any_tray(rng, "b")
    assume(not shape(body).intersects(shape(other)))
    x, y = body.width / 2, body.depth / 2
    signs = [(-1, 1), (1, 1), (1, -1), (-1, -1), (-1, 1)]
    rays = [[(i * x, j * y), (i * (x + 99), j * (y + 99))] for i, j in signs]
    arcs = {side: placed(Polygon(rays[n] + rays[n + 1][::-1]), body) for n, side in enumerate(SIDES)}
    held = {side: arc.intersection(shape(other)).area for side, arc in arcs.items()}
    assert held[arc_of(body, other)] > max(held.values()) - 0.1


@seeded(50)
@given(st.floats(0, 360))
def test_a_tie_between_arcs_goes_the_same_way_at_any_angle(facing):
    body = tray("a", 20, 20, facing)
    squares = [tray("b", *body.point(x, y), facing, 2, 2) for x, y in [(5, 4), (-5, 4), (5, -4), (-5, -4)]]
    assert [arc_of(body, square) for square in squares] == ["front", "front", "right", "left"]


@seeded(60)
@given(randoms)
def test_sight_from_the_middle_agrees_with_a_fan_of_rays(rng):
    scene = field(rng)
    body, target = scene.bodies["0"], shape(scene.bodies["1"])
    walls = [Polygon(area.polygon) for area in scene.areas if area.kind == "blocking"]
    screens = shapely.union_all(walls + [shape(scene.bodies[id]) for id in "2345"])
    eye = Point(body.point(0, body.depth / 2))
    angles = [math.radians(body.facing + step / 8) for step in range(-360, 361)]
    rays = shapely.linestrings(
        [[(eye.x, eye.y), (eye.x + 50 * math.sin(a), eye.y + 50 * math.cos(a))] for a in angles]
    )
    hits = shapely.intersection(rays[shapely.intersects(rays, target)], target)
    clearance = max(shapely.distance(shapely.shortest_line(eye, hits), screens), default=0)
    assert (clearance > 0.02) <= scene.sees_from_middle(body, "1") <= (clearance > 0)
    assert scene.sees_from_middle(body, "1") <= scene.sees_ahead("0", "1")


def test_sight_goes_out_of_the_front_arc_only():
    scene = table(tray("a", 10, 10), tray("edge", 18.5, 15), tray("flank", 2, 12), tray("far", 10, 30))
    assert [scene.sees_ahead("a", id) for id in ("edge", "flank", "far")] == [True, False, True]
    assert not scene.sees_from_middle(scene.bodies["a"], "edge")
    scene = scene.with_body(tray("left", 8, 25)).with_body(tray("right", 12, 25))
    assert not scene.sees_ahead("a", "far")
    assert scene.sees_ahead("a", "far", ignored=["left"])


def test_a_formation_splits_from_the_front_left_and_only_its_front_rank_sees():
    formation = tray("f", 10, 10, 90, width=8, depth=4)
    parts = split(formation, 3, 2)
    assert parts == (tray("f.0", 11, 12, 90), tray("f.1", 11, 8, 90), tray("f.2", 9, 12, 90))
    scene = table(formation, tray("foe", 25, 10))
    assert [scene.sees_from_middle(part, "foe", parts, ["f"]) for part in parts] == [True, True, False]
    assert split(resized(formation, 4, 2), 1, 2) == parts[:1]


@seeded(40)
@given(randoms)
def test_no_legal_facing_has_a_shorter_run_than_the_aim(rng):
    scene = field(rng)
    body, target = scene.bodies["0"], scene.bodies["3"]
    side = arc_of(target, body)
    corners = target.corners() * 2
    face = LineString(corners[SIDES.index(side) :][:2])
    walls, everything = solids(scene, "0", "3", *FRIENDS), solids(scene, "0")

    def is_clear(start, end, grown):
        swept = (shape(start, grown) | shape(end, grown)).convex_hull
        return not (swept.intersects(walls) or shape(start, grown).intersects(everything))

    found = scene.aim(body, "3", side, TERMS)
    if found:
        start = body.at(body.x, body.y, found[0])
        assert shape(moved(start, found[1])).dwithin(face, 0.011)
        assert is_clear(start, moved(start, found[1]), -0.012)
    for step in range(0, 360, 6):
        start = body.at(body.x, body.y, body.facing + step)
        run = run_to(start, target)
        if run and shape(moved(start, run)).dwithin(face, 0.005) and is_clear(start, moved(start, run), 0.02):
            assert found[1] <= run + 0.01


def test_an_aim_turns_no_more_than_it_must():
    body = tray("a", 10, 10)
    scene = table(body, tray("b", 10, 20, 180))
    assert scene.aim(body, "b", "front", enough=8) == (0, 8)
    facing, run = scene.aim(body, "b", "front", enough=7.8)
    assert 0 < facing < 10
    assert run == pytest.approx(7.8, abs=0.002)
    assert scene.aim(body, "b", "front")[1] < 7.8
    assert scene.aim(body, "b", "rear") is None


def test_landing_room_is_what_neighbours_and_the_edge_leave():
    body = tray("a", 20, 20)
    scene = table(body, tray("b", 4, 10), tray("c", 10, 12))
    (low, high), *others = scene.landing_room(body, "b", "front", Passage(avoid=["b"]))
    assert ((low, high), others) == (pytest.approx((-2, 2), abs=0.002), [])
    assert scene.with_body(tray("d", 2, 12)).landing_room(body, "b", "front") == [(-2, -2)]
    assert scene.with_body(tray("d", 3, 12)).landing_room(body, "b", "front") == []


def test_a_gap_is_restored_backwards_or_else_by_the_smallest_move():
    body = tray("0", 10, 10)
    scene = table(body, tray("3", 11, 12))
    assert scene.restore_gap(body, TERMS, heading=180) == tray("0", 10, 9)
    assert scene.restore_gap(body, TERMS) == tray("0", 10, 9)
    scene = scene.with_body(tray("wall", 10, 8, width=20))
    assert scene.restore_gap(body, TERMS, heading=180) is None
    assert scene.restore_gap(body, TERMS) == tray("0", 6, 10)


@seeded(30)
@given(randoms)
def test_no_free_place_is_nearer_than_a_restored_gap(rng):
    scene, body = field(rng), any_tray(rng, "0")
    found = scene.restore_gap(body, TERMS)
    assert scene.place(found, TERMS) == found
    assert is_legal(scene, found, found, -0.012)
    for _ in range(200):
        trial = moved(body, rng.uniform(0, max(0, travel(body, found) - 0.05)), rng.uniform(0, 360))
        assert found == body or isinstance(scene.place(trial, TERMS), Obstruction)


def test_a_round_base_finds_its_way_round_a_tray_and_into_contact_with_one():
    scene = table(Body("a", 10, 5, 0.5), tray("wall", 10, 10, 20), tray("b", 10, 15, 45))
    route = scene.route_to_contact("a", "b", Limits(20))
    assert route.contacts == ("b",)
    assert LineString([(10, 5), *route.path]).distance(shape(scene.bodies["wall"])) == pytest.approx(
        0.5, abs=0.01
    )


def turned(scene, angle):
    pivot = tray("", MIDDLE, MIDDLE, angle)
    areas = [Area(a.kind, [pivot.point(x - MIDDLE, y - MIDDLE) for x, y in a.polygon]) for a in scene.areas]
    bodies = [b.at(*pivot.point(b.x - MIDDLE, b.y - MIDDLE), b.facing + angle) for b in scene.bodies.values()]
    return Scene(scene.width, scene.height, areas, bodies)


def nudged(scene, rng):
    bodies = [moved(body, 0.0015, rng.uniform(0, 360)) for body in scene.bodies.values()]
    return Scene(scene.width, scene.height, scene.areas, bodies)


def answers(scene):
    """Rulings, lengths and turns."""
    body = scene.bodies["0"]
    rulings, lengths, turns = [scene.touching("0"), set(scene.near("0", 6))], [], []
    for id, other in scene.without("0").bodies.items():
        arc = arc_of(other, body)
        rulings += [arc, scene.sees("0", id), scene.sees_ahead("0", id), scene.sees_from_middle(body, id)]
        lengths += [scene.distance("0", id), shared_edge(body, other), run_to(body, other)]
        lengths += [end for ends in scene.landing_room(body, id, arc) for end in ends]
        facing, run = scene.aim(body, id, arc, TERMS, enough=9) or (body.facing, None)
        lengths.append(run)
        turns.append(turn(body.facing, facing))
    for heading in (0, 90, 180):
        outcomes = scene.sweep(body, 6, TERMS, heading), scene.pivot(body, body.facing + heading, TERMS)
        rulings += [(o.reason, o.other) for o in outcomes if isinstance(o, Obstruction)]
        rulings.append(scene.terrain_crossed(body, moved(body, 6, heading)))
        lengths.append(scene.farthest(body, 10, TERMS, heading))
    return rulings, lengths, turns


@seeded(60)
@given(randoms)
def test_turning_the_whole_position_changes_no_answer(rng):
    scene, angle = field(rng), rng.uniform(0, 360)
    engaged = flush(scene.bodies["0"], scene.bodies["3"], rng.choice(SIDES), rng.uniform(-1, 1))
    if rng.random() < 0.3 and scene.obstruction(engaged) is None:
        scene = scene.with_body(engaged)
    rulings, lengths, turns = answers(scene)
    expected = rulings, pytest.approx(lengths, abs=0.03), pytest.approx(turns, abs=0.5)
    found = answers(turned(scene, angle))
    if found != expected:
        # Turning rounds coordinates, which is no fault where a nudge of that size alone tips an answer.
        assume(all(answers(nudged(scene, rng)) == expected for _ in range(100)))
    assert found == expected
