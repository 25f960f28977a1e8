"""A fighter's actions. Each idea is first judged by arithmetic, and only the best are put to the table."""

from collections.abc import Callable, Iterable, Iterator
from functools import cached_property, partial
from typing import NamedTuple

from msgspec.structs import replace

from arbitre.games.hell_dorado import commands
from arbitre.games.hell_dorado.bot.blows import shot
from arbitre.games.hell_dorado.bot.fights import Fight
from arbitre.games.hell_dorado.bot.places import Places, point, toward
from arbitre.games.hell_dorado.bot.survey import Spot, Stand
from arbitre.games.hell_dorado.bot.tactics import Tactics
from arbitre.games.hell_dorado.rules import legality, powers, shooting
from arbitre.games.hell_dorado.rules.actions import ACTIONS, Action
from arbitre.games.hell_dorado.rules.choices import ActionChoice
from arbitre.games.hell_dorado.rules.movement import allowance
from arbitre.games.hell_dorado.rules.planning import Planner
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import Candidate, Command, End, Path, Refused, within
from arbitre.kit.abilities import Power, power_worth
from arbitre.kit.discs import MeasuredDiscs, Move

_STIRRING = 0.2
"""What a move must gain, so that nobody shuffles about."""
_LEAST_MOVE = 0.05
_ESCAPING = 2.0
"""What leaving a fight must gain: the blow may stop it, and the way out is seldom as clear as hoped."""
_CLOSE_ENOUGH = 0.15
"""By how much an idea must promise more than the best one found, to be tried too."""
_MOST_TRIED = 5
_USUAL_POWER = 2.0
"""What a power is hoped to bring, once a move has put a target in its range."""
_ORDERS = {order.verb: order for order in (commands.Assault, commands.Charge)}


class Idea(NamedTuple):
    hope: float
    """What it brings if nothing is in the way."""
    tried: Callable[[], Iterable[Candidate]]
    """Its commands, with what they really bring."""


def untried(command: Command, prospect: float = 0.0) -> Candidate:
    return Candidate(command, prospect, tried=False)


DECLINING = Idea(0.0, lambda: [untried(End())])


def best_of(ideas: Iterable[Idea], least: int = 1) -> list[Candidate]:
    """At `least` so many commands, and more for as long as an idea may beat them."""
    found: list[Candidate] = []
    for number, idea in enumerate(sorted(ideas, key=lambda idea: -round(idea.hope, 6))):
        if len(found) >= least and (
            number >= _MOST_TRIED * least or idea.hope < max(it.prospect for it in found) + _CLOSE_ENOUGH
        ):
            break
        found += [it for it in idea.tried() if all(it.command != old.command for old in found)]
    return found


def _go(move: Move) -> Command:
    return commands.Go(move.path)


