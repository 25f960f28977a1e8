"""Which volleys a bot shoots, and which charges it declares."""

from collections.abc import Iterator

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import commands
from arbitre.games.war_of_the_ring.bot.chances import chance_to_reach
from arbitre.games.war_of_the_ring.bot.matchups import out_of_arc, rough_arc
from arbitre.games.war_of_the_ring.bot.objectives import Objectives
from arbitre.games.war_of_the_ring.bot.stakes import Fighter, Stakes, lateness
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.bot.unmeasured import gap_between
from arbitre.games.war_of_the_ring.profile import GAP, Ranged
from arbitre.games.war_of_the_ring.rules.choices import AttackChoice, ChargeChoice, ShootChoice
from arbitre.games.war_of_the_ring.rules.combat import charging
from arbitre.games.war_of_the_ring.rules.field import shooting, weapons
from arbitre.games.war_of_the_ring.state import Formation
from arbitre.kit import Candidate, End, within
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove, moved

_OWN_FOES = 0.6
"""How much of its harm a third party's charge keeps, since that enemy might have had another target."""
_CHARGE_KEPT = 0.5
"""What a charge counts for in the shoot phase: the enemy may strike first, or a friend take its place."""
_OFFERED = 3


def attacks(choice: AttackChoice, tactics: Tactics) -> list[Candidate]:
    """The best few, or none. Shots do not hinder each other, so one formation's are enough."""
    first = bool(choice.piece) or choice.seat == choice.state.initiative
    plans = Attacks(Stakes(choice.state), tactics, choice.seat, first)
    found: list[Candidate] = []
    for formation in choice.ready():
        found += plans.of(choice, formation)
        if isinstance(choice, ShootChoice) and any(it.prospect > 0 for it in found):
            break
    best = sorted([it for it in found if it.prospect], key=lambda it: -it.prospect)[:_OFFERED]
    return [*best, Candidate(End(), tried=False)]


