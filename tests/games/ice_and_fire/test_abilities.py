import re
from collections import Counter
from itertools import product
from pathlib import Path

import pytest
from records import awaited_roll, having, logged, piece, play, refused, start

import arbitre
from arbitre.kernel.engine.rerolls import Naturals

STRIKE = "activate r1\nattack b1\n"


def test_natural_sixes_are_read_from_the_face_and_survive_a_reroll(melee):
    game = melee(having("modify = { critical = 1, precision = 1, hit = 1 }, reroll = ['attack']"))
    assert refused(play(game, STRIKE), "roll =3").rule == "arbitre.dice"
    play(game, "roll 6 5 1 1 1 1 2\nroll 6 3 1 1 1")
    assert awaited_roll(game) == ("blue", "defence", 4)
    assert piece(play(game, "roll =4"), "b1")["wounds"] == 2


def test_an_order_is_optional_counts_its_tally_and_serves_once_a_round(melee):
    game = melee(b1=having("when = 'defends', optional = true, uses = 1, hits = 1, times = 'blocked'"))
    play(game, STRIKE + "roll =3\nroll =3\nuse b1 a0")
    assert awaited_roll(game) == ("red", "defence", 3)
    play(game, "roll =1\noverride action r1 attack\nattack b1\nroll =3\nroll =3")
    assert (piece(game, "r1")["wounds"], game.pending.kind) == (2, "activate")


def test_an_aura_reaches_so_far_and_ends_with_its_owner(melee):
    banner = having("target = 'ally', aura = 6, modify = { attacks = 1 }")
    for change, dice in (("", 8), ("override place r2 5,5", 7), ("override wounds r2 12", 7)):
        game = melee(r2=f"at = [10, 20], profile = {{ {banner} }}")
        assert play(game, f"{change}\n{STRIKE}").pending.dice == dice


def test_a_declared_table_is_asked_of_an_aura_only_when_it_bears_on_the_roll(melee):
    banner = having("target = 'ally', aura = 6, modify = { panic = 1 }")
    game = melee(table="declared", b2=f"at = [10, 30], profile = {{ {banner} }}")
    assert play(game, STRIKE + "roll =1\nroll =0").pending.kind == "fact"
    assert piece(play(game, "b1\nroll 3 3"), "b1")["wounds"] == 1
    assert game.pending.kind == "activate"


def test_a_trigger_may_pick_a_target_near_the_other_party(melee):
    spread = having(
        "when = 'enemy-panics', target = 'enemy', range = 6, around = 'other', state = 'panicked'"
    )
    game = melee(spread, b2="at = [20, 33]", b3="at = [28, 30]", b4="at = [40, 5]")
    play(game, STRIKE + "roll =1\nroll =0\nroll 1 1\nroll 1")
    assert list(game.pending.options) == ["pick b2", "pick b3"]
    assert piece(play(game, "pick b3"), "b3")["states"] == ["panicked"]


def test_instead_replaces_the_usual_effect_if_its_die_succeeds(melee):
    spy = having("when = 'enemy-claims', chance = 4, instead = true")
    for die, kind in ((3, "roll"), (4, "activate")):
        game = melee(r2="profile = { kind = 'non-combat' }", b2=f"profile = {{ kind = 'non-combat', {spy} }}")
        assert play(game, f"activate r2\nclaim crown b1\nroll {die}").pending.kind == kind


def test_a_granted_effect_ends_with_its_duration(melee):
    game = melee(
        having("when = 'attacks', uses = 1, target = 'self', modify = { attacks = 1 }, until = 'attack'")
    )
    assert play(game, STRIKE).pending.dice == 8
    assert play(game, "roll =0\noverride action r1\nattack b1").pending.dice == 7


def test_bans_stop_actions_and_states(melee):
    game = melee(having("forbid = ['retreat', 'weakened']"), having("when = 'attacked', state = 'weakened'"))
    assert refused(play(game, "activate r1"), "retreat 5").rule == "arbitre.ability"
    assert piece(play(game, "attack b1"), "r1")["states"] == []


def test_a_card_that_is_only_text_is_read_out(melee):
    game = play(melee(red="cards = [{ id = 'mine', text = 'Swap two units.' }]"), "drew mine\ncard mine")
    assert [it["text"] for it in logged(game, "ability-text")] == ["Swap two units."]


@pytest.mark.parametrize(
    "ability",
    [
        "reroll = ['march']",
        "hits = 1",
        "optional = true, modify = { hit = 1 }",
        "when = 'attacks', instead = true",
        "when = 'attacks', wounds = 1, times = 'blocked'",
        "when = 'activation', other_if = ['engaged'], heal = 1",
        "when = 'attacks', range = 6, wounds = 1",
        "when = 'upkeep', free_action = 'march'",
        "use = 'free', heal = 1",
        "if = ['melee'], modify = { speed = 1 }",
        "if = ['defending'], modify = { attacks = 1 }",
        "if = ['melee', 'ranged'], modify = { hit = 1 }",
        "other_if = ['flank'], modify = { hit = 1 }",
        "other_if = ['engaged'], modify = { charge = 1 }",
        "when = 'activation', if = ['attacking'], heal = 1",
        "when = 'attacked', with = 'melee', wounds = 1",
        "when = 'attacked', modify = { victory = 1 }",
        "when = 'claims', draw = 1",
        "modify = { range = 2 }",
    ],
)
def test_what_would_be_ignored_is_refused(melee, ability):
    with pytest.raises(arbitre.InvalidFile):
        melee(having(ability))


