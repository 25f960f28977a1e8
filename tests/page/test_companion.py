"""The companion, on a phone 360 px wide.

An order is counted from its first tap to the last before the referee asks about no piece: the next
activation, the initiative or an objective. That takes in the piece, the order, every question, and every
roll of both sides, given as a count: rerolls, ripostes, saves, panic and morale. The players ignore the
windows, the table gives the usual answers, and scrolling is no tap.

A plain move is a walk, run, march, manoeuvre or move. A plain attack is a shot, fight or charge of one piece
against one other, except a charge in Ice and Fire, which is a move and an attack in one order.
"""

import pytest
from playwright.sync_api import expect

from page.test_accessibility import SERIOUS
from page.thumbs import ATTACKS, MOVES, Thumbs

OBJECTIVES = {"hell-dorado": 3, "ice-and-fire": 3, "war-of-the-ring": 3, "colonial": 2}


def assaulting(player):
    player.start("yard.toml", table="declared", dice="typed").skip("first red")
    player.press('[data-actor="r1"]')
    return player


def begun_from_two_armies(player, ruleset):
    """Those of the `standard` scenario, with as many rounds and objectives."""
    player.page.goto("/")
    player.press(f'[data-ruleset="{ruleset}"]')
    player.press('[data-mode="companion"]')
    player.page.get_by_label("Objectives").select_option(str(OBJECTIVES[ruleset]))
    player.press(player.button("Begin"))
    return player.seated()


def plain_attacks(orders, ruleset, log):
    fighters = iter(len(entry["args"]["pieces"]) for entry in log if entry["key"] == "fight-begins")
    for order in orders:
        several = "fight" in order.verbs and next(fighters, 2) > 2
        two_in_one = ruleset == "ice-and-fire" and "charge" in order.verbs
        if ATTACKS & set(order.verbs) and not (several or two_in_one):
            yield order


@pytest.mark.parametrize("ruleset", OBJECTIVES)
def test_over_a_whole_game_a_plain_move_takes_two_taps_and_a_plain_attack_six(visitor, ruleset):
    player = begun_from_two_armies(visitor(phone=True), ruleset)
    thumbs = Thumbs(player, seed=1)

    thumbs.play_to_the_end()

    moves = [order for order in thumbs.orders if MOVES & set(order.verbs) and not ATTACKS & set(order.verbs)]
    attacks = list(plain_attacks(thumbs.orders, ruleset, player.ask()["view"]["log"]))
    assert min(len(moves), len(attacks)) >= 6
    assert [order for order in moves if order.taps > 2] == []
    expect(player.page.locator(".luck")).to_be_visible()
    misses = [order for order in attacks if order.taps > 6]
    if ruleset == "ice-and-fire" and misses:
        assert all("panic-wounds" in order.rolls and not order.questions for order in misses)
        pytest.xfail(f"{len(misses)} of {len(attacks)} attacks fail a panic test and have more dice to give")
    assert misses == []


def test_a_correction_is_two_taps_away(visitor):
    player = assaulting(visitor(phone=True))

    player.press('[data-piece="b1"]')
    player.press(player.button("Wounds taken: one more"))
    expect(player.page.locator('[data-piece="b1"]')).to_contain_text("29/30")
    player.press('[data-state="stunned"]')
    expect(player.page.locator('[data-piece="b1"]')).to_contain_text("stunned")

    assert (player.piece("b1")["wounds"], player.piece("b1")["states"]) == (1, ["stunned"])


def test_an_unusual_answer_or_a_card_in_hand_changes_the_dice(visitor):
    player = assaulting(visitor(phone=True))
    player.press('[data-command="assault b1"]')
    expect(player.page.locator(".assumed").first).to_be_visible()
    asked = player.page.locator(".turn p")
    dice = player.page.locator("[data-number]").count() - 1

    player.press(".assumed [data-question]")
    player.press('[data-tick="b2"]')
    player.press('[data-key="gathered"]')
    expect(asked).to_contain_text(f"Guard rolls {dice - 1}d6")
    player.press(player.button("Change the dice"))
    player.press(player.button("Dice: one more"))

    expect(asked).to_contain_text(f"Guard rolls {dice}d6")


@pytest.mark.parametrize(("theme", "locale"), [("light", "en-GB"), ("dark", "fr-FR")])
def test_odds_are_a_tap_away_and_axe_finds_nothing_serious(visitor, axe, theme, locale):
    player = visitor(phone=True, color_scheme=theme, locale=locale)
    player.page.add_init_script(axe)
    assaulting(player)

    def check(tapped, shown):
        player.press(tapped)
        player.page.wait_for_selector(shown)
        assert player.page.evaluate(SERIOUS) == []

    check('[data-key="odds b1"]', ".distribution")
    check('[data-command="assault b1"]', ".assumed")
    check('[data-piece="r1"]', ".stepper")


def test_a_measured_table_shows_the_odds_before_an_attack(visitor):
    player = visitor(phone=True).start("yard.toml")
    player.skip("first red", "activate r1")

    player.tap_piece("b1")

    expect(player.offer("charge b1").locator(".distribution").first).to_be_visible()
    assert player.piece("r1")["at"] == [10, 4]
