"""What bots do with heroes: the formations that they lead, and the Might that they spend."""

from collections.abc import Iterator
from math import sqrt

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.attacks import Attacks
from arbitre.games.war_of_the_ring.bot.places import Places
from arbitre.games.war_of_the_ring.bot.powers import duel_gain
from arbitre.games.war_of_the_ring.bot.stakes import Stakes, lateness, might_worth, worth
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.choices import MoveChoice, ShootChoice
from arbitre.games.war_of_the_ring.rules.field.movement import allowance
from arbitre.games.war_of_the_ring.rules.heroics import duels, heroes, magic, powers
from arbitre.games.war_of_the_ring.rules.heroics.heroic import HeroicWindow
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Candidate, Pass
from arbitre.kit.abilities import Power, power_worth
from arbitre.kit.trays import MeasuredFormations

_SAFER = 0.3
"""How much less frail a formation must be for a hero to go over to it."""
_HITS_A_ROUND = 8
_FORESTALLED = 0.4
"""The chance that an enemy which could act ahead of a formation would."""
_AT_STAKE = {"courage": 0.12, "spell": 0.06, "focus": 0.03, "will": 0.1, "duel": 0.2}
"""The share of a formation's worth that hangs on a roll whose result does not yet show in the position."""
_MOST_SHIFTS = 3


def transfers(choice: MoveChoice) -> list[Candidate]:
    """A hero who is alone, or in a formation that is about to fall, seeks a sounder one."""
    state, found = choice.state, []
    for hero in powers.able(state, choice.seat):
        danger = _frailty(state.pieces[hero.host]) if hero.host else 1.0 + _SAFER
        for order in heroes.transfers(state, hero) if danger > _SAFER and "leave" not in hero.deeds else ():
            joins = isinstance(order, commands.Join) and order.formation
            if joins and (safer := danger - _frailty(state.pieces[joins])) > _SAFER:
                found.append(Candidate(order, safer * worth(state, hero) / 2, tried=False))
    return found


def _frailty(formation: Formation) -> float:
    """From 0 to 1. It is a half for one that a round of fighting might destroy."""
    hits = (formation.life - formation.wounds) * formation.profile.resilience
    return 1 / (1 + (hits / _HITS_A_ROUND) ** 2)


def heroic_calls(window: HeroicWindow, tactics: Tactics) -> Iterator[Candidate]:
    state, stakes, gains = window.state, Stakes(window.state), dict[str, float]()
    point = might_worth(state, tactics.might)
    yield Candidate(Pass(), tried=False)
    for order in window.legal_among(window.possible_reactions()):
        if isinstance(order, commands.Duel):
            hero, situation = state.pieces[order.hero], duels.CALLED
            gain = duel_gain(state, hero, state.pieces[order.rival])
        elif isinstance(order, commands.Heroic):
            hero, situation = state.pieces[order.hero], window.situation
            if (id := state.place_of(order.formation or order.hero)) not in gains:
                gains[id] = _HEROIC[state.phase](stakes, tactics, state.pieces[id])
            ahead_anyway = state.phase != "melee" and window.seat == state.initiative
            gain = gains[id] * (_FORESTALLED if ahead_anyway else 1.0)
        if gain > 0:
            free = might.own_might(state, hero, situation) - hero.might
            yield Candidate(
                order, gain - point * max(0, might.price(state, hero, situation) - free), tried=False
            )


def _moving_first(stakes: Stakes, tactics: Tactics, formation: Formation) -> float:
    """It wins the race for an objective that an enemy could reach too."""
    state, table = stakes.state, stakes.state.table
    if not isinstance(table, MeasuredFormations):
        return 0.0
    body, foes = table.body(formation.id), state.foes(formation.side)
    for x, y in table.objectives:
        there = body.at(x, y)
        if body.gap_to_point(x, y) < 0 or body.gap_to_point(x, y) + body.depth / 2 > allowance(
            state, formation
        ):
            continue
        raced = any(table.body(id).gap_to_point(x, y) < allowance(state, state.pieces[id]) for id in foes)
        if raced and table.has_room(there, foes):
            places = Places(stakes, tactics, formation, first=True)
            if places.promise(there) > places.promise(body):
                held = places.objectives.gain(there) - places.objectives.gain(body)
                return held * sqrt(lateness(state))
    return 0.0


