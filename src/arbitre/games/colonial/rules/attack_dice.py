"""How many dice a unit throws in an attack, what they need, and what helps or hinders it."""

from arbitre.games.colonial.state import FIGHTING, FIRING, FOUGHT, Battle, Unit
from arbitre.kit import Asking, say
from arbitre.kit.abilities import Handful, Modifiers, Situation, Throw, effects_on

FIRE_DIE = 10
FIGHT_DICE = {"flank": 2, "rear": 4, "mounted": 2, "ferocious": 2, "cover": -1}
_LOWEST_HIT = 2
"""A 1 always misses."""


def hindrances(state: Battle, firer: Unit, target: Unit, ask: bool = False) -> list[str]:
    """Each has one hit rerolled, as the target's cover does."""
    holds = {
        "firer-moved": firer.moved and not state.waives(firer, "moving-fire", FIRING, target.id, ask),
        "firer-shaken": firer.shaken,
        "firer-skirmisher": firer.profile.skirmisher,
        "target-skirmisher": target.profile.skirmisher,
        "target-gun": target.profile.kind == "gun",
    }
    return [name for name in holds if holds[name]]


def has_flanks(state: Battle, defender: Unit, attacker: Unit, ask: bool = False) -> bool:
    return not (defender.has("square") or state.waives(defender, "flanks", FOUGHT, attacker.id, ask))


def advantages(attacker: Unit, defender: Unit, arc: str, cover: bool) -> list[str]:
    """The rows of `FIGHT_DICE` that apply. `arc` is the front, for a defender that has no flanks."""
    open_foot = defender.profile.kind == "foot" and not defender.has("square")
    holds = {
        "flank": arc == "flank",
        "rear": arc == "rear",
        "mounted": attacker.profile.kind == "mounted" and open_foot,
        "ferocious": attacker.profile.ferocious,
        "cover": cover,
    }
    return [name for name in holds if holds[name]]


def fire_dice(
    state: Battle, firer: Unit, target: Unit, hexes: int, ask: bool = False
) -> tuple[Handful, Modifiers]:
    """With the effects on them."""
    topics = ("fire", "to-hit", "hits-scored", "reroll fire")
    effects = effects_on(state, firer, *topics, situation=FIRING, other=target.id, ask=ask)
    dice = effects.value("fire", firer.profile.fire * state.figure(firer, "bases", FIRING, target.id, ask))
    need = max(_LOWEST_HIT, hexes + 1 - effects["to-hit"])
    watched = (1,) if effects.rerolls("fire", "ones") and need <= FIRE_DIE else ()
    return Handful(firer.id, "fire", max(0, dice), need, watched, FIRE_DIE), effects


def fight_dice(
    state: Battle, unit: Unit, foe: Unit, situation: Situation = FIGHTING, bonus: int = 0, ask: bool = False
) -> tuple[Handful, Modifiers]:
    """With the effects on them. A 6 always hits."""
    topics = ("fight", "to-hit", "hits-scored", "hits-per-six", "reroll fight")
    effects = effects_on(state, unit, *topics, situation=situation, other=foe.id, ask=ask)
    cohesion, bases = (
        state.cohesion(unit, situation, foe.id, ask),
        state.figure(unit, "bases", situation, foe.id, ask),
    )
    dice = effects.value("fight", cohesion * bases) + bonus
    need = min(6, max(_LOWEST_HIT, state.options.fight_score + unit.wounds - effects["to-hit"]))
    watched = (1,) * effects.rerolls("fight", "ones") + (6,) * bool(effects["hits-per-six"])
    return Handful(unit.id, "fight", max(0, dice), need, watched), effects


def thrown(state: Battle, dice: Handful, effects: Modifiers, rule: str) -> Asking[Throw]:
    """No die is rerolled twice: a reroll of misses and one of hits cancel out."""
    roll = dice.purpose
    throw = yield from dice.thrown(state, rule)
    misses, ones, hits = (
        effects.rerolls(roll),
        effects.rerolls(roll, "ones"),
        effects.rerolls(roll, "successes"),
    )
    again = throw.successes if hits else dice.dice - throw.successes if misses else throw.ones
    if (misses or ones) == hits or not again:
        return throw
    yield say(rule, "rerolls-dice", piece=dice.piece, dice=again, cards=effects.causes(f"reroll {roll}"))
    return (yield from dice.rerolled(state, throw, rule, "successes" if hits else "" if misses else "ones"))


def hits_scored(piece: str, hits: int, effects: Modifiers, rule: str, sixes: int = 0) -> Asking[int]:
    """Abilities add to the hits of a roll that has scored any, or take some away."""
    if not hits or not (more := effects["hits-scored"] + sixes * effects["hits-per-six"]):
        return hits
    causes = [*effects.causes("hits-scored"), *(effects.causes("hits-per-six") if sixes else ())]
    yield say(rule, "hits-changed", piece=piece, by=max(more, -hits), hits=max(0, hits + more), cards=causes)
    return max(0, hits + more)
