"""What an attack should cost each party: the rules play it on an empty field, once for a whole scenario."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.war_of_the_ring.profile import GAP
from arbitre.games.war_of_the_ring.rules.combat.charging import ChargeAsTold, Charging
from arbitre.games.war_of_the_ring.rules.combat.losses import Losses
from arbitre.games.war_of_the_ring.rules.field.shooting import Shooting
from arbitre.games.war_of_the_ring.rules.field.weapons import range_of, weapon_named
from arbitre.games.war_of_the_ring.rules.heroics.duels import Duel
from arbitre.games.war_of_the_ring.rules.odds_setup import StagedFight
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Setup, Status, Step
from arbitre.kit.bots import likely_ends, remembered
from arbitre.kit.trays import TrayMove

_SIZE = 400.0
_MIDDLE = _SIZE / 2
_FARTHEST = 150.0
_FAR_HALF = ((0.0, _MIDDLE - 0.5), (_SIZE, _MIDDLE - 0.5), (_SIZE, _SIZE), (0.0, _SIZE))
"""It holds the target's centre, and not the attacker's."""
_FACINGS = {"front": 180.0, "flank": 90.0, "rear": 0.0}
_TRIALS, _DUEL_TRIALS = 12, 36
_NOT_IN_A_FIGHT = frozenset(("move", "charge", "range", "courage"))


class Troop(NamedTuple):
    """A formation at full strength, in few enough kinds that the odds of each can be remembered."""

    id: str
    heroes: tuple[str, ...]
    statuses: tuple[tuple[Status, ...], ...] = ()
    """Its own, then each hero's."""
    terrain: int = 0
    """The number of the terrain that it stands in."""

    @classmethod
    def of(cls, state: Battle, formation: Formation) -> "Troop":
        """With the heroes that it has now, and the lasting effects that bear on its blows."""
        statuses = tuple([_in_a_fight(state.pieces[id].statuses) for id in state.with_guests(formation.id)])
        return cls(formation.id, formation.heroes, statuses if any(statuses) else ())


@remembered
def usual_troops(setup: Setup) -> dict[str, Troop]:
    """Each formation as the scenario gives it. One stands for all those that are alike."""
    troops, first = {}, dict[object, str]()
    for force in setup.scenario.sides:
        for entry in force.pieces:
            heroes = tuple([it.id for it in force.pieces if it.host == entry.id])
            troops[entry.id] = Troop(first.setdefault((force.id, entry.profile, heroes), entry.id), heroes)
    return troops


def _in_a_fight(statuses: tuple[Status, ...]) -> tuple[Status, ...]:
    return tuple([it for it in statuses if any(key not in _NOT_IN_A_FIGHT for key, _ in it.modify)])


class Toll(Struct, frozen=True):
    """What an attack does to one formation."""

    wounds: tuple[tuple[int, float], ...] = ()
    """Each number but 0, with its chance."""
    disorder: float = 0.0
    """The chance that it is left in disorder."""
    heroes: tuple[tuple[str, float], ...] = ()
    """The chance that each falls, and the formation does not."""
    _shares: dict[int, tuple[float, float]] = {}

    def shares(self, lives: float) -> tuple[float, float]:
        """The mean share that it takes of so many lives, to the nearest eighth, and the mean of its cube."""
        if (eighths := round(8 * lives) or 1) not in self._shares:
            shares = [(min(1.0, 8 * wounds / eighths), chance) for wounds, chance in self.wounds]
            self._shares[eighths] = (
                sum([chance * share for share, chance in shares]),
                sum([chance * share**3 for share, chance in shares]),
            )
        return self._shares[eighths]


@remembered
def fight(setup: Setup, charger: Troop, target: Troop, arc: str) -> tuple[Toll, Toll]:
    """What a charge that reaches costs its target, and then the charger, the losers' panic included."""
    state = _facing(setup, "charge", charger, target, arc, 2 * GAP)
    ids = charger.id, target.id
    steps = (*Charging(*ids).answers(state), ChargeAsTold(*ids, True, False), StagedFight(ids))
    # Such an ability as Terror may have stopped the charge as it was declared.
    ends = [
        it for it in likely_ends(state, steps, _trials(state, *ids)) if "is-declared" not in it[0].replaced
    ]
    return _toll(target, ends), _toll(charger, ends)


