"""Powers and Drama cards, which a side may play in the course of its other decisions."""

from collections.abc import Collection, Generator, Iterator
from typing import Self, TypeVar

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules import drama
from arbitre.games.colonial.state import Battle
from arbitre.kit import Command, Message, Refused, Request, Rule, Step, Window
from arbitre.kit.abilities import Circumstances, Held, Invoke, Power, Use
from arbitre.kit.cards import PlayCard

T = TypeVar("T")

PLAYS = (PlayCard, Use)


class PlayRequest(Request[T]):
    """A decision that a card or a power may answer. Free powers always may, and others as `users` says."""

    state: Battle

    def users(self, use: str | None) -> Collection[str]:
        """The pieces that may use a power of this kind now."""
        return ()

    def _in_time(self, power: Held) -> bool:
        return power.ability.use == "free" or power.owner in self.users(power.ability.use)

    def _powers(self) -> list[Power]:
        powers = self.state.setup.clauses.powers[self.seat]
        timely = powers and list(filter(self._in_time, powers))
        return list(Power.among(self.state, timely)) if timely else []

    def _barred(self, power: Power, ask: bool = False) -> bool:
        return self.state.forbids(self.state.pieces[power.piece.id], "powers", ask=ask)

    def __iter__(self) -> Generator[Self, T, T]:
        # A decision cannot ask the table, so what its powers depend on is asked beforehand.
        for power in self._powers():
            if not (power.used_up or self._barred(power, ask=True)):
                Circumstances(self.state, power.piece.id, power.piece, ask=True).meet(power.ability.required)
        return (yield self)

    def plays(self) -> Iterator[Command]:
        yield from drama.possible_plays(self.state, self.seat)
        for power in self._powers():
            if power.ready and not self._barred(power):
                yield from (Use(power.piece.id, power.ability.id, target) for target in power.targets())

    def check_play(self, command: PlayCard | Use) -> Invoke:
        if isinstance(command, PlayCard):
            return drama.check_card(self.state, self.seat, command)
        piece = self.state.pieces[command.piece]
        if piece.side != self.seat or not piece.present:
            raise Refused(rules.POWERS, "not-own-piece", piece=piece.id, side=self.seat)
        power = Power.named(self.state, piece, command.power)
        if not self._in_time(power.held):
            raise Refused(rules.POWERS, "power-not-now", ability=power.ability.id, use=power.ability.use)
        if self._barred(power):
            raise Refused(rules.POWERS, "forbidden", piece=piece.id, action="powers")
        return power.invocation(command.target)


def played(state: Battle, play: Invoke, *resumed: Step) -> Rule[Battle]:
    """Resolve a card or a power, and then go back to what it interrupted."""
    if play.owner in state.sides:
        return (yield from drama.discarded(state, play)), (play, *resumed)
    state = yield from Power(state, play.held(state)).paid(play.target, rules.POWERS)
    return state, (play, *resumed)


class OfferDrama(Step, frozen=True, tag="offer-drama"):
    """For a spell in which the native side has no leader, and so no decision at which to play its card."""

    def run(self, state: Battle) -> Rule[Battle]:
        card = (yield from DramaWindow(state, state.native)) if state.sides[state.native].hand else None
        return (yield from played(state, card, self)) if card else (state, ())


class DramaWindow(Window[Invoke]):
    rule = rules.DRAMA
    reactions = (PlayCard,)
    always_asked = True
    state: Battle

    def prompt(self) -> Message:
        return Message("ask-drama", {"side": self.seat})

    def check_reaction(self, command: PlayCard) -> Invoke:
        return drama.check_card(self.state, self.seat, command)

    def possible_reactions(self) -> Iterator[PlayCard]:
        return drama.possible_plays(self.state, self.seat)
