"""Dice to hit, saves, and the wounds that come of them."""

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.profile import Weapon
from arbitre.games.ice_and_fire.rules.casualties import suffered
from arbitre.games.ice_and_fire.rules.combat.context import AttackContext
from arbitre.games.ice_and_fire.rules.moving.ground import in_cover
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.rules.tokens import TOKEN_FOR, spent_against
from arbitre.games.ice_and_fire.state import Battle, Unit
from arbitre.kit import Asking, Outcome, Pool, Rule, Step, Steps, say
from arbitre.kit.abilities import (
    Handful,
    Modifiers,
    Occasion,
    Throw,
    effects_on,
    faces_counted,
    figure,
    modifier,
    modifiers,
    unless_replaced,
)

_SUNDERING, _VICIOUS = -1, -2

_ON_SIXES = ("critical", "critical-blow", "precision")
TO_HIT = (
    *("attacks", "ranks", "highest-dice", "lowest-dice", "hit", "hits", "extra-hits", *_ON_SIXES),
    *("reroll attack", "waive attack-roll"),
)
TO_SAVE = ("save", "no save", "reroll defence")
AGAINST_SAVES = ("enemy-save", "no enemy-save", "sundering", "only-sixes")
_TRIGGER_OF = {"attack": "rolls-attack", "defence": "rolls-defence"}
AGAINST_MORALE = ("enemy-panic", "no enemy-panic", "vicious")


def _needed(score: int) -> int:
    """A 6 always succeeds, and a 1 always fails."""
    return min(max(score, 2), 6)


def _keyword(effects: Modifiers, name: str) -> int:
    """1 if it has it, from however many sources."""
    return int(effects[name] > 0)


class ToHit(Step, frozen=True, tag="to-hit"):
    blow: AttackContext
    reroll: bool

    def run(self, state: Battle) -> Rule[Battle]:
        blow = self.blow
        attacker = state.pieces[blow.attacker]
        if not (attacker.present and state.pieces[blow.target].present):
            return state, ()
        weapon, effects = attacker.profile.arms[blow.weapon], blow.attacker_has(state, *TO_HIT)
        dice = max(0, dice_for_its_ranks(attacker, weapon, effects) + effects["attacks"])
        if effects.waives("attack-roll"):
            yield say(rules.STRIKE, "all-hit", piece=attacker.id, dice=dice)
            return state, (Hits(blow, Throw(dice)),)
        bonus = effects["hit"] + blow.target_has(state, "enemy-hit")["enemy-hit"]
        if weapon.range is not None and in_cover(state, blow.attacker, blow.target, blow.attacking):
            yield say(rules.TERRAIN, "in-cover", piece=blow.target, by=-state.options.cover)
            bonus -= state.options.cover
        if bonus or effects["attacks"] or attacker.ranks_lost or dice != weapon.attacks[0]:
            yield say(
                rules.STRIKE, "attack-figures", piece=attacker.id, ranks=attacker.ranks, dice=dice,
                score=weapon.hit, by=bonus,
            )  # fmt: skip
        watched = _attack_faces_watched(state, blow, effects)
        handful = Handful(attacker.id, "attack", dice, _needed(weapon.hit - bonus), watched)

        def sequel(throw: Throw) -> tuple[Battle, Steps]:
            reroll = effects.rerolls("attack") or (self.reroll and not blow.denied(state, "charge-bonus"))
            return state, Reroll(blow, handful, throw, 0).or_sequel(state, reroll)

        return (yield from handful.thrown_then(state, rules.STRIKE, sequel))


def dice_for_its_ranks(attacker: Unit, weapon: Weapon, effects: Modifiers) -> int:
    if lean := _keyword(effects, "highest-dice") - _keyword(effects, "lowest-dice"):
        return max(weapon.attacks) if lean > 0 else min(weapon.attacks)
    return attacker.dice(weapon, effects["ranks"])


def _attack_faces_watched(state: Battle, blow: AttackContext, effects: Modifiers) -> tuple[int, ...]:
    triggers = ((blow.attacker, "rolls-attack"), (blow.target, "faces-attack"), (blow.attacker, "hits"))
    faces, read = set(faces_counted(state, *triggers)), blow.numbers_read_after(state)
    given_late = [it for clause in blow.clauses_at(state, "rolls-attack") for it in clause.walk()]
    if "sixes" in read or any(effects[it] or any(it in c.modify for c in given_late) for it in _ON_SIXES):
        faces.add(6)
    return tuple(sorted(faces | {1} if "ones" in read else faces))


