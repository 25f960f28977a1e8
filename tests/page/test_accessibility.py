import pytest

SERIOUS = """async () => (await axe.run({ resultTypes: ["violations"] })).violations
  .filter(({ impact }) => impact === "serious" || impact === "critical")
  .flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))"""


@pytest.mark.parametrize(("theme", "phone"), [("light", True), ("dark", False)])
def test_axe_finds_nothing_serious_and_nothing_overflows(visitor, axe, theme, phone):
    player = visitor(phone, color_scheme=theme)
    page = player.page
    page.add_init_script(axe)

    def check(shown):
        page.wait_for_selector(shown)
        assert page.evaluate(SERIOUS) == []
        assert page.evaluate("document.documentElement.scrollWidth") == page.viewport_size["width"]

    player.start("ice-and-fire/standard").skip("deploy auto", "deploy auto")
    if phone:
        player.open_pane("beside")
    check(".card")
    player.from_menu("Invite and share")
    check(".reach-note")

    player.start("yard.toml", dice="typed").skip("first red", "activate r1")
    player.tap_ground([19, 4])
    check(".refusal")
    player.skip("charge b1", "roll 6 1")
    check(".keys")

    player.start("duel/intro")
    if phone:
        check(".roster")
        player.open_pane("piece")
    check(".chart")

    page.goto("/")
    check(".games")
    player.press(".game-card")
    check(".modes")
