"""For odds: one attack between two formations alone, and the fight that a charge leads to."""

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.commands import Charge
from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.combat import charging
from arbitre.games.war_of_the_ring.rules.combat.melee import ResolveFight
from arbitre.games.war_of_the_ring.rules.field import aiming, weapons
from arbitre.games.war_of_the_ring.rules.timing import for_both_sides
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Command, Outcome, Refused, Step, Steps, face_to_face
from arbitre.kit.trays import TrayMove


class StagedFight(Step, frozen=True, tag="staged-fight"):
    """A melee phase with one fight in it."""

    members: tuple[str, ...]

    def run(self, state: Battle) -> Outcome[Battle]:
        return replace(state, phase="melee"), (*for_both_sides(state, "phase"), ResolveFight(self.members))


_FARTHEST = 100.0


def fight_after(state: Battle, command: Command) -> Steps:
    """That of a charger, with all the formations that are linked to it so far."""
    if not (isinstance(command, Charge) and state.standing(command.piece)):
        return ()
    members = [command.piece]
    for id in members:
        members += [foe for foe in state.foes_touching(state.pieces[id]) if foe not in members]
    return (StagedFight(tuple(members)),) if len(members) > 1 else ()


def staged_attack(state: Battle, attacker: str, target: str, verb: str | None) -> Outcome[Battle]:
    pieces = {id: replace(piece, present=True) for id, piece in state.pieces.items()}
    striker, struck = pieces[attacker], pieces[target]
    for piece in (striker, struck):
        if piece.host:
            raise Refused(rules.HEROES, "is-inside", piece=piece.id, other=piece.host)
    table = state.setup.ruleset.table(state.setup.scenario, "measured")
    state = replace(
        state,
        table=table,
        pieces=pieces,
        round=1,
        phase="shoot" if verb == "shoot" else "charge",
        initiative=striker.side,
    )
    gap = _short_range(state, striker) if verb == "shoot" else GAP
    state = face_to_face(state, attacker, target, gap)
    if verb == "shoot":
        return state, (
            *for_both_sides(state, "phase"),
            aiming.plan(state, striker, struck, None, lenient=False),
        )
    if verb == "charge":
        return state, (charging.Charging(attacker, target), StagedFight((attacker, target)))
    landing = charging.landing(state, striker, struck)
    assert isinstance(landing, TrayMove)
    return state.after(landing), (StagedFight((attacker, target)),)


def _short_range(state: Battle, shooter: Formation) -> float:
    """That of its strongest weapon, if the table is large enough and the weapon can shoot so near."""
    for weapon in weapons.weapons_of(state, shooter):
        return max(
            min(weapons.range_of(state, shooter, weapon) / 2, _FARTHEST),
            weapon.least + GAP * bool(weapon.least),
        )
    return GAP
