"""Morale tests, which differ for the two sides, and routs."""

from collections.abc import Iterator

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules.movement import after_moving
from arbitre.games.colonial.rules.table_questions import Refuge, RoutsOff
from arbitre.games.colonial.rules.victory import CheckVictory
from arbitre.games.colonial.state import SHAKEN, Battle, Unit
from arbitre.kit import Asking, Rule, Step, Steps, Sum, Touching, Within, say, write_point
from arbitre.kit.abilities import (
    Handful,
    Modifiers,
    Sequel,
    effects_on,
    expired,
    modifier,
    occasion,
    unless_replaced,
)
from arbitre.kit.hexes import HexArc, MeasuredHexes, SharingHex

CANCELS_ON = 4
THREAT_DISTANCE = 2


def morale_test(
    state: Battle, unit: str, rule: str, sequel: Sequel | None = None, routs: bool = True
) -> Steps:
    """A leader has no morale to test, and passes."""
    if state.pieces[unit].is_leader:
        return sequel.after(state, True) if sequel else ()
    answers = occasion(state, "tests-morale", unit) if state.pieces[unit].present else ()
    return (*answers, Morale(unit, rule, sequel, routs))


class Morale(Step, frozen=True, tag="morale"):
    """`rule` is the one that calls for the test, and `sequel` what an ability makes hang on it."""

    unit: str
    rule: str
    sequel: Sequel | None = None
    routs: bool = True

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.unit]
        if not unit.present:
            return expired(state, "test"), ()
        yield say(self.rule, "tests-morale", piece=unit.id)
        pieces = state.pieces.values()
        others = [it.id for it in pieces if it.present and it.profile.kind != "leader" and it is not unit]
        adjacent = [state.pieces[id] for id in state.table.which(Touching(unit.id), others)]
        friends = [other for other in adjacent if other.side == unit.side]
        enemies = [other for other in adjacent if other.side != unit.side]
        test = _native_test if unit.side == state.native else _colonial_test
        hexes = yield from test(
            state, unit, friends, enemies, effects_on(state, unit, "morale", "reroll morale")
        )
        state = expired(state, "test")
        steps = self.sequel.after(state, not hexes, hexes) if self.sequel else ()
        if hexes and self.routs:
            return state, (*rout(state, unit.id, hexes, self.rule == rules.STRAGGLERS), *steps)
        yield say(rules.MORALE, "morale-wavers" if hexes else "morale-holds", piece=unit.id)
        return state, steps


def _native_test(
    state: Battle, unit: Unit, friends: list[Unit], enemies: list[Unit], effects: Modifiers
) -> Asking[int]:
    """How many hexes it routs."""
    cohesion, steady = state.cohesion(unit, ask=True), sum(not friend.shaken for friend in friends)
    score = cohesion + steady + effects["morale"] - unit.wounds - len(enemies)
    die = yield from Sum(state, unit.side, "morale", 1, rule=rules.MORALE, piece=unit.id)
    if die > score and effects.rerolls("morale"):
        yield say(rules.MORALE, "rerolls-dice", piece=unit.id, dice=1, cards=effects.causes("reroll morale"))
        die = yield from Sum(state, unit.side, "reroll", 1, rule=rules.MORALE, piece=unit.id)
    yield say(
        rules.MORALE, "native-morale", cohesion=cohesion, friends=steady, effects=effects["morale"],
        losses=unit.wounds, enemies=len(enemies), die=die, total=score - die,
    )  # fmt: skip
    return max(0, die - score)


