"""The decisions of a side's part of the move, shoot and charge phases. Each answer is a step to run."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, ClassVar

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.commands import Charge, Move, Shoot
from arbitre.games.war_of_the_ring.display import pointing
from arbitre.games.war_of_the_ring.rules import heroes
from arbitre.games.war_of_the_ring.rules.combat import charging
from arbitre.games.war_of_the_ring.rules.field import movement, shooting
from arbitre.games.war_of_the_ring.rules.field.sample_moves import sample_moves, wander
from arbitre.games.war_of_the_ring.rules.heroics import powers
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Command, End, Message, Pass, Point, Reach, Refused, Request, Sketch, Step
from arbitre.kit.trays import TrayMove

Attack = Shoot | Charge
Order = tuple[str | None, Step]
"""The formation that uses up its action, if one does, and what happens."""

_IDLE = 0.03
"""The chance that a random player ends its part rather than try another formation."""


class PartChoice(Request[Order | None]):
    """`end` gives None. With `only`, it is one formation's action out of turn: heroic, or granted."""

    rule = rules.SEQUENCE
    always_asked = True
    state: Battle

    def __init__(self, state: Battle, side: str, only: str | None = None) -> None:
        self.state, self.seat, self.piece = state, side, only
        self.waiting = self.equipped([state.pieces[only]] if only else state.yet_to_act(side))

    def equipped(self, formations: list[Formation]) -> list[Formation]:
        return formations

    def is_open(self) -> bool:
        """Whether the side has anything left to decide. It is the same on either kind of table."""
        return bool(self.waiting) or (not self.piece and powers.any_left(self.state, self.seat))

    def ready(self) -> list[Formation]:
        return [piece for piece in self.waiting if not (piece.statuses and piece.disordered)]

    def prompt(self) -> Message:
        ready = [formation.id for formation in self.ready()]
        terms = {"side": self.seat, "phase": self.kind, "piece": self.piece, "pieces": ready}
        return Message("ask-alone" if self.piece else "ask-part", terms)

    def check(self, command: Command) -> Order | None:
        return self._order(command, lenient=False)

    def allow(self, command: Command) -> Order | None:
        return self._order(command, lenient=True)

    def _order(self, command: Command, lenient: bool) -> Order | None:
        if isinstance(command, End | Pass):
            return None
        if not isinstance(command, powers.FreeOrder):
            return self.plan(command, lenient)
        self.own(powers.actor(command))
        if self.piece:
            raise Refused(rules.MIGHT, "only-a-move", piece=self.piece)
        return None, powers.plan(self.state, command, lenient)

    def free_orders(self) -> Iterable[Command]:
        """An action out of turn is that action, and nothing else."""
        return () if self.piece else powers.orders(self.state, self.seat)

    def free_proposals(self, random: Random) -> Iterable[Command]:
        return () if self.piece else powers.proposals(self.state, self.seat, random)

    def plan(self, command: Any, lenient: bool) -> Order:
        raise NotImplementedError

    def own(self, id: str) -> Formation:
        piece = self.state.pieces[id]
        if piece.side != self.seat:
            raise Refused(rules.SEQUENCE, "not-yours", piece=id, asked=self.prompt())
        if not piece.present or (piece.host and not self.state.standing(piece.host)):
            raise Refused(rules.SEQUENCE, "not-in-play", piece=id)
        if self.piece not in (None, id, piece.host):
            raise Refused(rules.MIGHT, "only-this-one", piece=self.piece)
        return piece

    def actor(self, id: str, lenient: bool) -> Formation:
        formation = self.own(id)
        if formation.host:
            raise Refused(rules.HEROES, "is-inside", piece=id, other=formation.host)
        if formation.activations and not (self.piece or lenient):
            raise Refused(rules.SEQUENCE, "acted-already", piece=id)
        if formation.disordered and not lenient:
            raise Refused(rules.DISORDER, "is-disordered", piece=id)
        return formation

    def accepts(self, command: Command) -> bool:
        try:
            self.check(command)
        except Refused:
            return False
        return True


