"""Hits that need no roll to wound."""

from arbitre.games.war_of_the_ring.rules import heroes
from arbitre.games.war_of_the_ring.rules.wounds import Losses
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Rule, Step


class Hits(Step, frozen=True, tag="hits"):
    owner: str
    target: str
    count: int

    def run(self, state: Battle) -> Rule[Battle]:
        target = state.pieces[self.target]
        if not target.present:
            return state, ()
        if target.host:
            return (yield from heroes.struck(state, target.id, self.count, self.owner)), ()
        hit_by = target.hit_by + (self.owner,) * self.count
        return state.change_piece(target.id, hits=len(hit_by), hit_by=hit_by), (Losses(),)
