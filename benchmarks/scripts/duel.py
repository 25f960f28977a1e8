"""Blunt rules for the duel."""

from collections.abc import Callable, Iterable
from typing import Any

from arbitre.games.duel.commands import Attack, Dodge, Lead, Parry
from arbitre.games.duel.rules.choices import WhichDefence, WhichLead
from arbitre.games.duel.rules.go_choice import WhichAttack
from arbitre.games.duel.state import Fighter
from arbitre.kit import Command, Pass, Request
from benchmarks.scripts.matches import Script


def always(*kinds: type[Command]) -> Script:
    return lambda request, usual: [command for command in usual if isinstance(command, kinds)]


def strike(first: Callable[[Fighter], Any]) -> Script:
    """The foe that comes first by this key. The tactician settles ties, and picks the weapon."""

    def script(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
        if not (usual and isinstance(usual[0], Attack)):
            return ()
        attacks = [command for command in usual if isinstance(command, Attack)]
        return sorted(attacks, key=lambda attack: first(request.state.pieces[attack.target]))

    return script


def hold_back(when: Callable[[WhichAttack], object]) -> Script:
    return lambda request, usual: [Pass()] if isinstance(request, WhichAttack) and when(request) else []


def lead_with_the_quickest(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    if not isinstance(request, WhichLead):
        return ()
    state, fighter = request.state, request.fighter
    return [Lead(max(fighter.leads, key=lambda weapon: state.score(fighter, weapon, "initiative")))]


def parry_with_the_best_weapon(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    if not isinstance(request, WhichDefence):
        return ()
    state, fighter = request.state, request.fighter
    best = max(fighter.arms, key=lambda weapon: state.score(fighter, weapon, "damage"))
    return [request.order(guard) for guard in request.guards if guard.parries and guard.hand == best]


def surest_defence(request: Request[Any], usual: list[Command]) -> Iterable[Command]:
    return request.candidates() if isinstance(request, WhichDefence) else ()


def _left(fighter: Fighter) -> int:
    return fighter.life - fighter.wounds


SCRIPTS: dict[str, Script] = {
    "strike the hardest hitter": strike(
        lambda foe: -max([it.damage for it in foe.profile.weapons], default=0)
    ),
    "strike the nearest to falling": strike(_left),
    "strike the costliest": strike(lambda foe: (-foe.worth, _left(foe))),
    "strike the least armoured": strike(lambda foe: (foe.profile.armour, _left(foe))),
    "strike whoever has fewest hands": strike(lambda foe: len(foe.ready)),
    "strike whoever has most hands": strike(lambda foe: -len(foe.ready)),
    "strike whoever has yet to act": strike(lambda foe: foe.activated),
    "strike in the order of the list": strike(lambda foe: foe.id),
    "wait for the left-overs": hold_back(lambda go: go.state.phase == "attacks"),
    "hold back when badly hurt": hold_back(
        lambda go: go.fighter.at_half_life and go.state.phase == "attacks"
    ),
    "keep the last hand while a foe has one": hold_back(
        lambda go: go.fighter.spent and any(foe.ready and not foe.activated for foe in go.foes)
    ),
    "always parry": always(Parry),
    "always dodge": always(Dodge),
    "always the surest defence": surest_defence,
    "parry with the best weapon": parry_with_the_best_weapon,
    "lead with the quickest weapon": lead_with_the_quickest,
}