class Reroll(Step, frozen=True, tag="reroll"):
    """After a throw come its owner's reroll, the abilities that answer it, and the opponent's token."""

    blow: AttackContext | None
    handful: Handful
    throw: Throw
    unsaved: int
    by: str | None = None

    @property
    def failures(self) -> int:
        return self.handful.dice - self.throw.successes

    def run(self, state: Battle) -> Rule[Battle]:
        throw = yield from self._failures_rerolled(state)
        rerolled = self._next(Reroll, throw)
        return state, rerolled._answers(state, "rerolled") + rerolled._token_or_result(state)

    def or_sequel(self, state: Battle, allowed: bool) -> Steps:
        if allowed and self.failures and not self._is_denied(state):
            return (self,)
        if answers := self._answers(state):
            return (*answers, self._next(LateReroll))
        return self._token_or_result(state)

    def _is_denied(self, state: Battle) -> bool:
        """Whether an ability bars its owner's reroll. The opponent's token is not barred."""
        ban, unit = f"reroll-{self.handful.purpose}", state.pieces[self.handful.piece]
        situation, other = self._setting
        return effects_on(state, unit, f"no {ban}", situation=situation, other=other).forbids(ban)

    @property
    def _setting(self) -> tuple[tuple[str, ...], str | None]:
        """The situation of the unit that threw, and whom it is up against."""
        if not (blow := self.blow):
            return (), None
        attacking = self.handful.purpose == "attack"
        return (blow.attacking, blow.target) if attacking else (blow.defending, blow.attacker)

    def _next(self, step: type["Reroll"], throw: Throw | None = None) -> "Reroll":
        return step(self.blow, self.handful, throw or self.throw, self.unsaved, self.by)

    def _failures_rerolled(self, state: Battle) -> Asking[Throw]:
        charging = self.blow and self.handful.purpose == "attack" and "charge" in self.blow.manner
        return self.handful.rerolled(state, self.throw, rules.CHARGE_RESULT if charging else rules.STRIKE)

    def _answers(self, state: Battle, *also: str) -> Steps:
        blow, throw, when = self.blow, self.throw, _TRIGGER_OF[self.handful.purpose]
        if blow is None or when not in state.setup.clauses.triggers:
            return ()
        if self.handful.purpose == "attack":
            numbers = {"hits": throw.successes, "misses": self.failures, **_naturals(throw)}
            return blow.for_attacker(state, when, *also, **numbers)
        numbers = {"hits": self.handful.dice + self.unsaved, "unblocked": self.failures}
        steps = blow.for_target(state, when, *also, blocked=throw.successes, **numbers, **_naturals(throw))
        return tuple(
            [replace(it, if_card=SavesAnswered(it.side)) for it in steps if isinstance(it, Occasion)]
        )

    def _token_or_result(self, state: Battle) -> Steps:
        has_token = state.pieces[self.handful.piece].has(TOKEN_FOR[self.handful.purpose])
        return (self._next(TokenReroll) if has_token else self._result(),)

    def _result(self) -> Step:
        blow, handful = self.blow, self.handful
        if blow is None:
            return Unblocked(handful.piece, self.failures, self.by)
        if handful.purpose == "attack":
            return Hits(blow, self.throw, self.failures)
        return Saved(blow, handful.dice + self.unsaved, self.throw, self.unsaved)


def _naturals(throw: Throw) -> dict[str, int]:
    return {"sixes": throw.sixes, "ones": throw.ones}


class SavesAnswered(Step, frozen=True, tag="saves-answered"):
    """Cards know the saves as one trigger, from their first roll to their result."""

    side: str

    def run(self, state: Battle) -> Outcome[Battle]:
        *outer, attack = state.attacks
        attack = replace(attack, saves_answered=(*attack.saves_answered, self.side))
        return replace(state, attacks=(*outer, attack)), ()


