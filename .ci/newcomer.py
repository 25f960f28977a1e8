"""Use the installed Arbitre as a newcomer would: python newcomer.py compiled|uncompiled."""

import json
import os
import re
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

import arbitre
from arbitre.table.geometry import COMPILED

ARBITRE = str(Path(sys.executable).with_name("arbitre"))
SOURCES = Path(__file__).parents[1] / "src" / "arbitre"
fetch = build_opener(ProxyHandler({})).open


def run(*words: str, encoding: str = "utf-8") -> str:
    environment = {**os.environ, "PYTHONIOENCODING": encoding}
    return subprocess.check_output([ARBITRE, *words], env=environment, encoding=encoding, timeout=300)


def play_in_the_page(url: str) -> None:
    def ask(path: str, body: object = None, token: str | None = None) -> dict:
        headers = {"Content-Type": "application/json"} | (
            {"Authorization": f"Bearer {token}"} if token else {}
        )
        data = None if body is None else json.dumps(body).encode()
        return json.load(fetch(Request(f"{url}/api/{path}", data, headers), timeout=30))

    for file in re.findall(r'"(page/[^"]+)"', fetch(url, timeout=30).read().decode()):
        assert fetch(f"{url}/{file}", timeout=30).read()
    assert json.load(fetch(f"{url}/page/text/fr.json", timeout=30))
    created = ask("games", {"scenario": "hell-dorado/intro", "seed": 1, "bots": {"blue": "search"}})
    path, token = f"games/{created['id']}", created["seats"]["red"]
    answered_while_it_thought = 0
    for _ in range(6000):
        game = ask(path, token=token)
        if game["result"]:
            break
        if game["pending"]["seat"] == "red":
            ask(
                f"{path}/commands", {"version": game["version"], "command": game["pending"]["default"]}, token
            )
        else:
            answered_while_it_thought += 1
            time.sleep(0.05)
    assert game["result"]
    assert answered_while_it_thought


assert {"compiled": True, "uncompiled": False}[sys.argv[1]] == COMPILED
assert Path(arbitre.__file__).is_relative_to(sys.prefix)
tracked = subprocess.check_output(["git", "ls-files"], cwd=SOURCES, text=True).splitlines()
absent = [file for file in tracked if not Path(arbitre.__file__).parent.joinpath(file).exists()]
assert tracked
assert not absent, f"Not installed: {absent}"
bots = ("--seat", "red=tactician", "--seat", "blue=tactician")
assert "Tour 1" in run("play", "hell-dorado/intro", *bots, "--lang", "fr", encoding="cp1252")
assert json.loads(run("simulate", "duel/intro", "--games", "8", "--workers", "2", "--json"))["games"] == 8
with tempfile.TemporaryDirectory() as data:
    serve = [ARBITRE, "serve", "--port", "0", "--data", data, "--no-browser"]
    with subprocess.Popen(serve, stdout=subprocess.PIPE, text=True) as server:
        try:
            play_in_the_page(re.search(r"http://[\w.]+:\d+", server.stdout.readline())[0])
        finally:
            server.terminate()
print("It serves its page, and plays.")
