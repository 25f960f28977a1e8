import pytest
from records import awaited_roll, piece, play, refused

import arbitre

ADVISER = "profile = { kind = 'non-combat' }"
DECK = """cards = [
  { id = 'a', copies = 4, when = 'kills', draw = 1 },
  { id = 'b', copies = 2, when = 'kills', draw = 1 },
]"""


def idle_round(game):
    round = game.view()["round"]
    while game.result is None and game.view()["round"] == round:
        game.play(game.pending.default)
    return [side["points"] for side in game.view()["sides"].values()]


def test_the_crown_is_a_panic_test_at_minus_one(melee):
    game = play(melee(r2=ADVISER, b2=ADVISER), "activate r2")
    assert {refused(game, c).rule for c in ("claim crown r1", "march 3")} == {"ice-and-fire.board"}
    play(game, "claim crown b1\nroll 3 4\nroll 1\nactivate b2")
    assert piece(game, "b1")["wounds"] == 2
    assert refused(game, "claim crown r1").rule == "ice-and-fire.board"
    slots = game.view()["board"]["slots"]
    assert [(slot["word"], slot["piece"], slot["side"]) for slot in slots[:2]] == [
        ("crown", "r2", "red"),
        ("wealth", None, None),
    ]


def test_wealth_heals_and_removes_a_token(melee):
    game = play(
        melee(r2=ADVISER), "override wounds r1 5\noverride state r1 weakened\noverride state r1 panicked"
    )
    play(game, "activate r2\nclaim wealth r1\ntoken panicked")
    assert (piece(game, "r1")["wounds"], piece(game, "r1")["states"]) == (2, ["weakened"])


def test_tactics_draws_two_and_places_a_token_that_stays(melee):
    game = play(melee(red=DECK, r2=ADVISER, dice="auto"), "activate r2\nclaim tactics b1\ntoken vulnerable")
    assert game.view()["sides"]["red"]["cards"]["hand"] == 5
    idle_round(game)
    assert piece(game, "b1")["states"] == ["vulnerable"]
    assert not any(slot["piece"] for slot in game.view()["board"]["slots"])


def test_a_free_action_leaves_the_activation_as_it_was(melee):
    game = play(melee(r2=ADVISER, r3=ADVISER), "activate r2\nclaim combat r1\nattack b1\nroll =0")
    assert not piece(game, "r1")["activated"]
    play(game, "activate b1\nend\nactivate r1\nend\nactivate r3\nclaim manoeuvre r1\nretreat 3\nroll 6 6")
    assert piece(game, "r1")["at"] == [20, 17]


def test_with_the_board_full_the_others_count_as_activated(melee):
    game = melee(**dict.fromkeys(("r2", "r3", "r4", "b2", "b3", "b4"), ADVISER))
    zones = ("crown", "wealth", "tactics idle", "combat", "manoeuvre")
    for id, zone in zip(("r2", "b2", "r3", "b3", "r4"), zones, strict=True):
        play(game, f"activate {id}\nclaim {zone}")
    assert list(game.pending.options) == ["activate b1"]
    assert piece(game, "b4")["activated"]


def test_upkeep_discards_and_draws_up_to_three_and_never_reshuffles(melee):
    game = play(melee(red=DECK), "drew a\ndrew a\ndrew b\nactivate r1\nend\nactivate b1\nend")
    assert game.view()["phase"] == "upkeep"
    play(game, "discard a\ndiscard b\npass\ndrew a\ndrew b")
    play(game, "activate b1\nend\nactivate r1\nend\ndiscard a\ndiscard a\ndiscard b\nroll")
    assert game.view()["sides"]["red"]["cards"] == {"deck": 0, "hand": 1, "discards": list("aaabb")}


