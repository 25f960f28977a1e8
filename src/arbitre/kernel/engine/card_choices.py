"""A side picks among its own cards: one to take into its hand, or some to discard."""

from collections import Counter
from collections.abc import Collection, Mapping

from arbitre.kernel import rules
from arbitre.kernel.commands.verbs import Choose, Command, Pass
from arbitre.kernel.engine.requests import Choice
from arbitre.kernel.grammar.abilities import Search
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.events import Event, say
from arbitre.kernel.model.state import AnyState, CardZone, StateT
from arbitre.kernel.model.steps import Rule, Step

Found = tuple[CardZone, str]


class CardChoice(Choice[Command]):
    """`choose N` is `cards[N - 1]`. It is asked even if there is one answer, which would tell a secret."""

    always_asked = True
    secret_labels = True

    def __init__(self, state: AnyState, side: str, kind: str, cards: list[Found]) -> None:
        options: list[Command] = [Choose(number) for number in range(1, len(cards) + 1)]
        super().__init__(state, side, options or [Pass()], kind=kind, rule=rules.CARDS)
        self.cards = cards

    def prompt(self) -> Message:
        return Message(f"ask-{self.kind}", {"side": self.seat})

    def labels(self, lang: str) -> Mapping[Command, str]:
        narrator = self.state.setup.narrator
        return {
            Choose(number): narrator.say("card-in-pile", {"card": card, "pile": pile}, lang)
            for number, (pile, card) in enumerate(self.cards, start=1)
        }


def _sought(state: AnyState, side: str, search: Search, cards: Collection[str]) -> list[str]:
    written = state.setup.clauses.written[side]
    return [
        id for id in dict.fromkeys(cards) if not (search.among and written[id].names.isdisjoint(search.among))
    ]


def attached_cards(state: AnyState, side: str) -> list[tuple[str, str]]:
    """Each piece, and the side's card that lies with it because it has granted it an ability."""
    return [
        (piece.id, status.name)
        for piece in state.pieces.values()
        for status in piece.statuses
        if status.source == side and any(key.startswith("has ") for key, _ in status.modify)
    ]


def _discarded(state: AnyState, side: str, playing: str | None = None) -> Collection[str]:
    in_play = Counter(card for _, card in attached_cards(state, side)) | Counter([playing] if playing else [])
    return Counter(state.sides[side].discards) - in_play


def might_take(state: AnyState, side: str, search: Search, playing: str | None = None) -> bool:
    """As far as an opponent can tell, who does not know the deck from the hand."""
    cards = state.sides[side]
    unseen = (*cards.deck, *cards.hand) if "deck" in search.piles and cards.deck else ()
    seen = _discarded(state, side, playing) if "discards" in search.piles else ()
    return bool(_sought(state, side, search, (*unseen, *seen)))


def within_reach(state: AnyState, side: str, search: Search, playing: str | None = None) -> list[Found]:
    """The cards that a search may find."""
    piles = {"deck": state.sides[side].deck, "discards": _discarded(state, side, playing)}
    return [(pile, card) for pile in search.piles for card in _sought(state, side, search, piles[pile])]


class TakeCard(Step, frozen=True, tag="arbitre.take-card"):
    side: str
    search: Search
    playing: str | None = None
    """A card that lies among the discards only because it is being played, and is not to be had."""

    def run(self, state: StateT) -> Rule[StateT]:
        side, search = self.side, self.search
        if not might_take(state, side, search, self.playing):
            return state, ()
        found = within_reach(state, side, search, self.playing)
        choice = yield from CardChoice(state, side, "take-card", found)
        if not isinstance(choice, Choose):
            return state, ()
        pile, card = found[choice.option - 1]
        secrets = ("card",) if pile == "deck" else ()
        yield Event(rules.CARDS, f"took-from-{pile}", {"side": side, "card": card}, side, secrets=secrets)
        return state.with_card_moved(side, card, pile, "hand"), ()


class DiscardCards(Step, frozen=True, tag="arbitre.discard-cards"):
    """A side chooses so many cards of its hand, and discards them."""

    side: str
    count: int

    def run(self, state: StateT) -> Rule[StateT]:
        hand: list[Found] = [("hand", card) for card in dict.fromkeys(state.sides[self.side].hand)]
        if not hand:
            return state, ()
        choice = yield from CardChoice(state, self.side, "discard-card", hand)
        assert isinstance(choice, Choose)
        _, card = hand[choice.option - 1]
        yield say(rules.CARDS, "card-discarded", side=self.side, card=card)
        more = (DiscardCards(self.side, self.count - 1),) if self.count > 1 else ()
        return state.with_card_moved(self.side, card, "hand", "discards"), more
