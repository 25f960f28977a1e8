"""The fights that a unit is likely to be in while an effect lasts, and what they should bring its side."""

from msgspec.structs import replace

from arbitre.games.ice_and_fire.bot import forecast
from arbitre.games.ice_and_fire.bot.evaluation import FALLING_SHORT, harm
from arbitre.games.ice_and_fire.bot.forecast import attack_by
from arbitre.games.ice_and_fire.bot.staged_dice import Rolled
from arbitre.games.ice_and_fire.rules.combat.context import AttackContext
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Status
from arbitre.kit.abilities import Context, effects_on
from arbitre.kit.trays import Arc

TOPICS = forecast.TOPICS | {"no attack"}

_MANNERS = ("melee", "ranged", "charge", "front", "flank", "rear")
_OF_THE_DICE = ("die", "hits", "misses", "sixes", "unblocked", "wounds", "short")
_OF_ONE_ATTACK = ("attack", "next-attack", "action")
_UNKNOWN_GAP = 8.0
_FREE_ATTACK = 0.15
"""The chance that a unit that has been activated attacks again in the round."""
_CHOSEN = 0.6
"""That a unit is the one that its side activates in this turn, or that an enemy picks to attack."""
_LATER_FIGHTS = 0.5
"""That it fights in any one later round."""
_ROUNDS_AHEAD = 3


def outlook(state: Battle, unit: Unit, status: Status, context: Context) -> float:
    if not unit.targetable:
        return 0.0
    rolled = tuple([it for it in context.tallies if it[0] in _OF_THE_DICE])
    rolled += (("rerolled", 1),) if "rerolled" in context.situation else ()
    if status.until == "test" or ("panic-test" in context.situation and status.until == "attack"):
        return -harm(
            state, unit, forecast.panic_losses(state, unit, 0, context.situation, context.other, rolled)
        )
    worth, present = 0.0, _under_way(state, context)
    if present and unit.id in (present.attacker, present.target):
        worth = _present_worth(state, present, rolled) * (1 if unit.id == present.attacker else -1)
        if status.until in _OF_ONE_ATTACK:
            return worth
    elif status.until in _OF_ONE_ATTACK:
        return next_attack(state, unit)
    foes = _rivals(state, unit)
    busy = present.attacker if present else None
    worth += _readiness(state, unit, status, busy) * next_attack(state, unit)
    for foe in foes:
        aimed = 1.0 if foe.id in state.engagers(unit) else _CHOSEN
        worth -= aimed * _readiness(state, foe, status, busy) * _attack_on(state, foe, unit)
    if (
        foes
        and (rounds := min(status.rounds - 1, state.setup.scenario.rounds - state.round, _ROUNDS_AHEAD)) > 0
    ):
        worth += (
            rounds * _LATER_FIGHTS * (_usual_blow(state, unit, foes[0]) - _usual_blow(state, foes[0], unit))
        )
    return worth


def _under_way(state: Battle, context: Context) -> AttackContext | None:
    """The attack or the charge that a trigger has come before, or in the midst of."""
    situation, numbers = set(context.situation), dict(context.tallies)
    if not (context.piece and context.other) or "ranks-destroyed" in numbers or "panic-test" in situation:
        return None
    if not situation & {"attacking", "defending", "action-attack", "action-charge"}:
        return None
    parties = (context.other, context.piece) if "defending" in situation else (context.piece, context.other)
    attacker, target = map(state.pieces.__getitem__, parties)
    if not (attacker.targetable and target.targetable):
        return None
    situation |= {"melee", "charge"} if "action-charge" in situation else set()
    arms = [it for it in attacker.profile.arms.values() if (it.range is not None) == ("ranged" in situation)]
    weapon = next((it for it in arms if f"with {it.id}" in situation), arms[0] if arms else None)
    manner = tuple(filter(situation.__contains__, _MANNERS))
    return AttackContext(attacker.id, target.id, weapon.id, manner) if weapon else None


