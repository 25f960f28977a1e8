"""Blunt rules for Ice and Fire."""

from collections.abc import Callable, Iterable, Iterator
from math import dist
from typing import Any

from arbitre.games.ice_and_fire.commands import (
    Attack,
    Charge,
    Claim,
    Discard,
    Manoeuvre,
    March,
    Retreat,
    Token,
)
from arbitre.games.ice_and_fire.rules.activation import UnitChoice
from arbitre.games.ice_and_fire.rules.moving.choices import ActionChoice
from arbitre.games.ice_and_fire.rules.moving.movement import BEST_DIE, MakeMove, along, heading_to
from arbitre.games.ice_and_fire.rules.round import DiscardWindow
from arbitre.games.ice_and_fire.rules.tokens import TokenWindow
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Activate, Command, Pass, Point, Request
from arbitre.kit.abilities import OccasionWindow
from arbitre.kit.trays import MeasuredTrays
from benchmarks.scripts.matches import Script

When = Callable[[Any], object]
_MOVES = (Manoeuvre, March, Charge)


def _any_time(request: Request[Any]) -> bool:
    return True


def always(*kinds: type[Command], when: When = _any_time) -> Script:
    """The tactician picks among them, if it has thought of any."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (isinstance(request, ActionChoice) and when(request)):
            return ()
        return [command for command in (*usual, *request.candidates()) if isinstance(command, kinds)]

    return script


def never(*kinds: type[Command], when: When = _any_time) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        barred = isinstance(request, ActionChoice) and when(request)
        return [command for command in usual if not isinstance(command, kinds)] if barred else ()

    return script


def stay_home(until: int) -> Script:
    return never(*_MOVES, when=lambda choice: choice.state.round < until)


def _place(state: Battle, id: str) -> Point:
    pose = state.table.pose(id)
    assert pose
    return pose[0]


def _towards(choice: ActionChoice, goal: Point) -> Iterator[Command]:
    planner, pose = choice.planner, choice.state.table.pose(choice.unit.id)
    assert pose
    heading, away, march = heading_to(pose[0], goal), dist(pose[0], goal), 2 * planner.speed
    if along(pose, goal) > max(0.9 * away, planner.speed):
        length = planner.ahead(march, wish=along(pose, goal))
        yield from (March(length, facing=heading), March(length))
    if length := away > 1 and planner.ahead(planner.manoeuvre_limit, heading, round(away, 2)):
        yield Manoeuvre(heading, length)


def head_for(goal: Callable[[Battle, Unit], Point], when: When = _any_time) -> Script:
    """Unless the tactician would strike."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not isinstance(request, ActionChoice) or isinstance(usual[0], Attack | Charge):
            return ()
        return _towards(request, goal(request.planner.state, request.unit)) if when(request) else ()

    return script


def _nearest_enemy(state: Battle, unit: Unit) -> Point:
    return min(
        (_place(state, id) for id in state.foes(unit)), key=lambda at: dist(at, _place(state, unit.id))
    )


def _objectives(state: Battle, unit: Unit) -> list[Point]:
    return [objective.at for objective in state.setup.scenario.objectives] or [_nearest_enemy(state, unit)]


def _nearest_objective(state: Battle, unit: Unit) -> Point:
    return min(_objectives(state, unit), key=lambda at: dist(at, _place(state, unit.id)))


