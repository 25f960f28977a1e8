"""When a bot hides, comes out of hiding, goes at the double, or dashes."""

from collections.abc import Iterator
from math import dist

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.combat_stats import worth
from arbitre.games.war_of_the_ring.bot.manoeuvres import MoveOptions
from arbitre.games.war_of_the_ring.rules.choices import MoveChoice
from arbitre.games.war_of_the_ring.rules.field import aiming, ambush, weapons
from arbitre.games.war_of_the_ring.rules.field.dash import DashChoice
from arbitre.games.war_of_the_ring.rules.field.sample_moves import sample_ambushes
from arbitre.kit import Candidate, End, Pass
from arbitre.kit.trays import MeasuredFormations

_AMBUSH = 10.0
"""The points that it is worth to begin in the middle of the field."""
_CROSSING = 0.05
"""The share of an enemy's worth that a dash over it should take."""
_OFFERED = 2


def hiding_places(window: ambush.AmbushWindow) -> Iterator[Candidate]:
    """The nearer to the middle of the table, the better."""
    scenario = window.state.setup.scenario
    assert scenario.table
    middle = [length / 2 for length in scenario.table.size]
    yield Candidate(Pass())
    for order in window.legal():
        if isinstance(order, commands.Hide):
            away = min(dist(corner, middle) for corner in scenario.terrain[order.terrain - 1].polygon)
            yield Candidate(order, _AMBUSH * (1 - away / max(middle)))


def urgent_orders(choice: MoveChoice) -> list[Candidate]:
    """A double, which cannot wait, or else an ambush, which should not."""
    if not (choice.mover or choice.ambushers()):
        return []
    return [*_doubles(choice)] or [*_ambushes(choice)]


def _doubles(choice: MoveChoice) -> Iterator[Candidate]:
    """It forgoes the volley, so archers with a target in range do not try."""
    state, table = choice.state, choice.state.table
    for order in choice.doubles() if isinstance(table, MeasuredFormations) else ():
        formation = state.pieces[order.piece]
        reach = weapons.longest_range(state, formation)
        if (
            reach
            and aiming.may_shoot(state, formation)
            and table.near(order.piece, reach, state.foes(choice.seat))
        ):
            continue
        assert isinstance(table, MeasuredFormations)
        if (best := next(MoveOptions(state, table, formation).candidates())).prospect > 1:
            yield Candidate(order, best.prospect)


def _ambushes(choice: MoveChoice) -> Iterator[Candidate]:
    for formation in choice.ambushers():
        options = []
        for order in sample_ambushes(choice.state, formation):
            state = choice.state.after(ambush.plan(choice.state, choice.seat, order).move)
            promise = 0.0
            if isinstance(state.table, MeasuredFormations):
                promise = MoveOptions(state, state.table, formation).promise(state.table.body(formation.id))
            options.append(Candidate(order, promise))
        if options:
            yield from sorted(options, key=lambda option: -option.prospect)[:_OFFERED]
            return


def dashes(choice: DashChoice) -> Iterator[Candidate]:
    """Over as many enemies as can be, to a place that promises well."""
    state, table, id = choice.state, choice.state.table, choice.dash.piece
    yield Candidate(End())
    if not isinstance(table, MeasuredFormations):
        return
    places, options = MoveOptions(state, table, state.pieces[id]), []
    for order in choice.legal():
        if (answer := choice.check(order)) and (move := answer[1]).at:
            crossed = [state.pieces[foe] for foe in places.all_foes if table.passes_over(id, move.at, foe)]
            gain = places.promise(table.ended(move)) - places.promise(places.body)
            options.append(Candidate(order, _CROSSING * sum(map(worth, crossed)) + gain / 4))
    yield from sorted(options, key=lambda option: -option.prospect)[:_OFFERED]
