"""The card of a piece, and a side's abilities and cards."""

from collections.abc import Collection, Iterator
from math import ceil

from rich.cells import cell_len
from rich.text import Text

from arbitre.cli.drawing.styled_view import Data, StyledView, arrow, flowed, joined, padded, place, wrapped

_BAR = 5
_IN_EVERY_VIEW = {
    "side", "name", "label", "title", "facing", "wounds", "present", "removed", "activated", "silhouette",
}  # fmt: skip


def card(styled: StyledView, id: str, width: int, charts: bool = False) -> list[Text]:
    """Without `charts`, each is summed up in a line, and a player's own text stands for its reading."""
    piece = styled.pieces[id]
    name = Text.assemble((id, styled.style(id)), (f" {piece['name']}" if piece["name"] != id else "", "bold"))
    gauges = [Text(f"{styled.word(gauge['word'])} ") + bar(gauge) for gauge in piece["gauges"]]
    title = [name, *gauges, Text(_whereabouts(styled, piece)), hands(styled, piece)]
    title += [*states(styled, piece), *badges(styled, piece)]
    lines = [*flowed(filter(None, title), width, " · "), *flowed(_figures(styled, piece), width)]
    for chart in piece["charts"]:
        lines += _chart(styled, chart) if charts else wrapped(_last_column(styled, chart), width)
    lines += [line for effect in piece["effects"] for line in _effect(styled, effect, width)]
    return lines + [line for it in piece["abilities"] for line in _ability(styled, it, width, charts)]


def side_abilities(styled: StyledView, width: int) -> Iterator[Text]:
    for id, side in styled.view["sides"].items():
        if side["abilities"]:
            yield styled.side(id)
            yield from (line for it in side["abilities"] for line in _ability(styled, it, width, whole=True))


def hand(styled: StyledView, side: str, width: int, offered: Collection[str] | None = None) -> list[Text]:
    """With `offered`, the other cards take one line each."""
    cards = styled.view["sides"][side].get("hand")
    if cards is None:
        return []
    title = Text(styled.say("hand", name=styled.side(side).plain, count=len(cards)), "bold")
    lines = [title]
    for held in cards:
        first, *rest = _ability(styled, held, width - 2, whole=True)
        whole = offered is None or held["id"] in offered or not rest
        lines += [first, *rest] if whole else [first + Text(" …", "dim")]
    return lines


def deck(styled: StyledView, side: str, cards: list[Data], width: int) -> Iterator[Text]:
    """A line for each card of a side's whole deck, with where its copies are."""
    yield styled.side(side)
    for it in cards:
        places = styled.say("card-places", unseen=it["unseen"], discarded=it["discarded"])
        attached = f"; {styled.say('card-attached', ids=it['attached'])}" if it["attached"] else ""
        yield from wrapped(Text.assemble(_heading(styled, it), f" – {places}{attached}"), width, "• ")


def whole_card(styled: StyledView, ability: Data, width: int) -> list[Text]:
    return _ability(styled, ability, width, whole=True)


def bar(gauge: Data) -> Text:
    share = min(max(gauge["value"] / max(gauge["full"], 1), 0), 1)
    # A scratch shows, and so does the last point.
    filled = _BAR if share == 1 else min(ceil(share * _BAR), _BAR - 1)
    colour = "green" if share > 0.5 else "yellow" if share > 0.25 else "red"
    rest = ("□" * (_BAR - filled), "bright_black")
    return Text.assemble(("■" * filled, colour), rest, f" {gauge['value']}/{gauge['full']}")


def states(styled: StyledView, piece: Data) -> Iterator[Text]:
    for state in piece["states"]:
        rounds = piece["durations"].get(state, 1)
        yield Text(styled.word(state) + (f" ({rounds})" if rounds > 1 else ""), "yellow")


def badges(styled: StyledView, piece: Data) -> Iterator[Text]:
    return (Text(styled.word(badge), "italic") for badge in piece["badges"])