class LateReroll(Reroll, frozen=True, tag="late-reroll"):
    """One that an ability may have granted in answer to the throw."""

    def run(self, state: Battle) -> Rule[Battle]:
        assert self.blow
        roll, throw = self.handful.purpose, self.throw
        has = self.blow.attacker_has if roll == "attack" else self.blow.target_has
        if self.failures and has(state, f"reroll {roll}").rerolls(roll) and not self._is_denied(state):
            throw = yield from self._failures_rerolled(state)
        return state, self._next(Reroll, throw)._token_or_result(state)


class TokenReroll(Reroll, frozen=True, tag="token-reroll"):
    def run(self, state: Battle) -> Rule[Battle]:
        roll, unit = self.handful.purpose, state.pieces[self.handful.piece]
        if spent := (yield from spent_against(state, unit, roll, self.throw.successes, *self._setting)):
            return spent, (self._next(ForcedReroll),)
        return state, (self._result(),)


class ForcedReroll(Reroll, frozen=True, tag="forced-reroll"):
    def run(self, state: Battle) -> Rule[Battle]:
        throw = yield from self.handful.rerolled(state, self.throw, rules.TOKENS, "successes")
        return state, (self._next(Reroll, throw)._result(),)


class Hits(Step, frozen=True, tag="hits"):
    blow: AttackContext
    throw: Throw
    misses: int = 0

    def run(self, state: Battle) -> Rule[Battle]:
        blow, throw, effects = self.blow, self.throw, self.blow.attacker_has(state, *TO_HIT)
        for_each_six = effects["critical"] + _keyword(effects, "critical-blow")
        hits = throw.successes * (1 + effects["hits"]) + throw.sixes * for_each_six
        hits = max(0, hits + effects["extra-hits"])
        unsaved = min(hits, throw.sixes) * _keyword(effects, "precision")
        if hits != throw.successes or unsaved:
            yield say(rules.STRIKE, "hits-counted", successes=throw.successes, hits=hits, unsaved=unsaved)
        numbers = {"hits": hits, "misses": self.misses, **_naturals(throw)}
        state, steps = blow.noted(state, numbers), blow.for_target(state, "faces-attack", **numbers)
        if not hits:
            return state, (*steps, Damage(blow, 0))
        steps += blow.for_attacker(state, "hits", hits=hits, **_naturals(throw))
        return state, (*steps, ToSave(blow.target, hits, blow, unsaved))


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
                return state, (Damage(blow, 0, frightens=True),)
        if not unit.present or unit.beaten:
            return state, ()
        own = blow.target_has(state, *TO_SAVE) if blow else modifiers(state, unit, TO_SAVE)
        theirs = blow.attacker_has(state, *AGAINST_SAVES) if blow else Modifiers()
        penalty = blow.penalty(state) if blow else 0
        bonus = own["save"] + theirs["enemy-save"] + _SUNDERING * _keyword(theirs, "sundering") - penalty
        bonus += bool(blow and "fortified" in blow.manner)
        unsaved = self.hits if own.forbids("save") or theirs.forbids("enemy-save") else self.unsaved
        if unsaved == self.hits:
            yield say(rules.STRIKE, "no-save", piece=unit.id)
            step = Saved(blow, unsaved, Throw(), unsaved) if blow else Unblocked(unit.id, unsaved, self.by)
            return state, (step,)
        situation, attacker = (blow.defending, blow.attacker) if blow else ((), None)
        defence: int = figure(state, unit, "defence", situation, other=attacker)
        if _keyword(theirs, "only-sixes"):
            defence, bonus = 6, 0
            yield say(rules.STRIKE, "save-figures", piece=unit.id, score=defence, by=bonus)
        elif bonus or penalty:
            rule = rules.FLANK if penalty else rules.STRIKE
            yield say(rule, "save-figures", piece=unit.id, score=defence, by=bonus)
        dice = yield from Pool.within_limit(self.hits - unsaved)
        watched = _defence_faces_watched(state, blow) if blow else ()
        handful = Handful(unit.id, "defence", dice, _needed(defence - bonus), watched)
        reroll = own.rerolls("defence")

        def sequel(throw: Throw) -> tuple[Battle, Steps]:
            return state, Reroll(blow, handful, throw, unsaved, self.by).or_sequel(state, reroll)

        return (yield from handful.thrown_then(state, rules.STRIKE, sequel))


