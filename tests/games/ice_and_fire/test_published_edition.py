"""What the cards of the published game take for granted."""

import pytest
from records import ability, awaited_roll, having, logged, piece, play, refused

PUBLISHED = "options = { edition = 'published' }"
ORDER = (
    "kind = 'order', optional = true, uses = 1, when = 'attacks', target = 'self', modify = { attacks = 1 }"
)
CARD = "cards = [{ id = 'c', when = 'attacks', target = 'self', modify = { attacks = 1 } }]"
INFLUENCE = (
    "kind = 'influence', when = 'claims', target = 'any', grant = [{ id = 'sway', modify = { hit = 1 } }]"
)


def adviser(has=None):
    return f"profile = {{ kind = 'non-combat'{', ' + ability(has) if has else ''} }}"


def area(keyword, low, high):
    polygon = f"[[10, {low}], [30, {low}], [30, {high}], [10, {high}]]"
    return f"terrain = [{{ kind = 'difficult', keywords = ['{keyword}'], polygon = {polygon} }}]"


@pytest.mark.parametrize("answer", ["use r1 a0", "card c"])
def test_a_side_answers_a_trigger_with_one_order_or_one_card(melee, answer):
    record = f"drew c\nactivate r1\nattack b1\n{answer}"
    assert awaited_roll(play(melee(having(ORDER, ORDER), red=CARD, top=PUBLISHED), record))[2] == 8
    assert "use r1 a1" in play(melee(having(ORDER, ORDER), red=CARD), record).pending.options


@pytest.mark.parametrize(("answer", "offered"), [("card c", False), ("pass", True)])
def test_an_attack_is_one_trigger_for_its_attacker_and_its_defender(melee, answer, offered):
    order = ORDER.replace("when = 'attacks'", "when = 'attacked', who = 'enemy'")
    game = play(melee(having(order), red=CARD, top=PUBLISHED), f"drew c\nactivate r1\nattack b1\n{answer}")
    assert ("use r1 a0" in game.pending.options) == offered


def test_an_ability_that_is_no_order_may_join_one(melee):
    game = melee(having(ORDER, ORDER.replace("kind = 'order', ", "")), top=PUBLISHED)
    assert awaited_roll(play(game, "activate r1\nattack b1\nuse r1 a0\nuse r1 a1"))[2] == 9


def test_a_unit_bears_one_influence_from_each_side(melee):
    game = melee(r2=adviser(INFLUENCE), r3=adviser(INFLUENCE), r4="at = [5, 5]", b2=adviser(INFLUENCE))
    play(game, "activate r2\nclaim crown\npick r1\nactivate b2\nclaim wealth")
    assert "pick r1" in game.pending.options
    play(game, "pick r4\nactivate r3\nclaim combat")
    assert {"pick r4", "pick b1"} <= set(game.pending.options)
    refused(game, "pick r1")


def test_a_non_combat_unit_may_forgo_its_activation(melee):
    game = play(melee(r2=adviser("when = 'claims', points = 1")), "activate r2\nend")
    view = game.view()
    assert (piece(game, "r2")["activated"], game.pending.seat) == (True, "blue")
    assert [slot["piece"] for slot in view["board"]["slots"]] == [None] * 5
    assert view["sides"]["red"]["points"] == 0


@pytest.mark.parametrize(
    ("keyword", "edge", "by"), [("horrific", 33, -2), ("inspiring", 33, 0), ("horrific", 34, -1)]
)
def test_terrain_within_six_inches_sways_a_test(melee, keyword, edge, by):
    game = play(melee(r2=adviser(), top=area(keyword, edge, 40)), "activate r2\nclaim crown b1\nroll 4 4")
    assert logged(game, "panic-tested")[0]["by"] == by


def test_a_real_table_is_asked_whether_terrain_sways_a_test(melee):
    game = melee(r2=adviser(), top=area("horrific", 40, 44), table="declared")
    play(game, "activate r2\nclaim crown b1\nanswer yes\nroll 4 4")
    assert logged(game, "panic-tested")[0]["by"] == -2


@pytest.mark.parametrize(("keyword", "wounds"), [("fortified", 0), ("hindering", 2)])
def test_a_charge_over_fortified_terrain_has_no_reroll_and_is_easier_to_save(battle, keyword, wounds):
    game = battle(r1="at = [20, 10], facing = 0", b1="at = [20, 22], facing = 180", top=area(keyword, 14, 16))
    dice = "roll 6 6\nroll 4 4 1 1 1 1 1\nroll 1 1 1 1 1" if wounds else "roll 6\nroll 4 4 1 1 1 1 1"
    assert piece(play(game, f"activate r1\ncharge b1\n{dice}\nroll 3 3"), "b1")["wounds"] == wounds


def test_a_monster_fights_harder_for_its_wounds_and_falls_with_the_last(melee):
    fury = ability("modify = { attacks = 'wounds-suffered' }")
    game = melee(
        f"kind = 'monster', per_rank = 6, tray = [5.5, 4.8], attacks = [2], {fury}", r2="at = [5, 5]"
    )
    game.play("override wounds r1 5")
    assert awaited_roll(play(game.clone(), "activate r1\nattack b1"))[2] == 7
    assert piece(play(game, "override wounds r1 6"), "r1")["removed"]


@pytest.mark.parametrize(("profile", "charges"), [("", False), (", charges = true", True)])
def test_a_war_machine_charges_only_if_it_is_built_to(battle, profile, charges):
    machine = f"at = [20, 10], facing = 0, profile = {{ kind = 'war-machine'{profile} }}"
    game = play(battle(r1=machine, b1="at = [20, 20], facing = 180"), "activate r1")
    assert ("charge b1" in game.pending.options) == charges


BARB = "when = 'attack-ends', target = 'other', modify = { speed = -1 }"


def speed(game, id):
    return piece(game, id)["changes"].get("speed", {"now": 5})["now"]


@pytest.mark.parametrize(("top", "left"), [(PUBLISHED, 4), ("", 5)])
def test_an_effect_outlasts_the_unit_that_gave_it(melee, top, left):
    game = melee(having(BARB), top=top, r2="at = [5, 5]")
    play(game, "activate r1\nattack b1\nroll =0\noverride remove r1")
    assert speed(game, "b1") == left


def test_a_rule_of_two_weapons_does_not_add_up_with_itself(melee):
    barbed = ability(f"with = 'melee', {BARB}, clauses = [{{ with = 'hook', {BARB} }}]")
    game = melee(f"weapons = [{{ id = 'hook' }}], {barbed}", top=PUBLISHED)
    play(game, "activate r1\nattack b1\nroll =0\noverride action r1 attack\nattack b1 with hook\nroll =0")
    assert speed(game, "b1") == 4


def test_two_banners_of_one_name_heal_once(battle):
    banner = having("when = 'activation', who = 'friend', target = 'subject', heal = 1")
    bearers = {f"r{n}": f"at = [{10 * n}, 5], profile = {{ {banner} }}" for n in (2, 3)}
    game = battle(PUBLISHED, r1="at = [10, 5], wounds = 3", b1="at = [10, 40]", **bearers)
    assert piece(play(game, "activate r1"), "r1")["wounds"] == 2


def test_only_its_own_seat_reads_the_cards_that_it_chooses_among(melee):
    game = melee(red=CARD.replace("id = 'c'", "id = 'c', name = 'Fury'"), dice="auto")
    game.play("override cards red discard")
    assert ["Fury" in game.pending.prompt(seat=seat) for seat in (None, "blue", "red")] == [
        False,
        False,
        True,
    ]
