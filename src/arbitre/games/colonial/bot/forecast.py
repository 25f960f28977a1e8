"""Whether the native side can win in the time left, and whether a wave would help it to."""

from collections.abc import Iterator
from math import cbrt, sqrt

from arbitre.games.colonial.bot.field import steps_from
from arbitre.games.colonial.bot.odds import MARCHED, Kind, Party, dealt_in_fight, kinds_of, mean, volley
from arbitre.games.colonial.bot.tactics import TO_WIN, Tactics
from arbitre.games.colonial.bot.worth import points_needed, rounds_left, share_lost, usual_worth
from arbitre.games.colonial.rules.waves import EDGES, WaveWindow
from arbitre.games.colonial.state import ELIMINATED, Battle, Unit
from arbitre.kit import Command, Pass, Setup
from arbitre.kit.abilities import lasting_worth
from arbitre.kit.bots import remembered
from arbitre.kit.hexes import Hex, MeasuredHexes, distance

_ATTRITION = 0.85
"""The share of its force that a unit in action keeps from one round to the next."""
_UNKNOWN_GAP = 4
"""How far apart the sides are taken to be at a real table."""
_A_WAVES_GAP = 7
_COMMANDED = 0.8
"""The share of a wave that gets its orders, since the leaders have no more dice than before."""
_FINISHING = 0.9
_HOLDER, _RELIEF = 2.0, 0.3
"""What a colonial unit counts for in the defence of an objective: on it, and within a move of it."""


def _stint(rounds: float) -> float:
    """What so many rounds in action are worth, in rounds at full force."""
    return float(1 - _ATTRITION ** max(0.0, rounds)) / (1 - _ATTRITION)


@remembered
def _blow(setup: Setup, kind: Kind, wounds: int, target: str) -> float:
    """The losses that a unit deals in a round, given that its own make it harder to activate."""
    attacker, victim = Party(kind.id, wounds), Party(target)
    fire = mean(volley(setup, attacker, victim, min(2, kind.range)).dealt) if kind.range else 0.0
    fight = (
        mean(dealt_in_fight(setup, attacker._replace(pace=MARCHED), victim, "front")) if kind.fights else 0.0
    )
    return max(fire, fight) * (1 - 0.18 * wounds)


class _Army:
    """What a side's units should take from the enemy's worth."""

    def __init__(self, state: Battle, side: str) -> None:
        self.state, self.kinds = state, kinds_of(state.setup)
        self.table = table = state.table if isinstance(state.table, MeasuredHexes) else None
        foes = [unit for unit in state.pieces.values() if unit.side != side and not unit.is_leader]
        self.foes = [table.hex_of(foe.id) for foe in foes if foe.present] if table else []
        kinds = [self.kinds[foe.id].id for foe in foes]
        self.usual_foe = max(dict.fromkeys(kinds), key=kinds.count, default=None)
        self.a_loss = usual_worth(state, state.pieces[self.usual_foe]) / ELIMINATED if self.usual_foe else 0.0

    def blow(self, unit: Unit, wounds: int) -> float:
        if self.usual_foe is None:
            return 0.0
        return self.a_loss * _blow(self.state.setup, self.kinds[unit.id], wounds, self.usual_foe)

    def gap(self, hex: Hex) -> int:
        return min(map(steps_from(hex).__getitem__, self.foes), default=_A_WAVES_GAP)

    def gap_of(self, unit: Unit) -> int:
        if not unit.present:
            return _A_WAVES_GAP
        return self.gap(self.table.hex_of(unit.id)) if self.table else _UNKNOWN_GAP

    def assault(self, unit: Unit, wounds: int, gap: int, rounds: float) -> float:
        """By a native unit so far from the enemy. Far off, free moves nearly double its pace."""
        kind = self.kinds[unit.id]
        steps = max(0, gap - kind.move - max(1, kind.range))
        delay = 0.5 + steps / (1.7 * kind.move or 0.1) if steps else 0.0
        return self.blow(unit, wounds) * _stint(rounds - delay)


def _left_to_destroy(state: Battle) -> float:
    """The worth of the colonial units that are easiest to finish, up to the points that are needed."""
    needed, left = points_needed(state), 0.0
    points = needed - state.points_destroyed(state.native)
    units = [
        it for it in state.pieces.values() if it.side == state.colonial and not (it.removed or it.is_leader)
    ]
    for unit in sorted(units, key=lambda unit: -unit.wounds):
        counted = min(max(0.0, points), unit.worth)
        left += (counted + (unit.worth - counted) / 2 * bool(counted)) * (
            1 - share_lost(unit.wounds, _FINISHING)
        )
        points -= counted
    # The others' losses tell less, since they need not be finished.
    spread = sum([unit.worth * unit.wounds for unit in units]) / ELIMINATED
    return TO_WIN * (left - spread / 4) / needed


