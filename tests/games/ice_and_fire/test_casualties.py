"""What abilities may make of the loss of ranks, attachments and units."""

from fractions import Fraction

import pytest
from records import awaited_roll, having, logged, piece, play

import arbitre

STRIKE = "activate r1\nattack b1\n"
KILL = "override wounds b1 11\n" + STRIKE + "roll =1\nroll =0\n"
AFAR = "at = [40, 40]"


def wounds(game, id="b1"):
    return piece(game, id)["wounds"]


def points(game):
    return game.view()["sides"]["red"]["points"]


def attached(*parts):
    return "attachments = [" + ", ".join(f"{{ name = '{name}', {rest} }}" for name, rest in parts) + "]"


BANNER = ("Banner", "abilities = [{ id = 'banner', modify.attacks = 2 }]")
HOSTAGE = ("Hostage", "abilities = [{ id = 'hostage', when = 'slain', target = 'enemy', wounds = 3 }]")


@pytest.mark.parametrize(("dealt", "ranks"), [(3, 0), (4, 1), (9, 2), (15, 3)])
def test_each_rank_lost_to_an_ability_is_answered_by_both_parties(melee, dealt, ranks):
    game = melee(
        having(
            f"when = 'activation', target = 'enemy', wounds = {dealt}",
            "when = 'destroys-rank', target = 'self', wounds = 1",
        ),
        having("when = 'loses-rank', wounds = 2"),
        b2="profile.kind = 'non-combat'",
    )
    assert wounds(play(game, "activate r1"), "r1") == 3 * ranks


def test_a_destroyed_unit_strikes_before_it_is_removed_and_is_not_healed(melee):
    last_blow = "when = 'destroyed', target = 'self', free_action = 'attack', heal = 3"
    game = melee(b1=having(last_blow + ", modify.highest-dice = 1, until = 'next-attack'"), b2=AFAR)
    assert awaited_roll(play(game, KILL + "attack r1")) == ("blue", "attack", 7)
    play(game, "roll =2\nroll =0\nroll 6 6")
    assert (wounds(game, "r1"), piece(game, "b1")["removed"], points(game)) == (2, True, 1)
    assert game.pending.seat == "red", "it may surge"


def test_a_unit_that_survives_has_one_wound_left_and_still_tests(melee):
    stubborn = "when = 'falls', target = 'self', test = 'morale', passed = [{ survive = true }]"
    game = melee(
        having("when = 'attack-ends', target = 'self', wounds = 'ranks-destroyed'"),
        having(stubborn, "when = 'loses-rank', wounds = 1"),
        b2=AFAR,
    )
    assert awaited_roll(play(game, KILL + "roll 6 6")) == ("blue", "panic", 2)
    play(game, "roll 6 6")
    assert (wounds(game), wounds(game, "r1"), points(game)) == (11, 0, 0)
    play(game, "override action r1 attack\nattack b1\nroll =1\nroll =0\nroll 1 1")
    assert (piece(game, "b1")["removed"], wounds(game, "r1"), points(game)) == (True, 2, 1)


@pytest.mark.parametrize(
    ("x", "melee_blow", "answered"), [(28, True, True), (40, True, False), (28, False, False)]
)
def test_others_hear_of_a_unit_destroyed_in_melee_nearby(melee, x, melee_blow, answered):
    avenger = having("when = 'destroyed', who = 'ally', within = 6, if = ['melee'], state = 'vulnerable'")
    curse = "" if melee_blow else having("when = 'activation', target = 'enemy', range = 1, destroy = true")
    game = melee(curse, b2=f"at = [{x}, 30], profile = {{ {avenger} }}")
    play(game, KILL if melee_blow else "activate r1")
    assert piece(game, "b1")["removed"]
    assert piece(game, "r1")["states"] == ["vulnerable"] * answered


def test_a_card_may_save_a_unit_but_is_not_offered_for_an_override(melee):
    cards = "cards = [{ id = 'hold', when = 'falls', target = 'self', survive = true }]"
    game = play(melee(blue=cards, b2=AFAR), "drew hold\n" + KILL + "card hold\nroll 6 6")
    assert wounds(game) == 11
    game = play(melee(blue=cards, b2=AFAR), "drew hold\noverride wounds b1 12")
    assert (piece(game, "b1")["removed"], points(game)) == (True, 1)


