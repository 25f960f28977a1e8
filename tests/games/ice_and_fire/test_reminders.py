"""Rules and cards that the players apply themselves."""

from pathlib import Path

import pytest
from records import ability, awaited_roll, logged, piece, play, refused

import arbitre
from arbitre.game import referee_of
from arbitre.games.ice_and_fire.rules.corrections import CORRECTIONS
from arbitre.kernel.likely_corrections import recent_reminders

SCENARIO = Path(__file__).parents[2] / "page" / "scenarios" / "reminders.toml"
ATTACK = "activate r1\nattack b1\n"


def dealt(dice="typed"):
    """Red holds its four cards."""
    game = arbitre.new_game(SCENARIO, seed=1, dice=dice)
    while game.pending.purpose == "card":
        game.play("roll")
    return game


def hand(game):
    return {card["id"]: card for card in game.view("red")["sides"]["red"]["hand"]}


def guessed(game, lang="en"):
    *_, reminder = recent_reminders(referee_of(game), 0, lang)
    return {it.label: {to.id: to.command for to in it.recipients} for it in reminder.corrections}


def test_a_reminder_is_offered_at_its_trigger_and_no_die_falls_until_it_is_applied(tmp_path):
    game = play(dealt("auto"), ATTACK + "card red-mist")
    assert "red-mist" not in hand(game)
    game.save(tmp_path / "game.json")
    game = arbitre.load(tmp_path / "game.json")
    assert "applies Red Mist by hand" in game.pending.prompt()

    play(game, f"{guessed(game)['+3 to its attack dice, for one attack']['r1']}\npass")
    rolls = [entry["args"] for entry in game.view()["log"] if entry["args"].get("purpose") == "attack"]
    assert len(rolls[0]["faces"]) == 7 + 2 + 3


def test_a_command_for_what_follows_goes_past_the_wait():
    game = play(dealt(), ATTACK + "card red-mist\nroll =0")
    assert game.view()["active"] is None


def test_corrections_are_guessed_from_the_text_in_either_language():
    game = play(dealt(), ATTACK + "card red-mist")
    assert {label: to["b1"] for label, to in guessed(game).items()} == {
        "Suffers 2 wounds": "override wounds b1 2",
        "Becomes panicked": "override state b1 panicked",
        "+3 to its attack dice, for one attack": "override effect b1 attack-dice 3",
        "Sundering, for one attack": "override effect b1 sundering",
    }
    assert guessed(game, "fr")["Subit 2 blessures"]["r2"] == "override wounds r2 5"


@pytest.mark.parametrize(
    ("text", "commands"),
    [
        ("It suffers -1 to Hit.", ["override effect r1 to-hit -1"]),
        ("It suffers D3 Hits.", ["override effect r1 hits"]),
        ("It suffers 1 Panic Test.", ["override effect r1 panic-test"]),
        ('It shifts 2".', ["override effect r1 shift 2"]),
        ("It restores 2 Wounds.", ["override wounds r1 1"]),
        ("It performs 1 Maneuver Action.", ["override action r1 manoeuvre"]),
        ("Remove 1 Condition token from it.", ["override state r1 weakened 0"]),
        ("Gain 1 Victory Point.", ["override side red points 1"]),
        (
            "Elle subit 3 blessures et devient vulnérable.",
            ["override wounds r1 6", "override state r1 vulnerable"],
        ),
        ("It suffers 99999999999999999999 opinions (.*[", []),
    ],
)
def test_a_phrase_calls_for_its_correction(battle, text, commands):
    profile = f"profile = {{ {ability(f'text = {text!r}')} }}"
    game = battle(r1=f"at = [20, 9], wounds = 3, states = ['weakened'], {profile}", b1="at = [20, 40]")
    found = [to.get("r1") or to.get("red") for to in guessed(play(game, "by-hand gift r1")).values()]
    assert list(filter(None, found)) == commands
    for command in commands:
        game.play(command)


def test_a_partial_card_acts_and_says_which_sentence_does_not():
    game = dealt()
    assert hand(game)["second-wind"]["unread"] == ["If it's raining, draw 1 card."]
    play(game, ATTACK + "card second-wind")
    assert [it["name"] for it in piece(game, "r1")["effects"]] == ["Second Wind"]
    assert [it["text"] for it in logged(game, "ability-text")] == ["If it's raining, draw 1 card."]


def test_a_reminder_is_played_by_hand_at_any_moment_but_only_by_its_holder():
    game = play(dealt(), "activate r1\nend")
    assert game.pending.seat == "blue"
    assert "not in your hand" in str(refused(game, "by-hand omen", "blue"))
    assert refused(game, "by-hand omen red", "blue").rule == "arbitre.seat"
    assert "applies all of Thorns" in str(refused(game, "by-hand thorns", "red"))

    game.play("by-hand omen", "red")
    assert game.view()["sides"]["red"]["cards"]["discards"] == ["omen"]
    assert list(guessed(game)) == ["Becomes weakened"]
    refused(game, "by-hand omen", "red")
    game.play("pass", "red")
    assert game.pending.seat == "blue"


