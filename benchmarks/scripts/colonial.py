"""Blunt rules for the colonial game."""

from collections.abc import Callable, Iterable
from typing import Any, cast

from arbitre.games.colonial.commands import Fight, Fire, Keep, Leader, Move, Order, Square
from arbitre.games.colonial.rules.attacks import AttackChoice
from arbitre.games.colonial.rules.command_choices import LeaderChoice, OrderChoice
from arbitre.games.colonial.rules.initiative import KeepChoice
from arbitre.games.colonial.rules.movement import MoveChoice
from arbitre.games.colonial.rules.waves import WaveWindow
from arbitre.kit import Command, End, Pass, Request
from arbitre.kit.hexes import Hex, distance, facing_towards
from benchmarks.scripts.matches import Script


def stay_home(until: int) -> Script:
    """Units still form square, and fire or fight."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not isinstance(request, MoveChoice) or request.state.round >= until:
            return ()
        return [*map(Square, request.movers), End()]

    return script


def march(cost: Callable[[MoveChoice, Hex, int], float]) -> Script:
    """To the hex that costs least, given its distance from the enemy. A unit that is there stays."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (isinstance(request, MoveChoice) and (table := request.table)):
            return ()
        foes, moves = sorted(table.enemy_hexes(request.movers[0])), []
        for id in request.movers if foes else ():
            hexes = request.destinations(id) or [table.hex_of(id)]
            best = min(hexes, key=lambda hex: cost(request, hex, min(distance(hex, foe) for foe in foes)))
            if best != table.hex_of(id):
                return [Move(id, best, facing_towards(best, min(foes, key=lambda foe: distance(best, foe))))]
            moves += [command for command in usual[:1] if getattr(command, "to", None) in (None, best)]
        return [*moves, *map(Square, request.movers), End()]

    return script


def _to_objective(number: int) -> Script:
    def cost(choice: MoveChoice, hex: Hex, gap: int) -> float:
        objectives = choice.table.objectives if choice.table else ()
        return distance(hex, objectives[number] or hex) if objectives else gap

    return march(cost)


def attack(kind: type[Fire | Fight], first: Callable[[Any], Any] = lambda target: 0) -> Script:
    """Whenever it can, at the target that comes first. The tactician settles ties."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not isinstance(request, AttackChoice):
            return ()
        orders = [order for order in (*usual, *request.possible) if isinstance(order, kind)]
        return sorted(orders, key=lambda order: first(request.state.pieces[order.target]))

    return script


def either(*scripts: Script) -> Script:
    return lambda request, usual: [command for script in scripts for command in script(request, usual)]


def only(role: str, script: Script) -> Script:
    """For a rule that could only hurt the other side."""
    return lambda request, usual: (
        script(request, usual) if request.seat == getattr(request.state, role) else ()
    )


def never_fight(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    return (
        [order for order in usual if not isinstance(order, Fight)]
        if isinstance(request, AttackChoice)
        else ()
    )


def answer(kind: type[Request[Any]], command: Command) -> Script:
    return lambda request, usual: [command] if isinstance(request, kind) else []


def name_units(most: int) -> Script:
    """So many, if it has the dice: those that the tactician would name, then the freshest."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (isinstance(request, OrderChoice) and isinstance(usual[0], Order)):
            return ()
        others = sorted(request.in_reach, key=lambda id: request.state.pieces[id].wounds)
        return [Order(tuple(dict.fromkeys((*usual[0].units, *others)))[: min(most, request.dice)])]

    return script


def press_on(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    """Keep the initiative, and name a unit even where the tactician would not."""
    if isinstance(request, OrderChoice) and usual[0] == Order() and request.state.kept:
        return [Order((id,)) for id in request.in_reach]
    return [Keep()] if isinstance(request, KeepChoice) else []


def leader_first(key: Callable[[Any], Any]) -> Script:
    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (isinstance(request, LeaderChoice) and isinstance(usual[0], Leader)) or request.state.kept:
            return ()
        return [Leader(min(request.able, key=lambda id: key(request.state.pieces[id].profile)))]

    return script


def never_square(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    return [command for command in usual if not isinstance(command, Square)]


def hold_back(gap: int, until: int, kinds: tuple[str, ...] = ("foot", "mounted")) -> Script:
    """Units of these kinds come no nearer to the enemy than a `gap`, so that all may go in together."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (isinstance(request, MoveChoice) and (table := request.table)) or request.state.round >= until:
            return ()
        if (
            not isinstance(move := usual[0], Move)
            or request.state.pieces[move.piece].profile.kind not in kinds
        ):
            return ()
        hexes = [
            it for it in request.destinations(move.piece) if not table.enemy_within(move.piece, gap - 1, it)
        ]
        nearest = sorted(
            hexes, key=lambda hex: distance(hex, cast("Hex", move.to or table.hex_of(move.piece)))
        )
        return [Move(move.piece, hex, move.facing) for hex in nearest]

    return script


def wave(least: int, edge: str | None = None) -> Script:
    """As soon as so many units are shaken or lost, while two rounds would be left."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not isinstance(request, WaveWindow):
            return ()
        state = request.state
        worn = tuple(id for id in request.units if state.pieces[id].removed or state.pieces[id].shaken)
        if len(worn) < least or state.time + state.options.wave_time + 2 > state.setup.scenario.rounds:
            return [Pass()]
        best = next((command.edge for command in usual if hasattr(command, "edge")), "south")
        return [request.largest(edge or best, worn)]

    return script


SCRIPTS: dict[str, Script] = {
    "never move": stay_home(until=99),
    "never move, if colonial": only("colonial", stay_home(until=99)),
    "stay home until round 3": stay_home(until=3),
    "stay home until round 5": stay_home(until=5),
    "rush, if native": only("native", march(lambda choice, hex, gap: gap)),
    "keep out of reach, if colonial": only("colonial", march(lambda choice, hex, gap: -min(gap, 4))),
    "all on the first objective, if colonial": only("colonial", _to_objective(0)),
    "all on the last objective": _to_objective(-1),
    "attack whenever you can": either(attack(Fire), attack(Fight)),
    "never fight": never_fight,
    "always hit the weakest": either(*(attack(kind, lambda it: -it.wounds) for kind in (Fire, Fight))),
    "always hit the freshest": either(*(attack(kind, lambda it: it.wounds) for kind in (Fire, Fight))),
    "always keep the initiative": press_on,
    "always pass the initiative": answer(KeepChoice, Pass()),
    "name as many units as there are dice": name_units(99),
    "name one unit at a time": name_units(1),
    "the lesser leader first": leader_first(lambda leader: leader.staff),
    "the greater leader first": leader_first(lambda leader: -leader.staff),
    "never form square": never_square,
    "gather out of range until round 3, if native": only("native", hold_back(gap=5, until=3)),
    "the riders wait for the foot, if native": only("native", hold_back(5, 3, ("mounted",))),
    "never send a wave": answer(WaveWindow, Pass()),
    "send a wave of three": wave(3),
    "send a wave of six from the south": wave(6, "south"),
}
