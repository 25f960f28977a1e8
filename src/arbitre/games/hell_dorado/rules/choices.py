"""The decisions of an activation: which action, where to move after an attack, and who strikes."""

from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from random import Random

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.commands import (
    ACTION_ORDERS,
    Aim,
    Assault,
    Charge,
    Concentrate,
    Flee,
    Focus,
    Go,
    Melee,
    Run,
    Strike,
    Wait,
    Walk,
    Withdraw,
)
from arbitre.games.hell_dorado.display import pointing
from arbitre.games.hell_dorado.rules import legality, movement, powers, shooting
from arbitre.games.hell_dorado.rules.actions import Action
from arbitre.games.hell_dorado.rules.planning import Plan, Planner
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Activate, Command, End, Message, Pass, Path, Point, Reach, Refused, Request, Sketch
from arbitre.kit.abilities import Invoke, Use
from arbitre.kit.discs import Move

_FREE_VERBS = ("walk", "run", "assault", "charge", "aim", "melee", "concentrate", "focus", "wait")
_ENGAGED_VERBS = ("melee", "withdraw", "flee", "concentrate", "focus", "wait")
_FINE_FAN = 72
"""As many headings as the table tries before it says that a fighter cannot move."""
_ONLY_A_MOVE = {"walk": Walk, "run": Run, "withdraw": Withdraw, "flee": Flee}


class ActionChoice(Request[Plan | Invoke | None]):
    """The answer is None only for a free action that is declined."""

    kind = "action"
    rule = rules.ONCE
    commands = (*ACTION_ORDERS, Use, End, Pass)
    always_asked = True
    state: Skirmish

    def __init__(self, state: Skirmish, fighter: Fighter, free: bool, only: str | None) -> None:
        super().__init__(state, fighter.side, fighter.id)
        self.fighter = fighter
        self.free = free
        self.only = only
        self.planner = Planner(state, fighter)

    def prompt(self) -> Message:
        if self.free:
            return Message("ask-free-action", {"side": self.seat, "piece": self.piece, "verb": self.only})
        return Message(
            "ask-action", {"side": self.seat, "piece": self.piece, "pieces": self.planner.engagers}
        )

    def out_of_place(self, command: Command) -> Refused:
        if isinstance(command, Activate):
            return Refused(rules.ALTERNATE, "not-now", verb=command.verb, asked=self.prompt())
        return super().out_of_place(command)

    def check(self, command: Command) -> Plan | Invoke | None:
        if isinstance(command, Use):
            return powers.check_use(self.state, self.seat, command)
        if isinstance(command, End | Pass):
            if not self.free:
                raise Refused(rules.ONCE, "must-act", piece=self.piece)
            return None
        if self.only and command.verb not in (self.only, Go.verb):
            raise Refused(rules.FREE_ACTION, "free-action-only", piece=self.piece, verb=self.only)
        plan = self.planner.plan(command, self.only)
        if self.only and plan.action.verb != self.only:
            raise Refused(rules.FREE_ACTION, "free-action-only", piece=self.piece, verb=self.only)
        return plan

    def allow(self, command: Command) -> Plan | Invoke | None:
        if isinstance(command, ACTION_ORDERS):
            return Planner(self.state, self.fighter, lenient=True).plan(command)
        return super().allow(command)

    def verbs(self) -> tuple[str, ...]:
        return (self.only,) if self.only else _ENGAGED_VERBS if self.planner.engagers else _FREE_VERBS

    def candidates(self) -> Iterator[Command]:
        if self.free:
            yield End()
        verbs = self.verbs()
        for verb in (verbs[-1], *verbs[:-1], "use"):
            if verb not in ("walk", "run"):
                yield from self.legal_among(self.orders_of(verb))
                continue
            paths = self.state.table.ways_out(self.fighter.id, self.planner.limits(self.planner.row(verb)))
            fan = list(map(_ONLY_A_MOVE[verb], paths))
            # The table has vouched for each path, so the first tells whether the action is allowed.
            if any(self.legal_among(fan[:1])):
                yield from fan

    legal = candidates

    def proposals(self, random: Random) -> Iterator[Command]:
        verbs = [*self.verbs(), "use"]
        while verbs:
            verb = verbs.pop(int(random.random() * len(verbs)))
            if verb in ("walk", "run"):
                if (path := wander(self.planner, self.planner.row(verb), random)) is not None:
                    yield _ONLY_A_MOVE[verb](path)
            elif options := list(self.orders_of(verb)):
                yield options[int(random.random() * len(options))]

    def movable(self) -> Iterable[str]:
        return [self.fighter.id]

    def reach(self, piece: str) -> Iterable[Reach]:
        return pointing.reach(self.planner, self.verbs())

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return pointing.dragged(self.planner, to, self.orders_of)

    def sketch(self, answer: Plan | Invoke | None) -> Sketch | None:
        return answer.move.sketch() if isinstance(answer, Plan) and answer.move else None

    def orders_of(self, verb: str) -> Iterable[Command]:
        """The orders of a verb that need no path, and that may be legal."""
        state, fighter, planner = self.state, self.fighter, self.planner
        match verb:
            case "wait":
                return [Wait("active"), Wait("passive")] if planner.engagers else [Wait()]
            case "withdraw" | "flee":
                return [_ONLY_A_MOVE[verb]()]
            case "assault" | "charge":
                near = movement.within_reach(state, fighter, planner.row(verb))
                return map(Assault if verb == "assault" else Charge, near)
            case "melee" if planner.touched:
                return map(Melee, movement.within_reach(state, fighter, planner.row(verb)))
            case "aim" if fighter.figures.ranged:
                targets = shooting.targets(state, fighter)
                return [Aim(target, None, mobile) for target in targets for mobile in (False, True)]
            case "concentrate":
                uses = self._uses("active")
                return [Concentrate(*use, None, mobile) for use in uses for mobile in (False, True)]
            case "focus":
                return [Focus(*use) for use in self._uses("exhausting")]
            case "use":
                return powers.possible_uses(state, self.seat)
        return ()

    def _uses(self, kind: str) -> list[tuple[str, str | None]]:
        return [
            (power.ability.id, target)
            for power in legality.powers_of(self.state, self.fighter)
            if power.ability.use == kind and powers.ready(power)
            for target in powers.targets_of(self.state, power)
        ]


