"""An attack among abilities: it is declared, they answer, it goes ahead if it still can, and it ends."""

from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.commands import Fire
from arbitre.games.colonial.rules.attack_checks import Attack
from arbitre.games.colonial.rules.combat import Melee, Volley, arc_attacked, fight_situations
from arbitre.games.colonial.state import FIGHTING, FIRED_AT, FIRING, Battle, Unit
from arbitre.kit import Outcome, Rule, Step, Touching, Within, say
from arbitre.kit.abilities import expired, occasion, unless_replaced
from arbitre.kit.hexes import HexInSight

_TRIGGERS = frozenset(("attacks", "attacked", "after-attack"))


def attack_of(state: Battle, order: Attack) -> Step:
    clauses, fires = state.setup.clauses, isinstance(order, Fire)
    if "attack" in clauses.durations or not _TRIGGERS.isdisjoint(clauses.triggers):
        return DeclareAttack(order.piece, order.target, fires)
    return _dice(order.piece, order.target, fires)


def _dice(unit: str, target: str, fires: bool) -> Step:
    return (Volley if fires else Melee)(unit, target)


class DeclareAttack(Step, frozen=True, tag="declare-attack"):
    unit: str
    target: str
    fires: bool

    def run(self, state: Battle) -> Rule[Battle]:
        unit, target = state.pieces[self.unit], state.pieces[self.target]
        if not (unit.present and target.present):
            return state, ()
        attacking, defending = (
            (FIRING, FIRED_AT)
            if self.fires
            else fight_situations(arc_attacked(state, unit, target) != "front")
        )
        steps = occasion(state, "attacks", unit.id, target.id, attacking)
        steps += occasion(state, "attacked", target.id, unit.id, defending)
        if steps:
            yield say(rules.ABILITIES, "attack-declared", piece=unit.id, target=target.id, fires=self.fires)
            steps += (PressAttack(unit.id, target.id, self.fires, state.table.version),)
        after = occasion(state, "after-attack", unit.id, target.id, attacking)
        state = replace(state, open_attacks=state.open_attacks + 1)
        return state, (*(steps or (_dice(unit.id, target.id, self.fires),)), AttackEnds(), *after)


class PressAttack(Step, frozen=True, tag="press-attack"):
    """`version` is the table's as the attack was declared."""

    unit: str
    target: str
    fires: bool
    version: int

    def run(self, state: Battle) -> Rule[Battle]:
        state, goes_ahead = unless_replaced(state, "attacks", "attacked")
        unit, target = state.pieces[self.unit], state.pieces[self.target]
        if not (unit.present and target.present):
            return state, ()
        if goes_ahead and self._allowed(state, unit) and self._in_reach(state, unit):
            return state, (_dice(unit.id, target.id, self.fires),)
        yield say(rules.ABILITIES, "attack-called-off", piece=unit.id, target=target.id)
        return state, ()

    def _allowed(self, state: Battle, unit: Unit) -> bool:
        if self.fires:
            return not (unit.has("jammed") or state.forbids(unit, "fire", FIRING, self.target, ask=True))
        return not state.forbids(unit, "fight", FIGHTING, self.target, ask=True)

    def _in_reach(self, state: Battle, unit: Unit) -> bool:
        table = state.table
        if table.version == self.version:
            return True
        if not self.fires:
            return bool(table.which(Touching(unit.id), [self.target]))
        return bool(table.which(Within(unit.id, state.range(unit, ask=True)), [self.target])) and (
            state.waives(unit, "sight", FIRING, self.target, ask=True)
            or table.ask(HexInSight(unit.id, self.target))
        )


class AttackEnds(Step, frozen=True, tag="attack-ends"):
    """What lasts for an attack outlives any that interrupts it."""

    def run(self, state: Battle) -> Outcome[Battle]:
        state = replace(state, open_attacks=state.open_attacks - 1)
        return state if state.open_attacks else expired(state, "attack"), ()