class AttackChoice(PartChoice):
    attack: ClassVar[type[Attack]]

    def range_of(self, formation: Formation) -> float:
        raise NotImplementedError

    def foe(self, id: str, rule: str) -> Formation:
        target = self.state.pieces[id]
        if target.side == self.seat or not target.present:
            raise Refused(rule, "not-a-foe", target=id)
        if target.host:
            raise Refused(rules.HEROES, "is-inside", piece=id, other=target.host)
        return target

    def orders_for(self, formation: Formation) -> list[Attack]:
        return [
            self.attack(formation.id, foe) for foe in self._in_range(formation, self.state.foes(self.seat))
        ]

    def candidates(self) -> Iterator[Command]:
        yield End()
        foes = self.state.foes(self.seat)
        for formation in self.ready():
            for foe in self._in_range(formation, foes):
                yield self.attack(formation.id, foe)
        yield from self.free_orders()

    def _in_range(self, formation: Formation, foes: list[str]) -> Sequence[str]:
        return self.state.table.near(formation.id, self.range_of(formation), foes)

    def has_target(self, formation: Formation) -> bool:
        return bool(self.equipped([formation])) and any(map(self.accepts, self.orders_for(formation)))

    def proposals(self, random: Random) -> Iterator[Command]:
        yield from self.free_proposals(random)
        ready, foes = self.ready(), self.state.foes(self.seat)
        while ready and random.random() > _IDLE:
            formation = ready.pop(int(random.random() * len(ready)))
            if targets := self._in_range(formation, foes):
                yield self.attack(formation.id, targets[int(random.random() * len(targets))])
        yield End()

    def reach(self, piece: str) -> Iterable[Reach]:
        ready = [formation for formation in self.ready() if formation.id == piece]
        return pointing.arc_of_sight(self.state, piece, self.kind, self.range_of(ready[0])) if ready else ()


class ShootChoice(AttackChoice):
    kind = "shoot"
    commands = (Shoot, *powers.COMMANDS["shoot"], End, Pass)
    attack = Shoot

    def equipped(self, formations: list[Formation]) -> list[Formation]:
        return [formation for formation in formations if formation.profile.ranged]

    def range_of(self, formation: Formation) -> float:
        return shooting.weapon_range(self.state, formation)

    def plan(self, command: Shoot, lenient: bool) -> Order:
        shooter, target = self.actor(command.piece, lenient), self.foe(command.target, rules.VOLLEY)
        if not (lenient and shooter.profile.ranged):
            shooting.check(self.state, shooter, target)
        return shooter.id, shooting.Volley(shooter.id, target.id)


class ChargeChoice(AttackChoice):
    kind = "charge"
    commands = (Charge, *powers.COMMANDS["charge"], End, Pass)
    attack = Charge

    def ready(self) -> list[Formation]:
        return [piece for piece in super().ready() if shooting.may_charge(self.state, piece)]

    def range_of(self, formation: Formation) -> float:
        return 6 + charging.charge_bonus(self.state, formation)

    def plan(self, command: Charge, lenient: bool) -> Order:
        charger, target = self.actor(command.piece, lenient), self.foe(command.target, rules.CHARGE)
        if not lenient:
            charging.check(self.state, charger, target)
        return charger.id, charging.Charging(charger.id, target.id)

    def movable(self) -> Iterable[str]:
        return [formation.id for formation in self.ready()]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return [Charge(piece, foe) for foe in pointing.under(self.state, to, self.state.foes(self.seat))]

    def sketch(self, answer: Order | None) -> Sketch | None:
        if not (answer and isinstance(step := answer[1], charging.Charging)):
            return None
        move = charging.landing(self.state, self.state.pieces[step.piece], self.state.pieces[step.target])
        return move.sketch() if isinstance(move, TrayMove) else None


class MoveChoice(PartChoice):
    kind = "move"
    commands = (Move, *powers.COMMANDS["move"], End, Pass)

    def plan(self, command: Move, lenient: bool) -> Order:
        return command.piece, movement.plan(self.state, self.actor(command.piece, lenient), command, lenient)

    def candidates(self) -> Iterator[Command]:
        """Each of them is legal."""
        yield End()
        state, foes = self.state, self.state.foes(self.seat)
        for formation in self.ready():
            yield from sample_moves(state, formation, foes)
        yield from self.free_orders()

    def legal(self) -> Iterator[Command]:
        return self.candidates()

    def proposals(self, random: Random) -> Iterator[Command]:
        yield from self.free_proposals(random)
        ready = self.ready()
        while ready and random.random() > _IDLE:
            yield wander(self.state, ready.pop(int(random.random() * len(ready))), random)
        yield End()

    def movable(self) -> Iterable[str]:
        inside = [] if self.piece else powers.movable(self.state, self.seat)
        return [piece.id for piece in self.ready()] + inside

    def reach(self, piece: str) -> Iterable[Reach]:
        mover = self.state.pieces[piece]
        return [] if mover.host else [Reach("move", movement.allowance(self.state, mover))]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return pointing.dragged(self.state, self.state.pieces[piece], to, facing)

    def sketch(self, answer: Order | None) -> Sketch | None:
        step = answer and answer[1]
        return step.move.sketch() if isinstance(step, movement.March | heroes.Leaving) else None


CHOICES: dict[str, type[PartChoice]] = {"move": MoveChoice, "shoot": ShootChoice, "charge": ChargeChoice}
