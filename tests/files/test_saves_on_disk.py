import errno
import json
import os

import pytest
from files.samples import MUSTER, SCENARIO, refusal, written

import arbitre
from arbitre.formats.reading.disk import write_atomically
from arbitre.formats.reading.syntax import parse_json


def test_a_save_that_an_editor_has_saved_again_still_loads(start, tmp_path):
    game, path = start(SCENARIO), tmp_path / "game.json"
    game.save(path)
    text = json.dumps(json.loads(path.read_bytes()), indent=2, ensure_ascii=False)
    written(path, text.replace("\n", "\r\n").encode("utf-16"))
    assert arbitre.load(path).view() == game.view()


@pytest.mark.parametrize(
    ("text", "place", "cause"),
    [
        ('{\n  "été": ?\n}', "2:10", "not valid JSON"),
        ('{\n  "a": [1, 2', "2:13", "stops short"),
        ('{"a": NaN}', "1:7", "not valid JSON"),
        ("[" * 65 + "]" * 65, "", "limit of 64 levels"),
        ("[" * 100_000, "", "limit of 64 levels"),
    ],
    ids=lambda value: value[:12],
)
def test_broken_json_is_placed(tmp_path, text, place, cause):
    error = refusal(arbitre.load, written(tmp_path / "game.json", text))
    assert error.place == place
    assert cause in error.text


def test_nesting_may_reach_its_limit():
    text = "[" * 64 + "1" + "]" * 64
    assert parse_json(text, "deep.json") == json.loads(text)


def test_a_save_cannot_open_another_file(start, tmp_path):
    path = tmp_path / "game.json"
    start(MUSTER).save(path)
    save = json.loads(path.read_bytes())
    save["scenario"]["sides"][0]["army"] = str(tmp_path / "band.toml")
    error = refusal(arbitre.load, written(path, json.dumps(save)))
    assert error.place == "scenario.sides.0.army"
    assert "unknown field" in error.text


def test_a_failed_write_leaves_the_old_file_whole(tmp_path, monkeypatch):
    def full_disk(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = written(tmp_path / "game.json", b"old")
    monkeypatch.setattr(os, "fsync", full_disk)
    assert "the disk is full" in refusal(write_atomically, path, b"new").text
    assert {file.name: file.read_bytes() for file in tmp_path.iterdir()} == {"game.json": b"old"}


def test_a_write_needs_a_place_for_a_file(tmp_path):
    assert "folder does not exist" in refusal(write_atomically, tmp_path / "no" / "game.json", b"new").text
    assert "a folder, not a file" in refusal(write_atomically, tmp_path, b"new").text


@pytest.mark.skipif(os.name != "posix", reason="links and permissions differ on Windows")
def test_a_write_keeps_links_and_permissions(tmp_path):
    path, link = written(tmp_path / "game.json", b"old"), tmp_path / "link.json"
    path.chmod(0o600)
    link.symlink_to(path)
    write_atomically(link, b"new")
    assert (path.read_bytes(), path.stat().st_mode & 0o777, link.is_symlink()) == (b"new", 0o600, True)
