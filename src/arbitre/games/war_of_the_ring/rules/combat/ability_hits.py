"""The harm that abilities deal: rolls to wound, automatic hits, or death."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.combat import companies
from arbitre.games.war_of_the_ring.rules.combat.blows import situation_of
from arbitre.games.war_of_the_ring.rules.combat.losses import LOSSES_FOLLOW, Hits, Losses
from arbitre.games.war_of_the_ring.rules.combat.removal import FALLING, falls
from arbitre.games.war_of_the_ring.rules.combat.wounds import (
    Circumstance,
    Manner,
    Wound,
    scores_needed,
    shield_of,
)
from arbitre.games.war_of_the_ring.rules.field.terrain import fortification
from arbitre.games.war_of_the_ring.rules.spells import Ability
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Rule, Step, Steps, say, wounded
from arbitre.kit.abilities import Deed, occasion

BLAST_STRENGTH = 3
"""That of a blast which gives none."""


def blast(state: Battle, deed: Deed) -> Steps:
    strength = deed.amounts.get("strength", BLAST_STRENGTH)
    if isinstance(spell := deed.ability, Ability) and spell.use == "spell":
        school = (spell.domain,) if spell.domain else ()
        strength += state.effects(state.pieces[deed.owner], "spell-strength", situation=school)[
            "spell-strength"
        ]
    situation = ("in-melee",) if _is_a_blow(state, deed) else _situation(deed)
    roll = Blast(deed.owner, deed.target, deed.amounts["blast"], strength, deed.ability.id, situation)
    return roll, *_losses(state, deed)


def hits(state: Battle, deed: Deed) -> Steps:
    dealt = Hits(deed.owner, deed.target, deed.amounts["hits"], _situation(deed))
    return AutomaticHits(dealt, deed.ability.id), *_losses(state, deed)


def slay(state: Battle, deed: Deed) -> Steps:
    return Slaying(deed.target), *state.setup.ruleset.effects.after_wounds(state)


def harm(state: Battle, id: str, wounds: int, owner: str) -> Rule[Battle]:
    """Outright wounds allow no save, but abilities still answer each model lost, and the fall."""
    piece = state.pieces[id]
    if FALLING in piece.deeds:
        return state, ()
    if (left := piece.life - piece.wounds) <= wounds and "falls" in state.setup.clauses.triggers:
        hurt = say(rules.ABILITY, "wounded", piece=id, wounds=wounds, left=0, life=piece.life)
        yield hurt.harming(id, left, owner)
        return (yield from falls(state, id, rules.ABILITY, piece.wounds + wounds))
    state = yield from wounded(state, id, wounds, rules.ABILITY, by=owner)
    lost = piece.models - state.pieces[id].models if state.pieces[id].present else 0
    return state, occasion(state, "loses-model", id) * lost


def _is_a_blow(state: Battle, deed: Deed) -> bool:
    if "in-melee" not in deed.context.situation or deed.owner not in state.pieces:
        return False
    striker = state.place_of(deed.owner)
    return state.standing(striker) and deed.target in state.foes_touching(state.pieces[striker])


def _situation(deed: Deed) -> tuple[str, ...]:
    """The target's."""
    if deed.ability.use == "spell":
        return ("blasted",)
    return ("shot",) if "shooting" in deed.context.situation or deed.ability.use == "shoot" else ()


def _losses(state: Battle, deed: Deed) -> Steps:
    if LOSSES_FOLLOW in deed.context.situation:
        return ()
    waiting = tuple([piece.id for piece in state.pieces.values() if piece.hits])
    return Losses(but_for=waiting), *state.setup.ruleset.effects.after_wounds(state)


class Blast(Step, frozen=True, tag="blast"):
    """An ability's rolls to wound, against which shields and terrain count only in a fight."""

    owner: str
    target: str
    dice: int
    strength: int
    ability: str
    situation: tuple[str, ...] = ()

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.target):
            return state, ()
        target = state.pieces[self.target]
        yield say(
            rules.WOUND,
            "blast",
            piece=target.id,
            dice=self.dice,
            strength=self.strength,
            ability=self.ability,
        )
        effects = state.effects(target, "defence", situation=self.situation)
        defence = yield from companies.told(target.id, effects, "defence", target.profile.defence)
        needs = yield from scores_needed(target, self.strength, defence, self._guard(state, target))
        return state, (Wound(self.owner, target.id, self.dice, needs, manner=Manner(self.situation)),)

    def _guard(self, state: Battle, target: Formation) -> list[Circumstance]:
        striker = state.place_of(self.owner) if "in-melee" in self.situation else None
        if striker is None or not state.standing(striker):
            return []
        theirs = ("in-melee", *situation_of(state, target, state.pieces[striker]))
        shields = state.effects(target, "shield", "no shield", situation=theirs, other=striker)
        return [
            (rules.SHIELD, "shielded", shield_of(state, target, shields), lambda: "from-rear" not in theirs),
            (rules.DEFENSIBLE, "fortified", fortification(state, target, striker, theirs), lambda: True),
        ]


class AutomaticHits(Step, frozen=True, tag="automatic-hits"):
    hits: Hits
    ability: str

    def run(self, state: Battle) -> Rule[Battle]:
        hits = self.hits
        if not state.pieces[hits.target].present:
            return state, ()
        yield say(
            rules.CASUALTIES, "automatic-hits", piece=hits.target, hits=hits.count, ability=self.ability
        )
        return (yield from hits.run(state))


class Slaying(Step, frozen=True, tag="slaying"):
    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.pieces[self.piece].present:
            return state, ()
        return (yield from falls(state, self.piece, rules.CASUALTIES))
