"""Choosing who fires and who fights, as the initiative passes."""

from collections.abc import Iterator
from functools import cached_property

from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.commands import Fight, Fire
from arbitre.games.colonial.rules.attack_checks import Attack, check_attack, check_enemy
from arbitre.games.colonial.rules.attack_sequence import attack_of
from arbitre.games.colonial.rules.plays import PLAYS, PlayRequest, played
from arbitre.games.colonial.state import FIGHTING, FIRING, Battle, Unit
from arbitre.kit import Asking, Command, End, Message, Refused, Rule, Step
from arbitre.kit.abilities import Invoke


class AttackChoice(PlayRequest[Attack | Invoke | None]):
    """The answer is None when the side has finished."""

    kind = "attack"
    rule = rules.HAND_OVER
    commands = (Fire, Fight, *PLAYS, End)
    always_asked = True

    def __init__(self, state: Battle, seat: str, units: list[Unit], only: str | None = None) -> None:
        super().__init__(state, seat)
        self.units = units
        self.only = only

    @cached_property
    def possible(self) -> list[Attack]:
        return list(self.attacks())

    def attacks(self) -> Iterator[Attack]:
        for order in self.within_reach():
            try:
                self.check(order)
            except Refused:
                continue
            yield order

    def within_reach(self) -> Iterator[Attack]:
        """By distance alone, so not all are legal."""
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
        if isinstance(command, PLAYS):
            return self.check_play(command)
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
            check_enemy(self.state.pieces[command.piece], self.state.pieces[command.target], self.rule)
            return command
        return super().allow(command)

    def candidates(self) -> Iterator[Command]:
        yield End()
        yield from self.possible
        yield from self.plays()

    legal = candidates


def _chosen(
    state: Battle, side: str, units: list[Unit], only: str | None = None
) -> Asking[Attack | Invoke | None]:
    for unit in () if state.table.measured else units:
        # A decision cannot ask the table whether a ban reaches a unit.
        state.forbids(unit, "fire", FIRING, ask=True)
        state.forbids(unit, "fight", FIGHTING, ask=True)
    choice = AttackChoice(state, side, units, only)
    return (yield from choice) if any(choice.attacks()) else None


class Attacks(Step, frozen=True, tag="attacks"):
    """Each unit with a turned marker may fire or fight, and loses it."""

    side: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not (units := state.marked(self.side, "turned")):
            return state, ()
        order = yield from _chosen(state, self.side, units)
        if order is None:
            return state, ()
        if isinstance(order, Invoke):
            return (yield from played(state, order, self))
        return state.with_piece(replace(state.pieces[order.piece], marker=None)), (
            attack_of(state, order),
            self,
        )


class FreeAttack(Step, frozen=True, tag="free-attack"):
    """One that an ability or the players grant, and that costs no marker."""

    unit: str
    only: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.unit]
        units = [unit] if unit.present and not unit.is_leader else []
        order = yield from _chosen(state, unit.side, units, self.only)
        if isinstance(order, Invoke):
            return (yield from played(state, order, self))
        return state, (attack_of(state, order),) if order else ()
