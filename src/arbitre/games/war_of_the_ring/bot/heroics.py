"""What bots make of heroes: their powers and spells, heroic actions, duels, and the Might that they spend."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from itertools import product

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.combat_stats import combat_stats, worth
from arbitre.games.war_of_the_ring.bot.expected_gains import charge_gain, losses
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.choices import PartChoice
from arbitre.games.war_of_the_ring.rules.combat.ability_hits import BLAST_STRENGTH
from arbitre.games.war_of_the_ring.rules.combat.losses import resilience_of
from arbitre.games.war_of_the_ring.rules.heroics import duels, heroes, magic, powers
from arbitre.games.war_of_the_ring.rules.heroics.heroic import HeroicWindow
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Candidate, Pass
from arbitre.kit.abilities import Deed, Power, Valuation, power_worth

KILL_SHARE = 0.25
"""The share of a piece's worth that only its destruction takes."""
STRIKING_DISTANCE = 12.0
_WORTH_A_THOUGHT = 1.0


def _fights(state: Battle, piece: Formation) -> float:
    formation = state.pieces[state.place_of(piece.id)]
    if not state.standing(formation.id):
        return 0.0
    if state.foes_touching(formation):
        return 1.0
    if state.phase == "melee":
        return 0.0
    return 0.6 if state.table.near(formation.id, STRIKING_DISTANCE, state.foes(piece.side)) else 0.0


def _for_its_owner(state: Battle, deed: Deed, harm: float) -> float:
    """What harm to the deed's target is worth to the side that does it."""
    return -harm if state.pieces[deed.target].side == state.setup.clauses.sides[deed.owner] else harm


def _bearer(state: Battle, deed: Deed) -> Formation | None:
    return state.pieces.get(deed.owner) or state.pieces.get(deed.context.piece or "")


def _blast(state: Battle, deed: Deed) -> float:
    if not state.standing(deed.target):
        return 0.0
    theirs = combat_stats(state, state.pieces[deed.target])
    lost = losses(deed.amounts["blast"], deed.amounts.get("strength", BLAST_STRENGTH), theirs, shielded=False)
    return _for_its_owner(state, deed, theirs.worth * lost)


def _hits(state: Battle, deed: Deed) -> float:
    target, hits = state.pieces[deed.target], deed.amounts["hits"]
    if target.host:
        return _for_its_owner(state, deed, worth(target) * (hits > resilience_of(state, target, ask=False)))
    theirs = combat_stats(state, target)
    return _for_its_owner(state, deed, theirs.worth * min(hits / theirs.resilience, theirs.lives))


@cache
def _chance_of_hits(dice: int, hits: int) -> float:
    """That so many dice on the duel's table put at least so many hits on the loser."""
    if hits <= 0 or not dice:
        return float(hits <= 0)
    return sum([_chance_of_hits(dice - 1, hits - own) for _, own in duels.TABLE.values()]) / 6


def _duel_gain(state: Battle, hero: Formation, rival: Formation) -> float:
    """The points that it should destroy, less those that it should lose."""
    (dice, *own), (their_dice, *theirs) = (
        duels.skill(state, *pair, False) for pair in ((hero, rival), (rival, hero))
    )
    gain = 0.0
    for die, their_die in product(range(1, 7), repeat=2):
        chance = (die**dice - (die - 1) ** dice) * (their_die**their_dice - (their_die - 1) ** their_dice)
        margin = die + sum(own) - their_die - sum(theirs)
        loser, blows = rival if margin > 0 else hero, min(abs(margin), duels.MOST_DICE)
        slain = _chance_of_hits(blows, resilience_of(state, loser, ask=False) + 1)
        gain += chance * slain * worth(loser) * (1 if margin > 0 else -1)
    return gain / 6.0 ** (dice + their_dice)


def _duel(state: Battle, deed: Deed) -> float:
    hero = _bearer(state, deed)
    rivals = duels.rivals(state, hero, state.pieces[deed.target]) if hero else ()
    return max([_duel_gain(state, hero, state.pieces[id]) for id in rivals if hero], default=0.0)


def _stand_in(state: Battle, deed: Deed) -> float:
    guard, ward, rival = (
        state.pieces[id or deed.owner] for id in (deed.owner, deed.context.piece, deed.context.other)
    )
    return _duel_gain(state, guard, rival) - _duel_gain(state, ward, rival)


def _surcharge(state: Battle, deed: Deed) -> float:
    sides = state.setup.clauses.sides
    own = sides[deed.context.piece or deed.owner] == sides[deed.owner]
    return 2 * might.WORTH * deed.amounts["surcharge"] * (-1 if own else 1)


