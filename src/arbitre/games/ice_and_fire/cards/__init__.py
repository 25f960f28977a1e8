"""The card reader: it compiles the English of this game's cards into the rule language.

`syntax` parses each sentence with the `grammar`, `meaning` makes an outline of the sentences, and
`writing` turns that into clauses. `docs/cards.md` tells more.
"""

from arbitre.games.ice_and_fire.cards.interface import CardText, Facts, ListRule, Names, Reading, passages_of
from arbitre.games.ice_and_fire.cards.names import keywords_of
from arbitre.games.ice_and_fire.cards.reader import read_card

__all__ = ["CardText", "Facts", "ListRule", "Names", "Reading", "keywords_of", "passages_of", "read_card"]
