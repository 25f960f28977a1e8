"""Random armies from the real catalogues, under the conformance checks.

python -m benchmarks.random_armies [--armies N] [--first N] [--workers N] [--thorough] [--keep DIR]

Armies 0 and 1 meet in one battle, 2 and 3 in the next, and so on. Each battle is played on both tables
under the suite's invariants, is saved and loaded, and then meets one more of the suite's checks, in turn.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from arbitre.formats.lists import random_choices
from arbitre.formats.scenarios.writing import toml_text
from arbitre.testing import CHECKS
from arbitre.testing._trial import TABLES, Trial
from benchmarks.real_catalogues import ABSENT, CATALOGUES, builder_of
from benchmarks.timing import Row

_POINTS = 1_000


def _box(left: int, bottom: int, right: int, top: int) -> list[list[int]]:
    return [[left, bottom], [right, bottom], [right, top], [left, top]]


# The armies start 8″ apart, so that a short game is mostly fighting.
_SCENARIO = {
    "ruleset": "war-of-the-ring",
    "rounds": 2,
    "table": {"size": [60, 36]},
    "terrain": [
        {"kind": "difficult", "ground": "woodland", "defence": 1, "polygon": _box(4, 14, 14, 22)},
        {"kind": "difficult", "ground": "mountain", "polygon": _box(34, 16, 40, 20)},
        {"kind": "cover", "ground": "building", "defence": 2, "polygon": _box(48, 14, 56, 22)},
    ],
    "sides": [
        {"id": "red", "army": "red.toml", "zone": _box(0, 0, 60, 14)},
        {"id": "blue", "army": "blue.toml", "zone": _box(0, 22, 60, 36)},
    ],
}


def _army(number: int) -> str:
    """Each catalogue in turn, and in the end against each other."""
    shift = number // len(CATALOGUES) * (number % 2)
    builder = builder_of(CATALOGUES[(number + shift) % len(CATALOGUES)])
    army = builder.read(random_choices(builder, _POINTS, number)).army
    assert army
    return toml_text(army)


def _played_on_both_tables(scenario: Path, seed: int) -> None:
    for table in TABLES:
        with Trial(scenario, seed, "auto", table) as trial:
            trial.play_on(decisions=trial.random.randrange(20, 80))
        with trial.reloaded() as loaded:
            loaded.play_on()


def _failures(first: int, thorough: bool, keep: Path | None) -> list[str]:
    """Of the battle between that army and the next."""
    in_turn = list(CHECKS.values())
    checks: list[Callable[[Path, int], None]] = [_played_on_both_tables]
    checks += in_turn if thorough else [in_turn[first // 2 % len(in_turn)]]
    with nullcontext(str(keep / str(first))) if keep else TemporaryDirectory() as name:
        (folder := Path(name)).mkdir(parents=True, exist_ok=True)
        try:
            files = {"red": _army(first), "blue": _army(first + 1), "battle": toml_text(_SCENARIO)}
            for stem, text in files.items():
                (folder / f"{stem}.toml").write_text(text, encoding="utf-8")
            for check in checks:
                check(folder / "battle.toml", first)
        # Whatever goes wrong is a finding, and must not stop the other battles.
        except Exception as error:
            again = f"python -m benchmarks.random_armies --first {first} --armies 2 --keep DIR"
            return [
                f"Armies {first} and {first + 1}: {error}\nTo replay: {again}{' --thorough' * thorough}\n"
            ]
    return []


def _run(
    armies: int, first: int = 0, workers: int = 2, thorough: bool = False, keep: Path | None = None
) -> Row:
    start, failed, battles = perf_counter(), 0, range(first, first + armies, 2)
    with ProcessPoolExecutor(workers) as pool:
        for failures in pool.map(partial(_failures, thorough=thorough, keep=keep), battles):
            failed += len(failures)
            print(*failures, end="", file=sys.stderr, flush=True)
    figure = f"{failed} of {len(battles)} battles fail; {(perf_counter() - start) / armies:.1f} s an army"
    return f"{armies} random armies of {_POINTS:,} points, on both tables", figure


def measure(quick: bool) -> Iterator[Row]:
    yield _run(4 if quick else 2 * len(CHECKS)) if CATALOGUES else ("Random armies", ABSENT)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--armies", type=int, default=1_000)
    parser.add_argument("--first", type=int, default=0, help="the number, and the seed, of the first army")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--thorough", action="store_true", help="every check of the suite, on every battle")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep each battle's files there")
    if not CATALOGUES:
        sys.exit(ABSENT)
    title, figure = _run(**vars(parser.parse_args()))
    print(f"{title}: {figure}")
    sys.exit(not figure.startswith("0 "))
