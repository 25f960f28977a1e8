"""A game with no table and every kind of word: each fighter in turn hits another, a die for each Power."""

from msgspec.structs import replace

from arbitre import kit
from arbitre.kit import abilities as effects
from arbitre.kit.abilities import words

HIT = "arena.hit"
ATTACKING, DEFENDING = ("attacking",), ("defending",)


class Profile(kit.Profile, frozen=True, kw_only=True):
    power: kit.Count = 2
    nerve: kit.Count = 3
    life: kit.Positive = 20


class Fighter(kit.Piece, frozen=True, kw_only=True):
    profile: Profile

    @property
    def life(self):
        return self.profile.life


class Sand(kit.State[Fighter, kit.Side], frozen=True, kw_only=True):
    pass


class Hit(kit.Command, frozen=True):
    verb = "hit"
    target: kit.PieceId


class Round(kit.Step, frozen=True, tag="round"):
    def run(self, state):
        state = yield from kit.round_ended(state, HIT)
        if state.round == state.setup.scenario.rounds:
            return (yield from kit.game_won(state, None, HIT))
        pieces = {id: replace(piece, present=not piece.removed) for id, piece in state.pieces.items()}
        dawn = [step for side in state.sides for step in effects.side_occasion(state, "dawn", side)]
        return replace(state, round=state.round + 1, pieces=pieces), (*dawn, *map(Turn, pieces), Round())


class Turn(kit.Step, frozen=True, tag="turn"):
    piece: str

    def run(self, state):
        state, fighter = effects.expired(state, "turn"), state.pieces[self.piece]
        if not fighter.present:
            return state, ()
        orders = [kit.Pass(), *(Hit(foe.id) for foe in state.enemies_of(fighter.side))]
        order = yield from kit.Choice(state, fighter.side, orders, kind="turn", rule=HIT, piece=self.piece)
        if not isinstance(order, Hit):
            return state, ()
        return state, (
            *effects.occasion(state, "attacks", self.piece, order.target, ATTACKING),
            *effects.occasion(state, "attacked", order.target, self.piece, DEFENDING),
            Blow(self.piece, order.target),
        )


class Blow(kit.Step, frozen=True, tag="blow"):
    piece: str
    target: str

    def run(self, state):
        state, goes_ahead = effects.unless_replaced(state, "attacked")
        if not goes_ahead:
            return state, ()
        fighter = state.pieces[self.piece]
        dice = effects.figure(state, fighter, "power", ATTACKING, other=self.target)
        bonus = effects.effects_on(state, fighter, "reroll hit", situation=ATTACKING, other=self.target)
        handful = effects.Handful(self.piece, "hit", dice, 4, (1,) if bonus.rerolls("hit", "ones") else ())
        throw = yield from handful.thrown(state, HIT)
        for which in ("", "ones", "successes"):
            if bonus.rerolls("hit", which):
                throw = yield from handful.rerolled(state, throw, HIT, which)
        return (yield from kit.wounded(state, self.target, throw.successes, HIT)), ()


class NerveTest(kit.Step, frozen=True, tag="nerve-test"):
    piece: str
    sequel: effects.Sequel

    def run(self, state):
        fighter = state.pieces[self.piece]
        die = yield from kit.Sum(state, fighter.side, "nerve", 1, rule=HIT)
        margin = die - effects.figure(state, fighter, "nerve")
        stands = effects.occasion(state, "stands", self.piece) if margin <= 0 else ()
        return state, (*self.sequel.after(state, margin <= 0, margin), *stands)


def _has_power(state, piece):
    return float(piece.profile.power > 0)


class Arena(kit.Ruleset):
    id, package = "arena", __name__
    profile_type, piece_type, state_type = Profile, Fighter, Sand
    commands = (Hit, kit.Pass)
    rounds = 3
    advice = kit.Advice(valuation=effects.Valuation(piece=lambda _, piece: piece.life, fights=_has_power))
    vocabulary = kit.Vocabulary(
        words.Figure("power", printed=lambda _, piece: piece.profile.power, during=[ATTACKING], worth=0.05),
        words.Figure("nerve", printed=lambda _, piece: piece.profile.nerve),
        words.Reroll("hit", dice=("ones", "successes"), during=[ATTACKING], worth=0.06),
        words.Trigger("dawn", other=False, of_side=True),
        words.Trigger("stands", other=False),
        words.Trigger("attacks", during=[ATTACKING]),
        words.Trigger("attacked", during=[DEFENDING], replaceable=True, worth=0.05),
        words.Condition("attacking", opposite="defending"),
        words.Condition("defending"),
        words.Condition("hurt", holds=lambda it: it.piece.wounds),
        words.State("dazed", worth=-0.1),
        words.Number("wounds", of=lambda _, piece: piece.wounds),
        words.Counter("favour", worth=2),
        words.Test(
            "nerve",
            steps=lambda _, piece, sequel: (NerveTest(piece, sequel),),
            chance=lambda _, piece: piece.profile.nerve / 6,
        ),
        durations=("turn",),
    )

    def begin(self, setup, table):
        return self.first_state(setup, table), (Round(),)


RULESET = Arena()
