import copy
import json
import os
from random import Random

import pytest
from kernel import joust as rules
from kernel.samples import BRAWL
from records import awaited_roll, logged, piece, play

import arbitre
from arbitre.cli import main
from arbitre.formats.saves import reading
from arbitre.kernel import limits
from arbitre.kernel.engine.dice import Pool
from arbitre.kernel.language import narrator
from arbitre.kernel.model.events import say

MID_BLOW = "drew duck\ndrew parry\ntilt b1\npass\nroll =2"


@pytest.fixture
def path(tmp_path):
    return tmp_path / "game.json"


def saved(game, path):
    game.save(path)
    return json.loads(path.read_bytes())


def loaded(save, path):
    path.write_text(json.dumps(save))
    return arbitre.load(path)


def finished(game):
    player = arbitre.bot("random", seed=5)
    while game.pending:
        game.play(player.choose(game))
    return game.view(lang="fr")


def test_a_game_goes_on_from_inside_a_step_with_its_secrets(joust, reloaded):
    again = reloaded(play(joust, MID_BLOW))
    assert (again.view("blue"), again.pending) == (joust.view("blue"), joust.pending)
    assert again.view()["log"][0]["text"] == "Hear ye! Round 1."
    assert finished(again) == finished(joust)
    assert reloaded(again).result == joust.result


def test_a_save_needs_no_other_file_and_keeps_any_name(brawl, reloaded, tmp_path):
    game = brawl(scenario=f'name = "L\'\\"été\\" \\\\ {{ $x }} ☃"\n{BRAWL}', seed=2**80)
    (tmp_path / "scenario.toml").unlink()
    assert reloaded(game).view()["name"] == 'L\'"été" \\ { $x } ☃'
    assert finished(reloaded(game)) == finished(game)


def test_a_loaded_game_is_not_undone_beyond_its_save(brawl, reloaded):
    with pytest.raises(arbitre.Refused, match="nothing to undo"):
        reloaded(brawl("activate r1")).undo(consent=True)


def test_an_interrupted_save_leaves_the_old_one(brawl, path, monkeypatch):
    def interrupt(descriptor):
        raise KeyboardInterrupt

    game = brawl()
    old = saved(game, path)
    monkeypatch.setattr(os, "fsync", interrupt)
    with pytest.raises(KeyboardInterrupt):
        play(game, "activate r1").save(path)
    assert json.loads(path.read_bytes()) == old
    assert sorted(file.name for file in path.parent.iterdir()) == ["game.json", "scenario.toml"]


@pytest.mark.parametrize(
    ("change", "place", "words"),
    [
        ({"format": "other"}, "", "not a game saved by Arbitre"),
        ({"version": 99, "novelty": True}, "version", "newer Arbitre"),
        ({"ruleset_version": 99}, "ruleset_version", "newer Arbitre"),
        ({"throws": -1}, "throws", "damaged"),
        ({"dice": "loaded"}, "dice", "damaged"),
    ],
)
def test_a_save_that_cannot_be_read_says_where_and_why(brawl, path, change, place, words):
    with pytest.raises(arbitre.InvalidFile, match=words) as error:
        loaded(saved(brawl(), path) | change, path)
    assert (error.value.file, error.value.place) == (str(path), place)


def test_a_save_edited_with_care_loads(brawl, path):
    save = saved(brawl("override wounds b1 1"), path)
    save["checkpoint"]["state"]["pieces"]["b1"]["wounds"] = 4
    assert piece(loaded(save, path), "b1")["wounds"] == 4


def test_an_absurd_figure_in_a_save_can_still_be_shown(brawl, path):
    save = saved(brawl("activate r1\nmelee b1"), path)
    save["checkpoint"]["agenda"][0]["blows"][0]["cover"] = 10**30
    assert str(10**30) in str(play(loaded(save, path), "roll =1\nroll =0").view()["log"])


def test_an_untouched_save_is_not_tried_out(joust, reloaded, monkeypatch):
    monkeypatch.setattr(reading, "check_playable", None)
    assert reloaded(play(joust, MID_BLOW)).pending == joust.pending


