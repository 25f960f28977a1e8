"""Carrying out an action, in the order that its row of the table gives."""

from msgspec.structs import replace

from arbitre.games.hell_dorado import commands, rules
from arbitre.games.hell_dorado.rules import legality, powers, shooting
from arbitre.games.hell_dorado.rules.actions import ACTIONS, VERBS
from arbitre.games.hell_dorado.rules.choices import ActionChoice, MoveChoice, StrikerChoice
from arbitre.games.hell_dorado.rules.combat import Exchange, Shot
from arbitre.games.hell_dorado.rules.movement import moved
from arbitre.games.hell_dorado.rules.planning import Plan, Planner
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Asking, Choice, Path, Refused, Rule, Step, Steps, Touching, say
from arbitre.kit.abilities import Invoke, effects_on

_BANS = tuple(f"no {verb}" for verb in VERBS)


def _learn_engagement(state: Skirmish, fighter: Fighter) -> None:
    """What a fighter may do depends on the enemies it touches. A declared table nearly always knows."""
    if not state.table.measured:
        state.table.which(Touching(fighter.id), [enemy.id for enemy in state.enemies_of(fighter.side)])


class Act(Step, frozen=True, tag="act"):
    """One action: that of an activation, or a `free` one, which may be held to the verb `only`."""

    fighter: str
    free: bool = False
    only: str | None = None

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        fighter = state.pieces[self.fighter]
        if not fighter.present:
            return state, ()
        _learn_engagement(state, fighter)
        if not state.table.measured:
            # A decision cannot ask which auras forbid an action.
            effects_on(state, fighter, *_BANS)
        if self.only and not legality.is_open(state, fighter, self.only):
            yield say(rules.FREE_ACTION, "free-action-lost", piece=fighter.id, verb=self.only)
            return state, ()
        plan = yield from ActionChoice(state, fighter, self.free, self.only)
        if isinstance(plan, Invoke):
            return (yield from powers.interrupted_by(state, plan, self))
        if plan is None:
            yield say(rules.FREE_ACTION, "free-action-declined", piece=fighter.id)
            return state, ()
        target = yield from _target(state, fighter, plan)
        if plan.inferred:
            yield say(rules.INFER, "inferred", verb=plan.action.verb)
        if self.free:
            yield say(rules.FREE_ACTION, "free-action", piece=fighter.id)
        yield say(
            plan.action.rule,
            "acts",
            piece=fighter.id,
            action=plan.action.name.replace(" ", "-"),
            target=target,
            mobile=plan.mobile,
        )
        answers: Steps = ()
        if plan.move and not plan.moves_after:
            state, answers = yield from moved(state, plan.move, plan.action)
        if plan.power:
            state = yield from powers.paid_for(state, plan.power)
        return state, answers + _rest_of(state, fighter, plan, target)


def _target(state: Skirmish, fighter: Fighter, plan: Plan) -> Asking[str | None]:
    if len(plan.targets) < 2:
        return plan.targets[0] if plan.targets else None
    among = map(commands.Target, plan.targets)
    return (
        yield from Choice(state, fighter.side, among, kind="target", rule=plan.action.rule, piece=fighter.id)
    ).piece


def _rest_of(state: Skirmish, fighter: Fighter, plan: Plan, target: str | None) -> Steps:
    """Its parts, with a window for each side that has no decision of its own between two of them."""
    action, path = plan.action, plan.move.path if plan.move else ()
    if action.provokes:
        return (Provoke(fighter.id, action.name, path, plan.power),)
    if not (plan.power or target):
        return ()
    opponent = powers.windows(state, state.opponent(fighter.side))
    steps = powers.windows(state, fighter.side) + opponent if plan.moves_first else opponent if target else ()
    if plan.power:
        steps += (powers.UsePower(plan.power),)
    elif target and action.attack == "shoots":
        steps += (Shot(fighter.id, target, plan.mobile, state.table.version),)
    elif target:
        steps += (Exchange(fighter.id, target, action.name),)
    if not plan.moves_after:
        return steps
    owed = bool(target and shooting.favoured_as_mobile(state, fighter, target))
    return (*steps, *opponent, MoveAfter(fighter.id, action.name, owed=owed))


class Provoke(Step, frozen=True, tag="provoke"):
    """The opponent picks one of the engaging fighters, which attacks before the action goes on."""

    fighter: str
    action: str
    path: Path = ()
    power: Invoke | None = None

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        fighter = state.pieces[self.fighter]
        if not fighter.present:
            return state, ()
        _learn_engagement(state, fighter)
        go_on = UnlessStopped(fighter.id, self.action, fighter.states_received, self.path, self.power)
        situation = ACTIONS[self.action].situation
        engagers = [
            id
            for id in state.engagers(fighter)
            if not effects_on(state, fighter, "waive provoke", situation=situation, other=id)
        ]
        if not engagers:
            return state, (go_on,)
        if len(engagers) > 1:
            answer = yield from StrikerChoice(state, fighter, engagers)
        else:
            answer = (yield from powers.PowerWindow(state, state.opponent(fighter.side))) or engagers[0]
        if isinstance(answer, Invoke):
            return (yield from powers.interrupted_by(state, answer, self))
        return state, (Exchange(answer, fighter.id, self.action), go_on)


class UnlessStopped(Step, frozen=True, tag="unless-stopped"):
    """The rest of an action, unless the attack it provoked has killed the fighter or given it a state."""

    fighter: str
    action: str
    states_received: int
    path: Path = ()
    power: Invoke | None = None

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        fighter, action = state.pieces[self.fighter], ACTIONS[self.action]
        shaken = fighter.states_received != self.states_received
        stopped = not fighter.efficient or (
            shaken and not effects_on(state, fighter, "waive interrupted", situation=action.situation)
        )
        own, opponent = (powers.windows(state, side) for side in (fighter.side, state.opponent(fighter.side)))
        if self.power and stopped:
            yield say(rules.INTERRUPTED, "interrupted", piece=fighter.id, ability=self.power.ability)
        elif self.power:
            return state, (*own, *opponent, powers.UsePower(self.power))
        elif action.movement != "still" and not stopped:
            return state, (
                *(own if self.path else ()),
                *opponent,
                MoveAfter(fighter.id, self.action, self.path),
            )
        elif action.movement != "still" and fighter.present:
            yield say(action.rule, "stays-put", piece=fighter.id)
        return state, ()


class MoveAfter(Step, frozen=True, tag="move-after"):
    """The move that follows an attack or a power: along the path announced if it is still legal."""

    fighter: str
    action: str
    path: Path = ()
    owed: bool = False
    """Whether the shot has had the benefit of it, so that it cannot be declined."""

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        fighter, action = state.pieces[self.fighter], ACTIONS[self.action]
        if not fighter.present:
            return state, ()
        planner = Planner(state, fighter)
        held = (
            not fighter.efficient or fighter.has("immobilised") or (action.who == "free" and planner.engagers)
        )
        if not held and self.path:
            try:
                move = planner.move(action, self.path)
            except Refused:
                yield say(action.rule, "path-lost", piece=fighter.id)
            else:
                return (yield from moved(state, move, action))
        if held or not state.table.can_move(fighter.id, planner.limits(action)):
            yield say(action.rule, "stays-put", piece=fighter.id)
            return state, ()
        answer = yield from MoveChoice(planner, action, self.owed)
        if isinstance(answer, Invoke):
            return (yield from powers.interrupted_by(state, answer, replace(self, path=())))
        return (yield from moved(state, answer, action)) if answer else (state, ())
