"""What the app gives the page, so that the page need know no game and measure nothing."""

import json

import pytest

import arbitre
from arbitre.app.page import files
from arbitre.kernel.language.narrator import LANGUAGES


def test_the_page_can_be_written_out_as_files_with_its_words():
    written = {name: files.content_of(name) for name in files.names()}

    assert {"index.html", "host.js", "icon.svg"} <= written.keys()
    assert list(json.loads(written["text/languages.json"])) == list(LANGUAGES)
    assert json.loads(written["text/fr.json"])["common-won"] == ["Victoire : ", {"argument": "side"}]


@pytest.mark.parametrize(
    ("ruleset", "kinds"),
    [
        ("duel", {"order": "pieces"}),
        ("colonial", {"time": "number", "initiative": "side", "penalty": "number"}),
        ("hell-dorado", {"dominance": "side"}),
        ("ice-and-fire", {"first": "side", "tactics-board": "slots"}),
        ("war-of-the-ring", {"initiative": "side"}),
    ],
)
def test_a_view_tells_a_games_own_facts_by_their_kind(ruleset, kinds):
    game = arbitre.new_game(f"{ruleset}/intro", seed=1)
    game.play(game.pending.default)

    assert {shown["word"]: shown["kind"] for shown in game.view()["indicators"]} == kinds


def test_the_ruler_takes_pieces_as_a_view_gives_them(client):
    pieces = [{"shape": {"kind": "disc", "radius": 0.5}, "at": [10, y]} for y in (4, 11)]

    measured = client.post("/api/measure", json={"ends": [[10.2, 4], [9.9, 11.2]], "pieces": pieces}).json()

    assert measured["distance"] == 6
    assert [end["at"] for end in measured["ends"]] == [pytest.approx([10, 4.5]), pytest.approx([10, 10.5])]
    assert client.post("/api/measure", json={"ends": [[0, 0], [1e300, 0]]}).status_code == 400