def test_a_card_that_is_played_by_hand_may_be_cancelled(melee):
    game = melee(
        red="cards = [{ id = 'omen', when = 'upkeep', text = 'Crows.' }]",
        blue="cards = [{ id = 'foil', when = 'plays-card', who = 'enemy', instead = true }]",
    )
    play(game, "roll\nroll\nby-hand omen\ncard foil")
    assert logged(game, "ability-cancelled") == [{"ability": "omen"}]
    assert game.pending.kind == "activate"


def test_a_rule_is_switched_to_a_reminder_and_back_and_a_save_keeps_that(tmp_path):
    play(dealt(), "override reminder long-pikes").save(tmp_path / "game.json")
    game = arbitre.load(tmp_path / "game.json")
    assert piece(game, "r1")["abilities"][0]["status"] == "reminder"
    assert awaited_roll(play(game.clone(), ATTACK + "pass"))[2] == 7
    assert "already" in str(refused(game, "override reminder long-pikes"))
    refused(game, "override reminder old-song")

    play(game, "forcer rappel long-pikes non")
    assert awaited_roll(play(game, ATTACK + "pass"))[2] == 9


def test_a_card_that_is_switched_is_still_offered_and_spent_but_does_nothing():
    game = play(dealt(), "override reminder thorns\nactivate r1\nend\nactivate b1\nattack r1\ncard thorns")
    assert "thorns" not in hand(game)
    assert piece(game, "b1")["wounds"] == 0
    assert guessed(game)["Suffers 1 wound"]["b1"] == "override wounds b1 1"


def test_switching_a_card_ends_the_effects_that_it_has_given():
    game = play(dealt(), ATTACK + "card second-wind\noverride reminder second-wind")
    assert piece(game, "r1")["effects"] == []


def test_cards_are_drawn_discarded_and_taken_back_by_correction(melee):
    game = melee(
        top="options = { hand = 1 }", red="cards = [{ id = 'a', when = 'upkeep', text = '?', copies = 4 }]"
    )
    piles = lambda: game.view()["sides"]["red"]["cards"]  # noqa: E731
    play(game, "roll\noverride cards red draw\nroll\noverride cards red discard 2\nchoose 1\nchoose 1")
    assert piles() == {"deck": 2, "hand": 0, "discards": ["a", "a"]}
    play(game, "override cards red recover\nchoose 1\noverride cards red search\nchoose 1")
    assert piles() == {"deck": 1, "hand": 2, "discards": ["a"]}


def course(melee, corrections, seed):
    """An exchange of blows, then a free unit's options, with the referee's dice."""
    game = melee(dice="auto", r2="at = [8, 8]", b1="defence = 3, morale = 8")
    referee_of(game).seed = seed
    play(game, f"override wounds r1 4\n{corrections}\nactivate r1\nattack b1")
    return [entry["text"] for entry in game.view()["log"] if entry["key"] != "overridden"]


@pytest.mark.parametrize("word", [word for word in CORRECTIONS if word not in ("speed", "shift")])
def test_each_effect_changes_an_attack_where_no_ability_has_it(melee, word):
    corrections = f"override effect r1 {word}\noverride effect b1 {word}"
    assert any(course(melee, corrections, seed) != course(melee, "", seed) for seed in range(8))


def test_an_effect_for_one_attack_ends_with_it(melee):
    game = play(
        melee(), "override effect b1 attack-dice 2\nactivate r1\nattack b1\nroll =0\nactivate b1\nattack r1"
    )
    assert awaited_roll(game)[2] == 7


def test_speed_and_a_shift_let_a_unit_go_further(battle):
    game = battle(r1="at = [20, 10], facing = 0", b1="at = [20, 40]")
    play(game, "override effect r1 shift 2\nshift 22,10\nactivate r1")
    refused(game, "manoeuvre go 7")
    play(game, "override effect r1 speed 2\nmanoeuvre go 7")
    assert piece(game, "r1")["at"] == [22, 17]


def test_a_reminder_that_cancels_a_card_offers_to_skip_it(melee):
    game = melee(
        red="cards = [{ id = 'thorns', target = 'enemy', wounds = 2 }]",
        blue="cards = [{ id = 'foil', when = 'plays-card', who = 'enemy', text = 'Cancel it.' }]",
    )
    play(game, "roll\nroll\ncard thorns b1\ncard foil")
    assert piece(play(game.clone(), "pass"), "b1")["wounds"] == 2
    play(game, f"{guessed(game)['What it replaces or cancels does not happen']['blue']}\npass")
    assert piece(game, "b1")["wounds"] == 0
