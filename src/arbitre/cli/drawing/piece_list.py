"""Each side's score, and its pieces at a glance."""

from collections.abc import Iterator

from rich.cells import cell_len
from rich.text import Text

from arbitre.cli.drawing.cards import badges, bar, hands, states
from arbitre.cli.drawing.styled_view import StyledView, arrow, flowed, joined, padded, place, wrapped

_SHORT_NAME, _LONG_NAME = 13, 22
_ROOMY = 54
"""The width from which there is room for long names and for positions."""


class PieceList:
    def __init__(self, styled: StyledView, width: int) -> None:
        self.styled, self.width = styled, width
        self.present = {id: piece for id, piece in styled.pieces.items() if piece["present"]}
        names = [piece["name"] for id, piece in self.present.items() if piece["name"] != id]
        self.name_width = min(max(map(cell_len, names), default=0), _LONG_NAME if self.roomy else _SHORT_NAME)
        self.id_width = max(map(cell_len, self.present), default=0)
        self.bar_width = max((self._bar(id).cell_len for id in self.present), default=0)

    @property
    def roomy(self) -> bool:
        return self.width >= _ROOMY

    @property
    def narrowest(self) -> int:
        """The width of a mark, an id and a bar."""
        return self.id_width + self.bar_width + 3

    def lines(self, brief: bool = False) -> list[Text]:
        """A brief list of pieces has no names, and several pieces to a line."""
        return [line for side in self.styled.view["sides"] for line in self.of_side(side, brief)]

    def of_side(self, side: str, brief: bool = False) -> list[Text]:
        own = [id for id, piece in self.present.items() if piece["side"] == side]
        rows = flowed(map(self._cell, own), self.width, " ") if brief else [*map(self._row, own)]
        for row in rows:
            row.rstrip()
            row.truncate(self.width, overflow="ellipsis")
        return [*flowed(self._standing(side), self.width, " · "), *rows, *self._absent(side)]

    def _standing(self, id: str) -> Iterator[Text]:
        styled = self.styled
        side = styled.view["sides"][id]
        yield styled.side(id)
        if styled.view["table"] is not None or side["points"]:
            yield Text(styled.say("score", points=side["points"]))
        for counter in side["counters"]:
            yield Text(f"{styled.word(counter)} {side[counter]}")
        if "cards" in side:
            yield Text(styled.say("cards-held", count=side["cards"]["hand"]))

    def _absent(self, side: str) -> list[Text]:
        groups = []
        for key, removed in (("roster-waiting", False), ("roster-out", True)):
            ids = [
                id
                for id, piece in self.styled.pieces.items()
                if piece["side"] == side and not piece["present"] and piece["removed"] == removed
            ]
            groups += [self.styled.say(key), *ids] if ids else []
        return wrapped(Text(" ".join(groups), "dim"), self.width, "  ", "  ") if groups else []

    def _row(self, id: str) -> Text:
        styled, piece = self.styled, self.present[id]
        name = Text(piece["name"] if piece["name"] != id else "")
        name.truncate(max(self.name_width, 1), overflow="ellipsis", pad=True)
        gauges = [f"{styled.word(g['word'])} {g['value']}/{g['full']}" for g in piece["gauges"][1:]]
        at = Text(f"{place(piece['at']) + arrow(piece):10}", "dim") if self.roomy and piece["at"] else ""
        parts: list[Text | str] = [
            self._label(id),
            name if self.name_width else "",
            padded(self._bar(id), self.bar_width),
            at,
        ]
        parts += [hands(styled, piece), *states(styled, piece)]
        for extra in (*badges(styled, piece), *map(Text, gauges)):
            if joined([*parts, extra], " ").cell_len <= self.width:
                parts.append(extra)
        return joined(parts, " ")

    def _cell(self, id: str) -> Text:
        timed = states(self.styled, self.present[id])
        return joined([self._label(id), padded(self._bar(id), self.bar_width), *timed], " ")

    def _label(self, id: str) -> Text:
        mark = "▶" if id == self.styled.acting else "✓" if self.present[id]["activated"] else " "
        return padded(Text.assemble(f"{mark} ", (id, self.styled.style(id))), self.id_width + 2)

    def _bar(self, id: str) -> Text:
        return joined(map(bar, self.present[id]["gauges"][:1]))
