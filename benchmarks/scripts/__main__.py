import argparse

from benchmarks.scripts.matches import FIRST_SEED, contest, scripts_of

parser = argparse.ArgumentParser(prog="python -m benchmarks.scripts")
parser.add_argument("game")
parser.add_argument("names", nargs="*", metavar="SCRIPT", help="parts of their names; by default, all")
parser.add_argument("--games", type=int, default=400, help="the most for one script")
parser.add_argument("--scenario", help="an id or a file; by default, the game's `standard`")
parser.add_argument("--first", type=int, default=FIRST_SEED, help="the first seed")
arguments = parser.parse_args()
scenario = arguments.scenario or f"{arguments.game}/standard"
for name, script in scripts_of(arguments.game).items():
    if not arguments.names or any(part in name for part in arguments.names):
        print(f"{name}: {contest(scenario, script, arguments.games, arguments.first)}", flush=True)