class Attacks:
    """A side's. They come `first` if it has the initiative, or if they are heroic."""

    def __init__(self, stakes: Stakes, tactics: Tactics, side: str, first: bool) -> None:
        self.stakes, self.state, self.tactics, self.side = stakes, stakes.state, tactics, side
        self.first, self._published = first, stakes.state.published
        self._bonuses: dict[str, int | None] = {}

    def of(self, choice: AttackChoice, formation: Formation) -> Iterator[Candidate]:
        """Its legal ones. A volley's prospect is less that of the charge which it rules out."""
        forgone: float | None = None
        for order in choice.orders_for(formation):
            if not choice.accepts(order):
                continue
            if isinstance(order, commands.Charge):
                yield Candidate(order, round(self.charge(formation, order.target), 6), tried=False)
                continue
            weapon = self._weapon(formation, order)
            gain = self.volley(formation, order.target, weapon)
            if not (weapon.thrown or shooting.charges_after_shooting(self.state, formation)):
                forgone = self.best_charge(formation) if forgone is None else forgone
                gain -= _CHARGE_KEPT * forgone
            yield Candidate(order, round(gain, 6), tried=False)

    def _weapon(self, formation: Formation, order: commands.Shoot) -> Ranged:
        if order.weapon:
            return weapons.weapon_named(formation, order.weapon)
        return weapons.weapons_of(self.state, formation)[0]

    def volley(self, formation: Formation, target: str, weapon: Ranged) -> float:
        state, stakes, seen = self.state, self.stakes, 1.0
        if isinstance(state.table, MeasuredFormations) and not weapon.artillery:
            seen = state.seeing(formation, target).measure(state.table) / formation.ranks.full
            seen = min(1.0, seen / min(formation.ranks.files, formation.models / formation.ranks.full)) or 1.0
        gap, reach = (
            gap_between(state, formation, state.pieces[target]),
            weapons.range_of(state, formation, weapon),
        )
        if not within(gap, reach):
            return 0.0
        foe = stakes.at_hand(target, shot=True)
        return stakes.volley(stakes[formation.id], foe, weapon, 2 * gap > reach, seen)

    def best_charge(self, formation: Formation) -> float:
        choice = ChargeChoice(self.state, formation.side, only=formation.id)
        return max([0.0, *(it.prospect for it in self.of(choice, formation))])

    def charge(self, formation: Formation, target: str) -> float:
        """What it brings, against standing still and perhaps being charged."""
        state, stakes, table, arc = self.state, self.stakes, self.state.table, "front"
        own, foe, helpers = stakes.at_hand(formation.id), stakes.at_hand(target), 0.0
        if isinstance(table, MeasuredFormations):
            arc = rough_arc(table.body(target), table.body(formation.id))
            friends = [it for it in state.formations(self.side) if it.id != formation.id]
            helpers = sum([self._reach(it, table.body(it.id), table.body(target)) for it in friends])
        engaged = state.foes_touching(foe.piece)
        dealt, taken = stakes.fight(own, self._once_struck(foe, engaged), arc)
        # An enemy that is beset splits its blows.
        gain = dealt - taken / (1 + self.tactics.support * (helpers + 2 * len(engaged)))
        gain += self.tactics.keenness * foe.stake
        if isinstance(table, MeasuredFormations):
            gain += self._change_of_place(table, formation, foe.piece)
        bonus = charging.charge_bonus(state, formation)
        return gain * chance_to_reach(gap_between(state, formation, foe.piece), bonus, self._published)

    def _once_struck(self, foe: Fighter, by: list[str]) -> Fighter:
        """Nearer to its end, by the blows of those that are in contact already."""
        dealt = sum([self.stakes.fight(self.stakes[id], self.stakes[foe.piece.id], "front")[0] for id in by])
        if not dealt:
            return foe
        left = max(0.1, 1 - dealt / foe.worth_left)
        return replace(foe, lives=foe.lives * left, prize=foe.prize * left)

    def _reach(self, charger: Formation, body: Body, target: Body) -> float:
        """The chance that it could charge home in this phase."""
        if charger.id not in self._bonuses:
            self._bonuses[charger.id] = self._charge_bonus(charger)
        if (bonus := self._bonuses[charger.id]) is None:
            return 0.0
        chance = chance_to_reach(body.gap(target), bonus, self._published)
        return 0.0 if not chance or out_of_arc(body, target) else chance

    def _charge_bonus(self, charger: Formation) -> int | None:
        """None if it cannot charge in this phase."""
        state = self.state
        if charger.footprint or charger.disordered or (charger.activations and state.phase == "charge"):
            return None
        return charging.charge_bonus(state, charger) if shooting.may_charge(state, charger) else None

    def _change_of_place(self, table: MeasuredFormations, formation: Formation, target: Formation) -> float:
        """The charges that it forestalls and those that it invites, and the objective taken or left."""
        state, here, landing = (
            self.state,
            table.body(formation.id),
            charging.landing(self.state, formation, target),
        )
        assert isinstance(landing, TrayMove)
        there, gain = table.ended(landing), 0.0
        for id in state.foes(self.side) if self.first else ():
            if id == target.id:
                gain += max([self.threat(table, id, table.body(it.id)) for it in state.formations(self.side)])
            else:
                gain += _OWN_FOES * (self.threat(table, id, here) - self.threat(table, id, there))
        if table.objectives and (late := lateness(state)) > 0.2:
            objectives = Objectives(state, table, self.side, [], formation.id)
            parted = moved(there, GAP, 180)
            gain += late * (objectives.gain(parted) - objectives.gain(here))
        return gain

    def threat(self, table: MeasuredFormations, foe: str, body: Body) -> float:
        """What an enemy's charge should cost the formation of a tray."""
        if not (chance := self._reach(self.state.pieces[foe], table.body(foe), body)):
            return 0.0
        dealt, taken = self.stakes.fight(
            self.stakes[foe], self.stakes[body.id], rough_arc(body, table.body(foe))
        )
        return chance * max(0.0, dealt - taken)

    def risk_of_being_charged(self, formation: Formation) -> float:
        table = self.state.table
        if not isinstance(table, MeasuredFormations):
            return 0.5
        body, foes = table.body(formation.id), self.state.enemies_of(self.side)
        return max([self._reach(it, table.body(it.id), body) for it in foes if not it.host], default=0.0)
