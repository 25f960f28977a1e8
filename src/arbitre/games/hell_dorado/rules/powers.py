"""When powers may be used, what they cost, and the windows that open for them."""

from collections.abc import Iterator
from typing import cast

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.rules import legality
from arbitre.games.hell_dorado.state import Fighter, Skirmish
from arbitre.kit import Asking, Message, Refused, Rule, Step, Steps, Window, say
from arbitre.kit.abilities import Held, Invoke, Power, Use, counted


def summons(power: Power) -> bool:
    return "summon" in power.ability.do


def waiting_lemures(state: Skirmish, side: str) -> list[str]:
    return [
        piece.id
        for piece in state.pieces.values()
        if piece.side == side
        and piece.profile.lemure
        and not (piece.present or piece.removed)
        and state.setup.entries[piece.id].arrives == "summoned"
    ]


def ready(power: Power) -> bool:
    return not power.piece.has("stunned") and power.ready


def targets_of(state: Skirmish, power: Power) -> list[str | None]:
    return list(waiting_lemures(state, power.piece.side)) if summons(power) else power.targets()


def checked(power: Power, target: str | None) -> Invoke:
    """The step that resolves a power, or raise the refusal. Its timing is the caller's to check."""
    state, fighter, ability = cast(Skirmish, power.state), cast(Fighter, power.piece), power.ability
    if not fighter.present:
        raise Refused(rules.ABILITY, "not-in-play", piece=fighter.id)
    if not fighter.efficient:
        raise Refused(rules.STATES, "stunned", piece=fighter.id)
    if power.used_up:
        raise Refused(rules.TIMING, "power-spent", piece=fighter.id, ability=ability.id)
    if power.cost > (command := state.sides[fighter.side].command):
        raise Refused(rules.COMMAND, "cannot-pay", side=fighter.side, cost=power.cost, command=command)
    if (needed := power.price.get("fury", 0)) > (fury := fighter.counters.count("fury")):
        raise Refused(rules.ABILITY, "lacks-fury", piece=fighter.id, cost=needed, fury=fury)
    power.check(None if summons(power) else target)
    if ability.free_action and len(ability.effects) == 1 and not (ability.reaches_all or ability.branches):
        legality.check_open(state, state.pieces[target or fighter.id], ability.free_action)
    if not summons(power):
        return Invoke(fighter.id, ability.id, target)
    waiting = waiting_lemures(state, fighter.side)
    if not waiting or target not in (None, *waiting):
        raise Refused(rules.LEMURE, "no-such-lemure", pieces=waiting)
    return Invoke(fighter.id, ability.id, target or waiting[0])


def paid_for(state: Skirmish, invoke: Invoke) -> Asking[Skirmish]:
    power, owner = Power(state, invoke.held(state)), invoke.owner
    target = None if invoke.target == owner else invoke.target
    used = say(
        rules.TIMING, "power-used", piece=owner, ability=invoke.ability, target=target, cost=power.cost
    )
    yield used.using(owner, invoke.ability)
    state = power.spent(state).paid(power.piece.side, power.cost)
    return (yield from counted(state, owner, "fury", -power.price.get("fury", 0)))


def _timely(state: Skirmish, side: str) -> list[Held]:
    """The powers that take no action: the free ones, and the passive ones of the active fighter."""
    return [
        power
        for power in state.setup.clauses.powers[side]
        if (use := power.ability.use) == "free" or (use == "passive" and power.owner == state.active)
    ]


def possible_uses(state: Skirmish, side: str) -> Iterator[Use]:
    """The free and passive powers that a side may use just now, outside an attack."""
    for power in Power.among(state, _timely(state, side)):
        if ready(power):
            for target in targets_of(state, power):
                yield Use(power.piece.id, power.ability.id, target)


def check_use(state: Skirmish, side: str, order: Use) -> Invoke:
    fighter = state.pieces[order.piece]
    if fighter.side != side:
        raise Refused(rules.TIMING, "not-your-piece", piece=fighter.id, side=side)
    power = Power.named(state, fighter, order.power)
    if power.held not in _timely(state, side):
        ability = power.ability
        raise Refused(rules.TIMING, "power-timing", piece=fighter.id, ability=ability.id, use=ability.use)
    return checked(power, order.target)


def interrupted_by(state: Skirmish, invoke: Invoke, resumed: Step) -> Rule[Skirmish]:
    """Resolve a free or passive power, and then go back to the step that it interrupted."""
    return (yield from paid_for(state, invoke)), (invoke, resumed)


def windows(state: Skirmish, side: str) -> Steps:
    """For a side that has no decision of its own here. It opens only if a power is then at hand."""
    return (OfferPowers(side),) if _timely(state, side) else ()


class UsePower(Step, frozen=True, tag="use-power"):
    """The power of an action, if nothing has come between that stops it."""

    power: Invoke

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        fighter, target = state.pieces[self.power.owner], self.power.target
        power, terms = (
            Power(state, self.power.held(state)),
            {"piece": fighter.id, "ability": self.power.ability},
        )
        if not fighter.efficient:
            yield say(rules.INTERRUPTED, "interrupted", **terms)
        elif power.ability.names_a_target and target not in power.targets():
            yield say(rules.TIMING, "power-lapses", target=target, **terms)
        else:
            return state, (self.power,)
        return state, ()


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