def test_a_save_cut_short_is_refused(brawl, path):
    brawl().save(path)
    whole = path.read_bytes()
    for length in range(0, len(whole), 97):
        path.write_bytes(whole[:length])
        with pytest.raises(arbitre.InvalidFile):
            arbitre.load(path)


def places(data):
    for key in list(data) if isinstance(data, dict) else range(len(data)):
        yield data, key
        if isinstance(data[key], dict | list):
            yield from places(data[key])


def damaged(save, random):
    """The save with one value lost, or changed for nonsense or for another of its values."""
    save = copy.deepcopy(save)
    part = random.choice([save, save["checkpoint"], save["checkpoint"], [save["checkpoint"]["agenda"]]])
    holder, key = random.choice(list(places(part)))
    alike = [other[at] for other, at in places(save) if type(other[at]) is type(holder[key])]
    junk = [None, True, -1, 0, 7, 10**30, 1e308, "", "nobody", [], {}]
    if random.random() < 0.2:
        del holder[key]
    else:
        holder[key] = copy.deepcopy(random.choice(random.choice([alike, junk])))
    return save


@pytest.mark.parametrize("table", ["measured", "declared"])
@pytest.mark.parametrize("record", ["activate r1\nmelee b1\nroll =1", "activate r3\naim b2 mobile"])
def test_a_damaged_save_is_refused_or_playable(brawl, path, record, table):
    save, random, outcomes = saved(brawl(record, table=table), path), Random(1), set()
    for _ in range(100):
        try:
            game = loaded(damaged(save, random), path)
        except arbitre.InvalidFile as error:
            outcomes.add("refused")
            assert error.in_language("fr").startswith(str(path))  # noqa: PT017
        else:
            outcomes.add("played")
            assert finished(game)["result"]
    assert outcomes == {"refused", "played"}


def test_after_a_rule_has_changed_the_game_resumes_at_its_checkpoint(joust, path, monkeypatch):
    def corrected(self, state):
        yield from Pool(state, "red", "lance", 4, 4, rule=rules.TILT)
        return state, ()

    play(joust, MID_BLOW).save(path)
    monkeypatch.setattr(rules.Blow, "run", corrected)
    game = arbitre.load(path)
    assert awaited_roll(game) == ("red", "lance", 4)
    assert game.view()["log"][:-1] == joust.view()["log"]
    assert "A rule has changed" in game.view()["log"][-1]["text"]
    assert finished(game)["result"]


def test_a_step_that_no_longer_runs_takes_the_game_back_to_the_start_of_its_round(joust, path, monkeypatch):
    play(joust, MID_BLOW).save(path)
    monkeypatch.setattr(rules.Blow, "run", None)
    game = arbitre.load(path)
    assert game.view()["log"][: len(joust.view()["log"])] == joust.view()["log"]
    assert logged(game, "save-resumed-round") == [{"round": 1}]
    assert "début du tour 1" in str(game.view(lang="fr")["log"])
    monkeypatch.undo()
    assert finished(game)["result"]


def test_a_rule_that_now_rolls_more_dice_unasked_is_noticed(tmp_path, joust, path, monkeypatch):
    def corrected(self, state):
        yield from Pool(state, "red", "lance", 1, 4, rule=rules.TILT)
        return (yield from ride(self, state))

    ride = rules.Ride.run
    arbitre.new_game("joust/intro", seed=1).save(path)
    monkeypatch.setattr(rules.Ride, "run", corrected)
    assert logged(arbitre.load(path), "save-resumed") == [{}]


@pytest.mark.parametrize("junk", [None, {}, {"state": {}, "agenda": [{"step": "gone"}], "events": 0}])
def test_a_snapshot_that_cannot_be_read_does_not_lose_the_game(joust, path, junk):
    save = saved(play(joust, MID_BLOW), path)
    save["rounds"][0] = junk
    assert finished(loaded(save, path)) == finished(joust)


def test_the_scenario_the_state_and_the_steps_are_written_in_full(joust, path):
    save = saved(joust, path)
    assert {"name": "", "points": None, "life": 12}.items() <= save["scenario"]["sides"][0]["pieces"][0][
        "profile"
    ].items()
    assert {"wounds": 0, "statuses": []}.items() <= save["checkpoint"]["state"]["pieces"]["r1"].items()
    assert saved(arbitre.new_game("hell-dorado/intro"), path)["rounds"][0]["agenda"][0]["gap"] == 0


