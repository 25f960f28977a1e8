"""What the table shows of pieces, terrain and objectives."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

BOXES = """selector => [...document.querySelectorAll(selector)]
  .filter((it) => it.checkVisibility({ visibilityProperty: true }) && it.getBoundingClientRect().width)
  .map((it) => ({ ...it.getBoundingClientRect().toJSON(), text: it.textContent }))"""


def shared(one, other):
    """The width and height that two boxes have in common."""
    return [
        min(one[end], other[end]) - max(one[start], other[start])
        for start, end in (("left", "right"), ("top", "bottom"))
    ]


@pytest.mark.parametrize("phone", [False, True])
def test_in_a_melee_no_name_covers_a_name_or_a_piece_or_leaves_the_map(visitor, phone):
    player = visitor(phone).start("melee.toml")
    player.show_whole_table()
    names, bases, (frame,) = (player.page.evaluate(BOXES, it) for it in (".label", ".piece .rim", ".map"))

    labels = {piece["label"] for piece in player.ask()["view"]["pieces"].values()}
    assert {name["text"] for name in names} >= {*labels, "The fountain"}
    pairs = [*combinations(names, 2), *((name, base) for name in names for base in bases)]
    # A line's box is a little taller than its letters.
    assert [(one["text"], other["text"]) for one, other in pairs if min(shared(one, other)) > 2] == []
    assert [it["text"] for it in names if shared(it, frame)[0] < it["width"] - 1] == []


def test_troops_walls_and_objectives_look_like_what_they_are(visitor):
    page = visitor().start("melee.toml").page

    drawn = page.locator(".piece .emblem").evaluate_all("all => all.map((it) => it.getAttribute('d'))")
    assert len(set(drawn)) == 6
    expect(page.locator('[data-ground="wall"] .stones')).to_have_count(1)
    expect(page.locator(".objective-area")).to_have_attribute("r", "2")


def test_threats_follow_a_move_that_is_tried_out(visitor):
    player = visitor(phone=True).start("yard.toml")
    player.skip("first red", "activate r1")

    player.press(player.button("Show threats"))
    expect(player.page.locator("[data-threat]")).to_have_attribute("data-threat", "b1")
    expect(player.page.locator(".threats-told")).to_have_text("Could reach it: Thief.")
    player.tap_ground([13, 1])
    expect(player.page.locator(".threats")).to_have_text("Out of reach")


@pytest.mark.parametrize(
    ("scenario", "word", "shown"), [("duel/intro", "dodge", 1), ("ice-and-fire/intro", "weapons", 0)]
)
def test_a_chart_replaces_a_figure_in_words_but_not_a_number(visitor, scenario, word, shown):
    player = visitor().start(scenario)
    id = next(id for id, piece in player.ask()["view"]["pieces"].items() if word in piece["figures"])

    player.page.locator(f'[data-piece="{id}"]').first.click(force=True)

    expect(player.page.locator(".piece-card .charts table").first).to_be_visible()
    assert player.page.locator(".piece-card dt").count() == len(player.piece(id)["figures"]) - 1 + shown
