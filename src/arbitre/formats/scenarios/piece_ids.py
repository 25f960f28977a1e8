"""Gives every piece an id of its own, and keeps what refers to it right."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from itertools import chain, count

from msgspec import Struct

from arbitre.formats.reading.nodes import Node


class SidePieces(Struct, frozen=True):
    """A side's pieces, as tables in which an `id` and an `in` are already text."""

    side: str
    pieces: list[Node]
    from_army: bool = False

    @property
    def ids(self) -> list[str]:
        return [piece.value["id"] for piece in self.pieces if piece.value.get("id")]


def identified(each_side: list[SidePieces]) -> list[list[Node]]:
    """Each side's pieces. An army cannot know whom it will meet, so its ids give way where they clash."""
    claims = Counter(id for own in each_side for id in {id.casefold() for id in (own.side, *own.ids)})
    clashing = {id for id, sides in claims.items() if sides > 1} | {own.side.casefold() for own in each_side}
    taken = set(claims)
    sides = []
    for own in each_side:
        final = {id.casefold(): id for id in own.ids}
        if own.from_army:
            for key, id in final.items():
                if key in clashing:
                    final[key] = next(_unused(_prefixed(own.side, id), taken))
        numbered = _unused((f"{own.side[0].lower()}{number}" for number in count(1)), taken)
        ids = [_id_of(piece, own, final) or next(numbered) for piece in own.pieces]
        known = {id.casefold(): id for id in ids} | final
        sides.append([_with_id(piece, id, known) for piece, id in zip(own.pieces, ids, strict=True)])
    return sides


def _prefixed(side: str, id: str) -> Iterator[str]:
    return chain([f"{side}-{id}"], (f"{side}-{id}-{number}" for number in count(2)))


def _unused(candidates: Iterable[str], taken: set[str]) -> Iterator[str]:
    for id in candidates:
        if id.casefold() not in taken:
            taken.add(id.casefold())
            yield id


def _id_of(piece: Node, own: SidePieces, final: Mapping[str, str]) -> str | None:
    written: str | None = piece.value.get("id")
    return final[written.casefold()] if written and own.from_army else written


def _with_id(piece: Node, id: str, known: Mapping[str, str]) -> Node:
    fields = {**piece.children(), "id": piece.find("id").holding(id)}
    if "in" in fields:
        fields["in"] = respelt(fields["in"], known)
    return piece.as_table(fields)


def respelt(reference: Node, ids: Mapping[str, str]) -> Node:
    """A reference, spelt as the id that it names. `ids` are by their lower case."""
    return reference.holding(ids.get(str(reference.value).casefold(), reference.value))