@remembered
def volley(setup: Setup, shooter: Troop, target: Troop, weapon: str, long: bool) -> Toll:
    """With its whole front rank in sight of the target's front."""
    state = alone(setup, "shoot", shooter)
    formation = state.pieces[shooter.id]
    arm = weapon_named(formation, weapon)
    reach = range_of(state, formation, arm)
    gap = max(reach if long else reach / 2, arm.least + GAP, 2 * GAP) - GAP / 2
    state = _facing(setup, "shoot", shooter, target, "front", min(gap, _FARTHEST))
    shot = Shooting(shooter.id, target.id, weapon)
    return _toll(target, likely_ends(state, (shot,), _trials(state, target.id)))


@remembered
def harm(setup: Setup, target: Troop, step: Step) -> Toll:
    """What an ability's rolls to wound, or its hits, do to a formation or to a hero in it."""
    return _toll(target, likely_ends(alone(setup, "move", target), (step, Losses())))


@remembered
def duel(setup: Setup, own: Troop, other: Troop, hero: str, rival: str) -> tuple[Toll, Toll]:
    """What it costs the rival's formation, and then the hero's."""
    state = _facing(setup, "melee", own, other, "front", 0.0)
    ends = likely_ends(state, (Duel(hero, rival),), _DUEL_TRIALS)
    return _toll(other, ends), _toll(own, ends)


def _trials(state: Battle, *ids: str) -> int:
    """A monster's fate hangs on two rolls, which takes more trials to tell."""
    return _TRIALS * (2 if any(state.pieces[id].profile.kind == "monster" for id in ids) else 1)


def _toll(troop: Troop, ends: Sequence[tuple[Battle, float]]) -> Toll:
    wounds, heroes, disorder = Counter[int](), Counter[str](), 0.0
    for state, chance in ends:
        formation = state.pieces[troop.id]
        lost = formation.life if formation.removed else formation.wounds
        wounds.update({lost: chance} if lost > 0 else {})
        if not formation.removed:
            disorder += chance * formation.disordered
            heroes.update({id: chance for id in troop.heroes if state.pieces[id].removed})
    return Toll(tuple(wounds.items()), disorder, tuple(heroes.items()))


def _facing(setup: Setup, phase: str, attacker: Troop, target: Troop, arc: str, gap: float) -> Battle:
    state = _with(empty_field(setup, target.terrain), target, _MIDDLE, _FACINGS[arc])
    width, depth = state.pieces[target.id].size
    own = state.pieces[attacker.id]
    apart = gap + ((width if arc == "flank" else depth) + own.size[1]) / 2
    return replace(_with(state, attacker, _MIDDLE - apart, 0.0), phase=phase, initiative=own.side)


def alone(setup: Setup, phase: str, troop: Troop) -> Battle:
    return replace(_with(empty_field(setup, troop.terrain), troop, _MIDDLE, 0.0), phase=phase)


def _with(state: Battle, troop: Troop, y: float, facing: float) -> Battle:
    ids = (troop.id, *troop.heroes)
    for id, statuses in zip(ids, troop.statuses or [()] * len(ids), strict=True):
        state = state.change_piece(id, present=True, statuses=statuses, host=None if id == ids[0] else ids[0])
    state = state.change_piece(troop.id, heroes=troop.heroes)
    return state.after(TrayMove(troop.id, (_MIDDLE, y), facing, size=state.pieces[troop.id].size))


@remembered
def empty_field(setup: Setup, terrain: int) -> Battle:
    """Nobody is in play, so no third party's aura counts. One of the scenario's terrains may cover half."""
    scenario, ruleset = setup.scenario, setup.ruleset
    assert scenario.table
    kept = (replace(scenario.terrain[terrain - 1], polygon=_FAR_HALF),) if terrain else ()
    bare = replace(scenario, table=replace(scenario.table, size=(_SIZE, _SIZE)), terrain=kept, objectives=())
    state: Battle = ruleset.first_state(
        setup.with_scenario(bare, setup.added), ruleset.table(bare, "measured")
    )
    pieces = {id: replace(it, host=None, heroes=(), wounds=0, statuses=()) for id, it in state.pieces.items()}
    return replace(state, pieces=pieces, round=1)
