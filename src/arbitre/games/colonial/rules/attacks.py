"""Choosing who fires and who fights, as the initiative passes."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.commands import Fight, Fire
from arbitre.games.colonial.rules import drama
from arbitre.games.colonial.rules.combat import Melee, Volley
from arbitre.games.colonial.state import Battle, Unit
from arbitre.kit import Command, End, Message, Refused, Request, Rule, Step, Touching
from arbitre.kit.abilities import Invoke
from arbitre.kit.cards import PlayCard
from arbitre.kit.hexes import HexArc, HexInSight

Attack = Fire | Fight


def _check_enemy(unit: Unit, target: Unit, rule: str) -> None:
    if target.side == unit.side or target.is_leader or not target.present:
        raise Refused(rule, "not-an-enemy-unit", target=target.id)


def _check_front(state: Battle, unit: Unit, target: Unit, rule: str) -> None:
    arc = state.table.known(HexArc(target.id, unit.id))
    if arc not in (None, "front") and not unit.has("square"):
        raise Refused(rule, "not-to-the-front", piece=unit.id, target=target.id, arc=arc)


def check_fire(state: Battle, unit: Unit, target: Unit) -> None:
    _check_enemy(unit, target, rules.FIRE)
    if not (reach := state.range(unit)) or unit.has("jammed"):
        raise Refused(rules.FIRE, "cannot-fire", piece=unit.id, jammed=unit.has("jammed"))
    if (hexes := state.table.distance(unit.id, target.id) or 0) > reach:
        raise Refused(
            rules.FIRE, "fire-out-of-range", piece=unit.id, target=target.id, hexes=hexes, range=reach
        )
    _check_front(state, unit, target, rules.FIRE)
    if state.table.known(HexInSight(unit.id, target.id)) is False:
        raise Refused(rules.FIRE, "fire-unseen", piece=unit.id, target=target.id)


def check_fight(state: Battle, unit: Unit, target: Unit) -> None:
    _check_enemy(unit, target, rules.FIGHT)
    if unit.profile.kind == "gun":
        raise Refused(rules.FIGHT, "guns-never-attack", piece=unit.id)
    if not state.table.might(Touching(unit.id), target.id):
        hexes = state.table.distance(unit.id, target.id)
        raise Refused(rules.FIGHT, "fight-not-adjacent", piece=unit.id, target=target.id, hexes=hexes)
    _check_front(state, unit, target, rules.FIGHT)


def check_attack(state: Battle, order: Attack) -> None:
    check = check_fire if isinstance(order, Fire) else check_fight
    check(state, state.pieces[order.piece], state.pieces[order.target])


def attack_of(order: Attack) -> Step:
    return (Volley if isinstance(order, Fire) else Melee)(order.piece, order.target)


class AttackChoice(Request[Attack | Invoke | None]):
    """The answer is None when the side has finished."""

    kind = "attack"
    rule = rules.HAND_OVER
    commands = (Fire, Fight, PlayCard, End)
    always_asked = True
    state: Battle

    def __init__(self, state: Battle, seat: str, units: list[Unit], only: str | None = None) -> None:
        super().__init__(state, seat)
        self.units = units
        self.only = only
        self.possible = self._possible()

    def _possible(self) -> list[Attack]:
        found = []
        for order in self._within_reach():
            try:
                self.check(order)
            except Refused:
                continue
            found.append(order)
        return found

    def _within_reach(self) -> Iterator[Attack]:
        state = self.state
        enemies = [enemy.id for enemy in state.enemy_units(self.units[0])] if self.units else []
        for unit in self.units:
            reach = state.range(unit)
            if near := state.table.near(unit.id, reach or 1, enemies):
                yield from (Fire(unit.id, id) for id in near if reach)
                yield from (Fight(unit.id, id) for id in state.table.near(unit.id, 1, near))

    def prompt(self) -> Message:
        able = list(dict.fromkeys(order.piece for order in self.possible))
        return Message("ask-attack", {"side": self.seat, "pieces": able})

    def check(self, command: Command) -> Attack | Invoke | None:
        if isinstance(command, PlayCard):
            return drama.check_card(self.state, self.seat, command)
        if not isinstance(command, Attack):
            return None
        if not any(unit.id == command.piece for unit in self.units):
            raise Refused(self.rule, "marker-not-turned", piece=command.piece)
        if self.only not in (None, command.verb):
            raise Refused(self.rule, "only-this-attack", piece=command.piece, verb=self.only)
        check_attack(self.state, command)
        return command

    def allow(self, command: Command) -> Attack | Invoke | None:
        if isinstance(command, Attack) and self.state.pieces[command.piece] in self.state.units_of(self.seat):
            _check_enemy(self.state.pieces[command.piece], self.state.pieces[command.target], self.rule)
            return command
        return super().allow(command)

    def candidates(self) -> Iterator[Command]:
        yield End()
        yield from self.possible
        yield from drama.possible_plays(self.state, self.seat)

    legal = candidates


class Attacks(Step, frozen=True, tag="attacks"):
    """Each unit with a turned marker may fire or fight, and loses it."""

    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not (units := state.marked(self.side, "turned")):
            return state, ()
        choice = AttackChoice(state, self.side, units)
        order = (yield from choice) if choice.possible else None
        if order is None:
            return state, ()
        if isinstance(order, Invoke):
            return (yield from drama.played(state, order, self))
        return state.with_piece(replace(state.pieces[order.piece], marker=None)), (attack_of(order), self)


class FreeAttack(Step, frozen=True, tag="free-attack"):
    """One that an ability or the players grant, and that costs no marker."""

    unit: str
    only: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.unit]
        choice = AttackChoice(
            state, unit.side, [unit] if unit.present and not unit.is_leader else [], self.only
        )
        order = (yield from choice) if choice.possible else None
        if isinstance(order, Invoke):
            return (yield from drama.played(state, order, self))
        return state, (attack_of(order),) if order else ()