def _colonial_test(
    state: Battle, unit: Unit, friends: list[Unit], enemies: list[Unit], effects: Modifiers
) -> Asking[int]:
    """How many hexes it routs."""
    bad = [*_bad_points(state, unit, friends, enemies), *["effects"] * -effects["morale"]]
    good = ["effects"] * effects["morale"]
    # Good points are sought only while some bad ones are left, which spares the players questions.
    more_good = _good_points(state, unit, friends, enemies)
    while len(good) < len(bad) and (point := next(more_good, None)):
        good.append(point)
    left = max(0, len(bad) - len(good))
    yield say(rules.MORALE, "bad-points", count=len(bad), words=bad)
    if good:
        yield say(rules.MORALE, "good-points", count=len(good), words=good, left=left)
    dice = Handful(unit.id, "morale", state.cohesion(unit, ask=True) if left else 0, CANCELS_ON)
    throw = yield from dice.thrown(state, rules.MORALE)
    if throw.successes < min(left, dice.dice) and effects.rerolls("morale"):
        again, causes = dice.dice - throw.successes, effects.causes("reroll morale")
        yield say(rules.MORALE, "rerolls-dice", piece=unit.id, dice=again, cards=causes)
        throw = yield from dice.rerolled(state, throw, rules.MORALE)
    return max(0, left - throw.successes)


def _bad_points(state: Battle, unit: Unit, friends: list[Unit], enemies: list[Unit]) -> Iterator[str]:
    if unit.wounds >= SHAKEN:
        yield "three-losses"
    if unit.wounds > SHAKEN:
        yield "four-losses"
    yield from ("shaken-friend" for friend in friends if friend.shaken)
    exposed = enemies and not (unit.has("square") or state.waives(unit, "flanks", ask=True))
    arcs = [state.table.ask(HexArc(enemy.id, unit.id)) for enemy in enemies] if exposed else []
    yield from (f"enemy-to-{arc}" for arc in ("flank", "rear") if arc in arcs)


def _good_points(state: Battle, unit: Unit, friends: list[Unit], enemies: list[Unit]) -> Iterator[str]:
    yield from ("steady-friend" for friend in friends if not friend.shaken)
    if unit.has("square"):
        yield "square"
    if state.table.which(SharingHex(unit.id), [leader.id for leader in state.leaders_of(unit.side)]):
        yield "leader"
    if state.in_cover(unit):
        yield "cover"
    afar = [enemy.id for enemy in state.enemy_units(unit)]
    if not (enemies or state.table.which(Within(unit.id, THREAT_DISTANCE), afar)):
        yield "no-enemy-near"


def rout(state: Battle, unit: str, hexes: int, loses_marker: bool = False) -> Steps:
    if state.pieces[unit].is_leader:
        return ()
    return (*occasion(state, "routs", unit, hexes=hexes), Rout(unit, hexes, loses_marker))


class Rout(Step, frozen=True, tag="rout"):
    unit: str
    hexes: int
    loses_marker: bool = False

    def run(self, state: Battle) -> Rule[Battle]:
        state, goes_ahead = unless_replaced(state, "routs")
        unit = state.pieces[self.unit]
        if not unit.present:
            return state, ()
        if not goes_ahead or (hexes := self.hexes + modifier(state, unit, "rout-distance")) <= 0:
            yield say(rules.ROUT, "stands-its-ground", piece=unit.id)
            return state, ()
        refuge: Refuge = "edge" if unit.side == state.native else "cover"
        table, terms = state.table, {"piece": unit.id, "hexes": hexes, "refuge": refuge}
        if table.ask(RoutsOff(unit.id, hexes, refuge)):
            if not isinstance(table, MeasuredHexes):
                yield say(rules.ROUT, "routs-away", **terms)
            else:
                yield say(
                    rules.ROUT, "routs-off" if table.rout_path(unit.id, hexes, refuge) else "trapped", **terms
                )
            return state.without(unit.id), (CheckVictory(),)
        leaders = state.enemy_leaders(unit)
        table = table.after_rout(unit.id, hexes, refuge, leaders)
        pose = table.pose(unit.id)
        yield say(rules.ROUT, "routs", to=write_point(pose[0]) if pose else None, **terms)
        state = state.change_piece(unit.id, marker=None) if self.loses_marker else state
        return (yield from after_moving(state, unit.id, table, leaders)), ()
