"""Bots weigh abilities that they have never seen. In the arena a wound is worth 1, and a favour 2."""

import pytest

import arbitre
from arbitre.game import referee_of
from arbitre.kernel.valuation.candidates import candidates
from arbitre.kit.abilities import card_worth, lasting_worth, trigger_worth


def having(fields, more=""):
    return f'{more}\nabilities = [{{ id = "gift", when = "attacks", {fields} }}]'


def offered(fields, more=""):
    return having(f"optional = true, {fields}", more)


def choice(game):
    return arbitre.bot("tactician", seed=1).choose(game)


def prospects(game):
    return {str(it.command): it.prospect for it in candidates(referee_of(game).request, ())}


CURSE = '{ id = "curse", when = "dawn", wounds = 4 }'
VENOM = '{ id = "venom", when = "attacks", wounds = 4 }'


@pytest.mark.parametrize(
    ("fields", "used"),
    [
        ("wounds = 1", True),
        ('target = "self", wounds = 1', False),
        ('target = "self", modify = { power = 1 }', True),
        ("modify = { power = 1 }", False),
        ("modify = { power = -1 }", True),
        ('target = "self", modify = { nerve = 1 }', False),
        ('target = "self", set = { power = 5 }', True),
        ('target = "self", set = { power = 1 }', False),
        ('target = "self", at_least = { power = 1 }', False),
        ('target = "self", reroll = "hit ones"', True),
        ('target = "self", reroll = "hit successes"', False),
        ('state = "dazed"', True),
        ('target = "self", state = "dazed"', False),
        ('target = "any", each = true, wounds = 2', False),
        (f'target = "self", grant = [{VENOM}]', True),
        (f'target = "self", grant = [{CURSE}]', False),
        (f"grant = [{CURSE}]", True),
        ('wounds = 1, then = [{ target = "self", wounds = 2 }]', False),
        ('wounds = 1, then = [{ target = "self", wounds = 2, optional = true }]', True),
        ('then = [{ by = "opponent", choose = [{ wounds = 9 }, { gain = { favour = 1 } }] }]', False),
        ("then = [{ choose = [{ wounds = 9 }, { gain = { favour = 1 } }] }]", True),
    ],
)
def test_a_bot_uses_what_helps_and_declines_what_harms_or_does_nothing(arena, fields, used):
    game = arena("hit b1", r1=offered(fields))
    assert game.pending.kind == "window"
    assert choice(game) == ("use r1 gift" if used else "pass")


@pytest.mark.parametrize(
    ("fields", "worth"),
    [
        ('wounds = "d6 + 1"', 4.5),
        ('wounds = 2, times = "d3", plus = "d6"', 7.5),
        ('wounds = "20d6"', 20),
        ("chance = 5, wounds = 3", 1),
        ('test = "nerve", failed = [{ wounds = 6 }], passed = [{ target = "self", wounds = 3 }]', 4 - 1),
        ('roll = "2d6", outcomes = [{ from = 2 }, { from = 10, wounds = "roll" }]', (30 + 22 + 12) / 36),
        ("destroy = true", 20),
        ("gain = 1", 2),
    ],
)
def test_dice_tests_and_tables_count_for_their_mean(arena, fields, worth):
    game = arena("hit b1", r1=offered(fields), b1="nerve = 2")
    assert prospects(game)["use r1 gift"] == pytest.approx(worth, abs=0.05)


@pytest.mark.parametrize(("wounds", "answer"), [(1, "pass"), (3, "use r1 gift")])
def test_an_ability_must_bring_more_than_it_costs(arena, wounds, answer):
    abilities = f"""abilities = [
        {{ id = "blessed", when = "dawn", gain = 1 }},
        {{ id = "gift", when = "attacks", optional = true, cost = 1, wounds = {wounds} }},
    ]"""
    assert choice(arena("hit b1", r1=abilities)) == answer


def test_a_bonus_goes_only_to_a_piece_that_will_fight(arena):
    gift = offered('target = "ally", modify = { power = 1 }')
    assert choice(arena("hit b1", r1=gift)) == "use r1 gift r2"
    assert choice(arena("hit b1", r1=gift, r2="power = 0")) == "pass"


def test_what_a_piece_has_already_is_not_given_again(arena):
    gift = offered('target = "self", reroll = "hit"').replace("}]", '}, { id = "keen", reroll = "hit" }]')
    assert choice(arena("hit b1", r1=gift)) == "pass"


@pytest.mark.parametrize("bot", ["tactician", "search"])
def test_a_bot_picks_the_enemy_to_harm_and_stops_before_its_friends(arena, bot):
    game, bot = arena("hit b1", r1=having('target = "any", targets = 2, wounds = 9')), arbitre.bot(bot, 1)
    assert bot.choose(game) == "pick b1"
    game.play("pick b1")
    assert bot.choose(game) == "pass"


@pytest.mark.parametrize(("by", "answer"), [("", "choose 2"), ('by = "opponent",', "choose 3")])
def test_each_side_chooses_the_branch_that_suits_it(arena, by, answer):
    gift = having(f'then = [{{ {by} choose = [{{ wounds = 2 }}, {{ wounds = "d6" }}, {{ wounds = 1 }}] }}]')
    assert choice(arena("hit b1", r1=gift)) == answer


def test_what_an_attack_would_set_off_counts_for_either_side(arena):
    thorns = (
        'abilities = [{ id = "thorns", when = "attacks", who = "enemy", target = "subject", wounds = 1 }]'
    )
    state = referee_of(arena(r1=having('wounds = "d3 + 1"'), b1=thorns)).state
    assert trigger_worth(state, "attacks", "r1", "b1") == pytest.approx(3 - 1)


def test_a_lasting_effect_counts_for_more_the_longer_it_lasts(arena):
    def worth(rounds):
        gift = having(f"modify = {{ power = -1 }}, rounds = {rounds}")
        state = referee_of(arena("hit b1", r1=gift)).state
        return lasting_worth(state, state.pieces["b1"])

    assert [worth(rounds) for rounds in (1, 2, 3, 9)] == pytest.approx([-1, -1.4, -1.8, -1.8])


def test_a_card_is_worth_what_it_does_to_its_target(arena):
    state = referee_of(arena(red=offered('target = "any", wounds = 3'))).state
    assert [card_worth(state, "red", "gift", id) for id in ("b1", "r2")] == pytest.approx([3, -3], abs=0.05)