def _middle_objective(state: Battle, unit: Unit) -> Point:
    return (points := _objectives(state, unit))[len(points) // 2]


def _on_an_objective(choice: ActionChoice) -> bool:
    state, table = choice.planner.state, choice.state.table
    assert isinstance(table, MeasuredTrays)
    return any(table.covers(choice.unit.id, at, state.options.objective_radius) for at in table.objectives)


def keep_out_of_reach(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    """No move ends where an enemy that has yet to act would charge on a 3."""
    if not (isinstance(request, ActionChoice) and isinstance(table := request.state.table, MeasuredTrays)):
        return ()
    state = request.planner.state
    foes = [state.pieces[id] for id in state.foes(request.unit)]
    ready = [foe for foe in foes if foe.profile.can_charge and not (foe.activated or state.engagers(foe))]

    def is_safe(command: Command) -> bool:
        if not isinstance(command, Manoeuvre | March):
            return True
        step = request.planner.plan(command)[0]
        assert isinstance(step, MakeMove)
        end = table.ended(step.move)
        return all(
            end.gap(table.body(foe.id))
            > foe.profile.speed * (1 + (foe.profile.kind == "cavalry")) + BEST_DIE / 2
            for foe in ready
        )

    others = [it.command for it in state.setup.ruleset.advice.alternatives(request)]
    return filter(is_safe, request.legal_among(filter(request.takes, (usual[0], *others[:3], *usual))))


def _die_needed(choice: ActionChoice, charge: Charge) -> float:
    return (choice.state.table.distance(choice.unit.id, charge.target) or 0.0) - choice.planner.speed


def short_charges(eager: bool) -> Script:
    """Those that need a 3 at most: each of them if it is `eager`, and otherwise no others."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not isinstance(request, ActionChoice):
            return ()
        short = [it for it in usual if isinstance(it, Charge) and _die_needed(request, it) <= 3]
        return short if eager else [it for it in usual if it in short or not isinstance(it, Charge)]

    return script


def strike(first: Callable[[Unit], Any]) -> Script:
    """The enemy that comes first by this key."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        blows = [command for command in usual if isinstance(command, Attack | Charge)]
        same = [blow for blow in blows if type(blow) is type(usual[0])]
        return sorted(same, key=lambda blow: first(request.state.pieces[blow.target]))

    return script


def activate(first: Callable[[Battle, Unit], Any]) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not isinstance(request, UnitChoice):
            return ()
        state: Any = request.state
        activations = [command for command in usual if isinstance(command, Activate)]
        return sorted(activations, key=lambda it: first(state, state.pieces[it.piece]))

    return script


def claim(zone: str) -> Script:
    return lambda _, usual: [it for it in usual if isinstance(it, Claim) and it.zone == zone and it.target]


def answer_triggers(using: bool) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        window = isinstance(request, OccasionWindow)
        return [command for command in usual if window and isinstance(command, Pass) != using]

    return script


def keep_tokens(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    few = isinstance(request, TokenWindow) and request.token != "panicked" and request.successes < 3
    return [Pass()] if few else []


def discard(everything: bool) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        legal = request.legal() if isinstance(request, DiscardWindow) else ()
        return [command for command in legal if isinstance(command, Discard) == everything]

    return script


SCRIPTS: dict[str, Script] = {
    "never move": never(*_MOVES),
    "stay home until round 2": stay_home(2),
    "stay home until round 5": stay_home(5),
    "rush the nearest enemy": head_for(_nearest_enemy),
    "rush the nearest objective": head_for(_nearest_objective),
    "rush the objectives in round 1": head_for(_nearest_objective, when=lambda it: it.state.round == 1),
    "all on one objective": head_for(_middle_objective),
    "never leave an objective": never(*_MOVES, Retreat, when=_on_an_objective),
    "keep out of reach": keep_out_of_reach,
    "charge whenever you can": always(Charge),
    "make every short charge": short_charges(eager=True),
    "make no long charge": short_charges(eager=False),
    "never charge": never(Charge),
    "attack whenever you can": always(Attack),
    "never shoot": never(Attack, when=lambda choice: not choice.planner.engagers),
    "never leave a fight": never(Retreat),
    "retreat with 3 wounds left": always(Retreat, when=lambda it: it.unit.life - it.unit.wounds <= 3),
    "cavalry leaves every fight": always(Retreat, when=lambda it: it.unit.profile.kind == "cavalry"),
    "hit those yet to act": strike(lambda foe: foe.activated),
    "hit the weakest": strike(lambda foe: foe.life - foe.wounds),
    "hit the dearest": strike(lambda foe: -foe.profile.cost),
    "advisers first": activate(lambda _, unit: unit.fights),
    "advisers last": activate(lambda _, unit: not unit.fights),
    "engaged units first": activate(lambda state, unit: not state.engagers(unit)),
    "wounded units first": activate(lambda _, unit: -unit.wounds),
    "cavalry last": activate(lambda _, unit: unit.profile.kind == "cavalry"),
    **{f"always claim {zone}": claim(zone) for zone in ("combat", "manoeuvre", "wealth", "tactics")},
    "use every card and ability": answer_triggers(using=True),
    "use no card or ability": answer_triggers(using=False),
    "never discard": discard(everything=False),
    "discard the whole hand": discard(everything=True),
    "always weaken": lambda request, _: [Token("weakened")] if request.kind == "place-token" else [],
    "keep tokens for 3 dice": keep_tokens,
}
