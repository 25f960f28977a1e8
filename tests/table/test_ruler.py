from math import dist

import pytest

from arbitre.table.geometry.bodies import Body
from arbitre.table.ruler import measure

BODIES = [
    Body("disc", 10, 4, radius=0.5),
    Body("tray", 10, 12, width=6, depth=2, facing=90),
    Body("touching", 10, 8.5, radius=0.5),
    Body("turned", 20, 12, width=2, depth=2, facing=45),
]


@pytest.mark.parametrize(
    ("start", "end", "distance", "on_pieces"),
    [
        ((0, 0), (3, 4), 5, [False, False]),
        ((10.2, 4.1), (4, 4), 5.5, [True, False]),
        ((14, 19), (10, 10), 5, [False, True]),
        ((10.3, 4), (10.5, 14), 4.5, [True, True]),
        ((10, 10), (20, 12), 9 - 2**0.5, [True, True]),
        ((10, 8.5), (10, 14), 0, [True, True]),
        ((10, 10), (10, 14), 0, [True, True]),
    ],
)
def test_an_end_on_a_piece_measures_from_its_edge(start, end, distance, on_pieces):
    measured = measure(start, end, None, BODIES)

    assert measured.distance == pytest.approx(distance, abs=1e-6)
    assert dist(*(end.at for end in measured.ends)) == pytest.approx(distance, abs=1e-6)
    assert [end.on_piece for end in measured.ends] == on_pieces


def test_hexes_are_counted_whatever_stands_on_them():
    assert measure((10, 4), (13, 8), "hex", BODIES).distance == 6
