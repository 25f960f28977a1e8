import pytest
from records import logged

import arbitre

RULES = """
[rules.bane]
name = "Bane"
known_as = ["Slayer"]
parameters = { race = "orc", by = 1 }
if = [{ of = "other", keyword = "$race" }]
modify = { power = "$by" }
[rules.hunter]
grant = [{ rule = "bane", race = "elf" }]
[rules.loop]
grant = "loop"
"""


@pytest.mark.parametrize(
    ("abilities", "dice"),
    [
        ('"bane"', 3),
        ('"slayer", "hunter"', 4),
        ('{ rule = "bane", by = 3 }', 5),
        ('{ rule = "bane", race = "troll" }', 2),
    ],
)
def test_a_named_rule_is_written_out_and_saved_whole(arena, reloaded, abilities, dice):
    game = arena(rules=RULES, r1=f"abilities = [{abilities}]", b1='keywords = ["orc", "elf"]')
    game = reloaded(game)
    game.play("hit b1")
    assert game.pending.dice == dice


def test_two_uses_of_a_rule_are_told_apart_by_their_words(arena):
    game = arena(rules=RULES, r1='abilities = ["bane", { rule = "bane", race = "troll", by = 2 }]')
    assert [it["name"] for it in game.view()["pieces"]["r1"]["abilities"]] == ["Bane (Orc)", "Bane (Troll)"]


def test_a_reminder_is_read_out_at_its_time(arena):
    game = arena("hit b1", r1='abilities = [{ id = "a", when = "attacks", wounds = 1, remind = "Shout." }]')
    assert [it["text"] for it in logged(game, "ability-text")] == ["Shout."]


@pytest.mark.parametrize(
    ("ability", "words"),
    [
        ('"bame"', "did you mean “bane”"),
        ('"loop"', "grants itself"),
        ('{ id = "a", modify = { power = "d6" } }', "no die can be rolled"),
        ('{ id = "a", when = "attacks", wounds = "2 +" }', "not an amount"),
        ('{ id = "a", when = "attacks", wounds = "rank" }', "rank"),
        ('{ id = "a", if = "defending", modify = { power = 1 } }', "never met"),
        ('{ id = "a", if = [{ not = "attacking" }], modify = { power = 1 } }', "never met"),
        ('{ id = "a", when = "dawn", if = "other.hurt", wounds = 1 }', "no other party"),
        ('{ id = "a", when = "attacks", instead = true }', "attacked"),
        ('{ id = "a", when = "attacks", failed = { wounds = 1 } }', "test"),
        ('{ id = "a", when = "attacks", roll = "d6", outcomes = [{ wounds = 1 }] }', "“from”"),
        ('{ id = "a", when = "attacks", then = [{ when = "dawn", wounds = 1 }] }', "whole clause"),
        ('{ id = "a", clauses = [{ wounds = 1 }] }', "clauses[1].wounds"),
        ('{ id = "a", grant = [{ id = "b", modify = { speed = 1 } }] }', "grant.b.modify"),
    ],
)
def test_a_faulty_ability_is_refused_with_its_place_and_cause(arena, ability, words):
    with pytest.raises(arbitre.InvalidFile) as error:
        arena(rules=RULES, r1=f"abilities = [{ability}]")
    assert words in str(error.value)
    assert error.value.in_language("fr") != str(error.value)
