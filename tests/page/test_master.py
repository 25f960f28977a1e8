import re

from playwright.sync_api import expect

from page.test_accessibility import SERIOUS


def tool(master, title):
    master.page.keyboard.press("Escape")
    master.press(master.button("Game master"))
    fold = master.page.locator("details", has=master.page.get_by_text(title, exact=True))
    if fold.get_attribute("open") is None:
        master.press(fold.locator("summary"))
    return fold


def test_a_master_hands_out_fighters_hides_the_foes_and_changes_the_fight(visitor, axe):
    master, player = visitor(), visitor(phone=True)
    master.page.add_init_script(axe)
    master.page.goto("/")
    master.press('[data-ruleset="duel"]')
    master.press('[data-mode="master"]')
    master.seated()
    names = {id: piece["name"] for id, piece in master.ask()["view"]["pieces"].items()}

    links = tool(master, "Players’ links")
    links.get_by_label(names["r2"]).check()
    master.press(master.button("Make a link"))
    player.open(links.get_by_label("Link", exact=True).input_value())
    assert player.ask()["you"]["pieces"] == ["r2"]
    assert master.page.evaluate(SERIOUS) == []

    foe = player.page.locator('[data-piece="b1"]')
    expect(foe).to_contain_text("/")
    tool(master, "Hide figures").get_by_label("Hide Blue").check()
    expect(foe).not_to_contain_text("/")

    tool(master, "Add and remove fighters")
    master.press(master.button(f"Remove {names['b3']}"))
    expect(master.button(f"Remove {names['b3']}")).to_have_count(0)
    master.press(master.button("New fighter for Blue"))
    sheet = master.page.get_by_role("dialog", name="New fighter for Blue")
    sheet.get_by_label("Name", exact=True).first.fill("Wolf <b>")
    master.press(master.button("Join the fight"))
    expect(player.page.locator('[data-piece="b4"]')).to_contain_text("Wolf <b>")
    assert master.piece("b3")["removed"]


def test_the_party_takes_its_wounds_to_the_next_fight(visitor):
    master = visitor(phone=True).start("duel/intro", master=True)
    master.skip("override wounds r1 5", "override remove r2")
    first = master.page.url
    party = tool(master, "Keep the party")
    master.press(master.button("Keep"))
    expect(party).to_contain_text("Fallen, and left out")
    master.press(master.button("Begin"))
    expect(master.page).not_to_have_url(first)
    expect(master.page).not_to_have_url(re.compile("#"))
    game = master.seated().ask()
    assert [piece["wounds"] for piece in game["view"]["pieces"].values() if piece["side"] == "red"] == [5]
    assert game["you"]["master"]
