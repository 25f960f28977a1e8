"""Heroes joining and leaving formations, all within one Move of where they began the phase."""

from collections.abc import Iterator
from math import dist, inf

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.rules.combat.removal import FALLING
from arbitre.games.war_of_the_ring.rules.field.movement import allowance, obstructed
from arbitre.games.war_of_the_ring.rules.field.sample_moves import exits
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Obstruction, Point, Refused, Rule, Step, Steps, say, within
from arbitre.kit.abilities import Context, Deed
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove


def with_origins(state: Battle) -> Battle:
    """As the move phase begins, each hero notes the tray that it stands on."""
    if isinstance(table := state.table, MeasuredFormations):
        for hero in state.pieces.values():
            if hero.profile.kind == "hero" and (tray := table.bodies.get(hero.host or hero.id)):
                origin = TrayMove(tray.id, (tray.x, tray.y), tray.facing, size=(tray.width, tray.depth))
                state = state.change_piece(hero.id, origin=origin)
    return state


class _Range:
    """A hero's one allowance. On a declared table, the players are trusted to keep to it."""

    def __init__(self, state: Battle, hero: Formation) -> None:
        self.hero = hero
        self.most = allowance(state, replace(hero, deeds=()) if "leave" in hero.deeds else hero)
        self.start: Body | None = None
        if isinstance(table := state.table, MeasuredFormations):
            self.trays = table.bodies
            self.start = table.ended(hero.origin) if hero.origin else table.body(hero.host or hero.id)

    def to_formation(self, id: str) -> float:
        return self.start.gap(self.trays[id]) if self.start else 0.0

    def to_point(self, point: Point | None) -> float:
        """From the hero's own place, or from the edge of the formation that it began in."""
        if not (self.start and point):
            return 0.0
        if self.start.id == self.hero.id:
            return dist((self.start.x, self.start.y), point)
        facing = self.trays[self.hero.host or self.hero.id].facing
        return max(0.0, self.start.gap(Body(self.hero.id, *point, 0.0, *self.hero.size, facing)))

    def check(self, distance: float, key: str, other: str | None) -> None:
        if not within(distance, self.most):
            raise Refused(
                rules.HEROES, key, piece=self.hero.id, other=other, distance=distance, most=self.most
            )

    def check_not_carried_off(self) -> None:
        if host := self.hero.host:
            self.check(self.to_formation(host), "carried-too-far", host)


def _bans(state: Battle, hero: Formation, formation: Formation) -> list[str]:
    """The abilities by which a formation will not have it."""
    if "no joining" not in state.setup.clauses.topics:
        return []
    return state.effects(formation, "no joining", other=hero.id, ask=False).causes("no joining")


def _could_be_led(hero: Formation, formation: Formation) -> bool:
    return (
        formation.profile.kind in ("infantry", "cavalry")
        and formation.side == hero.side
        and formation.targetable
        and formation.id != hero.host
    )


def possible_hosts(state: Battle, hero: Formation) -> list[str]:
    return [
        host.id
        for host in state.formations(hero.side)
        if _could_be_led(hero, host) and not _bans(state, hero, host)
    ]


def _is_free(hero: Formation) -> bool:
    return hero.profile.kind == "hero" and not (hero.profile.leader and hero.host)


def may_transfer(state: Battle, hero: Formation) -> bool:
    return _is_free(hero) and bool(hero.host or possible_hosts(state, hero))


def transfers(state: Battle, hero: Formation) -> Iterator[commands.Join | commands.Leave]:
    """Each of them is legal."""
    if not _is_free(hero) or (hero.disordered and not hero.host):
        return
    reach = _Range(state, hero)
    if hero.host and not within(reach.to_formation(hero.host), reach.most):
        return
    for host in possible_hosts(state, hero):
        if within(reach.to_formation(host), reach.most):
            yield commands.Join(hero.id, host)
    for order in exits(state, hero, reach.most) if hero.host else ():
        if within(reach.to_point(order.to), reach.most):
            yield order


def _check_hero(hero: Formation, lenient: bool) -> None:
    if hero.profile.kind != "hero":
        raise Refused(rules.HEROES, "not-a-hero", piece=hero.id)
    if not (lenient or _is_free(hero)):
        raise Refused(rules.HEROES, "leader-stays", piece=hero.id, other=hero.host)
    if hero.disordered and not hero.host:
        raise Refused(rules.DISORDER, "is-disordered", piece=hero.id)


def plan_joining(state: Battle, hero: Formation, formation: Formation, lenient: bool = False) -> "Joining":
    _check_hero(hero, lenient)
    if not _could_be_led(hero, formation):
        raise Refused(rules.HEROES, "cannot-join", piece=hero.id, other=formation.id)
    if not lenient:
        if bans := _bans(state, hero, formation):
            raise Refused(rules.HEROES, "will-not-be-joined", piece=hero.id, other=formation.id, ability=bans)
        reach = _Range(state, hero)
        reach.check_not_carried_off()
        reach.check(reach.to_formation(formation.id), "beyond-its-move", formation.id)
    return Joining(hero.id, formation.id)


class Joining(Step, frozen=True, tag="joining"):
    hero: str
    formation: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not (state.pieces[self.hero].present and state.standing(self.formation)):
            return state, ()
        yield say(rules.HEROES, "joins", piece=self.hero, other=self.formation)
        state = state.with_hero(self.hero, self.formation)
        return replace(state, table=state.table.without(self.hero)), ()


def plan_leaving(state: Battle, hero: Formation, to: Point | None, lenient: bool = False) -> "Leaving":
    _check_hero(hero, lenient)
    if not hero.host:
        raise Refused(rules.HEROES, "not-inside", piece=hero.id)
    reach = _Range(state, hero)
    if not lenient:
        reach.check_not_carried_off()
        reach.check(reach.to_point(to), "beyond-its-move", None)
    most, foes = (inf, []) if lenient else (reach.most, state.foes(hero.side))
    move = state.table.step_out(TrayMove(hero.id, to, size=hero.size), hero.host, most, foes)
    if isinstance(move, Obstruction):
        raise obstructed(move, hero.id, most, rules.HEROES)
    return Leaving(move)


class Leaving(Step, frozen=True, tag="leaving"):
    move: TrayMove

    def run(self, state: Battle) -> Rule[Battle]:
        hero = state.pieces[self.move.piece]
        yield say(rules.HEROES, "leaves", piece=hero.id, other=hero.host, **self.move.figures())
        gone = self.move.at and max(hero.moved or 0.0, _Range(state, hero).to_point(self.move.at))
        state = state.change_piece(hero.id, moved=gone)
        return state.with_deed(hero.id, "leave").with_hero(hero.id, None).after(self.move), ()


def could_join(state: Battle, hero: Formation | None, formation: Formation, context: Context) -> bool:
    """For the effect `join`, which has its own reach. A falling hero may be put back where he stood."""
    if not (hero and _is_free(hero)) or FALLING in formation.deeds or _bans(state, hero, formation):
        return False
    return _could_be_led(hero, formation) or (FALLING in hero.deeds and formation.id == hero.host)


def join(state: Battle, deed: Deed) -> Steps:
    hero = deed.context.bearer(state, deed.owner)
    return (Joining(hero.id, deed.target),) if hero else ()
