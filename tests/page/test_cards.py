import pytest
from playwright.sync_api import expect


@pytest.mark.parametrize("phone", [False, True])
def test_a_card_says_what_acts_on_its_piece_and_options_are_sentences(visitor, phone):
    player = visitor(phone).start("drums.toml")
    player.skip("activate r1")
    card = player.page.locator(".piece-card")

    expect(card.locator(".changed dd")).to_have_text("7 5")
    expect(card.locator(".effects")).to_contain_text("Speed is 7, not 5: Beat.")
    expect(card.locator(".ability.suppressed")).to_contain_text("Sloth")
    expect(card.locator(".ability:has(.reminder)")).to_contain_text("They sing <b>loudly</b>.")
    expect(card.locator(".ability:has(.granted)")).to_contain_text("When this unit attacks in melee")
    player.press(".offer:has-text('This unit rolls D3 more attack dice')")
    expect(card.locator(".effects")).to_contain_text("more attack di")


@pytest.mark.parametrize("phone", [False, True])
def test_a_reminder_is_read_played_and_applied_with_a_tap(visitor, phone):
    player = visitor(phone).start("reminders.toml")
    player.skip("activate r1", "attack b1")
    page = player.page
    expect(page.locator(".offered").first).to_contain_text("suffers 2 wounds. <b>Roar!</b>")

    player.press('[data-command="card red-mist"]')
    player.press(page.get_by_role("group", name="Suffers 2 wounds").get_by_role("button", name="Axes"))
    expect(page.locator(".reminder-note")).to_contain_text("1 correction made")
    page.get_by_role("combobox", name="Becomes panicked").select_option(label="Bows")
    expect(page.locator(".reminder-note")).to_contain_text("2 corrections made")
    assert (player.piece("b1")["wounds"], player.piece("r2")["states"]) == (2, ["panicked"])

    page.reload()
    expect(page.locator(".reminder-note")).to_contain_text("Red Mist")
    player.press('[data-command="pass"]')
    expect(page.locator(".reminder-note")).to_have_count(0)
    player.from_menu("Decks and discards")
    expect(page.locator(".deck .card").first).to_contain_text("1 in the discards")


def test_a_card_marks_what_does_not_act_and_is_played_by_hand(visitor):
    player = visitor(locale="fr-FR").start("reminders.toml")
    player.press('[data-word="second-wind"]')
    dialog = player.page.get_by_role("dialog")
    expect(dialog.locator("mark")).to_have_text("If it’s raining, draw 1 card.")
    expect(dialog.locator(".card-reading")).to_contain_text("pour toucher")

    player.press(player.button("Jouer maintenant, à la main"))
    expect(player.page.locator(".reminder-note")).to_contain_text("raining")
    expect(player.page.locator('[data-word="second-wind"]')).to_have_count(0)


def test_a_units_rule_is_left_to_the_players_in_the_game_and_in_the_library(visitor):
    player = visitor().start("reminders.toml")
    player.skip("activate r1")
    player.press(player.button("Long Pikes"))
    player.press("text=Apply it ourselves in this game")
    expect(player.page.get_by_role("dialog")).to_contain_text("Let the referee apply it again")
    assert player.piece("r1")["abilities"][0]["switched"]

    player.press("text=Correct it in my library")
    player.press("dialog .corrections button >> nth=1")
    expect(player.page.locator(".toast")).to_have_text("Kept in your library.")
    player.page.goto("./?rules/ice-and-fire")
    expect(player.page.locator("main")).to_contain_text("Long Pikes")


def test_a_muted_card_is_not_offered_even_after_a_reload_until_it_is_unmuted(visitor):
    player = visitor().start("reminders.toml", "red")
    player.skip("activate r1", "attack b1")
    offered = player.page.locator(".offered")
    player.press(player.button("Mute Red Mist"))
    expect(offered).to_have_count(1)
    player.page.reload()
    expect(offered).to_have_count(1)

    player.press('[data-key="menu"]')
    player.press(player.page.get_by_role("checkbox", name="Red Mist"))
    expect(offered).to_have_count(2)


def test_an_objective_is_drawn_on_its_carrier(visitor):
    player = visitor().start("ice-and-fire/strays")
    while (pending := player.ask()["pending"])["kind"] != "activate":
        player.skip(pending["default"])
    carried = player.page.locator('.objective[data-colour="red"]')
    player.skip("override place r1 9,19", "activate r1")
    expect(carried).to_have_count(0)
    player.skip("manoeuvre go 1")
    expect(carried).to_have_text("1")


def test_a_reminder_waits_for_a_button_that_says_it_is_applied(visitor):
    player = visitor().start("reminders.toml", "red")
    player.skip("activate r1", "attack b1")
    expect(player.offer("pass")).to_have_text("No, carry on")
    player.press('[data-command="card red-mist"]')
    expect(player.offer("pass")).to_have_text("It is applied, carry on")


def test_a_drag_is_the_free_manoeuvre_and_leaves_the_action_to_come(visitor):
    player = visitor().start("reminders.toml", "red")
    player.skip("activate r3")
    expect(player.page.locator(".controls")).to_contain_text("Drag Riders")
    assert "nothing to play" not in player.page.locator(".controls").inner_text()

    version = player.ask()["version"]
    player.move({"piece": "r3", "at": [36, 13]}, player.ask())
    player.sees_past(version)
    assert player.piece("r3")["at"] == pytest.approx([36, 13], abs=0.2)
    assert player.ask()["pending"]["kind"] == "action"
