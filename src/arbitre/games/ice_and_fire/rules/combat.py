"""An attack: dice to hit, saves, wounds, panic."""

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.rules.tokens import TOKEN_FOR, spent_against
from arbitre.games.ice_and_fire.rules.victory import suffered
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import InCover, Outcome, Pool, Rule, Step, Steps, Touching, say
from arbitre.kit.abilities import (
    Handful,
    Modifiers,
    Throw,
    expired,
    faces_counted,
    figure,
    modifiers,
    occasion,
    unless_replaced,
)
from arbitre.kit.trays import Arc

_TO_HIT = ("attacks", "ranks", "hit", "hits", "critical", "precision", "reroll attack")
_TO_SAVE = ("save", "no save", "reroll defence")


class AttackContext(Struct, frozen=True, omit_defaults=True):
    """`manner` holds the conditions that abilities read: melee or ranged, charge, flank or rear."""

    attacker: str
    target: str
    weapon: str
    manner: tuple[str, ...]

    @property
    def attacking(self) -> tuple[str, ...]:
        return ("attacking", f"with {self.weapon}", *self.manner)

    @property
    def defending(self) -> tuple[str, ...]:
        return ("defending", *self.manner)

    def attacker_has(self, state: Battle, *figures: str) -> Modifiers:
        return modifiers(state, state.pieces[self.attacker], figures, self.attacking, self.target)

    def target_has(self, state: Battle, *figures: str) -> Modifiers:
        return modifiers(state, state.pieces[self.target], figures, self.defending, self.attacker)

    def for_attacker(self, state: Battle, when: str, **tallies: int) -> Steps:
        return occasion(state, when, self.attacker, self.target, self.attacking, **tallies)

    def for_target(self, state: Battle, when: str, **tallies: int) -> Steps:
        return occasion(state, when, self.target, self.attacker, self.defending, **tallies)

    def penalty(self, state: Battle) -> int:
        """What its arc takes off the target's saves and panic test."""
        if "flank" in self.manner:
            return state.options.flank
        return state.options.rear if "rear" in self.manner else 0


class ResolveAttack(Step, frozen=True, tag="assail"):
    """One whole attack. One that follows a charge rerolls its misses if that was `orderly`."""

    attacker: str
    target: str
    weapon: str
    charge: bool = False
    orderly: bool = False

    def run(self, state: Battle) -> Rule[Battle]:
        attacker, target = state.pieces[self.attacker], state.pieces[self.target]
        if not (attacker.present and target.present):
            return state, ()
        weapon = attacker.profile.arms[self.weapon]
        shot = weapon.range is not None
        if not shot and state.table.apart(attacker.id, target.id):
            return state, ()
        arc = state.table.ask(Arc(attacker.id, target.id))
        friends = [id for id in state.troops(attacker.side) if id != attacker.id] if shot else []
        endangered = state.table.which(Touching(target.id), friends)
        yield say(
            rules.SHOOTING if shot else rules.ATTACK, "attacks", piece=attacker.id, target=target.id,
            shot=shot, arc=arc, weapon=None if weapon.id in ("melee", "ranged") else weapon.name or weapon.id,
        )  # fmt: skip
        manner = ("ranged" if shot else "melee", arc, *(["charge"] if self.charge else []))
        blow = AttackContext(attacker.id, target.id, weapon.id, manner)
        return state, (
            *blow.for_attacker(state, "attacks"),
            *blow.for_target(state, "attacked"),
            ToHit(blow, self.orderly),
            *map(Panic, endangered),
            Aftermath(blow),
        )


def _needed(score: int) -> int:
    """A 6 always succeeds, and a 1 always fails."""
    return min(max(score, 2), 6)


