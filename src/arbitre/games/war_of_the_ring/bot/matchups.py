"""What a formation and one enemy could do to each other, by where the formation stands."""

from arbitre.games.war_of_the_ring.bot.chances import chance_to_reach
from arbitre.games.war_of_the_ring.bot.staging import Troop, alone
from arbitre.games.war_of_the_ring.bot.stakes import Fighter, Stakes
from arbitre.games.war_of_the_ring.bot.tactics import Tactics
from arbitre.games.war_of_the_ring.profile import Ranged
from arbitre.games.war_of_the_ring.rules.combat.charging import BEST, charge_bonus
from arbitre.games.war_of_the_ring.rules.field.aiming import most_to_move
from arbitre.games.war_of_the_ring.rules.field.movement import allowance
from arbitre.games.war_of_the_ring.rules.field.shooting import is_artillery
from arbitre.games.war_of_the_ring.rules.field.weapons import range_of, weapons_of
from arbitre.games.war_of_the_ring.rules.might import might_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Setup
from arbitre.kit.bots import remembered
from arbitre.kit.trays import Body

_RIPOSTE = 0.8
"""How much an enemy is taken to mind its own losses: it may have help."""
_RALLY = 0.5
_SHOTS_SHARED = 0.5
"""Archers shoot at someone in any case, so only part of a volley is lost by standing in their range."""
_WIDE_TURN = 3.0
"""The inches to spare with which an enemy surely gets round a flank."""


def rough_arc(tray: Body, other: Body) -> str:
    """The arc of the tray that holds the other's centre."""
    ahead = tray.ahead_of(other.x, other.y)
    if abs(tray.right_of(other.x, other.y)) - tray.width / 2 > abs(ahead) - tray.depth / 2:
        return "flank"
    return "front" if ahead > 0 else "rear"


def out_of_arc(tray: Body, other: Body) -> float:
    """About how far a tray's corners must go for it to see the other: 0 if it does."""
    ahead = tray.ahead_of(other.x, other.y) - tray.depth / 2
    aside = abs(tray.right_of(other.x, other.y)) - tray.width / 4
    if ahead > -other.depth / 2 and aside < ahead + other.reach:
        return 0.0
    return tray.reach * (0.5 if ahead > 0 else 1.0 if aside > -ahead else 1.8)


class Arms:
    """How far a formation goes, charges and shoots."""

    def __init__(self, state: Battle, formation: Formation) -> None:
        self.move = allowance(state, formation)
        self.bonus = -BEST if is_artillery(formation) else charge_bonus(state, formation)
        self.weapons: list[tuple[Ranged, float, float]] = []
        """Each with its range, and how far the formation may go and still use it."""
        self.range = 0.0
        for weapon in weapons_of(state, formation):
            most, reach = most_to_move(state, formation, weapon), range_of(state, formation, weapon)
            self.weapons.append((weapon, reach, self.move if most is None else most))
            self.range = max(self.range, reach)
        self.reach = max(self.bonus + BEST, self.range)
        self.are_bows = self.range > 2 * BEST
        """Whether it shoots from beyond a charge."""


@remembered
def _arms_of(setup: Setup, troop: Troop) -> Arms:
    state = alone(setup, "move", troop)
    return Arms(state, state.pieces[troop.id])


