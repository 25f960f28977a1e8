"""The command company, which has its heroes' effects as well as its formation's."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Asking, say
from arbitre.kit.abilities import Change, Modifiers, Situation

_PERSONAL = frozenset(("fight", "strength", "dice", "rerolls", "courage"))
"""Under the source's rules, what a hero's own abilities add to these is his alone. Library rules say more."""


def effects(
    state: Battle,
    piece: Formation,
    command: bool,
    *topics: str,
    situation: Situation = (),
    other: str | None = None,
    ask: bool = True,
) -> Modifiers:
    """Those on a formation's `command` company, or on any other."""
    shared = state.effects(piece, *topics, situation=situation, other=other, ask=ask)
    return with_heroes(state, piece, shared, topics, situation, other, ask) if command else shared


def with_heroes(
    state: Battle,
    piece: Formation,
    shared: Modifiers,
    topics: tuple[str, ...],
    situation: Situation,
    other: str | None,
    ask: bool = True,
) -> Modifiers:
    """The command company's effects, given those that are `shared` by all."""
    changes = shared.changes
    for hero in state.heroes_in(piece):
        if own := state.effects(hero, *topics, situation=situation, other=other, ask=ask):
            changes += tuple(brought(state, own, changes))
    return Modifiers.of(changes, topics) if len(changes) > len(shared.changes) else shared


def brought(state: Battle, own: Modifiers, shared: tuple[Change, ...]) -> Iterator[Change]:
    """Those of a hero's `own` effects that his company would not have without him."""
    for change in own.changes:
        if not any(_clause(change) == _clause(other) for other in shared):
            if not (state.published or _from_a_library(state, change)):
                change = replace(
                    change, amounts=tuple([it for it in change.amounts if it[0] not in _PERSONAL])
                )
            if change.amounts:
                yield change


def _clause(change: Change) -> tuple[str, ...]:
    return (change.ability, *[key for key, _ in change.amounts])


def _from_a_library(state: Battle, change: Change) -> bool:
    ability = state.setup.clauses.possible.get(change.owner, {}).get(change.ability)
    return bool(ability and ability.rule)


def printed_fight(state: Battle, piece: Formation, command: bool, bans: Modifiers, ask: bool = True) -> int:
    """Its heroes lend theirs to the command company or, under the source's rules, to all."""
    fight = piece.profile.fight
    if piece.heroes and (command or not state.published) and not bans.forbids("heroes-fight"):
        for hero in state.heroes_in(piece):
            if hero.profile.fight > fight and not state.effects(hero, "no heroes-fight", ask=ask):
                fight = hero.profile.fight
    return fight


def told(piece: str, effects: Modifiers, figure: str, printed: int) -> Asking[int]:
    """A figure as effects leave it. The log names the abilities that changed it."""
    value = effects.value(figure, printed)
    if value != printed:
        terms = {"figure": figure, "value": value, "printed": printed}
        yield say(rules.ABILITY, "figure-changed", piece=piece, ability=effects.causes(figure), **terms)
    return value
