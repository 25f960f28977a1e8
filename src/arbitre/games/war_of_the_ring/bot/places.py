"""What a place promises a formation: its attacks and its objective, less what it could suffer there."""

from math import hypot, radians, tanh

from arbitre.games.war_of_the_ring.bot.chances import chance_to_reach
from arbitre.games.war_of_the_ring.bot.matchups import Arms, Matchup, out_of_arc, rough_arc
from arbitre.games.war_of_the_ring.bot.objectives import Objectives
from arbitre.games.war_of_the_ring.bot.stakes import Stakes, lateness, point_worth, rounds_left
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.rules.combat.charging import BEST
from arbitre.games.war_of_the_ring.rules.field.movement import footing
from arbitre.games.war_of_the_ring.rules.field.shooting import charges_after_shooting
from arbitre.games.war_of_the_ring.rules.field.terrain import defensible, may_occupy
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit.trays import Body, MeasuredFormations, TrayMove, bearing, travel

_FOES_WEIGHED = 4
_QUARRIES = 3
_MOST_LURE = 2.0
_SHELTER = 0.2
"""The share of a threat that each point of a feature's Defence takes away."""
_LATER = 0.7
"""What is left of an attack's worth for each further round that it takes to come to it."""
_TURNING = 0.6
"""The share of a turn that cannot be made on the way."""
_TOO_LATE = 0.3
"""An enemy that it cannot reach before the end may yet come nearer."""
_SAFE_LEAD = 200.0
"""Late in the game, such a lead makes a bot half as cautious again, and such a lag half as cautious."""


def yet_to_move(state: Battle, side: str, foes_too: bool) -> list[str]:
    return [
        piece.id
        for piece in state.pieces.values()
        if (foes_too or piece.side == side) and not piece.activations and piece.present and not piece.host
    ]


