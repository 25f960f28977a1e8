"""Duels between heroes."""

import pytest
from records import awaited_roll, logged, piece, play, refused

import arbitre

PUBLISHED = '[options]\nedition = "published"'


def hero(host, fight, might=1, ability="", more=""):
    return f'in {host} kind = "hero", fight = {fight}, might = {might}, {more} abilities = [{ability}]'


@pytest.fixture
def met(battle):
    """r1 has charged b1, and the melee opens."""

    def opened(head=PUBLISHED, **pieces):
        pieces = {
            "r1": "20,10",
            "b1": "20,14 companies = 2",
            "rh": hero("r1", 5),
            "bh": hero("b1", 4, 0),
        } | pieces
        game = play(battle("charge", head=head, **pieces), "charge r1 b1\nroll 6")
        while game.view()["phase"] == "charge":
            game.play(game.pending.default)
        return game

    return opened


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_the_winner_rolls_a_die_for_each_point_of_its_margin(met, table):
    game = met(table=table)
    while game.pending.kind == "fact":
        game.play(game.pending.default)
    assert game.pending.options == ["pass", "heroic rh", "duel rh bh"]
    assert awaited_roll(play(game, "duel rh bh")) == ("red", "duel", 1)
    assert awaited_roll(play(game, "roll 5\nroll 3")) == ("red", "duel-table", 3)
    spared = play(game.clone(), "roll 1 2 5")
    assert (piece(spared, "bh")["removed"], piece(spared, "b1")["models"]) == (False, 14)
    assert piece(play(game, "roll 1 1 6"), "bh")["removed"]


def test_a_duels_losses_count_in_the_fight(met):
    game = play(met(), "duel rh bh\nroll 4\nroll 4\nroll 6\nroll =0\nroll =0")
    assert awaited_roll(game) == ("blue", "courage", 2)


def test_the_challenger_may_lose_and_a_tie_does_nothing(met):
    assert awaited_roll(play(met(), "duel rh bh\nroll 1\nroll 4")) == ("blue", "duel-table", 2)
    assert awaited_roll(play(met(), "duel rh bh\nroll 3\nroll 4"))[1] == "wound"


def test_the_table_takes_six_dice_at_most(met):
    assert awaited_roll(play(met(rh=hero("r1", 10)), "duel rh bh\nroll 6\nroll 1"))[2] == 6


def test_a_hero_that_is_not_winning_may_spend_might_on_its_die(met):
    game = play(met(rh=hero("r1", 4, 2), bh=hero("b1", 4, 2)), "duel rh bh\nroll 3\nroll 3")
    assert (game.pending.seat, game.pending.kind) == ("red", "might")
    assert awaited_roll(play(game, "might +1\nmight +2")) == ("blue", "duel-table", 1)


def test_a_hero_challenges_once_a_round_and_only_one_that_it_touches(met):
    game = met(rh=hero("r1", 5, 3), b2="50,40", bg=hero("b2", 4, 0))
    assert refused(game, "duel rh bg").key == refused(game, "duel rh b1").key == "no-rival"
    assert refused(play(game, "duel rh bh\nroll 3\nroll 4\npass"), "duel rh bh").key == "duelled-already"


def test_a_hero_may_take_no_part_in_duels(met):
    game = met(bh=hero("b1", 4, 0, '{ id = "shy", forbid = ["duel"] }'))
    assert refused(game, "duel rh bh").key == "will-not-duel"


def test_abilities_add_dice_and_points(met):
    game = met(rh=hero("r1", 4, 1, '{ id = "blade", modify = { duel-dice = 1, duel = 2 } }'))
    assert awaited_roll(play(game, "duel rh bh\nroll 1 4\nroll 4")) == ("red", "duel-table", 2)


def test_a_bodyguard_takes_up_the_challenge(met, tmp_path):
    guard = '{ id = "guard", when = "challenged", who = "ally", optional = true, stand_in = true }'
    game = play(met(bg=hero("b1", 7, 0, guard)), "duel rh bh")
    assert game.pending.options == ["pass", "use bg guard"]
    play(game, "use bg guard\nroll 3").save(tmp_path / "game.json")
    assert awaited_roll(play(arbitre.load(tmp_path / "game.json"), "roll 3")) == ("blue", "duel-table", 2)


def test_a_monster_duels_for_free_and_eats_its_foe_even_in_the_source(met):
    maw = """{ id = "maw", when = "fights", duel = true, \
clauses = [{ when = "wins-duel", instead = true, destroy = true }] }"""
    monster = f'20,10 kind = "monster", might = 1, fight = 7, abilities = [{maw}]'
    game = met("", r1=monster, rh='40,10 kind = "hero"', bg=hero("b1", 4, 0))
    assert game.pending.options == ["pick bh", "pick bg"]
    assert game.pending.prompt() == "Which hero does r1 challenge? Red chooses."
    play(game, "pick bg\nroll 3\nroll 3")
    assert (piece(game, "bg")["removed"], piece(game, "r1")["might"]) == (True, 1)
    assert not logged(game, "duel-hits")


def test_an_ability_knows_how_the_duel_ended(met):
    oath = '{ id = "oath", when = "duel-ends", if = ["other.models > 0"], target = "self", destroy = true }'
    game = play(met(rh=hero("r1", 5, 1, oath)), "duel rh bh\nroll 4\nroll 4")
    assert not piece(play(game.clone(), "roll 6"), "rh")["removed"]
    assert piece(play(game, "roll 1"), "rh")["removed"]


@pytest.mark.parametrize(("fight", "duels"), [(8, True), (2, False)])
def test_a_bot_duels_only_when_it_should_win(met, fight, duels):
    choice = arbitre.bot("tactician", seed=1).choose(met(rh=hero("r1", fight)))
    assert (choice == "duel rh bh") == duels
