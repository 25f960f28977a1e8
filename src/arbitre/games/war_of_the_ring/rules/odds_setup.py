"""One attack between two formations alone, for its odds."""

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules import charging, shooting
from arbitre.games.war_of_the_ring.rules.melee import Fight
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kernel.engine.steps import Outcome
from arbitre.kernel.errors import Refused
from arbitre.kernel.model.table import Shape
from arbitre.table.trays.tables import TrayMove


def staged_attack(state: Battle, attacker: str, target: str, verb: str) -> Outcome[Battle]:
    pieces = {id: replace(piece, present=True) for id, piece in state.pieces.items()}
    striker, struck = pieces[attacker], pieces[target]
    for piece in (striker, struck):
        if piece.host:
            raise Refused(rules.HEROES, "is-inside", piece=piece.id, other=piece.host)
    state = replace(state, pieces=pieces, round=1, phase="melee", initiative=striker.side)
    gap = shooting.weapon_range(state, striker) / 2 if verb == "shoot" and striker.profile.ranged else GAP
    state = _face_to_face(state, attacker, target, gap)
    if verb == "shoot":
        shooting.check(state, striker, struck)
        return state, (shooting.Volley(attacker, target),)
    if verb == "charge":
        return state, (charging.Charging(attacker, target), Fight((attacker, target)))
    landing = charging.landing(state, striker, struck)
    assert isinstance(landing, TrayMove)
    return state.after(landing), (Fight((attacker, target)),)


def _face_to_face(state: Battle, attacker: str, target: str, gap: float) -> Battle:
    scenario, table = state.setup.scenario, state.table
    assert scenario.table
    x, y = (length / 2 for length in scenario.table.size)
    for id, facing, sign in ((attacker, 0, -1), (target, 180, 1)):
        width, depth = state.pieces[id].size
        table = table.placed(
            id, Shape("rectangle", 0.0, width, depth), (x, y + sign * (gap + depth) / 2), facing
        )
    return replace(state, table=table)
