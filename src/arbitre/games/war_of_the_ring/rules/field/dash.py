"""A dash: an ability's straight move over anything, in place of a formation's own."""

from collections.abc import Iterable, Iterator

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.commands import Move
from arbitre.games.war_of_the_ring.rules.field import movement
from arbitre.games.war_of_the_ring.rules.field.bans import banned_by
from arbitre.games.war_of_the_ring.rules.field.sample_moves import sample_dashes
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import (
    Command,
    End,
    Message,
    Obstruction,
    Pass,
    Point,
    Reach,
    Refused,
    Request,
    Rule,
    Sketch,
    Step,
    Steps,
    Which,
    say,
    within,
)
from arbitre.kit.abilities import Deed, triggered
from arbitre.kit.trays import MeasuredFormations, TrayMove


class Crossed(Which, frozen=True):
    """Which formations a dash passes over. It is asked before the move."""

    asks = "ask-crossed"
    piece: str
    to: Point | None

    def holds(self, table: MeasuredFormations, candidate: str) -> bool:
        return self.to is not None and table.passes_over(self.piece, self.to, candidate)


def dash(state: Battle, deed: Deed) -> Steps:
    return (Dash(state.place_of(deed.target), deed.amounts.get("least", 0), deed.amounts["dash"]),)


def may_dash(state: Battle, formation: Formation) -> bool:
    spent = state.phase == "move" and formation.activations
    return not (
        spent or formation.disordered or state.foes_touching(formation) or banned_by(state, formation, "move")
    )


class Dash(Step, frozen=True, tag="dash"):
    piece: str
    least: int
    most: int

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        formation = state.pieces[self.piece]
        if not may_dash(state, formation):
            yield say(rules.FLYING, "cannot-dash", piece=self.piece)
            return state, ()
        chosen = yield from DashChoice(state, self)
        if chosen is None:
            return state, ()
        order, move = chosen
        foes = state.foes(formation.side) if "crosses" in state.setup.clauses.triggers else ()
        crossed = state.table.which(Crossed(self.piece, order.to), foes)
        yield say(rules.FLYING, "dashes", piece=self.piece, pieces=crossed, **move.figures())
        state = movement.having_moved(state, move)
        state = state.change_piece(self.piece, activations=1) if state.phase == "move" else state
        return state, tuple(
            [step for foe in crossed for step in triggered(state, "crosses", self.piece, foe)]
        )


class DashChoice(Request[tuple[Move, TrayMove] | None]):
    kind = "move"
    rule = rules.FLYING
    commands = (Move, End, Pass)
    always_asked = True
    state: Battle

    def __init__(self, state: Battle, dash: Dash) -> None:
        super().__init__(state, state.pieces[dash.piece].side, dash.piece)
        self.dash = dash

    def prompt(self) -> Message:
        return Message("ask-dash", {"piece": self.piece, "least": self.dash.least, "most": self.dash.most})

    def check(self, command: Command) -> tuple[Move, TrayMove] | None:
        if not isinstance(command, Move):
            return None
        dash, foes = self.dash, self.state.foes(self.seat)
        if command.piece != dash.piece or command.frontage is not None:
            raise Refused(self.rule, "only-a-dash", piece=dash.piece)
        move = self.state.table.leap(TrayMove(dash.piece, command.to, command.facing), dash.most, foes)
        if isinstance(move, Obstruction):
            raise movement.obstructed(move, dash.piece, dash.most, self.rule)
        if move.distance is not None and not within(dash.least, move.distance):
            raise Refused(
                self.rule, "dash-too-short", piece=dash.piece, distance=move.distance, least=dash.least
            )
        return command, move

    def candidates(self) -> Iterator[Command]:
        yield End()
        yield from sample_dashes(
            self.state, self.state.pieces[self.dash.piece], self.dash.least, self.dash.most
        )

    def movable(self) -> Iterable[str]:
        return [self.dash.piece]

    def reach(self, piece: str) -> Iterable[Reach]:
        return [
            Reach("dash", self.dash.most),
            *([Reach("least", self.dash.least)] if self.dash.least else []),
        ]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return [Move(piece, to, facing)] if self.state.table.measured else []

    def sketch(self, answer: tuple[Move, TrayMove] | None) -> Sketch | None:
        return answer[1].sketch() if answer else None
