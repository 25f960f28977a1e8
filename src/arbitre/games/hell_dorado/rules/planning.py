"""Whether a fighter may take an action: each order is checked against its row of the table."""

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.rules import legality, movement, powers, shooting
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Command, Path, Refused
from arbitre.kit.abilities import Invoke, Power, effects_on
from arbitre.kit.discs import Limits, Move


class Plan(Struct, frozen=True, kw_only=True):
    """An action that has been found legal."""

    action: Action
    move: Move | None = None
    moves_after: bool = False
    """Whether the move comes after the attack or the power. It is asked for then if `move` is None."""
    targets: tuple[str, ...] = ()
    """Several, if the action was inferred and the player has yet to choose."""
    power: Invoke | None = None
    inferred: bool = False

    @property
    def moves_first(self) -> bool:
        return bool(not self.moves_after and self.move and movement.goes_somewhere(self.move))

    @property
    def mobile(self) -> bool:
        return self.moves_after or self.moves_first


class Planner:
    """Checks one fighter's orders in one position. With `lenient`, the players have waived the limits."""

    def __init__(self, state: Skirmish, fighter: Fighter, lenient: bool = False) -> None:
        self.state = state
        self.fighter = fighter
        self.lenient = lenient
        self.touched = state.enemies_touching(fighter)
        self.engagers = [enemy.id for enemy in self.touched if enemy.efficient]
        self._limits: dict[tuple[str, str | None], Limits] = {}

    def limits(self, action: Action, target: str | None = None) -> Limits:
        if (key := (action.name, target)) not in self._limits:
            self._limits[key] = movement.limits(self.state, self.fighter, action, target)
        return self._limits[key]

    def row(self, verb: str) -> Action:
        return legality.row(verb, bool(self.engagers))

    def check_able(self, action: Action) -> None:
        legality.check_able(self.fighter, action, self.engagers, self.touched)
        if not action.has_a_target:
            legality.check_allowed(self.state, self.fighter, action)

    def plan(self, order: Command, only: str | None = None) -> Plan:
        """`only` is the verb to which a free action is held, and which an unnamed move then prefers."""
        if isinstance(order, commands.Go):
            return replace(self._infer(order.path, only), inferred=True)
        manner = order.manner if isinstance(order, commands.Wait) else None
        action = ACTIONS[f"wait {manner}"] if manner else self.row(order.verb)
        if not self.lenient:
            self.check_able(action)
        legality.check_equipped(self.state, self.fighter, action)
        match order:
            case commands.Walk(path) | commands.Run(path):
                return Plan(action=action, move=self.move(action, path))
            case commands.Assault(target, path) | commands.Charge(target, path):
                return self._into_contact(action, target, path)
            case commands.Withdraw(path) | commands.Flee(path):
                return Plan(action=action, move=self._later(action, path), moves_after=True)
            case commands.Melee():
                return self._melee(action, order)
            case commands.Aim():
                return self._aim(action, order)
            case commands.Concentrate(_, _, path, mobile):
                return self._power(action, order, path, mobile)
            case commands.Focus():
                return self._power(action, order, None, False)
        return Plan(action=action)

    def move(self, action: Action, path: Path, target: str | None = None) -> Move:
        table, id, limits = self.state.table, self.fighter.id, self.limits(action, target)
        if self.lenient:
            return movement.legal(table.regardless(id, target, path), self.fighter, action, limits.allowance)
        movement.check_mobile(self.fighter)
        move = table.into_contact(id, target, path, limits) if target else table.along(id, path, limits)
        return movement.legal(move, self.fighter, action, limits.allowance)

    def _later(self, action: Action, path: Path) -> Move | None:
        """A move that follows an attack must be possible before any die is rolled."""
        if path:
            return replace(self.move(action, path), path=path)
        legality.check_way_out(self.state, self.fighter, action)
        return None

    def _check_enemy(self, action: Action, target: str) -> None:
        piece = self.state.pieces[target]
        if piece.side == self.fighter.side or not piece.present:
            raise Refused(action.rule, "needs-enemy", target=target)
        if not self.lenient:
            legality.check_allowed(self.state, self.fighter, action, target)

    def _into_contact(self, action: Action, target: str, path: Path) -> Plan:
        self._check_enemy(action, target)
        if not path and any(enemy.id == target for enemy in self.touched):
            raise Refused(action.rule, "already-touching", piece=self.fighter.id, target=target)
        return Plan(action=action, move=self.move(action, path, target), targets=(target,))

    def _melee(self, action: Action, order: commands.Melee) -> Plan:
        fighter, target = self.fighter, order.target
        self._check_enemy(action, target)
        if not (order.path or order.slide) and any(enemy.id == target for enemy in self.touched):
            return Plan(action=action, targets=(target,))
        if self.lenient or not self.engagers:
            return Plan(action=action, move=self.move(action, order.path, target), targets=(target,))
        if len(self.engagers) > 1:
            raise Refused(action.rule, "pinned", piece=fighter.id, pieces=self.engagers)
        movement.check_mobile(fighter)
        limits = self.limits(action, target)
        slide = self.state.table.around(fighter.id, self.engagers[0], target, order.path, limits)
        return Plan(
            action=action, move=movement.legal(slide, fighter, action, limits.allowance), targets=(target,)
        )

    def _optional_move(self, action: Action, path: Path | None, mobile: bool) -> tuple[Plan, Skirmish]:
        """The plan so far, and the position from which the fighter shoots or uses its power."""
        if path is None and not mobile:
            return Plan(action=action), self.state
        if action.movement == "still":
            raise Refused(action.rule, "engaged-stays", piece=self.fighter.id)
        if path is None:
            return Plan(action=action, move=self._later(action, ()), moves_after=True), self.state
        if mobile:
            raise Refused(action.rule, "before-or-after")
        move = self.move(action, path)
        return Plan(action=action, move=move), replace(self.state, table=self.state.table.after(move))

    def _aim(self, action: Action, order: commands.Aim) -> Plan:
        self._check_enemy(action, order.target)
        plan, state = self._optional_move(action, order.path, order.mobile)
        if not self.lenient:
            legality.check_allowed(state, self.fighter, action, order.target)
            shooting.check_target(state, self.fighter, order.target, plan.mobile)
        return replace(plan, targets=(order.target,))

    def _power(
        self, action: Action, order: commands.Concentrate | commands.Focus, path: Path | None, mobile: bool
    ) -> Plan:
        fighter, kind = self.fighter, legality.KIND_OF_POWER[action.verb]
        power = Power.named(self.state, fighter, order.power)
        if (ability := power.ability).use != kind:
            raise Refused(action.rule, "power-timing", piece=fighter.id, ability=ability.id, use=ability.use)
        plan, state = self._optional_move(action, path, mobile)
        return replace(plan, power=powers.checked(Power(state, power.held), order.target))

    def _infer(self, path: Path, only: str | None) -> Plan:
        """The cheapest action that fits a path."""
        walk = ACTIONS["withdraw" if self.engagers else "walk"]
        end = movement.legal(self.state.table.regardless(self.fighter.id, None, path), self.fighter, walk, 0)
        enemies = tuple(id for id in end.contacts if self.state.pieces[id].side != self.fighter.side)
        fitting: list[Command]
        if enemies and (self.engagers or only == "melee"):
            fitting = [commands.Melee(enemies[0], path=path)]
        elif enemies:
            fitting = [commands.Assault(enemies[0], path), commands.Charge(enemies[0], path)]
        elif self.engagers:
            fitting = [commands.Withdraw(path), commands.Flee(path)]
        else:
            fitting = [commands.Walk(path), commands.Run(path)]
        if fitting[-1].verb == only:
            fitting = fitting[-1:]
        try:
            plan = self.plan(fitting[0])
        except Refused:
            if len(fitting) == 1 or self.fighter.profile.lemure:
                raise
            plan = self.plan(fitting[1])
        ban = f"no {plan.action.verb}"
        allowed = [id for id in enemies if not effects_on(self.state, self.fighter, ban, other=id, ask=False)]
        return replace(plan, targets=tuple(allowed) or plan.targets)
