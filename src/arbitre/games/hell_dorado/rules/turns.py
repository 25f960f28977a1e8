"""The actions phase: who goes first, whose turn it is, passing, and handing over."""

from collections.abc import Iterator, Mapping
from random import Random

from msgspec.structs import replace

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.commands import First, VaeSoli
from arbitre.games.hell_dorado.rules import powers
from arbitre.games.hell_dorado.rules.activation import Act
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import (
    Activate,
    Choice,
    Command,
    End,
    Message,
    Outcome,
    Pass,
    Refused,
    Request,
    Rule,
    Step,
    Window,
    say,
)
from arbitre.kit.abilities import Invoke, Use, expired, occasion, triggered


class ActionsPhase(Step, frozen=True, tag="actions-phase"):
    def run(self, state: Skirmish) -> Rule[Skirmish]:
        state = replace(state, phase="actions")
        able = [First(side) for side in state.sides if state.can_activate(side)]
        if not able or state.dominance is None:
            return state, ()
        able.sort(key=lambda first: first.side != state.dominance)
        first = yield from Choice(state, state.dominance, able, kind="first", rule=rules.FIRST)
        yield say(rules.FIRST, "goes-first", side=first.side)
        return state, (Turn(first.side, opening=True),)


class Turn(Step, frozen=True, tag="turn"):
    """A side activates a piece, or passes. `chain` holds those it has just activated by *Vae soli*."""

    side: str
    opening: bool = False
    chain: tuple[str, ...] = ()

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        opponent = state.opponent(self.side)
        choice = TurnChoice(state, self)
        if not choice.waiting:
            others = state.can_activate(opponent) or (self.chain and state.can_activate(self.side))
            return state, (Turn(opponent),) if others else ()
        answer = yield from choice
        if isinstance(answer, Invoke):
            return (yield from powers.interrupted_by(state, answer, self))
        if answer is None:
            yield say(rules.PASS, "passes", side=self.side, **choice.counts())
            return state, (Turn(opponent),)
        yield say(rules.ALTERNATE, "activates", side=self.side, piece=answer)
        fighter = state.pieces[answer]
        pieces = {**state.pieces, answer: replace(fighter, activations=fighter.activations + 1)}
        state = replace(state, pieces=pieces, active=answer)
        return state, (
            *triggered(state, "activation", answer),
            *powers.windows(state, opponent),
            Act(answer),
            HandOver(self.side, (*self.chain, answer)),
        )


class TurnChoice(Request[str | Invoke | None]):
    """The answer is the piece to activate, a free power, or None to pass."""

    kind = "activate"
    rule = rules.ALTERNATE
    commands = (Activate, Pass, Use)
    always_asked = True
    state: Skirmish

    def __init__(self, state: Skirmish, turn: Turn) -> None:
        super().__init__(state, turn.side)
        self.turn = turn
        self.waiting = state.to_activate(turn.side)
        if turn.chain:
            self.waiting = [id for id in self.waiting if id != turn.chain[-1]]

    def counts(self) -> dict[str, int]:
        return {
            "own": len(self.waiting),
            "rival": len(self.state.to_activate(self.state.opponent(self.seat))),
        }

    def check(self, command: Activate | Pass | Use) -> str | Invoke | None:
        if isinstance(command, Activate):
            if command.piece not in self.waiting:
                raise self._why_not(command.piece)
            return command.piece
        if isinstance(command, Use):
            return powers.check_use(self.state, self.seat, command)
        if self.turn.opening:
            raise Refused(rules.FIRST, "first-must-act", side=self.seat)
        if self.turn.chain:
            raise Refused(rules.VAE_SOLI, "vae-soli-must-act", side=self.seat)
        counts = self.counts()
        if counts["own"] >= counts["rival"]:
            raise Refused(rules.PASS, "cannot-pass", side=self.seat, **counts)
        return None

    def _why_not(self, id: str) -> Refused:
        fighter = self.state.pieces[id]
        if fighter.side != self.seat:
            return Refused(rules.ALTERNATE, "not-your-piece", piece=id, side=self.seat)
        if not fighter.present:
            return Refused(rules.ONCE, "not-in-play", piece=id)
        if fighter.activated:
            return Refused(rules.ONCE, "already-activated", piece=id)
        return Refused(rules.VAE_SOLI, "vae-soli-another", piece=id)

    def candidates(self) -> Iterator[Command]:
        yield from map(Activate, self.waiting)
        yield Pass()
        yield from powers.possible_uses(self.state, self.seat)

    def proposals(self, random: Random) -> Iterator[Command]:
        if random.random() * (len(self.waiting) + 1) < 1:
            yield random.choice([Pass(), *powers.possible_uses(self.state, self.seat)])
        yield Activate(self.waiting[int(random.random() * len(self.waiting))])


