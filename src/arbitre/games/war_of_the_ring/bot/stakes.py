"""What formations are worth, and so what attacks are. A worth is in thousandths of an average army."""

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.war_of_the_ring.bot import staging
from arbitre.games.war_of_the_ring.bot.staging import Toll, Troop
from arbitre.games.war_of_the_ring.profile import Ranged
from arbitre.games.war_of_the_ring.rules.field.terrain import may_occupy
from arbitre.games.war_of_the_ring.rules.victory import value_of
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Setup
from arbitre.kit.bots import remembered
from arbitre.kit.trays import MeasuredFormations

KILL_SHARE = 0.3
"""The share of a piece's worth that only its destruction takes, while there is time to finish it off."""
_LAST_KILL_SHARE = 0.85
_FOCUS = 1.0
"""Only a whole formation scores, so a wound is worth more on one that has had others."""
_DISORDER = 0.15
_BEHIND = 0.2
"""The share of a formation's blows that comes from behind its front rank."""
_HOLDING = 0.6
"""The share of an objective that falls with the formation that stands on it."""


@remembered
def point_worth(setup: Setup) -> float:
    """What one of the scenario's points is worth."""
    points = [1 if it.profile.points is None else it.profile.points for it in setup.entries.values()]
    return 1000 * len(setup.forces) / max(1, sum(points))


def worth(state: Battle, piece: Formation) -> float:
    return piece.worth * point_worth(state.setup)


def rounds_left(state: Battle) -> int:
    """After this one."""
    return max(0, state.setup.scenario.rounds - state.round)


def lateness(state: Battle) -> float:
    """1 in the last round, and half as much for each round before it."""
    return 0.5 ** rounds_left(state)


def might_worth(state: Battle, early: float) -> float:
    """What is kept to the end is wasted."""
    return early * min(1.0, (rounds_left(state) + 0.15) / 3)


class Fighter(Struct, frozen=True):
    """A formation as it stands, beside the `troop` whose odds are known."""

    piece: Formation
    troop: Troop
    vigour: float
    """The share of that troop's shots that it still has."""
    blows: float
    """Its vigour in a fight, where only part of a broader front finds an enemy."""
    lives: float
    stake: float
    """Its worth with its heroes'."""
    wear: float
    """What each of its wounds is worth."""
    prize: float
    """What its destruction is worth, besides."""
    disorder: float

    @property
    def lure(self) -> float:
        """About what each hit on it is worth."""
        return self.worth_left / (self.lives * self.piece.profile.resilience)

    @property
    def worth_left(self) -> float:
        return max(self.wear * self.lives + self.prize, 1.0)

    def suffers(self, toll: Toll, vigour: float = 1.0) -> float:
        """What a toll is worth to the enemy. Wounds that come near to destroying it count for more."""
        share, cubed = toll.shares(self.lives / vigour)
        return toll.disorder * self.disorder + self.wear * self.lives * share + self.prize * cubed


class Stakes:
    """A position's fighters, each worked out when it is first asked for."""

    def __init__(self, state: Battle) -> None:
        self.state, self.setup = state, state.setup
        self._point, self._late = point_worth(state.setup), lateness(state)
        self.kill_share = KILL_SHARE + (_LAST_KILL_SHARE - KILL_SHARE) * self._late
        self._troops = staging.usual_troops(state.setup)
        self._fighters: dict[str, Fighter] = {}

    def __getitem__(self, id: str) -> Fighter:
        if id not in self._fighters:
            self._fighters[id] = self.fighter(self.state.pieces[id])
        return self._fighters[id]

    def fighter(self, piece: Formation) -> Fighter:
        troop, life, points = self._troops[piece.id], piece.life, piece.worth
        for id in piece.heroes:
            points += self.state.pieces[id].worth
        stake, lives = points * self._point, max(1.0, life - piece.wounds)
        if piece.profile.kind == "monster":
            # Its counters also add to each roll on its table.
            lives *= lives / life
        vigour = _vigour(piece) if piece.wounds or piece.frontage else 1.0
        return Fighter(
            piece,
            troop,
            vigour=vigour,
            blows=vigour if vigour <= 1 else (1 + vigour) / 2,
            lives=lives,
            stake=stake,
            wear=stake * (1 - self.kill_share) / life * (1 + _FOCUS * (piece.wounds / life - 0.3)),
            prize=stake * self.kill_share + self._held_by(piece),
            disorder=stake * _DISORDER * (1 - self._late),
        )

    def _held_by(self, piece: Formation) -> float:
        """What it is worth to clear it off an objective."""
        state, table = self.state, self.state.table
        if self._late < 0.2 or not isinstance(table, MeasuredFormations) or piece.id not in table.bodies:
            return 0.0
        body, reach = table.body(piece.id), state.options.objective_reach
        near = [it for it in self.setup.scenario.objectives if body.gap_to_point(*it.at) <= reach]
        return _HOLDING * self._late * self._point * sum([value_of(state, it) for it in near])

    def at_hand(self, id: str, shot: bool = False) -> Fighter:
        """For an attack that is about to be made: with its heroes, under its spells, and in its terrain."""
        fighter, table = self[id], self.state.table
        troop = Troop.of(self.state, fighter.piece)
        if troop[1:] == fighter.troop[1:]:
            troop = fighter.troop
        if isinstance(table, MeasuredFormations):
            body = table.body(id)
            for number, it in enumerate(self.setup.scenario.terrain, start=1):
                shelters = (it.defence and may_occupy(fighter.piece, it)) or (shot and it.kind == "cover")
                if shelters and table.in_terrain((body.x, body.y), number):
                    troop = troop._replace(terrain=number)
        return fighter if troop is fighter.troop else replace(fighter, troop=troop)

    def fight(self, charger: Fighter, target: Fighter, arc: str) -> tuple[float, float]:
        """The worth that a charge should destroy, and the worth that it should cost."""
        dealt, taken = staging.fight(self.setup, charger.troop, target.troop, arc)
        return target.suffers(dealt, charger.blows), charger.suffers(taken, target.blows)

    def volley(self, shooter: Fighter, target: Fighter, weapon: Ranged, long: bool, seen: float = 1) -> float:
        """`seen` is the share of its front rank that sees the target."""
        toll = staging.volley(self.setup, shooter.troop, target.troop, weapon.id, long)
        return target.suffers(toll, shooter.vigour * seen)


def _vigour(piece: Formation) -> float:
    profile, models = piece.profile, piece.models or 1
    front = min(models, (piece.frontage or profile.frontage) * profile.models)
    return ((1 - _BEHIND) * front / profile.frontage + _BEHIND * models / profile.companies) / profile.models