@pytest.mark.parametrize("hand", ["aaa", "bbb"])
def test_a_window_opens_whatever_the_hand_and_takes_one_card(melee, hand):
    effect = "target = 'self', modify = { attacks = 1 }, until = 'attack'"
    fury = f"{{ id = 'a', copies = 3, when = 'attacks', {effect} }}"
    game = melee(red=f"cards = [{fury}, {{ id = 'b', copies = 3, when = 'kills', text = 'Cheer.' }}]")
    play(game, "".join(f"drew {card}\n" for card in hand) + "activate r1\nattack b1")
    assert (game.pending.kind, game.pending.seat) == ("window", "red")
    assert "hand" not in game.view("blue")["sides"]["red"]
    assert refused(game, "card b").rule == "arbitre.cards"
    game.play("card a" if hand == "aaa" else "pass")
    assert awaited_roll(game) == ("red", "attack", 8 if hand == "aaa" else 7)


@pytest.mark.parametrize(("at", "wounds", "points"), [(20, 0, 1), (22, 0, 0), (20, 4, 0)])
def test_an_objective_scores_from_round_2_if_covered_and_not_outranked(melee, at, wounds, points):
    game = play(melee(top=f"objectives = [{{ at = [{at}, 20] }}]"), f"override wounds r1 {wounds}")
    assert idle_round(game) == [0, 0]
    assert idle_round(game) == [points, 0]


@pytest.mark.parametrize(("blue", "winner"), [(9, "red"), (10, None)])
def test_ten_points_win_at_upkeep_for_a_side_that_is_ahead(melee, blue, winner):
    game = play(melee(), f"override side red points 10\noverride side blue points {blue}")
    assert game.result is None
    idle_round(game)
    assert (game.result and game.result.winner) == winner


@pytest.mark.parametrize(("points", "winner"), [(6, "blue"), (5, None)])
def test_a_tie_goes_to_the_costlier_survivors(melee, points, winner):
    game = melee("points = 5", f"points = {points}", top="rounds = 1")
    idle_round(game)
    assert game.result.winner == winner


def test_a_side_with_no_combat_unit_loses_at_once(melee):
    assert (
        play(melee(b2=ADVISER), "override side blue points 9\noverride wounds b1 12").result.winner == "red"
    )


@pytest.mark.parametrize(
    ("fields", "complaint"),
    [
        ({"r2": f"at = [5, 5], {ADVISER}"}, "never on the table"),
        ({"r2": "in = 'r1'"}, "attachments"),
        ({"red": "cards = [{ id = 'a', copies = 21, draw = 1 }]"}, "21 cards"),
        ({"red": "cards = [{ id = 'a', heal = 1 }]"}, "no combat unit is concerned"),
        ({"r1": "weapons = [{ id = 'melee' }]"}, "is taken"),
        ({"r1": "abilities = [{ id = 'a', with = 'bow', modify = { hit = 1 } }]"}, "bow"),
        ({"top": "options = { panic = 'd6' }"}, "d6"),
    ],
)
def test_a_senseless_scenario_is_refused(melee, fields, complaint):
    with pytest.raises(arbitre.InvalidFile, match=complaint):
        melee(**fields)


@pytest.mark.parametrize("then", ["pass", "activate b1"])
def test_a_player_who_names_no_token_places_the_first(melee, then):
    game = play(melee(r2=ADVISER), "activate r2\nclaim tactics b1")
    assert list(game.pending.options) == ["token weakened", "token vulnerable", "token panicked"]
    assert piece(play(game, then), "b1")["states"] == ["weakened"]


def test_a_side_whose_windows_pass_still_gets_the_attack_that_it_claims(melee):
    game = play(melee(r2=ADVISER), "auto-pass on\nactivate r2\nclaim combat r1\nattack b1")
    assert awaited_roll(game) == ("red", "attack", 7)


def test_a_side_with_no_deck_left_is_not_asked_to_discard(melee):
    game = melee(red="cards = [{ id = 'a', when = 'kills', draw = 1 }]")
    assert play(game, "drew a\nactivate r1\nend\nactivate b1\nend").view()["round"] == 2


def test_a_card_of_the_turn_may_ask_for_a_zone(melee):
    card = "cards = [{ id = 'a', if = ['holds-crown'], target = 'enemy', wounds = 1 }]"
    game = play(melee(red=card, r2=ADVISER), "drew a")
    assert game.pending.kind == "activate"
    play(game, "activate r2\nclaim crown\nactivate b1\nend\ncard a b1")
    assert piece(game, "b1")["wounds"] == 1
