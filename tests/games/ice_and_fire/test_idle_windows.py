"""No window opens for what could do nothing."""

import pytest
from records import ability, play

ATTACK = "activate r1\nattack b1"


def asked(game):
    return game.pending.kind == "window"


@pytest.mark.parametrize(
    "effect",
    [
        "wounds = '2 * lost-ranks'",
        "hits = 'd3', times = 'lost-ranks'",
        "modify = { save = '-lost-ranks' }",
        "then = [{ wounds = 'lost-ranks' }]",
    ],
)
@pytest.mark.parametrize("table", ["measured", "declared"])
def test_none_for_an_amount_that_comes_to_nothing(melee, effect, table):
    game = melee(ability(f"when = 'attacks', optional = true, {effect}"), table=table)
    assert not asked(play(game.clone(), ATTACK))
    assert asked(play(game, f"override wounds b1 4\n{ATTACK}"))


@pytest.mark.parametrize(("at", "expected"), [("[6, 6]", False), ("[26, 20]", True)])
def test_none_for_a_bonus_for_each_of_none(melee, at, expected):
    bonus = "target = 'self', modify = { hit = 1 }, for_each = { some = 'ally', within = 3 }"
    game = melee(ability(f"when = 'attacks', optional = true, {bonus}"), r2=f"at = {at}")
    assert asked(play(game, ATTACK)) == expected


def test_none_for_an_effect_that_its_only_target_is_under(melee):
    card = "id = 'oath', copies = 2, when = 'activation', modify = { hit = 1 }, until = 'game'"
    game = play(melee(red=f"cards = [{{ {card} }}]"), "roll\nroll\nactivate r1\ncard oath\nend")
    while game.view()["active"] != "r1":
        game.play(game.pending.default)
    assert not asked(game)


@pytest.mark.parametrize(("wounds", "expected"), [(0, False), (1, True)])
def test_none_for_giving_up_a_zone_in_return_for_nothing(melee, wounds, expected):
    trade = ability(
        "when = 'claims', optional = true, instead = true, then = [{ target = 'friend', heal = 2 }]"
    )
    game = melee(r2=f"profile = {{ kind = 'non-combat', {trade} }}")
    play(game, f"override wounds r1 {wounds}\nactivate r2\nclaim crown b1")
    assert ("use r2 gift" in game.pending.options) == expected
