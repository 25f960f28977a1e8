"""The orders of a side's part that use up no formation's action: powers, spells, joining and leaving."""

from collections.abc import Iterator, Mapping
from random import Random
from typing import get_args

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.commands import Cast, Join, Leave
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.heroics import heroes, magic
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Command, Refused, Step
from arbitre.kit.abilities import Power, Triggered, Use

FreeOrder = Cast | Join | Leave | Use
FREE_ORDERS = get_args(FreeOrder)
COMMANDS: Mapping[str, tuple[type[Command], ...]] = {
    "move": (Cast, Join, Leave, Use),
    "shoot": (Use,),
    "charge": (),
}
"""By phase."""


def able(state: Battle, side: str) -> list[Formation]:
    """The heroes and the wizards, who give their orders in the move."""
    if state.phase != "move":
        return []
    gifted = state.setup.clauses.powers_of
    return [
        piece
        for piece in state.pieces_of(side)
        if (piece.profile.kind == "hero" or gifted[piece.id]) and state.standing(piece.host or piece.id)
    ]


def _powers(state: Battle, side: str) -> Iterator[Power]:
    """Those of this phase that have a use left and can be paid for."""
    for power in Power.of_side(state, side, state.phase):
        if power.available and state.standing(state.place_of(power.piece.id)):
            yield power


def uses(state: Battle, side: str) -> Iterator[Use]:
    for power in _powers(state, side):
        for target in power.useful_targets() if power.ready else ():
            yield Use(power.piece.id, power.ability.id, target)


def any_left(state: Battle, side: str) -> bool:
    """It is the same on either kind of table."""
    return any(_powers(state, side)) or any(
        heroes.may_transfer(state, hero) or (magic.may_cast(state, hero) and magic.spells_left(state, hero))
        for hero in able(state, side)
    )


def actor(command: FreeOrder) -> str:
    return command.piece if isinstance(command, Use) else command.hero


def plan(state: Battle, command: FreeOrder, lenient: bool = False) -> Step:
    """Its `actor` is in play, and on the side whose part it is."""
    piece = state.pieces[actor(command)]
    match command:
        case Use():
            return _plan_use(state, piece, command)
        case Cast():
            return magic.plan(state, piece, command)
        case Join():
            return heroes.plan_joining(state, piece, state.pieces[command.formation], lenient)
    return heroes.plan_leaving(state, piece, command.to, lenient)


def _plan_use(state: Battle, piece: Formation, order: Use) -> Step:
    power = Power.named(state, piece, order.power)
    ability, terms = power.ability, {"piece": piece.id, "ability": power.ability.id}
    if ability.use == "spell" and state.phase == "move":
        return magic.plan(state, piece, Cast(piece.id, ability.id, order.target))
    if ability.use != state.phase:
        raise Refused(
            rules.EPIC, "power-not-now", phase="move" if ability.use == "spell" else ability.use, **terms
        )
    if power.used_up or might.epic_deed(ability.id) in piece.deeds:
        raise Refused(rules.EPIC, "power-spent", **terms)
    if not power.available:
        raise Refused(rules.MIGHT, "not-enough-might", piece=piece.id, might=might.might_of(state, piece))
    power.check(order.target)
    target = order.target if ability.names_a_target else None
    if target not in power.useful_targets():
        raise Refused(rules.EPIC, "power-idle", **terms)
    return Triggered(piece.id, ability.id, target)


def orders(state: Battle, side: str) -> Iterator[Command]:
    """Each of them is legal."""
    yield from uses(state, side)
    for hero in able(state, side):
        yield from magic.possible_casts(state, hero)
        yield from heroes.transfers(state, hero)


def proposals(state: Battle, side: str, random: Random) -> Iterator[Command]:
    if state.phase == "move" and random.random() < 0.1 and (leaders := able(state, side)):
        hero = random.choice(leaders)
        casts = magic.possible_casts(state, hero) if random.random() < 0.6 else ()
        if options := [*casts] or [*heroes.transfers(state, hero)]:
            yield random.choice(options)
    if random.random() < 0.1 and (powers := list(uses(state, side))):
        yield random.choice(powers)


def movable(state: Battle, side: str) -> list[str]:
    """The heroes that may be dragged out of their formations."""
    return [hero.id for hero in able(state, side) if hero.host and heroes.may_transfer(state, hero)]