class Matchup:
    """`friends` are the trays of the formation's friends, each with how much more it would tempt an enemy."""

    def __init__(
        self,
        stakes: Stakes,
        tactics: Tactics,
        own: Fighter,
        arms: Arms,
        tray: Body,
        gap: float,
        friends: list[tuple[Body, float]],
    ) -> None:
        self.stakes, self.tactics, self.own, self.own_arms, self.tray = stakes, tactics, own, arms, tray
        self.foe, self.gap, self.published = stakes[tray.id], gap, stakes.state.published
        piece = self.foe.piece
        statuses = (piece.statuses, *[()] * len(piece.heroes)) if piece.statuses else ()
        self.arms = _arms_of(stakes.setup, Troop(piece.id, piece.heroes, statuses))
        near = max(self.arms.bonus + BEST / 2 + self.arms.move / 2, self.arms.range)
        self.share = 1 / (1 + tactics.support * sum([lure for it, lure in friends if it.gap(tray) < near]))
        """Of its attention."""
        self._forestalled = max(0.0, min(1 - (self.arms.bonus - arms.bonus) / BEST, 1.0))
        """The chance that, to come near enough for its own charge, it must brave the formation's."""
        if might_of(stakes.state, piece):
            self._forestalled = 0.0
        self.alert = _RALLY if piece.disordered else 1.0
        self._gains: dict[str, float] = {}
        self._losses: dict[str, float] = {}
        self._volleys: dict[tuple[bool, str, bool], float] = {}

    def gain(self, arc: str) -> float:
        """Of charging it in an arc."""
        if arc not in self._gains:
            dealt, taken = self.stakes.fight(self.own, self.foe, arc)
            self._gains[arc] = dealt - taken * (1 + self.share) / 2 + self.tactics.keenness * self.foe.stake
        return self._gains[arc]

    def loss(self, arc: str) -> float:
        """Of being charged by it in an arc. It is negative if the enemy would come off worse."""
        if arc not in self._losses:
            dealt, taken = self.stakes.fight(self.foe, self.own, arc)
            self._losses[arc] = dealt - _RIPOSTE * taken
        return self._losses[arc]

    def volley(self, gap: float, travel: float = 0.0) -> float:
        """The formation's best, once it has gone so far."""
        best = 0.0
        for weapon, reach, most in self.own_arms.weapons:
            if travel <= most and weapon.least < gap <= reach:
                best = max(best, self._volley(True, weapon, 2 * gap > reach))
        return best

    def _volley(self, own: bool, weapon: Ranged, long: bool) -> float:
        if (key := (own, weapon.id, long)) not in self._volleys:
            pair = (self.own, self.foe) if own else (self.foe, self.own)
            self._volleys[key] = self.stakes.volley(*pair, weapon, long)
        return self._volleys[key]

    def fire(self, gap: float, run: float = 0.0) -> float:
        """The enemy's best volley, if it may first come so much nearer."""
        best = 0.0
        for weapon, reach, most in self.arms.weapons:
            if weapon.least < gap <= reach + (nearer := min(run, most)):
                best = max(best, self._volley(False, weapon, 2 * (gap - nearer) > reach))
        return best

    def threat_now(self, body: Body, gap: float) -> tuple[float, float]:
        """From where it stands: the loss that it should deal, and the chance that it charges home."""
        if out_of_arc(self.tray, body):
            return 0.0, 0.0
        chance = chance_to_reach(gap, self.arms.bonus, self.published)
        loss = chance and chance * self.loss(rough_arc(body, self.tray))
        shots = _SHOTS_SHARED * self.fire(gap) if gap <= self.arms.range else 0.0
        return self.share * max(loss, shots), chance * self.share if loss > 0 else 0.0

    def threat_after_moving(self, body: Body, gap: float) -> float:
        """The loss that it should deal from the best place that it can get to."""
        tray, arms = self.tray, self.arms
        if (run := arms.move - out_of_arc(tray, body)) < 0:
            return 0.0
        loss = 0.0
        if chance := chance_to_reach(gap - run, arms.bonus, self.published):
            loss = chance * self.loss(arc := rough_arc(body, tray))
            if arc == "front":
                if self._forestalled and loss > 0:
                    loss += self._forestalled * min(0.0, max(0.0, -self.gain("front")) - loss)
                ahead = body.ahead_of(tray.x, tray.y) - body.depth / 2
                aside = abs(body.right_of(tray.x, tray.y)) - body.width / 2
                if (spare := run - 0.7 * (ahead - aside) - tray.reach / 2) > 0:
                    chance = chance_to_reach(0.7 * gap - spare / 2, arms.bonus, self.published)
                    loss = max(loss, min(1.0, spare / _WIDE_TURN) * chance * self.loss("flank"))
        shots = _SHOTS_SHARED * self.fire(gap, run) if arms.range else 0.0
        return self.alert * self.share * (loss if loss > shots else shots)
