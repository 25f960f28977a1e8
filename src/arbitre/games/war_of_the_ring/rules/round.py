"""A round: initiative, move, shoot, charge, melee."""

from collections.abc import Iterable
from itertools import chain

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.choices import CHOICES, AttackChoice
from arbitre.games.war_of_the_ring.rules.courage import Rally
from arbitre.games.war_of_the_ring.rules.melee import NextFight, Separate
from arbitre.games.war_of_the_ring.rules.shooting import Volley
from arbitre.games.war_of_the_ring.rules.victory import CheckVictory, FinalScore
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Arrive, Message, Outcome, Refused, Rule, Step, Steps, Sum, Window, say
from arbitre.kit.abilities import round_ended, triggered


class Round(Step, frozen=True, tag="round"):
    def run(self, state: Battle) -> Rule[Battle]:
        state = replace(state, round=state.round + 1, phase="initiative")
        yield say(rules.SEQUENCE, "round-begins", round=state.round, rounds=state.setup.scenario.rounds)
        phases = map(Phase, ("move", "shoot", "charge", "melee"))
        return state, (Arrive(state.round, GAP), Initiative(), *phases, EndOfRound())


class Initiative(Step, frozen=True, tag="initiative"):
    def run(self, state: Battle) -> Rule[Battle]:
        dice = {}
        for side in state.sides:
            dice[side] = yield from Sum(state, side, "initiative", 1, rule=rules.INITIATIVE)
        tie = len(set(dice.values())) == 1
        side = (
            state.opponent(state.initiative) if tie and state.initiative else max(dice, key=dice.__getitem__)
        )
        yield say(rules.INITIATIVE, "initiative", side=side, tie=tie)
        sides = state.sides if "new-round" in state.setup.clauses.triggers else ()
        answers = [
            triggered(state, "new-round", piece.id) for own in sides for piece in state.formations(own)
        ]
        return replace(state, initiative=side), tuple(chain(*answers))


class Phase(Step, frozen=True, tag="phase"):
    name: str

    def run(self, state: Battle) -> Rule[Battle]:
        pieces = {
            id: replace(piece, activations=0) if piece.activations else piece
            for id, piece in state.pieces.items()
        }
        state = replace(state, phase=self.name, pieces=pieces)
        yield say(rules.SEQUENCE, "phase-begins", phase=self.name)
        if self.name == "melee":
            return state, (NextFight(), Separate())
        first, second = state.in_turn
        return state, (Heroics(second), BeginPart(first), BeginPart(second))


class BeginPart(Step, frozen=True, tag="begin-part"):
    side: str

    def run(self, state: Battle) -> Outcome[Battle]:
        formations = state.formations(self.side) if state.phase == "move" else []
        return state, (*(Rally(piece.id) for piece in formations if piece.disordered), NextOrder(self.side))


class NextOrder(Step, frozen=True, tag="part"):
    """A side's next order in this phase."""

    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        choice = CHOICES[state.phase](state, self.side)
        order = (yield from choice) if choice.is_open() else None
        if order is None:
            return state, ()
        actor, step = order
        return state.change_piece(actor, activations=1) if actor else state, (*_then_victory(step), self)


def _then_victory(step: Step) -> Steps:
    return (step, CheckVictory()) if isinstance(step, Volley) else (step,)


class OutOfTurn(Step, frozen=True, tag="out-of-turn"):
    """One formation's move, volley or charge. Unless it is free, it is its action for the phase."""

    piece: str
    action: str
    free: bool = False

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        choice = CHOICES[self.action](state, state.pieces[self.piece].side, only=self.piece)
        order = (yield from choice) if choice.is_open() else None
        if order is None:
            return state, ()
        return state if self.free else state.change_piece(self.piece, activations=1), _then_victory(order[1])


class HeroicWindow(Window[Formation]):
    kind = "heroic"
    rule = rules.MIGHT
    reactions = (commands.Heroic,)
    state: Battle

    def prompt(self) -> Message:
        return Message("ask-heroic", {"side": self.seat, "phase": self.state.phase})

    def check_reaction(self, command: commands.Heroic) -> Formation:
        state, hero = self.state, self.state.pieces[command.hero]
        if hero.side != self.seat or not hero.present or hero.might < 1:
            raise Refused(self.rule, "no-might", piece=hero.id, side=self.seat)
        choice = CHOICES[state.phase](state, self.seat)
        formation = choice.actor(state.place_of(hero.id), lenient=False)
        if isinstance(choice, AttackChoice) and not choice.has_target(formation):
            raise Refused(self.rule, "nothing-heroic", piece=formation.id, phase=state.phase)
        return hero

    def possible_reactions(self) -> Iterable[commands.Heroic]:
        return [
            commands.Heroic(hero.id)
            for hero in self.state.pieces_of(self.seat)
            if hero.profile.might and hero.might
        ]


class Heroics(Step, frozen=True, tag="heroics"):
    """The side without the initiative may buy actions ahead of it."""

    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        hero = yield from HeroicWindow(state, self.side)
        if hero is None:
            return state, ()
        formation, phase = state.place_of(hero.id), state.phase
        yield say(rules.MIGHT, "heroic", piece=hero.id, other=formation, phase=phase, left=hero.might - 1)
        state = state.change_piece(hero.id, might_spent=hero.might_spent + 1)
        return state, (OutOfTurn(formation, phase), self)


class EndOfRound(Step, frozen=True, tag="end-of-round"):
    def run(self, state: Battle) -> Rule[Battle]:
        pieces = {
            id: replace(piece, deeds=(), landed_charge=None, charged_in=())
            for id, piece in state.pieces.items()
        }
        state = yield from round_ended(replace(state, pieces=pieces), rules.SEQUENCE)
        return state, (
            CheckVictory(),
            FinalScore() if state.round >= state.setup.scenario.rounds else Round(),
        )
