"""An attack from start to finish, which may come in the midst of another."""

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.combat.context import AttackContext
from arbitre.games.ice_and_fire.rules.combat.dice import ToHit
from arbitre.games.ice_and_fire.rules.objectives import Seize
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.state import CASUALTY_TRIGGERS, AttackRecord, Battle
from arbitre.kit import Outcome, Rule, Status, Step, Steps, Touching, say
from arbitre.kit.abilities import expired, occasion, unless_replaced
from arbitre.kit.trays import Arc

NUMBERS = (
    *("hits", "misses", "sixes", "ones", "blocked", "defence-ones"),
    *("wounds", "ranks-destroyed", "panic-failed", "panic-passed"),
)
"""What abilities may read of an attack once it is over."""
_NEED_A_RECORD = frozenset(("rolls-defence", "attack-ends", "was-attacked", *CASUALTY_TRIGGERS))
_DURATIONS = frozenset(("attack", "next-attack"))


class ResolveAttack(Step, frozen=True, tag="assail"):
    """One whole attack. One that follows a charge rerolls its misses if that was `orderly`."""

    attacker: str
    target: str
    weapon: str
    charge: bool = False
    orderly: bool = False
    fortified: bool = False
    """Whether it has charged over such terrain."""

    def run(self, state: Battle) -> Rule[Battle]:
        attacker, target = state.pieces[self.attacker], state.pieces[self.target]
        if not (attacker.present and target.present):
            return state, ()
        weapon = attacker.profile.arms[self.weapon]
        shot = weapon.range is not None
        if not shot and state.table.apart(attacker.id, target.id):
            return state, ()
        arc = state.table.ask(Arc(attacker.id, target.id))
        friends = [id for id in state.troops(attacker.side) if id != attacker.id] if shot else []
        endangered = state.table.which(Touching(target.id), friends)
        yield say(
            rules.SHOOTING if shot else rules.ATTACK, "attacks", piece=attacker.id, target=target.id,
            shot=shot, arc=arc, weapon=None if weapon.id in ("melee", "ranged") else weapon.name or weapon.id,
        )  # fmt: skip
        manner = ("ranged" if shot else "melee", arc, *(["charge"] if self.charge else []))
        manner += ("fortified",) if self.fortified else ()
        blow = AttackContext(attacker.id, target.id, weapon.id, manner)
        return _begun(state, blow), (
            *blow.for_both(state, "attacks", "attacked"),
            ToHit(blow, self.orderly and not self.fortified),
            *map(Panic, endangered),
            *([Seize(attacker.id, target.load)] if target.load and not shot else []),
            Aftermath(blow),
        )


def _begun(state: Battle, blow: AttackContext) -> Battle:
    """The effects of an attack that it interrupts are set aside, and those that awaited it become its own."""
    index = state.setup.clauses
    if _NEED_A_RECORD.isdisjoint(index.triggers) and _DURATIONS.isdisjoint(index.durations):
        return state
    effects = _attack_effects(state) if state.attacks else []
    aside = [(id, status) for id, status in effects if not _came_with_a_free_action(state, status)]
    state = _without(state, aside)
    statuses = state.pieces[blow.attacker].statuses
    if any(status.until == "next-attack" for status in statuses):
        due = [replace(it, until="attack") if it.until == "next-attack" else it for it in statuses]
        state = state.change_piece(blow.attacker, statuses=tuple(due))
    record = AttackRecord(blow.attacker, blow.target, blow.manner, set_aside=tuple(aside))
    return replace(state, attacks=(*state.attacks, record))


def _ended(state: Battle) -> Battle:
    state = expired(state, "attack")
    if not state.attacks:
        return state
    state = _without(state, _attack_effects(state))
    for id, status in state.attacks[-1].set_aside:
        giver = state.pieces.get(status.source)
        if (unit := state.pieces[id]).present and not (giver and giver.removed):
            state = state.change_piece(id, statuses=tuple(sorted((*unit.statuses, status))))
    return replace(state, attacks=state.attacks[:-1])


def _attack_effects(state: Battle) -> list[tuple[str, Status]]:
    return [(unit.id, it) for unit in state.pieces.values() for it in unit.statuses if it.until == "attack"]


def _came_with_a_free_action(state: Battle, status: Status) -> bool:
    """Such an effect is meant for that action."""
    ability = state.setup.clauses.possible.get(status.source, {}).get(status.name)
    return bool(ability and ability.numbered[status.clause].free_action)


def _without(state: Battle, effects: list[tuple[str, Status]]) -> Battle:
    for id, status in effects:
        state = state.change_piece(id, statuses=tuple(it for it in state.pieces[id].statuses if it != status))
    return state


class Aftermath(Step, frozen=True, tag="aftermath"):
    blow: AttackContext

    def run(self, state: Battle) -> Outcome[Battle]:
        blow, killed = self.blow, state.pieces[self.blow.target].removed
        numbers = dict.fromkeys(NUMBERS, 0) | dict(state.attacks[-1].tallies if state.attacks else ())
        state = _ended(state)
        steps = (
            *(blow.for_attacker(state, "kills") if killed else ()),
            *blow.for_both(state, "attack-ends", "was-attacked", **numbers),
        )
        if steps:
            state = replace(state, quarry=blow.target)
        return state, (*steps, Surge(blow.attacker)) if killed and "melee" in blow.manner else steps


class Surge(Step, frozen=True, tag="surge"):
    piece: str
    announced: bool = False

    def run(self, state: Battle) -> Outcome[Battle]:
        state, goes_ahead = unless_replaced(state, "surges")
        unit = state.pieces[self.piece]
        if not (goes_ahead and unit.present) or unit.beaten:
            return state, ()
        answers: Steps = () if self.announced else occasion(state, "surges", unit.id)
        if answers and not state.engagers(unit):
            return state, (*answers, Surge(unit.id, announced=True))
        return state, state.setup.ruleset.effects.free_action(state, unit.id, "surge")
