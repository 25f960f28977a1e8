"""The army editor and the importer, as a player uses them."""

import re
import tomllib

import pytest
from armies.test_menus import CATALOGUE
from playwright.sync_api import expect

from arbitre.formats.scenarios.armies import load_army
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids
from page.conftest import DESKTOP
from page.test_accessibility import SERIOUS

COMPANY = """Name;Points;DPT;CBT;Count;Colour of its hat
Old Captain;40;4;4;1;red
Slinger;12;4,5;2;3;none
"""


@pytest.fixture
def writer(visitor, axe):
    def writer(address, **settings):
        player = visitor(**settings)
        player.page.add_init_script(axe)
        player.page.goto(address)
        return player

    return writer


def is_fit_to_use(page):
    assert page.evaluate(SERIOUS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]


def downloaded(player, label, folder):
    with player.page.expect_download() as download:
        player.press(player.button(label))
    download.value.save_as(path := folder / download.value.suggested_filename)
    return path


def test_a_company_is_typed_on_a_phone_in_french_and_played(writer, tmp_path):
    player = writer("./?armies", phone=True, locale="fr-FR")
    page = player.page
    player.press('[data-ruleset="hell-dorado"] button')
    page.get_by_label("Nom de l’armée").fill("La <b>Bande</b>")
    player.press(player.button("Nouvelle unité"))
    for label, text in {
        "Nom": "Capitaine",
        "Points": "40",
        "Déplacement": "4,5",
        "Commandement": "3",
    }.items():
        page.get_by_label(label, exact=True).fill(text)
    life = page.get_by_label("Vie", exact=True)
    life.fill("beaucoup")
    expect(page.locator(".field-error")).to_contain_text("Vie : tapez un nombre entier")
    expect(life).to_have_attribute("aria-invalid", "true")
    field, note = life.bounding_box(), page.locator(".field-error").bounding_box()
    assert 0 <= note["y"] - field["y"] - field["height"] < 20
    life.fill("")
    page.get_by_label("Dégâts pour 1 à 5 touches").fill("3/4/5")
    page.get_by_label("Autres valeurs une fois blessé").check()
    page.locator('[data-field="wounded"]').get_by_label("Combat").fill("2")
    player.press(player.button("Écrire une règle"))
    ability = page.locator(".item")
    expect(ability.locator(".unfinished")).to_be_visible()
    expect(page.locator("dialog :is(.refusal, .field-error)")).to_have_count(0)
    ability.get_by_label("Nom", exact=True).fill("Prière")
    ability.get_by_label("Ajouter un effet").select_option(label="Blessures soignées")
    ability.get_by_role("textbox", name="Blessures soignées").fill("2")
    expect(ability.locator(".refusal")).to_contain_text("choisissez quand elle agit")
    ability.get_by_role("combobox", name="Quand elle agit").select_option("use active")
    expect(page.locator(".live-card .ability")).to_contain_text("Prière")
    is_fit_to_use(page)
    player.press(player.button("Terminé"))

    player.press(player.button("Nouvelle unité"))
    page.get_by_label("Nom", exact=True).fill("Goule")
    page.get_by_label("Points", exact=True).fill("10")
    player.press(player.button("Terminé"))
    for _ in range(8):
        player.press(player.button("Un de plus : Goule"))
    page.reload()
    expect(page.locator(".total")).to_have_text("130 points10 pièces · brouillon")
    is_fit_to_use(page)

    player.press(player.button("Cartes à imprimer"))
    expect(page.locator(".piece-card").first).to_contain_text("une fois blessé Combat 2")
    page.keyboard.press("Escape")

    army = load_army(downloaded(player, "Télécharger", tmp_path))
    captain = army.pieces[0].profile
    assert (army.name, len(army.pieces)) == ("La <b>Bande</b>", 10)
    assert (captain.move, captain.damage, captain.wounded.combat) == (4.5, (3, 4, 5), 2)
    assert [(it.id, it.use, it.heal) for it in captain.abilities] == [("priere", "active", 2)]

    player.press(player.button("Jouer"))
    player.press('[data-mode="companion"]')
    player.press('[data-key="begin"]')
    pieces = player.seated().ask()["view"]["pieces"].values()
    assert [piece["name"] for piece in pieces if piece["side"] == "red"] == ["Capitaine"] + 9 * ["Goule"]


