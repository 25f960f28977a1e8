"""How the tactician fights, and that what it expects is what the rules give."""

import pytest
from games.duel.fighters import CLUB, DAGGER, SWORD, armed, gifted
from records import play

import arbitre
from arbitre.game import referee_of
from arbitre.games.duel.bot.odds import results


def choice(game):
    return arbitre.bot("tactician", 1).choose(game)


@pytest.mark.parametrize(
    ("options", "attacker"),
    [
        ("", armed(SWORD)),
        ("[options]\ncriticals = true\ndamage_dice = 2", armed(SWORD)),
        ("", gifted("modify = { attack = 3 }", SWORD)),
    ],
)
def test_its_expectations_are_the_odds_of_the_rules(fight, tmp_path, options, attacker):
    state = referee_of(fight(options, r1=attacker, b1=armed(DAGGER, armour=2))).state
    expected = results(state, state.pieces["r1"], "sword", state.pieces["b1"])
    exact = arbitre.odds(tmp_path / "scenario.toml", "r1", "b1")["target"]["wounds"]
    parried = dict(expected[expected.guards[0]].wounds)
    assert parried == pytest.approx({wounds: float(chance) for wounds, chance in exact.items() if wounds})


def test_it_counts_a_friends_aura_while_the_friend_stands(fight):
    banner = gifted('target = "ally", aura = 6, modify = { damage = 3 }', CLUB)
    game = fight(r1=armed(SWORD), r2=banner, b1=armed(CLUB))

    def expected():
        state = referee_of(game).state
        return results(state, state.pieces["r1"], "sword", state.pieces["b1"])[None].mean

    before = expected()
    game.play("override remove r2")
    assert before - expected() == pytest.approx(3)


def test_it_finishes_a_foe_rather_than_hurt_another(fight):
    game = fight(r1=armed(DAGGER), b1=armed(CLUB), b2=f"{armed(CLUB)}, wounds = 16")
    assert choice(game) == "attack b2 dagger"


def test_of_two_like_foes_it_strikes_for_the_stronger_side(fight):
    game = fight(r1=armed(DAGGER), b1=armed(CLUB), g1=armed(CLUB), g2=armed(CLUB))
    assert choice(game).startswith("attack g")


def test_it_parries_with_the_hand_that_would_strike_least(fight):
    heavy = '{ id = "axe", kind = "slashing", skill = 3, damage = 6 }'
    game = play(fight(r1=armed(DAGGER), b1=armed(heavy, CLUB)), "lead axe\nattack b1")
    assert choice(game).split()[1] == "club"


@pytest.mark.parametrize(("rounds", "target"), [(1, "b2"), (20, "b1")])
def test_in_the_last_round_it_plays_for_points(fight, rounds, target):
    brute, prize = armed(SWORD, points=1), armed(CLUB, points=50)
    game = fight(
        f"rounds = {rounds}", r1=armed(DAGGER), b1=f"{brute}, wounds = 16", b2=f"{prize}, wounds = 16"
    )
    assert choice(game).split()[1] == target
