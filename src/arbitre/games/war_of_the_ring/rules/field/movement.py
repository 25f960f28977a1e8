"""A formation's move."""

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.field.bans import banned_by, forbidden, waives
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Obstruction, Refused, Rule, Step, refusal, say
from arbitre.kit.abilities import figure
from arbitre.kit.trays import ORDINARY, Footing, TrayMove

_EASING = ("waive ground", "waive difficult-ground", "waive obstacles")
_BROKEN_RULE = {
    **dict.fromkeys(("gap", "contact"), rules.GAP),
    **dict.fromkeys(("base", "terrain", "slowed"), rules.TERRAIN),
}


def allowance(state: Battle, formation: Formation) -> float:
    move: float = figure(state, formation, "move", ask=False)
    profile, granted = formation.profile, state.granted(formation)
    if profile.banner or "banner" in granted:
        move += state.options.banner
    if profile.musician or "musician" in granted:
        move += state.options.musician
    move = 2 * move if profile.swift or "swift" in granted else move
    # A hero that has stepped out of a formation has only the rest of its Move.
    if "leave" in formation.deeds and "move" not in formation.deeds:
        move -= formation.moved or 0.0
    return max(0.0, move)


def flies(state: Battle, formation: Formation) -> bool:
    return formation.profile.flying or waives(state, formation, "ground")


def footing(state: Battle, formation: Formation) -> Footing:
    """What does not hinder it."""
    eased = formation.statuses or state.setup.clauses.standing_on(formation.id, _EASING)
    if not (eased or formation.profile.flying):
        return ORDINARY
    flying = flies(state, formation)
    easy = [
        number
        for number, area in enumerate(state.setup.scenario.terrain, start=1)
        if area.kind == "difficult"
        and (flying or waives(state, formation, "difficult-ground", (area.ground or "",)))
    ]
    return Footing(tuple(easy), flying or waives(state, formation, "obstacles"))


def obstructed(obstruction: Obstruction, piece: str, most: float, rule: str) -> Refused:
    limit = {"gap": GAP, "slowed": most / 2}.get(obstruction.reason, most)
    return refusal(obstruction, _BROKEN_RULE.get(obstruction.reason, rule), piece, limit)


def plan(state: Battle, formation: Formation, order: commands.Move, lenient: bool = False) -> "March":
    if not lenient and (causes := banned_by(state, formation, "move")):
        raise forbidden(rules.MOVE, formation, "move", causes)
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
        return having_moved(state, self.move), ()


def having_moved(state: Battle, move: TrayMove) -> Battle:
    """Its heroes have led it, and so lead no other this round."""
    formation = state.pieces[move.piece]
    moved = None if move.distance is None or formation.moved is None else formation.moved + move.distance
    pieces = {**state.pieces, formation.id: replace(formation, moved=moved, deeds=(*formation.deeds, "move"))}
    for id in formation.heroes:
        if pieces[id].profile.grants and not pieces[id].led:
            pieces[id] = replace(pieces[id], led=formation.id)
    return replace(state, pieces=pieces, table=state.table.after(move))
