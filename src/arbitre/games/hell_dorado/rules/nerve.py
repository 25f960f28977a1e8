"""The test that abilities may call for: two dice, which must not come to more than the fighter's Nerve."""

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Rule, Step, Sum, say
from arbitre.kit.abilities import Sequel, effects_on, figure


def chance_to_pass(state: Skirmish, fighter: Fighter) -> float:
    nerve, faces = figure(state, fighter, "nerve", ask=False), range(1, 7)
    chance = len([first for first in faces for second in faces if first + second <= nerve]) / 36
    return 1 - (1 - chance) ** 2 if effects_on(state, fighter, "reroll nerve", ask=False) else chance


def _roll(state: Skirmish, fighter: Fighter, purpose: str, nerve: int) -> Sum:
    return Sum(state, fighter.side, purpose, 2, rule=rules.NERVE, piece=fighter.id).needing(
        nerve, or_less=True
    )


class NerveTest(Step, frozen=True, tag="nerve-test"):
    fighter: str
    sequel: Sequel

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        fighter, cause = state.pieces[self.fighter], self.sequel.owner
        if not fighter.present:
            return state, ()
        other = cause if cause in state.pieces and cause != fighter.id else None
        nerve = figure(state, fighter, "nerve", other=other)
        rerolls = effects_on(state, fighter, "reroll nerve", other=other)
        score = yield from _roll(state, fighter, "nerve", nerve)
        if score > nerve and rerolls:
            score = yield from _roll(state, fighter, "reroll", nerve)
        yield say(
            rules.NERVE, "nerve-tested", piece=fighter.id, score=score, nerve=nerve, passed=score <= nerve
        )
        return state, self.sequel.after(state, score <= nerve, max(0, score - nerve))
