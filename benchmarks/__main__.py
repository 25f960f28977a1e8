"""Measure Arbitre beside its peers, in one run.

python run.py benchmark [--quick] [NAME...]
"""

import argparse
import os
import platform
from importlib import import_module

from arbitre.table.geometry import COMPILED

SUITES = (
    "decisions",
    "clones",
    "scaling",
    "environment",
    "odds",
    "files",
    "rules",
    "cards",
    "windows",
    "random_armies",
    "workers",
    "server",
    "heavy_games",
    "site",
    "site_geometry",
    "matches",
    "hints",
    "prices",
    "review",
    "card_play",
    "scripts",
    "search",
)

if __name__ == "__main__":
    parser = argparse.ArgumentParser(prog="run.py benchmark", description=__doc__.splitlines()[0])
    parser.add_argument("--quick", action="store_true", help="fewer games: a look, not a figure")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"some of: {', '.join(SUITES)}")
    arguments = parser.parse_args()
    if unknown := set(arguments.names) - set(SUITES):
        parser.error(f"no benchmark is called {', '.join(unknown)}")
    geometry = "compiled" if COMPILED else "uncompiled"
    print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {geometry} geometry\n")
    print("| Measure | Figure |\n| --- | --- |")
    for name in arguments.names or SUITES:
        for row in import_module(f"benchmarks.{name}").measure(arguments.quick):
            print(f"| {' | '.join(row)} |", flush=True)