def test_a_hero_joins_a_formation_and_the_army_is_saved_printed_played_and_deleted(writer):
    pieces = [
        {"count": 2, "profile": {"name": "Levy", "points": 20}},
        {"profile": {"name": "Reeve", "kind": "hero", "points": 50}},
    ]
    player = writer("/", color_scheme="dark")
    page = player.page
    first = player.host.ask("armies", {"ruleset": "war-of-the-ring", "name": "Fens", "pieces": pieces})["id"]
    player.press(page.get_by_role("link", name="Build an army"))
    player.press(page.get_by_role("link", name="Fens"))
    player.press('[data-key="unit 1"]')
    page.get_by_label("Starts inside").select_option(label="Levy")
    player.press(player.button("Done"))
    expect(page.locator(".units strong")).to_have_text(["Levy", "Reeve", "Levy"])

    player.press(player.button("Cards to print"))
    expect(page.locator(".card-sheet .cost")).to_have_text(["2 × 20 pts", "50 pts"])
    is_fit_to_use(page)
    page.emulate_media(media="print")
    expect(page.locator("#app")).to_be_hidden()
    page.set_viewport_size({"width": 760, "height": 100})
    assert page.locator("dialog").bounding_box()["y"] == 0
    # Paper that ends just under the last card leaves no room for anything to spill onto another page.
    end = page.locator(".card-sheet").evaluate("sheet => sheet.getBoundingClientRect().bottom + scrollY")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(width="760px", height=f"{int(end) + 4}px"))) == 1
    page.set_viewport_size(DESKTOP["viewport"])
    page.emulate_media(media="screen")
    page.keyboard.press("Escape")

    player.press(player.button("Play"))
    page.get_by_role("dialog").get_by_role("combobox").nth(1).select_option(index=1)
    player.press('[data-mode="here"]')
    view = player.seated().ask()["view"]
    second = list(view["sides"])[1]
    assert [it["name"] for it in view["pieces"].values() if it["side"] == second] == ["Levy", "Reeve", "Levy"]
    assert "in" in player.host.ask(f"armies/{first}")["pieces"][1]

    page.goto("./?armies")
    player.press(player.button("Delete Fens"))
    is_fit_to_use(page)
    player.press(player.button("Delete"))
    expect(page.get_by_role("link", name="Fens")).to_have_count(0)


def test_a_spreadsheet_is_previewed_with_its_gaps_and_leads_to_the_editor(writer, tmp_path):
    player = writer("./?armies/import", phone=True)
    page = player.page
    file = {"name": "company.csv", "mimeType": "text/csv", "buffer": COMPANY.encode("utf-16")}
    page.locator("input[type=file]").set_input_files(file)
    expect(page.locator(".unread")).to_contain_text("Colour of its hat")
    expect(page.locator(".defaulted").first).to_contain_text("Life 8")
    is_fit_to_use(page)
    player.press(player.button("Open in the editor"))
    expect(page.locator(".total strong")).to_have_text("76 points")

    player.press(player.button("Remove Old Captain"))
    player.press(player.button("Pick units"))
    player.press(page.get_by_role("button", name="Old Captain"))
    player.press(player.button("Done"))
    written = tomllib.loads(downloaded(player, "Download", tmp_path).read_text(encoding="utf-8"))
    assert written["pieces"] == [{"profile": "slinger", "count": 3}, {"profile": "old-captain"}]

    page.go_back()
    expect(page.locator(".unread")).to_be_visible()
    page.locator("input[type=file]").set_input_files(
        {"name": "fen.cat", "mimeType": "text/xml", "buffer": CATALOGUE}
    )
    expect(player.button("Build an army from it")).to_be_visible()
    expect(page.locator(".chosen-files li")).to_have_text(["fen.cat"])


