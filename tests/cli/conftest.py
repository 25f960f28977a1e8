import io
from typing import NamedTuple

import pytest

from arbitre.cli import main

CLASH = """
ruleset = "hell-dorado"
name = "Clash"
rounds = 2
table = { size = [20, 20] }

[[sides]]
id = "red"
pieces = [
  { id = "r1", at = [10, 8], profile = { name = "Guard", move = 4, combat = 3, defence = 4, life = 20 } },
  { id = "r2", at = [2, 2], profile = { move = 4, combat = 3, defence = 4, life = 20, command = 1 } },
]

[[sides]]
id = "blue"
pieces = [{ id = "b1", at = [10, 12], profile = { move = 4, combat = 2, defence = 4, life = 20 } }]
"""


class Run(NamedTuple):
    status: int
    out: str
    err: str


class Keys(io.TextIOWrapper):
    """Standard input, as a pipe or as a person's keyboard."""

    def __init__(self, typed, attended):
        super().__init__(io.BytesIO(typed.encode() if isinstance(typed, str) else typed), "utf-8")
        self.attended = attended

    def isatty(self):
        return self.attended


@pytest.fixture
def run(capsys, monkeypatch, tmp_path):
    """Runs `arbitre` at 80 by 24, in a folder of its own that holds clash.toml."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("COLUMNS", "80")
    monkeypatch.setenv("LINES", "24")
    monkeypatch.delenv("FORCE_COLOR", raising=False)
    (tmp_path / "clash.toml").write_text(CLASH, encoding="utf-8")

    def run(line, typed="", attended=False):
        monkeypatch.setattr("sys.stdin", Keys(typed, attended))
        status = main(line.split())
        return Run(status, *capsys.readouterr())

    return run
