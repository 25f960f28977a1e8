"""War of the Ring's ten real catalogues, which cannot be shipped."""

from functools import cache
from pathlib import Path

from arbitre.formats.lists import Builder, open_builder

FOLDER = Path(__file__).parents[2] / "shared" / "lists" / "ring"
CATALOGUES = sorted(FOLDER.glob("*.cat"))
ABSENT = "skipped: ../shared/lists/ring is absent"


@cache
def builder_of(catalogue: Path) -> Builder:
    systems = {path.name: path.read_bytes() for path in FOLDER.glob("*.gst")}
    return open_builder(catalogue.read_bytes(), catalogue.name, systems)
