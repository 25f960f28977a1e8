"""The whole position: a heading, then the map and the roster, side by side where they fit."""

from collections.abc import Iterator
from itertools import zip_longest

from rich.text import Text

from arbitre.cli.drawing.cards import roster
from arbitre.cli.drawing.hexes import HexMap
from arbitre.cli.drawing.inches import InchMap
from arbitre.cli.drawing.picture import OBJECTIVE, TERRAIN, ZONE, Picture, arrow, flowed, joined, place

_IN_EVERY_VIEW = {"ruleset", "name", "description", "round", "rounds", "phase", "active"}
_NARROWEST_ROSTER, _WIDEST_ROSTER = 34, 56
_NARROWEST_MAP, _SHORTEST_MAP = 30, 12
_GUTTER = 2


def board(picture: Picture, width: int, height: int) -> list[Text]:
    """As near to `height` lines as stays readable."""
    lines = heading(picture, width)
    if not picture.has_map:
        return [*lines, *_order_of_play(picture, width), *_rosters(picture, width)]
    beside = min(max(_width(roster(picture, width * 9 // 20)), _NARROWEST_ROSTER), _WIDEST_ROSTER)
    room = width - beside - _GUTTER
    key = flowed(_legend(picture), width)
    rows = max(height - len(lines) - len(key), _SHORTEST_MAP)
    if room >= _NARROWEST_MAP:
        drawn, missing = _map(picture, room, max(rows, len(roster(picture, beside))))
        if (left := width - _width(drawn) - _GUTTER) >= _NARROWEST_ROSTER:
            return [*lines, *_side_by_side(drawn, roster(picture, left)), *flowed(missing, width), *key]
    return [*lines, *_rosters(picture, width), *map_alone(picture, width, rows)]


def map_alone(picture: Picture, width: int, height: int) -> list[Text]:
    key = flowed(_legend(picture), width)
    drawn, missing = _map(picture, width, max(height - len(key), _SHORTEST_MAP))
    for line in drawn:
        line.truncate(width)
    return [*drawn, *flowed(missing, width), *key]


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


def _map(picture: Picture, width: int, height: int) -> tuple[list[Text], list[Text]]:
    """The drawing, and the pieces whose ids did not fit on it."""
    hexes = picture.view["table"].get("grid") == "hex"
    drawing = HexMap(picture, width) if hexes else InchMap(picture, width, height)
    lines = drawing.draw()
    return lines, [
        Text(f"{id}{arrow(picture.pieces[id])} {place(picture.pieces[id]['at'])}", picture.style(id))
        for id in drawing.unplaced
    ]


def _legend(picture: Picture) -> Iterator[Text]:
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
    if any(piece["present"] and piece["activated"] for piece in picture.pieces.values()):
        yield Text.assemble("✓ ", (picture.say("legend-activated"), "dim"))


def _order_of_play(picture: Picture, width: int) -> list[Text]:
    order = [Text(id, picture.style(id)) for id in picture.view.get("order") or ()]
    return flowed([Text(picture.say("order-of-play")), *order], width, " ") if order else []


def _rosters(picture: Picture, width: int) -> list[Text]:
    """The roster alone, in two columns if it is long and nothing has to be cut for that."""
    whole, half = roster(picture, width), (width - _GUTTER) // 2
    if half < _NARROWEST_ROSTER or (picture.view["table"] is None and _width(whole) > half):
        return whole
    lines = roster(picture, half)
    last_side = picture.side(list(picture.view["sides"])[-1])
    split = max((row for row, line in enumerate(lines) if line.plain.startswith(last_side.plain)), default=0)
    return _side_by_side(lines[:split], lines[split:])


def _side_by_side(left: list[Text], right: list[Text]) -> list[Text]:
    width = _width(left) + _GUTTER
    return [
        joined([first, " " * (width - first.cell_len), second], "") if second else first
        for first, second in zip_longest(left, right, fillvalue=Text())
    ]


def _width(lines: list[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)
