"""Blunt rules for War of the Ring. Whatever a script leaves alone, the tactician decides."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any

from arbitre.games.war_of_the_ring.commands import Cast, Charge, Heroic, Might, Move, Shoot
from arbitre.games.war_of_the_ring.rules.choices import AttackChoice, MoveChoice
from arbitre.games.war_of_the_ring.rules.field.movement import allowance
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Command, End, Pass, Point, Request
from arbitre.kit.trays import Body, MeasuredFormations, bearing
from benchmarks.scripts.matches import Script

Goal = Callable[[Battle, MeasuredFormations, Formation], Point | None]
"""Where a formation is sent, if anywhere."""


def _home_until(round: int) -> Script:
    """It still casts, shoots and charges."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not isinstance(request, MoveChoice) or request.state.round >= round:
            return ()
        return [*_spells(request), *(it for it in usual if not isinstance(it, Move)), End()]

    return script


def _spells(choice: MoveChoice) -> list[Command]:
    """Those that the tactician would cast once it had moved."""
    state = choice.state
    for formation in choice.waiting:
        state = state.change_piece(formation.id, activations=1)
    found = state.setup.ruleset.advice.candidates(MoveChoice(state, choice.seat))
    return [it.command for it in found if isinstance(it.command, Cast)]


def _marching(goal: Goal) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterator[Command]:
        if not (
            isinstance(request, MoveChoice) and isinstance(table := request.state.table, MeasuredFormations)
        ):
            return
        for formation in request.ready():
            if (to := goal(request.state, table, formation)) is None:
                continue
            body, most = table.body(formation.id), allowance(request.state, formation)
            foe = _nearest_foe(request.state, table, formation)
            facing = bearing(foe.x - body.x, foe.y - body.y) if body.gap(foe) < 14 else body.facing
            for share in (1, 0.75, 0.5, 0.25, 0):
                end = table.towards(body.id, to, facing if share else body.facing, max(share * most, 0.02))
                yield Move(body.id, (end.x, end.y), end.facing)

    return script


def _nearest_foe(state: Battle, table: MeasuredFormations, formation: Formation) -> Body:
    body = table.body(formation.id)
    return min(map(table.body, state.foes(formation.side)), key=body.gap, default=body)


def _the_enemy(state: Battle, table: MeasuredFormations, formation: Formation) -> Point | None:
    """Archers keep to the tactician's ways, and so do those that have arrived."""
    foe = _nearest_foe(state, table, formation)
    far = table.body(formation.id).gap(foe) > 6
    return (foe.x, foe.y) if far and not formation.profile.ranged_weapons else None


def _away(state: Battle, table: MeasuredFormations, formation: Formation) -> Point | None:
    """Until the last two rounds."""
    body, foe = table.body(formation.id), _nearest_foe(state, table, formation)
    early = state.round < state.setup.scenario.rounds - 1
    return (2 * body.x - foe.x, 2 * body.y - foe.y) if early and body.gap(foe) < 12 else None


def _nearest_objective(state: Battle, table: MeasuredFormations, formation: Formation) -> Point | None:
    """For the foot."""
    body, foot = table.body(formation.id), formation.profile.kind == "infantry"
    goals = table.objectives if foot and not formation.profile.ranged_weapons else ()
    return min(goals, key=lambda at: body.gap_to_point(*at), default=None)


def _middle_objective(state: Battle, table: MeasuredFormations, formation: Formation) -> Point | None:
    goal = table.objectives[len(table.objectives) // 2] if table.objectives else None
    return goal if goal and table.body(formation.id).gap_to_point(*goal) > 6 else None


def _holding_back(kind: str, round: int) -> Script:
    def goal(state: Battle, table: MeasuredFormations, formation: Formation) -> Point | None:
        body = table.body(formation.id)
        waits = formation.profile.kind == kind and state.round < round
        return (body.x, body.y) if waits and body.gap(_nearest_foe(state, table, formation)) > 12 else None

    return _marching(goal)


def _never(verb: type[Command]) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        banned = any(isinstance(it, verb) for it in usual)
        return [*(it for it in usual if not isinstance(it, verb)), End(), Pass()] if banned else ()

    return script


def _always(verb: type[Command], phase: str = "") -> Script:
    """The tactician's favourite, or else any."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if verb not in request.commands or phase not in ("", request.state.phase):
            return ()
        return [it for it in (*usual, *request.candidates()) if isinstance(it, verb)]

    return script


def _aiming(appeal: Callable[[Formation], float]) -> Script:
    """The tactician's attacker, with another target."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (isinstance(request, AttackChoice) and isinstance(order := usual[0], Shoot | Charge)):
            return ()
        pieces = request.state.pieces
        return sorted(request.orders_for(pieces[order.piece]), key=lambda it: -appeal(pieces[it.target]))

    return script


def _frontage(files: int) -> Script:
    """With the tactician's move, wherever that is legal."""

    def script(request: Request[Any], usual: list[Command]) -> Iterator[Command]:
        if usual and isinstance(order := usual[0], Move) and isinstance(request, MoveChoice):
            yield Move(
                order.piece, order.to, order.facing, min(files, request.state.pieces[order.piece].companies)
            )

    return script


SCRIPTS: dict[str, Script] = {
    "never move": _home_until(1000),
    "stay home until round 2": _home_until(2),
    "stay home until round 3": _home_until(3),
    "stay home until round 5": _home_until(5),
    "riders wait until round 4": _holding_back("cavalry", 4),
    "rush": _marching(_the_enemy),
    "keep out of reach": _marching(_away),
    "foot sit on the objectives": _marching(_nearest_objective),
    "all on one objective": _marching(_middle_objective),
    "form line": _frontage(9),
    "stay deep": _frontage(2),
    "shoot whenever you can": _always(Shoot),
    "never shoot": _never(Shoot),
    "charge whenever you can": _always(Charge),
    "never charge": _never(Charge),
    "hit the weakest": _aiming(lambda foe: foe.wounds / foe.life - foe.life / 1000),
    "hit the leaders": _aiming(lambda foe: len(foe.heroes)),
    "always call heroic charges": _always(Heroic, "charge"),
    "never call heroic actions": _never(Heroic),
    "always shift dice": _always(Might),
    "never shift dice": _never(Might),
    "never cast": _never(Cast),
}