def test_a_pasted_list_picks_from_an_army(writer, host):
    source = {"ruleset": "duel", "name": "Rogues", "profiles": {"Cutpurse": {"points": 7}}}
    host.ask("armies/keep", {"army": source})
    player = writer("./?armies/import")
    page = player.page
    player.press("summary")
    page.get_by_label("One unit a line").fill("3x Cutpurse\n1x Dragon")
    player.press(player.button("Read the list"))
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Pasted list.*Its units come from"))
    choice = page.get_by_label("Its units come from")
    choice.select_option(choice.locator("option", has_text="Rogues").get_attribute("value"))
    expect(page.locator(".imported li")).to_contain_text(["3 × Cutpurse21 pts"])
    expect(page.locator(".unread")).to_contain_text("Dragon")


def test_a_price_counts_attachments_outlives_a_slip_and_a_search_ignores_accents(writer, host):
    guard = {"name": "Épéistes", "points": 6, "attachments": [{"name": "Herald", "points": 2}]}
    pieces = [{"profile": guard, "count": 2}, {"profile": {"name": "Archers", "points": 1}}]
    id = host.ask("armies", {"ruleset": "ice-and-fire", "name": "Watch", "pieces": pieces})["id"]
    player = writer(f"./?armies/{id}")
    page = player.page
    expect(page.locator(".cost")).to_have_text(["16 pts", "1 pt"])

    player.press('[data-key="unit 0"]')
    page.get_by_label("Speed", exact=True).fill("fast")
    page.get_by_label("Points", exact=True).first.fill("7")
    player.press(player.button("Done"))
    expect(page.locator(".total strong")).to_have_text("19 points")

    player.press(player.button("Pick units"))
    page.get_by_label("From").select_option(label="Watch")
    page.get_by_label("Search").fill("EPÉI")
    expect(page.locator("dialog .cost")).to_have_text(["8 pts"])
    player.press("dialog .unit")
    expect(page.locator(".dialog-foot strong")).to_have_text("27 points")


ROUND_TRIP = """async (id) => {
  const { request } = await import("./page/host.js");
  const { draftOf, fileOf } = await import("./page/armies/draft.js");
  const { SchemaForm, formSourceOf, profileSchema } = await import("./page/armies/schema-form.js");
  const army = await request(`armies/${id}`);
  const form = new SchemaForm(await formSourceOf(army.ruleset), () => {});
  const fields = (value) => typeof value !== "object" || "en" in value || "rule" in value ? [] :
    Object.entries(value).flatMap(([name, part]) =>
      [...(Array.isArray(value) ? [] : [name === "use" ? "when" : name]), ...fields(part)]);
  const missing = Object.values(army.profiles).flatMap((profile) => {
    const shown = form.record(profileSchema(form.army), profile);
    return fields(profile).filter((name) => name !== "id" && !shown.querySelector(`[data-field="${name}"]`));
  });
  const body = { army: await fileOf(draftOf(army)) };
  return [missing, (await request("armies/check", { body })).toml];
}"""


def test_the_editor_shows_every_field_of_every_bundled_army_and_loses_none(visitor, tmp_path):
    page = visitor().page
    page.goto("./?armies")
    page.wait_for_selector("h1")
    for id in [id for game in ruleset_ids() for id in bundled(find_ruleset(game), "armies")]:
        missing, toml = page.evaluate(ROUND_TRIP, id)
        (path := tmp_path / "army.toml").write_text(toml, encoding="utf-8")
        before, after = load_army(id), load_army(path)
        assert missing == []
        assert (after.name, after.extras) == (before.name, before.extras)
        assert sorted(map(repr, after.pieces)) == sorted(map(repr, before.pieces))


def test_a_fault_in_how_a_unit_begins_stands_at_its_field(visitor):
    player = visitor()
    page = player.page
    page.goto("./?armies/duel/wayfarers")
    player.press('[data-key="unit 0"]')
    player.press(page.get_by_text("As the game begins"))
    wounds = page.locator('dialog [data-field="wounds"] input')

    wounds.fill("-1")
    expect(wounds).to_have_attribute("aria-invalid", "true")
    expect(page.locator("dialog .field-error")).to_be_visible()

    wounds.fill("1")
    expect(page.locator("dialog .field-error")).to_have_count(0)