class Places:
    """`first` is whether it moves before the enemy, who then answers, and charges after it."""

    def __init__(self, stakes: Stakes, tactics: Tactics, formation: Formation, first: bool) -> None:
        state, table, side = stakes.state, stakes.state.table, formation.side
        assert isinstance(table, MeasuredFormations)
        self.state, self.table, self.tactics, self.formation = state, table, tactics, formation
        self.first, self.rounds = first, rounds_left(state)
        self.body, self.own = table.body(formation.id), stakes[formation.id]
        self.arms = Arms(state, formation)
        if "double" in formation.deeds:
            self.arms.weapons = []
        self.footing, self.does_both = footing(state, formation), charges_after_shooting(state, formation)
        self.shelters = [(n, it.defence) for n, it in defensible(state).items() if may_occupy(formation, it)]
        self.foes = state.foes(side)
        self.friends = [it for id, it in table.bodies.items() if id not in self.foes and id != formation.id]
        friends = [(it, min(stakes[it.id].lure / self.own.lure, _MOST_LURE)) for it in self.friends]
        trays = sorted(map(table.body, self.foes), key=self.body.gap)[:_FOES_WEIGHED]
        self.matchups = [Matchup(stakes, tactics, self.own, self.arms, tray, friends) for tray in trays]
        self._reach = max(self.arms.bonus + BEST, self.arms.range)
        self.near = [
            it
            for it in self.matchups
            if self.body.gap(it.tray) - self.arms.move
            < max(self._reach, it.horizon - (0 if first else it.arms.move))
        ]
        """Those that it could attack in this round, or be attacked by."""
        to_move = yet_to_move(state, side, first) if state.phase == "move" else []
        self.objectives = Objectives(state, table, side, to_move, formation.id)
        self.urgency = tactics.objectives / (1 + tactics.patience * (self.rounds - 1)) if self.rounds else 1.0
        self.caution = tactics.caution * (1 + lateness(state) * tanh(self._lead() / _SAFE_LEAD) / 2)
        self.ways = table.ways(self.body.width, slowed=not self.footing.easy)
        self.quarry: Matchup | None = None
        self._appeal, self._winding, self._ahead = 0.0, False, list[Body]()

    def _lead(self) -> float:
        state, side = self.state, self.formation.side
        points = state.sides[side].points - state.sides[state.opponent(side)].points
        objectives = self.objectives.total() + self.objectives.gain(self.formation, self.body)
        return points * point_worth(state.setup) + objectives

    def choose_quarry(self) -> None:
        """The enemy to make for, by what an attack on it would bring and how soon."""
        best, arms, tactics = 0.0, self.arms, self.tactics
        for it in self.matchups[:_QUARRIES]:
            gap = self.body.gap(it.tray)
            appeal = it.volley(max(arms.range / 2, min(gap, arms.range))) if arms.range else 0.0
            if arms.bonus > -BEST:
                charge = max(0.0, it.gain("front"))
                appeal = appeal + charge if self.does_both else max(appeal, charge)
            appeal = tactics.pursuit * appeal + tactics.drive * self.own.worth_left
            if (drawn := appeal * _LATER ** self._rounds_to(self.body, it.tray, gap)) > best:
                best, self.quarry, self._appeal = drawn, it, appeal
        if self.quarry and not self.footing.over_obstacles:
            tray = self.quarry.tray
            self._winding, near = self._detour(self.body, tray) > 0, self.body.gap(tray)
            self._ahead = [it for it in self.friends if it.gap(tray) < near and it.gap(self.body) < 3 * BEST]

    def _detour(self, body: Body, tray: Body) -> float:
        return self.ways.detour((body.x, body.y), (tray.x, tray.y))

    def sidestep(self, body: Body, tray: Body) -> float:
        """The inches that it must go aside to have no friend between it and an enemy."""
        span, barred = hypot(tray.x - body.x, tray.y - body.y) or 1.0, []
        x, y = (tray.x - body.x) / span, (tray.y - body.y) / span
        for it in self._ahead:
            if 0 < (it.x - body.x) * x + (it.y - body.y) * y < span:
                aside, half = (it.x - body.x) * y - (it.y - body.y) * x, it.extent(y, -x) + body.width / 2
                barred.append((aside - half, aside + half))
        left = right = 0.0
        for _ in barred:
            for low, high in barred:
                left, right = low if low < left < high else left, high if low < right < high else right
        return min(-left, right)

    def _rounds_to(self, body: Body, tray: Body, gap: float) -> float:
        """The moves that it takes to turn to an enemy, and to come within a sure charge or short range."""
        turn = (bearing(tray.x - body.x, tray.y - body.y) - body.facing + 180.0) % 360.0 - 180.0
        way = max(0.0, gap - max(self.arms.bonus + BEST / 2, self.arms.range / 2))
        return (way + abs(radians(turn)) * body.reach * _TURNING) / max(self.arms.move, 1.0)

    def promise(self, body: Body, table: MeasuredFormations | None = None) -> float:
        """With the `table` as it would then be, it also minds what blocks sight and charges."""
        tactics, arms, first = self.tactics, self.arms, self.first
        charge = volley = threat = pinned = 0.0
        gone = travel(self.body, body) if arms.weapons else 0.0
        for it in self.near:
            gap = body.gap(it.tray)
            if gap < it.horizon:
                if first:
                    threat += it.threat_after_moving(body, gap, True)
                else:
                    loss, chance = it.threat_now(body, gap)
                    if loss and not (table and not _sees(table, it.foe.piece, body.id)):
                        threat, pinned = threat + loss, max(pinned, chance)
            if gap > self._reach or out_of_arc(body, it.tray):
                continue
            flight = first * tactics.evasion * it.arms.move
            if chance := chance_to_reach(gap + flight, arms.bonus, it.published):
                gain = chance * it.gain(rough_arc(it.tray, body))
                if gain > charge and not (table and not self._may_charge(table, it)):
                    charge = gain
            if arms.weapons and (gain := it.volley(gap, gone)) > volley:
                volley = max(volley, gain * self._share_seeing(table, it)) if table else gain
        charge *= 1 - pinned
        for number, defence in self.shelters:
            if self.table.in_terrain((body.x, body.y), number):
                threat *= max(0.0, 1 - _SHELTER * defence)
        attack = charge + volley if self.does_both else max(charge, volley)
        held = self.urgency * self.objectives.gain(self.formation, body)
        return attack + held - self._delay(body) - self.caution * threat

    def is_threatened(self) -> bool:
        """Where it stands."""
        return any(it.threat_after_moving(self.body, self.body.gap(it.tray), False) > 0 for it in self.near)

    def _delay(self, body: Body) -> float:
        """What is lost in the rounds that it would still take to get at its quarry."""
        if not (self.quarry and self.rounds):
            return 0.0
        tray = self.quarry.tray
        gap = body.gap(tray) + (self._detour(body, tray) if self._winding else 0.0)
        rounds = self._rounds_to(body, tray, gap)
        if self._ahead:
            rounds += self.sidestep(body, tray) / max(self.arms.move, 1.0)
        return self._appeal * (min(rounds, self.rounds) + _TOO_LATE * max(0.0, rounds - self.rounds))

    def _may_charge(self, table: MeasuredFormations, it: Matchup) -> bool:
        own, foe = self.formation, it.foe.piece
        if not _sees(table, own, foe.id):
            return False
        return isinstance(table.charge_landing(own.id, foe.id, own.ranks, foe.ranks, self.footing), TrayMove)

    def _share_seeing(self, table: MeasuredFormations, it: Matchup) -> float:
        ranks = self.formation.ranks
        return len([*table.companies_seeing(self.formation.id, ranks, it.tray.id)]) / ranks.files


def _sees(table: MeasuredFormations, formation: Formation, target: str) -> bool:
    return next(table.companies_seeing(formation.id, formation.ranks, target), None) is not None
