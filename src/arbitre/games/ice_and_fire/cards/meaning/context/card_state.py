"""What is known of a card while its text is read."""

from arbitre.games.ice_and_fire.cards.interface import CardText, Facts
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node, Sheet
from arbitre.games.ice_and_fire.cards.meaning.context.terms import WIELDED, Fact, Side, Unit, opposite
from arbitre.games.ice_and_fire.cards.names import Glossaries, Glossary, keywords_of
from arbitre.kit.lists import slug

COMMANDERS_CARD = "commander"
"""The kind of the cards that a commander brings."""


class Card:
    """What lasts through a whole text."""

    def __init__(self, text: CardText, names: Glossaries) -> None:
        self.text, self.names, self.id = text, names, text.id or slug(text.name)
        self.own_names = Glossary(keyword for name in text.bearer for keyword in keywords_of(name))
        self.sheet = sheet_of(None if text.kind == "card" else Unit("friend", text.kind == "non-combat"))
        self.is_order = text.kind != "card" and text.name.lower().startswith("order:")
        self.wielded: list[Fact] = [WIELDED] if text.weapons else []
        self.facts = Facts()
        self.paragraphs = 0
        self.starts_with: dict[str, int] = {}
        self.hand = 0
        """What it adds to the size of its player's hand."""
        self.influence: Node | None = None
        """The clause that picks a unit to influence."""
        self.influenced: set[Side] = set()
        self.choice_of_time = Node()
        """The clause of a "before or after", which both readings of its sentence share."""

    def is_called(self, name: str) -> bool:
        return name in Glossary([self.text.name])


def sheet_of(owner: Unit | None, branch: str = "") -> Sheet:
    foe: Side | None = opposite(owner.side) if owner else None
    return Sheet(owner=owner, victim=Unit(foe), assailant=Unit(foe), branch=branch)
