"""Blunt rules for Hell Dorado."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from typing import Any

from arbitre.games.hell_dorado.bot.worth import worth_left
from arbitre.games.hell_dorado.commands import First, Run, VaeSoli, VaeVictis, Wait, Walk
from arbitre.games.hell_dorado.rules import powers
from arbitre.games.hell_dorado.rules.actions import ACTIONS
from arbitre.games.hell_dorado.rules.choices import ActionChoice
from arbitre.games.hell_dorado.rules.turns import TurnChoice
from arbitre.games.hell_dorado.state import Fighter
from arbitre.kit import Activate, Command, End, Pass, Point, Request
from arbitre.kit.discs import MeasuredDiscs, Move
from arbitre.table.deployment import DeployAuto
from benchmarks.scripts.matches import Script

Order = Callable[[ActionChoice, list[Command]], Iterable[Command]]
"""A script for a fighter's action."""


def _acting(order: Order) -> Script:
    return lambda request, usual: order(request, usual) if isinstance(request, ActionChoice) else ()


def _always(*commands: Command) -> Script:
    return lambda *_: commands


def _considered(choice: ActionChoice, usual: list[Command]) -> list[Command]:
    """The tactician's commands, and then those that it would offer to `search`."""
    more = sorted(choice.state.setup.ruleset.advice.alternatives(choice), key=lambda it: -it.prospect)
    return [*usual, *(it.command for it in more)]


def _prefer(*verbs: str, by: Callable[[Fighter], float] = lambda _: 0) -> Script:
    """The least `by` of the targets, and otherwise the one that the tactician likes best."""

    def order(choice: ActionChoice, usual: list[Command]) -> Iterable[Command]:
        possible = [it for verb in verbs for it in choice.orders_of(verb)]
        if not possible or (usual and usual[0].verb == "use"):
            return ()
        pieces, found = choice.state.pieces, [it for it in _considered(choice, usual) if it.verb in verbs]
        return sorted(
            [*found, *possible], key=lambda it: by(pieces[getattr(it, "target", None) or choice.fighter.id])
        )

    return _acting(order)


def _never(*verbs: str) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (usual and usual[0].verb in verbs):
            return ()
        others = _considered(request, usual) if isinstance(request, ActionChoice) else usual
        return [*(it for it in others if it.verb not in verbs), End(), Wait()]

    return script


def _aim_at(by: Callable[[Fighter], float]) -> Script:
    """It attacks when the tactician would, but picks the target itself."""
    melee, shot = _prefer("melee", "assault", "charge", by=by), _prefer("aim", by=by)
    scripts = {"melee": melee, "assault": melee, "charge": melee, "aim": shot}
    return lambda request, usual: (
        scripts[usual[0].verb](request, usual) if usual and usual[0].verb in scripts else ()
    )


def _toward(choice: ActionChoice, goal: Point) -> Iterator[Command]:
    table = choice.state.table
    assert isinstance(table, MeasuredDiscs)
    for verb, order in (("run", Run), ("walk", Walk)):
        if path := table.approach(choice.fighter.id, goal, choice.planner.limits(ACTIONS[verb])):
            yield order(path)


def _only_moves(usual: list[Command]) -> bool:
    return bool(usual) and usual[0].verb in ("walk", "run", "wait")


def _stay_home(round: int, choice: ActionChoice, usual: list[Command]) -> Iterable[Command]:
    if choice.state.round >= round or choice.planner.engagers or not _only_moves(usual):
        return ()
    return [*choice.orders_of("aim"), End(), Wait()]


def _rush(choice: ActionChoice, usual: list[Command]) -> Iterable[Command]:
    table, enemies = choice.state.table, choice.state.enemies_of(choice.seat)
    if not (enemies and _only_moves(usual)):
        return ()
    pose = table.pose(min(enemies, key=lambda it: table.distance(choice.fighter.id, it.id) or 0).id)
    assert pose
    return [*choice.orders_of("assault"), *choice.orders_of("charge"), *_toward(choice, pose[0])]


def _hold(
    objectives: slice, whatever_else: bool, choice: ActionChoice, usual: list[Command]
) -> Iterable[Command]:
    """It goes to the nearest of some objectives, and stays."""
    table, id = choice.state.table, choice.fighter.id
    assert isinstance(table, MeasuredDiscs)
    goal = min(table.objectives[objectives], key=partial(table.distance_to_point, id), default=None)
    if goal is None or choice.planner.engagers:
        return ()
    if table.distance_to_point(id, goal) > choice.state.options.objective_reach:
        return _toward(choice, goal) if whatever_else or _only_moves(usual) else ()
    return [End(), Wait()] if _only_moves(usual) else ()


