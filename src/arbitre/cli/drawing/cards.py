"""Pieces and hands: a line each in the roster, and the full card of one."""

from collections.abc import Iterator
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from arbitre.cli.drawing.picture import Data, Picture, arrow, flowed, joined, place

_BAR = 5
_SHORT_NAME, _LONG_NAME = 11, 20
_ROOMY = 52
"""The width from which the roster has room for long names and for positions."""
_IN_EVERY_VIEW = {
    "side", "name", "at", "facing", "wounds", "present", "removed", "activated", "states", "durations",
    "shape", "gauges", "badges", "figures", "abilities",
}  # fmt: skip


def roster(picture: Picture, width: int) -> list[Text]:
    lines = []
    for side in picture.view["sides"]:
        own = {id: piece for id, piece in picture.pieces.items() if piece["side"] == side}
        lines += flowed(_standing(picture, side), width, " · ")
        for id, piece in own.items():
            if piece["present"]:
                lines.append(_row(picture, id, width))
                lines[-1].truncate(width, overflow="ellipsis")
                if picture.view["table"] is None:
                    lines += [Text(" " * 5) + line for line in flowed(_figures(picture, piece), width - 5)]
        for key, removed in (("roster-waiting", False), ("roster-out", True)):
            if ids := [
                id for id, piece in own.items() if not piece["present"] and piece["removed"] == removed
            ]:
                words = [Text(word, "dim") for word in (picture.say(key), *ids)]
                lines += [Text("  ") + line for line in flowed(words, width - 2, " ")]
    return lines


def card(picture: Picture, id: str, width: int, charts: bool = False) -> list[Text]:
    piece = picture.pieces[id]
    name = Text.assemble(
        (id, picture.style(id)), (f" {piece['name']}" if piece["name"] != id else "", "bold")
    )
    gauges = [Text(f"{picture.word(gauge['word'])} ") + _gauge(gauge) for gauge in piece["gauges"]]
    title = [name, *gauges, Text(_whereabouts(picture, piece)), *_marks(picture, piece)]
    return [
        *flowed(filter(None, title), width, " · "),
        *flowed([*_figures(picture, piece), *_extras(picture, piece)], width),
        *(_ability(picture, ability) for ability in piece["abilities"]),
    ]


def hand(picture: Picture, side: str) -> list[Text]:
    cards = picture.view["sides"][side].get("hand")
    if cards is None:
        return []
    title = Text(picture.say("hand", name=picture.side(side).plain, count=len(cards)), "bold")
    return [title, *(_ability(picture, held) for held in cards)]


def _standing(picture: Picture, id: str) -> Iterator[Text]:
    side = picture.view["sides"][id]
    yield picture.side(id)
    if picture.view["table"] is not None or side["points"]:
        yield Text(picture.say("score", points=side["points"]))
    for counter in side["counters"]:
        yield Text(f"{picture.word(counter)} {side[counter]}")
    if "cards" in side:
        yield Text(picture.say("cards-held", count=side["cards"]["hand"]))


def _row(picture: Picture, id: str, width: int) -> Text:
    piece, roomy = picture.pieces[id], width >= _ROOMY
    present = {id: piece for id, piece in picture.pieces.items() if piece["present"]}
    longest = max(cell_len(other["name"]) * (other["name"] != key) for key, other in present.items())
    room = min(longest, _LONG_NAME if roomy else _SHORT_NAME)
    name = Text(piece["name"] if piece["name"] != id else "")
    name.truncate(max(room, 1), overflow="ellipsis", pad=True)
    label = Text(id + " " * (max(map(cell_len, present)) - cell_len(id)))
    label.stylize(picture.style(id), 0, len(id))
    mark = "▶" if id == picture.acting else "✓" if piece["activated"] else " "
    gauges = [_gauge(gauge).append(" " * (5 - len(_count(gauge)))) for gauge in piece["gauges"][:1]]
    gauges += [Text(f"{picture.word(gauge['word'])} {_count(gauge)}") for gauge in piece["gauges"][1:]]
    position = Text(f"{place(piece['at']) + arrow(piece):9}", "dim") if roomy and piece["at"] else ""
    return joined([mark, label, name if room else "", *gauges, position, *_marks(picture, piece)], " ")


def _gauge(gauge: Data) -> Text:
    share = min(max(gauge["value"] / max(gauge["full"], 1), 0), 1)
    # A scratch shows, and so does the last point.
    filled = _BAR if share == 1 else min(ceil(share * _BAR), _BAR - 1)
    colour = "green" if share > 0.5 else "yellow" if share > 0.25 else "red"
    return Text.assemble(("■" * filled, colour), ("□" * (_BAR - filled), "bright_black"), f" {_count(gauge)}")


def _count(gauge: Data) -> str:
    return f"{gauge['value']}/{gauge['full']}"


def _marks(picture: Picture, piece: Data) -> Iterator[Text]:
    for state in piece["states"]:
        rounds = piece["durations"].get(state, 1)
        yield Text(picture.word(state) + (f" ({rounds})" if rounds > 1 else ""), "yellow")
    for badge in piece["badges"]:
        yield Text(picture.word(badge), "italic")


def _whereabouts(picture: Picture, piece: Data) -> str:
    if not piece["present"]:
        return picture.say("card-out" if piece["removed"] else "card-waiting")
    if not piece["at"]:
        return ""
    facing = f" {arrow(piece)} {piece['facing']:.0f}°" if arrow(piece) else ""
    return picture.say("card-at", at=place(piece["at"])) + facing


def _figures(picture: Picture, piece: Data) -> Iterator[Text]:
    return (_figure(picture, name, value) for name, value in piece["figures"].items())


def _extras(picture: Picture, piece: Data) -> Iterator[Text]:
    """The scalars that a game adds to a piece, and does not show in another way."""
    shown = {*_IN_EVERY_VIEW, *piece["figures"], *(gauge["word"] for gauge in piece["gauges"])}
    for name, value in piece.items():
        if name not in shown and isinstance(value, int | float | str) and value not in piece["badges"]:
            yield _figure(picture, name, value)


def _figure(picture: Picture, name: str, value: object) -> Text:
    return Text.assemble((f"{picture.word(name)} ", "dim"), picture.value(value))


def _ability(picture: Picture, ability: Data) -> Text:
    """With its id, if that is something to type."""
    typed = ability["use"] or "used" not in ability
    id = f" ({ability['id']})" if typed and ability["id"] != ability["name"] else ""
    used = f" {picture.say('card-used', count=ability['used'])}" if ability.get("used") else ""
    text = f" – {ability['text']}" if ability["text"] else ""
    return Text.assemble("• ", (ability["name"], "bold"), (id, "cyan"), text, (used, "dim"))
