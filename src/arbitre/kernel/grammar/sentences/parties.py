"""The pieces that a sentence speaks of, and when one of them may be called “it”."""

from msgspec import Struct
from msgspec.structs import replace

from arbitre.kernel.grammar.sentences.phrases import Phrases


class Party(Struct, frozen=True):
    """`first`, if given, introduces it. Where it is several pieces, `one` is any of them."""

    name: str
    first: str = ""
    one: "Party | None" = None

    @property
    def single(self) -> "Party":
        return self.one or self


class Scope(Struct, frozen=True):
    """Who is meant by a condition or an amount: the `piece` in hand, unless it names another party."""

    piece: Party
    owner: Party
    other: Party
    picked: Party | None = None
    subject: Party | None = None
    heard: bool = False
    """Whether the `owner` only stands for a card, and is any piece that this has heard of."""

    def on(self, piece: Party) -> "Scope":
        return replace(self, piece=piece.single)

    def about(self, party: str | None, phrases: Phrases) -> "Scope":
        if party == "other":
            return replace(self, piece=self.other, other=self.piece)
        if party == "host":
            whose = None if self.piece == self.owner else self.piece.name
            return self.on(Party(phrases.say("host", who=whose)))
        roles = {"owner": self.owner, "picked": self.picked, "subject": self.subject}
        return self.on(roles.get(party or "") or self.piece)


class Mentions:
    """What has been said so far. Parts of a sentence must be written in the order that they are read."""

    def __init__(self, phrases: Phrases) -> None:
        self._phrases = phrases
        self.last: Party | None = None
        """The subject of the last verb."""
        self.introduced: frozenset[Party] = frozenset()

    def subject(self, party: Party) -> str:
        said = self._phrases.say("it") if party == self.last and not party.one else self.named(party)
        self.last = party
        return said

    def named(self, party: Party) -> str:
        known, self.introduced = party in self.introduced, self.introduced | {party}
        return party.name if known else party.first or party.name
