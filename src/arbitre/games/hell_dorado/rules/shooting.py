"""Whom a fighter may shoot at."""

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import InCover, Refused, Sees, Within, within
from arbitre.kit.abilities import figure


def situation(mobile: bool) -> tuple[str, ...]:
    """The conditions that hold of a shooter."""
    return "attacking", "shot", "mobile" if mobile else "static"


def weapon_range(state: Skirmish, shooter: Fighter, mobile: bool = False) -> float:
    return figure(state, shooter, "range", situation(mobile), ask=False) if shooter.figures.ranged else 0


def targets(state: Skirmish, shooter: Fighter, mobile: bool = False) -> list[str]:
    """The nearest enemy in range and sight, and the next ones as long as those nearer may be passed over."""
    table, found = state.table, []
    screen = None
    for id in table.around_piece(shooter.id, weapon_range(state, shooter, mobile), state.pieces):
        enemy = state.pieces[id]
        if enemy.side == shooter.side or not enemy.present or table.known(Sees(shooter.id, id)) is False:
            continue
        distance = table.distance(shooter.id, id)
        if screen is not None and distance is not None and not within(distance, screen):
            break
        found.append(id)
        if screen is None and not (state.enemies_touching(enemy) or table.known(InCover(shooter.id, id))):
            screen = distance
    return found


def check_target(state: Skirmish, shooter: Fighter, target: str, mobile: bool) -> None:
    allowed = targets(state, shooter, mobile)
    if target in allowed:
        return
    terms = {"piece": shooter.id, "target": target, "distance": state.table.distance(shooter.id, target)}
    reach = weapon_range(state, shooter, mobile)
    if not state.table.might(Within(shooter.id, reach), target):
        raise Refused(rules.SHOT, "shot-out-of-range", range=reach, **terms)
    if state.table.known(Sees(shooter.id, target)) is False:
        raise Refused(rules.SHOT, "shot-unseen", **terms)
    nearer = state.table.distance(shooter.id, allowed[-1])
    raise Refused(rules.SHOT, "shot-not-nearest", other=allowed[-1], nearer=nearer, **terms)


def still_a_target(state: Skirmish, shooter: Fighter, target: str, mobile: bool) -> bool:
    """After something has moved since the shot was declared. It may ask the table."""
    in_range = state.table.which(Within(shooter.id, weapon_range(state, shooter, mobile)), (target,))
    return bool(in_range) and state.table.ask(Sees(shooter.id, target))
