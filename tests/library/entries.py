"""Every rule of every game's library."""

from functools import cache
from typing import NamedTuple

from arbitre.formats.reading.library import bundled_library
from arbitre.formats.scenarios.profiles import read_piece
from arbitre.kernel.registry import find_ruleset, ruleset_ids


class Entry(NamedTuple):
    game: str
    id: str

    def __str__(self):
        return f"{self.game}.{self.id}"

    @property
    def ruleset(self):
        return find_ruleset(self.game)

    @property
    def library(self):
        return bundled_library(self.ruleset.package)

    @property
    def reference(self):
        """A parameter with no default is given as 1, which will do for a number or a keyword."""
        parameters = self.library.parameters_of(self.id)
        return {"rule": self.id, **{name: 1 for name, default in parameters.items() if default is None}}

    @property
    def ability(self):
        """It is read and checked as it would be in a player's file."""
        return _read(self)


@cache
def _read(entry):
    _, profile = read_piece(entry.ruleset, "piece", {"abilities": [entry.reference]})
    return profile.abilities[0]


def with_granted(ability):
    yield ability
    for clause in ability.numbered:
        for granted in clause.grant:
            yield from with_granted(granted)


ENTRIES = [
    Entry(game, id) for game in ruleset_ids() for id in bundled_library(find_ruleset(game).package).rules
]