@pytest.mark.parametrize(("choice", "dice", "ransom"), [(1, 7, 0), (2, 9, 3)])
def test_a_destroyed_attachment_takes_a_wound_and_its_abilities_with_it(melee, choice, dice, ransom):
    game = melee(having("when = 'attacks', destroy_attachment = true"), attached(BANNER, HOSTAGE))
    assert play(game, STRIKE).pending.seat == "red"
    play(game, f"choose {choice}\nroll =0")
    assert (wounds(game), wounds(game, "r1")) == (1, ransom)
    lost = {it["id"] for it in piece(game, "b1")["abilities"] if it["suppressed"]}
    assert lost == {f"attachment-{choice}", ("banner", "hostage")[choice - 1]}
    play(game, "activate b1\nend\nactivate b1\nattack r1")
    assert game.pending.dice == dice


def test_a_destroyed_attachment_takes_its_keywords_with_it(melee):
    feud = "if = [{ of = 'other', keyword = 'reeve' }], modify = { attacks = 2 }"
    led = attached(("Reeve", "keywords = ['reeve']"))
    assert play(melee(having(feud), led), STRIKE).pending.dice == 9
    assert (
        play(melee(having(feud, "when = 'attacks', destroy_attachment = true"), led), STRIKE).pending.dice
        == 7
    )


def test_an_attachment_goes_with_its_unit_and_is_destroyed_only_once(melee):
    assert wounds(play(melee(b1=attached(HOSTAGE), b2=AFAR), KILL), "r1") == 3
    game = melee(having("when = 'attacks', destroy_attachment = true"), attached(HOSTAGE), b2=AFAR)
    play(game, "override wounds b1 11\n" + STRIKE)
    assert (piece(game, "b1")["removed"], wounds(game, "r1")) == (True, 3)


def test_no_window_opens_to_destroy_an_attachment_that_is_not_there(melee):
    game = melee(having("when = 'attacks', optional = true, destroy_attachment = true"))
    assert play(game, STRIKE).pending.kind == "roll"


def test_an_attachment_may_give_itself_up(melee):
    decoy = ("Decoy", "abilities = [{ id = 'decoy', when = 'activation', sacrifice = true }]")
    game = play(melee(attached(BANNER, decoy)), STRIKE)
    assert (wounds(game, "r1"), game.pending.dice) == (1, 9)
    assert logged(game, "attachment-destroyed") == [{"piece": "r1", "name": "Decoy"}]


@pytest.mark.parametrize(("beast", "scored"), [("", 1), (having("forbid = ['objectives']"), 0)])
def test_a_unit_may_be_unable_to_control_objectives(battle, beast, scored):
    game = battle(
        top="objectives = [{ at = [20, 20] }]\noptions.scoring_from = 1",
        r1=f"at = [20, 20], profile = {{ {beast} }}",
        b1=AFAR,
    )
    assert points(play(game, "activate r1\nend\nactivate b1\nend")) == scored


def test_the_odds_count_a_survival(melee, tmp_path):
    stubborn = having("when = 'falls', chance = 5, target = 'self', survive = true")
    melee("attacks = [1]", f"ranks = 1, per_rank = 1, morale = 'none', {stubborn}")
    odds = arbitre.odds(tmp_path / "scenario.toml", "r1", "b1")
    assert odds["target"]["destroyed"] == Fraction(1, 4) * Fraction(2, 3)


def test_a_last_blow_that_destroys_the_attacker_may_save_the_unit(melee):
    saved = "until = 'turn', later = [{ when = 'kills', target = 'subject', survive = true }]"
    game = melee(b1=having(f"when = 'falls', target = 'self', free_action = 'attack', {saved}"), r2=AFAR)
    play(game, "override wounds r1 11\n" + KILL + "attack r1\nroll =1\nroll =0\nroll 6 6")
    assert (piece(game, "r1")["removed"], piece(game, "b1")["removed"], wounds(game)) == (True, False, 11)


def test_restored_wounds_may_be_shared_among_units(melee):
    one = "{ again = true, target = 'friend', target_if = ['wounded'], heal = 1 }"
    game = melee(having(f"when = 'enemy-panics', choices = 'wounds', choose = [{one}]"), r2=AFAR)
    play(game, "override wounds r1 3\noverride wounds r2 3\n" + STRIKE + "roll =1\nroll =0\nroll 1 1\nroll 2")
    play(game, "pick r1\npick r2\npick r1")
    assert (wounds(game, "r1"), wounds(game, "r2"), game.pending.kind) == (1, 2, "activate")


def test_a_declared_table_is_asked_who_is_near_a_destroyed_unit(melee):
    mourner = having("when = 'destroyed', who = 'ally', within = 6, state = 'vulnerable'")
    game = melee(table="declared", b2=f"at = [28, 30], profile = {{ {mourner} }}")
    assert play(game, KILL).pending.kind == "fact"
    assert piece(play(game, "b1"), "r1")["states"] == ["vulnerable"]