def _gang_up(choice: ActionChoice, usual: list[Command]) -> Iterable[Command]:
    """It joins any fight that it can reach."""
    state, charges = choice.state, _prefer("assault", "charge")(choice, usual)
    return [it for it in charges if state.engaged(state.pieces[getattr(it, "target", "")])]


def _keep_out_of_reach(choice: ActionChoice, usual: list[Command]) -> Iterable[Command]:
    """With nothing to attack, it goes where the fewest enemies that have yet to act could charge it."""
    state, table, id = choice.state, choice.state.table, choice.fighter.id
    assert isinstance(table, MeasuredDiscs)
    enemies = [it for it in state.enemies_of(choice.seat) if not (it.activated or state.engaged(it))]

    def chargers(order: Command) -> int:
        moved = table.after(Move(id, order.path)) if isinstance(order, Walk | Run) else table
        return len([it for it in enemies if moved.within(id, it.id, 2 * it.figures.move)])

    if choice.planner.engagers or not _only_moves(usual) or not chargers(usual[0]):
        return ()
    return sorted([it for it in (*_considered(choice, usual), Wait()) if _only_moves([it])], key=chargers)


def _activate(by: Callable[[TurnChoice, Fighter], float]) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (isinstance(request, TurnChoice) and usual and isinstance(usual[0], Activate)):
            return ()
        found = [it for it in usual if isinstance(it, Activate)]
        return sorted(found, key=lambda it: -by(request, request.state.pieces[it.piece]))

    return script


def _use_every_power(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    if not isinstance(request, ActionChoice):
        return ()
    uses = powers.possible_uses(request.state, request.seat)
    return [
        *(it for it in usual[:1] if it.verb == "use"),
        *uses,
        *_prefer("concentrate", "focus")(request, usual),
    ]


def _first_option(verb: str) -> Script:
    """As a program would that knows only the text of the options."""

    def order(choice: ActionChoice, _: list[Command]) -> Iterable[Command]:
        return choice.orders_of(verb) if verb in choice.verbs() else ()

    return _acting(order)


SCRIPTS: dict[str, Script] = {
    "never move": _acting(partial(_stay_home, 100)),
    "stay home until round 2": _acting(partial(_stay_home, 2)),
    "stay home until round 4": _acting(partial(_stay_home, 4)),
    "rush the nearest enemy": _acting(_rush),
    "keep out of reach": _acting(_keep_out_of_reach),
    "all on two objectives": _acting(partial(_hold, slice(2), False)),
    "sit on the nearest objective": _acting(partial(_hold, slice(None), False)),
    "objectives before anything": _acting(partial(_hold, slice(None), True)),
    "shoot whenever you can": _prefer("aim"),
    "never shoot": _never("aim"),
    "charge whenever you can": _prefer("assault", "charge"),
    "never charge": _never("assault", "charge"),
    "join every fight": _acting(_gang_up),
    "hit the weakest": _aim_at(lambda it: it.life - it.wounds),
    "hit the officer": _aim_at(lambda it: not it.profile.officer),
    "never leave a fight": _never("withdraw", "flee"),
    "use every power": _use_every_power,
    "never use a power": _never("use", "concentrate", "focus"),
    "always cry Vae victis": _always(VaeVictis(2), VaeVictis(1)),
    "always cry Vae soli": _always(VaeSoli()),
    "always pass": lambda request, _: [Pass()] if isinstance(request, TurnChoice) else (),
    "never pass": lambda request, usual: [
        it for it in usual if it != Pass() and isinstance(request, TurnChoice)
    ],
    "always go first": lambda request, _: [First(request.seat)],
    "always go second": lambda request, _: [First(request.state.opponent(request.seat))],
    "activate the shooters first": _activate(lambda _, it: bool(it.figures.ranged)),
    "activate the engaged first": _activate(lambda choice, it: choice.state.engaged(it)),
    "activate the strongest first": _activate(lambda _, it: worth_left(it)),
    "activate the officer first": _activate(lambda _, it: it.profile.officer),
    "activate the cheapest first": _activate(lambda _, it: -it.worth),
    "activate in the order of the list": _activate(lambda choice, it: -choice.waiting.index(it.id)),
    **{
        f"the first option to {verb}": _first_option(verb)
        for verb in ("aim", "assault", "melee", "concentrate")
    },
    "end whenever you can": _always(End()),
    "deploy in a line": _always(DeployAuto()),
}