def wander(planner: Planner, action: Action, random: Random) -> Path | None:
    limits = planner.limits(action)
    distance = limits.allowance * (1 - random.random() ** 2)
    return planner.state.table.straight(planner.fighter.id, 360 * random.random(), distance, limits)


class MoveChoice(Request[Move | Invoke | None]):
    """The move that follows an attack or a power. `end` declines it, unless it is `owed`."""

    kind = "move"
    commands = (Go, Use, End, Pass)
    always_asked = True
    state: Skirmish

    def __init__(self, planner: Planner, action: Action, owed: bool) -> None:
        super().__init__(planner.state, planner.fighter.side, planner.fighter.id)
        self.planner = planner
        self.action = action
        self.owed = owed
        self.rule = action.rule

    def prompt(self) -> Message:
        terms = {"piece": self.piece, "most": self.planner.limits(self.action).allowance}
        return Message("ask-owed-move" if self.owed else "ask-move", terms)

    def check(self, command: Command) -> Move | Invoke | None:
        if isinstance(command, Use):
            return powers.check_use(self.state, self.seat, command)
        move = self.planner.move(self.action, command.path) if isinstance(command, Go) else None
        if self.owed and not (move and movement.goes_somewhere(move)):
            raise Refused(self.rule, "move-owed", piece=self.piece)
        return move

    def allow(self, command: Command) -> Move | Invoke | None:
        if isinstance(command, Go):
            return Planner(self.state, self.planner.fighter, lenient=True).move(self.action, command.path)
        return super().allow(command) if isinstance(command, Use) else None

    def candidates(self) -> Iterator[Command]:
        yield End()
        ways_out = partial(
            self.state.table.ways_out, self.planner.fighter.id, self.planner.limits(self.action)
        )
        yield from map(Go, list(ways_out()) or islice(ways_out(_FINE_FAN), 1))
        yield from powers.possible_uses(self.state, self.seat)

    def movable(self) -> Iterable[str]:
        return [self.planner.fighter.id]

    def reach(self, piece: str) -> Iterable[Reach]:
        return [Reach("move", self.planner.limits(self.action).allowance)]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        if not self.state.table.measured:
            return []
        return [Go(pointing.way_to(self.planner, self.action, to))]

    def sketch(self, answer: Move | Invoke | None) -> Sketch | None:
        return answer.sketch() if isinstance(answer, Move) else None

    def proposals(self, random: Random) -> Iterator[Command]:
        for _ in range(4):
            if (path := wander(self.planner, self.action, random)) is not None:
                yield Go(path)


class StrikerChoice(Request[str | Invoke]):
    """Which of several engaging fighters makes a provoked attack."""

    kind = "strike"
    rule = rules.PROVOKE
    commands = (Strike, Use)
    state: Skirmish

    def __init__(self, state: Skirmish, victim: Fighter, engagers: list[str]) -> None:
        super().__init__(state, state.opponent(victim.side), victim.id)
        self.engagers = engagers

    def check(self, command: Strike | Use) -> str | Invoke:
        if isinstance(command, Use):
            return powers.check_use(self.state, self.seat, command)
        if command.piece not in self.engagers:
            raise Refused(
                self.rule, "not-an-engager", other=command.piece, piece=self.piece, pieces=self.engagers
            )
        return command.piece

    def candidates(self) -> Iterator[Command]:
        yield from map(Strike, self.engagers)
        yield from powers.possible_uses(self.state, self.seat)
