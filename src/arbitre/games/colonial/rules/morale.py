"""Morale tests, which differ for the two sides, and routs."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules.table_questions import Refuge, RoutsOff
from arbitre.games.colonial.rules.victory import CheckVictory
from arbitre.games.colonial.state import SHAKEN, Battle, Unit
from arbitre.kit import Asking, Pool, Rule, Step, Sum, Touching, Within, say, write_point
from arbitre.kit.abilities import modifier
from arbitre.kit.hexes import HexArc, HexInCover, SharingHex

CANCELS_ON = 4
THREAT_DISTANCE = 2


class Morale(Step, frozen=True, tag="morale"):
    """`rule` is the one that calls for the test."""

    unit: str
    rule: str

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.unit]
        if not unit.present:
            return state, ()
        yield say(self.rule, "tests-morale", piece=unit.id)
        others = [other.id for side in state.sides for other in state.units_of(side) if other is not unit]
        adjacent = [state.pieces[id] for id in state.table.which(Touching(unit.id), others)]
        friends = [other for other in adjacent if other.side == unit.side]
        enemies = [other for other in adjacent if other.side != unit.side]
        test = _native_test if unit.side == state.native else _colonial_test
        if hexes := (yield from test(state, unit, friends, enemies)):
            return state, (Rout(unit.id, hexes, loses_marker=self.rule == rules.STRAGGLERS),)
        yield say(rules.MORALE, "morale-holds", piece=unit.id)
        return state, ()


def _native_test(state: Battle, unit: Unit, friends: list[Unit], enemies: list[Unit]) -> Asking[int]:
    """How many hexes it routs."""
    cohesion, effects = unit.profile.cohesion, modifier(state, unit, "morale")
    steady = sum(not friend.shaken for friend in friends)
    die = yield from Sum(state, unit.side, "morale", 1, rule=rules.MORALE, piece=unit.id)
    total = cohesion + steady + effects - unit.wounds - len(enemies) - die
    yield say(
        rules.MORALE, "native-morale", cohesion=cohesion, friends=steady, effects=effects, losses=unit.wounds,
        enemies=len(enemies), die=die, total=total,
    )  # fmt: skip
    return max(0, -total)


def _colonial_test(state: Battle, unit: Unit, friends: list[Unit], enemies: list[Unit]) -> Asking[int]:
    """How many hexes it routs."""
    effects = modifier(state, unit, "morale")
    bad, good = [*_bad_points(state, unit, friends, enemies), *["effects"] * -effects], ["effects"] * effects
    # Good points are sought only while some bad ones are left, which spares the players questions.
    more_good = _good_points(state, unit, friends, enemies)
    while len(good) < len(bad) and (point := next(more_good, None)):
        good.append(point)
    left = max(0, len(bad) - len(good))
    yield say(rules.MORALE, "bad-points", count=len(bad), words=bad)
    if good:
        yield say(rules.MORALE, "good-points", count=len(good), words=good, left=left)
    dice = unit.profile.cohesion if left else 0
    cancelled = yield from Pool(
        state, unit.side, "morale", dice, CANCELS_ON, rule=rules.MORALE, piece=unit.id
    )
    return max(0, left - cancelled)


def _bad_points(state: Battle, unit: Unit, friends: list[Unit], enemies: list[Unit]) -> Iterator[str]:
    if unit.wounds >= SHAKEN:
        yield "three-losses"
    if unit.wounds > SHAKEN:
        yield "four-losses"
    yield from ("shaken-friend" for friend in friends if friend.shaken)
    arcs = [] if unit.has("square") else [state.table.ask(HexArc(enemy.id, unit.id)) for enemy in enemies]
    yield from (f"enemy-to-{arc}" for arc in ("flank", "rear") if arc in arcs)


def _good_points(state: Battle, unit: Unit, friends: list[Unit], enemies: list[Unit]) -> Iterator[str]:
    yield from ("steady-friend" for friend in friends if not friend.shaken)
    if unit.has("square"):
        yield "square"
    if state.table.which(SharingHex(unit.id), [leader.id for leader in state.leaders_of(unit.side)]):
        yield "leader"
    if state.table.ask(HexInCover(unit.id)):
        yield "cover"
    afar = [enemy.id for enemy in state.enemy_units(unit)]
    if not (enemies or state.table.which(Within(unit.id, THREAT_DISTANCE), afar)):
        yield "no-enemy-near"


class Rout(Step, frozen=True, tag="rout"):
    unit: str
    hexes: int
    loses_marker: bool = False

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.unit]
        if not unit.present:
            return state, ()
        refuge: Refuge = "edge" if unit.side == state.native else "cover"
        terms = {"piece": unit.id, "hexes": self.hexes, "refuge": refuge}
        if state.table.ask(RoutsOff(unit.id, self.hexes, refuge)):
            yield say(rules.ROUT, "routs-off", **terms)
            return state.without(unit.id), (CheckVictory(),)
        table = state.table.after_rout(unit.id, self.hexes, refuge)
        pose = table.pose(unit.id)
        yield say(rules.ROUT, "routs", to=write_point(pose[0]) if pose else None, **terms)
        unit = replace(unit.cured("square"), moved=True, marker=None if self.loses_marker else unit.marker)
        return replace(state.with_piece(unit), table=table), ()
