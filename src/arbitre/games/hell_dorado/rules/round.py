"""A round: upkeep, actions, resolution."""

from msgspec.structs import replace

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.rules.phase_effects import PhaseEffects
from arbitre.games.hell_dorado.rules.turns import ActionsPhase
from arbitre.games.hell_dorado.rules.victory import CheckVictory, objectives_scored
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Arrive, Asking, Rule, Step, leader, say
from arbitre.kit.abilities import figure, round_ended


class Round(Step, frozen=True, tag="round"):
    def run(self, state: Skirmish) -> Rule[Skirmish]:
        pieces = {id: replace(piece, activations=0) for id, piece in state.pieces.items()}
        state = replace(state, round=state.round + 1, phase="upkeep", pieces=pieces)
        yield say(rules.UPKEEP, "round-begins", round=state.round, rounds=state.setup.scenario.rounds)
        return state, (Arrive(state.round), Upkeep(), ActionsPhase(), Resolution())


def _fighters(state: Skirmish, side: str) -> list[Fighter]:
    return [piece for piece in state.pieces_of(side) if not piece.profile.lemure]


def base_command(state: Skirmish, side: str) -> int:
    return sum(max(0, figure(state, fighter, "command")) for fighter in _fighters(state, side))


class Upkeep(Step, frozen=True, tag="upkeep"):
    def run(self, state: Skirmish) -> Rule[Skirmish]:
        for side in state.sides:
            state = state.change_side(side, command=base_command(state, side))
            yield say(rules.COMMAND, "command-restored", side=side, command=state.sides[side].command)
        dominance = yield from (_first_domination if state.dominance is None else _later_domination)(state)
        return replace(state, dominance=dominance), (PhaseEffects(), CheckVictory())


def _first_domination(state: Skirmish) -> Asking[str]:
    def strength(side: str) -> tuple[int, int]:
        fighters = len(_fighters(state, side))
        return state.sides[side].command + fighters, fighters

    side = max(state.sides, key=strength)
    own, rival = strength(side)[0], strength(state.opponent(side))[0]
    yield say(rules.DOMINATION, "domination-by-strength", side=side, own=own, rival=rival)
    return side


def _later_domination(state: Skirmish) -> Asking[str]:
    def kills(side: str) -> int:
        fallen = [piece for piece in state.pieces.values() if piece.removed_in == state.round - 1]
        return sum(piece.side != side and not piece.profile.lemure for piece in fallen)

    side = leader(state, kills) or state.dominance
    assert side
    own, rival = kills(side), kills(state.opponent(side))
    key = "domination-kept" if own == rival else "domination-by-kills"
    yield say(rules.DOMINATION, key, side=side, own=own, rival=rival)
    return side


class Resolution(Step, frozen=True, tag="resolution"):
    def run(self, state: Skirmish) -> Rule[Skirmish]:
        yield say(rules.RESOLUTION, "resolution-begins")
        return replace(state, phase="resolution"), (PhaseEffects(), EndOfRound())


class EndOfRound(Step, frozen=True, tag="end-of-round"):
    def run(self, state: Skirmish) -> Rule[Skirmish]:
        state = yield from objectives_scored(state)
        state = yield from round_ended(state, rules.RESOLUTION)
        return state, (CheckVictory(last_round=state.round >= state.setup.scenario.rounds), Round())