def _defence_faces_watched(state: Battle, blow: AttackContext) -> tuple[int, ...]:
    triggers = ((blow.target, "rolls-defence"), (blow.attacker, "strikes"), (blow.target, "defends"))
    faces = faces_counted(state, *triggers)
    return tuple(sorted({1, *faces})) if "defence-ones" in blow.numbers_read_after(state) else faces


class Saved(Step, frozen=True, tag="saved"):
    blow: AttackContext
    hits: int
    throw: Throw
    unsaved: int = 0

    def run(self, state: Battle) -> Outcome[Battle]:
        blow, throw = self.blow, self.throw
        wounds = max(0, self.hits - throw.successes)
        failed = max(0, wounds - self.unsaved)
        if not state.attacks and state.setup.clauses.triggers.keys().isdisjoint(("strikes", "defends")):
            return state, (Damage(blow, wounds, failed),)
        numbers = {"hits": self.hits, "blocked": throw.successes, "unblocked": failed, **_naturals(throw)}
        answered = state.attacks[-1].saves_answered if state.attacks else ()
        return blow.noted(state, {"blocked": throw.successes, "defence-ones": throw.ones}), (
            *blow.for_both(state, "strikes", "defends", answered, wounds=wounds, **numbers),
            Damage(blow, wounds, failed),
        )


class Damage(Step, frozen=True, tag="damage"):
    """The `hits` that no die saved. One that `frightens` causes a panic test even with no wound."""

    blow: AttackContext
    hits: int
    blockable: int = 0
    frightens: bool = False

    def run(self, state: Battle) -> Rule[Battle]:
        blow, unit, wounds = self.blow, state.pieces[self.blow.target], self.hits
        if not unit.present:
            return state, ()
        blocks = self.blockable and modifier(state, unit, "blocks", blow.defending, other=blow.attacker)
        if (blocks := min(blocks, self.blockable)) > 0:
            yield say(rules.STRIKE, "hits-blocked", piece=unit.id, hits=blocks)
            state, wounds = blow.noted(state, {"blocked": blocks}), wounds - blocks
        wounds = yield from _wounds_from(state, unit, wounds, blow)
        attacker = state.pieces[blow.attacker]
        if extra := modifier(state, attacker, "extra-wounds", blow.attacking, other=unit.id):
            yield say(rules.STRIKE, "extra-wounds", piece=attacker.id, by=extra)
            wounds = max(0, wounds + extra)
        return (yield from wounds_dealt(state, blow, wounds, self.frightens))


def wounds_dealt(state: Battle, blow: AttackContext, wounds: int, frightens: bool = False) -> Rule[Battle]:
    """The last of the steps that follow is the panic test, if there is one."""
    panic = _panic(state, blow) if wounds or frightens else None
    state, following = yield from suffered(state, blow.target, wounds, rules.STRIKE, blow.attacker)
    if panic:
        # The wounds that a failure adds may count the ranks just lost.
        extra = blow.attacker_has(state, "enemy-panic-wounds")["enemy-panic-wounds"]
        following += (replace(panic, extra=extra),)
    return state, following


def _wounds_from(state: Battle, unit: Unit, hits: int, blow: AttackContext | None = None) -> Asking[int]:
    situation, attacker = (blow.defending, blow.attacker) if blow else ((), None)
    if not hits or modifier(state, unit, "resilience", situation, other=attacker) <= 0:
        return hits
    yield say(rules.STRIKE, "hits-halved", piece=unit.id, hits=hits, wounds=hits // 2)
    return hits // 2


def _panic(state: Battle, blow: AttackContext) -> Panic | None:
    effects = blow.attacker_has(state, *AGAINST_MORALE)
    if effects.forbids("enemy-panic"):
        return None
    by = effects["enemy-panic"] + _VICIOUS * _keyword(effects, "vicious") - blow.penalty(state)
    return Panic(blow.target, by, blow.attacker, blow.defending)


class Unblocked(Step, frozen=True, tag="wound"):
    """An ability's hits that no die saved."""

    piece: str
    wounds: int
    by: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        wounds = yield from _wounds_from(state, state.pieces[self.piece], self.wounds)
        return (yield from suffered(state, self.piece, wounds, rules.STRIKE, self.by))
