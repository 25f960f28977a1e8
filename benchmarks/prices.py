"""`arbitre price` where the answer is known: on made-up chances, then in real games."""

import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from math import exp, floor, log
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

from arbitre.analysis.worth.purchases import Market
from benchmarks.timing import Row

# So many fellows at 1 point; how steeply the log-odds rise with the log of the army's size; the piece's true
# worth and listed price; its army's log-odds with it; the most trials.
MADE_UP = {
    "a fair piece in a large army": (9, 8, 1, 1, 0, 200),
    "a bargain in a large army": (9, 8, 2.5, 1, 0.5, 200),
    "a useless piece": (5, 8, 0, 1, 0, 700),
    "a fair piece in a small army that wins 69%": (3, 8, 1, 1, 0.8, 1500),
    "a dear piece in a small army": (3, 8, 1, 2, 0, 1500),
    "a bargain in a small army": (2, 6, 2.6, 1, -0.6, 1500),
    "a fair piece that decides the game, in an army that wins 76%": (4, 25, 1, 1, 1.14, 300),
}
# The first piece's profile, in a duel of five against five at 10 points.
KNOWN = {
    "A twin of its fellows, at their 10 points": "life = 10, points = 10",
    "The same twin, listed at 20": "life = 10, points = 20",
    "One with twice their life and skill, listed at 10": "life = 20, brawl = 4, points = 10",
}


def _chance_of_winning(fellows: int, steepness: float, worth: float, lead: float) -> Callable[[float], float]:
    def with_whole(bought: int) -> float:
        return 1 / (1 + exp(-lead - steepness * log(max(fellows + bought, 0.2) / (fellows + worth))))

    return lambda x: with_whole(floor(x)) * (1 - x % 1) + with_whole(floor(x) + 1) * (x % 1)


def coverage(case: str, searches: int) -> float:
    fellows, steepness, worth, listed, lead, budget = MADE_UP[case]
    chance, random, held = _chance_of_winning(fellows, steepness, worth, lead), Random(case), 0
    kept = chance(worth)
    for _ in range(searches):
        search = Market({str(id): 1 for id in range(fellows)}).search(listed, 0.1, budget)
        while stage := search.next_stage():
            for points in stage:
                bought = floor(points + random.random())
                lead = (random.random() < chance(bought)) - (random.random() < kept)
                # A twin in its place plays the very same game.
                search.add(points, 0 if bought == worth == 1 else lead)
        found = search.estimate()
        held += (found.low or 0) <= worth and (found.high is None or worth <= found.high)
    return held / searches


def priced(scenario: str, piece: str, *flags: str) -> str:
    command = [sys.executable, "-m", "arbitre", "price", scenario, piece, "--seed", "1", "--json", *flags]
    before = os.times().children_user
    found: Any = json.loads(subprocess.check_output(command))
    seconds = os.times().children_user - before
    return "{worth} ({low} to {high}): {games} games".format_map(found) + f", {seconds:.0f} s of processor"


def _brawl(first: str) -> str:
    fellows = ["life = 10, points = 10"] * 5
    sides = {"red": [first, *fellows[1:]], "blue": fellows}
    return 'ruleset = "duel"\nrounds = 30\n' + "".join(
        f'[[sides]]\nid = "{id}"\n' + "".join(f"[[sides.pieces]]\nprofile = {{ {it} }}\n" for it in pieces)
        for id, pieces in sides.items()
    )


def measure(quick: bool) -> Iterator[Row]:
    searches, flags = (50, ("--games", "200")) if quick else (500, ())
    for case in MADE_UP:
        yield f"Intervals that hold the true worth, of {searches}: {case}", f"{coverage(case, searches):.1%}"
    with TemporaryDirectory() as folder:
        for name, profile in KNOWN.items():
            (file := Path(folder, "brawl.toml")).write_text(_brawl(profile))
            yield name, priced(str(file), "r1", "--games", "600", *flags)
    yield (
        "A Halberdier, at 22 points, in `hell-dorado/standard`",
        priced("hell-dorado/standard", "Halberdier", *flags),
    )
