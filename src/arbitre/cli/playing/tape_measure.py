"""The tape measure."""

from collections.abc import Sequence
from math import dist
from typing import Annotated

from arbitre.cli.drawing.styled_view import StyledView, place
from arbitre.cli.terminal import BadInput
from arbitre.kernel.commands.notation import parse
from arbitre.kernel.commands.verbs import Command, Path, Slot
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.state import AnyState
from arbitre.table.hexes import grid


class _Measure(Command, frozen=True):
    """Read by the referee's parser, so that points may be written as in any command."""

    verb = "measure"
    before: Path = ()
    pieces: Annotated[tuple[str, ...], Slot("pieces")] = ()
    after: Path = ()


def measured(words: str, state: AnyState, styled: StyledView) -> str:
    if not styled.has_map:
        raise BadInput("nothing-to-measure")
    asked = _read(words, state)
    for id in asked.pieces:
        if id not in styled.on_map:
            raise BadInput("not-on-the-map", word=id)
    points = (*asked.before, *asked.after)
    first, second = (*asked.pieces, *map(place, points))
    start, end = [styled.pieces[id]["at"] for id in asked.pieces] + list(points)
    if state.table.grid == "hex":
        key, distance = "measured-hexes", float(grid.distance(_hex(start), _hex(end)))
    elif points:
        key, distance = "measured-centres", dist(start, end)
    else:
        key, distance = "measured-edges", 0 if first == second else state.table.distance(first, second) or 0
    return styled.say(key, first=first, second=second, distance=max(distance, 0))


def _read(words: str, state: AnyState) -> _Measure:
    try:
        asked = parse(f"{_Measure.verb} {words}", (_Measure,), state)
    except Refused as refusal:
        if refusal.key == "unknown-piece":
            raise
        raise BadInput("measure-what") from refusal
    assert isinstance(asked, _Measure)
    if len(asked.before + asked.pieces + asked.after) != 2:
        raise BadInput("measure-what")
    return asked


def _hex(at: Sequence[float]) -> tuple[int, int]:
    return round(at[0]), round(at[1])
