"""Powers, and the words of abilities."""

from fractions import Fraction

import pytest
from games.duel.fighters import CLUB, DAGGER, HIT, MISS, SWORD, armed, asked, gifted, hands, scenario
from records import awaited_roll, logged, piece, play, refused, start

import arbitre

HEAL = 'use = "action", cost = 1, target = "friend", heal = "d6 + 4"'


def test_a_priest_heals_a_friend_with_a_hand_and_mana(fight):
    game = fight(r1=gifted(HEAL, DAGGER, mana=1), r2="{}, wounds = 12", b1=armed(CLUB))
    assert refused(game, "use r1 gift b1").text.startswith("gift needs a target")
    assert refused(game, "use r2 gift r2").rule == "duel.powers"
    play(game, "utiliser r1 gift r2\nroll 3")
    assert (piece(game, "r2")["wounds"], asked(game)) == (5, ("attack", "b1"))
    assert hands(game, "r1") == [("dagger", False), ("fist", True)]
    assert piece(game, "r1")["gauges"][1] == {"word": "mana", "value": 0, "full": 1}
    assert "again" in refused(play(game, "pass\npass"), "use r1 gift r2").text
    assert "costs 1 mana" in refused(play(game, "pass\npass\npass"), "use r1 gift r2").text


@pytest.mark.parametrize(("wounds", "choice"), [(15, "use r1 gift r2"), (0, "attack b1 dagger")])
def test_the_tactician_heals_a_friend_in_need(fight, wounds, choice):
    healer = gifted('use = "action", target = "friend", heal = 15', DAGGER)
    game = fight(r1=healer, r2=f"{armed(SWORD)}, wounds = {wounds}", b1=armed(CLUB))
    assert arbitre.bot("tactician", 1).choose(game) == choice


def test_a_free_power_leaves_the_go_and_may_last_for_it(fight):
    game = fight(r1=gifted('use = "free", modify = { dexterity = 2 }, until = "go"', DAGGER), b1=armed(CLUB))
    assert piece(play(game, "use r1 gift"), "r1")["scores"]["dagger"]["attack"] == 7
    assert refused(game, "pass").rule == "duel.order"
    assert piece(play(game, f"attack b1\ndodge\n{MISS}"), "r1")["scores"]["dagger"]["attack"] == 3


@pytest.mark.parametrize(("rolls", "wounds"), [("roll =5", 0), ("roll =2\nroll =3", 2)])
def test_a_characteristic_is_tested_with_its_reroll_and_margin(fight, rolls, wounds):
    curse = 'use = "action", target = "enemy", test = "toughness", failed = [{ wounds = "margin" }]'
    game = fight(r1=gifted(curse, DAGGER), b1=gifted('reroll = ["test"]', toughness=5))
    assert piece(play(game, f"use r1 gift b1\n{rolls}"), "b1")["wounds"] == wounds


@pytest.mark.parametrize(
    ("owner", "when", "record"),
    [
        ("b1", "activation", f"attack b1\ndodge\n{MISS}"),
        ("r1", "attacks", "attack b1"),
        ("b1", "attacked", "attack b1"),
        ("r1", "misses", f"attack b1\nparry\n{MISS}"),
        ("b1", "parries", f"attack b1\nparry\n{MISS}"),
        ("b1", "dodges", f"attack b1\ndodge\n{MISS}"),
        ("b1", "falls", f"attack b1\ndodge\n{HIT}"),
        ("r1", "flees", "flee"),
        ("r1", "round-ends", f"attack b1\ndodge\n{MISS}" + "\npass" * 5),
    ],
)
def test_a_trigger_happens_once_at_its_moment(fight, owner, when, record):
    ability = f'when = "{when}", target = "any", each = true, target_if = ["life = 9"], gain = {{ mana = 1 }}'
    fighters = {"r1": (DAGGER, 20), "b1": (CLUB, 1)}
    profiles = {
        id: gifted(ability, arm, life=life) if id == owner else armed(arm, life=life)
        for id, (arm, life) in fighters.items()
    }
    game = fight("options = { fleeing = true }", b2=armed(life=9), **profiles)
    *before, last = record.splitlines()
    assert not logged(play(game, "\n".join(before)), "counter-changed")
    assert [line["piece"] for line in logged(play(game, last), "counter-changed")] == ["b2"]