def _shooting_first(stakes: Stakes, tactics: Tactics, formation: Formation) -> float:
    """In an exchange of volleys, the first thins the second."""
    state, own, gain = stakes.state, stakes[formation.id], 0.0
    choice, plans = (
        ShootChoice(state, formation.side, only=formation.id),
        Attacks(stakes, tactics, formation.side, first=True),
    )
    best = max(plans.of(choice, formation), key=lambda it: it.prospect, default=None)
    if best is None or best.prospect <= 0:
        return 0.0
    theirs = ShootChoice(state, state.opponent(formation.side))
    for foe in theirs.ready():
        if theirs.accepts(commands.Shoot(foe.id, formation.id)):
            fire = plans.volley(foe, formation.id, foe.profile.ranged_weapons[0])
            gain += best.prospect * min(1.0, fire / own.worth_left)
            if isinstance(best.command, commands.Shoot) and best.command.target == foe.id:
                gain += fire * min(1.0, best.prospect / stakes[foe.id].worth_left)
    return gain


def _charging_first(stakes: Stakes, tactics: Tactics, formation: Formation) -> float:
    """It charges before it is charged, or holds an enemy back from a friend."""
    now, later = (Attacks(stakes, tactics, formation.side, first) for first in (True, False))
    if not (gain := now.best_charge(formation)):
        return 0.0
    return gain - (1 - now.risk_of_being_charged(formation)) * later.best_charge(formation)


def _striking_again(stakes: Stakes, tactics: Tactics, formation: Formation) -> float:
    """The second blow comes only if it wins, and owes nothing to a charge."""
    state = stakes.state
    own, foe = stakes[formation.id], stakes[state.foes_touching(formation)[0]]
    taken, blow = stakes.fight(foe, own, "front")
    dealt = blow
    if charge := formation.landed_charge:
        dealt, taken = stakes.fight(own, foe, charge.arc)
    kills, losses = dealt / max(foe.wear, 0.01), taken / max(own.wear, 0.01)
    return min(blow, max(0.0, foe.worth_left - dealt)) * kills**2 / (kills**2 + losses**2 or 1)


_HEROIC = {
    "move": _moving_first,
    "shoot": _shooting_first,
    "charge": _charging_first,
    "melee": _striking_again,
}


def resistance(window: magic.ResistWindow, tactics: Tactics) -> Iterator[Candidate]:
    state, casting = window.state, window.casting
    harm = power_worth(Power(state, state.setup.clauses.held(casting.wizard, casting.spell)), casting.target)
    chance = (7 - magic.WILL_OF_IRON) / 6
    yield Candidate(Pass(), tried=False)
    for order in window.possible_reactions():
        cost = might_worth(state, tactics.might) * might.price(
            state, state.pieces[order.hero], magic.RESISTING
        )
        yield Candidate(order, chance * harm - cost, tried=False)


def shifts(window: might.MightWindow) -> Iterator[Candidate]:
    """Extra hits, a charge that lands and a steadier panic show in the position that follows."""
    state: Battle = window.state
    yield Candidate(Pass())
    useful = [it for it, result in window.shifts.items() if it > 0 and result >= (window.need or 0)]
    stake = Stakes(state)[state.place_of(window.piece or "")].stake * _AT_STAKE.get(window.purpose, 0.0)
    if window.purpose == "courage" and state.phase == "move":
        stake /= 2
    for points in useful[: 1 if window.need else _MOST_SHIFTS]:
        yield Candidate(commands.Might(points), stake)
