"""However an attack is given, its odds come first."""

from playwright.sync_api import expect


def engaged(visitor, **opening):
    player = visitor().start("yard.toml", **opening)
    player.skip("override place b1 10,5", "first red", "activate r1")
    return player


def test_a_button_a_hint_and_a_form_show_the_odds(visitor):
    player = engaged(visitor)
    page, version = player.page, player.ask()["version"]

    expect(player.offer("melee b1")).to_contain_text("Deals")
    player.from_menu("Other orders")
    page.locator("dialog").get_by_label("What").select_option("melee")
    player.press("dialog .primary")
    expect(page.locator("dialog .distribution").first).to_be_visible()
    player.press(player.button("Cancel"))
    melee = player.ask("/preview", {"command": "melee b1"})["meanings"][0]
    hint = {"version": version, "option": melee, "why": "It is <b>ripe</b>."}
    page.route("**/hint*", lambda route: route.fulfill(json=hint))
    player.press('[data-key="hint"]')
    expect(page.locator('[data-key="hinted"] .distribution').first).to_be_visible()
    expect(page.locator(".why")).to_have_text("It is <b>ripe</b>.")
    expect(page.locator(".route.aim")).to_have_count(1)
    assert player.ask()["version"] == version


def test_a_drop_that_provokes_a_blow_waits_with_its_odds(visitor):
    player = engaged(visitor)

    player.drag_piece("r1", [10, 1])

    expect(player.page.locator(".offer.primary .losses")).to_contain_text("Guard")
    assert player.piece("r1")["at"] == [10, 4]


def test_a_tap_on_a_fight_shows_the_odds_of_all_its_formations(visitor):
    player = visitor().start("fights.toml", dice="typed")
    player.skip("roll 6", "roll 1")
    while player.ask()["pending"]["kind"] != "charge":
        player.skip("end")
    player.skip("charge r1 b1", "roll 3", "charge r2 b1", "roll 3", "charge r3 b2", "roll 3")

    player.tap_piece("r1")

    expect(player.offer("fight r1").locator(".losses")).to_have_count(3)
    assert player.ask()["pending"]["kind"] == "fight"
