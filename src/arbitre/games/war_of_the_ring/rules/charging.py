"""Charges: who may, the die, and the landing."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.profile import KINDS
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.field.movement import footing, obstructed
from arbitre.games.war_of_the_ring.rules.field.shooting import check_may_charge, check_sight
from arbitre.games.war_of_the_ring.rules.table_questions import Reaches
from arbitre.games.war_of_the_ring.state import Battle, Formation, LandedCharge
from arbitre.kit import Obstruction, Refused, Rule, Step, say
from arbitre.kit.abilities import modifier, triggered
from arbitre.kit.trays import Arc, TrayMove

UNSTOPPABLE = 6


def charge_bonus(state: Battle, formation: Formation, ask: bool = False) -> int:
    """The inches that it adds to the die."""
    return KINDS[formation.profile.kind].charge + modifier(state, formation, "charge", ask=ask)


def check(state: Battle, charger: Formation, target: Formation) -> None:
    check_may_charge(state, charger)
    if foes := state.foes_touching(charger):
        raise Refused(rules.CHARGE, "in-contact", piece=charger.id, pieces=foes)
    reach = 6 + charge_bonus(state, charger)
    if state.table.known(Reaches(charger.id, target.id, reach)) is False:
        distance = state.table.distance(charger.id, target.id)
        raise Refused(
            rules.CHARGE, "out-of-charge", piece=charger.id, target=target.id, distance=distance, reach=reach
        )
    check_sight(state, charger, target)
    if isinstance(move := landing(state, charger, target), Obstruction):
        raise obstructed(move, charger.id, reach, rules.CHARGE)


def landing(state: Battle, charger: Formation, target: Formation) -> TrayMove | Obstruction:
    return state.table.charge_landing(
        charger.id, target.id, charger.ranks, target.ranks, footing(state, charger)
    )


class Charging(Step, frozen=True, tag="charging"):
    piece: str
    target: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece, self.target):
            return state, ()
        charger = state.pieces[self.piece]
        bonus = charge_bonus(state, charger, ask=True)
        distance = state.table.distance(self.piece, self.target)
        yield say(
            rules.CHARGE, "charges", piece=self.piece, target=self.target, distance=distance, bonus=bonus
        )
        state, die = yield from might.rolled(state, charger, "charge", 1, rules.CHARGE)
        return state, (ChargeResult(self.piece, self.target, die, bonus),)


class ChargeResult(Step, frozen=True, tag="impact"):
    piece: str
    target: str
    die: int
    bonus: int

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.piece, self.target):
            return state, ()
        charger, target = state.pieces[self.piece], state.pieces[self.target]
        reach, unstoppable = self.die + self.bonus, self.die >= UNSTOPPABLE
        terms = {
            "piece": self.piece,
            "target": self.target,
            "die": self.die,
            "bonus": self.bonus,
            "reach": reach,
        }
        # A charge is declared only within reach of the best roll.
        reaches = unstoppable or state.table.ask(Reaches(self.piece, self.target, reach))
        if not reaches or isinstance(move := landing(state, charger, target), Obstruction):
            yield say(rules.CHARGE, "charge-blocked" if reaches else "charge-fails", **terms)
            return state, ()
        arc = state.table.ask(Arc(self.piece, self.target))
        yield say(rules.CHARGE, "charge-succeeds", unstoppable=unstoppable, **terms)
        yield say(rules.CONTACT, "lands", piece=self.piece, target=self.target, arc=arc, **move.figures())
        state = state.after(move).engaged(
            self.piece, landed_charge=LandedCharge(self.target, arc, unstoppable)
        )
        state = state.engaged(self.target, charged_in=(*target.charged_in, arc))
        return state, (
            *triggered(state, "charges", self.piece, self.target, (target.as_foe,)),
            *triggered(state, "is-charged", self.target, self.piece, (charger.as_foe,)),
        )