def test_no_authoring_check_applies(brawl, path):
    save = saved(brawl(), path)
    first, second, _ = save["scenario"]["sides"][0]["pieces"]
    second["at"] = first["at"]
    first["profile"] |= {"life": 5000, "abilities": [{"id": "says-nothing", "when": "the-moon-rises"}]}
    assert piece(loaded(save, path), "r1")["gauges"][0]["full"] == 5000
    first["profile"]["life"] = 10**12
    with pytest.raises(arbitre.InvalidFile, match=r"pieces\.0\.profile\.life: the save is damaged"):
        loaded(save, path)


def test_loading_renders_no_text(joust, reloaded, monkeypatch):
    play(joust, MID_BLOW)
    with monkeypatch.context() as patch:
        patch.setattr(narrator, "_bundle", None)
        patch.setattr(narrator, "_format", None)
        again = reloaded(joust)
    assert again.view() == joust.view()


@pytest.mark.parametrize(
    ("event", "text"),
    [
        ({"key": "gone"}, "gone"),
        ({"key": "gone", "args": {"side": "red", "faces": [1, 2]}}, "gone (side: Red; faces: 1, 2)"),
        ({"key": "overridden", "args": {"side": "red"}}, "overridden (side: Red)"),
        ({"key": "gone", "args": {"why": {"key": "lost", "args": {"x": {}}}}}, "gone (why: lost (x: {}))"),
        ({"key": "gone", "args": {"card": "duck"}, "owner": "red", "secrets": ["card"]}, "gone-unseen"),
    ],
)
def test_an_old_event_whose_message_fails_shows_in_a_plain_form(joust, path, event, text):
    save = saved(joust, path)
    save["log"][0] = {"rule": "joust.gone", **event}
    assert loaded(save, path).view()["log"][0]["text"] == text


def test_a_new_event_whose_message_is_missing_is_still_a_fault(joust, reloaded, monkeypatch):
    def wordless(self, state):
        yield say(rules.TILT, "wordless")
        return state, ()

    game = reloaded(play(joust, "drew duck\ndrew parry"))
    monkeypatch.setattr(rules.Blow, "run", wordless)
    with pytest.raises(narrator.MissingText, match="wordless"):
        play(game, "tilt b1\npass").view()


def commands(game, path):
    return [f"{played['seat']}: {played['command']}" for played in saved(game, path)["commands"]]


def test_the_commands_are_kept_with_their_seats_through_clones_undo_and_loads(joust, path, reloaded):
    start = ["red: drew duck", "blue: drew parry"]
    twin = play(joust, "drew duck\nPIOCHE parry").clone()
    joust.play("override wounds r1 1", "blue")
    assert commands(joust, path) == [*start, "blue: override wounds r1 1"]
    joust.undo()
    assert commands(joust, path) == commands(twin, path) == start
    assert commands(play(reloaded(twin), "tilt b1"), path) == [*start, "red: tilt b1"]
    assert saved(twin, path)["commands_complete"]


def test_the_commands_give_the_same_game_again(path):
    game, again = (arbitre.new_game("ice-and-fire/intro", seed=3) for _ in range(2))
    end = finished(game)
    for played in saved(game, path)["commands"]:
        again.play(played["command"], played["seat"])
    assert again.view(lang="fr") == end


def test_a_roll_too_long_to_type_is_kept(joust, reloaded):
    again = reloaded(play(joust, "drew duck\ndrew parry\ntilt b1\npass\noverride roll 1000\nroll"))
    assert (again.view(), awaited_roll(again)) == (joust.view(), ("red", "speed", 2))


def test_a_save_larger_than_any_other_file_opens(brawl, path, monkeypatch):
    game = brawl(scenario=f'description = "{"long " * 100_000}"\n{BRAWL}')
    game.save(path)
    monkeypatch.setattr(limits, "FILE_BYTES", 100_000)
    assert arbitre.load(path).view() == game.view()
    assert main(["check", str(path)]) == 0


def test_text_comes_back_as_it_was_written(brawl, reloaded):
    game = brawl(scenario=f'description = "a\\n\\u0303"\n{BRAWL}')
    assert reloaded(game).view() == game.view()
