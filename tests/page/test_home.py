from playwright.sync_api import expect

from page.hosting import SCENARIOS

YARD = (SCENARIOS / "yard.toml").read_text(encoding="utf-8")


def bring(player, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    player.page.locator(".drop-zone input").set_input_files(file)


def test_a_game_starts_in_two_clicks_and_is_found_again(visitor):
    player = visitor()
    player.page.goto("/")

    player.press('[data-ruleset="hell-dorado"]')
    player.press('[data-mode="bot"]')

    game = player.seated().ask()
    assert (game["you"]["seats"], game["bots"]) == (["red"], {"blue": "tactician"})
    assert "#" not in player.page.url
    player.press(".brand")
    player.press(player.page.get_by_role("link", name=game["view"]["name"]))
    assert player.seated().ask()["you"]["seats"] == ["red"]


def test_the_level_of_the_bot_is_chosen_in_plain_words_and_remembered(visitor):
    player = visitor()
    player.page.goto("/")
    player.press('[data-ruleset="duel"]')

    player.page.get_by_role("radio", name="Easy").check()
    player.press('[data-mode="bot"]')

    assert player.seated().ask()["bots"] == {"blue": "novice"}
    player.page.goto("/")
    player.press('[data-ruleset="duel"]')
    expect(player.page.get_by_role("radio", name="Easy")).to_be_checked()


def test_the_page_speaks_the_browsers_language_until_told_otherwise(visitor):
    player = visitor(locale="fr-CA").start("yard.toml", side="red")
    expect(player.page.locator(".turn h2")).to_have_text("À vous de jouer")
    expect(player.page.locator(".turn p")).to_contain_text("Rouge")

    player.from_menu("Réglages")
    player.page.get_by_label("Langue").select_option("en")

    expect(player.page.locator(".turn h2")).to_have_text("Your turn")
    expect(player.page.locator("html")).to_have_attribute("lang", "en")


def test_a_bad_file_is_refused_with_its_place(visitor):
    player = visitor()
    player.page.goto("/")

    bring(player, "mine.toml", YARD.replace("move = 4", "moev = 4"))

    expect(player.page.locator(".refusal")).to_contain_text("mine.toml")
    expect(player.page.locator(".refusal")).to_contain_text("moev")


def test_markup_in_a_name_stays_text(visitor):
    name = "<script>alert(1)</script><b>$&"
    player = visitor()
    player.page.goto("/")

    bring(player, "mine.toml", YARD.replace("The yard", name).replace("Guard", name))
    player.press('[data-mode="here"]')
    player.seated().skip("first red", "activate r1")

    for place in ("h1", ".turn", ".log", ".piece-card", ".captions"):
        expect(player.page.locator(place)).to_contain_text(name)
    assert player.page.locator("#app script").count() == 0
    player.press(".brand")
    expect(player.page.locator(".games")).to_contain_text(name)


def test_a_downloaded_save_goes_on_where_it_was(visitor):
    player = visitor().start("yard.toml")
    player.skip("first red", "activate r1", "walk 13,4")
    with player.page.expect_download() as download:
        player.from_menu("Download the save")
    first = player.id

    player.page.goto("/")
    player.page.locator(".drop-zone input").set_input_files(download.value.path())
    player.press('[data-mode="bot"]')

    assert player.seated().id != first
    assert player.ask()["bots"] == {"blue": "tactician"}
    assert player.piece("r1")["at"] == [13, 4]


def test_an_unknown_game_says_so(visitor):
    player = visitor()

    player.page.goto("/game/nowhere")

    expect(player.page.locator("h1")).to_have_text("This page could not be opened")


def test_a_newcomer_is_led_through_a_first_game(visitor):
    player = visitor(phone=True)
    player.page.goto("./")
    player.press('[data-ruleset="hell-dorado"]')
    player.press('[data-mode="lesson"]')
    lesson = player.seated().page.locator(".lesson")
    expect(lesson).to_contain_text("you say who begins")

    player.press('[data-key="show me"]')
    player.press('[data-key="hinted"]')
    expect(lesson).to_contain_text("Tap your halberdier")
    player.page.reload()
    player.seated().tap_piece("r2")

    expect(lesson).to_contain_text("charge")
