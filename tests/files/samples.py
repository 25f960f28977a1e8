"""Small Hell Dorado files, for tests to vary."""

import pytest

import arbitre

SCENARIO = """\
ruleset = "hell-dorado"
name = "Le gué d’Été"
rounds = 4

[[terrain]]
kind = "blocking"
polygon = [[20, 20], [24, 20], [24, 23]]

[[objectives]]
at = [15, 15]
side = "red"

[[sides]]
id = "red"
zone = [[0, 0], [30, 0], [30, 8], [0, 8]]

[[sides.pieces]]
id = "r1"
at = [10, 7]
states = ["immobilised"]
profile = { name = "L'aîné", move = 4.5, defence = 5, officer = true }

[[sides.pieces]]
id = "r2"
at = [5, 5]

[sides.pieces.profile]
life = 6
abilities = [
  { id = "mend", use = "active", cost = 1, target = "self", heal = 2 },
]

[[sides]]
id = "blue"
zone = [[0, 25], [30, 25], [30, 30], [0, 30]]

[[sides.pieces]]
id = "b1"
at = [15, 27]
"""

ARMY = """\
ruleset = "hell-dorado"
name = "The Ashen Band"

[profiles.captain]
name = { en = "Old Captain", fr = "Vieux capitaine" }
life = 12

[profiles.ghoul]
move = 5

[[pieces]]
id = "boss"
profile = "captain"

[[pieces]]
profile = "ghoul"
count = 2
"""

MUSTER = """\
ruleset = "hell-dorado"

[[sides]]
id = "red"
zone = [[0, 0], [30, 0], [30, 8], [0, 8]]
army = "band.toml"

[[sides]]
id = "blue"
zone = [[0, 22], [30, 22], [30, 30], [0, 30]]
pieces = [{ id = "b1" }]
"""


def written(path, content):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def changed(text, old, new):
    assert old in text
    return text.replace(old, new, 1)


def refusal(read, *arguments, **named):
    """The error that reading raises, which must be sayable in both languages."""
    with pytest.raises(arbitre.InvalidFile) as caught:
        read(*arguments, **named)
    error = caught.value
    assert error.text.startswith(error.file)
    assert error.in_language("fr") != error.text
    return error
