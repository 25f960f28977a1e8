"""A round: markers, spells of initiative, and the four steps of its end."""

from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules.initiative import TakeInitiative
from arbitre.games.colonial.rules.morale import Morale
from arbitre.games.colonial.rules.movement import SQUARE, Moves, may_infiltrate
from arbitre.games.colonial.rules.waves import NextWave, TimePasses
from arbitre.games.colonial.state import Battle
from arbitre.kit import Arrive, Outcome, Rule, Step, say
from arbitre.kit.abilities import round_ended


class Round(Step, frozen=True, tag="round"):
    def run(self, state: Battle) -> Rule[Battle]:
        pieces = {
            id: replace(
                piece,
                marker=None if piece.is_leader else "waiting",
                activations=0,
                spent=False,
                moved=False,
                hits=0,
            )
            for id, piece in state.pieces.items()
        }
        state = replace(state, round=state.round + 1, phase="command", pieces=pieces)
        limit = state.setup.scenario.rounds
        yield say(rules.MARKERS, "round-begins", round=state.round, rounds=limit, time=state.time)
        return state, (Arrive(state.round), TakeInitiative(), EndOfRound())


class EndOfRound(Step, frozen=True, tag="end-of-round"):
    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.NEXT_ROUND, "round-ends", side=state.initiative)
        stragglers = [
            Morale(unit.id, rules.STRAGGLERS)
            for side in (state.initiative, state.opponent(state.initiative))
            for unit in state.marked(side, "waiting")
            if unit.shaken
        ]
        return replace(state, phase="end"), (
            *stragglers,
            Infiltration(),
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
