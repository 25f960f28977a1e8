"""The tactician plays invented cards, orders and influence to some purpose."""

import pytest
from records import adviser, dealt, deck, having, play

import arbitre
from arbitre.game import referee_of
from arbitre.games.ice_and_fire.ruleset import IceAndFire

STRIKE = "activate r1\nattack b1\n"
ON_ITSELF = "target = 'self', until = 'attack'"
FAR = "at = [40, 5]"


def choice(game):
    return arbitre.bot("tactician", seed=1).choose(game)


@pytest.mark.parametrize(
    ("own", "card", "played"),
    [
        ("", "modify = { sundering = 1 }, reroll = 'attack'", True),
        ("modify = { sundering = 1 }", "modify = { sundering = 1 }", False),
        ("", "modify = { highest-dice = 1 }", False),
        ("", "modify = { blocks = 3 }", False),
        ("", "modify = { hit = -1 }", False),
        (
            "",
            "modify = { attacks = 3 }, later = [{ when = 'attack-ends', target = 'subject', wounds = 9 }]",
            False,
        ),
        ("", "later = [{ when = 'attack-ends', wounds = 3 }]", True),
        ("", "choices = 2, choose = [{ modify = { attacks = 3 } }, { wounds = 9 }]", False),
        ("", "choose = [{ modify = { attacks = 3 } }, { wounds = 9 }]", True),
        ("", "points = 1", True),
        ("", "enemy_points = 1", False),
    ],
)
def test_a_card_is_played_only_if_it_adds_something(melee, own, card, played):
    lasting = ", until = 'attack'" if card.startswith(("modify", "later")) else ""
    cards = deck(fury=f"when = 'attacks', target = 'self', {card}{lasting}")
    game = play(dealt(melee(having(own) if own else "", red=cards)), STRIKE)
    assert (choice(game) == "card fury") == played


@pytest.mark.parametrize(("hits", "answer"), [(1, "card again"), (7, "pass")])
def test_a_reroll_is_kept_for_a_bad_throw(melee, hits, answer):
    cards = deck(again=f"when = 'rolls-attack', {ON_ITSELF}, reroll = 'attack'")
    game = play(dealt(melee("attacks = [8]", red=cards)), f"{STRIKE}roll ={hits}")
    assert choice(game) == answer


@pytest.mark.parametrize(("dice", "answer"), [("1 1", "card steady"), ("6 6", "activate b1")])
def test_a_test_is_saved_only_when_it_has_failed(melee, dice, answer):
    cards = deck(steady="when = 'rolls-morale', target = 'self', until = 'test', waive = ['morale']")
    assert choice(play(dealt(melee(blue=cards)), f"{STRIKE}roll =1\nroll =0\nroll {dice}")) == answer


@pytest.mark.parametrize(
    ("card", "answer"), [("wounds = 3", "card plot"), ("modify = { range = 1 }", "pass")]
)
def test_only_a_card_that_matters_is_cancelled(melee, card, answer):
    blue = deck(plot="when = 'plays-card', who = 'enemy', instead = true")
    game = dealt(melee(red=deck(fury=f"when = 'attacks', {card}"), blue=blue))
    assert choice(play(game, STRIKE + "card fury")) == answer


@pytest.mark.parametrize(("zone", "answer"), [("combat r1", "pass"), ("wealth r1", "card bribe")])
def test_a_zone_is_replaced_only_by_something_better(melee, zone, answer):
    cards = deck(bribe="when = 'claims', instead = true, then = [{ target = 'enemy', wounds = 2 }]")
    game = play(dealt(melee("attacks = [12]", r2=adviser(), red=cards)), f"activate r2\nclaim {zone}")
    assert choice(game) == answer


@pytest.mark.parametrize("zone", ["crown", "manoeuvre"])
def test_a_zone_is_claimed_for_what_a_card_in_hand_makes_of_it(melee, zone):
    cards = deck(fury=f"when = 'activation', if = ['you-hold-{zone}'], target = 'enemy', wounds = 9")
    game = play(dealt(melee(r2=adviser(), red=cards.replace("when", "who = 'enemy', when"))), "activate r2")
    assert choice(game).startswith(f"claim {zone}")


def test_a_zone_is_claimed_for_what_an_adviser_makes_of_it(melee):
    envoy = adviser("when = 'claims', if = ['zone-wealth'], target = 'enemy', wounds = 6")
    assert choice(play(melee(r2=envoy), "activate r2")).startswith("claim wealth")


