from math import dist

import pytest
from playwright.sync_api import expect


@pytest.fixture
def guard(visitor):
    """The Guard is to act at 10,4 with a Move of 4″. The Thief is 6″ from it, edge to edge."""

    def guard(phone=False, **opening):
        player = visitor(phone).start("yard.toml", **opening)
        player.skip("first red", "activate r1")
        return player

    return guard


def test_a_drag_shows_its_distance_and_moves_the_piece(guard):
    player = guard()
    expect(player.page.locator(".reaches text")).to_have_text(["Run", "Walk"])

    player.drag_piece("r1", [13, 4], drop=False)
    expect(player.page.locator(".pill.length")).to_have_text("3″")
    player.page.mouse.up()

    player.sees(3)
    assert player.piece("r1")["at"] == pytest.approx([13, 4], abs=0.05)


def test_picking_a_piece_up_activates_it(visitor):
    player = visitor().start("yard.toml")
    player.skip("first red")

    player.drag_piece("r2", [3, 6])

    player.sees(3)
    assert player.piece("r2")["at"] == pytest.approx([3, 6], abs=0.05)


def test_a_drop_beside_a_foe_snaps_into_contact_once_confirmed(guard):
    player = guard()

    player.drag_piece("r1", [10, 9.8])
    player.settles()
    assert player.piece("r1")["at"] == [10, 4]
    expect(player.page.locator(".controls .offer")).to_have_count(1)
    player.press(".controls .primary:has-text('Charge Thief')")

    expect(player.page.locator(".log .die").first).to_be_visible()
    assert dist(player.piece("r1")["at"], [10, 11]) == pytest.approx(1, abs=0.011)


def test_an_illegal_move_names_its_rule_and_can_be_allowed(guard):
    player = guard()

    player.drag_piece("r1", [19, 4])
    expect(player.page.locator(".refusal")).to_contain_text("8″")
    expect(player.page.locator(".pill.length")).to_have_text("9″")
    player.press(".refusal button:has-text('Read the rule')")
    expect(player.page.locator("dialog .prose")).to_contain_text("Move")
    player.press(player.button("Close"))
    player.press(player.button("Allow it anyway"))
    player.press("dialog[open] .primary")

    player.sees_past(2)
    assert player.piece("r1")["at"] == pytest.approx([19, 4], abs=0.05)


def test_a_foe_out_of_reach_says_why(guard):
    player = guard()

    player.tap_piece("b2")
    player.press(player.button("Why can I not attack it?"))

    expect(player.page.locator(".refusal", has_text="Charge —")).to_contain_text("8″")


def test_a_finger_moves_a_piece_by_two_taps(guard):
    player = guard(phone=True)

    player.tap_ground([13, 4])
    player.tap_ground([13, 4])

    player.sees(3)
    assert player.piece("r1")["at"] == pytest.approx([13, 4], abs=0.1)


def test_the_keyboard_alone_activates_and_moves(visitor):
    player = visitor().start("yard.toml")
    keys = player.page.keyboard

    def tab_to(selector):
        for _ in range(30):
            keys.press("Tab")
            if player.page.locator(f"{selector}:focus").count():
                return keys.press("Enter")
        return pytest.fail(f"Tab never reaches {selector}")

    tab_to('[data-command="first red"]')
    player.sees(1)
    tab_to('[data-command="activate r1"]')
    player.sees(2)
    for key in ("ArrowUp", "ArrowUp", "ArrowRight", "Shift+ArrowRight", "Enter"):
        keys.press(key)

    player.sees(3)
    assert player.piece("r1")["at"] == [10.6, 5]


def test_giving_up_an_attack_asks_first(guard):
    player = guard()

    player.press(player.offer("wait"))
    expect(player.page.get_by_role("dialog")).to_contain_text("Charge Thief")
    player.press(player.button("Go back"))
    assert player.ask()["version"] == 2

    player.press(player.offer("wait"))
    player.press(player.button("Give it up"))
    player.sees(3)


def test_own_dice_are_given_as_faces_or_as_a_count(guard):
    player = guard(dice="typed")
    player.tap_piece("r1")
    player.tap_piece("b1")
    player.press(player.offer("charge b1"))

    player.press(player.button("Give the faces"))
    player.press('[data-face="6"]')
    player.press('[data-face="2"]')
    player.sees(4)
    player.press('[data-number="3"]')
    player.sees(5)

    rolls = [entry["args"] for entry in player.ask()["view"]["log"] if "faces" in entry["args"]]
    assert [(roll["faces"], roll["successes"]) for roll in rolls] == [([6, 2], 1), ([], 3)]


def test_the_ruler_measures_from_edge_to_edge_at_any_zoom(guard):
    player = guard()
    width = player.on_screen([15, 10])[0] - player.on_screen([5, 10])[0]
    player.press(player.button("Zoom in"))
    assert player.on_screen([15, 10])[0] - player.on_screen([5, 10])[0] > 1.2 * width
    player.press(player.button("Ruler"))

    player.drag(player.on_screen([10.2, 4]), player.on_screen([9.9, 11.2]))

    expect(player.page.locator(".ruler text")).to_have_text("6″")


