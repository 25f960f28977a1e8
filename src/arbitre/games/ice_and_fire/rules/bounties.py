"""Units that the enemy marks as the game begins, and has more points for destroying."""

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.victory import points_for
from arbitre.games.ice_and_fire.state import BOUNTY, Battle
from arbitre.kit import Choice, Rule, Status, Step, Steps, say
from arbitre.kit.abilities import Pick


def marking(state: Battle) -> Steps:
    return (Mark(state.first), Mark(state.opponent(state.first))) * state.options.marks


class Mark(Step, frozen=True, tag="mark"):
    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        troops = [state.pieces[id] for id in state.troops(state.opponent(self.side))]
        foes = [unit.id for unit in troops if points_for(state, unit) and not unit.has(BOUNTY)]
        if not foes:
            return state, ()
        pick = yield from Choice(state, self.side, map(Pick, foes), kind="mark", rule=rules.BOUNTIES)
        yield say(rules.BOUNTIES, "bounty-set", side=self.side, piece=pick.piece, points=state.options.bounty)
        return state.with_piece(state.pieces[pick.piece].given(Status.token(BOUNTY))), ()
