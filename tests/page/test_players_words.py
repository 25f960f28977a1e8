"""Each game's screens, in both languages: nothing on them is an id, a coordinate or notation."""

import pytest
from leaks import leaks

from arbitre.kernel.registry import ruleset_ids

DECISIONS = 8

SHOWN = """() => {
  const texts = [];
  for (const element of document.body.querySelectorAll(":not(script, style, .prose, .prose *)")) {
    const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
    texts.push(own.map(({ data }) => data).join(""));
    for (const name of ["title", "aria-label", "placeholder"]) texts.push(element.getAttribute(name));
  }
  return texts.filter(Boolean);
}"""
SAY = """async (key) => (await import("./page/core/i18n.js")).t(key)"""


class Tour:
    """Opens what a player can open, and keeps all the text that it meets."""

    def __init__(self, player):
        self.player, self.page, self.read = player, player.page, set()

    def look(self, shown="body"):
        self.page.wait_for_selector(shown)
        self.read |= set(self.page.evaluate(SHOWN))

    def play(self):
        for _ in range(DECISIONS):
            if self.player.ask()["result"]:
                return
            self.look()
            self.player.skip(self.player.ask("/hint?bot=tactician")["option"]["command"])

    def open_the_forms(self):
        """The menu's “Other orders” and “Overrule the referee”, with each of their orders chosen in turn."""
        for key in ("controls-other", "game-override"):
            self.player.press('[data-key="menu"]')
            self.look("dialog .menu")
            self.player.press(self.player.button(self.page.evaluate(SAY, key)))
            self.look("dialog form")
            orders = self.page.locator("dialog select").first
            for index in range(orders.locator("option").count()):
                orders.select_option(index=index)
                self.look()
            self.page.keyboard.press("Escape")

    def finish(self):
        if not (game := self.player.ask())["result"]:
            self.player.skip(f"concede {game['pending']['seat']}")
        self.look(".result")


@pytest.mark.parametrize("locale", ["en-GB", "fr-FR"])
@pytest.mark.parametrize("ruleset", ruleset_ids())
def test_no_screen_of_a_game_shows_notation(visitor, ruleset, locale):
    tour = Tour(player := visitor(locale=locale))

    for table in ("measured", "declared"):
        player.start(f"{ruleset}/intro", table=table, dice="typed" if table == "declared" else "auto")
        tour.open_the_forms()
        tour.play()
        tour.finish()

    assert len(tour.read) > 100
    # In French, 3,5 is a number.
    unsure = ("a coordinate",) if locale == "fr-FR" else ()
    assert leaks(tour.read, player.ask()["view"]["pieces"], but=unsure) == []
