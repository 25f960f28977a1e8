"""The commands that deserve a bot's thought."""

from collections.abc import Iterable, Iterator
from typing import Any

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.bot.expected_gains import attack, provoked, threat
from arbitre.games.hell_dorado.rules import legality, powers, shooting
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.rules.choices import ActionChoice, MoveChoice, StrikerChoice
from arbitre.games.hell_dorado.rules.combat import VaeVictisWindow
from arbitre.games.hell_dorado.rules.damage import MOST_DICE
from arbitre.games.hell_dorado.rules.planning import Planner
from arbitre.games.hell_dorado.rules.turns import HandOverWindow, TurnChoice
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Activate, Candidate, Command, End, Pass, Path, Point, Request
from arbitre.kit.abilities import Power, power_worth
from arbitre.kit.discs import MeasuredDiscs

_MOST_OF_A_VERB = 8
_MOVE_AFTER = 0.3
"""What being able to move afterwards adds to a power."""


def candidates(request: Request[Any]) -> Iterable[Candidate]:
    match request:
        case TurnChoice():
            return _turn(request)
        case ActionChoice():
            return _best_power(request) or _actions(request)
        case MoveChoice():
            paths = _paths(request.planner, request.action)
            return [Candidate(request.default()), *(Candidate(commands.Go(path), 0.01) for path in paths)]
        case StrikerChoice():
            state, victim = request.state, request.state.pieces[request.piece or ""]
            best = max(request.engagers, key=lambda id: threat(state, state.pieces[id], victim, "melee"))
            return [Candidate(commands.Strike(best))]
        case VaeVictisWindow():
            return [
                Candidate(commands.VaeVictis(min(request.most, max(0, MOST_DICE + 1 - request.blow.points))))
            ]
        case HandOverWindow():
            return _best_power(request) or _hand_over(request)
        case powers.PowerWindow():
            return _best_power(request) or [Candidate(Pass())]
    return [Candidate(request.default())]


def _worth(state: Skirmish, owner: str, name: str, target: str | None) -> float:
    return power_worth(Power.named(state, state.pieces[owner], name), target)


def _best_power(request: ActionChoice | HandOverWindow | powers.PowerWindow) -> list[Candidate]:
    """A free or passive power takes no action, so any that is worth its cost is used."""
    state = request.state
    worths: dict[Command, float] = {
        use: _worth(state, use.piece, use.power, use.target)
        for use in powers.possible_uses(state, request.seat)
    }
    useful = sorted((use for use in worths if worths[use] > 0), key=lambda use: -worths[use])
    best = next(request.legal_among(useful), None)
    return [Candidate(best)] if best else []


def _hand_over(window: HandOverWindow) -> Iterator[Candidate]:
    state = window.state
    yield Candidate(End())
    for order in window.legal_among([commands.VaeSoli()]):
        yield Candidate(
            order, max(_urgency(state, state.pieces[id]) for id in state.to_activate(window.seat)) - 5
        )


def _urgency(state: Skirmish, fighter: Fighter) -> float:
    """Those with a good blow to strike act first; those who hold or seize ground do better to act last."""
    if not fighter.efficient:
        return -1.0
    reach = max(2 * fighter.figures.move, shooting.weapon_range(state, fighter))
    enemies = state.enemies_touching(fighter) or [
        enemy
        for id in state.table.around_piece(fighter.id, reach, state.pieces)
        if (enemy := state.pieces[id]).side != fighter.side and enemy.present
    ]
    costly = any(power.cost for power in legality.powers_of(state, fighter))
    verbs = ("melee", "aim") if fighter.figures.ranged else ("melee",)
    return (
        max((threat(state, fighter, enemy, verb) for enemy in enemies for verb in verbs), default=0.0)
        + costly
    )


def _turn(choice: TurnChoice) -> list[Candidate]:
    urgency = {id: _urgency(choice.state, choice.state.pieces[id]) for id in choice.waiting}
    best = max(urgency.values())
    return [
        *(Candidate(Activate(id)) for id in [id for id in urgency if urgency[id] == best][:3]),
        *([Candidate(Pass(), 0.01)] if best <= 0 else []),
    ]


