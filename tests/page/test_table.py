"""The table: one screen on a phone, a camera that follows, the other side's turn, the log and the ending."""

import pytest
from playwright.sync_api import expect

# What is not wholly on the screen, or is cut by something that holds it.
CUT = """elements => elements.filter((element) => {
  const box = element.getBoundingClientRect();
  for (let outer = element.parentElement; outer; outer = outer.parentElement) {
    const { display, overflow } = getComputedStyle(outer);
    if (display === "contents" || (overflow === "visible" && outer !== document.documentElement)) continue;
    const { left, top, right, bottom } = outer.getBoundingClientRect();
    const spill = Math.max(left - box.left, top - box.top, box.right - right, box.bottom - bottom);
    if (spill > 1) return true;
  }
  return !box.width || box.right > innerWidth || box.bottom > innerHeight;
}).map((element) => element.textContent)"""

COVERED = """cover => {
  const a = cover.getBoundingClientRect();
  return [...document.querySelectorAll(".map .piece, [data-ghost]")].filter((piece) => {
    const b = piece.getBoundingClientRect();
    return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  }).map((piece) => piece.textContent);
}"""

ESSENTIALS = ".goal, .points, .side .figure b, .map, .roster, .turn, .controls button, .tabs button"


def cut(player, selector):
    return player.page.locator(selector).evaluate_all(CUT)


def scale(player):
    return player.page.locator(".map").evaluate("map => map.getScreenCTM().a")


def test_on_a_phone_the_score_the_table_and_the_answers_share_one_screen(visitor):
    player = visitor(phone=True, locale="fr-FR")
    for ruleset in ("hell-dorado", "ice-and-fire", "war-of-the-ring", "colonial", "duel"):
        player.start(f"{ruleset}/intro")
        for _ in range(3):
            assert cut(player, ESSENTIALS) == [], ruleset
            assert player.page.evaluate("document.documentElement.scrollHeight") == 740
            player.skip(player.ask()["pending"]["default"])


def test_on_a_phone_the_hand_the_card_and_the_log_are_a_tap_away(visitor):
    player = visitor(phone=True).start("cards.toml")
    player.skip("activate r1")

    for pane, shown in (("log", ".log"), ("piece", ".piece-card"), ("beside", '[data-word="rally"]')):
        expect(player.page.locator(shown)).to_be_hidden()
        player.open_pane(pane)
        expect(player.page.locator(shown)).to_be_in_viewport()
    player.press('[data-word="rally"]')
    player.press("dialog .primary")

    expect(player.page.locator(".turn")).to_be_in_viewport()


def test_the_camera_frames_a_fight_unless_the_player_has_taken_it(visitor):
    player = visitor(phone=True).start("yard.toml", dice="typed")
    whole = scale(player)

    player.skip("first red", "activate r1", "charge b1")
    assert scale(player) > 2 * whole
    assert cut(player, '.map :is([data-piece="r1"], [data-piece="b1"])') == []

    player.press(player.button("Zoom out"))
    chosen = scale(player)
    player.skip("override place b1 3,18")
    assert scale(player) == pytest.approx(chosen)

    player.press(player.button("Follow the action"))
    assert cut(player, '.map :is([data-piece="r1"], [data-piece="b1"])') == []


def test_the_table_keeps_still_under_a_piece_that_is_picked_up(visitor):
    player = visitor(phone=True).start("yard.toml")
    player.skip("first red")
    before = player.on_screen([3, 6])

    player.drag_piece("r2", [3, 6], drop=False)

    expect(player.page.locator(".pill.length")).to_be_visible()
    assert player.on_screen([3, 6]) == pytest.approx(before, abs=0.5)


def test_the_other_sides_actions_are_played_out_in_turn_then_summed_up(visitor, host):
    player = visitor(reduced_motion="no-preference")
    page = player.page
    page.clock.install()
    player.start("yard.toml", "red")
    player.skip("first red", "activate r1", "walk 10,6")
    page.clock.pause_at(page.evaluate("Date.now() / 1000 + 1"))

    def play(side, *commands):
        for command in commands:
            order = {"version": player.ask()["version"], "command": command}
            host.ask(f"games/{player.id}/commands", order, player.created["seats"][side])

    # Each read now waits for this test's next call to the browser, so what is played meanwhile comes at once.
    page.route(lambda url: "since=" in url, lambda route: route.continue_())
    play("blue", "activate b2", "walk 18,15")
    expect(page.locator(".latest")).to_contain_text("Lookout")
    play("red", "activate r2", "wait")
    play("blue", "activate b1", "walk 13,11")
    expect(page.locator(".turn h2")).to_have_text("Blue plays…")
    expect(page.locator(".log")).not_to_contain_text("Thief")
    expect(page.locator(".offer")).to_have_count(0)

    player.press(player.button("Skip ahead"))
    player.sees(player.ask()["version"])
    expect(page.locator(".latest .sentence")).to_have_text("Thief walks.+1")
    expect(page.locator(".trail")).to_have_count(2)


def test_an_attack_covers_no_piece_and_is_one_sentence_of_the_log(visitor):
    player = visitor().start("yard.toml", dice="typed")
    page = player.page
    player.skip("override place b2 13,10", "override place r2 7,10", "first red", "activate r1")

    player.tap_ground([10, 7])
    expect(page.locator(".bubble .offer").first).to_be_visible()
    page.wait_for_function(f"() => !({COVERED})(document.querySelector('.bubble')).length")
    page.keyboard.press("Escape")
    player.drag_piece("r1", [10, 9.8])
    expect(page.locator(".controls .distribution").first).to_be_visible()
    expect(page.locator(".bubble")).to_be_empty()
    assert page.locator(".pill.length").evaluate(COVERED) == []
    player.skip("charge b1")
    while (pending := player.ask()["pending"])["kind"] != "activate":
        player.skip("roll" + " 6" * pending["dice"] if pending["dice"] else pending["default"])

    expect(page.locator(".latest .die").first).to_be_visible()
    assert page.locator(".latest").evaluate(COVERED) == []
    assert page.locator(".log").bounding_box()["height"] > 150
    sentence = page.get_by_role("log").get_by_role("button", name="Guard charges Thief")
    expect(sentence).to_contain_text(f"Thief −{player.piece('b1')['wounds']}")
    expect(page.locator(".log .die").first).to_be_visible()
    expect(page.locator(".log p").last).to_be_in_viewport()
    player.press(sentence)
    expect(page.locator(".log .die").first).to_be_hidden()


def test_the_ending_gives_the_winner_the_reason_and_the_score(visitor):
    player = visitor(phone=True).start("ice-and-fire/intro")
    player.open_pane("log")

    player.skip("override remove b1", "override stop")

    result = player.page.locator(".result")
    expect(result.locator("h2")).to_have_text("Red wins")
    expect(result).to_contain_text(player.ask()["result"]["reason"])
    expect(result.locator(".final-scores b")).to_have_text(["1", "0"])
    expect(result.locator(".final-scores li").last).to_contain_text("1 piece lost")
    assert cut(player, ".result :is(.turn, .final-scores, .row)") == []
