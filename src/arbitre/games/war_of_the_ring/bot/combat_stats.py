"""What a formation brings to a fight, with its figures as abilities leave them. It never asks the table."""

from math import prod
from typing import NamedTuple

from arbitre.games.war_of_the_ring.rules.combat import blows, companies
from arbitre.games.war_of_the_ring.rules.combat.charging import charge_bonus
from arbitre.games.war_of_the_ring.rules.combat.courage import TO_PASS
from arbitre.games.war_of_the_ring.rules.combat.losses import saves_of
from arbitre.games.war_of_the_ring.rules.combat.melee import speed_of
from arbitre.games.war_of_the_ring.rules.combat.monsters import table_of
from arbitre.games.war_of_the_ring.rules.combat.wounds import NEVER, shield_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit.abilities import Modifiers

_ROLLS_TO_KILL = {6: 2.5, 15: 7.0}
"""About how many rolls on its table kill a monster, by the total that does."""
_ROLLS_A_SHIFT = 0.25
"""The share of those that each point off the rolls adds."""
_GUARD = ("defence", "resilience", "courage", "monster", "no shield")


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
    profile, ranks, other = formation.profile, formation.ranks, foe.id if foe else None
    situation = (*situation, formation.as_itself, foe.as_foe) if foe else situation
    guard = state.effects(formation, *_GUARD, situation=situation, other=other, ask=False)
    life = float(formation.life)
    if table := table_of(state, formation, ask=False):
        life = _ROLLS_TO_KILL[table.deadly] * max(0.4, 1 - _ROLLS_A_SHIFT * guard["monster"])
    arms = _arms(state, formation, False, situation, other)
    saves = saves_of(state, formation, situation, other, ask=False)
    return CombatStats(
        worth=sum(map(worth, (formation, *state.heroes_in(formation)))) / life,
        lives=(formation.life - formation.wounds) * life / formation.life,
        models=ranks.models,
        companies=ranks.companies,
        files=ranks.files,
        ranks=ranks.ranks,
        kind=formation.fights_as,
        speed=speed_of(state, formation, ask=False),
        charge=charge_bonus(state, formation),
        attacks=blows.attacks_of(formation, ranks.models) / max(1, ranks.companies),
        arms=arms,
        command=_arms(state, formation, True, situation, other) if formation.heroes else arms,
        defence=guard.value("defence", profile.defence),
        shield=shield_of(state, formation, guard),
        courage=guard.value("courage", profile.courage),
        resilience=max(1, guard.value("resilience", profile.resilience)),
        unsaved=prod([(need - 1) / 6 for need, _ in saves]),
        pikes=profile.pikes,
        published=state.published,
        outflanking=(state.options.flank, state.options.rear),
    )


def _arms(
    state: Battle, piece: Formation, command: bool, situation: tuple[str, ...], other: str | None
) -> Arms:
    effects = companies.effects(
        state, piece, command, *blows.TOPICS, situation=situation, other=other, ask=False
    )
    return Arms.of(
        effects, companies.printed_fight(state, piece, command, effects, ask=False), piece.profile.strength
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
