"""The loser's test, the panic table, and rallying."""

from functools import partial

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules import dice
from arbitre.games.war_of_the_ring.rules.combat import companies
from arbitre.games.war_of_the_ring.rules.combat.courage import AfterTest, begun, courage_test
from arbitre.games.war_of_the_ring.rules.combat.losses import models_lost
from arbitre.games.war_of_the_ring.rules.combat.removal import falls
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Rule, Status, Step, say

_WAVERS, STEADFAST = 2, 6
_DISORDERED = Status.token("disordered")
_TOPICS = ("steadfast", "waive panic", "reroll panic")


class LosersTest(Step, frozen=True, tag="losers-test"):
    piece: str
    situation: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()
    """Those of its fight, standing or not."""

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        situation = (*self.situation, "panic")
        then = Panic(self.piece, situation, self.foes)
        test = courage_test(state, self.piece, rules.PANIC, then, situation, next(iter(self.foes), None))
        return (yield from begun(state, test))


class Panic(AfterTest, frozen=True, tag="panic"):
    piece: str
    situation: tuple[str, ...] = ()
    foes: tuple[str, ...] = ()

    def run(self, state: Battle) -> Rule[Battle]:
        if not (self.short and state.standing(self.piece)):
            return state, ()
        piece = state.pieces[self.piece]
        against_each = [
            state.effects(piece, *_TOPICS, situation=self.situation, other=foe)
            for foe in self.foes or (None,)
        ]
        for effects in against_each:
            if effects.waives("panic"):
                yield say(rules.PANIC, "steady", piece=piece.id, ability=effects.causes("waive panic"))
                return state, ()
        best = min(against_each, key=lambda effects: effects.value("steadfast", STEADFAST))
        steadfast = yield from companies.told(piece.id, best, "steadfast", STEADFAST)
        bands = (_WAVERS, steadfast)
        die = yield from dice.thrown(state, piece.id, "panic", 1, rules.PANIC, bands)
        causes = next(filter(None, (effects.causes("reroll panic") for effects in against_each)), None)
        if (
            causes
            and die < steadfast
            and (
                yield from dice.second_chance(
                    state, piece.side, piece.id, "panic", die, causes, die < _WAVERS
                )
            )
        ):
            die = yield from dice.thrown(state, piece.id, "reroll", 1, rules.PANIC, bands)
        then = partial(PanicResult, piece.id, self.short, steadfast)
        need = None if steadfast >= STEADFAST else steadfast
        return (yield from dice.shifted(state, piece.id, "panic", die, 1, need, then))


class PanicResult(Step, frozen=True, tag="panic-result"):
    piece: str
    short: int
    steadfast: int
    die: int

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        formation = state.pieces[self.piece]
        if self.die >= self.steadfast:
            yield say(rules.PANIC, "steady", piece=self.piece, ability=())
            return state, ()
        if self.die >= _WAVERS:
            if ban := state.effects(formation, "no disordered"):
                yield say(rules.PANIC, "steady", piece=self.piece, ability=ban.causes("no disordered"))
                return state, ()
            yield say(rules.PANIC, "disordered", piece=self.piece)
            return state.with_piece(formation.given(_DISORDERED)), ()
        if formation.half_lost:
            yield say(rules.PANIC, "routed", piece=self.piece)
            return (yield from falls(state, self.piece, rules.PANIC))
        yield say(rules.PANIC, "deserters", piece=self.piece, short=self.short)
        return (yield from models_lost(state, self.piece, self.short, rules.PANIC))


class Rally(Step, frozen=True, tag="rally"):
    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not (state.standing(self.piece) and state.pieces[self.piece].disordered):
            return state, ()
        test = courage_test(state, self.piece, rules.DISORDER, RallyResult(self.piece), ("rally",))
        return (yield from begun(state, test))


class RallyResult(AfterTest, frozen=True, tag="rally-result"):
    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        yield say(rules.DISORDER, "still-disordered" if self.short else "rallies", piece=self.piece)
        formation = state.pieces[self.piece]
        return state.with_piece(
            formation.given(_DISORDERED) if self.short else formation.cured("disordered")
        ), ()
