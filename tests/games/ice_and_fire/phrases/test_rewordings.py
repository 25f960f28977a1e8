"""Another wording of a phrase is read just as the usual one is, which `test_phrases.py` plays."""

import re
from pathlib import Path

import pytest
from games.ice_and_fire.phrases.cases import Card

TABLE = Path(__file__).with_name("rewordings.pairs").read_text("utf-8")
PAIRS = [line for line in TABLE.splitlines() if not line.startswith("#")]


def effects(data):
    """Without the card's text, or the ids that are made from it."""
    if isinstance(data, dict):
        return {name: effects(it) for name, it in data.items() if name not in ("id", "text")}
    return list(map(effects, data)) if isinstance(data, list) else data


@pytest.mark.parametrize("pair", PAIRS)
def test_two_wordings_mean_the_same(pair):
    bearer, _, text = pair.replace(" / ", "\n").partition(": ")
    other, usual = (Card("it", bearer, "", re.sub(r"\[(.*?)\|(.*?)]", half, text)) for half in (r"\1", r"\2"))
    assert (other.reading.status, usual.reading.status) == ("applied", "applied")
    assert effects(other.reading.ability) == effects(usual.reading.ability)
