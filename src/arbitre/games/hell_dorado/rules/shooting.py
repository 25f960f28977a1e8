"""Whom a fighter may shoot at."""

from collections.abc import Iterator

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import InCover, Refused, Sees, Within, within
from arbitre.kit.abilities import Circumstances, Clause, effects_on, figure


def situation(mobile: bool) -> tuple[str, ...]:
    """The conditions that hold of a shooter."""
    return "attacking", "shot", "mobile" if mobile else "static"


def weapon_range(state: Skirmish, shooter: Fighter, mobile: bool = False, target: str | None = None) -> float:
    if not shooter.figures.ranged:
        return 0.0
    return float(max(0, figure(state, shooter, "range", situation(mobile), ask=False, other=target)))


def targets(state: Skirmish, shooter: Fighter, mobile: bool = False) -> list[str]:
    """The nearest enemy in range and sight, and the next ones as long as those nearer may be passed over."""
    table, found = state.table, []
    distances = {enemy.id: table.distance(shooter.id, enemy.id) for enemy in state.enemies_of(shooter.side)}
    screen = None
    for id in sorted(distances, key=lambda id: distances[id] or 0):
        distance = distances[id]
        screened = distance is not None and screen is not None and not within(distance, screen)
        if screened and not effects_on(
            state, shooter, "waive nearest", situation=situation(mobile), other=id, ask=False
        ):
            continue
        if (
            (distance is not None and not within(distance, weapon_range(state, shooter, mobile, id)))
            or effects_on(state, shooter, "no aim", other=id, ask=False)
            or table.known(Sees(shooter.id, id)) is False
        ):
            continue
        found.append(id)
        if screen is None and _screens(state, shooter, id):
            screen = distance
    return found


def _screens(state: Skirmish, shooter: Fighter, enemy: str) -> bool:
    """Whether it may not be passed over."""
    return not (state.enemies_touching(state.pieces[enemy]) or state.table.known(InCover(shooter.id, enemy)))


def check_target(state: Skirmish, shooter: Fighter, target: str, mobile: bool) -> None:
    allowed = targets(state, shooter, mobile)
    if target in allowed:
        return
    terms = {"piece": shooter.id, "target": target, "distance": state.table.distance(shooter.id, target)}
    reach = weapon_range(state, shooter, mobile, target)
    if not state.table.might(Within(shooter.id, reach), target):
        raise Refused(rules.SHOT, "shot-out-of-range", range=reach, **terms)
    if state.table.known(Sees(shooter.id, target)) is False:
        raise Refused(rules.SHOT, "shot-unseen", **terms)
    screen = next(id for id in allowed if _screens(state, shooter, id))
    nearer = state.table.distance(shooter.id, screen)
    raise Refused(rules.SHOT, "shot-not-nearest", other=screen, nearer=nearer, **terms)


def still_a_target(state: Skirmish, shooter: Fighter, target: str, mobile: bool) -> bool:
    """After something has moved since the shot was declared. It may ask the table."""
    in_range = state.table.which(Within(shooter.id, weapon_range(state, shooter, mobile, target)), (target,))
    return bool(in_range) and state.table.ask(Sees(shooter.id, target))


def favoured_as_mobile(state: Skirmish, shooter: Fighter, target: str) -> bool:
    """Whether some clause that bears on it, other than a plain penalty, holds only if the shot is mobile."""
    for owner, clause in _clauses_around(state, shooter):
        mobile, static = (Circumstances(state, owner, shooter, target, situation(it)) for it in (True, False))
        if mobile.meet(clause.required) and not (static.meet(clause.required) or _is_a_penalty(clause)):
            return True
    return False


def _clauses_around(state: Skirmish, shooter: Fighter) -> Iterator[tuple[str, Clause]]:
    """Its own, its side's, and those of its allies that reach others, each after its owner."""
    for owner in (shooter.side, *(piece.id for piece in state.pieces_of(shooter.side))):
        for ability in state.setup.clauses.possible[owner].values():
            for root in ability.roots:
                if owner in (shooter.id, shooter.side) or root.who or root.reaches_all:
                    yield from ((owner, clause) for clause in root.walk())


def _is_a_penalty(clause: Clause) -> bool:
    lowers = all(isinstance(by, int) and by < 0 for by in clause.modify.values())
    return lowers and clause.standing and clause.effects == ("modify",) and clause.target != "other"