def test_an_optional_trigger_lasts_for_its_blow(fight):
    heavy = 'when = "attacks", optional = true, target = "self", modify = { damage = 3 }, until = "blow"'
    game = play(fight(r1=gifted(heavy, DAGGER), b1=armed(CLUB)), f"attack b1\nuse r1 gift\ndodge\n{HIT}")
    assert (piece(game, "b1")["wounds"], piece(game, "r1")["scores"]["dagger"]["damage"]) == (7, 3)


def test_a_friend_may_cancel_a_blow(fight):
    guard = gifted('when = "attacked", who = "ally", optional = true, uses = 1, instead = true')
    game = play(fight(r1=armed(DAGGER), b1=armed(CLUB), b2=guard), "attack b1\nuse b2 gift")
    assert (asked(game), hands(game, "r1")[0], hands(game, "b1")[0]) == (
        ("attack", "b1"),
        ("dagger", True),
        ("club", False),
    )


def test_a_trigger_gives_the_wounds_dealt(fight):
    leech = gifted('when = "wounds", if = ["piercing"], target = "self", heal = "dealt / 2"', DAGGER)
    assert (
        piece(play(fight(r1=f"{leech}, wounds = 9", b1="{}"), f"attack b1\ndodge\n{HIT}"), "r1")["wounds"]
        == 7
    )


def test_whoever_is_losing_a_contest_rerolls_once(fight):
    game = fight(r1=gifted('reroll = ["attack"]', DAGGER), b1=gifted('reroll = ["dodge"]'))
    assert awaited_roll(play(game, "attack b1\ndodge\nroll =5\nroll =6")) == ("red", "reroll", 2)
    assert awaited_roll(play(game, "roll =9")) == ("blue", "reroll", 2)
    assert (asked(play(game, "roll =9")), piece(game, "b1")["wounds"]) == (("attack", "b1"), 0)


def test_a_reroll_counts_in_the_odds(fight, tmp_path):
    fight(r1=gifted('reroll = ["attack"]', DAGGER), b1="{}")
    ways = {total: Fraction(6 - abs(total - 7), 36) for total in range(2, 13)}
    missed = sum(ways[dodge] * sum(ways[attack] for attack in range(2, dodge + 1)) ** 2 for dodge in ways)
    assert arbitre.odds(tmp_path / "scenario.toml", "r1", "b1")["target"]["wounds"][0] == missed


@pytest.mark.parametrize(("weapon", "parries"), [("dagger", False), ("sword", True)])
def test_one_weapon_may_forbid_the_parry_whatever_the_target_holds(fight, weapon, parries):
    game = fight(
        r1=gifted('with = "dagger", target = "other", forbid = ["parry"]', SWORD, DAGGER, perception=9),
        b1=armed(DAGGER),
    )
    assert ("parry dagger" in play(game, f"lead {weapon}\nattack b1").pending.options) == parries


def test_with_names_ones_own_weapon_and_a_kind_the_attackers(fight):
    mail = '{ id = "y", if = ["slashing"], set = { armour = 4 } }'
    abilities = f'[{{ id = "x", with = "sword", modify = {{ parry = 5 }} }}, {mail}]'
    game = play(fight(r1=armed(SWORD), b1=armed(CLUB, abilities=abilities)), f"attack b1\nparry\n{HIT}")
    assert (logged(game, "contest")[0]["defence"], piece(game, "b1")["wounds"]) == (3, 2)


def test_a_first_fighter_that_may_attack_nobody_may_pass(fight):
    game = fight(r1=armed(DAGGER), b1=gifted('target = "other", forbid = ["attack"]'))
    assert (game.pending.options, refused(game, "attack b1").rule) == (["pass"], "duel.effects")


def test_a_brawler_may_waive_the_lead_and_the_sure_parry(fight):
    game = fight(r1=gifted('waive = ["lead", "fist-parried"]', DAGGER), b1=armed(CLUB))
    assert awaited_roll(play(game, "attack b1 fist\nparry")) == ("red", "attack", 2)


def test_a_side_grants_an_ability_to_its_fighters(tmp_path):
    rage = '{ id = "rage", if = ["hurt"], modify = { damage = "hands" } }'
    side = f'id = "red"\nabilities = [{{ id = "clan", target = "friend", each = true, grant = [{rage}] }}]'
    game = start(
        tmp_path, scenario(r1="{}, wounds = 1", r2="{}", b1="{}, wounds = 1").replace('id = "red"', side)
    )
    assert [piece(game, id)["scores"]["fist"]["damage"] for id in ("r1", "r2", "b1")] == [4, 2, 2]
