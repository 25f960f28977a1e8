"""War of the Ring's epic actions and several weapons, as buttons."""

import re

from playwright.sync_api import expect


def until_red_must(player, kind):
    game = player.ask()
    while (game["pending"]["seat"], game["pending"]["kind"]) != ("red", kind):
        game = player.ask("/commands", {"version": game["version"], "command": game["pending"]["default"]})
    player.sees(game["version"])


def test_a_power_is_offered_with_what_it_does_and_weapons_go_by_their_names(visitor):
    player = visitor().start("heroes.toml")
    page = player.page
    until_red_must(player, "move")
    expect(page.locator(".choices .reading")).to_contain_text("+1 Courage")
    player.press(player.button("Use Rally (Reeve)"))
    expect(page.locator(".log")).to_contain_text("Reeve spends 1 Might")

    until_red_must(player, "shoot")
    expect(player.offer("shoot wardens raiders with short")).to_contain_text("Darts")
    player.tap_piece("wardens")
    expect(page.locator('.chart th[scope="row"]')).to_have_text(["Yew bows", "Darts"])


def test_a_formation_is_dragged_by_its_hero_who_leaves_only_once_tapped(visitor):
    player = visitor(phone=True).start("heroes.toml")
    until_red_must(player, "move")
    player.drag_piece("reeve", [20, 12])
    expect(player.page.locator(".offer.primary")).to_have_attribute(
        "data-command", re.compile("^move wardens")
    )
    player.page.keyboard.press("Escape")

    version = player.ask()["version"]
    player.tap_piece("reeve")
    player.drag(player.grip("reeve"), player.on_screen([20, 6]))
    player.sees_past(version)
    assert player.piece("reeve")["inside"] is None
