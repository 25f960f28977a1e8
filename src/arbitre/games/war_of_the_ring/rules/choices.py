"""The decisions of a side's part of the move, shoot and charge phases. Each answer is a step to run."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.commands import Charge, Double, Emerge, Move, Shoot
from arbitre.games.war_of_the_ring.display import pointing
from arbitre.games.war_of_the_ring.rules.combat import charging
from arbitre.games.war_of_the_ring.rules.field import aiming, ambush, double, movement, shooting, weapons
from arbitre.games.war_of_the_ring.rules.field.bans import banned_by
from arbitre.games.war_of_the_ring.rules.field.sample_moves import sample_ambushes, sample_moves, wander
from arbitre.games.war_of_the_ring.rules.heroics import heroes, powers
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

    def __init__(self, state: Battle, side: str, only: str | None = None, mover: str | None = None) -> None:
        self.state, self.seat, self.piece, self.mover = state, side, only, mover
        self.waiting = self.equipped([state.pieces[only]] if only else state.yet_to_act(side))

    def equipped(self, formations: list[Formation]) -> list[Formation]:
        return formations

    def is_open(self) -> bool:
        """Whether the side has anything left to decide. Where only the players know, it may have."""
        return self.has_actions() or (not self.piece and powers.any_left(self.state, self.seat))

    def has_actions(self) -> bool:
        return bool(self.waiting)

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

    def _order(self, command: Any, lenient: bool) -> Order | None:
        if type(command) in (End, Pass):
            return None
        if type(command) not in powers.FREE_ORDERS:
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
    def attacks(self, formation: Formation, foe: str) -> list[Attack]:
        raise NotImplementedError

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
        foes = self._in_range(formation, self.state.foes(self.seat))
        return [order for foe in foes for order in self.attacks(formation, foe)]

    def candidates(self) -> Iterator[Command]:
        yield End()
        foes = self.state.foes(self.seat)
        for formation in self.ready():
            for foe in self._in_range(formation, foes):
                yield from self.attacks(formation, foe)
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
                attacks = self.attacks(formation, targets[int(random.random() * len(targets))])
                yield random.choice(attacks) if len(attacks) > 1 else attacks[0]
        yield End()

    def reach(self, piece: str) -> Iterable[Reach]:
        ready = [formation for formation in self.ready() if formation.id == piece]
        return pointing.arc_of_sight(self.state, piece, self.kind, self.range_of(ready[0])) if ready else ()


class ShootChoice(AttackChoice):
    kind = "shoot"
    commands = (Shoot, *powers.COMMANDS["shoot"], End, Pass)

    def attacks(self, formation: Formation, foe: str) -> list[Attack]:
        if len(owned := weapons.weapons_of(self.state, formation)) < 2:
            return [Shoot(formation.id, foe)]
        return [Shoot(formation.id, foe, weapon.id) for weapon in owned]

    def equipped(self, formations: list[Formation]) -> list[Formation]:
        return [it for it in formations if it.profile.ranged_weapons and weapons.weapons_of(self.state, it)]

    def ready(self) -> list[Formation]:
        return [piece for piece in super().ready() if aiming.may_shoot(self.state, piece)]

    def range_of(self, formation: Formation) -> float:
        return weapons.longest_range(self.state, formation)

    def plan(self, command: Shoot, lenient: bool) -> Order:
        shooter, target = self.actor(command.piece, lenient), self.foe(command.target, rules.VOLLEY)
        return shooter.id, aiming.plan(self.state, shooter, target, command.weapon, lenient)


class ChargeChoice(AttackChoice):
    kind = "charge"
    commands = (Charge, *powers.COMMANDS["charge"], End, Pass)

    def attacks(self, formation: Formation, foe: str) -> list[Attack]:
        return [Charge(formation.id, foe)]

    def has_actions(self) -> bool:
        return not all(
            self.state.foes_touching(piece) or shooting.is_artillery(piece) for piece in self.waiting
        )

    def ready(self) -> list[Formation]:
        return [
            piece
            for piece in super().ready()
            if not piece.footprint and shooting.may_charge(self.state, piece)
        ]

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
    commands = (Move, Double, Emerge, *powers.COMMANDS["move"], End, Pass)

    def ready(self) -> list[Formation]:
        if "no move" not in self.state.setup.clauses.topics:
            return super().ready()
        return [piece for piece in super().ready() if not banned_by(self.state, piece, "move")]

    def ambushers(self) -> list[Formation]:
        """Those that may come out of hiding."""
        return [] if self.piece else ambush.due(self.state, self.seat)

    def doubles(self) -> list[Double]:
        state, id = self.state, self.mover
        return (
            [Double(id)]
            if id and state.standing(id) and not double.objection(state, state.pieces[id])
            else []
        )

    def has_actions(self) -> bool:
        return bool(self.waiting or self.ambushers() or self.doubles())

    def prompt(self) -> Message:
        asked = super().prompt()
        if ambushers := [piece.id for piece in self.ambushers()]:
            asked = Message(asked.key, {**asked.args, "pieces": [*asked.args["pieces"], *ambushers]})
        return Message("ask-or-double", {"asked": asked, "piece": self.mover}) if self.doubles() else asked

    def plan(self, command: Move | Double | Emerge, lenient: bool) -> Order:
        state, id = self.state, command.piece
        if isinstance(command, Move):
            return id, movement.plan(state, self.actor(id, lenient), command, lenient)
        if self.piece:
            raise Refused(rules.MIGHT, "only-a-move", piece=self.piece)
        if isinstance(command, Emerge):
            return id, ambush.plan(state, self.seat, command, lenient)
        return id, double.plan(state, self.actor(id, lenient=True), id == self.mover, lenient)

    def candidates(self) -> Iterator[Command]:
        """Each of them is legal."""
        yield End()
        yield from self.doubles()
        state, foes = self.state, self.state.foes(self.seat)
        for formation in self.ready():
            yield from sample_moves(state, formation, foes)
        for formation in self.ambushers():
            yield from sample_ambushes(state, formation)
        yield from self.free_orders()

    def legal(self) -> Iterator[Command]:
        return self.candidates()

    def proposals(self, random: Random) -> Iterator[Command]:
        if self.mover and random.random() < 0.5:
            yield Double(self.mover)
        for formation in self.ambushers():
            if orders := sample_ambushes(self.state, formation):
                yield random.choice(orders)
        yield from self.free_proposals(random)
        ready = self.ready()
        while ready and random.random() > _IDLE:
            yield wander(self.state, ready.pop(int(random.random() * len(ready))), random)
        yield End()

    def movable(self) -> Iterable[str]:
        inside = [] if self.piece else powers.movable(self.state, self.seat)
        return [piece.id for piece in self.ready() + self.ambushers()] + inside

    def reach(self, piece: str) -> Iterable[Reach]:
        return pointing.reach_of_move(self.state, self.state.pieces[piece])

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return pointing.dragged(self.state, self.state.pieces[piece], to, facing)

    def sketch(self, answer: Order | None) -> Sketch | None:
        step = answer and answer[1]
        return (
            step.move.sketch()
            if isinstance(step, movement.March | ambush.Emerging | heroes.Leaving)
            else None
        )


CHOICES: dict[str, type[PartChoice]] = {"move": MoveChoice, "shoot": ShootChoice, "charge": ChargeChoice}