def _join(state: Battle, deed: Deed) -> float:
    """It takes a hero out of a fight that may be its last, or saves one that has just fallen."""
    hero = _bearer(state, deed)
    if hero is None or state.foes_touching(state.pieces[deed.target]):
        return 0.0
    host = state.pieces[state.place_of(hero.id)]
    return worth(hero) * host.wounds / host.life / 2 if state.foes_touching(host) else 0.0


VALUATION = Valuation(
    piece=lambda _, piece: worth(piece),
    fights=_fights,
    kill_share=KILL_SHARE,
    effects={
        "blast": _blast,
        "hits": _hits,
        "duel": _duel,
        "stand_in": _stand_in,
        "surcharge": _surcharge,
        "join": _join,
    },
)


def free_orders(choice: PartChoice) -> list[Candidate]:
    """Powers first, since they may help the spells. In the move: before the army moves, and again after."""
    state, side = choice.state, choice.seat
    if choice.piece or (
        state.phase == "move" and choice.ready() and len(choice.waiting) < len(state.formations(side))
    ):
        return []
    uses = [
        Candidate(use, power_worth(Power.named(state, state.pieces[use.piece], use.power), use.target))
        for use in powers.uses(state, side)
    ]
    able = powers.able(state, side)
    casts = (
        Candidate(it, _spell_gain(state, it)) for wizard in able for it in magic.possible_casts(state, wizard)
    )
    return _best(uses) or [join for hero in able for join in _joins(state, hero)] or _best(casts)


def _best(candidates: Iterable[Candidate]) -> list[Candidate]:
    best = max(candidates, key=lambda candidate: candidate.prospect, default=None)
    return [best] if best and best.prospect > _WORTH_A_THOUGHT else []


def _joins(state: Battle, hero: Formation) -> Iterator[Candidate]:
    """A lone hero seeks a formation."""
    for order in () if hero.host else heroes.transfers(state, hero):
        if isinstance(order, commands.Join):
            yield Candidate(order, worth(state.pieces[order.formation]) / 10)


def _spell_gain(state: Battle, cast: commands.Cast) -> float:
    power = Power(state, state.setup.clauses.held(cast.hero, cast.spell))
    gain = power_worth(power, cast.target or state.place_of(cast.hero))
    if gain <= _WORTH_A_THOUGHT:
        return gain
    chance = max(0, min(7 - magic.score_needed(state, state.pieces[cast.hero], cast.spell, ask=False), 6)) / 6
    # In the published game a failure costs only the spells that would have followed.
    return gain * ((1 + chance) / 2 if state.published else chance)


def heroic_calls(
    window: HeroicWindow, best_charge: Callable[[Battle, Formation], float]
) -> Iterator[Candidate]:
    """Might is worth spending to charge before being charged, to press a fight, or on a promising duel."""
    state = window.state
    yield Candidate(Pass())
    for order in (
        window.legal_among(window.possible_reactions()) if state.phase in ("charge", "melee") else ()
    ):
        if isinstance(order, commands.Duel):
            hero, situation = state.pieces[order.hero], duels.CALLED
            gain = _duel_gain(state, hero, state.pieces[order.rival])
        elif isinstance(order, commands.Heroic):
            hero, situation = state.pieces[order.hero], window.situation
            formation = state.pieces[state.place_of(order.formation or order.hero)]
            gain = (
                _second_blow(state, formation)
                if state.phase == "melee"
                else best_charge(state, formation) / 3
            )
        if (gain := gain - might.WORTH * might.price(state, hero, situation)) > 0:
            yield Candidate(order, gain, Pass())


def _second_blow(state: Battle, formation: Formation) -> float:
    own, theirs = (
        combat_stats(state, formation),
        combat_stats(state, state.pieces[state.foes_touching(formation)[0]]),
    )
    if charge_gain(own, theirs, "front") <= 0:
        return 0.0
    dice = own.files * own.attacks
    return theirs.worth * losses(dice, own.arms.strength, theirs) / 2


def resistance(window: magic.ResistWindow) -> Iterator[Candidate]:
    state, casting = window.state, window.casting
    harm = power_worth(Power(state, state.setup.clauses.held(casting.wizard, casting.spell)), casting.target)
    chance = (7 - magic.WILL_OF_IRON) / 6
    yield Candidate(Pass())
    for order in window.possible_reactions():
        cost = might.WORTH * might.price(state, state.pieces[order.hero], magic.RESISTING)
        yield Candidate(order, chance * harm - cost, Pass())


def shifts(window: might.MightWindow) -> Iterator[Candidate]:
    """It spends the fewest points that turn a failure into a success. Extra hits show in the position."""
    yield Candidate(Pass())
    need = 6 if window.purpose == "panic" and window.need is None else window.need
    for points, result in window.shifts.items():
        if points > 0 and (need is None or result >= need):
            yield Candidate(commands.Might(points), 0.0 if need is None else 2.5 * might.WORTH)
            if window.purpose != "charge":
                return
