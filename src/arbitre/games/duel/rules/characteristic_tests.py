"""The test of a characteristic, which abilities call for."""

from collections import defaultdict
from functools import cache

from arbitre.games.duel import rules
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Rule, Step, Sum, say
from arbitre.kit.abilities import Sequel, effects_on, figure


class CharacteristicTest(Step, frozen=True, tag="characteristic-test"):
    fighter: str
    characteristic: str
    sequel: Sequel

    def run(self, state: Fight) -> Rule[Fight]:
        fighter, options = state.pieces[self.fighter], state.options
        if not fighter.present:
            return state, ()
        score, dice = max(0, figure(state, fighter, self.characteristic)), options.contest_dice
        roll = yield from Sum(
            state, fighter.side, self.characteristic, dice, rule=rules.TESTS, piece=fighter.id
        )
        if score + roll < options.test_score and (effects := effects_on(state, fighter, "reroll test")):
            yield say(rules.TESTS, "rolls-again", piece=fighter.id, cards=effects.causes("reroll test"))
            roll = yield from Sum(state, fighter.side, "reroll", dice, rule=rules.TESTS, piece=fighter.id)
        margin = max(0, options.test_score - score - roll)
        yield say(
            rules.TESTS, "tested", piece=fighter.id, characteristic=self.characteristic, score=score,
            roll=roll, total=score + roll, need=options.test_score, passed=not margin,
        )  # fmt: skip
        return state, self.sequel.after(state, not margin, margin)


def chance_to_pass(state: Fight, fighter: Fighter, characteristic: str) -> float:
    need = state.options.test_score - figure(state, fighter, characteristic)
    return sum([chance for total, chance in totals(state.options.contest_dice).items() if total >= need])


@cache
def totals(dice: int) -> dict[int, float]:
    """The chance of each sum of so many dice."""
    if not dice:
        return {0: 1.0}
    chances: dict[int, float] = defaultdict(float)
    for total, chance in totals(dice - 1).items():
        for face in range(1, 7):
            chances[total + face] += chance / 6
    return dict(chances)
