"""When powers may be used, what they cost, and the windows that open for them."""

from collections.abc import Iterator

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.commands import Use
from arbitre.games.hell_dorado.profile import Power
from arbitre.games.hell_dorado.rules import legality
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Asking, Message, Refused, Rule, Step, Steps, Window, say
from arbitre.kit.abilities import (
    Ability,
    Invoke,
    check_power,
    conditions_met,
    possible_targets,
    power_of,
    spent,
    used_up,
)


def summons(power: Ability) -> bool:
    return isinstance(power, Power) and power.summon


def waiting_lemures(state: Skirmish, side: str) -> list[str]:
    return [
        piece.id
        for piece in state.pieces.values()
        if piece.side == side
        and piece.profile.lemure
        and not (piece.present or piece.removed)
        and state.setup.entries[piece.id].arrives == "summoned"
    ]


def ready(state: Skirmish, fighter: Fighter, power: Ability) -> bool:
    return (
        power.cost <= state.sides[fighter.side].command
        and fighter.efficient
        and not used_up(fighter, power)
        and conditions_met(state, fighter, power)
    )


def targets_of(state: Skirmish, fighter: Fighter, power: Ability) -> list[str | None]:
    return (
        list(waiting_lemures(state, fighter.side))
        if summons(power)
        else possible_targets(state, fighter, power)
    )


def checked(state: Skirmish, fighter: Fighter, power: Ability, target: str | None) -> Invoke:
    """The step that resolves a power, or raise the refusal. Its timing is the caller's to check."""
    if not fighter.present:
        raise Refused(rules.ABILITY, "not-in-play", piece=fighter.id)
    if not fighter.efficient:
        raise Refused(rules.STATES, "stunned", piece=fighter.id)
    if used_up(fighter, power):
        raise Refused(rules.TIMING, "power-spent", piece=fighter.id, ability=power.id)
    if power.cost > (command := state.sides[fighter.side].command):
        raise Refused(rules.COMMAND, "cannot-pay", side=fighter.side, cost=power.cost, command=command)
    check_power(state, fighter, power, None if summons(power) else target)
    if power.free_action and len(power.effects) == 1 and power.aura is None:
        legality.check_open(state, state.pieces[target or fighter.id], power.free_action)
    if not summons(power):
        return Invoke(fighter.id, power.id, target)
    waiting = waiting_lemures(state, fighter.side)
    if not waiting or target not in (None, *waiting):
        raise Refused(rules.LEMURE, "no-such-lemure", pieces=waiting)
    return Invoke(fighter.id, power.id, target or waiting[0])


def paid_for(state: Skirmish, invoke: Invoke) -> Asking[Skirmish]:
    fighter, power = state.pieces[invoke.owner], state.setup.abilities[invoke.owner][invoke.ability]
    target = None if invoke.target == fighter.id else invoke.target
    used = say(rules.TIMING, "power-used", piece=fighter.id, ability=power.id, target=target, cost=power.cost)
    yield used.using(fighter.id, power.id)
    return spent(state, fighter, power).paid(fighter.side, power.cost)


def _in_time(state: Skirmish, owner: str, power: Ability) -> bool:
    return power.use == "free" or (power.use == "passive" and owner == state.active)


def possible_uses(state: Skirmish, side: str) -> Iterator[Use]:
    """The free and passive powers that a side may use just now, outside an attack."""
    for owner, power in state.setup.powers[side]:
        if _in_time(state, owner, power) and ready(state, fighter := state.pieces[owner], power):
            for target in targets_of(state, fighter, power):
                yield Use(owner, power.id, target)


def check_use(state: Skirmish, side: str, order: Use) -> Invoke:
    fighter = state.pieces[order.piece]
    if fighter.side != side:
        raise Refused(rules.TIMING, "not-your-piece", piece=fighter.id, side=side)
    power = power_of(state, fighter, order.power)
    if not _in_time(state, fighter.id, power):
        raise Refused(rules.TIMING, "power-timing", piece=fighter.id, ability=power.id, use=power.use)
    return checked(state, fighter, power, order.target)


def interrupted_by(state: Skirmish, invoke: Invoke, resumed: Step) -> Rule[Skirmish]:
    """Resolve a free or passive power, and then go back to the step that it interrupted."""
    return (yield from paid_for(state, invoke)), (invoke, resumed)


def opening(state: Skirmish, side: str, *, ranged_only: bool = False) -> Steps:
    """A window for a side that has no decision of its own at this point, if it has a power at hand.

    `ranged_only` is for a side that has just had a decision, and has gained only what a move brings.
    """
    for owner, power in state.setup.powers[side]:
        if (
            _in_time(state, owner, power)
            and ready(state, state.pieces[owner], power)
            and not (ranged_only and power.range is None and power.aura is None and not power.conditions)
        ):
            return (OfferPowers(side),)
    return ()


class OfferPowers(Step, frozen=True, tag="opening"):
    side: str

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        invoke = yield from PowerWindow(state, self.side)
        return (yield from interrupted_by(state, invoke, self)) if invoke else (state, ())


class PowerWindow(Window[Invoke]):
    rule = rules.TIMING
    reactions = (Use,)
    state: Skirmish

    def prompt(self) -> Message:
        return Message("ask-power", {"side": self.seat})

    def check_reaction(self, command: Use) -> Invoke:
        return check_use(self.state, self.seat, command)

    def possible_reactions(self) -> Iterator[Use]:
        return possible_uses(self.state, self.seat)
