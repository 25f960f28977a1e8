"""Attached cards, influence, delayed triggers, choices, searches and cancelling."""

import pytest
from records import adviser, dealt, deck, having, piece, play, refused

import arbitre

STRIKE = "activate r1\nattack b1\n"
NOT_FRIENDLY = "{ not = ['friendly'] }"


def hand(game, side="red"):
    return sorted(card["id"] for card in game.view(side)["sides"][side]["hand"])


def reading(game, id, lang="en"):
    return game.view(lang=lang)["pieces"][id]["abilities"][0]["reading"]


def test_a_delayed_effect_acts_once_at_its_own_trigger(melee):
    fury = "when = 'attacks', optional = true, target = 'self', until = 'turn'"
    game = melee(having(fury + ", later = [{ when = 'attack-ends', target = 'subject', wounds = 2 }]"))
    assert piece(play(game, STRIKE + "use r1 a0"), "r1")["wounds"] == 0
    assert piece(play(game, "roll =0"), "r1")["wounds"] == 2
    play(game, "override action r1 attack\nattack b1\npass\nroll =0")
    assert piece(game, "r1")["wounds"] == 2
    assert (
        "just once until the end of the turn, when this unit completes an attack"
        in reading(game, "r1").lower()
    )


@pytest.mark.parametrize(("zone", "states"), [("crown", ["weakened"]), ("wealth", [])])
def test_a_delayed_effect_on_an_enemy_stays_its_owners(melee, zone, states):
    later = "{ when = 'claimed', if = ['zone-crown'], target = 'friend', state = 'weakened' }"
    spy = adviser(f"when = 'activation', who = 'enemy', target = 'subject', later = [{later}]")
    game = play(melee(r2=adviser(), b2=spy), f"activate r2\nclaim {zone}")
    assert piece(game, "b1")["states"] == states


def test_an_attached_card_lasts_until_it_detaches_and_is_not_among_the_discards(melee):
    vow = "{ id = 'vowed', modify = { attacks = 2 }, clauses = [{ when = 'panics', detach = true }] }"
    cards = deck(vow=f"when = 'activation', target = 'self', until = 'game', grant = [{vow}]")
    recall = having("when = 'attack-ends', optional = true, take = { from = ['discards'] }")
    game = play(dealt(melee(recall, red=cards)), "activate r1\ncard vow\nattack b1")
    assert game.pending.dice == 9
    assert play(game, "roll =0").pending.kind == "activate"
    play(game, "activate b1\nattack r1\nroll =1\nroll =0\nroll 1 1\nroll 1")
    play(game, "activate b1\nend\n" + STRIKE)
    assert game.pending.dice == 7
    assert hand(play(game, "roll =0\nuse r1 a0\nchoose 1")) == ["vow"]


def test_an_influence_tells_friend_from_enemy_and_ends_with_the_round(melee):
    def grant(side, by):
        return f"{{ target_if = [{side}], grant = [{{ id = 'sway{by}', modify = {{ attacks = {by} }} }}] }}"

    sway = (
        f"when = 'claims', target = 'any', then = [{grant(repr('friendly'), 1)}, {grant(NOT_FRIENDLY, -1)}]"
    )
    for target, dice in (("b1", 6), ("r1", 7)):
        game = play(
            melee(r2=adviser(sway)), f"activate r2\nclaim crown\npick {target}\nactivate b1\nattack r1"
        )
        assert game.pending.dice == dice
    assert play(game, "roll =0\n" + STRIKE).pending.dice == 8
    assert play(game, "roll =0\nactivate b1\nend\n" + STRIKE).pending.dice == 7


def test_losing_all_abilities_spares_the_innate_and_the_granted(melee):
    own = having(
        "modify = { attacks = 1 }",
        "kind = 'innate', modify = { attacks = 2 }",
        "kind = 'innate', grant = [{ id = 'gift', modify = { attacks = 4 } }]",
    )
    game = melee(own, having("target = 'enemy', aura = 0, suppress = ['abilities']"))
    assert play(game, STRIKE).pending.dice == 13


def test_a_kind_of_ability_can_be_suppressed(melee):
    order = having("kind = 'order', when = 'attacks', optional = true, uses = 1, wounds = 1")
    assert play(melee(order), STRIKE).pending.kind == "window"
    assert (
        play(melee(order, having("target = 'enemy', each = true, suppress = ['order']")), STRIKE).pending.dice
        == 7
    )


