"""A round: markers, spells of initiative, and the four steps of its end."""

from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules.initiative import TakeInitiative
from arbitre.games.colonial.rules.morale import morale_test
from arbitre.games.colonial.rules.movement import SQUARE, Moves, may_infiltrate
from arbitre.games.colonial.rules.waves import NextWave, TimePasses
from arbitre.games.colonial.state import Battle
from arbitre.kit import Arrive, Outcome, Rule, Step, Steps, say
from arbitre.kit.abilities import round_ended, side_occasion


def _in_order(state: Battle) -> tuple[str, str]:
    return state.initiative, state.opponent(state.initiative)


def _both_sides(state: Battle, trigger: str) -> Steps:
    return tuple([step for side in _in_order(state) for step in side_occasion(state, trigger, side)])


class Round(Step, frozen=True, tag="round"):
    def run(self, state: Battle) -> Rule[Battle]:
        pieces = {
            id: replace(
                piece,
                marker=None if piece.is_leader else "waiting",
                activations=0,
                spent=False,
                moved=False,
                marched=False,
                hits=0,
            )
            for id, piece in state.pieces.items()
        }
        state = replace(state, round=state.round + 1, phase="command", pieces=pieces)
        limit = state.setup.scenario.rounds
        yield say(rules.MARKERS, "round-begins", round=state.round, rounds=limit, time=state.time)
        return state, (Arrive(state.round), *_both_sides(state, "round"), TakeInitiative(), EndOfRound())


class EndOfRound(Step, frozen=True, tag="end-of-round"):
    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.NEXT_ROUND, "round-ends", side=state.initiative)
        stragglers = [
            step
            for side in _in_order(state)
            for unit in state.marked(side, "waiting")
            if unit.shaken and not state.waives(unit, "stragglers", ask=True)
            for step in morale_test(state, unit.id, rules.STRAGGLERS)
        ]
        return replace(state, phase="end"), (
            *stragglers,
            Infiltration(),
            *_both_sides(state, "round-ends"),
            TimePasses(),
            NextWave(),
            EffectsEnd(),
            Round(),
        )


class Infiltration(Step, frozen=True, tag="infiltration"):
    def run(self, state: Battle) -> Outcome[Battle]:
        return state, (Moves(may_infiltrate(state), "infiltration"),)


class EffectsEnd(Step, frozen=True, tag="effects-end"):
    """A square is the one state that does not wear off."""

    def run(self, state: Battle) -> Rule[Battle]:
        squares = [piece for piece in state.pieces.values() if piece.has(SQUARE.name)]
        for piece in squares:
            state = state.with_piece(piece.cured(SQUARE.name))
        state = yield from round_ended(state, rules.TIME)
        for piece in squares:
            state = state.with_piece(state.pieces[piece.id].given(SQUARE))
        return state, ()
