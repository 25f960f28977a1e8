"""Where a bot deploys, and when it hides, comes out of hiding, goes at the double, or dashes."""

from collections.abc import Iterator
from math import dist

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.manoeuvres import Manoeuvre
from arbitre.games.war_of_the_ring.bot.places import Places
from arbitre.games.war_of_the_ring.bot.powers import CROSSING
from arbitre.games.war_of_the_ring.bot.stakes import Stakes, worth
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.rules.choices import MoveChoice
from arbitre.games.war_of_the_ring.rules.field import ambush
from arbitre.games.war_of_the_ring.rules.field.dash import DashChoice
from arbitre.games.war_of_the_ring.rules.field.sample_moves import sample_ambushes
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Candidate, End, Pass
from arbitre.kit.bots import DeploymentWeights, Role
from arbitre.kit.trays import MeasuredFormations

_AMBUSH = 10.0
"""What it is worth to begin in the middle of the field."""
_OFFERED = 2
DEPLOYMENT = DeploymentWeights(lanes=4.0, together=0.5)
"""Trays are broad and slow to turn, so one that starts behind a friend stays there."""


def role(formation: Formation) -> Role:
    """Archers stand in the line, since they cannot shoot over it."""
    profile = formation.profile
    reach = max([it.range for it in profile.ranged_weapons if not it.thrown], default=0.0)
    riders = formation.fights_as == "cavalry"
    return Role(
        speed=0 if profile.artillery else profile.move,
        range=reach,
        post="behind" if profile.kind == "hero" else "flank" if riders else "line",
        holds=not (riders or reach),
        worth=formation.worth,
    )


def hiding_places(window: ambush.AmbushWindow) -> Iterator[Candidate]:
    """The nearer to the middle of the table, the better."""
    scenario = window.state.setup.scenario
    assert scenario.table
    middle = [length / 2 for length in scenario.table.size]
    yield Candidate(Pass(), tried=False)
    for order in window.legal():
        if isinstance(order, commands.Hide):
            away = min(dist(corner, middle) for corner in scenario.terrain[order.terrain - 1].polygon)
            yield Candidate(order, _AMBUSH * (1 - away / max(middle)), tried=False)


def urgent_orders(choice: MoveChoice, tactics: Tactics) -> list[Candidate]:
    """A double, which cannot wait, or else an ambush, which should not."""
    if not (choice.mover or choice.ambushers()):
        return []
    return [*_doubles(choice, tactics)] or [*_ambushes(choice, tactics)]


def _places(state: Battle, tactics: Tactics, id: str) -> Places:
    formation = state.pieces[id]
    return Places(Stakes(state), tactics, formation, formation.side == state.initiative)


def _doubles(choice: MoveChoice, tactics: Tactics) -> Iterator[Candidate]:
    """The second move must be worth the volley that it forgoes."""
    state = choice.state
    for order in choice.doubles() if state.table.measured else ():
        doubled = Manoeuvre(_places(state.with_deed(order.piece, "double"), tactics, order.piece))
        if best := doubled.best():
            armed = state.pieces[order.piece].profile.ranged_weapons
            forgone = Manoeuvre(_places(state, tactics, order.piece)).here - doubled.here if armed else 0.0
            if best.prospect > 2 * forgone:
                yield Candidate(order, best.prospect / 2 - forgone, tried=False)


def _ambushes(choice: MoveChoice, tactics: Tactics) -> Iterator[Candidate]:
    for formation in choice.ambushers():
        options = []
        for order in sample_ambushes(choice.state, formation):
            state = choice.state.after(ambush.plan(choice.state, choice.seat, order).move)
            promise = Manoeuvre(_places(state, tactics, formation.id)).here if state.table.measured else 0.0
            options.append(Candidate(order, promise, tried=False))
        if options:
            yield from sorted(options, key=lambda option: -round(option.prospect, 6))[:_OFFERED]
            return


def dashes(choice: DashChoice, tactics: Tactics) -> Iterator[Candidate]:
    """Over as many enemies as can be, to a place that promises well."""
    state, table, id = choice.state, choice.state.table, choice.dash.piece
    yield Candidate(End(), tried=False)
    if not isinstance(table, MeasuredFormations):
        return
    places, options = _places(state, tactics, id), []
    here = places.promise(places.body)
    for order in choice.legal():
        if (answer := choice.check(order)) and (move := answer[1]).at:
            crossed = [
                worth(state, state.pieces[it]) for it in places.foes if table.passes_over(id, move.at, it)
            ]
            gain = CROSSING * sum(crossed) + (places.promise(table.ended(move)) - here) / 2
            options.append(Candidate(order, gain, tried=False))
    yield from sorted(options, key=lambda option: -round(option.prospect, 6))[:_OFFERED]
