"""What fire and fights should do, found by running the rules' own steps through their dice."""

from collections import defaultdict
from typing import NamedTuple, cast

from msgspec.structs import replace

from arbitre.games.colonial.commands import Fight, Fire
from arbitre.games.colonial.rules.attack_sequence import attack_of
from arbitre.games.colonial.state import HEX, SHAKEN, Battle, Unit
from arbitre.kit import Setup, Status
from arbitre.kit.bots import likely_ends, remembered

Statuses = tuple[Status, ...]
Losses = tuple[tuple[float, float], ...]
"""Each number of losses that may be taken, with its chance. Hits too few for a loss are a fraction."""

STILL, TURNED, MARCHED = range(3)
"""What a unit has done this round."""
IN_COVER: Statuses = (Status.token("entrenched"),)
"""The rules treat a unit that has these as they do one in cover."""
_FACINGS = {"front": 180, "flank": 60, "rear": 0}
_TRIALS = 8
"""A volley of up to four dice is counted exactly. A battle meets hundreds of different attacks."""
_FURTHEST = 30
_STAGE = (5, _FURTHEST + 10)


class Kind(NamedTuple):
    """What units of one side and one profile have in common, when nothing has happened to them."""

    id: str
    """The first of them, which stands for them all."""
    move: int
    range: int
    fights: bool


class Party(NamedTuple):
    """All that bears on a unit's part in an attack."""

    kind: str
    wounds: int = 0
    statuses: Statuses = ()
    pace: int = STILL


class Result(NamedTuple):
    dealt: Losses
    taken: Losses
    uses_ammunition: bool


def volley(setup: Setup, firer: Party, target: Party, hexes: int) -> Result:
    kind, wounds, statuses, pace = firer
    firer = Party(kind, SHAKEN * (wounds >= SHAKEN), statuses, pace)
    return _attack(setup, firer, Party(target.kind, 0, target.statuses), min(hexes, _FURTHEST), None)


def dealt_in_fight(setup: Setup, attacker: Party, defender: Party, arc: str) -> Losses:
    """Against a fresh defender, whose own losses would hide those beyond its last."""
    return _attack(setup, attacker, Party(defender.kind, 0, defender.statuses), 1, arc).dealt


def taken_in_fight(setup: Setup, attacker: Party, defender: Party) -> Losses:
    """Likewise, by a fresh attacker, from the front and in the open."""
    statuses = defender.statuses and tuple([it for it in defender.statuses if it not in IN_COVER])
    fresh = Party(attacker.kind, 0, attacker.statuses, attacker.pace)
    return _attack(setup, fresh, Party(defender.kind, defender.wounds, statuses), 1, "front").taken


def mean(losses: Losses) -> float:
    return sum([count * chance for count, chance in losses])


@remembered
def _attack(setup: Setup, attacker: Party, target: Party, hexes: int, arc: str | None) -> Result:
    """Between two units alone. It is a fight if it has an `arc`."""
    state = _empty(setup)
    for (id, wounds, statuses, pace), row, facing in (
        (attacker, 4, 0),
        (target, 4 + hexes, _FACINGS[arc or "front"]),
    ):
        state = state.change_piece(id, present=True, wounds=wounds, statuses=statuses)
        state = state.change_piece(id, moved=pace != STILL, marched=pace == MARCHED)
        state = replace(state, table=state.table.placed(id, HEX, (2, row), facing))
    order = (Fight if arc else Fire)(attacker.kind, target.kind)
    ends = likely_ends(state, (attack_of(state, order),), _TRIALS)

    def losses(unit: Unit) -> Losses:
        chances, cohesion = defaultdict[float, float](float), state.cohesion(unit)
        for end, chance in ends:
            after = end.pieces[unit.id]
            chances[after.wounds - unit.wounds + (after.hits or 0) / cohesion] += chance
        return tuple(sorted(chances.items()))

    counted = any("volleys" in end.pieces[attacker.kind].counters for end, _ in ends)
    return Result(losses(state.pieces[target.kind]), losses(state.pieces[attacker.kind]), counted)


@remembered
def _empty(setup: Setup) -> Battle:
    scenario = setup.scenario
    assert scenario.table
    bare = replace(scenario, table=replace(scenario.table, size=_STAGE), terrain=(), objectives=())
    state = setup.ruleset.first_state(setup, setup.ruleset.table(bare, "measured"))
    return replace(cast("Battle", state), round=1, phase="command")


@remembered
def kinds_of(setup: Setup) -> dict[str, Kind]:
    """Of each unit."""
    empty, firsts, kinds = _empty(setup), dict[object, Kind](), {}
    for id, unit in empty.pieces.items():
        if (key := (unit.side, unit.profile)) not in firsts:
            state = empty.change_piece(id, present=True, wounds=0, statuses=())
            state, unit = replace(state, table=state.table.placed(id, HEX, (2, 4), 0)), state.pieces[id]
            firsts[key] = Kind(id, state.allowance(unit), state.range(unit), unit.profile.kind != "gun")
        kinds[id] = firsts[key]
    return kinds