@pytest.mark.parametrize(
    "ability",
    [
        "unless = ['flank'], modify = { charge = 1 }",
        "when = 'kills', unless = ['attacking'], draw = 1",
        "when = 'attacked', target = 'self', modify = { range = 1 }",
    ],
)
def test_what_the_first_release_let_through_still_opens(melee, ability):
    assert [card["id"] for card in piece(melee(having(ability)), "r1")["abilities"]] == ["a0"]


def test_panic_is_a_test_with_a_branch_for_each_result(melee):
    dread = having(
        "when = 'attacks', test = 'panic', passed = [{ state = 'marked' }], failed = [{ wounds = 'margin' }]"
    )
    assert piece(play(melee(dread), STRIKE + "roll 3 4"), "b1")["states"] == ["marked"]
    assert piece(play(melee(dread, "morale = 'none'"), STRIKE), "b1")["states"] == ["marked"]
    failed = piece(play(melee(dread), STRIKE + "roll 2 2\nroll 1"), "b1")
    assert (failed["states"], failed["wounds"]) == ([], 2 + 3)


def test_printed_figures_may_be_set_and_bounded(melee):
    game = melee(
        having("target = 'other', if = ['attacking'], at_least = { defence = 6, morale = 10 }"),
        having("set = { speed = 2 }"),
    )
    assert piece(play(game, STRIKE + "roll =2\nroll 5 6\nroll 4 5\nroll 1"), "b1")["wounds"] == 1 + 2
    assert refused(play(game, "activate b1"), "retreat 5").rule == "ice-and-fire.retreat"


def test_a_face_that_any_amount_counts_is_watched(melee):
    game = melee(having("when = 'hits', then = [{ if = ['sixes > 1'], wounds = '2 * sixes' }]"))
    assert piece(play(game, STRIKE + "roll 6 6 4 1 1 1 1"), "b1")["wounds"] == 4


def test_a_chain_of_triggers_is_bounded(battle):
    """Each test that is passed has every unit on the table take another."""
    echo = having(
        "when = 'activation-ends', panic_test = true",
        "when = 'stands', target = 'friend', aura = 100, panic_test = true, uses = 99",
    )
    units = {f"r{n}": f"at = [{6 * n}, 5], profile = {{ morale = 2, {echo} }}" for n in range(1, 8)}
    game = battle(dice="auto", b1="at = [20, 40]", **units)
    play(game, "activate r1\nend")
    assert len(logged(game, "chain-cut")) == 1
    assert len(game.view()["log"]) < 2000
    assert game.pending.seat == "blue"


@pytest.mark.parametrize("watched", [(1,), (6,), (1, 6)])
@pytest.mark.parametrize("need", [2, 4, 6])
def test_the_odds_of_natural_faces_match_brute_force(watched, need):
    roll = Naturals(None, "red", "attack", 3, rule="")
    roll.target, roll.watched = need, watched
    assert roll.outcomes() == Counter(map(roll.read, product(range(1, 7), repeat=3)))


def examples():
    docs = Path(__file__).parents[3] / "docs"
    pages = "".join((docs / page).read_text(encoding="utf-8") for page in ("abilities.md", "fr/capacites.md"))
    return re.findall(r"```toml\n(.*?)```", pages, re.DOTALL)


@pytest.mark.parametrize("example", examples())
def test_each_example_of_the_reference_loads_and_plays(tmp_path, example):
    ruleset = re.search(r'ruleset = "(.*)"', example)[1]
    (tmp_path / "army.toml").write_text(example, encoding="utf-8")
    sides = "".join(
        f'[[sides]]\nid = "{id}"\narmy = "army.toml"\n'
        f"zone = [[0, {y}], [30, {y}], [30, {y + 8}], [0, {y + 8}]]\n"
        for id, y in (("red", 2), ("blue", 20))
    )
    game, bot = start(tmp_path, f'ruleset = "{ruleset}"\n{sides}', dice="auto"), arbitre.bot("tactician", 1)
    while game.result is None:
        game.play(bot.choose(game))
    abilities = [it for seen in game.view()["pieces"].values() for it in seen["abilities"]]
    assert {it["status"] for it in abilities} == {"applied"}


def test_a_card_played_as_the_turn_begins_lasts_through_it(melee):
    game = melee(red="cards = [{ id = 'c', target = 'friend', modify = { attacks = 1 }, until = 'turn' }]")
    assert play(game, f"drew c\ncard c r1\n{STRIKE}").pending.dice == 8
    assert play(game, "roll =0\noverride action r1\nattack b1").pending.dice == 7


