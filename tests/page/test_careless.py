"""Gestures that must not cost a move, a secret or a game."""

import pytest
from playwright.sync_api import expect


def centre(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


@pytest.mark.parametrize("phone", [False, True])
def test_a_double_tap_plays_one_command(visitor, phone):
    player = visitor(phone).start("yard.toml")
    player.skip("first red")
    player.hurries()

    spot = centre(player.offer("activate r1"))
    player.tap_screen(spot)
    player.sees(2)
    player.page.evaluate(
        """([x, y]) => Object.assign(
          document.querySelector('[data-command="wait"], [data-command="end"]').style,
          { position: "fixed", left: `${x - 20}px`, top: `${y - 20}px`, zIndex: 9 })""",
        spot,
    )
    player.tap_screen(spot)

    player.sees(2)
    assert player.ask()["version"] == 2
    expect(player.page.locator("dialog[open]")).to_have_count(0)


def test_an_override_is_asked_for_twice(visitor):
    player = visitor().start("yard.toml")
    player.skip("first red", "activate r1")
    player.tap_ground([19, 4])

    player.press(player.button("Allow it anyway"))
    expect(player.page.get_by_role("dialog")).to_contain_text("Overrule the referee")
    player.page.keyboard.press("Enter")

    expect(player.page.locator("dialog[open]")).to_have_count(0)
    assert player.ask()["version"] == 2


def test_escape_puts_the_ruler_away(visitor):
    player = visitor().start("yard.toml")
    player.press(player.button("Ruler"))

    player.page.keyboard.press("Escape")

    expect(player.button("Ruler")).to_have_attribute("aria-pressed", "false")


def test_a_shared_device_shows_a_hand_only_once_it_is_handed_over(visitor):
    player = visitor()
    player.page.add_init_script('localStorage["arbitre.open-hands"] = "false"')
    player.start("cards.toml")
    screen = player.page.locator(".game")

    expect(screen.locator(".face-down")).to_have_count(1)
    expect(screen).not_to_contain_text("Rally")
    expect(question := screen.locator(".turn p")).to_have_count(0)
    player.press('[data-key="handed-over"]')
    expect(question).to_be_visible()
    expect(screen.locator('[data-word="rally"]')).to_be_visible()

    player.skip("activate r1", "pass", "end")
    expect(screen.locator(".turn")).to_contain_text("Blue")
    expect(screen).not_to_contain_text("Rally")


def test_the_score_follows_a_correction(visitor):
    player = visitor().start("ice-and-fire/intro")
    points = player.page.locator('.side[data-colour="red"] .points')
    x, y = player.piece("b1")["at"]

    player.skip("override remove b1")
    expect(points).to_have_text("Points1")
    player.skip(f"override place b1 {x},{y}")
    expect(points).to_have_text("Points0")


def test_a_player_concedes_from_the_menu_and_the_result_says_so(visitor):
    player = visitor(phone=True).start("yard.toml", "red")
    expect(player.page.locator(".goal")).to_contain_text("last side standing")

    player.from_menu("Concede")
    player.press("dialog[open] .primary")

    expect(player.page.locator(".result")).to_contain_text("Blue wins by concession.")


def asked(player):
    pending = player.ask()["pending"]
    return pending["seat"], pending["kind"]


def manoeuvres(player, to):
    version = player.ask()["version"]
    player.drag_piece("r1", to)
    player.settles()
    player.press('.offer[data-command^="manoeuvre"]')
    player.sees_past(version)
    assert player.piece("r1")["at"] == pytest.approx(to, abs=0.2)


def test_dragged_cavalry_takes_its_free_manoeuvre_and_keeps_its_action(visitor):
    player = visitor().start("horse.toml")
    player.skip("activate r1")

    manoeuvres(player, [15, 7])

    assert asked(player) == ("red", "action")


def test_a_zones_free_action_is_steered_before_the_other_side_plays(visitor):
    player = visitor().start("horse.toml")
    player.skip("activate r2", "claim manoeuvre r1")
    expect(player.page.locator(".turn h2")).to_contain_text("Red")

    manoeuvres(player, [16, 7])

    assert asked(player) == ("blue", "activate")


def test_a_wave_takes_any_of_the_hurt_units(visitor):
    player = visitor().start("wave.toml")
    while "wave north b1" not in (pending := player.ask()["pending"])["options"]:
        player.skip(pending["default"])

    player.press('[data-family$="wave north"]')
    for id in ("b2", "b4", "b5"):
        player.press(f'[data-tick="{id}"]')
    version = player.ask()["version"]
    player.press('[data-key="gathered"]')

    player.sees_past(version)
    assert [player.piece(f"b{number}")["wounds"] for number in range(1, 6)] == [1, 0, 1, 0, 0]


def test_an_attack_shows_its_odds_after_a_reload(visitor):
    player = visitor().start("yard.toml")
    player.skip("first red", "activate r1")

    player.page.reload()

    expect(player.offer("charge b1")).to_contain_text("Deals")