@pytest.mark.parametrize(
    ("sway", "influenced"),
    [
        ("modify = { attacks = 2 }", "r1"),
        ("modify = { hit = -1 }", "b1"),
        ("when = 'attacks', wounds = 1", "r1"),
        ("when = 'attacks', target = 'self', wounds = 1", "b1"),
    ],
)
def test_influence_goes_where_it_will_tell(melee, sway, influenced):
    envoy = adviser(f"when = 'claims', target = 'any', grant = [{{ id = 'sway', {sway} }}]")
    game = melee(r2=envoy, r3=FAR, b2="at = [40, 45]")
    assert choice(play(game, "activate r2\nclaim crown")) == f"pick {influenced}"


@pytest.mark.parametrize(("by", "answer"), [(1, "card oath r1"), (-1, "pass")])
def test_a_card_is_attached_for_what_it_may_come_to_give(melee, by, answer):
    oath = f"{{ id = 'sworn', if = ['lost-ranks > 0'], modify = {{ hit = {by} }} }}"
    assert (
        choice(dealt(melee(red=deck(oath=f"target = 'friend', until = 'game', grant = [{oath}]")))) == answer
    )


def test_abilities_are_taken_from_the_enemy_that_has_the_best(melee):
    cards = deck(hush="target = 'any', suppress = ['abilities']")
    game = dealt(melee(having("modify = { hit = 1 }"), having("modify = { attacks = 4 }"), red=cards, b2=FAR))
    assert choice(game) == "card hush b1"


@pytest.mark.parametrize(("at", "answer"), [("[20, 28]", "card dash r1"), ("[20, 45]", "pass")])
def test_an_action_is_granted_only_to_a_unit_that_would_take_it(battle, at, answer):
    cards = deck(dash="target = 'friend', perform = ['charge']", idle="draw = 1, remind = 'Wait'")
    game = dealt(battle(red=cards, r1="at = [20, 20]", r2=FAR, b1=f"at = {at}, facing = 180"))
    assert choice(game) == answer


CARDS = deck(
    dud="when = 'attacks', remind = 'Nothing'",
    gem="when = 'attacks', wounds = 4",
    jab="when = 'attacks', wounds = 1",
)


def label(game):
    return referee_of(game).request.cards[int(choice(game).split()[1]) - 1][1]


def test_the_worst_card_is_discarded_and_the_best_taken(melee):
    game = play(dealt(melee(having("when = 'activation', discard = 1"), red=CARDS)), "activate r1")
    assert label(game) == "dud"
    game = melee(having("when = 'activation', take = {}"), red=CARDS, top="options = { hand = 0 }")
    assert label(play(game, "activate r1")) == "gem"


def test_at_upkeep_a_useless_card_makes_way_and_a_good_one_stays(melee):
    game = melee(red=CARDS, top="options = { hand = 2 }")
    play(game, "drew dud\ndrew gem\nactivate r1\nend\nactivate b1\nend")
    assert choice(game) == "discard dud"
    assert choice(play(game, "discard dud")) == "pass"


def test_an_enemy_gets_the_token_that_will_cost_it_most(melee):
    game = melee(b1="attacks = [14]", r2=adviser())
    assert choice(play(game, "activate r2\nclaim tactics b1")) == "token weakened"
    game = melee(b1="attacks = [1], morale = 2", r2=adviser())
    assert choice(play(game, "activate r2\nclaim tactics b1")) == "token vulnerable"


@pytest.mark.parametrize(
    ("has", "answer"), [("modify = { hit = 1 }", "card mend r1"), ("forbid = ['healing']", "pass")]
)
def test_no_card_is_spent_on_a_unit_that_cannot_be_healed(melee, has, answer):
    game = dealt(melee(having(has), red=deck(mend="when = 'activation', target = 'friend', heal = 3")))
    assert choice(play(game, "override wounds r1 3\nactivate r1")) == answer


def test_bots_can_weigh_every_word_but_those_of_the_set_up():
    words, weighed = IceAndFire.vocabulary, IceAndFire.advice.valuation.effects
    tables = (
        words.figures,
        words.rerolls,
        words.bans,
        words.waivers,
        words.states,
        words.actions,
        words.effects,
        words.counters,
    )
    worthless = {
        name for table in tables for name, word in table.items() if not (word.worth or name in weighed)
    }
    # `able` does nothing itself: its branches have the worth.
    assert worthless == {"deployment", "own-edge", "flank-edge", "bounty", "able"}
