"""“Was it the dice, or me?”"""

import pytest
from playwright.sync_api import expect

BLUNDER = ("first red", "activate r1", "wait", "activate b1", "wait")
ACTION = '[data-key="review"]'


@pytest.mark.parametrize("visiting", ["visitor", "app_visitor"])
def test_a_blunder_is_shown_on_the_board_and_played_again(request, visiting):
    player = request.getfixturevalue(visiting)(phone=visiting == "visitor").start("last-shot.toml")
    page, first = player.page, player.id
    player.skip(*BLUNDER)
    player.press(player.button("Was it the dice, or me?"))
    expect(page.locator(".study-verdict")).to_contain_text("mostly the decisions")
    expect(page.locator('.told[data-told="better"]')).to_contain_text("<b>Archer</b>")
    expect(page.locator('.map [data-told="better"] .aim')).to_have_count(1)
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    player.press('[data-key="play-on"]')
    player.press('[data-mode="bot"]')
    game = player.seated().ask()
    assert player.id != first
    assert (game["view"]["active"], game["bots"], game["result"]) == ("r1", {"blue": "tactician"}, None)


def test_a_careless_player_still_gets_a_review(visitor, axe):
    player = visitor().start("last-shot.toml")
    page = player.page
    player.skip(*BLUNDER)
    page.route("**/api/jobs/*", lambda route: route.abort())
    page.locator('[data-key="open-review"]').dblclick()
    expect(page.locator(".refusal")).to_contain_text("does not answer")
    page.unroute_all()
    page.route("**/api/jobs/*", lambda route: None)
    player.press(player.button("Go on"))
    player.press(player.button("Stop"))
    expect(page.get_by_role("status")).to_have_text("Stopped")
    page.unroute_all(behavior="ignoreErrors")
    page.reload()
    page.get_by_label("For").select_option("blue")
    page.get_by_role("slider").press("End")
    expect(page.locator(".legend")).to_have_text("Round 1Blue 50%Red 50%")
    page.evaluate(axe)
    assert [it["id"] for it in page.evaluate("axe.run()")["violations"]] == []

    player.press('[data-key="play-on"]')
    page.locator('[data-mode="here"]').dblclick()
    page.wait_for_selector(".game")
    page.go_back()
    expect(page.get_by_label("For")).to_have_value("blue")
    player.press(player.button("Back to the game"))
    assert player.seated().ask()["you"]["seats"] == ["red", "blue"]