def hands(styled: StyledView, piece: Data) -> Text:
    return joined(
        (
            Text(
                f"{'○' if held['spent'] else '●'} {styled.word(held['holds'])}{'*' * held['leads']}",
                "dim" if held["spent"] else "",
            )
            for held in piece["hands"]
        ),
        " ",
    )


def _whereabouts(styled: StyledView, piece: Data) -> str:
    if not piece["present"]:
        return styled.say("card-out" if piece["removed"] else "card-waiting")
    if not piece["at"]:
        return ""
    facing = f" {arrow(piece)} {piece['facing']:.0f}°" if arrow(piece) else ""
    return styled.say("card-at", at=place(piece["at"])) + facing


def _figures(styled: StyledView, piece: Data) -> Iterator[Text]:
    """Its figures, then the scalars that a game adds and does not show in another way."""
    shown = {*_IN_EVERY_VIEW, *(gauge["word"] for gauge in piece["gauges"])}
    extras = {
        name: value
        for name, value in piece.items()
        if name not in shown and isinstance(value, int | float | str) and value not in piece["badges"]
    }
    charted = {chart["title"] for chart in piece["charts"]}
    plain = {
        name: it for name, it in piece["figures"].items() if not (isinstance(it, str) and name in charted)
    }
    for name, value in (plain | extras).items():
        figure = Text(styled.value(value))
        if change := piece["changes"].get(name):
            causes = ", ".join(cause["name"] for cause in change["by"])
            why = styled.say("card-changed", printed=styled.value(change["printed"]), causes=causes)
            figure = Text.assemble((styled.value(change["now"]), "bold yellow"), (f" {why}", "dim"))
        yield Text.assemble((f"{styled.word(name)} ", "dim"), figure)


def _chart(styled: StyledView, chart: Data) -> list[Text]:
    rows = [
        [styled.word(chart["title"]), *map(styled.word, chart["columns"])],
        *([styled.word(name), *map(styled.value, cells)] for name, cells in chart["rows"].items()),
    ]
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=False)]
    return [
        joined((padded(Text(cell, style), width) for cell, width in zip(row, widths, strict=False)), "  ")
        for row, style in zip(rows, ["bold", *[""] * len(rows)], strict=False)
    ]


def _last_column(styled: StyledView, chart: Data) -> Text:
    totals = [
        Text.assemble((f"{styled.word(name)} " * (name != chart["title"]), "dim"), styled.value(cells[-1]))
        for name, cells in chart["rows"].items()
    ]
    return Text.assemble("• ", (styled.word(chart["title"]), "bold"), " – ", joined(totals, ", "))


def _effect(styled: StyledView, effect: Data, width: int) -> list[Text]:
    unsure = f" {styled.say('card-if-in-range')}" if effect["unsure"] else ""
    return wrapped(
        Text.assemble((effect["name"], "yellow"), (unsure, "dim"), f" – {effect['reading']}"), width, "» "
    )


def _heading(styled: StyledView, ability: Data) -> Text:
    """With its id, if that is something to type."""
    typed = ability["use"] or "used" not in ability or ability["status"] != "applied"
    id = f" ({ability['id']})" if typed and ability["id"] != ability["name"] else ""
    marks = [styled.word(ability["status"])] if ability["status"] != "applied" else []
    marks += [styled.say(f"card-{mark}") for mark in ("granted", "suppressed") if ability.get(mark)]
    name = (ability["name"], "bold strike" if ability.get("suppressed") else "bold")
    return Text.assemble(name, (id, "cyan"), ("".join(f" [{mark}]" for mark in marks), "yellow"))


def _ability(styled: StyledView, ability: Data, width: int, whole: bool = False) -> list[Text]:
    used = f" {styled.say('card-used', count=ability['used'])}" if ability.get("used") else ""
    reading = "" if ability.get("switched") and ability["text"] else ability["reading"]
    first, *others = [text for text in (ability["text"], reading) if text] or [""]
    heading = Text.assemble(_heading(styled, ability), first and f" – {first}", (used, "dim"))
    return wrapped(heading, width, "• ") + [
        line for text in others if whole for line in wrapped(Text(text, "dim"), width, "  → ", "    ")
    ]
