"""A piece leaves the game, once the abilities that answer its fall have acted."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.combat.simultaneous_losses import with_lingering_effects
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Outcome, Rule, Step, say
from arbitre.kit.abilities import occasion, unless_replaced

FALLING = "fall"
"""The deed of a piece that is about to be removed, and that nothing more can harm."""


def falls(state: Battle, id: str, rule: str, wounds: int = 0) -> Rule[Battle]:
    """`wounds` are those that it has come to, if some of it is left to scatter. Its heroes fall first."""
    piece = state.pieces[id]
    wounds = max(piece.life, wounds or piece.wounds + piece.models)
    if "falls" not in state.setup.clauses.triggers:
        return (yield from Removal(id, rule, wounds).run(state))
    if FALLING in piece.deeds:
        return state, ()
    removals = [*(Removal(hero, rules.HEROES, host=id) for hero in piece.heroes), Removal(id, rule, wounds)]
    return state.with_deed(id, FALLING), tuple(map(Falling, removals))


class Removal(Step, frozen=True, tag="removal"):
    piece: str
    cause: str
    wounds: int = 0
    host: str | None = None
    """The formation that a hero falls with."""

    def run(self, state: Battle) -> Rule[Battle]:
        state, goes_ahead = unless_replaced(state, "falls")
        piece = state.pieces[self.piece]
        if FALLING in piece.deeds:
            state = state.without_deed(piece.id, FALLING)
        if not piece.present:
            return state, ()
        if not goes_ahead:
            yield say(rules.CASUALTIES, "spared", piece=piece.id)
            return state, ()
        if self.host:
            yield say(rules.HEROES, "hero-falls", piece=piece.id, other=self.host)
            return with_lingering_effects(state, piece).without(piece.id), ()
        yield say(self.cause, "removed", piece=piece.id)
        for hero in piece.heroes:
            yield say(rules.HEROES, "hero-falls", piece=hero, other=piece.id)
        return with_lingering_effects(state, piece).with_wounds(piece.id, self.wounds), ()


class Falling(Step, frozen=True, tag="falling"):
    removal: Removal

    def run(self, state: Battle) -> Outcome[Battle]:
        if not state.pieces[self.removal.piece].present:
            return state, ()
        return state, (*occasion(state, "falls", self.removal.piece), self.removal)
