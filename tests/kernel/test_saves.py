import copy
import json
import os
from random import Random

import pytest
from kernel import joust as rules
from kernel.samples import BRAWL
from records import awaited_roll, logged, piece, play

import arbitre
from arbitre.kernel import saves
from arbitre.kernel.dice import Pool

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
        ({"version": 2, "novelty": True}, "version", "newer Arbitre"),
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
    save["checkpoint"]["agenda"][0]["blows"][0]["protection"] = 10**30
    assert str(10**30) in str(play(loaded(save, path), "roll =1\nroll =0").view()["log"])


def test_an_untouched_save_is_not_tried_out(joust, reloaded, monkeypatch):
    monkeypatch.setattr(saves, "check_playable", None)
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


def test_a_ruleset_migrates_its_old_saves_version_by_version(joust, path, monkeypatch):
    def migrate(self, checkpoint, version):
        old, new = {1: ("Thrust", "Lunge"), 2: ("Lunge", "Blow")}[version]
        agenda = [step | {"step": new} if step["step"] == old else step for step in checkpoint["agenda"]]
        return checkpoint | {"agenda": agenda}

    save = saved(play(joust, MID_BLOW), path)
    save["checkpoint"]["agenda"][0]["step"] = "Thrust"
    monkeypatch.setattr(rules.Joust, "save_version", 3)
    monkeypatch.setattr(rules.Joust, "migrate", migrate)
    game = loaded(save, path)
    assert (awaited_roll(game), logged(game, "save-resumed")) == (("red", "speed", 2), [])
    assert saved(game, path)["ruleset_version"] == 3
