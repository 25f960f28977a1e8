"""Hilltop: each piece in turn walks or strikes, and those on the hill score."""

from collections.abc import Iterable
from math import dist
from typing import Any

from msgspec.structs import replace

from arbitre import kit
from arbitre.kit import abilities, discs

TURN, STRIKE, HILL = "hilltop.turn", "hilltop.strike", "hilltop.hill"


class Profile(kit.Profile, frozen=True, kw_only=True):
    move: kit.Length = 5
    dice: kit.Count = 2
    range: kit.Length = 0
    life: kit.Positive = 2


class Climber(kit.Piece, frozen=True, kw_only=True):
    profile: Profile

    @property
    def life(self) -> int:
        return self.profile.life


class Climb(kit.State[Climber, kit.Side], frozen=True, kw_only=True):
    table: discs.Discs


class Walk(kit.Command, frozen=True):
    verb = "walk"
    path: kit.Path = ()


class Strike(kit.Command, frozen=True):
    verb = "strike"
    target: kit.PieceId


class Order(kit.Request[discs.Move | Strike | kit.Pass]):
    kind, rule, commands, always_asked = "order", TURN, (Walk, Strike, kit.Pass), True

    def __init__(self, state: Climb, climber: Climber) -> None:
        super().__init__(state, climber.side, climber.id)
        self.id, self.table, self.limits = climber.id, state.table, discs.Limits(climber.profile.move)
        # A decision never asks the table: at a real one, it takes the player at their word.
        self.foes = [
            foe.id
            for foe in state.enemies_of(self.seat)
            if self.table.might(kit.Within(self.id, climber.profile.range), foe.id)
            and self.table.known(kit.Sees(self.id, foe.id)) is not False
        ]

    def check(self, command: Walk | Strike | kit.Pass) -> discs.Move | Strike | kit.Pass:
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

    def sketch(self, answer: discs.Move | Strike | kit.Pass) -> kit.Sketch | None:
        return answer.sketch() if isinstance(answer, discs.Move) else None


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
        if isinstance(order, discs.Move):
            yield kit.say(TURN, "moved", piece=climber.id, **order.figures())
            state = replace(state, table=state.table.after(order))
        return state, (Attack(climber.id, order.target),) if isinstance(order, Strike) else ()


class Attack(kit.Step, frozen=True, tag="attack"):
    piece: str
    target: str

    def run(self, state: Climb) -> kit.Rule[Climb]:
        climber = state.pieces[self.piece]
        if not (climber.present and state.pieces[self.target].present):
            return state, ()
        dice = climber.profile.dice + abilities.modifier(state, climber, "dice")
        need = 5 if state.table.ask(kit.InCover(self.piece, self.target)) else 4
        yield kit.say(STRIKE, "strikes", piece=self.piece, target=self.target)
        hits = yield from kit.Pool(state, climber.side, "hits", dice, need, rule=STRIKE)
        state = yield from kit.wounded(state, self.target, hits, STRIKE, by=self.piece)
        return state, abilities.triggered(state, "wounds", self.piece, self.target) if hits else ()


class Score(kit.Step, frozen=True, tag="score"):
    def run(self, state: Climb) -> kit.Rule[Climb]:
        standing = [piece.id for piece in state.pieces.values() if piece.present]
        for id in state.table.which(kit.NearObjective(1, reach=2), standing):
            side = state.sides[state.pieces[id].side]
            state = state.change_side(side.id, points=side.points + 1)
            yield kit.say(HILL, "scores", piece=id, side=side.id, points=side.points + 1)
        state = yield from abilities.round_ended(state, TURN)
        if state.round < state.setup.scenario.rounds:
            return state, (Round(),)
        return (yield from kit.game_won(state, state.ahead_on_points(), HILL))


def check_scenario(ruleset: "Hilltop", scenario: kit.AnyScenario) -> None:
    if len(scenario.objectives) != 1:
        raise kit.Unsound(("objectives",), "one-hill")
    kit.check_layout(ruleset, scenario)


def look(state: Climb, climber: Climber) -> kit.Look:
    figures = {name: getattr(climber.profile, name) for name in ("move", "dice", "range")}
    return kit.Look(gauges=(kit.Gauge("life", climber.life - climber.wounds, climber.life),), figures=figures)


def threat(state: Climb, climber: Climber, target: Climber) -> kit.Threat:
    return kit.Threat(strikes=0, shoots=climber.profile.range or None)


def evaluate(state: Climb, side: str) -> float:
    hill = state.setup.scenario.objectives[0].at
    poses = [state.table.pose(piece.id) for piece in state.pieces_of(side)]
    return -sum(max(2, dist(pose[0], hill)) for pose in poses if pose)


def candidates(request: kit.Request[Any]) -> Iterable[kit.Candidate]:
    return [kit.Candidate(order, prospect=3 * isinstance(order, Strike)) for order in request.legal()]


def staged_attack(state: Climb, attacker: str, target: str, action: str | None) -> kit.Outcome[Climb]:
    return kit.face_to_face(state, attacker, target), (Attack(attacker, target),)


class Hilltop(kit.Ruleset[Climb, Climber, Profile]):
    id, package, shared_text = "hilltop", __name__, ("arbitre.table",)
    profile_type, piece_type, state_type = Profile, Climber, Climb
    commands = (*Order.commands, *kit.DEPLOYMENT_COMMANDS)
    vocabulary = abilities.Vocabulary(figures=("dice",), triggers=("wounds",))
    rounds, table_size = 4, (18, 18)

    validation = kit.Validation(check_scenario=check_scenario)
    display = kit.Display(look=look, objective=lambda *_: kit.ObjectiveLook(reach=2), threat=threat)
    advice = kit.Advice(evaluate=evaluate, candidates=candidates)
    odds = kit.Odds(attacks=("strike",), staged_attack=staged_attack)

    def table(self, scenario: kit.AnyScenario, kind: kit.TableKind) -> kit.Table:
        return discs.MeasuredDiscs.of(scenario) if kind == "measured" else discs.DeclaredDiscs()

    def shape(self, piece: Climber) -> kit.Shape:
        return kit.Shape("disc", radius=0.5)

    def begin(self, setup: kit.Setup, table: kit.Table) -> kit.Outcome[Climb]:
        return self.first_state(setup, table), (kit.Arrive(1), Round())


RULESET = Hilltop()
