"""Reads the `.txt` files of this folder. A case is an invented card, and some plays of it:

    r1 order: When this unit Activates:
    | Target 1 enemy in Short Range. They become Weakened.
      melee, b2 weakened: activate r1; targets b1; use b1; b1 +weakened

Before a text stands its bearer: a unit, perhaps with `order`, `attachment`, `melee` or `ranged`; a
non-combat unit; or a side, for a tactics card. A play is a situation (see `situations.py`), then its
steps (see `steps.py`). A line that is indented further goes on from the last.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from arbitre.games.ice_and_fire.cards import CardText, Names, keywords_of, passages_of, read_card

UNIT, ADVISER = "Oswin Reed", "Wystan"
NAMES = Names(
    keywords={
        *keywords_of(UNIT),
        *keywords_of(ADVISER),
        *keywords_of("Maud Fenn"),
        "house-marl",
        "commander",
    },
    cards={"Low Tide", "Salt Oath"},
    abilities={"Hired Oars"},
)


@dataclass
class Card:
    id: str
    bearer: str
    form: str
    text: str

    @cached_property
    def reading(self):
        is_card, is_adviser = self.bearer in ("red", "blue"), self.bearer.endswith("n")
        weapon = self.form if self.form in ("melee", "ranged") else None
        trigger, _, effect = self.text.partition(":")
        written = {"trigger": trigger, "effect": effect} if is_card or self.form == "order" else self.text
        text = CardText(
            name="Order: Invention" if self.form == "order" else "Invention",
            id=self.id,
            passages=passages_of(written),
            kind="card" if is_card else "non-combat" if is_adviser else "attack" if weapon else "ability",
            weapon=weapon,
            bearer=() if is_card else (ADVISER if is_adviser else UNIT,),
        )
        return read_card(text, NAMES)


@dataclass
class Play:
    place: str
    cards: list[Card]
    situation: list[str]
    steps: list[str]


def plays() -> Iterator[Play]:
    for path in sorted(Path(__file__).parent.glob("*.txt")):
        cards: list[Card] = []
        for number, line in _lines(path):
            head, _, rest = map(str.strip, line.partition(":"))
            if not line:
                cards = []
            elif line.startswith(" "):
                yield Play(f"{path.name}:{number}", cards, head.split(", "), rest.split("; "))
            else:
                bearer, _, form = head.partition(" ")
                cards.append(Card(f"it{len(cards) or ''}", bearer, form, rest))


def _lines(path: Path) -> Iterator[tuple[int, str]]:
    text = path.read_text("utf-8")
    for found in re.finditer(r"(?m)^(?!#).*(?:\n(?:\||    ).*)*", text):
        line = re.sub(r"\n    +", " ", found[0]).replace("\n| ", "\n")
        yield text.count("\n", 0, found.start()) + 1, line
