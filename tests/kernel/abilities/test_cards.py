"""What views, prompts and manuals show of abilities."""

import pytest
from records import piece, play, start

import arbitre
from arbitre.formats.scenarios.manual import library_examples, named_rules, whole_book
from arbitre.formats.scenarios.reader import reader_for
from arbitre.kernel.registry import find_ruleset, ruleset_ids

DRUMS = (
    "{ id = 'drums', name = 'Drums', target = 'ally', aura = 6,"
    " modify = { speed = 2, defence = -1, hit = 1 } }"
)


@pytest.fixture
def battle(tmp_path):
    def battle(r1="", r2="", red="", **settings):
        scenario = f"""ruleset = "ice-and-fire"
            [[sides]]
            id = "red"
            {red}
            pieces = [
                {{ id = "r1", at = [5, 5], profile = {{ abilities = [{r1}] }} }},
                {{ id = "r2", at = [12, 5], profile = {{ abilities = [{r2}] }} }},
            ]
            [[sides]]
            id = "blue"
            pieces = [{{ id = "b1", at = [20, 30] }}]"""
        return start(tmp_path, scenario, **settings)

    return battle


def test_a_card_shows_present_figures_and_their_causes(battle):
    game = battle(r2=DRUMS)
    by = [{"name": "Drums", "owner": "r2"}]
    assert piece(game, "r1")["changes"] == {
        "speed": {"now": 7, "printed": 5, "by": by},
        "defence": {"now": "3+", "printed": "4+", "by": by},
    }
    (effect,) = piece(game, "r1")["effects"]
    assert effect["reading"] == "This unit needs 1 less on its saves, has +1 to hit and has +2 Speed."
    away = piece(play(game, "override place r2 40,5"), "r1")
    assert (away["changes"], away["effects"]) == ({}, [])


def test_a_declared_table_is_not_asked_and_its_auras_are_not_taken_for_granted(battle):
    game = battle(r2=DRUMS, table="declared")
    assert (piece(game, "r1")["changes"], piece(game, "r1")["effects"][0]["unsure"]) == ({}, True)
    assert game.pending.kind == "activate"


def test_its_own_standing_ability_is_a_cause_and_is_not_told_twice(battle):
    seen = piece(battle(r1="{ id = 'slow', at_most = { speed = 3 } }"), "r1")
    assert (seen["changes"]["speed"]["now"], seen["effects"]) == (3, [])


def test_each_ability_has_its_status_its_reading_and_its_own_text(battle):
    abilities = piece(
        battle(
            "{ id = 'a', text = 'Quick.', modify = { speed = 1 } }, { id = 'b', text = 'Sing.' },"
            " { id = 'c', when = 'upkeep', heal = 1, remind = 'Sing.' }"
        ),
        "r1",
    )["abilities"]
    assert [(it["status"], it["text"]) for it in abilities] == [
        ("applied", "Quick."), ("reminder", "Sing."), ("partial", ""),
    ]  # fmt: skip
    assert abilities[0]["reading"] == "This unit has +1 Speed."


def test_abilities_that_are_granted_or_suppressed_show_while_they_are(battle):
    def shown():
        return {it["id"]: (it["granted"], it["suppressed"]) for it in piece(game, "r1")["abilities"]}

    swap = (
        "{ id = 's', target = 'ally', aura = 6, suppress = ['old'], grant = [{ id = 'new', text = 'New.' }] }"
    )
    game = battle(r1="{ id = 'old', modify = { hit = 1 } }", r2=swap)
    assert shown() == {"old": (False, True), "new": (True, False)}
    play(game, "override wounds r2 12")
    assert shown() == {"old": (False, False)}


def test_a_side_shows_its_abilities_but_not_its_cards(battle):
    red = "abilities = [{ id = 'omen', when = 'upkeep', draw = 1 }]\ncards = [{ id = 'c', text = 'Secret.' }]"
    (omen,) = battle(red=red, dice="auto").view("blue")["sides"]["red"]["abilities"]
    assert omen["reading"] == "As upkeep begins, you draw a card."


def test_counters_show_on_a_piece_and_on_a_side(arena):
    gain = "abilities = [{ id = 'a', when = 'attacks', gain = 2 }]"
    view = arena("hit b1", r1=gain, red=gain).view()
    assert view["pieces"]["r1"]["figures"]["favour"] == 2
    assert (view["sides"]["red"]["counters"], view["sides"]["red"]["favour"]) == (["favour"], 2)


def test_options_are_labelled_with_their_sentences(battle):
    choice = (
        "{ id = 'a', name = 'Plan', when = 'activation', choose = [{ if = ['wounded'], heal = 1 },"
        " { modify = { speed = 1 } }, { state = 'marked', then = [{ optional = true, wounds = 1 }] }] }"
    )
    game = play(battle(choice), "activate r1")
    assert game.pending.prompt().splitlines()[:2] == [
        "What does Red choose for Plan?",
        "choose 2 – This unit has +1 Speed until the end of the round.",
    ]
    assert play(game, "choose 3").pending.prompt("fr").splitlines() == [
        "Rouge peut appliquer cet effet de Plan, ou passer.",
        "choose 1 – Cette unité subit 1 blessure.",
    ]


def test_an_attachment_is_no_reminder():
    pieces = arbitre.new_game("ice-and-fire/standard").view()["pieces"].values()
    assert {it["status"] for seen in pieces for it in seen["abilities"]} == {"applied"}


@pytest.mark.parametrize("id", ruleset_ids())
def test_a_manual_lists_every_word_and_every_named_rule(id):
    ruleset = find_ruleset(id)
    assert dict(library_examples(ruleset)).keys() == reader_for(ruleset).library.rules.keys()
    for lang in ("en", "fr"):
        manual = whole_book(id, lang)
        assert [word.name for word in ruleset.vocabulary.words if f"| `{word.name}" not in manual] == []
        assert all(rule.text in manual for rule in named_rules(id, lang))
