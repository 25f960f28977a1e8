"""Heroes joining and leaving formations."""

from math import inf

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.field.movement import allowance, obstructed
from arbitre.games.war_of_the_ring.rules.table_questions import Reaches
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Obstruction, Point, Refused, Rule, Step, say
from arbitre.kit.trays import TrayMove


def _can_be_led(formation: Formation) -> bool:
    return formation.profile.kind in ("infantry", "cavalry")


def possible_hosts(state: Battle, hero: Formation) -> list[str]:
    return [host.id for host in state.formations(hero.side) if _can_be_led(host) and host.id != hero.host]


def may_transfer(state: Battle, hero: Formation) -> bool:
    if hero.host:
        return "leave" not in hero.deeds
    return "join" not in hero.deeds and bool(possible_hosts(state, hero))


def _check_hero(hero: Formation, deed: str) -> None:
    if hero.profile.kind != "hero":
        raise Refused(rules.HEROES, "not-a-hero", piece=hero.id)
    if deed in hero.deeds:
        raise Refused(rules.HEROES, f"{deed}-once", piece=hero.id)
    if hero.disordered and not hero.host:
        raise Refused(rules.DISORDER, "is-disordered", piece=hero.id)


def plan_joining(state: Battle, hero: Formation, formation: Formation, lenient: bool = False) -> "Joining":
    """A hero that goes from one formation to another both leaves and joins."""
    _check_hero(hero, "join")
    if formation.id not in possible_hosts(state, hero):
        raise Refused(rules.HEROES, "cannot-join", piece=hero.id, other=formation.id)
    if hero.host:
        _check_hero(hero, "leave")
    start, most = state.place_of(hero.id), allowance(state, hero)
    if not lenient and state.table.known(Reaches(start, formation.id, most)) is False:
        too_far = Obstruction("too-far", figure=state.table.distance(start, formation.id) or 0.0)
        raise obstructed(too_far, hero.id, most, rules.HEROES)
    return Joining(hero.id, formation.id)


class Joining(Step, frozen=True, tag="joining"):
    hero: str
    formation: str

    def run(self, state: Battle) -> Rule[Battle]:
        yield say(rules.HEROES, "joins", piece=self.hero, other=self.formation)
        if state.pieces[self.hero].host:
            state = state.with_deed(self.hero, "leave")
        state = state.with_deed(self.hero, "join").with_hero(self.hero, self.formation)
        return replace(state, table=state.table.without(self.hero)), ()


def plan_leaving(state: Battle, hero: Formation, to: Point | None, lenient: bool = False) -> "Leaving":
    _check_hero(hero, "leave")
    if not hero.host:
        raise Refused(rules.HEROES, "not-inside", piece=hero.id)
    most, foes = (inf, []) if lenient else (allowance(state, hero), state.foes(hero.side))
    move = state.table.step_out(TrayMove(hero.id, to, size=hero.size), hero.host, most, foes)
    if isinstance(move, Obstruction):
        raise obstructed(move, hero.id, most, rules.HEROES)
    return Leaving(move)


class Leaving(Step, frozen=True, tag="leaving"):
    move: TrayMove

    def run(self, state: Battle) -> Rule[Battle]:
        id = self.move.piece
        yield say(rules.HEROES, "leaves", piece=id, other=state.pieces[id].host, **self.move.figures())
        return state.with_deed(id, "leave").with_hero(id, None).after(self.move), ()
