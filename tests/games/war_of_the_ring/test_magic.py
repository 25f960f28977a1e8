"""The published game's magic, and the five schools."""

import pytest
from records import awaited_roll, logged, piece, play, refused

import arbitre

PUBLISHED = '[options]\nedition = "published"'
SCHOOLS = ", ".join(f'"spells-of-{name}"' for name in ("command", "darkness", "dismay", "ruin", "wilderness"))


def wizard(mastery=1, *abilities):
    return f'in r1 kind = "hero", mastery = {mastery}, abilities = [{", ".join((SCHOOLS, *abilities))}]'


@pytest.fixture
def casting(battle):
    def begun(head=PUBLISHED, **pieces):
        return battle("move", head, **{"r1": "20,10", "rw": wizard(), "b1": "20,16 companies = 2"} | pieces)

    return begun


def test_a_spell_takes_effect_and_then_focus_allows_the_next(casting):
    game = play(casting(rw=wizard(2)), "cast rw rend b1\nroll 3")
    assert awaited_roll(game) == ("red", "wound", 3)
    assert awaited_roll(play(game, "roll =2")) == ("red", "focus", 1)
    assert refused(play(game.clone(), "roll 3"), "cast rw hearten r1").key == "casting-over"
    assert refused(play(game, "roll 4"), "cast rw rend b1").key == "spell-used"
    assert play(game, "cast rw hearten r1").pending.kind == "move"


def test_the_source_rolls_to_cast_a_schools_spell(casting):
    game = play(casting(""), "cast rw firestorm b1")
    assert awaited_roll(game) == ("red", "spell", 1)
    assert logged(play(game, "roll 4"), "spell-fails")


def test_abilities_help_the_focus_of_one_school(casting):
    game = casting(
        rw=wizard(3, '{ id = "adept", if = ["dismay"], modify = { spell = 1 }, reroll = ["focus"] }')
    )
    assert awaited_roll(play(game, "cast rw leaden-limbs b1\nroll 2")) == ("red", "reroll", 1)
    play(game, "roll 3\ncast rw keen-blades r1\nroll 3")
    assert [result["kept"] for result in logged(game, "focus-result")] == [True, False]


def test_a_spell_needs_sight_in_the_published_game(casting):
    assert refused(casting(b1="20,3"), "cast rw wither b1").rule == "war-of-the-ring.sight"
    assert "cast rw wither b1" not in casting(b1="20,3").pending.options
    play(casting(b1="20,3", rw=wizard(1, '{ id = "birds", waive = ["sight"] }')), "cast rw wither b1")


def test_mastery_may_come_from_an_ability_and_fall_with_losses(battle):
    coven = 'abilities = ["spells-of-command", { id = "coven", at_least = { mastery = "2 - lost" } }]'
    game = battle(head=PUBLISHED, r1=f"20,10 {coven}", b1="20,40")
    assert awaited_roll(play(game.clone(), "cast r1 hearten r1"))[1] == "focus"
    assert refused(play(game, "override wounds r1 2"), "cast r1 hearten r1").key == "mastery-spent"


def test_will_of_iron_cancels_a_spell_on_a_four(casting, tmp_path):
    game = play(casting(bh='in b1 kind = "hero", might = 1'), "cast rw rend b1")
    assert (game.pending.seat, game.pending.options) == ("blue", ["pass", "resist bh"])
    assert refused(game, "resist b1").key == "cannot-resist"
    play(game, "resist bh").save(tmp_path / "game.json")
    game = arbitre.load(tmp_path / "game.json")
    assert awaited_roll(game) == ("blue", "will", 1)
    assert awaited_roll(play(game.clone(), "roll 3")) == ("red", "ability", 1)
    assert (play(game, "roll 4").pending.kind, piece(game, "bh")["might"]) == ("move", 0)


def test_resisting_may_be_free(casting):
    stone = '{ id = "stone", if = ["resisting"], modify = { might-cost = -1 } }'
    game = play(
        casting(bh=f'in b1 kind = "hero", abilities = [{stone}]'), "cast rw rend b1\nresist bh\nroll 6"
    )
    assert logged(game, "will-result")[0]["resisted"]