@pytest.mark.parametrize("table", ["measured", "declared"])
def test_a_distance_of_nothing_is_contact_and_needs_no_question(melee, table):
    game = melee(b1=having("target = 'enemy', aura = 0, modify = { attacks = -1 }"), table=table)
    assert play(game, STRIKE).pending.dice == 6
    assert "in contact with it" in reading(game, "b1")


def test_so_many_different_branches_are_chosen(melee):
    options = ", ".join(f"{{ modify = {{ attacks = {by} }} }}" for by in (1, 2, 4))
    scars = having(f"when = 'attacks', target = 'self', choices = '1 + lost-ranks', choose = [{options}]")
    assert play(melee(scars), STRIKE + "choose 3").pending.dice == 11
    game = play(melee(scars), "override wounds r1 4\n" + STRIKE + "choose 3")
    assert refused(game, "choose 3")
    assert play(game, "choose 1").pending.dice == 5 + 5
    assert play(melee(scars), "override wounds r1 8\n" + STRIKE).pending.dice == 4 + 7


def test_a_branch_may_say_that_it_can_be_retaken(melee):
    options = "{ wounds = 1, again = true }, { wounds = 5 }"
    game = melee(having(f"when = 'attacks', choices = 2, choose = [{options}]"))
    assert piece(play(game, STRIKE + "choose 1\nchoose 1"), "b1")["wounds"] == 2


@pytest.mark.parametrize(("limit", "wounds"), [("", 5), (", limit = 3", 3)])
def test_wounds_are_counted_for_each_piece_and_held_to_a_limit(melee, limit, wounds):
    each = "for_each = { of = 'owner', some = 'friend' }"
    game = melee(having(f"when = 'attacks', wounds = 2, plus = '1', {each}{limit}"), r2="at = [5, 5]")
    assert piece(play(game, STRIKE), "b1")["wounds"] == wounds


def test_a_party_can_be_left_out_of_the_targets(melee):
    others = "target = 'friend', each = true, target_if = [{ not = [{ is = 'subject' }] }], state = 'marked'"
    heard = having(f"when = 'attacks', who = 'friend', {others}")
    game = melee(r2=f"at = [5, 5], profile = {{ {heard} }}")
    play(game, STRIKE)
    assert [piece(game, id)["states"] for id in ("r1", "r2")] == [[], ["marked"]]


def test_each_ability_keeps_its_own_tokens(melee):
    def spending(tokens, token):
        terms = f"starts_with = {{ tokens = {tokens} }}, cost = {{ tokens = 1 }}, optional = true"
        return f"{terms}, when = 'activation', target = 'enemy', state = '{token}'"

    game = melee(r2=adviser(spending(2, "weakened"), spending(0, "panicked")))
    assert play(game, "activate r2").pending.options == ["pass", "use r2 a0 b1"]
    assert piece(play(game, "use r2 a0 b1"), "r2")["abilities"][0]["counters"] == {"tokens": 1}
    assert reading(game, "r2").startswith("It begins the game with 2 tokens.")


@pytest.mark.parametrize(("die", "dice"), [(3, 7), (2, 9)])
def test_a_card_cancels_another(melee, die, dice):
    red = deck(fury="when = 'attacks', target = 'self', modify = { attacks = 2 }")
    blue = deck(plot="when = 'plays-card', who = 'enemy', chance = 3, instead = true")
    game = play(dealt(melee(red=red, blue=blue)), STRIKE + f"card fury\ncard plot\nroll {die}")
    assert (game.pending.dice, hand(game), hand(game, "blue")) == (dice, [], [])


def test_a_cancellation_can_be_cancelled(melee):
    plot = "when = 'plays-card', who = 'enemy', instead = true"
    red = deck(fury="when = 'attacks', target = 'self', modify = { attacks = 2 }", plot=plot)
    game = dealt(melee(red=red, blue=deck(plot=plot)))
    assert play(game, STRIKE + "card fury\ncard plot\ncard plot").pending.dice == 9


def test_a_cancelled_order_is_still_spent(melee):
    order = having("kind = 'order', when = 'attacks', optional = true, uses = 1, wounds = 2")
    game = play(
        melee(order, having("when = 'uses-order', who = 'enemy', instead = true")), STRIKE + "use r1 a0"
    )
    assert (piece(game, "b1")["wounds"], piece(game, "r1")["abilities"][0]["used"]) == (0, 1)


