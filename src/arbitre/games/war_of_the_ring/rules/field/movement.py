"""A formation's move."""

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Obstruction, Refused, Rule, Step, refusal, say
from arbitre.kit.abilities import effects_on, modifier
from arbitre.kit.trays import ORDINARY, Footing, TrayMove

_BROKEN_RULE = {
    **dict.fromkeys(("gap", "contact"), rules.GAP),
    **dict.fromkeys(("base", "terrain", "slowed"), rules.TERRAIN),
}


def allowance(state: Battle, formation: Formation) -> float:
    move = formation.profile.move + modifier(state, formation, "move", ask=False)
    profile, granted = formation.profile, state.granted(formation)
    if profile.banner or "banner" in granted:
        move += state.options.banner
    if profile.musician or "musician" in granted:
        move += state.options.musician
    return max(0.0, 2 * move if profile.swift or "swift" in granted else move)


def flies(state: Battle, formation: Formation) -> bool:
    return formation.profile.flying or bool(effects_on(state, formation, "waive ground", ask=False))


def footing(state: Battle, formation: Formation) -> Footing:
    """What does not hinder it."""
    if not (formation.profile.flying or formation.statuses or formation.id in state.setup.clauses.standing):
        return ORDINARY
    flying = flies(state, formation)
    easy = [
        number
        for number, area in enumerate(state.setup.scenario.terrain, start=1)
        if area.kind == "difficult"
        and (
            flying
            or effects_on(
                state, formation, "waive difficult-ground", situation=[area.ground or ""], ask=False
            )
        )
    ]
    return Footing(tuple(easy), flying or bool(effects_on(state, formation, "waive obstacles", ask=False)))


def obstructed(obstruction: Obstruction, piece: str, most: float, rule: str) -> Refused:
    limit = {"gap": GAP, "slowed": most / 2}.get(obstruction.reason, most)
    return refusal(obstruction, _BROKEN_RULE.get(obstruction.reason, rule), piece, limit)


def plan(state: Battle, formation: Formation, order: commands.Move, lenient: bool = False) -> "March":
    size = None
    if order.frontage is not None:
        if not 1 <= order.frontage <= formation.companies:
            raise Refused(rules.MOVE, "frontage-range", piece=formation.id, most=formation.companies)
        size = replace(formation, frontage=order.frontage).size
    wish, most = TrayMove(formation.id, order.to, order.facing, size=size), allowance(state, formation)
    table, foes = state.table, state.foes(formation.side)
    move = table.allowed(wish) if lenient else table.march(wish, most, foes, footing(state, formation))
    if isinstance(move, Obstruction):
        raise obstructed(move, formation.id, most, rules.MOVE)
    return March(move, order.frontage)


class March(Step, frozen=True, tag="march"):
    move: TrayMove
    frontage: int | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        id = self.move.piece
        if self.frontage:
            state = state.change_piece(id, frontage=self.frontage)
            yield say(rules.MOVE, "forms-up", piece=id, frontage=self.frontage)
        yield say(
            rules.MOVE, "holds" if self.move.distance == 0 else "moves", piece=id, **self.move.figures()
        )
        return state.after(self.move), ()