class ToHit(Step, frozen=True, tag="to-hit"):
    blow: AttackContext
    reroll: bool

    def run(self, state: Battle) -> Rule[Battle]:
        blow = self.blow
        attacker = state.pieces[blow.attacker]
        if not (attacker.present and state.pieces[blow.target].present):
            return state, ()
        weapon, effects = attacker.profile.arms[blow.weapon], blow.attacker_has(state, *_TO_HIT)
        bonus = effects["hit"] + blow.target_has(state, "enemy-hit")["enemy-hit"]
        if weapon.range is not None and _in_cover(state, blow):
            yield say(rules.TERRAIN, "in-cover", piece=blow.target, by=-state.options.cover)
            bonus -= state.options.cover
        dice = max(0, attacker.dice(weapon, effects["ranks"]) + effects["attacks"])
        if bonus or effects["attacks"] or attacker.ranks_lost:
            yield say(
                rules.STRIKE, "attack-figures", piece=attacker.id, ranks=attacker.ranks, dice=dice,
                score=weapon.hit, by=bonus,
            )  # fmt: skip
        watched = faces_counted(state, (attacker.id, "hits"))
        if effects["critical"] or effects["precision"]:
            watched = tuple(sorted({6, *watched}))
        handful = Handful(attacker.id, "attack", dice, _needed(weapon.hit - bonus), watched)
        throw = yield from handful.thrown(state, rules.STRIKE)
        return state, _settled(state, blow, handful, throw, self.reroll or effects.rerolls("attack"))


def _in_cover(state: Battle, blow: AttackContext) -> bool:
    terrain = state.setup.scenario.terrain
    return any(area.kind == "cover" for area in terrain) and state.table.ask(
        InCover(blow.attacker, blow.target)
    )


def _settled(
    state: Battle,
    blow: AttackContext | None,
    handful: Handful,
    throw: Throw,
    reroll: bool,
    unsaved: int = 0,
    by: str | None = None,
) -> Steps:
    """What follows a throw: its owner's reroll, the opponent's token, then its result."""
    if reroll and throw.successes < handful.dice:
        return (Reroll(blow, handful, throw, unsaved, by),)
    if state.pieces[handful.piece].has(TOKEN_FOR[handful.purpose]):
        return (TokenReroll(blow, handful, throw, unsaved, by),)
    return (_result(blow, handful, throw, unsaved, by),)


def _result(blow: AttackContext | None, handful: Handful, throw: Throw, unsaved: int, by: str | None) -> Step:
    if blow is None:
        return Wound(handful.piece, handful.dice - throw.successes, by)
    return Hits(blow, throw) if handful.purpose == "attack" else Saved(blow, handful.dice + unsaved, throw)


class Reroll(Step, frozen=True, tag="reroll"):
    blow: AttackContext | None
    handful: Handful
    throw: Throw
    unsaved: int
    by: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        charging = self.blow and self.handful.purpose == "attack" and "charge" in self.blow.manner
        rule = rules.CHARGE_RESULT if charging else rules.STRIKE
        throw = yield from self.handful.rerolled(state, self.throw, rule)
        return state, _settled(state, self.blow, self.handful, throw, False, self.unsaved, self.by)


class TokenReroll(Reroll, frozen=True, tag="token-reroll"):
    def run(self, state: Battle) -> Rule[Battle]:
        handful, throw = self.handful, self.throw
        unit = state.pieces[handful.piece]
        if without_token := (yield from spent_against(state, unit, handful.purpose, throw.successes)):
            return without_token, (ForcedReroll(self.blow, handful, throw, self.unsaved, self.by),)
        return state, (_result(self.blow, handful, throw, self.unsaved, self.by),)


class ForcedReroll(Reroll, frozen=True, tag="forced-reroll"):
    def run(self, state: Battle) -> Rule[Battle]:
        throw = yield from self.handful.rerolled(state, self.throw, rules.TOKENS, "successes")
        return state, (_result(self.blow, self.handful, throw, self.unsaved, self.by),)


class Hits(Step, frozen=True, tag="hits"):
    blow: AttackContext
    throw: Throw

    def run(self, state: Battle) -> Rule[Battle]:
        throw, effects = self.throw, self.blow.attacker_has(state, *_TO_HIT)
        hits = max(0, throw.successes * (1 + effects["hits"]) + throw.sixes * effects["critical"])
        unsaved = min(hits, throw.sixes) if effects["precision"] > 0 else 0
        if hits != throw.successes or unsaved:
            yield say(rules.STRIKE, "hits-counted", successes=throw.successes, hits=hits, unsaved=unsaved)
        if not hits:
            return state, ()
        answers = self.blow.for_attacker(state, "hits", hits=hits, sixes=throw.sixes, ones=throw.ones)
        return state, (*answers, ToSave(self.blow.target, hits, self.blow, unsaved))


