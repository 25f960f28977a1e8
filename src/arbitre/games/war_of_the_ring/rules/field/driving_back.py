"""Giving ground: under a volley, or at an ability's word."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.combat import companies
from arbitre.games.war_of_the_ring.rules.field.bans import waives
from arbitre.games.war_of_the_ring.rules.field.terrain import occupied
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Rule, Step, Steps, Sum, Touching, say
from arbitre.kit.abilities import Deed

DRIVE_DIE, _LARGEST_DIE = 3, 20


def driving_back(state: Battle, shooter: Formation, target: Formation, situation: tuple[str, ...]) -> Steps:
    """What follows a volley that is about to be rolled."""
    if not (state.published or "drive-back" in state.setup.clauses.topics):
        return ()
    return (DrivenBack(target.id, shooter.id, target.companies, target.wounds, situation),)


def _engaged(state: Battle, formation: Formation) -> bool:
    return bool(state.table.which(Touching(formation.id), state.foes(formation.side)))


class DrivenBack(Step, frozen=True, tag="driven-back"):
    """`companies` and `wounds` are the formation's before the volley."""

    piece: str
    shooter: str
    companies: int
    wounds: int
    situation: tuple[str, ...]
    """The shooter's."""

    def run(self, state: Battle) -> Rule[Battle]:
        formation, shooter = state.pieces[self.piece], state.pieces[self.shooter]
        if not state.standing(self.piece, self.shooter) or formation.wounds <= self.wounds:
            return state, ()
        lost = self.companies - formation.companies
        dice, sides = lost if state.published else 0, DRIVE_DIE
        if formation.profile.kind != "monster":
            effects = companies.effects(
                state, shooter, True, "drive-back", "drive-die", situation=self.situation, other=self.piece
            )
            dice = effects.value("drive-back", dice)
            sides = max(2, min(effects.value("drive-die", sides), _LARGEST_DIE)) if lost else sides
        if dice <= 0 or _engaged(state, formation):
            return state, ()
        if waives(state, formation, "driven-back", ask=True) or occupied(state, formation):
            yield say(rules.DRIVEN_BACK, "not-driven-back", piece=self.piece)
            return state, ()
        inches = yield from Sum(
            state, formation.side, "driven-back", dice, rule=rules.DRIVEN_BACK, piece=self.piece, sides=sides
        )
        return state, (Retreat(self.piece, self.shooter, inches),)


def retreat(state: Battle, deed: Deed) -> Steps:
    """From a side's ability, it is away from the other party."""
    cause = deed.owner if deed.owner in state.pieces else deed.context.other
    if cause is None or state.place_of(cause) == state.place_of(deed.target):
        cause = deed.context.other
    return (Retreat(state.place_of(deed.target), cause and state.place_of(cause), deed.amounts["retreat"]),)


class Retreat(Step, frozen=True, tag="retreat"):
    """Straight away from another formation or, with none, straight back. It keeps its facing."""

    piece: str
    other: str | None
    inches: int

    def run(self, state: Battle) -> Rule[Battle]:
        formation = state.pieces[self.piece]
        if not state.standing(self.piece) or _engaged(state, formation):
            return state, ()
        other = self.other if self.other and self.other != self.piece and state.standing(self.other) else None
        move = state.table.pushed(self.piece, other, self.inches, state.foes(formation.side))
        stopped = move.distance is not None and move.distance < self.inches
        terms = {"piece": self.piece, "other": other, "inches": self.inches, "stopped": stopped}
        yield say(rules.DRIVEN_BACK, "gives-ground", **terms, **move.figures())
        return state.after(move), ()
