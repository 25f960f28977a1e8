"""The whole position: a heading, then the map and the list of pieces, side by side where they fit."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.text import Text

from arbitre.cli.drawing.hexes import HexDrawing
from arbitre.cli.drawing.inches import InchMap
from arbitre.cli.drawing.piece_list import PieceList
from arbitre.cli.drawing.styled_view import OBJECTIVE, TERRAIN, ZONE, StyledView, arrow, flowed, padded, place

_IN_EVERY_VIEW = {"ruleset", "name", "description", "round", "rounds", "phase", "active", "goal"}
_NARROWEST_LIST, _WIDEST_LIST = 38, 58
_NARROWEST_MAP, _SHORTEST_MAP = 30, 13
_TALLEST_COLUMN = 18
_GUTTER = 2


def board(styled: StyledView, width: int, height: int) -> list[Text]:
    """With a map of `height` lines, or as near to that as stays readable."""
    above = [*heading(styled, width), *_sequences(styled, width)]
    return [*above, *_position(styled, width, height), *slots(styled, width)]


def _position(styled: StyledView, width: int, height: int) -> list[Text]:
    if not styled.has_map:
        return _piece_lists(styled, width)
    beside = min(max(width // 2, _NARROWEST_LIST), _WIDEST_LIST)
    hexes = styled.view["table"]["grid"] == "hex"
    if hexes or styled.view["table"]["size"][0] > width - beside:
        # A large table leaves room for just one column of ids, and may be as tall as that column.
        beside = min(beside, max(PieceList(styled, width).narrowest, width // 4 if hexes else width // 3))
        height = max(height, min(len(styled.pieces) + len(styled.view["sides"]), _TALLEST_COLUMN))
    if width - beside - _GUTTER >= _NARROWEST_MAP:
        drawn, missing = _map(styled, width - beside - _GUTTER, height, crop=True)
        if (left := width - _width(drawn) - _GUTTER) >= beside:
            piece_list = PieceList(styled, left)
            brief = left < _NARROWEST_LIST or len(piece_list.lines()) > max(len(drawn), height) + 2
            return [*_side_by_side(drawn, piece_list.lines(brief)), *flowed(missing, width)]
    return [*PieceList(styled, width).lines(brief=True), *map_alone(styled, width, height, crop=True)]


def map_alone(styled: StyledView, width: int, height: int, crop: bool = False) -> list[Text]:
    drawn, missing = _map(styled, width, height, crop)
    for line in drawn:
        line.truncate(width)
    return [*drawn, *flowed(missing, width)]


def legend(styled: StyledView, width: int) -> list[Text]:
    return flowed(_legend(styled), width)


def heading(styled: StyledView, width: int) -> list[Text]:
    view = styled.view
    parts = [Text(view["name"] or styled.word(view["ruleset"]), "bold")]
    if view["round"]:
        name = styled.word("game-round").capitalize()
        parts.append(Text(styled.say("round", name=name, round=view["round"], rounds=view["rounds"])))
    if view["phase"] and not view["result"]:
        parts.append(Text(styled.word(view["phase"])))
    for key, value in view.items():
        if key not in _IN_EVERY_VIEW and isinstance(value, int | float | str):
            parts.append(Text(styled.say("fact", name=styled.word(key), value=styled.value(value))))
    *lines, last = flowed(parts, width - 3, " · ")
    rule = Text(f" {'─' * (width - last.cell_len - 4)}".rstrip(), "bright_black")
    return [Text.assemble(("── ", "bright_black"), line) for line in (*lines, last + rule)]


def _map(styled: StyledView, width: int, height: int, crop: bool) -> tuple[list[Text], list[Text]]:
    """The drawing, and the pieces whose ids did not fit on it."""
    height = max(height, _SHORTEST_MAP)
    drawing = (
        HexDrawing(styled, width, height if crop else None)
        if styled.view["table"]["grid"] == "hex"
        else InchMap(styled, width, height)
    )
    lines = drawing.draw()
    return lines, [
        Text(f"{id}{arrow(styled.pieces[id])} {place(styled.pieces[id]['at'])}", styled.style(id))
        for id in drawing.unplaced
    ]


def _legend(styled: StyledView) -> Iterator[Text]:
    if styled.has_map:
        yield from _map_legend(styled)
    present = [piece for piece in styled.pieces.values() if piece["present"]]
    if any(piece["hands"] for piece in present):
        yield Text(styled.say("legend-hands"), "dim")
    if any(piece["activated"] for piece in present):
        yield Text.assemble("✓ ", (styled.say("legend-activated"), "dim"))


def _map_legend(styled: StyledView) -> Iterator[Text]:
    table = styled.view["table"]
    for kind in dict.fromkeys(area["kind"] for area in table["terrain"]):
        yield Text.assemble(TERRAIN[kind], " ", (styled.say(f"terrain-{kind}"), "dim"))
    for number, goal in enumerate(table["objectives"], start=1):
        about = f" {goal['name'] or styled.say('legend-objective')} {place(goal['at'])}"
        yield Text.assemble((f"{OBJECTIVE[0]}{number}", OBJECTIVE[1]), (about, "dim"))
    for side, zone in styled.zones.items():
        low, high = ([extreme(axis) for axis in zip(*zone, strict=True)] for extreme in (min, max))
        about = styled.say("legend-zone", name=styled.side(side).plain, low=place(low), high=place(high))
        yield Text.assemble((ZONE, styled.colour(side)), " ", (about, "dim"))


def slots(styled: StyledView, width: int, explained: bool = False) -> list[Text]:
    """Any board beside the table, whose slots pieces occupy."""
    lines = []
    for aside in styled.indicators("slots"):
        parts = [Text(styled.word(aside["word"]), "bold")]
        for slot in aside["slots"]:
            holder = (slot["piece"], styled.style(slot["piece"])) if slot["piece"] else ("–", "dim")
            effect = f" ({styled.word(slot['help'])})" if explained else ""
            parts.append(Text.assemble(f"{styled.word(slot['word'])} ", holder, (effect, "dim")))
        lines += parts if explained else flowed(parts, width)
    return lines


def _sequences(styled: StyledView, width: int) -> Iterator[Text]:
    """Pieces that a game puts in order, such as the order in which they play."""
    for sequence in styled.indicators("pieces"):
        name = styled.word(sequence["word"])
        title = Text(styled.say("sequence-title", name=name[:1].upper() + name[1:]))
        yield from flowed([title, *(Text(id, styled.style(id)) for id in sequence["pieces"])], width, " ")


def _piece_lists(styled: StyledView, width: int) -> list[Text]:
    """The list of pieces alone: two sides abreast, if nothing has to be cut for that."""
    half, sides = (width - _GUTTER) // 2, styled.view["sides"]
    if len(sides) == 2 and half >= _NARROWEST_LIST:
        left, right = (PieceList(styled, half).of_side(side) for side in sides)
        if not any(line.plain.endswith("…") for line in left + right):
            return _side_by_side(left, right)
    return PieceList(styled, width).lines()


def _side_by_side(left: list[Text], right: list[Text]) -> list[Text]:
    width = _width(left) + _GUTTER
    pairs = zip_longest(left, right, fillvalue=Text())
    return [padded(first, width) + second if second else first for first, second in pairs]


def _width(lines: list[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)