def _left_to_take(state: Battle, table: MeasuredHexes, objective: Hex) -> float:
    """Likewise: its holder, those that could take its place, and the way there in the time left."""
    steps, left = steps_from(objective), 0.0
    for unit in state.units_of(state.colonial):
        if (hexes := steps[table.hex_of(unit.id)]) <= kinds_of(state.setup)[unit.id].move:
            worth = usual_worth(state, unit) * (1 - share_lost(unit.wounds, _FINISHING))
            left += worth * (_RELIEF if hexes else _HOLDER)
    way = min([steps[table.hex_of(unit.id)] for unit in state.units_of(state.native)], default=_A_WAVES_GAP)
    return left + (way / max(1, rounds_left(state) + 1)) ** 2


def _left_to_do(state: Battle) -> float:
    """For the native side to win by the easier of its two ways, and a little less for having the other."""
    table, destroy = state.table, _left_to_destroy(state)
    if not (isinstance(table, MeasuredHexes) and table.objectives and state.round) or destroy <= 0:
        return destroy
    take = sum([_left_to_take(state, table, hex) for hex in table.objectives if hex])
    return destroy * take / cbrt(destroy**3 + take**3)


def terms(state: Battle, side: str) -> dict[str, float]:
    """They tell more as time runs out."""
    natives, colonials, rounds = _Army(state, state.native), _Army(state, state.colonial), rounds_left(state)
    assault = reserves = fire = squares = effects = 0.0
    for unit in state.pieces.values():
        if unit.is_leader:
            continue
        ahead = rounds + (unit.marker is not None or not state.round) * (state.phase != "end")
        effects += (
            lasting_worth(state, unit) * (1 if unit.side == state.native else -1) if unit.present else 0
        )
        if unit.side == state.colonial:
            fire += colonials.blow(unit, unit.wounds) * _stint(ahead) if not unit.removed else 0.0
            squares += usual_worth(state, unit) if unit.present and unit.has("square") else 0.0
            continue
        if not unit.removed:
            assault += natives.assault(unit, unit.wounds, natives.gap_of(unit), ahead)
        if unit.removed or unit.wounds > 1:
            reserves += natives.assault(unit, 0, _A_WAVES_GAP, rounds - state.options.wave_time)
    weight = (1 if side == state.native else -1) * 2 / sqrt(2 + max(0, rounds))
    return {
        "victory": weight * (effects - _left_to_do(state)),
        "assault": weight * assault,
        "reserves": weight * reserves,
        "fire": weight * -fire,
        "squares": weight * -squares,
    }


def waves(tactics: Tactics, window: WaveWindow) -> Iterator[tuple[Command, float]]:
    """From each edge, the units that would do more if they came on again, against the time that all lose."""
    state, army = window.state, _Army(window.state, window.state.native)
    table, before = army.table, rounds_left(state) + 1
    after = before - state.options.wave_time
    yield Pass(), 0.0
    if after < 1:
        return
    staying, cost = dict[str, float](), 0.0
    for unit in state.units_of(state.native):
        gap = army.gap_of(unit)
        staying[unit.id] = army.assault(unit, unit.wounds, gap, after)
        cost += army.assault(unit, unit.wounds, gap, before) - staying[unit.id]
        if table and table.hex_of(unit.id) in table.objectives:
            staying[unit.id] += tactics.objective
    leaders = [table.hex_of(leader.id) for leader in state.leaders_of(state.native)] if table else []
    for edge in EDGES if table else EDGES[:1]:
        if not (hexes := table.free_hexes(edge, state.native)[:5] if table else [(0, 0)]):
            continue
        gap = round(sum(map(army.gap, hexes)) / len(hexes))
        # They cannot act until a leader has come to them.
        unled = max(0, min([distance(hexes[0], leader) for leader in leaders], default=0) - 3) / 4
        gains = {
            id: _COMMANDED * army.assault(state.pieces[id], 0, gap, after - unled) - staying.get(id, 0.0)
            for id in window.units
        }
        if units := tuple(sorted([id for id in gains if gains[id] > 0], key=lambda id: -round(gains[id], 6))):
            wave = window.largest(edge, units)
            yield wave, (sum([gains[id] for id in wave.units]) - cost) / 2
