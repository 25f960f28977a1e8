"""A scenario as it is stored, for a game or as an upload."""

from functools import lru_cache

from msgspec import json

from arbitre.formats.saves import positions
from arbitre.kernel.model.ruleset import Setup


def encode_scenario(setup: Setup) -> bytes:
    return json.encode(positions.stored_scenario(setup))


@lru_cache(maxsize=32)
def decode_scenario(scenario: bytes) -> Setup:
    return positions.setup_from(json.decode(scenario))