def test_a_zone_can_be_cancelled_by_its_target_or_kept_from_it(melee):
    game = melee(b1=having("when = 'targeted', if = ['by-zone', 'by-enemy'], instead = true"), r2=adviser())
    assert play(game, "activate r2\nclaim crown b1").pending.kind == "activate"
    game = play(melee(b1=having("forbid = ['enemy-zones']"), r2=adviser()), "activate r2")
    assert refused(game, "claim crown b1").rule == "ice-and-fire.board"


def test_a_unit_kept_from_its_sides_cards_opens_no_window(melee):
    red = deck(fury="when = 'attacks', target = 'self', modify = { attacks = 2 }")
    game = dealt(melee(having("forbid = ['friendly-cards']"), red=red))
    assert play(game, STRIKE).pending.kind == "roll"


def test_a_search_is_secret_and_finds_only_what_it_names(melee):
    cards = deck(
        a="draw = 1, copies = 3, when = 'kills'",
        b="draw = 1, kind = 'rare', when = 'kills'",
        c="draw = 1, when = 'kills'",
    )
    game = melee(having("when = 'activation', take = { among = ['rare'] }"), red=cards)
    play(game, "drew a\ndrew a\ndrew a\nactivate r1")
    assert game.pending.options == ["choose 1"]
    assert hand(play(game, "choose 1")) == ["a", "a", "a", "b"]
    assert "Red takes a card from the deck." in [entry["text"] for entry in game.view("blue")["log"]]


def test_a_side_discards_what_it_chooses(melee):
    cards = deck(a="draw = 1, when = 'kills'", b="draw = 1, when = 'kills'")
    game = dealt(melee(having("when = 'activation', discard = 1"), red=cards))
    assert hand(play(game, "activate r1\nchoose 2")) == ["a"]


def test_a_zone_may_count_as_controlled_and_you_are_the_abilitys_side(melee):
    claim = adviser("if = ['on-board'], modify = { control-crown = 1 }")
    answer = having(
        "when = 'attacks', who = 'enemy', if = ['you-hold-crown'], target = 'subject', wounds = 1"
    )
    game = melee(answer, r2=claim)
    assert piece(play(game, "activate r2\nclaim wealth\nactivate b1\nattack r1"), "b1")["wounds"] == 1
    game = melee(answer, r2=claim)
    assert piece(play(game, "activate r1\nend\nactivate b1\nattack r1"), "b1")["wounds"] == 0


def test_only_a_clause_that_says_so_targets_a_non_combat_unit(melee):
    for wanted, marked in (("non-combat", "b2"), ("unactivated", "b1")):
        mark = having(f"when = 'activation', target = 'enemy', target_if = ['{wanted}'], state = 'marked'")
        game = play(melee(mark, b2=adviser()), "activate r1")
        assert [id for id in ("b1", "b2") if piece(game, id)["states"]] == [marked]


def test_tokens_are_placed_swapped_and_removed_by_choice(melee):
    game = melee(
        having(
            "when = 'attacks', token = 1",
            "when = 'attack-ends', swap_token = true",
            "when = 'attacked', remove_token = true",
        )
    )
    assert piece(play(game, STRIKE + "token panicked"), "b1")["states"] == ["panicked"]
    assert refused(play(game, "roll =0"), "token panicked")
    assert piece(play(game, "token vulnerable"), "b1")["states"] == ["vulnerable"]
    assert piece(play(game, "activate b1\nattack r1"), "b1")["states"] == []


def test_effects_on_a_side_happen_once_and_at_their_moment(melee):
    game = melee(
        having(
            "when = 'round-begins', if = ['round = 2', 'first-player'], points = 2",
            "when = 'turn-ends', who = 'enemy', enemy_points = 1, first_player = true",
        )
    )
    view = play(game, "activate r1\nend\nactivate b1\nend").view()
    assert (view["first"], view["sides"]["red"]["points"], view["sides"]["blue"]["points"]) == ("red", 2, 1)


def test_a_hand_may_be_larger(melee):
    game = melee(having("modify = { hand-size = 1 }"), red=deck(a="draw = 1, copies = 9, when = 'kills'"))
    assert len(hand(dealt(game))) == 4


