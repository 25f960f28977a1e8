"""The effects of a power that only this game has: a lemure comes, or Command is gained."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kernel.commands.verbs import Command
from arbitre.kernel.engine.requests import Request
from arbitre.kernel.engine.steps import Rule, Step
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pointing import Sketch
from arbitre.kernel.model.scenario import Point
from arbitre.kernel.model.table import Within
from arbitre.table.base import Stance, Surveyed
from arbitre.table.deployment import (
    DEPLOYMENT_COMMANDS,
    Deploy,
    DeployAuto,
    declared_down,
    deployed,
    set_down,
)
from arbitre.table.starting_places import enemies_standing


class Gain(Step, frozen=True, tag="gain"):
    side: str
    command: int

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        yield say(rules.COMMAND, "command-gained", side=self.side, command=self.command)
        return state.paid(self.side, -self.command), ()


class Summon(Step, frozen=True, tag="summon"):
    summoner: str
    lemure: str
    reach: float

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        lemure = state.pieces[self.lemure]
        if lemure.present or not state.pieces[self.summoner].present:
            return state, ()
        if not isinstance(state.table, Surveyed):
            yield say(rules.LEMURE, "summoned", piece=self.summoner, other=lemure.id)
            return declared_down(state, lemure), ()
        place = Apparition(state, self)
        if next(place.legal(), None) is None:
            yield say(rules.LEMURE, "no-room-to-summon", piece=self.summoner, other=lemure.id)
            return state, ()
        yield say(rules.LEMURE, "summoned", piece=self.summoner, other=lemure.id)
        return (yield from deployed(state, (yield from place))), ()


class Apparition(Request[Stance]):
    """Where a lemure appears: near its summoner, and touching no enemy."""

    kind = "deploy"
    rule = rules.LEMURE
    commands = DEPLOYMENT_COMMANDS
    always_asked = True

    def __init__(self, state: Skirmish, summon: Summon) -> None:
        lemure = state.pieces[summon.lemure]
        super().__init__(state, lemure.side, lemure.id)
        assert isinstance(state.table, Surveyed)
        self.table: Surveyed = state.table
        self.summon = summon
        self.enemies = enemies_standing(state, lemure.side)
        at, _ = state.table.pose(summon.summoner) or ((0.0, 0.0), 0.0)
        self.on_summoner = Stance(lemure.id, state.setup.ruleset.shape(lemure), at, 0.0)

    def prompt(self) -> Message:
        terms = {"piece": self.piece, "other": self.summon.summoner, "reach": self.summon.reach}
        return Message("ask-apparition", terms)

    def check(self, command: Deploy | DeployAuto) -> Stance:
        if isinstance(command, DeployAuto):
            stance = self._beside(0, 0)
        elif command.piece == self.summon.lemure:
            stance = replace(self.on_summoner, at=command.at)
        else:
            raise Refused(self.rule, "not-to-deploy", piece=command.piece, pieces=[self.piece])
        self.table.check_stance(stance, None, self.enemies, 0.0)
        table, pair = set_down(self.state, stance).table, (stance.piece, self.summon.summoner)
        if not table.might(Within(stance.piece, self.summon.reach), self.summon.summoner):
            raise Refused(self.rule, "summoned-too-far", distance=table.distance(*pair), **self.prompt().args)
        return stance

    def movable(self) -> Iterable[str]:
        return [self.summon.lemure]

    def dragged(self, piece: str, to: Point, facing: float | None) -> Iterable[Command]:
        return [Deploy(piece, to)]

    def sketch(self, answer: Stance) -> Sketch:
        return Sketch(answer.piece, answer.at)

    def candidates(self) -> Iterator[Command]:
        yield DeployAuto()
        for across, along in ((0, 1), (1, 0), (0, -1), (-1, 0)):
            yield Deploy(self.summon.lemure, self._beside(across, along).at)

    def _beside(self, across: int, along: int) -> Stance:
        x, y = self.on_summoner.at
        wish = replace(self.on_summoner, at=(x + across * self.summon.reach, y + along * self.summon.reach))
        return self.table.spot_near(wish, None, self.enemies, 0.0) or wish