def test_an_ability_may_activate_another_unit_within_the_turn(melee):
    game = melee(having("when = 'activation', target = 'ally', activates = true"), r2="at = [5, 5]")
    assert play(game, "activate r1\nmarch 4").view()["active"] == "r1"
    assert (piece(game, "r2")["at"], piece(game, "r2")["activated"]) == ([5, 9], True)


@pytest.mark.parametrize(
    ("profile", "ability", "cause"),
    [
        ("kind = 'non-combat'", "modify = { hit = 1 }", "needs to be a combat unit"),
        ("kind = 'non-combat'", "when = 'attacked', draw = 1", "needs to be a combat unit"),
        ("kind = 'war-machine'", "when = 'charges', wounds = 1", "able to charge"),
        ("morale = 'none'", "modify = { panic = 1 }", "with a Morale"),
    ],
)
def test_an_ability_that_its_unit_could_never_use_is_refused(melee, profile, ability, cause):
    place = "" if "non-combat" in profile else "at = [5, 5], "
    with pytest.raises(arbitre.InvalidFile, match=cause):
        melee(r2=f"{place}profile = {{ {profile}, {having(ability)} }}")


def test_a_failed_test_knows_the_attack_that_caused_it(melee):
    game = melee(b1=having("when = 'panics', if = ['melee'], wounds = 2"))
    assert piece(play(game, STRIKE + "roll =1\nroll =0\nroll 1 1\nroll 1"), "r1")["wounds"] == 2


def test_a_charge_knows_its_weapon(battle):
    lance = having("when = 'charges', with = 'melee', if = ['attacking'], wounds = 1")
    game = battle(r1=f"at = [20, 10], profile = {{ {lance} }}", b1="at = [20, 20], facing = 180")
    assert piece(play(game, "activate r1\ncharge b1\nroll 6"), "b1")["wounds"] == 1


@pytest.mark.parametrize(
    ("card", "change"),
    [
        ("target = 'self', heal = 2", "override wounds r1 1"),
        ("target = 'friend', cure = 'weakened'", "override state r1 weakened"),
        ("target = 'self', modify = { highest-dice = 1 }, until = 'attack'", "override wounds r1 4"),
    ],
)
def test_no_window_opens_for_a_card_that_could_do_nothing(melee, card, change):
    for before, kind in (("", "roll"), (change, "window")):
        game = melee(red=f"cards = [{{ id = 'c', when = 'attacks', {card} }}]")
        assert play(game, f"drew c\n{before}\n{STRIKE}").pending.kind == kind


@pytest.mark.parametrize(
    ("reach", "until", "kind"),
    [("melee", "attack", "roll"), ("ranged", "attack", "window"), ("melee", "turn", "window")],
)
def test_no_window_opens_to_give_an_attack_a_keyword_that_it_has(melee, reach, until, kind):
    card = f"id = 'c', when = 'attacks', target = 'self', modify = {{ vicious = 1 }}, until = '{until}'"
    fangs = "ranged = {}, " + having(f"if = ['{reach}'], modify = {{ vicious = 1 }}")
    assert play(melee(fangs, red=f"cards = [{{ {card} }}]"), f"drew c\n{STRIKE}").pending.kind == kind


@pytest.mark.parametrize(
    ("before", "dice", "offered"),
    [("", "6 6", False), ("", "1 1", True), ("override state b1 panicked", "6 6", True)],
)
def test_no_window_opens_to_pass_a_test_that_is_passed(melee, before, dice, offered):
    card = "id = 'c', when = 'rolls-morale', target = 'self', waive = ['morale'], until = 'test'"
    game = play(
        melee(blue=f"cards = [{{ {card} }}]"), f"drew c\n{before}\n{STRIKE}roll =1\nroll =0\nroll {dice}"
    )
    assert ("card c" in game.pending.options) == offered


def test_the_log_names_an_effect_once_and_a_keyword_without_an_amount(melee):
    parts = [f"{{ target = 'self', modify = {{ {it} = 1 }}, until = 'attack' }}" for it in ("vicious", "hit")]
    game = play(melee(having(f"when = 'attacks', then = [{', '.join(parts)}]")), STRIKE)
    log = " ".join(entry["text"] for entry in game.view()["log"])
    assert log.count("under the effect") == 1
    assert ": Vicious." in log


def test_no_window_opens_to_give_a_token_that_is_there_or_to_harm_the_fallen(melee):
    game = melee(red="cards = [{ id = 'c', when = 'attacks', state = 'weakened' }]")
    assert play(game, f"drew c\noverride state b1 weakened\n{STRIKE}").pending.kind == "roll"
    game = melee(red="cards = [{ id = 'c', when = 'attack-ends', wounds = 1 }]", b2="at = [40, 40]")
    play(game, f"drew c\noverride wounds b1 11\n{STRIKE}roll =1\nroll =0")
    assert game.pending.kind == "free-action"