def test_the_ruler_follows_the_pointer_before_the_referee_answers(guard):
    player = guard()
    page, held = player.page, []
    page.route("**/api/measure*", lambda route: held.append(route))
    player.press(player.button("Ruler"))

    player.drag(player.on_screen([2, 14]), player.on_screen([5, 18]))

    end = page.locator(".ruler circle").last.bounding_box()
    assert [end["x"] + end["width"] / 2, end["y"] + end["height"] / 2] == pytest.approx(
        player.on_screen([5, 18]), abs=1
    )
    assert len(held) == 1
    page.route("**/api/measure*", lambda route: route.continue_())
    held[0].continue_()
    expect(page.locator(".ruler text")).to_have_text("5″")


def test_a_tray_is_dragged_from_beside_the_table_and_turned_by_its_handle(visitor):
    player = visitor().start("field.toml")
    tile = player.page.locator('.beside-table [data-piece="r1"]').bounding_box()

    player.drag([tile["x"] + 20, tile["y"] + 20], player.on_screen([9, 4]))
    player.settles()
    player.turn_to([9, 4], 90)
    player.press(player.button(f"Deploy {player.piece('r1')['title']}"))

    player.sees(1)
    assert player.piece("r1")["at"] == pytest.approx([9, 4], abs=0.1)
    assert player.piece("r1")["facing"] == pytest.approx(90, abs=1)


def test_the_viewers_side_is_at_the_bottom(visitor):
    player = visitor().start("yard.toml", side="blue")

    assert player.grip("b1")[1] > player.grip("r1")[1]


def test_an_override_is_filled_in_or_pointed_at_and_can_be_undone(guard):
    player = guard()
    form = player.page.get_by_role("dialog")

    player.from_menu("Overrule the referee")
    form.get_by_label("What").select_option("override wounds")
    form.get_by_role("spinbutton").fill("3")
    player.press(player.button("Confirm"))
    player.sees(3)
    assert player.piece("r1")["wounds"] == 3

    player.from_menu("Overrule the referee")
    form.get_by_label("What").select_option("override place")
    player.press(player.button("Point on the table"))
    player.tap_ground([3, 16])
    player.sees(4)
    assert player.piece("r1")["at"] == pytest.approx([3, 16], abs=0.05)

    player.press(player.button("Undo"))
    player.sees(5)
    assert player.piece("r1")["at"] == [10, 4]
    expect(player.page.locator(".toast")).to_contain_text("Taken back: Red overrules the referee to put")
    expect(player.page.locator(".log > :last-child")).to_contain_text(player.ask()["view"]["log"][-1]["text"])


def test_a_form_takes_a_place_and_a_facing_from_two_taps(visitor):
    player = visitor().start("horse.toml")
    player.skip("activate r1")
    form = player.page.get_by_role("dialog")

    player.from_menu("Overrule the referee")
    form.get_by_label("What").select_option("override place")
    expect(form.get_by_role("spinbutton")).to_have_count(0)
    form.get_by_label("Then point where it faces").check()
    player.press(player.button("Point on the table"))
    player.tap_ground([12, 8])
    expect(player.page.locator(".controls")).to_contain_text("Tap what it is to face.")
    player.tap_ground([20, 8])

    player.sees(2)
    assert player.piece("r1")["at"] == pytest.approx([12, 8], abs=0.1)
    assert player.piece("r1")["facing"] == pytest.approx(90, abs=2)


def test_a_place_that_a_form_points_at_in_vain_is_refused_with_a_reason(guard):
    player = guard()

    player.from_menu("Other orders")
    player.page.get_by_role("dialog").get_by_label("What").select_option("walk")
    player.press(player.button("Point on the table"))
    player.tap_ground([19, 4])

    expect(player.page.locator(".controls .refusal")).to_be_visible()


def test_the_replay_shows_the_past_and_offers_nothing(guard):
    player = guard()

    player.skip("walk 13,4")

    player.from_menu("Replay")
    player.page.get_by_role("slider").fill("2")

    expect(player.page.get_by_role("log")).not_to_contain_text("walks")
    assert player.grip("r1") == pytest.approx(player.on_screen([10, 4]), abs=1)
    expect(player.page.locator(".offer")).to_have_count(0)
    player.press(player.button("Back to the game"))
    expect(player.page.get_by_role("log")).to_contain_text("walks")


def test_a_zone_of_a_games_own_board_is_claimed_by_pointing(visitor):
    player = visitor().start("ice-and-fire/intro")

    player.press('.beside-table [data-piece="r3"]')
    player.sees(1)
    player.press('[data-word="crown"]')
    player.tap_piece("b1")

    expect(player.page.locator('[data-word="crown"]')).to_contain_text(player.piece("r3")["name"])


def test_a_card_is_played_from_the_hand(visitor):
    player = visitor().start("cards.toml")
    player.skip("activate r1")

    player.press('.card[data-word="rally"]')
    player.press("dialog .primary")

    player.sees(2)
    assert player.ask()["view"]["sides"]["red"]["cards"]["discards"] == ["rally"]
