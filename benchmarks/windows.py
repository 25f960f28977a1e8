"""How often a game between two real armies of Ice and Fire stops for a reaction."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

import arbitre
from arbitre.formats.scenarios.writing import toml_text
from arbitre.game import referee_of
from arbitre.kernel.effects.reactions import OccasionWindow
from benchmarks.real_armies import LISTS
from benchmarks.real_catalogues import ABSENT, FACTIONS
from benchmarks.timing import Row


def _counted(seed: int, folder: Path) -> Counter[str]:
    armies = {side: folder / f"{side}.toml" for side in ("red", "blue")}
    for number, file in enumerate(armies.values(), start=2 * seed):
        file.write_text(toml_text(LISTS["ice-and-fire"].army(number)), encoding="utf-8")
    game, bot = arbitre.new_game("ice-and-fire/standard", seed, armies=armies), arbitre.bot("tactician", seed)
    counts = Counter[str]()
    while request := referee_of(game).request:
        counts["Decisions"] += 1
        counts["Activations"] += request.kind == "activate"
        if isinstance(request, OccasionWindow):
            counts["Windows for a card or an ability, online"] += 1
            counts["Those with something to play, as against a bot"] += bool(request.offers)
            counts["Those among them that begin a turn"] += bool(request.offers) and request.when == "turn"
        game.play(bot.choose(game))
    return counts


def measure(quick: bool) -> Iterator[Row]:
    if not FACTIONS:
        yield "Windows in a game", ABSENT
        return
    games = 2 if quick else 20
    with TemporaryDirectory() as folder:
        counts = sum((_counted(seed, Path(folder)) for seed in range(games)), Counter[str]())
    for what, count in counts.items():
        each = count / counts["Activations"]
        yield what, f"{count / games / 2:.0f} a side in a game, {each:.1f} an activation"
