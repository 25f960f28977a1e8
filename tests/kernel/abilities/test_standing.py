import pytest
from records import piece


def having(*clauses):
    return "abilities = [" + ", ".join(f'{{ id = "a{n}", {it} }}' for n, it in enumerate(clauses)) + "]"


@pytest.mark.parametrize(
    ("clauses", "dice"),
    [
        (["modify = { power = 3 }", "modify = { power = -1 }"], 4),
        (["set = { power = 7 }", "set = { power = 5 }", "modify = { power = 1 }"], 6),
        (["at_least = { power = 5 }", "modify = { power = 1 }"], 6),
        (["at_most = { power = 3 }", "modify = { power = 9 }", "modify = { power = -1 }"], 2),
        (['set = { power = "other.nerve * 2 + 1" }'], 7),
        (['modify = { power = "nerve / 2" }'], 4),
        (['set = { power = "power + 1" }'], 6),  # A circle ends.
        (['modify = { power = 2 }, for_each = { some = "friend" }'], 6),
        (["modify = { power = 1 }, clauses = [{ modify = { power = 2 } }]"], 5),
    ],
)
def test_effects_apply_in_their_order(arena, clauses, dice):
    assert arena("hit b1", r1=having(*clauses)).pending.dice == dice


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ('"attacking"', True),
        ('"hurt"', False),
        ('"other.defending"', True),
        ('{ any = ["hurt", "attacking"] }', True),
        ('{ all = ["hurt", "attacking"] }', False),
        ('{ not = "hurt" }', True),
        ('{ of = "other", keyword = ["elf", "orc"] }', True),
        ('{ keyword = "orc" }', False),
        ('"nerve < other.nerve"', True),
        ('"nerve + 2 < other.nerve"', False),
        ('{ some = "ally", keyword = "king" }', True),
        ('{ some = "enemy", keyword = "king" }', False),
        ('{ fallen = "any" }', False),
        ('{ has = "a0" }', True),
    ],
)
def test_conditions(arena, condition, holds):
    r1 = having(f"if = [{condition}], modify = {{ power = 1 }}")
    game = arena("hit b1", r1=r1, r2='keywords = ["king"]', b1='keywords = ["orc"]\nnerve = 5')
    assert game.pending.dice == 2 + holds


def test_one_ability_counts_once_however_many_have_it(arena):
    banner = having('target = "friend", aura = 6, modify = { power = 1 }')
    assert arena("hit b1", r1=banner, r2=banner).pending.dice == 3


def test_a_standing_clause_bears_on_whoever_its_piece_is_up_against(arena):
    b1 = having('if = "defending", target = "other", at_most = { power = 1 }')
    assert arena("hit b1", b1=b1).pending.dice == 1
    assert arena("pass; pass; hit r1", b1=b1).pending.dice == 2


def test_a_side_has_abilities_of_its_own(arena):
    red = having('target = "friend", each = true, target_if = [{ keyword = "elf" }], modify = { power = 1 }')
    assert arena("hit b1", red=red, r1='keywords = ["elf"]').pending.dice == 3
    assert arena("hit b1", red=red).pending.dice == 2


def test_a_granted_ability_lasts_as_long_as_its_grant(arena):
    r2 = having('target = "ally", aura = 6, grant = [{ id = "fury", when = "attacks", wounds = 5 }]')
    assert piece(arena("hit b1", r2=r2), "b1")["wounds"] == 5
    assert piece(arena("pass; hit b1", r2=r2), "b1")["wounds"] == 0
    assert piece(arena("override remove r2; hit b1", r2=r2), "b1")["wounds"] == 0


def test_a_suppressed_ability_comes_back(arena):
    b1 = having('when = "attacked", uses = 1, per = "game", suppress = ["a0"], until = "turn"')
    game = arena("hit b1", r1=having("modify = { power = 3 }"), b1=b1)
    assert game.pending.dice == 2
    for command in ("roll =0", "pass", "pass", "hit b1"):
        game.play(command)
    assert game.pending.dice == 5


@pytest.mark.parametrize(
    ("which", "again", "wounds"), [("hit", 3, 4), ("hit ones", 2, 3), ("hit successes", 1, 1)]
)
def test_rerolls(arena, which, again, wounds):
    game = arena("hit b1; roll 1 1 2 5", r1="power = 4\n" + having(f'reroll = ["{which}"]'))
    assert (game.pending.purpose, game.pending.dice) == ("reroll", again)
    game.play("roll" + " 6" * again)
    assert piece(game, "b1")["wounds"] == wounds
