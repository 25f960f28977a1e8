"""War of the Ring's real catalogues and Ice and Fire's real card files, which cannot be shipped."""

from functools import cache
from pathlib import Path

from arbitre.formats.lists import Builder, open_builder

FOLDER = Path(__file__).parents[2] / "shared" / "lists" / "ring"
CATALOGUES = sorted(FOLDER.glob("*.cat"))
ABSENT = "skipped: ../shared/lists is absent"
SEASON = FOLDER.with_name("season")
FACTIONS = sorted(path for path in SEASON.glob("*.json") if path.stem != "abilities")


def sources_of(catalogue: Path) -> dict[str, bytes]:
    is_faction = catalogue in FACTIONS
    paths = [SEASON / "abilities.json", SEASON / "neutral.json"] if is_faction else FOLDER.glob("*.gst")
    return {path.name: path.read_bytes() for path in paths if path != catalogue}


@cache
def builder_of(catalogue: Path) -> Builder:
    return open_builder(catalogue.read_bytes(), catalogue.name, sources_of(catalogue))
