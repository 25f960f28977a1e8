"""Panic tests."""

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.tokens import spent_against
from arbitre.games.ice_and_fire.rules.victory import suffered
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import Asking, Outcome, Rule, Step, Steps, Sum, say
from arbitre.kit.abilities import Sequel, expired, figure, modifiers, occasion


class Panic(Step, frozen=True, tag="panic"):
    """A unit is to take a test, with a `modifier` from its cause. `other` is the unit that caused it.

    A `sequel` is what an ability makes of the result, after the usual wounds.
    """

    piece: str
    modifier: int = 0
    other: str | None = None
    situation: tuple[str, ...] = ()
    sequel: Sequel | None = None

    def run(self, state: Battle) -> Outcome[Battle]:
        unit = state.pieces[self.piece]
        if not unit.targetable:
            return state, ()
        if unit.profile.morale == "none":
            return state, _following(state, self.sequel, short=0)
        test = PanicTest(self.piece, self.modifier, self.other, self.situation, sequel=self.sequel)
        return state, (*occasion(state, "tests", self.piece, self.other, self.situation), test)


def _following(state: Battle, sequel: Sequel | None, short: int) -> Steps:
    return sequel.after(state, not short, short) if sequel else ()


class PanicTest(Step, frozen=True, tag="panic-test"):
    """One that is `forced` is the reroll that a token has bought, and stands as it falls."""

    piece: str
    modifier: int
    other: str | None
    situation: tuple[str, ...]
    forced: bool = False
    sequel: Sequel | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.piece]
        if not unit.present:
            return state, ()
        morale: int = figure(state, unit, "morale", self.situation, other=self.other)
        effects = modifiers(state, unit, ("panic", "reroll panic"), self.situation, self.other)
        modifier = self.modifier + effects["panic"]

        def shortfall(purpose: str) -> Asking[int]:
            dice = yield from Sum(state, unit.side, purpose, 2, rule=rules.PANIC, piece=unit.id)
            yield say(
                rules.PANIC, "panic-tested", piece=unit.id, roll=dice, by=modifier, total=dice + modifier,
                morale=morale, passed=dice + modifier >= morale,
            )  # fmt: skip
            return max(0, morale - dice - modifier)

        short = yield from shortfall("reroll" if self.forced else "panic")
        if not self.forced:
            if short and effects.rerolls("panic"):
                short = yield from shortfall("reroll")
            if without_token := (yield from spent_against(state, unit, "panic", not short)):
                return without_token, (replace(self, forced=True),)
        state = expired(state, "test")
        following = _following(state, self.sequel, short)
        if short:
            margin = short if state.options.panic == "margin" else 0
            return state, (PanicWounds(unit.id, margin, self.other, self.situation), *following)
        return state, occasion(state, "stands", unit.id, self.other, self.situation) + following


class PanicWounds(Step, frozen=True, tag="rout"):
    """A failed test. `margin` is its wounds, where they are not rolled."""

    piece: str
    margin: int
    other: str | None
    situation: tuple[str, ...]

    def run(self, state: Battle) -> Rule[Battle]:
        unit, wounds = state.pieces[self.piece], self.margin
        if not unit.present:
            return state, ()
        answers: Steps = occasion(state, "panics", unit.id, self.other, self.situation)
        for foe in state.engagers(unit):
            answers += occasion(state, "enemy-panics", foe, unit.id)
        if not wounds:
            die = yield from Sum(
                state, unit.side, "panic-wounds", 1, rule=rules.PANIC, piece=unit.id, sides=3
            )
            wounds = die + (state.options.panic == "1+d3")
        state, following = yield from suffered(state, unit.id, wounds, rules.PANIC, self.other)
        return state, following + answers
