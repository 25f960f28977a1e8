"""The orders of a side's part that use up no formation's action: casting, joining and leaving."""

from collections.abc import Iterator, Mapping
from random import Random

from arbitre.games.war_of_the_ring.commands import Cast, Join, Leave
from arbitre.games.war_of_the_ring.rules import heroes, magic
from arbitre.games.war_of_the_ring.rules.field import movement
from arbitre.games.war_of_the_ring.rules.field.sample_moves import exits
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Command, Step

FreeOrder = Cast | Join | Leave
COMMANDS: Mapping[str, tuple[type[Command], ...]] = {"move": (Cast, Join, Leave), "shoot": (), "charge": ()}
"""By phase."""


def able(state: Battle, side: str) -> list[Formation]:
    """The pieces that may give such orders in this phase."""
    pieces = state.pieces_of(side) if state.phase == "move" else []
    return [
        piece for piece in pieces if piece.profile.kind == "hero" and state.standing(piece.host or piece.id)
    ]


def any_left(state: Battle, side: str) -> bool:
    """It is the same on either kind of table."""
    return any(magic.may_cast(hero) or heroes.may_transfer(state, hero) for hero in able(state, side))


def actor(command: FreeOrder) -> str:
    return command.hero


def plan(state: Battle, command: FreeOrder, lenient: bool = False) -> Step:
    """Its `actor` is in play, and on the side whose part it is."""
    hero = state.pieces[command.hero]
    match command:
        case Cast():
            return magic.plan(state, hero, command)
        case Join():
            return heroes.plan_joining(state, hero, state.pieces[command.formation], lenient)
    return heroes.plan_leaving(state, hero, command.to, lenient)


def orders(state: Battle, side: str) -> Iterator[Command]:
    """Each of them is legal."""
    for hero in able(state, side):
        yield from magic.possible_casts(state, hero)
        yield from _transfers(state, hero)


def proposals(state: Battle, side: str, random: Random) -> Iterator[Command]:
    if state.phase == "move" and random.random() < 0.1 and (leaders := able(state, side)):
        hero = random.choice(leaders)
        casts = magic.possible_casts(state, hero) if random.random() < 0.6 else ()
        if options := [*casts] or [*_transfers(state, hero)]:
            yield random.choice(options)


def movable(state: Battle, side: str) -> list[str]:
    """The heroes that may be dragged out of their formations."""
    return [hero.id for hero in able(state, side) if hero.host and "leave" not in hero.deeds]


def _transfers(state: Battle, hero: Formation) -> Iterator[Command]:
    if "leave" in hero.deeds if hero.host else hero.disordered:
        return
    most = movement.allowance(state, hero)
    if "join" not in hero.deeds:
        for host in state.table.near(hero.host or hero.id, most, heroes.possible_hosts(state, hero)):
            yield Join(hero.id, host)
    if hero.host:
        yield from exits(state, hero, most)
