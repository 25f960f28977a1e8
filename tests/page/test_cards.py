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