def _actions(choice: ActionChoice) -> Iterator[Candidate]:
    state, fighter, planner = choice.state, choice.fighter, choice.planner
    if choice.free:
        yield Candidate(End())
    for verb in choice.verbs():
        if verb in ("walk", "run"):
            if (
                verb == "run"
                or choice.only
                or fighter.figures.ranged
                or not legality.is_open(state, fighter, "run")
            ):
                order = commands.Walk if verb == "walk" else commands.Run
                yield from (Candidate(order(path), 0.01) for path in _paths(planner, ACTIONS[verb]))
        elif verb in legality.KIND_OF_POWER:
            yield from sorted(_powers(choice, verb), key=lambda it: -it.prospect)[:_MOST_OF_A_VERB]
        else:
            for command in list(choice.orders_of(verb))[:_MOST_OF_A_VERB]:
                yield Candidate(command, _prospect(planner, command))
        if verb == "aim" and fighter.figures.ranged and not shooting.targets(state, fighter):
            yield from _advancing_shots(planner)


def _powers(choice: ActionChoice, verb: str) -> Iterator[Candidate]:
    state, fighter = choice.state, choice.fighter
    risk, idle = provoked(state, fighter, choice.planner.row(verb)), End() if choice.free else commands.Wait()
    for order in choice.orders_of(verb):
        assert isinstance(order, commands.Concentrate | commands.Focus)
        if (worth := _worth(state, fighter.id, order.power, order.target)) > 0:
            moves = isinstance(order, commands.Concentrate) and order.mobile
            yield Candidate(order, worth + risk + _MOVE_AFTER * moves, like=idle)


def _prospect(planner: Planner, command: Command) -> float:
    state, fighter = planner.state, planner.fighter
    match command:
        case commands.Assault() | commands.Charge() | commands.Melee():
            return attack(state, fighter, state.pieces[command.target], ACTIONS[command.verb])
        case commands.Aim():
            return _shot(planner, command.target, command.mobile)
        case commands.Wait(manner) if manner:
            return provoked(state, fighter, ACTIONS[f"wait {manner}"])
    return provoked(state, fighter, planner.row(command.verb))


def _shot(planner: Planner, target: str, mobile: bool) -> float:
    """Of two shots that are alike, the one that leaves a move is the better."""
    state = planner.state
    return attack(state, planner.fighter, state.pieces[target], ACTIONS["aim"], mobile) + 0.01 * mobile


def _advancing_shots(planner: Planner) -> Iterator[Candidate]:
    state, fighter = planner.state, planner.fighter
    reach = shooting.weapon_range(state, fighter) + fighter.figures.move
    near = [state.pieces[id] for id in state.table.around_piece(fighter.id, reach, state.pieces)]
    gains = {it.id: _shot(planner, it.id, True) for it in [it for it in near if it.side != fighter.side][:2]}
    for path in _paths(planner, ACTIONS["aim"]) if gains else ():
        yield from (Candidate(commands.Aim(id, path), gain) for id, gain in gains.items())


def _paths(planner: Planner, action: Action) -> list[Path]:
    """Toward each objective, and toward the nearest enemy."""
    state, id = planner.state, planner.fighter.id
    if not isinstance(state.table, MeasuredDiscs):
        return [()]
    table = state.table
    goals: list[Point] = sorted(table.objectives, key=lambda at: table.distance_to_point(id, at))[:3]
    if enemies := [enemy.id for enemy in state.enemies_of(planner.fighter.side)]:
        nearest = table.pose(min(enemies, key=lambda enemy: table.distance(id, enemy)))
        goals += nearest[:1] if nearest else ()
    paths = [table.approach(id, goal, planner.limits(action)) for goal in goals]
    return list(dict.fromkeys(path for path in paths if path is not None))
