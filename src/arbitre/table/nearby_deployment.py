"""Setting a piece down beside another, in mid-game."""

from collections.abc import Iterable, Iterator
from typing import Generic

from msgspec.structs import replace

from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.pointing import Sketch
from arbitre.kernel.model.scenario import Point
from arbitre.kernel.model.state import AnyState, StateT
from arbitre.kernel.model.steps import Asking
from arbitre.kernel.model.table import Within
from arbitre.table.base import MeasuredTable, Placement
from arbitre.table.deployment import (
    DEPLOYMENT_COMMANDS,
    Deploy,
    DeployAuto,
    declared_down,
    deployed,
    set_down,
)
from arbitre.table.starting_places import enemies_standing


class DeployNear(Generic[StateT]):
    """Brings `piece` into play within `reach` of `other`, touching no enemy, where its player chooses.

    `ask` and `too_far` are the game's messages for the prompt and the refusal. Both are given `piece`,
    `other` and `reach`, and the refusal `distance` too.
    """

    def __init__(
        self, state: StateT, piece: str, other: str, reach: float, *, rule: str, ask: str, too_far: str
    ) -> None:
        self._state, self._piece = state, state.pieces[piece]
        prompt = Message(ask, {"piece": piece, "other": other, "reach": reach})
        self._choice = (
            _PlaceChoice(state, piece, other, reach, rule, prompt, too_far) if state.table.measured else None
        )

    def has_room(self) -> bool:
        """Whether there is any such place. At a real table, the players find one."""
        return self._choice is None or next(self._choice.legal(), None) is not None

    def deployed(self) -> Asking[StateT]:
        """Asks where, if the table is measured, and gives the state with the piece in play."""
        if self._choice is None:
            return declared_down(self._state, self._piece)
        return (yield from deployed(self._state, (yield from self._choice)))


class _PlaceChoice(Request[Placement]):
    kind = "deploy"
    commands = DEPLOYMENT_COMMANDS
    always_asked = True
    piece: str

    def __init__(
        self, state: AnyState, piece: str, other: str, most: float, rule: str, prompt: Message, too_far: str
    ) -> None:
        super().__init__(state, state.pieces[piece].side, piece)
        assert isinstance(state.table, MeasuredTable)
        self.table: MeasuredTable = state.table
        self.other, self.most, self.rule, self.message, self.too_far = other, most, rule, prompt, too_far
        self.enemies = enemies_standing(state, self.seat)
        at, _ = state.table.pose(other) or ((0.0, 0.0), 0.0)
        self.on_other = Placement(piece, state.setup.ruleset.shape(state.pieces[piece]), at, 0.0)

    def prompt(self) -> Message:
        return self.message

    def check(self, command: Deploy | DeployAuto) -> Placement:
        if isinstance(command, DeployAuto):
            placement = self._beside(0, 0)
        elif command.piece == self.piece:
            placement = replace(self.on_other, at=command.at)
        else:
            raise Refused(self.rule, "not-to-deploy", piece=command.piece, pieces=[self.piece])
        self.table.check_placement(placement, None, self.enemies, 0.0)
        table = set_down(self.state, placement).table
        if not table.might(Within(self.piece, self.most), self.other):
            distance = table.distance(self.piece, self.other)
            raise Refused(self.rule, self.too_far, distance=distance, **self.message.args)
        return placement

    def movable(self) -> Iterable[str]:
        return [self.piece]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return [Deploy(piece, to)]

    def sketch(self, answer: Placement) -> Sketch:
        return Sketch(answer.piece, answer.at)

    def candidates(self) -> Iterator[Command]:
        yield DeployAuto()
        for across, along in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            yield Deploy(self.piece, self._beside(across, along).at)

    def _beside(self, across: int, along: int) -> Placement:
        x, y = self.on_other.at
        wish = replace(self.on_other, at=(x + across * self.most, y + along * self.most))
        return self.table.spot_near(wish, None, self.enemies, 0.0) or wish