class HandOver(Step, frozen=True, tag="hand-over"):
    """The end of an activation: the last chance for a passive power, or for *Vae soli*."""

    side: str
    chain: tuple[str, ...]

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        answer = yield from HandOverWindow(state, self)
        if isinstance(answer, Invoke):
            return (yield from powers.interrupted_by(state, answer, self))
        ending = (*occasion(state, "activation-ends", self.chain[-1]), EndOfActivation())
        if answer:
            cost = state.options.vae_soli_cost
            yield say(rules.VAE_SOLI, "vae-soli", side=self.side, cost=cost)
            return state.paid(self.side, cost), (*ending, Turn(self.side, chain=self.chain))
        opponent = state.opponent(self.side)
        last_chance = powers.windows(state, opponent)
        if last_chance and not (state.can_activate(opponent) or state.can_activate(self.side)):
            return state, (*ending, *last_chance, Turn(opponent))
        return state, (*ending, Turn(opponent))


class EndOfActivation(Step, frozen=True, tag="end-of-activation"):
    def run(self, state: Skirmish) -> Outcome[Skirmish]:
        return replace(expired(state, "activation"), active=None), ()


class HandOverWindow(Window[Invoke | VaeSoli]):
    rule = rules.ALTERNATE
    reactions = (Use, VaeSoli)
    decline = End()
    state: Skirmish

    def __init__(self, state: Skirmish, step: HandOver) -> None:
        super().__init__(state, step.side, state.active)
        self.chain = step.chain

    def prompt(self) -> Message:
        return Message("ask-hand-over", {"side": self.seat, "piece": self.piece})

    def labels(self, lang: str) -> Mapping[Command, str]:
        terms = {"cost": self.state.options.vae_soli_cost}
        said = self.state.setup.player_narrator.say("label-vae-soli", terms, lang)
        return dict.fromkeys(self.legal_among([VaeSoli()]), said)

    def check_reaction(self, command: Use | VaeSoli) -> Invoke | VaeSoli:
        state, side = self.state, self.seat
        if isinstance(command, Use):
            return powers.check_use(state, side, command)
        if not state.has_officer(side):
            raise Refused(rules.VAE_SOLI, "no-officer", side=side)
        if len(self.chain) > state.options.vae_soli_chain:
            raise Refused(rules.VAE_SOLI, "vae-soli-running")
        if (cost := state.options.vae_soli_cost) > state.sides[side].command:
            raise Refused(
                rules.COMMAND, "cannot-pay", side=side, cost=cost, command=state.sides[side].command
            )
        if not (state.can_activate(side, but=self.piece) and state.can_activate(state.opponent(side))):
            raise Refused(rules.VAE_SOLI, "vae-soli-pointless")
        return command

    def possible_reactions(self) -> Iterator[Command]:
        if self.state.sides[self.seat].command >= self.state.options.vae_soli_cost:
            yield VaeSoli()
        yield from powers.possible_uses(self.state, self.seat)
