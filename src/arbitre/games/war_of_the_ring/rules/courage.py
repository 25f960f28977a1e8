"""Courage: the loser's test, the panic table, and rallying."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.wounds import destroyed, models_lost
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Asking, Rule, Status, Step, say
from arbitre.kit.abilities import Situation

_TO_PASS = 10
_WAVERS, _STEADY = 2, 6
_DISORDERED = Status.token("disordered")


def courage_test(
    state: Battle, id: str, rule: str, situation: Situation = (), other: str | None = None
) -> Asking[tuple[Battle, int]]:
    """The points by which the formation fails."""
    courage = state.figure(state.pieces[id], "courage", situation)
    need = _TO_PASS - courage
    state, dice = yield from might.rolled(state, state.pieces[id], "courage", 2, rule, need, range(need + 1))
    short = max(0, _TO_PASS - dice - courage)
    yield say(rule, "courage-test", piece=id, dice=dice, courage=courage, total=dice + courage, short=short)
    return state, short


class LosersTest(Step, frozen=True, tag="losers-test"):
    piece: str
    situation: tuple[str, ...] = ()

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        state, short = yield from courage_test(state, self.piece, rules.PANIC, self.situation)
        return state, (Panic(self.piece, short),) if short else ()


class Panic(Step, frozen=True, tag="panic"):
    piece: str
    short: int

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        formation = state.pieces[self.piece]
        state, die = yield from might.rolled(
            state, formation, "panic", 1, rules.PANIC, bands=(_WAVERS, _STEADY)
        )
        formation = state.pieces[self.piece]
        if die >= _STEADY:
            yield say(rules.PANIC, "steady", piece=self.piece)
        elif die >= _WAVERS:
            yield say(rules.PANIC, "disordered", piece=self.piece)
            state = state.with_piece(formation.given(_DISORDERED))
        elif formation.half_lost:
            yield say(rules.PANIC, "routed", piece=self.piece)
            state = yield from destroyed(state, self.piece, rules.PANIC)
        else:
            yield say(rules.PANIC, "deserters", piece=self.piece, short=self.short)
            state = yield from models_lost(state, self.piece, self.short, rules.PANIC)
        return state, ()


class Rally(Step, frozen=True, tag="rally"):
    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not (state.standing(self.piece) and state.pieces[self.piece].disordered):
            return state, ()
        state, short = yield from courage_test(state, self.piece, rules.DISORDER)
        yield say(rules.DISORDER, "still-disordered" if short else "rallies", piece=self.piece)
        formation = state.pieces[self.piece]
        return state.with_piece(formation.given(_DISORDERED) if short else formation.cured("disordered")), ()
