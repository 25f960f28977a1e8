"""What terrain does to a unit that does not ignore it."""

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.games.ice_and_fire.terrain import (
    Areas,
    Covered,
    HasSight,
    NearTerrain,
    areas_with,
    has_keywords,
    opaque_areas,
)
from arbitre.kit import Asking, InCover, Question, say
from arbitre.kit.abilities import Modifiers, Situation, effects_on
from arbitre.kit.trays import SeesAhead

ROUGH_INCHES = 1
_SWAY = 6
_MORALE = {"horrific": -1, "inspiring": 1}


def felt(
    state: Battle, unit: Unit, keyword: str, situation: Situation = (), other: str | None = None
) -> Areas:
    """The areas that have a keyword, unless the unit ignores it."""
    if not (areas := areas_with(state.setup.scenario, keyword)):
        return ()
    ignoring = effects_on(state, unit, f"waive {keyword}", situation=situation, other=other)
    return () if ignoring.waives(keyword) else areas


def in_cover(state: Battle, shooter: str, target: str, situation: Situation) -> bool:
    if not (areas := felt(state, state.pieces[shooter], "cover", situation, target)):
        return False
    plain = not has_keywords(state.setup.scenario)
    return state.table.ask(InCover(shooter, target) if plain else Covered(shooter, target, areas))


def morale_from_terrain(state: Battle, unit: Unit) -> Asking[int]:
    """What horrific and inspiring terrain nearby add to its morale tests."""
    total = 0
    for keyword, by in _MORALE.items():
        areas = felt(state, unit, keyword)
        if areas and state.table.ask(NearTerrain(unit.id, keyword, _SWAY, areas)):
            yield say(rules.TERRAIN, "terrain-morale", piece=unit.id, keyword=keyword, by=by)
            total += by
    return total


def line_of_sight(state: Battle, piece: str, target: str, effects: Modifiers) -> Question[bool]:
    """The question that settles it, given what the unit's abilities waive."""
    scenario, screens = state.setup.scenario, not effects.waives("screens")
    usual = screens and not (effects.waives("front-arc") or effects.waives("blocks-sight"))
    if usual and not areas_with(scenario, "blocks-sight"):
        return SeesAhead(piece, target)
    opaque = opaque_areas(scenario) if screens and not effects.waives("blocks-sight") else ()
    return HasSight(piece, target, opaque, screens, effects.waives("front-arc"))
