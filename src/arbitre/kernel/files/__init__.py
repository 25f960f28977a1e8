"""The one reader of users' files: scenarios, armies, scripts and saves."""

from arbitre.kernel.files.armies import Army, load_army
from arbitre.kernel.files.disk import read_text, write_atomically
from arbitre.kernel.files.scenarios import load_scenario, scenario_from_data
from arbitre.kernel.files.sources import kind_of
from arbitre.kernel.files.writing import toml_text

__all__ = [
    "Army",
    "kind_of",
    "load_army",
    "load_scenario",
    "read_text",
    "scenario_from_data",
    "toml_text",
    "write_atomically",
]
