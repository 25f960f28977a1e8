"""What the bot expects of the dice is what the rules give."""

import pytest
from records import having, play

import arbitre
from arbitre.game import referee_of
from arbitre.games.ice_and_fire.bot.forecast import attack_by, attack_losses, charge_chances
from arbitre.games.ice_and_fire.commands import Charge
from arbitre.games.ice_and_fire.rules.combat import dice
from arbitre.kit.bots import likely_ends


def expected(game):
    state = referee_of(game).state
    return attack_losses(state, attack_by(state.pieces["r1"], "b1", "melee", "front"))


def assert_agrees_with_the_odds(game, folder):
    odds, losses = arbitre.odds(folder / "scenario.toml", "r1", "b1")["target"]["wounds"], expected(game)
    assert losses.mean(12) == pytest.approx(float(sum(n * chance for n, chance in odds.items())), rel=0.002)
    assert losses.chance(12) == pytest.approx(float(odds.get(12, 0)), abs=0.001)


@pytest.mark.parametrize(
    ("attacker", "target"),
    [
        ("modify = { critical-blow = 1, precision = 1 }, reroll = 'attack'", "modify = { save = 1 }"),
        ("modify = { sundering = 1, vicious = 1, extra-hits = 2 }", "reroll = ['defence', 'morale']"),
        (
            "waive = ['attack-roll'], modify = { extra-wounds = 1 }",
            "modify = { blocks = 2, panic-wounds = 1 }",
        ),
        ("modify = { only-sixes = 1, hit = 1 }", "modify = { enemy-hit = -2 }, waive = ['panic']"),
        (
            "modify = { hits = 1, enemy-panic-wounds = 2 }",
            "modify = { resilience = 1 }, set = { defence = 5 }",
        ),
    ],
)
def test_an_attack_is_expected_to_do_what_its_exact_odds_say(melee, tmp_path, attacker, target):
    assert_agrees_with_the_odds(melee(having(attacker), having(target)), tmp_path)


def test_the_expectation_follows_a_house_rule(melee, tmp_path):
    usual = expected(melee()).mean()
    game = melee(top="options = { panic = 'd3' }")
    assert expected(game).mean() < usual - 0.2
    assert_agrees_with_the_odds(game, tmp_path)


def test_the_expectation_follows_a_corrected_rule(melee, tmp_path, monkeypatch):
    sundering = having("modify = { sundering = 1 }")
    usual = expected(melee(sundering)).mean()
    monkeypatch.setattr(dice, "_SUNDERING", -2)
    game = melee(sundering, top="name = 'Corrected'")
    assert expected(game).mean() > usual + 0.4
    assert_agrees_with_the_odds(game, tmp_path)


@pytest.mark.parametrize(
    "ability", ["modify = { charge = 1 }", "reroll = ['charge']", "waive = ['charge-dice']"]
)
@pytest.mark.parametrize("hindered", [False, True])
def test_a_charge_is_expected_to_arrive_as_often_as_it_does(battle, ability, hindered):
    marsh = "terrain = [{ kind = 'difficult', polygon = [[0, 15], [48, 15], [48, 16], [0, 16]] }]"
    game = battle(
        top=marsh if hindered else "",
        r1=f"at = [20, 10], profile = {{ attacks = [0], morale = 'none', {having(ability)} }}",
        b1="at = [20, 23.8], facing = 180",
    )
    state = referee_of(game).state
    charge = referee_of(play(game, "activate r1")).request.planner.plan(Charge("b1"))
    arrives = sum(chance for end, chance in likely_ends(state, charge, 100) if end.table.contacts("r1"))
    attack = attack_by(state.pieces["r1"], "b1", "melee", "front", charge=True)
    assert charge_chances(state, attack, 9, hindered=hindered)[0] == pytest.approx(arrives)
