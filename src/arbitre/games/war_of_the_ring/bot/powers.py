"""What bots make of abilities: the worth of this game's own effects, and which powers and spells to use."""

from collections.abc import Iterable

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot import staging
from arbitre.games.war_of_the_ring.bot.chances import chance_to_reach
from arbitre.games.war_of_the_ring.bot.matchups import out_of_arc
from arbitre.games.war_of_the_ring.bot.stakes import KILL_SHARE, Fighter, Stakes, worth
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.choices import PartChoice
from arbitre.games.war_of_the_ring.rules.combat.ability_hits import BLAST_STRENGTH, Blast
from arbitre.games.war_of_the_ring.rules.combat.charging import charge_bonus
from arbitre.games.war_of_the_ring.rules.combat.losses import Hits
from arbitre.games.war_of_the_ring.rules.heroics import duels, magic, powers
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Candidate, Step
from arbitre.kit.abilities import Deed, Power, Valuation, power_worth
from arbitre.kit.trays import MeasuredFormations

_STRIKING_DISTANCE = 12.0
_DASHING = 16.0
CROSSING = 0.05
"""The share of an enemy's worth that a dash over it should take."""
_WORTH_A_THOUGHT = 1.0


def _fights(state: Battle, piece: Formation) -> float:
    formation = state.pieces[state.place_of(piece.id)]
    if not state.standing(formation.id):
        return 0.0
    if state.foes_touching(formation):
        return 1.0
    if state.phase == "melee":
        return 0.0
    table, near = state.table, state.table.near(formation.id, _STRIKING_DISTANCE, state.foes(piece.side))
    if not (near and isinstance(table, MeasuredFormations)):
        return 0.6 * bool(near)
    body, bonus = table.body(formation.id), charge_bonus(state, formation)
    gaps = [body.gap(tray) for tray in map(table.body, near) if not out_of_arc(body, tray)]
    return 0.25 + 0.65 * chance_to_reach(min(gaps, default=_STRIKING_DISTANCE), bonus, state.published)


def _bearer(state: Battle, deed: Deed) -> Formation | None:
    return state.pieces.get(deed.owner) or state.pieces.get(deed.context.piece or "")


def _cost(state: Battle, fighter: Fighter, toll: staging.Toll) -> float:
    return fighter.suffers(toll) + sum(
        [chance * worth(state, state.pieces[id]) for id, chance in toll.heroes]
    )


def _harm(state: Battle, deed: Deed, step: Step) -> float:
    """What a step that harms the deed's target is worth to the side that does it."""
    if not state.standing(place := state.place_of(deed.target)):
        return 0.0
    target = Stakes(state)[place]
    harm = _cost(state, target, staging.harm(state.setup, staging.Troop(place, target.piece.heroes), step))
    return -harm if target.piece.side == state.setup.clauses.sides[deed.owner] else harm


def _blast(state: Battle, deed: Deed) -> float:
    dice, strength = round(deed.amounts["blast"]), round(deed.amounts.get("strength", BLAST_STRENGTH))
    return _harm(state, deed, Blast(state.setup.clauses.sides[deed.owner], deed.target, dice, strength, ""))


def _hits(state: Battle, deed: Deed) -> float:
    return _harm(
        state, deed, Hits(state.setup.clauses.sides[deed.owner], deed.target, round(deed.amounts["hits"]))
    )


def duel_gain(state: Battle, hero: Formation, rival: Formation) -> float:
    """The worth that it should destroy, less the worth that it should lose."""
    stakes, places = Stakes(state), (state.place_of(hero.id), state.place_of(rival.id))
    if hero.side == rival.side or not state.standing(*places):
        return 0.0
    own, other = (stakes[id] for id in places)
    troops = [staging.Troop.of(state, it.piece) for it in (own, other)]
    dealt, taken = staging.duel(state.setup, troops[0], troops[1], hero.id, rival.id)
    return _cost(state, other, dealt) - _cost(state, own, taken)


def _duel(state: Battle, deed: Deed) -> float:
    hero = _bearer(state, deed)
    rivals = duels.rivals(state, hero, state.pieces[deed.target]) if hero else ()
    return max([duel_gain(state, hero, state.pieces[id]) for id in rivals if hero], default=0.0)


def _stand_in(state: Battle, deed: Deed) -> float:
    guard, ward, rival = (
        state.pieces[id or deed.owner] for id in (deed.owner, deed.context.piece, deed.context.other)
    )
    return duel_gain(state, guard, rival) - duel_gain(state, ward, rival)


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
    return worth(state, hero) * host.wounds / host.life / 2 if state.foes_touching(host) else 0.0


def _dash(state: Battle, deed: Deed) -> float:
    """It is worth making if there is an enemy to pass over, and none that it had better charge."""
    stakes, place = Stakes(state), state.place_of(deed.target)
    if not state.standing(place):
        return 0.0
    near = [stakes[id] for id in state.table.near(place, _DASHING, state.foes(state.pieces[place].side))]
    fights = [stakes.fight(stakes[place], foe, "flank") for foe in near]
    forgone = max([0.0, *(dealt - taken for dealt, taken in fights)]) / 2
    return CROSSING * max([foe.stake for foe in near], default=0.0) - forgone


VALUATION = Valuation(
    piece=worth,
    fights=_fights,
    kill_share=KILL_SHARE,
    effects={
        "blast": _blast,
        "hits": _hits,
        "dash": _dash,
        "duel": _duel,
        "stand_in": _stand_in,
        "surcharge": _surcharge,
        "join": _join,
    },
)


def powers_to_use(choice: PartChoice) -> list[Candidate]:
    state = choice.state
    return _best(
        Candidate(
            it, power_worth(Power.named(state, state.pieces[it.piece], it.power), it.target), tried=False
        )
        for it in powers.uses(state, choice.seat)
    )


def spells_to_cast(choice: PartChoice) -> list[Candidate]:
    state = choice.state
    return _best(
        Candidate(cast, _spell_gain(state, cast), tried=False)
        for wizard in powers.able(state, choice.seat)
        for cast in magic.possible_casts(state, wizard)
    )


def _best(candidates: Iterable[Candidate]) -> list[Candidate]:
    useful = [it for it in candidates if it.prospect > _WORTH_A_THOUGHT]
    return sorted(useful, key=lambda it: -round(it.prospect, 6))[:3]


def _spell_gain(state: Battle, cast: commands.Cast) -> float:
    power = Power(state, state.setup.clauses.held(cast.hero, cast.spell))
    gain = power_worth(power, cast.target or state.place_of(cast.hero))
    if gain <= _WORTH_A_THOUGHT:
        return gain
    chance = max(0, min(7 - magic.score_needed(state, state.pieces[cast.hero], cast.spell, ask=False), 6)) / 6
    # In the published game a failure costs only the spells that would have followed.
    return gain * ((1 + chance) / 2 if state.published else chance)
