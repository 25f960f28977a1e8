"""A player's own library of rules, in the page."""

import tomllib

import pytest
from armies.builders import as_json, as_xml, company, entry, roster, rule
from playwright.sync_api import expect

from page.test_armies import downloaded, is_fit_to_use

OWN = "rulesets/war-of-the-ring/own-rules"
RULES = [rule("Glaives", "Long blades."), rule("Mud <b>Larks</b>", "They wade."), rule("Orcbane", "Bold.")]
LEVY = as_json(roster(entry("Levy", profiles=[company("Levy")], rules=RULES)))


@pytest.fixture
def keeper(visitor, axe, host):
    def keeper(address, **settings):
        player = visitor(**settings)
        player.page.add_init_script(axe)
        player.page.goto(address)
        return player

    yield keeper
    host.ask(OWN, {"rules": dict.fromkeys(host.ask(OWN)["rules"])})


def choose(page, files):
    chosen = [{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files.items()]
    page.locator("input[type=file]").set_input_files(chosen)


def test_an_imported_armys_rules_are_corrected_on_a_phone_and_stay_so(keeper):
    player = keeper("./?armies/import", phone=True)
    page = player.page
    choose(page, {"levy.json": LEVY})
    player.press(page.get_by_text("applies 2 of its 3 rules"))
    player.press(player.button("Write its effects: Mud <b>Larks</b>"))
    page.get_by_label("Add an effect").select_option("waive")
    page.locator('[data-field="waive"] select').select_option("difficult-ground")
    expect(page.locator(".rule-sentence")).to_contain_text("difficult")
    is_fit_to_use(page)
    assert page.locator(".rule-sentence").evaluate("it => it.scrollHeight == it.clientHeight")
    for slip in (lambda: page.keyboard.press("Escape"), lambda: player.press(player.button("Close"))):
        slip()
        player.press(page.get_by_role("dialog", name="Discard").get_by_role("button", name="Cancel"))
    player.press(player.button("Keep in my rules"))
    expect(page.get_by_text("applies 3 of its 3 rules")).to_be_visible()
    player.button("Make it a reminder: Glaives").dblclick()
    expect(page.get_by_text("applies 2 of its 3 rules")).to_be_visible()
    is_fit_to_use(page)

    page.reload()
    choose(page, {"levy.json": LEVY})
    player.press(page.get_by_text("applies 2 of its 3 rules"))
    expect(page.locator(".rule-report li", has_text="Glaives")).to_contain_text("Reminder")
    player.press(player.button("Drop my version: Glaives"))
    expect(page.get_by_text("applies 3 of its 3 rules")).to_be_visible()

    player.press("main .primary")
    player.press('[data-key="unit 0"]')
    player.press(page.locator(".rule summary", has_text="Glaives"))
    player.press(player.button("Make it a reminder"))
    expect(page.locator(".rule summary", has_text="Glaives")).to_contain_text("reminder")
    assert sorted(player.host.ask(OWN)["rules"]) == ["glaives", "mud-b-larks-b"]
    player.press(player.button("Drop my version"))
    expect(page.locator(".rule summary", has_text="Glaives")).to_contain_text("applied")

    player.press(player.button("Write a rule"))
    written = page.locator(".rule").last
    written.get_by_label("Name", exact=True).fill("Old Song")
    written.get_by_label("Text for the players").fill("Sing.")
    player.press(player.button("Keep in my rules"))
    expect(page.locator(".toast")).to_contain_text("Old Song is kept")
    assert player.host.ask(OWN)["rules"]["old-song"] == {"name": "Old Song", "text": "Sing."}


def test_the_builder_reads_a_catalogue_with_the_players_rules(keeper):
    unit = entry("Levy", profiles=[company("Levy")], rules=RULES)
    catalogue = {"id": "mire", "name": "Mire", "selectionEntries": [unit]}
    player = keeper("./?armies/import")
    page = player.page
    choose(page, {"mire.cat": as_xml(catalogue, "catalogue")})
    player.press("main .primary")
    player.press(page.locator(".builder button", has_text="Levy").first)
    expect(page.locator(".applied-share")).to_contain_text("2 of its 3")
    player.press(player.button("Make it a reminder: Orcbane"))
    expect(page.locator(".applied-share")).to_contain_text("1 of its 3")
    player.press(player.button("Save"))
    expect(player.button("Saved")).to_be_visible()
    saved = player.host.ask(f"armies/{page.url.rpartition('/')[2]}")
    assert saved["rules"] == {"orcbane": {"name": "Orcbane", "text": "Bold."}}

    player.press(player.button("Drop my version: Orcbane"))
    expect(page.locator(".applied-share")).to_contain_text("2 of its 3")
    player.press(player.button("Play"))
    player.press('[data-mode="here"]')
    abilities = player.seated().piece("r1")["abilities"]
    assert {it["name"]: it["status"] for it in abilities}["Bane (Orc)"] == "applied"


def test_a_library_is_written_downloaded_emptied_and_uploaded(keeper, tmp_path):
    player = keeper("./?armies")
    page = player.page
    player.press(page.locator('[data-ruleset="war-of-the-ring"]').get_by_role("link", name="Your rules"))
    player.press(player.button("Correct one of Arbitre’s"))
    page.get_by_role("searchbox").fill("glaives")
    player.press(page.locator(".rule-picker .unit").first)
    page.locator('[data-field="modify"] input').first.fill("3")
    expect(page.locator(".rule-sentence")).to_contain_text("3")
    page.context.set_offline(True)
    player.press(player.button("Keep in my rules"))
    expect(page.locator(".toast")).to_be_visible()
    page.context.set_offline(False)
    player.press(player.button("Keep in my rules"))
    expect(page.locator(".named-rules li")).to_contain_text("replaces Arbitre’s")
    is_fit_to_use(page)

    file = downloaded(player, "Download", tmp_path)
    assert tomllib.loads(file.read_text(encoding="utf-8"))["rules"]["glaives"]["modify"] == {"fight": 3}
    player.press(player.button("Remove Glaives"))
    player.press(player.button("Delete"))
    expect(page.get_by_text("no rule of your own")).to_be_visible()
    choose(page, {"odd.toml": b"[rules.a]\nmodify = { fihgt = 1 }"})
    expect(page.locator(".refusal")).to_contain_text("odd.toml")
    choose(page, {file.name: file.read_bytes()})
    expect(page.locator(".named-rules strong")).to_have_text(["Glaives"])