class Activation:
    """Prospects are counted from what the fighter's present place is worth."""

    def __init__(self, planner: Planner, tactics: Tactics) -> None:
        self.planner, self.state, self.fighter = planner, planner.state, planner.fighter
        self.places = Places(self.state, self.fighter.id, tactics)
        self.stand, self.survey = self.places.stand, self.places.survey
        self._gains: dict[float, list[tuple[float, Spot]]] = {}
        self._fights: dict[tuple[Spot, Stand], Fight] = {}

    def ideas(self, choice: ActionChoice) -> Iterator[Idea]:
        if choice.free:
            yield DECLINING
        verbs = [verb for verb in choice.verbs() if self._may(self.planner.row(verb))]
        for verb in verbs:
            action = self.planner.row(verb)
            if verb in ("walk", "run") and (verb == "run" or "run" not in verbs):
                yield from self.moves(action, partial(self._at_pace, "walk" in verbs))
            elif verb in ("assault", "charge"):
                yield from self._charges(action)
            elif verb == "melee":
                yield from self._melees(action)
            elif verb in ("withdraw", "flee"):
                yield self._escape(action)
            elif verb == "aim" and self.fighter.figures.ranged:
                yield from self._shots()
            elif verb in legality.KIND_OF_POWER:
                yield from self._powers(action, list(choice.orders_of(verb)))
                yield from self._powers_further_on(action)
            elif verb == "wait" and not choice.free:
                yield self._sure(commands.Wait("active" if self.stand.foes else None), self._staying(action))

    def _may(self, action: Action) -> bool:
        if action.who == "engaging" and not self.planner.touched:
            return False
        try:
            self.planner.check_able(action)
        except Refused:
            return False
        return self._mobile or action.movement not in ("normal", "double")

    @cached_property
    def _mobile(self) -> bool:
        return not self.fighter.has("immobilised")

    def _sure(self, command: Command, gain: float) -> Idea:
        """One that needs no path."""

        def tried() -> list[Candidate]:
            try:
                self.planner.plan(command)
            except Refused:
                return []
            return [untried(command, gain)]

        return Idea(gain, tried)

    # Moving

    def moves(self, action: Action, order: Callable[[Move], Command] = _go) -> Iterator[Idea]:
        def tried(goal: Spot) -> list[Candidate]:
            move = self._approach(action, goal)
            return [untried(order(move), self._gain_of(move))] if move else []

        if not self.state.table.measured:
            yield Idea(_STIRRING, lambda: [untried(order(Move(self.fighter.id)), _STIRRING)])
        yield from (Idea(gain, partial(tried, goal)) for gain, goal in self._goals(action))

    def _at_pace(self, may_walk: bool, move: Move) -> Command:
        walks = may_walk and within(move.cost or 0, allowance(self.state, self.fighter, ACTIONS["walk"]))
        return commands.Walk(move.path) if walks else commands.Run(move.path)

    def _goals(self, action: Action) -> list[tuple[float, Spot]]:
        """With what each should gain."""
        reach = allowance(self.state, self.fighter, action) if self._mobile else 0
        if reach not in self._gains:
            goals = self.places.goals(reach) if reach else ()
            self._gains[reach] = [(self._gain_at(end), goal) for goal, end in goals]
        return self._gains[reach]

    def _gain_at(self, spot: Spot) -> float:
        return self.places.worth(spot) - self.places.here - _STIRRING

    def _gain_of(self, move: Move) -> float:
        return self._gain_at(complex(*move.path[-1]))

    def surest_move(self, action: Action) -> float:
        """As `best_move`, once the table has said what is in the way."""
        found = best_of([DECLINING, *self.moves(action)])
        return max(it.prospect for it in found)

    def best_move(self, action: Action) -> float:
        """What a move that it may decline should gain."""
        return max([0.0, *(gain for gain, _ in self._goals(action))])

    def _approach(self, action: Action, goal: Spot) -> Move | None:
        table, id, limits = self.state.table, self.fighter.id, self.planner.limits(action)
        assert isinstance(table, MeasuredDiscs)
        move = table.along(id, table.approach(id, point(goal), limits) or (), limits)
        return move if isinstance(move, Move) and (move.cost or 0) > _LEAST_MOVE else None

    def _after(self, move: Move) -> Skirmish:
        return replace(self.state, table=self.state.table.after(move))

    # Fighting

    def _charges(self, action: Action) -> Iterator[Idea]:
        stand, reach = self.stand, allowance(self.state, self.fighter, action)
        for enemy in self.survey.enemies:
            if stand.gap(enemy) <= reach:
                nearest = toward(enemy.at, stand.at, stand.form.radius + enemy.form.radius)
                yield Idea(
                    self._attack(action, enemy, nearest), partial(self._tried_attack, action, enemy, None)
                )
                yield from self._attacks_from(self.places.contacts(enemy), reach, action, enemy)

    def _melees(self, action: Action) -> Iterator[Idea]:
        stand, places = self.stand, self.places
        slides = self._mobile and len(stand.foes) < 2
        reach = allowance(self.state, self.fighter, action) if slides else 0.0
        touched = [enemy.id for enemy in self.planner.touched]
        for enemy in self.survey.enemies:
            if enemy.id in touched:
                yield self._sure(commands.Melee(enemy.id), self._attack(action, enemy, stand.at))
                yield from self._attacks_from(places.contacts(enemy) if slides else (), reach, action, enemy)
            elif slides and stand.foes:
                yield from self._attacks_from(places.between(enemy, stand.foes[0]), reach, action, enemy)

    def _attacks_from(
        self, spots: Iterable[Spot], reach: float, action: Action, enemy: Stand
    ) -> Iterator[Idea]:
        for spot in spots:
            if _LEAST_MOVE < abs(spot - self.stand.at) <= reach and self.places.is_clear(spot):
                yield Idea(
                    self._attack(action, enemy, spot), partial(self._tried_attack, action, enemy, spot)
                )

    def _tried_attack(self, action: Action, enemy: Stand, spot: Spot | None) -> list[Candidate]:
        table, path = self.state.table, Path()
        if spot is not None and isinstance(table, MeasuredDiscs):
            limits = self.planner.limits(action, enemy.id)
            path = (
                (point(spot),)
                if action.verb == "melee"
                else table.way_to(self.fighter.id, point(spot), limits)
            )
        order = (
            commands.Melee(enemy.id, path=path)
            if action.verb == "melee"
            else _ORDERS[action.verb](enemy.id, path)
        )
        try:
            move = self.planner.plan(order).move
        except Refused:
            return []
        return [
            untried(
                order,
                self._attack(action, enemy, complex(*move.path[-1]) if move and move.path else self.stand.at),
            )
        ]

    def _attack(self, action: Action, enemy: Stand, spot: Spot) -> float:
        if (spot, enemy) not in self._fights:
            self._fights[spot, enemy] = Fight(self.places, spot, enemy)
        return self._fights[spot, enemy].attacking(action, enemy) - self.places.here

    def _staying(self, action: Action, gain: float = 0.0) -> float:
        """For an action that brings so much where the fighter stands, once it has provoked any attack."""
        return self._fight.provoking(action, gain) - self.places.here if self.stand.foes else gain

    @cached_property
    def _fight(self) -> Fight:
        return Fight(self.places, self.stand.at)

    def _escape(self, action: Action) -> Idea:
        """The way out is chosen once the blow has fallen. It flees only if that brings more."""
        gain = max([gain for gain, _ in self._goals(action)], default=0.0)
        gain = self._fight.provoking(action, self.places.here + gain) - self.places.here - _ESCAPING
        if action.verb == "withdraw":
            return self._sure(commands.Withdraw(), gain)
        return self._sure(commands.Flee(), gain - _STIRRING)

    # Shots and powers, before a move or after one

    def _shots(self) -> Iterator[Idea]:
        action = ACTIONS["aim"]
        moving = self.best_move(action)
        for mobile in (False, True) if moving else (False,):
            for gain, target in self._targets(self.state, mobile):
                yield self._sure(commands.Aim(target, None, mobile), gain + moving * mobile)

        def tried(goal: Spot) -> Iterator[Candidate]:
            if move := self._approach(action, goal):
                for gain, target in self._targets(self._after(move), mobile=True):
                    yield untried(commands.Aim(target, move.path), gain + self._gain_of(move))

        form, at = self.stand.form, self.stand.at
        for gain, goal in self._goals(action):
            end = goal if abs(goal - at) < form.walk else toward(at, goal, form.walk)
            if enemy := self.places.likely_target(end):
                hope = self.places.dealt(shot(self.state, self.fighter, enemy.fighter, mobile=True), enemy)
                yield Idea(gain + hope, partial(tried, goal))

    def _targets(self, state: Skirmish, mobile: bool) -> Iterator[tuple[float, str]]:
        for id in shooting.targets(state, self.fighter, mobile):
            enemy = self.survey.stands[id]
            yield self.places.dealt(shot(state, self.fighter, enemy.fighter, mobile), enemy), id

    def _powers(self, action: Action, orders: list[Command]) -> Iterator[Idea]:
        moving = self.best_move(action) if action.movement == "optional" and orders else 0.0
        for order in orders:
            assert isinstance(order, commands.Concentrate | commands.Focus)
            if isinstance(order, commands.Focus) or order.mobile == bool(moving):
                worth = power_worth(Power.named(self.state, self.fighter, order.power), order.target)
                if worth > 0:
                    yield self._sure(order, self._staying(action, worth + moving))

    def _powers_further_on(self, action: Action) -> Iterator[Idea]:
        """Those whose target only a move brings in range."""

        def ranged(state: Skirmish) -> list[Power]:
            own = Power.of_piece(state, self.fighter)
            return [it for it in own if it.ability.use == "active" and it.ability.range and powers.ready(it)]

        def tried(goal: Spot) -> Iterator[Candidate]:
            if not (move := self._approach(action, goal)):
                return
            for power in ranged(self._after(move)):
                for target in powers.targets_of(self._after(move), power):
                    if (worth := power_worth(power, target)) > 0:
                        order = commands.Concentrate(power.ability.id, target, move.path)
                        yield untried(order, worth + self._gain_of(move))

        if action.movement == "optional" and ranged(self.state):
            for gain, goal in sorted(self._goals(action), key=lambda pair: -round(pair[0], 6))[:2]:
                yield Idea(gain + _USUAL_POWER, partial(tried, goal))
