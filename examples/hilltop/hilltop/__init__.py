"""Hilltop: each piece in turn walks or strikes, and those on the hill score."""

from collections.abc import Iterable
from math import dist
from typing import Any

from msgspec.structs import replace

from arbitre import kit

TURN, STRIKE, HILL = "hilltop.turn", "hilltop.strike", "hilltop.hill"


class Profile(kit.Profile, frozen=True, kw_only=True):
    move: kit.Length = 5
    dice: kit.Count = 2
    life: kit.Positive = 2


class Climber(kit.Piece, frozen=True, kw_only=True):
    profile: Profile

    @property
    def life(self) -> int:
        return self.profile.life


class Climb(kit.State[Climber, kit.Side], frozen=True, kw_only=True):
    table: kit.Discs


class Walk(kit.Command, frozen=True):
    verb, aliases = "walk", ("marcher",)
    path: kit.Path = ()


class Strike(kit.Command, frozen=True):
    verb, aliases = "strike", ("frapper",)
    target: kit.PieceId


class Order(kit.Request[kit.Move | Strike | kit.Pass]):
    kind, rule, commands, always_asked = "order", TURN, (Walk, Strike, kit.Pass), True

    def __init__(self, state: Climb, climber: Climber) -> None:
        super().__init__(state, climber.side, climber.id)
        self.id, self.table, self.limits = climber.id, state.table, kit.Limits(climber.profile.move)
        self.foes = [foe.id for foe in state.enemies_of(self.seat) if not self.table.apart(self.id, foe.id)]

    def check(self, command: Walk | Strike | kit.Pass) -> kit.Move | Strike | kit.Pass:
        if isinstance(command, Strike) and command.target not in self.foes:
            raise kit.Refused(STRIKE, "out-of-reach", piece=self.id, target=command.target)
        if not isinstance(command, Walk):
            return command
        move = self.table.along(self.id, command.path, self.limits)
        if isinstance(move, kit.Obstruction):
            raise kit.refusal(move, TURN, self.id, self.limits.allowance)
        return move

    def candidates(self) -> Iterable[kit.Command]:
        return [kit.Pass(), *map(Strike, self.foes), *map(Walk, self.table.ways_out(self.id, self.limits))]

    def movable(self) -> Iterable[str]:
        return [self.id]

    def reach(self, piece: str) -> Iterable[kit.Reach]:
        return [kit.Reach("walk", self.limits.allowance)]

    def dragged(self, piece: str, to: kit.Point, facing: float | None) -> Iterable[kit.Command]:
        return [Walk(self.table.dragged(piece, to, self.limits))]

    def sketch(self, answer: kit.Move | Strike | kit.Pass) -> kit.Sketch | None:
        return answer.sketch() if isinstance(answer, kit.Move) else None


class Round(kit.Step, frozen=True, tag="round"):
    def run(self, state: Climb) -> kit.Rule[Climb]:
        state = replace(state, round=state.round + 1, phase="climbing")
        yield kit.say(TURN, "round-begins", round=state.round, rounds=state.setup.scenario.rounds)
        return state, (kit.Arrive(state.round), *map(Turn, state.pieces), Score())


class Turn(kit.Step, frozen=True, tag="turn"):
    piece: str

    def run(self, state: Climb) -> kit.Rule[Climb]:
        climber = state.pieces[self.piece]
        if not climber.present:
            return state, ()
        order = yield from Order(replace(state, active=climber.id), climber)
        if isinstance(order, kit.Move):
            yield kit.say(TURN, "moved", piece=climber.id, **order.figures())
            state = replace(state, table=state.table.after(order))
        elif isinstance(order, Strike):
            yield kit.say(STRIKE, "strikes", piece=climber.id, target=order.target)
            hits = yield from kit.Pool(state, climber.side, "hits", climber.profile.dice, 4, rule=STRIKE)
            state = yield from kit.wounded(state, order.target, hits, STRIKE, by=self.piece)
        return state, ()


class Score(kit.Step, frozen=True, tag="score"):
    def run(self, state: Climb) -> kit.Rule[Climb]:
        standing = [piece.id for piece in state.pieces.values() if piece.present]
        for id in state.table.which(kit.NearObjective(1, reach=2), standing):
            side = state.sides[state.pieces[id].side]
            state = state.change_side(side.id, points=side.points + 1)
            yield kit.say(HILL, "scores", piece=id, side=side.id, points=side.points + 1)
        if state.round < state.setup.scenario.rounds:
            return state, (Round(),)
        return (yield from kit.game_won(state, kit.leader(state, lambda id: state.sides[id].points), HILL))


class Hilltop(kit.Ruleset):
    id, package, shared_text = "hilltop", __name__, ("arbitre.table",)
    profile_type, piece_type, state_type = Profile, Climber, Climb
    commands = (*Order.commands, *kit.DEPLOYMENT_COMMANDS)
    rounds, table_size = 4, (18, 18)

    def check_scenario(self, scenario: kit.AnyScenario) -> None:
        if len(scenario.objectives) != 1:
            raise kit.Unsound(("objectives",), "one-hill")
        kit.check_layout(self, scenario)

    def table(self, scenario: kit.AnyScenario, kind: kit.TableKind) -> kit.Table:
        return kit.MeasuredDiscs.of(scenario) if kind == "measured" else kit.DeclaredDiscs()

    def shape(self, piece: Climber) -> kit.Shape:
        return kit.Shape("disc", radius=0.5)

    def begin(self, setup: kit.Setup, table: kit.Table) -> kit.Outcome[Climb]:
        return self.first_state(setup, table), (kit.Arrive(1), Round())

    def evaluate(self, state: Climb, side: str) -> float:
        hill = state.setup.scenario.objectives[0].at
        poses = [state.table.pose(piece.id) for piece in state.pieces_of(side)]
        return -sum(max(2, dist(pose[0], hill)) for pose in poses if pose)

    def candidates(self, request: kit.Request[Any]) -> Iterable[kit.Candidate]:
        return [kit.Candidate(order, prospect=3 * isinstance(order, Strike)) for order in request.legal()]


RULESET = Hilltop()
