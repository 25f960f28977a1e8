"""Ice and Fire's card files in the page."""

from armies.season import LIST, as_files
from playwright.sync_api import expect

from page.test_builder import tap

FILES = [{"name": name, "mimeType": "application/json", "buffer": data} for name, data in as_files().items()]


def test_a_factions_files_give_a_builder_and_are_kept_for_a_pasted_list(visitor):
    player = visitor(phone=True)
    page = player.page
    page.goto("./?armies/import")
    page.locator("input[type=file]").set_input_files(FILES[::-1])
    player.press("main .primary")
    expect(page.locator(".offer-groups h3").first).to_have_text("Combat units")
    for name in ("Saltmarsh Dockers", "Boatswain"):
        tap(player, ".offer-groups button", name)
    tap(player, ".builder-tabs button", "Your list")
    expect(page.locator(".list-limits")).to_have_text("The army needs a commander")
    tap(player, ".builder-tabs button", "Catalogue")
    for name in ("Whalers", "Harbour Lord"):
        tap(player, ".offer-groups button", name)
    expect(page.locator(".total strong")).to_have_text("12 points")
    expect(page.locator(".list-units .guest .unit strong")).to_have_text(
        ["Boatswain", "Osk Brine, Harbour Lord"]
    )
    expect(page.locator(".warnings")).to_have_count(0)

    page.goto("./?armies/import")
    player.press("summary")
    page.locator("textarea").fill(LIST)
    player.press(player.button("Read the list"))
    expect(page.locator(".units.imported li")).to_have_count(5)
    expect(page.locator(".units.imported")).to_contain_text("Osk Brine, Harbour Lord")
    expect(page.locator(".deck")).to_contain_text("High Water")
    expect(page.locator(".units.imported li").first).to_contain_text("Speed")
    expect(page.locator(".units.imported li").last).not_to_contain_text("Speed")

    player.press("main .primary")
    player.press(player.button("Play"))
    expect(page.get_by_role("combobox", name="Scenario")).to_have_value("ice-and-fire/standard")
