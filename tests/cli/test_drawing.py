"""The map and the list of pieces, for every bundled scenario."""

import re

import pytest
from rich.cells import cell_len

import arbitre
from arbitre.cli.drawing.board import board, legend, map_alone
from arbitre.cli.drawing.cards import card
from arbitre.cli.playing.seated_game import SeatedGame
from arbitre.cli.terminal import Terminal


def styled_view_of(game, lang="en"):
    return SeatedGame(game, {}).styled(Terminal(lang))


def deployed(scenario):
    game = arbitre.new_game(scenario, seed=1)
    while game.view()["phase"] == "deployment":
        game.play(game.pending.default)
    return game


def text_of(lines):
    return "\n".join(line.plain for line in lines)


def where(lines, label):
    return next((line.plain.index(label), row) for row, line in enumerate(lines) if label in line.plain)


@pytest.mark.parametrize("scenario", arbitre.scenarios())
@pytest.mark.parametrize(("width", "height", "lang"), [(80, 8, "fr"), (120, 24, "en"), (50, 8, "en")])
def test_every_scenario_fits_the_terminal_and_loses_no_piece(scenario, width, height, lang):
    styled = styled_view_of(deployed(scenario), lang)
    lines = [*board(styled, width, height), *legend(styled, width)]
    cards = [line for id in styled.pieces for line in card(styled, id, width)]
    assert max(cell_len(line.plain.rstrip()) for line in lines + cards) <= width
    assert set(styled.pieces) <= set(re.findall(r"[\w-]+", text_of(lines)))
    if styled.has_map and not styled.view["table"]["grid"]:
        drawn = text_of(map_alone(styled, width, height))
        assert all(id in drawn for id in styled.on_map)


def test_the_origin_is_at_the_bottom_left(run):
    lines = map_alone(styled_view_of(arbitre.new_game("clash.toml")), 44, 22)
    # Two columns and one row to the inch, inside the axis and the frame.
    assert [where(lines, id) for id in ("r2", "r1", "b1")] == [(7, 18), (23, 12), (23, 8)]


def test_a_long_id_is_drawn_as_its_initials_and_listed_if_another_has_the_same(run):
    styled = styled_view_of(arbitre.new_game("clash.toml"))
    ids = ("old-town-watch-2", "grey-fen-riders", "great-fen-raiders")
    styled.view["pieces"] = dict(zip(ids, styled.pieces.values(), strict=True))
    drawn = re.findall(r"[a-z][\w-]+", text_of(map_alone(styled, 60, 22)))
    assert sorted(drawn) == ["gfr", "gfr", "great-fen-raiders", "grey-fen-riders", "otw2"]


def test_crowded_labels_are_moved_aside_and_then_listed():
    styled = styled_view_of(deployed("hell-dorado/standard"))
    model = {**styled.pieces["r1"], "at": [15, 15]}
    styled.view["pieces"] = {f"p{number}": model for number in range(150)}
    assert sorted(re.findall(r"p\d+", text_of(map_alone(styled, 40, 13)))) == sorted(styled.pieces)


@pytest.mark.parametrize(
    ("facing", "arrow", "across", "down"), [(0, "↑", 0, -1), (90, "→", 1, 0), (225, "↙", -1, 1)]
)
def test_a_tray_has_arrows_along_its_front(run, facing, arrow, across, down):
    styled = styled_view_of(arbitre.new_game("clash.toml"))
    tray = {"at": [10, 10], "facing": facing, "shape": {"kind": "rectangle", "width": 8, "depth": 6}}
    styled.view["pieces"] = {"r1": styled.pieces["r1"] | tray}
    lines = map_alone(styled, 44, 22)
    x, y = where(lines, f"r1{arrow}")
    front = [
        (found.start() - x - 1, row - y)
        for row, line in enumerate(lines)
        for found in re.finditer(f"(?<!r1){arrow}", line.plain)
    ]
    assert len(front) >= 8
    assert all(column * across + 2 * row * down > 0 for column, row in front)


def test_odd_columns_of_hexes_stand_higher_and_a_leader_shares_a_hex(run):
    styled = styled_view_of(arbitre.new_game("clash.toml"))
    styled.view["table"] |= {"grid": "hex", "size": [4, 3]}
    for id, at, facing in (("r1", [0, 0], 0), ("r2", [0, 0], None), ("b1", [1, 0], 240)):
        styled.pieces[id] |= {"at": at, "facing": facing, "shape": {"kind": "hex"}}
    lines = map_alone(styled, 80, 20)
    unit, leader, enemy = (where(lines, label) for label in ("r1↑", "r2", "b1↙"))
    assert leader == (unit[0], unit[1] + 1)
    assert enemy == (unit[0] + 6, unit[1] - 1)


@pytest.mark.parametrize("width", [80, 120])
def test_every_piece_of_a_hex_map_has_a_label_with_its_facing(width):
    styled = styled_view_of(deployed("colonial/standard"))
    styled.view["pieces"] = {f"rifles{n}": piece for n, piece in enumerate(styled.on_map.values(), start=10)}
    drawn = text_of(board(styled, width, 8))
    assert all(re.search(f"r[a-z]*{id[-2:]}[↑↗↘↓↙↖]", drawn) for id in styled.pieces)


def test_a_board_beside_the_table_shows_who_holds_each_slot(run):
    styled = styled_view_of(deployed("ice-and-fire/standard"))
    styled.indicators("slots")[0]["slots"][0]["piece"] = "r7"
    assert "Tactics board  crown r7  " in text_of(board(styled, 80, 8))
    assert "crown – (An enemy tests" in run("play ice-and-fire/standard", "show\n").out


def test_a_game_with_no_table_shows_its_order_of_play_and_hands():
    styled = styled_view_of(deployed("duel/intro"))
    drawn = text_of(board(styled, 80, 24))
    assert f"Order of play: {' '.join(styled.view['order'])}" in drawn
    assert drawn.count("●") == 2 * len(styled.pieces)
