"""Decks and hands. They are a `Side`'s, and `State.with_card_moved` moves a card between them."""

from arbitre.kernel.engine.card_choices import DiscardCards
from arbitre.kernel.engine.cards import Draw, DrawCards, Drew, PlayCard

__all__ = [
    "DiscardCards", "Draw", "DrawCards", "Drew", "PlayCard",
]  # fmt: skip
