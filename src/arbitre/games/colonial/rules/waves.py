"""Successive waves: the native side brings its worn and lost units on again, at the cost of time."""

from collections.abc import Iterator
from random import Random

from msgspec.structs import replace

from arbitre.games.colonial import commands, rules
from arbitre.games.colonial.rules.movement import after_moving
from arbitre.games.colonial.rules.victory import CheckVictory
from arbitre.games.colonial.state import Battle
from arbitre.kit import Command, Message, Refused, Rule, Step, Window, say
from arbitre.kit.abilities import occasion

EDGES = ("north", "south", "east", "west")


class TimePasses(Step, frozen=True, tag="tick"):
    by: int = 1
    rule: str = rules.TIME

    def run(self, state: Battle) -> Rule[Battle]:
        time = state.time + self.by
        yield say(self.rule, "time-passes", time=time, limit=state.setup.scenario.rounds)
        return replace(state, time=time), (CheckVictory(end_of_round=True),)


def _lifted(state: Battle, units: tuple[str, ...]) -> Battle:
    for id in units:
        state = state.without(id) if state.pieces[id].present else state
    return state


class NextWave(Step, frozen=True, tag="next-wave"):
    def run(self, state: Battle) -> Rule[Battle]:
        pieces = [
            piece for piece in state.pieces.values() if piece.side == state.native and not piece.is_leader
        ]
        worn = [unit for unit in pieces if (unit.diminished if unit.present else unit.removed)]
        window = WaveWindow(state, tuple([it.id for it in worn if not state.forbids(it, "wave", ask=True)]))
        wave = (yield from window) if window.units else None
        if wave is None:
            return state, ()
        yield say(rules.WAVE, "wave-comes", side=state.native, edge=wave.edge, pieces=wave.units)
        state = _lifted(state, wave.units)
        for id in wave.units:
            unit = state.pieces[id]
            leaders = state.enemy_leaders(unit)
            state = yield from after_moving(state, id, state.table.entered(id, wave.edge, leaders), leaders)
            state = state.change_piece(
                id, present=True, removed_in=None, wounds=0, hits=0, marker=None, counters=unit.first_counters
            )
        answers = [step for id in wave.units for step in occasion(state, "returns", id)]
        return replace(state, waves=state.waves + 1), (
            *answers,
            TimePasses(state.options.wave_time, rules.WAVE),
        )


class WaveWindow(Window[commands.Wave]):
    rule = rules.WAVE
    reactions = (commands.Wave,)
    always_asked = True
    state: Battle

    def __init__(self, state: Battle, units: tuple[str, ...]) -> None:
        super().__init__(state, state.native)
        self.units = units

    def prompt(self) -> Message:
        time, limit = self.state.time + self.state.options.wave_time, self.state.setup.scenario.rounds
        return Message("ask-wave", {"side": self.seat, "pieces": self.units, "time": time, "limit": limit})

    def check_reaction(self, command: commands.Wave) -> commands.Wave:
        units = tuple(dict.fromkeys(command.units))
        for id in units:
            if id not in self.units:
                raise Refused(self.rule, "not-for-a-wave", piece=id, pieces=self.units)
        room = _lifted(self.state, units).table.room_on(command.edge, self.seat)
        if room is not None and len(units) > room:
            raise Refused(self.rule, "wave-too-large", edge=command.edge, room=room, named=len(units))
        return commands.Wave(command.edge, units)

    def largest(self, edge: str, units: tuple[str, ...]) -> commands.Wave:
        """The first of these units, as many as surely fit."""
        return commands.Wave(edge, units[: self.state.table.room_on(edge, self.seat)] or units[:1])

    def possible_reactions(self) -> Iterator[Command]:
        for edge in EDGES:
            yield self.largest(edge, self.units)
            yield from (commands.Wave(edge, (id,)) for id in self.units if len(self.units) > 1)

    def proposals(self, random: Random) -> Iterator[Command]:
        if random.random() < 0.5:
            units = random.sample(self.units, random.randint(1, len(self.units)))
            yield commands.Wave(random.choice(EDGES), tuple(units))
