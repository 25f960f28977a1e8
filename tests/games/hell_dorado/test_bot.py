from math import dist

import pytest

import arbitre
from arbitre.game import referee_of
from arbitre.games.hell_dorado.bot import blows
from arbitre.games.hell_dorado.rules.actions import ACTIONS

OGRE = "combat = 5, life = 20, protection = 2, damage = [4, 6, 8, 10, 12]"
MUSKET = "shooting = 4, combat = 1, ranged = { range = 12 }"


def objectives(*places):
    return "".join(f"[[objectives]]\nat = [{place}]\n" for place in places)


def choice(game):
    return arbitre.bot("tactician", 1).choose(game)


def acted(game, id):
    """The tactician's action for a fighter, which is then played."""
    game.play(f"activate {id}")
    game.play(command := choice(game))
    return command


def place(game, id):
    return game.view()["pieces"][id]["at"]


def first_exchange(game, verb="melee"):
    state = referee_of(game).state
    return blows.exchange(state, state.pieces["r1"], state.pieces["b1"], ACTIONS[verb], (0, 0))


def test_a_rule_that_is_changed_changes_what_it_expects(skirmish):
    usual, changed = (
        first_exchange(skirmish(more=options, r1="10,10 combat = 1", b1="10,11 defence = 6"))[0]
        for options in ("", "options = { best_defence = 4 }")
    )
    assert (usual.wounds, changed.wounds) == pytest.approx((2 / 6, 2 / 2))


@pytest.mark.parametrize(("attacker", "target"), [("r2", "b3"), ("r2", "b1"), ("b2", "r2"), ("r1", "b2")])
@pytest.mark.parametrize("action", ["assault", "charge"])
def test_it_expects_what_the_odds_say(attacker, target, action):
    scenario = "hell-dorado/intro"
    state = referee_of(arbitre.new_game(scenario)).state
    blow, riposte = blows.exchange(
        state, state.pieces[attacker], state.pieces[target], ACTIONS[action], (0, 0)
    )
    odds = arbitre.odds(scenario, attacker, target, action=action)
    for expected, party in (blow, "target"), (riposte, "attacker"):
        assert expected.wounds == pytest.approx(
            sum(wounds * chance for wounds, chance in odds[party]["wounds"].items())
        )


def test_it_knows_an_ability_that_reads_its_victims_wounds(skirmish):
    ability = 'abilities = [{ id = "finish", other_if = ["half-life"], modify = { combat = 2 } }]'
    fresh, hurt = (
        first_exchange(skirmish(r1=f"10,10 {ability}", b1=f"10,11 life = 40 | wounds = {wounds}"))[0]
        for wounds in (0, 20)
    )
    assert hurt.wounds > fresh.wounds


def test_a_fighter_that_begins_stunned_is_not_thought_harmless_for_good(skirmish):
    game = skirmish(r1='20,20 | states = ["stunned"]', r2="10,10", b1="10,11")
    state = referee_of(game).state
    assert blows.exchange(state, state.pieces["r2"], state.pieces["b1"], ACTIONS["melee"], (0, 0))[0].wounds


def test_it_counts_an_allys_aura(skirmish):
    aura = 'abilities = [{ id = "drum", target = "ally", aura = 3, modify = { combat = 2 } }]'
    far, near = (
        first_exchange(skirmish(r1="10,10", r2=f"{at} {aura}", b1="10,11")) for at in ("2,2", "10,7")
    )
    assert near[0].wounds > far[0].wounds
    assert near[1] == far[1]


def test_it_charges_the_weak_and_keeps_out_of_reach_of_the_strong(skirmish):
    assert acted(skirmish(r1=f"10,10 {OGRE}", b1="10,17"), "r1").startswith("charge b1")
    game = skirmish(r1="10,10", b1=f"10,17 {OGRE}")
    acted(game, "r1")
    assert dist(place(game, "r1"), (10, 17)) > 9


def test_it_takes_the_objective_in_the_last_round_rather_than_an_easy_kill(skirmish):
    game = skirmish(rounds=1, more=objectives("5,5"), r1=f"12,5 {OGRE}", b1="18,5 move = 1")
    acted(game, "r1")
    assert dist(place(game, "r1"), (5, 5)) <= 2.5


def test_it_goes_where_its_side_is_not_yet_ahead(skirmish):
    game = skirmish(more=objectives("10,10", "20,10"), r1="14,10", r2="10,10 move = 0", b1="28,28 move = 0")
    acted(game, "r1")
    assert dist(place(game, "r1"), (20, 10)) <= 2.5


def test_it_goes_first_to_seize_an_empty_objective(skirmish):
    game = skirmish(first=None, more=objectives("10,10"), r1="10,3", b1="10,17")
    assert choice(game) == "first red"


def test_it_stays_on_an_objective_that_it_holds(skirmish):
    assert acted(skirmish(rounds=1, more=objectives("5,5"), r1="5,6", b1="25,25"), "r1") == "wait"


def test_it_goes_round_a_wall(skirmish):
    wall = '[[terrain]]\nkind = "blocking"\npolygon = [[5, 10], [25, 10], [25, 11], [5, 11]]\n'
    game = skirmish(rounds=5, more=wall + objectives("15,14"), r1="15,8", b1="29,29 move = 0")
    while not game.result:
        game.play(choice(game))
    assert game.result.winner == "red"


def test_it_shoots_when_it_has_a_target(skirmish):
    assert acted(skirmish(r1=f"10,10 {MUSKET}", b1="10,24"), "r1").startswith("aim b1 from")


def test_it_buys_dice_that_count_and_passes_on_those_that_cannot(skirmish):
    def answer(target):
        game = skirmish(r1="10,10 officer = true, command = 2", b1=f"10,11 {target}")
        game.play("activate r1")
        game.play("melee b1")
        return choice(game)

    assert answer("") == "vae-victis 2"
    assert answer("protection = 10") == "pass"


def test_companies_with_no_objective_close_in_and_fight(skirmish):
    game = skirmish(rounds=5, r1="10,2", r2="12,2", b1="18,28", b2="20,28")
    while not game.result:
        game.play(choice(game))
    assert any(piece["wounds"] for piece in game.view()["pieces"].values())


@pytest.mark.parametrize("scenario", ["intro", "last-light"])
def test_all_that_it_considers_is_legal(scenario):
    game = arbitre.new_game(f"hell-dorado/{scenario}", seed=1)
    while request := referee_of(game).request:
        if request.kind in ("action", "move", "activate"):
            considered = [it.command for it in request.state.setup.ruleset.advice.alternatives(request)]
            assert list(request.legal_among(considered)) == considered != []
        game.play(choice(game))


def test_it_plays_on_after_overrides():
    game = arbitre.new_game("hell-dorado/intro", seed=1)
    for command in ("add red r9 r2", "place r9 10,7", "state r2 stunned 2", "remove b1"):
        game.play(f"override {command}")
    while not game.result:
        game.play(choice(game))
    assert place(game, "r9") != [10, 7]


def test_it_plays_a_whole_game_at_a_real_table():
    game = arbitre.new_game("hell-dorado/intro", seed=1, table="declared")
    while not game.result:
        game.play(choice(game))
    assert any(piece["wounds"] for piece in game.view()["pieces"].values())
