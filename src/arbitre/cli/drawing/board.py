"""The whole position: a heading, then the map and the roster, side by side where they fit."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.text import Text

from arbitre.cli.drawing.hexes import HexMap
from arbitre.cli.drawing.inches import InchMap
from arbitre.cli.drawing.picture import OBJECTIVE, TERRAIN, ZONE, Picture, arrow, flowed, padded, place
from arbitre.cli.drawing.roster import Roster

_IN_EVERY_VIEW = {"ruleset", "name", "description", "round", "rounds", "phase", "active"}
_NARROWEST_ROSTER, _WIDEST_ROSTER = 38, 58
_NARROWEST_MAP, _SHORTEST_MAP = 30, 13
_TALLEST_COLUMN = 18
_GUTTER = 2


def board(picture: Picture, width: int, height: int) -> list[Text]:
    """With a map of `height` lines, or as near to that as stays readable."""
    return [*heading(picture, width), *_position(picture, width, height), *slots(picture, width)]


def _position(picture: Picture, width: int, height: int) -> list[Text]:
    if not picture.has_map:
        return [*_order_of_play(picture, width), *_rosters(picture, width)]
    beside = min(max(width // 2, _NARROWEST_ROSTER), _WIDEST_ROSTER)
    hexes = picture.view["table"]["grid"] == "hex"
    if hexes or picture.view["table"]["size"][0] > width - beside:
        # A large table leaves room for just one column of ids, and may be as tall as that column.
        beside = min(beside, max(Roster(picture, width).narrowest, width // 4 if hexes else width // 3))
        height = max(height, min(len(picture.pieces) + len(picture.view["sides"]), _TALLEST_COLUMN))
    if width - beside - _GUTTER >= _NARROWEST_MAP:
        drawn, missing = _map(picture, width - beside - _GUTTER, height, crop=True)
        if (left := width - _width(drawn) - _GUTTER) >= beside:
            roster = Roster(picture, left)
            brief = left < _NARROWEST_ROSTER or len(roster.lines()) > max(len(drawn), height) + 2
            return [*_side_by_side(drawn, roster.lines(brief)), *flowed(missing, width)]
    return [*Roster(picture, width).lines(brief=True), *map_alone(picture, width, height, crop=True)]


def map_alone(picture: Picture, width: int, height: int, crop: bool = False) -> list[Text]:
    drawn, missing = _map(picture, width, height, crop)
    for line in drawn:
        line.truncate(width)
    return [*drawn, *flowed(missing, width)]


def legend(picture: Picture, width: int) -> list[Text]:
    return flowed(_legend(picture), width)


def heading(picture: Picture, width: int) -> list[Text]:
    view = picture.view
    parts = [Text(view["name"] or picture.word(view["ruleset"]), "bold")]
    if view["round"]:
        parts.append(Text(picture.say("round", round=view["round"], rounds=view["rounds"])))
    if view["phase"] and not view["result"]:
        parts.append(Text(picture.word(view["phase"])))
    for key, value in view.items():
        if key not in _IN_EVERY_VIEW and isinstance(value, int | float | str):
            parts.append(Text(picture.say("fact", name=picture.word(key), value=picture.value(value))))
    *lines, last = flowed(parts, width - 3, " · ")
    rule = Text(f" {'─' * (width - last.cell_len - 4)}".rstrip(), "bright_black")
    return [Text.assemble(("── ", "bright_black"), line) for line in (*lines, last + rule)]


def _map(picture: Picture, width: int, height: int, crop: bool) -> tuple[list[Text], list[Text]]:
    """The drawing, and the pieces whose ids did not fit on it."""
    height = max(height, _SHORTEST_MAP)
    drawing = (
        HexMap(picture, width, height if crop else None)
        if picture.view["table"]["grid"] == "hex"
        else InchMap(picture, width, height)
    )
    lines = drawing.draw()
    return lines, [
        Text(f"{id}{arrow(picture.pieces[id])} {place(picture.pieces[id]['at'])}", picture.style(id))
        for id in drawing.unplaced
    ]


def _legend(picture: Picture) -> Iterator[Text]:
    if picture.has_map:
        yield from _map_legend(picture)
    present = [piece for piece in picture.pieces.values() if piece["present"]]
    if any(piece["hands"] for piece in present):
        yield Text(picture.say("legend-hands"), "dim")
    if any(piece["activated"] for piece in present):
        yield Text.assemble("✓ ", (picture.say("legend-activated"), "dim"))


def _map_legend(picture: Picture) -> Iterator[Text]:
    table = picture.view["table"]
    for kind in dict.fromkeys(area["kind"] for area in table["terrain"]):
        yield Text.assemble(TERRAIN[kind], " ", (picture.say(f"terrain-{kind}"), "dim"))
    for number, goal in enumerate(table["objectives"], start=1):
        about = f" {goal['name'] or picture.say('legend-objective')} {place(goal['at'])}"
        yield Text.assemble((f"{OBJECTIVE[0]}{number}", OBJECTIVE[1]), (about, "dim"))
    for side, zone in picture.zones.items():
        low, high = ([extreme(axis) for axis in zip(*zone, strict=True)] for extreme in (min, max))
        about = picture.say("legend-zone", name=picture.side(side).plain, low=place(low), high=place(high))
        yield Text.assemble((ZONE, picture.colour(side)), " ", (about, "dim"))


def slots(picture: Picture, width: int, explained: bool = False) -> list[Text]:
    """A board beside the table, whose slots pieces occupy."""
    if not (aside := picture.view.get("board")):
        return []
    parts = [Text(picture.word(aside["word"]), "bold")]
    for slot in aside["slots"]:
        holder = (slot["piece"], picture.style(slot["piece"])) if slot["piece"] else ("–", "dim")
        effect = f" ({picture.word(slot['help'])})" if explained else ""
        parts.append(Text.assemble(f"{picture.word(slot['word'])} ", holder, (effect, "dim")))
    return parts if explained else flowed(parts, width)


def _order_of_play(picture: Picture, width: int) -> list[Text]:
    order = [Text(id, picture.style(id)) for id in picture.view.get("order") or ()]
    return flowed([Text(picture.say("order-of-play")), *order], width, " ") if order else []


def _rosters(picture: Picture, width: int) -> list[Text]:
    """The roster alone: two sides abreast, if nothing has to be cut for that."""
    half, sides = (width - _GUTTER) // 2, picture.view["sides"]
    if len(sides) == 2 and half >= _NARROWEST_ROSTER:
        left, right = (Roster(picture, half).of_side(side) for side in sides)
        if not any(line.plain.endswith("…") for line in left + right):
            return _side_by_side(left, right)
    return Roster(picture, width).lines()


def _side_by_side(left: list[Text], right: list[Text]) -> list[Text]:
    width = _width(left) + _GUTTER
    pairs = zip_longest(left, right, fillvalue=Text())
    return [padded(first, width) + second if second else first for first, second in pairs]


def _width(lines: list[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)
