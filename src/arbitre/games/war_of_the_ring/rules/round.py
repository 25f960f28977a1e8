"""A round: initiative, move, shoot, charge, melee."""

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.combat.melee import NextFight, Separate
from arbitre.games.war_of_the_ring.rules.combat.panic import Rally
from arbitre.games.war_of_the_ring.rules.field.ambush import AmbushesLost, laying_ambushes
from arbitre.games.war_of_the_ring.rules.heroics.heroes import with_origins
from arbitre.games.war_of_the_ring.rules.heroics.heroic import Heroics
from arbitre.games.war_of_the_ring.rules.initiative import settling_initiative
from arbitre.games.war_of_the_ring.rules.orders import NextOrder
from arbitre.games.war_of_the_ring.rules.timing import ending, for_both_sides
from arbitre.games.war_of_the_ring.rules.victory import CheckVictory, FinalScore
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Arrive, Outcome, Rule, Step, Steps, say
from arbitre.kit.abilities import round_ended


def opening(state: Battle) -> Steps:
    deployment = (*for_both_sides(state, "before-deployment"), *laying_ambushes(state), Arrive(1, GAP))
    return *deployment, *for_both_sides(state, "battle-begins"), Round()


class Round(Step, frozen=True, tag="round"):
    def run(self, state: Battle) -> Rule[Battle]:
        state = replace(state, round=state.round + 1, phase="initiative")
        yield say(rules.SEQUENCE, "round-begins", round=state.round, rounds=state.setup.scenario.rounds)
        phases = map(Phase, ("move", "shoot", "charge", "melee"))
        return state, (
            Arrive(state.round, GAP),
            *_phase(state, *settling_initiative(state)),
            *phases,
            EndOfRound(),
        )


def _phase(state: Battle, *steps: Step) -> Steps:
    """Its steps, between the abilities that answer its start and its end."""
    closing = (PhaseEnds(),) if "phase-ends" in state.setup.clauses.triggers else ()
    return *for_both_sides(state, "phase"), *steps, *closing, *ending(state, "phase")


class PhaseEnds(Step, frozen=True, tag="phase-ends"):
    def run(self, state: Battle) -> Outcome[Battle]:
        return state, for_both_sides(state, "phase-ends")


class Phase(Step, frozen=True, tag="phase"):
    name: str

    def run(self, state: Battle) -> Rule[Battle]:
        if self.name == "melee":
            # Heroes' calls depend on contact, and a decision cannot ask the table.
            state.ask_contacts()
        pieces = {
            id: replace(piece, activations=0) if piece.activations else piece
            for id, piece in state.pieces.items()
        }
        state = replace(state, phase=self.name, pieces=pieces)
        yield say(rules.SEQUENCE, "phase-begins", phase=self.name)
        if self.name == "move":
            state = with_origins(state)
        if self.name == "melee":
            return state, (*_phase(state, Heroics(), NextFight()), Separate())
        first, second = state.in_turn
        return state, _phase(state, Heroics(), BeginPart(first), BeginPart(second))


class BeginPart(Step, frozen=True, tag="begin-part"):
    side: str

    def run(self, state: Battle) -> Outcome[Battle]:
        formations = state.formations(self.side) if state.phase == "move" else []
        return state, (*(Rally(piece.id) for piece in formations if piece.disordered), NextOrder(self.side))


class EndOfRound(Step, frozen=True, tag="end-of-round"):
    def run(self, state: Battle) -> Rule[Battle]:
        pieces = {id: piece.refreshed() for id, piece in state.pieces.items()}
        state = yield from round_ended(replace(state, pieces=pieces), rules.SEQUENCE)
        if state.round < state.setup.scenario.rounds:
            return state, (CheckVictory(), Round())
        return state, (AmbushesLost(), CheckVictory(), FinalScore())
