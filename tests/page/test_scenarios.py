from playwright.sync_api import expect

from arbitre.formats.scenarios.loading import load_scenario
from page.players import SCREEN_POINT
from page.test_accessibility import SERIOUS

# In one step, since the knobs are drawn again whenever the referee answers.
CENTRE = """(selector) => {
  const box = document.querySelector(selector).getBoundingClientRect();
  return [box.x + box.width / 2, box.y + box.height / 2];
}"""


class Author:
    """Draws a scenario by pointing: with a mouse or, on a phone, a finger."""

    def __init__(self, player, ruleset):
        self.player = player
        self.page = player.page
        form = player.host.ask(f"rulesets/{ruleset}/drafting")
        self.blank = form["blank"]
        self.table = {"grid": form["grid"], **self.blank.get("table", {})}
        self.page.goto(f"./?scenarios/{ruleset}")

    def press(self, key):
        self.player.press(f'[data-key="{key}"]')

    def type(self, key, text):
        self.page.locator(f'[data-key="{key}"]').fill(text)

    def spot(self, place):
        """`place` is on the table, or a selector."""
        self.page.wait_for_selector(".map")
        self.page.evaluate("scrollTo(0, 0)")
        if not isinstance(place, str):
            return self.page.evaluate(SCREEN_POINT, [self.table, place])
        return self.page.evaluate(CENTRE, place)

    def tap(self, place):
        self.player.tap_screen(self.spot(place))

    def drag(self, start, end):
        (x, y), end = self.spot(start), self.spot(end)
        if not self.player.phone:
            return self.player.drag((x, y), end)
        finger = self.page.context.new_cdp_session(self.page)
        for kind, point in (("Start", (x, y)), ("Move", ((x + end[0]) / 2, (y + end[1]) / 2)), ("Move", end)):
            touch = {"type": f"touch{kind}", "touchPoints": [dict(zip("xy", point, strict=True))]}
            finger.send("Input.dispatchTouchEvent", touch)
        # Lifted at speed, it would be a fling, and Chromium would swallow the next tap.
        self.page.wait_for_timeout(120)
        return finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    def check_result(self):
        return self.page.locator('.check-result[aria-busy="false"]')

    def play(self):
        """The view of a game begun from the draft."""
        self.press("play")
        self.player.press('[data-mode="here"]')
        return self.player.seated().ask()["view"]


def test_a_skirmish_is_drawn_mended_kept_and_played(visitor, tmp_path):
    author = Author(visitor(), "hell-dorado")
    page, piece = author.page, author.blank["sides"][0]["pieces"][0]["id"]
    author.type("scenario-name", "The <old> wall")
    author.press("blocking")
    author.drag([5, 12], [10, 16])
    author.drag('[data-corner="2"]', [12, 18])
    author.press("objective")
    author.tap([20, 15])
    author.type("objective-points", "3")
    page.locator('[data-key="objective-side"]').select_option(label="Blue")

    author.drag(f'[data-key="waiting-{piece}"]', [7, 14])
    expect(author.check_result()).to_contain_text("terrain")
    expect(page.locator(f'.faulty[data-piece="{piece}"]')).to_be_visible()
    expect(page.locator('[data-key="play"]')).to_be_disabled()
    author.drag([7, 14], [15, 8])
    author.tap([7, 14])
    page.keyboard.press("Delete")
    expect(page.locator(".terrain")).to_have_count(0)
    author.press("undo")

    page.reload()
    expect(author.check_result()).to_contain_text("ready to play")
    with page.expect_download() as download:
        author.press("download")
    assert download.value.suggested_filename == "the-old-wall.toml"
    download.value.save_as(tmp_path / "wall.toml")
    assert load_scenario(tmp_path / "wall.toml").scenario.sides[0].pieces[0].at == (15, 8)

    view = author.play()
    assert (view["name"], view["pieces"][piece]["at"]) == ("The <old> wall", [15, 8])
    assert [area["polygon"] for area in view["table"]["terrain"]] == [[[5, 12], [10, 12], [12, 18], [5, 16]]]
    (objective,) = view["table"]["objectives"]
    assert (objective["at"], objective["points"], objective["side"]) == ([20, 15], 3, "blue")


def test_trays_are_enlisted_turned_and_held_in_reserve(visitor, axe):
    player = visitor(color_scheme="dark")
    player.page.add_init_script(axe)
    author = Author(player, "ice-and-fire")
    page = author.page
    author.press("sides")
    page.locator('[data-key="blue-army"]').select_option("ice-and-fire/rime-wardens")
    expect(page.locator(".waiting-pieces")).to_contain_text("Hearth Guard (Blue)")
    first, second = "b1", "b2"
    author.drag(f'[data-key="waiting-{first}"]', [24, 28])
    author.drag("[data-handle] .knob", [10, 28])
    author.press(f"waiting-{second}")
    page.locator('[data-key="piece-arrives"]').select_option(label="Reserve, round 2")
    author.press("zone-red")
    author.drag([2, 1], [46, 14])
    expect(author.check_result()).to_contain_text("ready to play")
    assert page.evaluate(SERIOUS) == []

    view = author.play()
    assert (view["pieces"][first]["at"], view["pieces"][first]["facing"]) == ([24, 28], 270)
    assert view["sides"]["red"]["zone"] == [[2, 1], [46, 1], [46, 14], [2, 14]]
    player.skip("deploy auto", "deploy auto")
    assert not player.piece(second)["present"]


def test_hexes_are_painted_by_finger_in_french(visitor, axe):
    player = visitor(phone=True, locale="fr-FR")
    player.page.add_init_script(axe)
    author = Author(player, "colonial")
    page = author.page
    first, second, *_ = (piece["id"] for piece in author.blank["sides"][0]["pieces"])
    author.press("cover")
    author.drag([4, 6], [4, 10])
    author.tap([4, 8])
    author.drag(f'[data-key="waiting-{first}"]', [2, 6])
    author.press(f"waiting-{second}")
    author.tap([9, 6])
    author.type("scenario-name", "Les épines")
    expect(author.check_result()).to_contain_text("prêt à jouer")
    assert page.evaluate(SERIOUS) == []
    assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    author.press("save")
    expect(page.locator(".toast")).to_contain_text("Les épines")
    author.press("origins")
    player.press(page.get_by_role("button", name="Rien"))
    expect(page.locator(".terrain")).to_have_count(0)
    author.press("origins")
    player.press(page.get_by_role("button", name="Les épines"))
    view = author.play()
    assert [sorted(area["hexes"]) for area in view["table"]["terrain"]] == [[[4, 6], [4, 7], [4, 9], [4, 10]]]
    assert [view["pieces"][id]["at"] for id in (first, second)] == [[2, 6], [9, 6]]


def test_a_game_with_no_table_has_only_sides(visitor):
    author = Author(visitor(), "duel")
    author.press("sides")
    expect(author.page.locator(".board")).to_have_count(0)
    author.press("Add a side")
    expect(author.check_result()).to_contain_text("Green")
    author.page.locator('[data-key="green-army"]').select_option("duel/toll-gang")
    author.press("options")
    author.page.get_by_label("Dice in a contest").fill("40")
    expect(author.check_result()).to_contain_text("Dice in a contest")
    author.press("undo")
    expect(author.check_result()).to_contain_text("ready to play")
    assert list(author.play()["sides"]) == ["red", "blue", "green"]
