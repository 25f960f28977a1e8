import pytest

from arbitre.table.geometry import Area, Body, Passage, Scene, abutting, close_pairs, stride


def tray(id, x, y):
    return Body(id, x, y, 0, 4, 2, 0)


def test_difficult_ground_on_the_way_halves_a_stride():
    marsh = Area("difficult", [(0, 6.5), (10, 6.5), (10, 7), (0, 7)])
    scene = Scene(30, 30, [marsh], [start := tray("a", 5, 5)])
    assert stride(scene, start, start.at(5, 9), 8, Passage()) == pytest.approx(4)
    assert stride(scene, start, start.at(5, 10), 8, Passage()).reason == "slowed"
    assert stride(scene, start, start.at(13, 5), 8, Passage()) == pytest.approx(8)
    assert stride(scene, start, start.at(14, 5), 8, Passage()).reason == "too-far"


def test_neighbours_by_an_edge_a_corner_and_a_gap():
    trays = [tray("a", 5, 5), tray("edge", 4, 3), tray("corner", 9, 7), tray("gap", 3, 7.5)]
    scene = Scene(30, 30, [], trays)
    assert abutting(scene, trays[0]) == ("edge",)
    assert close_pairs(scene, 0) == [("a", "corner"), ("a", "edge")]
    assert close_pairs(scene, 1) == [("a", "corner"), ("a", "edge"), ("a", "gap")]
