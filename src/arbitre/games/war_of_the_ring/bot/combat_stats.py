"""What a formation brings to a fight, with its figures as abilities leave them. It never asks the table."""

from functools import lru_cache
from math import prod
from typing import NamedTuple

from arbitre.games.war_of_the_ring.rules.combat import blows, companies
from arbitre.games.war_of_the_ring.rules.combat.charging import printed_bonus
from arbitre.games.war_of_the_ring.rules.combat.courage import TO_PASS
from arbitre.games.war_of_the_ring.rules.combat.losses import saves_in
from arbitre.games.war_of_the_ring.rules.combat.melee import speed_of
from arbitre.games.war_of_the_ring.rules.combat.monsters import table_in
from arbitre.games.war_of_the_ring.rules.combat.wounds import NEVER, shield_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit.abilities import Change, Modifiers

_ROLLS_TO_KILL = {6: 2.5, 15: 7.0}
"""About how many rolls on its table kill a monster, by the total that does."""
_ROLLS_A_SHIFT = 0.25
"""The share of those that each point off the rolls adds."""
_TOPICS = (
    *blows.TOPICS,
    "speed",
    "charge",
    "defence",
    "shield",
    "no shield",
    "save",
    "resilience",
    "wound-table",
    "monster",
)
_WITH_COURAGE = (*_TOPICS, "courage")
"""Courage counts here only against blows that ignore armour."""


class Arms(NamedTuple):
    """How one company strikes."""

    fight: int = 0
    strength: int = 0
    dice: int = 0
    charge_dice: int | None = blows.CHARGE_BONUS
    """None if a charge brings it nothing at all."""
    support: int = blows.SUPPORT
    to_hit: int = 0
    hit_on: int = NEVER
    rerolls_misses: bool = False
    rerolls_ones: bool = False
    follow_up: int = 0
    ignores_armour: bool = False
    ignores_resilience: bool = False

    @classmethod
    def of(cls, effects: Modifiers, fight: int, strength: int) -> "Arms":
        if not effects:
            return cls(fight, strength)
        charge_dice = effects.value("charge-bonus", blows.CHARGE_BONUS)
        return cls(
            fight=effects.value("fight", fight),
            strength=effects.value("strength", strength),
            dice=effects["dice"],
            charge_dice=None if effects.forbids("charge-bonus") else charge_dice,
            support=effects.value("support", blows.SUPPORT),
            to_hit=effects["to-hit"],
            hit_on=effects.value("hit-on", NEVER),
            rerolls_misses=effects.rerolls("hit"),
            rerolls_ones=effects.rerolls("hit", "ones"),
            follow_up=effects["follow-up"],
            ignores_armour=effects.waives("armour"),
            ignores_resilience=effects.waives("resilience"),
        )


class CombatStats(NamedTuple):
    worth: float
    """Of each model; of each roll on its table, for a monster."""
    lives: float
    models: int
    companies: int
    files: int
    ranks: int
    kind: str
    speed: int
    charge: int
    """The inches that it adds to a charge's die."""
    attacks: float
    """Of a company, on average."""
    arms: Arms
    command: Arms
    defence: int
    shield: int
    courage: int
    resilience: int
    unsaved: float
    """The share of hits that get past its saves."""
    pikes: bool
    published: bool
    outflanking: tuple[int, int]
    """The dice of each company against a flank, and against the rear."""


def worth(piece: Formation) -> float:
    profile = piece.profile
    return profile.points or 25.0 * profile.companies * (1 if profile.kind == "infantry" else 2)


def combat_stats(
    state: Battle,
    formation: Formation,
    foe: Formation | None = None,
    situation: tuple[str, ...] = ("in-melee",),
) -> CombatStats:
    """Against a given `foe`, or any. The situation may name what would hold by then, such as `charging`."""
    other = foe.id if foe else None
    situation = (*situation, formation.as_itself, foe.as_foe) if foe else situation
    topics = _WITH_COURAGE if "waive armour" in state.setup.clauses.topics else _TOPICS
    shared = own = state.effects(formation, *topics, situation=situation, other=other, ask=False)
    fights, points = (formation.profile.fight,) * 2, worth(formation)
    if formation.heroes:
        own = companies.with_heroes(state, formation, shared, blows.TOPICS, situation, other, ask=False)
        fights = (
            companies.printed_fight(state, formation, False, shared, ask=False),
            companies.printed_fight(state, formation, True, shared, ask=False),
        )
        points = sum(map(worth, state.heroes_in(formation)), points)
    return _stats(
        formation,
        points,
        (shared.changes, own.changes),
        fights,
        shield_of(state, formation, shared),
        printed_bonus(state, formation),
        state.published,
        (state.options.flank, state.options.rear),
    )


@lru_cache(maxsize=4096)
def _stats(
    formation: Formation,
    points: float,
    changes: tuple[tuple[Change, ...], tuple[Change, ...]],
    fights: tuple[int, ...],
    shield: int,
    charge: int,
    published: bool,
    outflanking: tuple[int, int],
) -> CombatStats:
    """`changes` and `fights` are those of an ordinary company, then of the command company."""
    profile, ranks = formation.profile, formation.ranks
    effects, command = map(Modifiers.of, changes)
    life = float(formation.life)
    if profile.kind == "monster" and (table := table_in(effects, formation)):
        life = _ROLLS_TO_KILL[table.deadly] * max(0.4, 1 - _ROLLS_A_SHIFT * effects["monster"])
    return CombatStats(
        worth=points / life,
        lives=(formation.life - formation.wounds) * life / formation.life,
        models=ranks.models,
        companies=ranks.companies,
        files=ranks.files,
        ranks=ranks.ranks,
        kind=formation.fights_as,
        speed=speed_of(formation, effects),
        charge=effects.value("charge", charge),
        attacks=blows.attacks_of(formation, ranks.models) / max(1, ranks.companies),
        arms=Arms.of(effects, fights[0], profile.strength),
        command=Arms.of(command, fights[1], profile.strength),
        defence=effects.value("defence", profile.defence),
        shield=shield,
        courage=effects.value("courage", profile.courage),
        resilience=max(1, effects.value("resilience", profile.resilience)),
        unsaved=prod([(need - 1) / 6 for need, _ in saves_in(effects)]),
        pikes=profile.pikes,
        published=published,
        outflanking=outflanking,
    )


def chance_of_passing(state: Battle, piece: Formation, situation: tuple[str, ...] = ()) -> float:
    """A Courage test."""
    piece = state.pieces[state.place_of(piece.id)]
    topics = ("courage", "leadership", "test", "reroll courage", "waive courage-test")
    effects = state.effects(piece, *topics, situation=situation, ask=False)
    if effects.waives("courage-test"):
        return 1.0
    own = [it.profile.courage for it in (piece, *state.heroes_in(piece))]
    need = TO_PASS - effects.value("courage", max([*own, effects.value("leadership", 0)])) - effects["test"]
    chance = sum([6 - abs(total - 7) for total in range(max(2, need), 13)]) / 36
    return chance * (2 - chance) if effects.rerolls("courage") else chance