def _present_worth(state: Battle, attack: AttackContext, rolled: Rolled) -> float:
    attacker, target = state.pieces[attack.attacker], state.pieces[attack.target]
    charging = "charge" in attack.manner
    if charging and target.id not in state.engagers(attacker):
        arrives, orderly = forecast.charge_chances(
            state, attack, _gap(state, attacker, target), dict(rolled).get("die")
        )
        return arrives * _charge_worth(state, attack, orderly) - (1 - arrives) * FALLING_SHORT
    orderly = charging and not rolled and not any(it.name == "disorderly" for it in attacker.statuses)
    return _worth(state, attack, orderly, rolled)


def _worth(state: Battle, attack: AttackContext, orderly: bool = False, rolled: Rolled = ()) -> float:
    return harm(state, state.pieces[attack.target], forecast.attack_losses(state, attack, orderly, rolled))


def _charge_worth(state: Battle, charge: AttackContext, orderly: float) -> float:
    """Once it has arrived, with that chance of being orderly."""
    shares = ((True, orderly), (False, 1 - orderly))
    return sum([share * _worth(state, charge, rerolls) for rerolls, share in shares if share])


def _readiness(state: Battle, unit: Unit, status: Status, busy: str | None) -> float:
    """The chance that it has an action to come while a status lasts. The `busy` unit is amid its own."""
    if unit.id == state.active:
        return 0.0 if unit.id == busy else 1.0
    if status.until == "turn":
        return _CHOSEN if state.turn == unit.side and not (state.active or unit.activated) else 0.0
    return 0.0 if state.phase == "upkeep" else _FREE_ATTACK if unit.activated else 1.0


def _gap(state: Battle, unit: Unit, foe: Unit) -> float:
    gap = state.table.distance(unit.id, foe.id)
    return _UNKNOWN_GAP if gap is None else gap


def _rivals(state: Battle, unit: Unit) -> list[Unit]:
    """The enemies that engage it, or else the nearest."""
    if engagers := state.engagers(unit):
        return [state.pieces[id] for id in engagers]
    return sorted(map(state.pieces.__getitem__, state.foes(unit)), key=lambda foe: _gap(state, unit, foe))[:1]


def next_attack(state: Battle, unit: Unit) -> float:
    return max([_attack_on(state, unit, foe) for foe in _rivals(state, unit)], default=0.0)


def _attack_on(state: Battle, unit: Unit, foe: Unit) -> float:
    """Its best blow, shot or charge, from where it stands."""
    arc, engagers = state.table.known(Arc(unit.id, foe.id)) or "front", state.engagers(unit)
    bans = effects_on(state, unit, "no attack", "no actions", ask=False)
    if bans.forbids("actions"):
        return 0.0
    may_attack = not bans.forbids("attack")
    if engagers:
        return (
            _worth(state, attack_by(unit, foe.id, "melee", arc)) if may_attack and foe.id in engagers else 0.0
        )
    gap = _gap(state, unit, foe)
    bows = [
        bow for bow in unit.profile.bows if may_attack and gap <= (bow.range or 0.0) + state.options.shift
    ]
    charge = attack_by(unit, foe.id, "melee", arc, charge=True)
    if unit.profile.kind == "cavalry" and not unit.activated:
        gap -= unit.profile.speed
    arrives, orderly = forecast.charge_chances(state, charge, gap)
    charged = arrives and arrives * _charge_worth(state, charge, orderly)
    return max([charged, *(_worth(state, attack_by(unit, foe.id, bow.id, arc)) for bow in bows)])


def _usual_blow(state: Battle, unit: Unit, foe: Unit) -> float:
    """One of a later round. By then both may have lost a rank, and neither is known to be about to fall."""
    worn = [replace(it, wounds=it.life // 3) for it in (unit, foe)]
    state = state.with_piece(worn[0]).with_piece(worn[1])
    return max([_worth(state, attack_by(unit, foe.id, arm, "front")) for arm in unit.profile.arms])
