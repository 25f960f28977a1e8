"""What a place promises a formation: its attacks and its objective, less what it could suffer there."""

from math import hypot, inf, radians, tanh

from arbitre.games.war_of_the_ring.bot.chances import chance_to_reach
from arbitre.games.war_of_the_ring.bot.matchups import Arms, Matchup, out_of_arc, rough_arc
from arbitre.games.war_of_the_ring.bot.objectives import Objectives
from arbitre.games.war_of_the_ring.bot.stakes import Stakes, lateness, point_worth, rounds_left
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.bot.waiting import had_better_wait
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
        lure = self.own.lure
        friends = [(it, min(stakes[it.id].lure / lure, _MOST_LURE)) for it in self.friends]
        trays = sorted(map(table.body, self.foes), key=self.body.gap)[:_FOES_WEIGHED]
        self.matchups = [
            Matchup(stakes, tactics, self.own, self.arms, tray, self.body.gap(tray), friends)
            for tray in trays
        ]
        run = self.arms.move
        self.targets = [it for it in self.matchups if it.gap < run + self.arms.reach]
        """Those that it could attack in this round."""
        self.dangers = [
            it
            for it in self.matchups
            if it.gap < run + it.arms.reach + first * it.arms.move and (first or it.alert == 1)
        ]
        """Those that could attack it."""
        to_move = yet_to_move(state, side, first) if state.phase == "move" else []
        self.objectives = Objectives(state, table, side, to_move, formation.id)
        self.urgency = tactics.objectives / (1 + tactics.patience * (self.rounds - 1)) if self.rounds else 1.0
        self._waits = not self.arms.are_bows and had_better_wait(state, side, tactics)
        self._most_progress = inf
        self.caution = tactics.caution * (1 + lateness(state) * tanh(self._lead() / _SAFE_LEAD) / 2)
        self.ways = table.ways(self.body.width, slowed=not self.footing.easy)
        self._pace, self._striking = max(run, 1.0), max(self.arms.bonus + BEST / 2, self.arms.range / 2)
        self.quarry: Matchup | None = None
        self._appeal, self._winding, self._ahead = 0.0, False, list[Body]()

    def _lead(self) -> float:
        state, side = self.state, self.formation.side
        points = state.sides[side].points - state.sides[state.opponent(side)].points
        objectives = self.objectives.total() + self.objectives.gain(self.body)
        return points * point_worth(state.setup) + objectives

    def choose_quarry(self) -> None:
        """The enemy to make for, by what an attack on it would bring and how soon."""
        best, arms, tactics = 0.0, self.arms, self.tactics
        for it in self.matchups[:_QUARRIES]:
            appeal = it.volley(max(arms.range / 2, min(it.gap, arms.range))) if arms.range else 0.0
            if arms.bonus > -BEST:
                charge = max(0.0, it.gain("front"))
                appeal = appeal + charge if self.does_both else max(appeal, charge)
            appeal = tactics.pursuit * appeal + tactics.drive * self.own.worth_left
            if (drawn := appeal * _LATER ** self._rounds_to(self.body, it.tray, it.gap)) > best:
                best, self.quarry, self._appeal = drawn, it, appeal
        if self.quarry and not self.footing.over_obstacles:
            tray = self.quarry.tray
            self._winding, near = self._detour(self.body, tray) > 0, self.quarry.gap
            self._ahead = [it for it in self.friends if it.gap(tray) < near and it.gap(self.body) < 3 * BEST]
        if self._waits:
            # Going forward gains it nothing, but it still loses by giving ground.
            self._most_progress = self._progress(self.body)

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
        way = gap - self._striking if gap > self._striking else 0.0
        return (way + abs(radians(turn)) * body.reach * _TURNING) / self._pace

    def promise(self, body: Body, table: MeasuredFormations | None = None) -> float:
        """With the `table` as it would then be, it also minds what blocks sight and charges."""
        danger, pinned = self.danger(body, table)
        return self.hope(body, table, pinned) - danger

    def hope(self, body: Body, table: MeasuredFormations | None = None, pinned: float = 0.0) -> float:
        """Its promise but for the danger. `pinned` is the chance that it is charged before it can charge."""
        arms, charge, volley = self.arms, 0.0, 0.0
        evasion = self.tactics.evasion if self.first else 0.0
        gone = travel(self.body, body) if arms.weapons else 0.0
        for it in self.targets:
            if (gap := body.gap(it.tray)) > arms.reach or out_of_arc(body, it.tray):
                continue
            if chance := chance_to_reach(gap + evasion * it.arms.move, arms.bonus, it.published):
                gain = chance * it.gain(rough_arc(it.tray, body))
                if gain > charge and not (table and not self._may_charge(table, it)):
                    charge = gain
            if arms.weapons and (gain := it.volley(gap, gone)) > volley:
                volley = max(volley, gain * self._share_seeing(table, it)) if table else gain
        charge *= 1 - pinned
        attack = charge + volley if self.does_both else max(charge, volley)
        return attack + min(self._progress(body), self._most_progress)

    def _progress(self, body: Body) -> float:
        """Towards its objective and its quarry."""
        return self.urgency * self.objectives.gain(body) - self._delay(body)

    def danger(self, body: Body, table: MeasuredFormations | None = None) -> tuple[float, float]:
        """What it stands to lose there, and the chance that it is charged before it can charge."""
        threat = pinned = 0.0
        for it in self.dangers:
            gap = body.gap(it.tray)
            if self.first:
                threat += it.threat_after_moving(body, gap) if gap < it.arms.reach + it.arms.move else 0.0
            elif gap <= it.arms.reach:
                loss, chance = it.threat_now(body, gap)
                if loss and not (table and not _sees(table, it.foe.piece, body.id)):
                    threat, pinned = threat + loss, max(pinned, chance)
        for number, defence in self.shelters:
            if self.table.in_terrain((body.x, body.y), number):
                threat *= max(0.0, 1 - _SHELTER * defence)
        return self.caution * threat, pinned

    def _delay(self, body: Body) -> float:
        """What is lost in the rounds that it would still take to get at its quarry."""
        if not (self.quarry and self.rounds):
            return 0.0
        tray = self.quarry.tray
        gap = body.gap(tray) + (self._detour(body, tray) if self._winding else 0.0)
        rounds = self._rounds_to(body, tray, gap)
        if self._ahead:
            rounds += self.sidestep(body, tray) / self._pace
        if rounds > self.rounds:
            rounds = self.rounds + _TOO_LATE * (rounds - self.rounds)
        return self._appeal * rounds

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