class ToSave(Step, frozen=True, tag="to-save"):
    """Hits with no `blow` come from an ability, used `by` its owner, and cause no panic test."""

    piece: str
    hits: int
    blow: AttackContext | None = None
    unsaved: int = 0
    by: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        blow, unit = self.blow, state.pieces[self.piece]
        if blow:
            state, goes_ahead = unless_replaced(state, "hits")
            if not goes_ahead:
                return state, (_panic(state, blow),)
        if not unit.present:
            return state, ()
        own = blow.target_has(state, *_TO_SAVE) if blow else modifiers(state, unit, _TO_SAVE)
        theirs = blow.attacker_has(state, "enemy-save", "no enemy-save") if blow else Modifiers()
        penalty = blow.penalty(state) if blow else 0
        bonus = own["save"] + theirs["enemy-save"] - penalty
        unsaved = self.hits if own.forbids("save") or theirs.forbids("enemy-save") else self.unsaved
        if unsaved == self.hits:
            yield say(rules.STRIKE, "no-save", piece=unit.id)
            return state, (Saved(blow, unsaved, Throw()) if blow else Wound(unit.id, unsaved, self.by),)
        situation, attacker = (blow.defending, blow.attacker) if blow else ((), None)
        defence: int = figure(state, unit, "defence", situation, other=attacker)
        if bonus or penalty:
            rule = rules.FLANK if penalty else rules.STRIKE
            yield say(rule, "save-figures", piece=unit.id, score=defence, by=bonus)
        watched = faces_counted(state, (blow.attacker, "strikes"), (unit.id, "defends")) if blow else ()
        dice = yield from Pool.within_limit(self.hits - unsaved)
        handful = Handful(unit.id, "defence", dice, _needed(defence - bonus), watched)
        throw = yield from handful.thrown(state, rules.STRIKE)
        return state, _settled(state, blow, handful, throw, own.rerolls("defence"), unsaved, self.by)


class Saved(Step, frozen=True, tag="saved"):
    blow: AttackContext
    hits: int
    throw: Throw

    def run(self, state: Battle) -> Outcome[Battle]:
        blow, throw = self.blow, self.throw
        wounds = max(0, self.hits - throw.successes)
        tallies = {"hits": self.hits, "blocked": throw.successes, "sixes": throw.sixes, "ones": throw.ones}
        return state, (
            *blow.for_attacker(state, "strikes", wounds=wounds, **tallies),
            *blow.for_target(state, "defends", wounds=wounds, **tallies),
            *((Wound(blow.target, wounds, blow.attacker), _panic(state, blow)) if wounds else ()),
        )


def _panic(state: Battle, blow: AttackContext) -> Panic:
    modifier = blow.attacker_has(state, "enemy-panic")["enemy-panic"] - blow.penalty(state)
    return Panic(blow.target, modifier, blow.attacker, blow.defending)


class Wound(Step, frozen=True, tag="wound"):
    piece: str
    wounds: int
    by: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        return suffered(state, self.piece, self.wounds, rules.STRIKE, self.by)


class Aftermath(Step, frozen=True, tag="aftermath"):
    blow: AttackContext

    def run(self, state: Battle) -> Outcome[Battle]:
        blow, state = self.blow, expired(state, "attack")
        steps = blow.for_attacker(state, "attack-ends")
        if state.pieces[blow.target].removed:
            steps = blow.for_attacker(state, "kills") + steps
        if steps:
            state = replace(state, quarry=blow.target)
        if state.pieces[blow.target].removed and "melee" in blow.manner:
            steps += state.setup.ruleset.effects.free_action(state, blow.attacker, "surge")
        return state, steps