def test_orders_may_be_refreshed(melee):
    order = "kind = 'order', when = 'attacks', optional = true, uses = 1, wounds = 1"
    game = melee(having(order, "when = 'attack-ends', target = 'self', refresh = true"))
    assert piece(play(game, STRIKE + "use r1 a0\nroll =0"), "r1")["abilities"][0]["used"] == 0


def test_one_of_two_orders_is_refreshed_as_its_player_chooses(melee):
    order = "kind = 'order', when = 'attacks', optional = true, uses = 1, wounds = 1"
    game = melee(having(order, order, "when = 'attack-ends', target = 'self', refresh = true"))
    play(game, STRIKE + "use r1 a0\nuse r1 a1\nroll =0\nchoose 2")
    assert [it["used"] for it in piece(game, "r1")["abilities"][:2]] == [1, 0]


def test_an_order_with_two_triggers_serves_once(melee):
    offer = "optional = true, uses = 1, wounds = 1"
    order = f"kind = 'order', when = 'attacks', {offer}, clauses = [{{ when = 'attack-ends', {offer} }}]"
    assert play(melee(having(order)), STRIKE + "pass\nroll =0").pending.kind == "window"
    assert play(melee(having(order)), STRIKE + "use r1 a0\nroll =0").pending.kind == "activate"


def test_a_zone_is_replaced_only_once(melee):
    offer = "when = 'claims', optional = true, instead = true, target = 'enemy', wounds = 1"
    game = play(melee(r2=adviser(offer, offer)), "activate r2\nclaim wealth\nuse r2 a0 b1")
    assert (game.pending.kind, piece(game, "b1")["wounds"]) == ("activate", 1)


def test_a_unit_may_be_kept_from_influence_but_not_from_other_abilities(melee):
    sway = (
        "kind = 'influence', when = 'claims', target = 'enemy', grant = [{ id = 'x', modify = { hit = -1 } }]"
    )
    advisers = adviser(sway, "when = 'claims', target = 'enemy', wounds = 1")
    game = play(melee(b1=having("forbid = ['enemy-influence']"), r2=advisers), "activate r2\nclaim wealth")
    assert (piece(game, "b1")["wounds"], len(piece(game, "b1")["abilities"])) == (1, 1)


def test_a_unit_that_cannot_heal_gains_nothing_from_the_wealth_zone(melee):
    game = melee(having("forbid = ['healing']"), r2=adviser())
    assert piece(play(game, "override wounds r1 2\nactivate r2\nclaim wealth r1"), "r1")["wounds"] == 2


def test_zones_and_lost_units_are_counted(melee):
    count = adviser("when = 'claimed', target = 'enemy', wounds = 'zones + 2 * units-lost'")
    game = melee(r2=count, r3="at = [40, 5], profile = {}")
    assert piece(play(game, "override wounds r3 12\nactivate r2\nclaim wealth"), "b1")["wounds"] == 3


def test_an_opponent_is_made_to_discard(melee):
    game = dealt(
        melee(having("when = 'attacks', enemy_discards = 1"), blue=deck(x="when = 'upkeep', draw = 1"))
    )
    assert hand(play(game, STRIKE + "choose 1"), "blue") == []


def test_no_window_opens_for_branches_that_could_do_nothing(melee):
    branches = "{ if = ['you-hold-crown'], wounds = 1 }, { target = 'self', heal = 1 }"
    mend = having(f"when = 'attacks', optional = true, then = [{branches}]")
    assert play(melee(mend), STRIKE).pending.kind == "roll"
    assert play(melee(mend), "override wounds r1 1\n" + STRIKE).pending.kind == "window"


@pytest.mark.parametrize(
    ("ability", "cause"),
    [
        ("when = 'attacks', later = [{ wounds = 1 }]", "later only works"),
        ("when = 'attacks', wounds = 1, choices = 2", "choices only works"),
        ("when = 'attacks', state = 'marked', limit = 2", "limit only works"),
        ("when = 'turn', target = 'subject', wounds = 1", "subject only works"),
        ("starts_with = { gold = 1 }, modify = { hit = 1 }", "gold"),
    ],
)
def test_what_could_not_act_is_refused(melee, ability, cause):
    with pytest.raises(arbitre.InvalidFile, match=cause):
        melee(having(ability))
