import pytest
from kernel.samples import installed
from records import play, start


@pytest.fixture
def arena(tmp_path):
    """r1 and r2 against b1, each given as the fields of its profile. They act in that order."""

    def arena(record="", r1="", r2="", b1="", red="", rules=""):
        scenario = f"""
            ruleset = "arena"
            {rules}
            [[sides]]
            id = "red"
            {red}
            [[sides.pieces]]
            id = "r1"
            [sides.pieces.profile]
            {r1}
            [[sides.pieces]]
            id = "r2"
            [sides.pieces.profile]
            {r2}
            [[sides]]
            id = "blue"
            [[sides.pieces]]
            id = "b1"
            [sides.pieces.profile]
            {b1}
        """
        return play(start(tmp_path, scenario), record.replace(";", "\n"))

    with installed(tmp_path, "arena"):
        yield arena
