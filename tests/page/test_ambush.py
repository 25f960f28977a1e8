"""War of the Ring's ambushes and moves at the double, by pointing."""

import pytest
from playwright.sync_api import expect


def until_red_moves(player, round):
    game = player.ask()
    while game["view"]["round"] < round or (game["pending"]["seat"], game["pending"]["kind"]) != (
        "red",
        "move",
    ):
        game = player.ask("/commands", {"version": game["version"], "command": game["pending"]["default"]})
    player.sees(game["version"])


def test_ambushers_hide_and_come_out_and_a_hero_urges_his_formation_on(visitor):
    player = visitor().start("war-of-the-ring/ambush")
    expect(player.page.locator(".place-name").first).to_have_text("1. Alder Wood +1")
    version = player.ask()["version"]
    player.press(player.offer("hide foresters 1"))
    player.sees_past(version)
    until_red_moves(player, 2)

    version = player.ask()["version"]
    player.tap_piece("foresters")
    expect(player.page.locator(".reaches text")).to_have_text(["Ambush"])
    player.tap_ground([10, 24])
    player.press(".offer.primary")
    player.sees_past(version)
    assert player.piece("foresters")["at"] == pytest.approx([10, 24], abs=0.3)

    x, y = player.piece("wardens")["at"]
    player.skip(f"move wardens {x},{y + 3}")
    player.press(player.offer("double wardens"))
    expect(player.page.locator(".log")).to_contain_text("try to go on at the double")
