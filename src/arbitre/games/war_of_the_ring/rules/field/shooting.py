"""Volleys: direct shots from the companies that see, and a supporting shot from each of the others."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.combat.losses import Losses
from arbitre.games.war_of_the_ring.rules.combat.wounds import Attackers, Circumstance, attack
from arbitre.games.war_of_the_ring.rules.table_questions import Reaches, Seeing, counted
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import InCover, Refused, Rule, Step, say
from arbitre.kit.abilities import modifier


def weapon_range(state: Battle, shooter: Formation, ask: bool = False) -> float:
    assert shooter.profile.ranged
    return max(0.0, shooter.profile.ranged.range + modifier(state, shooter, "range", ask=ask))


def extra_shots(shooter: Formation) -> int:
    """For each company that sees: 1 at Shoot 4+, and 1 more for each step better."""
    return max(0, 5 - shooter.profile.shoot)


def may_charge(state: Battle, formation: Formation) -> bool:
    """Whether its shooting leaves it free to."""
    return "shoot" not in formation.deeds or state.has(formation, "skirmish")


def check_may_charge(state: Battle, formation: Formation) -> None:
    if not may_charge(state, formation):
        raise Refused(rules.RIDERS, "shot-already", piece=formation.id)


def check_sight(state: Battle, formation: Formation, target: Formation) -> None:
    if not Seeing(formation.id, target.id, formation.ranks).might_be_any(state.table):
        raise Refused(rules.SIGHT, "not-in-sight", piece=formation.id, target=target.id)


def check(state: Battle, shooter: Formation, target: Formation) -> None:
    if not shooter.profile.ranged:
        raise Refused(rules.VOLLEY, "no-ranged-weapon", piece=shooter.id)
    reach = weapon_range(state, shooter)
    if state.table.known(Reaches(shooter.id, target.id, reach)) is False:
        distance = state.table.distance(shooter.id, target.id)
        raise Refused(
            rules.VOLLEY, "out-of-shot", piece=shooter.id, target=target.id, distance=distance, reach=reach
        )
    check_sight(state, shooter, target)


class Volley(Step, frozen=True, tag="volley"):
    piece: str
    target: str

    def run(self, state: Battle) -> Rule[Battle]:
        shooter, target = state.pieces[self.piece], state.pieces[self.target]
        if not (state.standing(self.piece, self.target) and shooter.profile.ranged):
            return state, ()
        own = ("shooting", target.as_foe)
        seeing = shooter.ranks.split(counted(state.table, Seeing(self.piece, self.target, shooter.ranks)))
        extra = (extra_shots(shooter) + modifier(state, shooter, "dice", own)) * len(seeing)
        support = shooter.companies - len(seeing)
        dice = max(0, sum(seeing) + extra + support)
        yield say(
            rules.VOLLEY, "volley", piece=self.piece, target=self.target, companies=len(seeing),
            models=sum(seeing), extra=extra, support=support, dice=dice,
        )  # fmt: skip
        strength = shooter.profile.ranged.strength + modifier(state, shooter, "strength", own)
        rolls = yield from attack(
            state, shooter, target, [Attackers(True, dice, strength)], own, self._circumstances(state)
        )
        return state.with_deed(self.piece, "shoot"), (*rolls, Losses())

    def _circumstances(self, state: Battle) -> list[Circumstance]:
        piece, target, ask = self.piece, self.target, state.table.ask
        short = weapon_range(state, state.pieces[piece], ask=True) / 2
        return [
            (rules.VOLLEY, "long-range", 1, lambda: not ask(Reaches(piece, target, short))),
            (rules.TERRAIN, "in-cover", state.options.cover, lambda: ask(InCover(piece, target))),
        ]
