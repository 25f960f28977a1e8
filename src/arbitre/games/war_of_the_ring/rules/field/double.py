"""At the double: a second move, for a formation whose hero can urge it on."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.combat.courage import AfterTest, begun, courage_test
from arbitre.games.war_of_the_ring.rules.field.bans import banned_by, forbidden
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Message, Refused, Rule, Step, Within, say
from arbitre.kit.abilities import figure

CLEARANCE = 6.0
"""No enemy may be this near."""


def plan(state: Battle, formation: Formation, just_moved: bool, lenient: bool) -> "AtTheDouble":
    if not lenient:
        if not state.published:
            raise Refused(rules.DOUBLE, "double-unpublished")
        if not just_moved:
            raise Refused(rules.DOUBLE, "double-not-now", piece=formation.id)
        if refusal := objection(state, formation):
            raise refusal
    return AtTheDouble(formation.id, lenient)


def objection(state: Battle, formation: Formation, ask: bool = False) -> Refused | None:
    """Why a formation that has just moved may not try, if it may not."""
    id, table = formation.id, state.table
    if not (formation.heroes or formation.profile.might or formation.profile.kind == "hero"):
        return Refused(rules.DOUBLE, "double-needs-hero", piece=id)
    if formation.deeds.count("double") >= (most := figure(state, formation, "doubles", ask=ask)):
        return Refused(rules.DOUBLE, "doubled-already", piece=id, most=most)
    if causes := banned_by(state, formation, "double", ask=ask):
        return forbidden(rules.DOUBLE, formation, "double", causes)
    foes = state.foes(formation.side) if ask or table.measured else ()
    if near := table.which(Within(id, CLEARANCE), foes):
        return Refused(rules.DOUBLE, "double-foe-near", piece=id, other=near[0], reach=CLEARANCE)
    return None


class AtTheDouble(Step, frozen=True, tag="at-the-double"):
    piece: str
    allowed: bool = False
    """By the players, whatever the rules say."""

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece):
            return state, ()
        if not self.allowed and (refusal := objection(state, state.pieces[self.piece], ask=True)):
            yield say(rules.DOUBLE, "no-double", why=Message(refusal.key, refusal.details))
            return state, ()
        yield say(rules.DOUBLE, "tries-double", piece=self.piece)
        state = state.with_deed(self.piece, "double")
        test = courage_test(state, self.piece, rules.DOUBLE, DoubleResult(self.piece), ("double",))
        return (yield from begun(state, test))


class DoubleResult(AfterTest, frozen=True, tag="double-result"):
    """A formation that passes has its action for the phase again."""

    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.DOUBLE, "double-fails" if self.short else "double-passes", piece=self.piece)
        return state if self.short else state.change_piece(self.piece, activations=0), ()
