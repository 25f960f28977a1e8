"""A whole game in one page, with cards and no table: each round a side draws, and its knights tilt."""

from msgspec.structs import replace

from arbitre.kernel.commands.verbs import Command, End, Pass, PieceId
from arbitre.kernel.effects.wounds import wounded
from arbitre.kernel.engine.cards import DrawCards, Drew, PlayCard
from arbitre.kernel.engine.dice import Faces, Pool, Sum
from arbitre.kernel.engine.requests import Request, Window
from arbitre.kernel.engine.victory import game_won, leader
from arbitre.kernel.errors import Refused
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.values import Positive
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model import scenario
from arbitre.kernel.model.events import say
from arbitre.kernel.model.pieces import Piece, Side
from arbitre.kernel.model.ruleset import Ruleset
from arbitre.kernel.model.ruleset_parts import Effects
from arbitre.kernel.model.state import State
from arbitre.kernel.model.steps import Step

TILT = "joust.tilt"
DECK = ("duck", "feint", "parry", "shield", "swerve")


class Profile(scenario.Profile, frozen=True, kw_only=True):
    life: Positive = 12


class Knight(Piece, frozen=True, kw_only=True):
    profile: Profile

    @property
    def life(self):
        return self.profile.life


class Lists(State[Knight, Side], frozen=True, kw_only=True):
    pass


class Tilt(Command, frozen=True):
    verb = "tilt"
    aliases = ("jouter",)
    target: PieceId


class Round(Step, frozen=True, tag="round"):
    def run(self, state):
        if state.round == state.setup.scenario.rounds:
            return (
                yield from game_won(state, leader(state, lambda side: state.points_destroyed(side)), TILT)
            )
        yield say(TILT, "heralded", news=Message("round-begins", {"round": state.round + 1}))
        draws = [DrawCards(side, 1, TILT) for side in state.sides]
        return replace(state, round=state.round + 1, phase="lists"), (
            *draws,
            *map(Ride, state.pieces),
            Round(),
        )


class Ride(Step, frozen=True, tag="ride"):
    knight: str

    def run(self, state):
        knight = state.pieces[self.knight]
        if not knight.present or not state.enemies_of(knight.side):
            return state, ()
        target = yield from TargetChoice(state, knight.side, knight.id)
        return state, (Defend(target),)


class TargetChoice(Request):
    kind = "tilt"
    rule = TILT
    commands = (Tilt,)
    always_asked = True

    def check(self, command):
        target = self.state.pieces[command.target]
        if target.side == self.seat or not target.present:
            raise Refused(TILT, "not-a-rival", piece=target.id)
        return target.id

    def candidates(self):
        return map(Tilt, self.state.pieces)


class Defend(Step, frozen=True, tag="defend"):
    target: str

    def run(self, state):
        side = state.pieces[self.target].side
        if state.sides[side].hand and (card := (yield from Defence(state, side))):
            return state.with_card_moved(side, card, "hand", "discards"), ()
        return state, (Blow(self.target),)


class Defence(Window):
    rule = TILT
    reactions = (PlayCard,)
    always_asked = True

    def check_reaction(self, command):
        if command.card not in self.state.sides[self.seat].hand:
            raise Refused(TILT, "not-in-hand")
        return command.card

    def possible_reactions(self):
        return map(PlayCard, self.state.sides[self.seat].hand)


class Blow(Step, frozen=True, tag="blow"):
    """Three dice hit on 4+, two are added up for speed, and a 6 on the last doubles the hits."""

    target: str

    def run(self, state):
        seat = state.opponent(state.pieces[self.target].side)
        hits = yield from Pool(state, seat, "lance", 3, 4, rule=TILT)
        speed = yield from Sum(state, seat, "speed", 2, rule=TILT)
        (luck,) = yield from Faces(state, seat, "luck", 1, rule=TILT)
        return (yield from wounded(state, self.target, hits * (1 + (luck == 6)) + speed // 7, TILT)), ()


class Joust(Ruleset):
    id = "joust"
    package = __name__
    profile_type = Profile
    piece_type = Knight
    state_type = Lists
    commands = (Tilt, Pass, End, PlayCard, Drew)
    rounds = 4
    effects = Effects(cards=lambda force: tuple(Ability(id=card, text="Avoid a blow.") for card in DECK))

    def begin(self, setup, table):
        state = self.first_state(setup, table)
        for id in state.pieces:
            state = state.change_piece(id, present=True)
        for side in state.sides:
            state = state.change_side(side, deck=DECK)
        return state, (Round(),)


RULESET = Joust()