@pytest.mark.parametrize(
    ("trigger", "spell", "undone"),
    [
        ('"casts", who = "enemy"', "hearten r1", True),
        ('"is-bewitched"', "wither b1", True),
        ('"is-bewitched", if = ["ruin"]', "wither b1", False),
    ],
)
def test_an_ability_may_undo_a_spell(casting, trigger, spell, undone):
    game = play(
        casting(b1=f'20,16 abilities = [{{ id = "ward", when = {trigger}, instead = true }}]'),
        f"cast rw {spell}",
    )
    assert bool(logged(game, "spell-undone")) == undone
    assert bool(logged(game, "modified")) != undone


def to_the_fight(game):
    play(game, "end\nend\ncharge r1 b1\nroll 4")
    while game.view()["phase"] == "charge":
        game.play("end")
    return game


@pytest.mark.parametrize(
    ("spell", "dice", "margin"), [("keen-blades r1", 11, 1), ("black-fury r1", 9, 0), ("wither b1", 9, -1)]
)
def test_spells_that_sway_a_fight(casting, spell, dice, margin):
    game = to_the_fight(play(casting(), f"cast rw {spell}"))
    assert (awaited_roll(game)[2], logged(game, "to-wound")[0]["margin"]) == (dice, margin)


@pytest.mark.parametrize(
    ("spell", "losses", "courage"), [("hearten r1", "=0\nroll =1", 5), ("foreboding b1", "=1\nroll =0", 1)]
)
def test_spells_that_sway_courage(casting, spell, losses, courage):
    game = play(to_the_fight(play(casting(), f"cast rw {spell}")), f"roll {losses}\nroll 6 6")
    assert logged(game, "courage-test")[0]["courage"] == courage


def test_warding_gives_a_save(casting):
    game = play(to_the_fight(play(casting(), "cast rw warding r1")), "roll =0\nroll =2\nroll 4 5")
    assert piece(game, "r1")["models"] == 7


@pytest.mark.parametrize(("spell", "most"), [("leaden-limbs", 7), ("briars", 3)])
def test_spells_that_slow_an_enemy(casting, spell, most):
    game = play(casting(b1='20,16 kind = "cavalry"'), f"cast rw {spell} b1\nend")
    assert refused(game, f"move b1 20,{16.5 + most}").rule == "war-of-the-ring.move"
    play(game, f"move b1 20,{16 + most}")


def test_clear_path_crosses_difficult_ground(casting, area):
    game = casting(f"{area('difficult', 0, 0, 40, 12)}\n{PUBLISHED}", b1="20,40")
    play(game, "cast rw clear-path r1\nmove r1 28,10")


def test_murk_hides_a_friend_from_afar(casting):
    game = play(casting(b1="20,28 ranged = {}"), "cast rw murk r1\nend\nend")
    assert "shoot b1 r1" not in game.pending.options


@pytest.mark.parametrize(("dice", "charges"), [("1 1", False), ("6 6", True)])
def test_transfixion_holds_an_enemy_that_fails_its_test(casting, dice, charges):
    game = play(casting(), f"cast rw transfixion b1\nroll {dice}\nend\nend\nend")
    assert ("charge b1 r1" in game.pending.options) == charges


@pytest.mark.parametrize(
    ("spell", "dice", "strength"), [("cinders", "4", 6), ("rend", "4", 8), ("firestorm", "1 3", 8)]
)
def test_spells_of_ruin_blast_at_their_strength_and_the_wizards_bonus(casting, spell, dice, strength):
    game = casting(rw=wizard(1, '{ id = "ruination", if = ["ruin"], modify = { spell-strength = 2 } }'))
    assert awaited_roll(play(game, f"cast rw {spell} b1\nroll {dice}")) == ("red", "wound", 4)
    assert logged(game, "to-wound")[0]["strength"] == strength


def test_mending_brings_models_back(casting):
    assert piece(play(casting(), "override wounds r1 3\ncast rw mending r1\nroll 2"), "r1")["wounds"] == 1


def test_a_bot_casts_its_best_spell_and_resists_a_dangerous_one(casting):
    game = casting(b1="20,26 companies = 2, points = 200", bh='in b1 kind = "hero", might = 1')
    bot = arbitre.bot("tactician", seed=1)
    while (order := bot.choose(game)).startswith(("move", "double", "roll")):
        game.play("roll 6 6" if order.startswith("roll") else order)
    assert order == "cast rw firestorm b1"
    assert bot.choose(play(game, "cast rw firestorm b1")) == "resist bh"
