"""From an attack's dice to its wounds, and what they set off."""

from msgspec import Struct
from msgspec.structs import replace

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.rules.victory import CheckVictory
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import Asking, Outcome, Rule, Step, Steps, say, wounded
from arbitre.kit.abilities import (
    Handful,
    Modifiers,
    Occasion,
    Throw,
    Triggered,
    effects_on,
    expired,
    faces_counted,
    figure,
    occasion,
    triggered,
    unless_replaced,
)

MOST_DICE = 5


class AttackRoll(Struct, frozen=True, omit_defaults=True):
    """One fighter's part in an attack."""

    striker: str
    target: str
    purpose: str
    points: int
    need: int
    cover: int = 0
    rerolls: int = 0
    hits: int | None = None
    """Once rolled."""
    sixes: int = 0
    """Counted only if an ability reads them."""
    wounds: int = 0
    """Once worked out."""
    striker_is: tuple[str, ...] = ()
    target_is: tuple[str, ...] = ()
    """The conditions that hold of each, for the abilities that the blow sets off."""

    @property
    def rule(self) -> str:
        return rules.SHOT if self.purpose == "shooting" else rules.EXCHANGE

    def effects(self, state: Skirmish, *topics: str) -> Modifiers:
        """Those on the striker."""
        return effects_on(
            state, state.pieces[self.striker], *topics, situation=self.striker_is, other=self.target
        )


def _with(blows: tuple[AttackRoll, ...], index: int, **fields: int) -> tuple[AttackRoll, ...]:
    return (*blows[:index], replace(blows[index], **fields), *blows[index + 1 :])


class Strikes(Step, frozen=True, tag="strikes"):
    """Each fighter rolls in turn; then abilities answer the hits."""

    blows: tuple[AttackRoll, ...]

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        for index, blow in enumerate(self.blows):
            if blow.hits is None:
                throw = yield from _roll(state, blow)
                return state, (Strikes(_with(self.blows, index, hits=throw.successes, sixes=throw.sixes)),)
        answers: Steps = ()
        for blow in self.blows:
            if hits := blow.hits:
                answers += occasion(
                    state, "hits", blow.striker, blow.target, blow.striker_is, hits=hits, sixes=blow.sixes
                )
                answers += occasion(state, "hit", blow.target, blow.striker, blow.target_is, hits=hits)
        return replace(state, blows_falling=True), (*answers, Damage(self.blows))


def _roll(state: Skirmish, blow: AttackRoll) -> Asking[Throw]:
    """No die is thrown more than twice."""
    effects, dice = blow.effects(state, f"reroll {blow.purpose}"), min(blow.points, MOST_DICE)
    failures = effects.rerolls(blow.purpose)
    ones = effects.rerolls(blow.purpose, "ones") and not failures and blow.need > 1
    watched = (1,) * ones + faces_counted(state, (blow.striker, "hits"))
    handful = Handful(blow.striker, blow.purpose, dice, blow.need, watched)
    first = yield from handful.thrown(state, blow.rule)
    most = None if failures else blow.points - dice + blow.rerolls + first.ones
    throw = yield from handful.rerolled(state, first, blow.rule, most=most)
    if not effects.rerolls(blow.purpose, "successes"):
        return throw
    kept = yield from handful.rerolled(state, first, blow.rule, "successes")
    return Throw(throw.successes - first.successes + kept.successes, throw.sixes - first.sixes + kept.sixes)


class Damage(Step, frozen=True, tag="damage"):
    """Every blow is worked out before any is felt."""

    blows: tuple[AttackRoll, ...]

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        blows = []
        for blow in self.blows:
            blows.append((yield from _worked_out(state, blow)) if state.pieces[blow.target].present else blow)
        return (yield from Wounds(tuple(blows)).run(state))


def _worked_out(state: Skirmish, blow: AttackRoll) -> Asking[AttackRoll]:
    """The damage table's entry for the hits, less protection."""
    striker, target, rolled = state.pieces[blow.striker].figures, state.pieces[blow.target], blow.hits or 0
    weapon = striker.ranged if blow.purpose == "shooting" else striker
    if not (rolled and weapon and weapon.damage):
        return blow
    effects = blow.effects(state, "hits", "damage")
    if (hits := max(0, rolled + effects["hits"])) != rolled:
        yield say(rules.ABILITY, "hits-changed", piece=blow.striker, rolled=rolled, hits=hits)
    if not hits:
        return replace(blow, hits=0)
    damage = max(0, weapon.damage[min(hits, len(weapon.damage)) - 1] + effects["damage"])
    protection = max(0, figure(state, target, "protection", blow.target_is, other=blow.striker)) + blow.cover
    yield say(
        blow.rule,
        "damage",
        piece=blow.striker,
        target=target.id,
        hits=hits,
        damage=damage,
        protection=protection,
    )
    return replace(blow, hits=hits, wounds=max(0, damage - protection))


class Wounds(Step, frozen=True, tag="wounds"):
    """Abilities answer each blow that would kill; then all take their wounds at once."""

    blows: tuple[AttackRoll, ...]
    answered: int = 0
    """How many of them have had their chance."""

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        blows, (state, falls) = self.blows, unless_replaced(state, "struck-down")
        if not falls and (spared := state.pieces[blows[self.answered - 1].target]).present:
            yield say(rules.ABILITY, "spared", piece=spared.id)
            wounds = min(blows[self.answered - 1].wounds, spared.life - spared.wounds - 1)
            blows = _with(blows, self.answered - 1, wounds=wounds)
        for index, blow in enumerate(blows[self.answered :], self.answered):
            target = state.pieces[blow.target]
            deadly = target.present and target.wounds + blow.wounds >= target.life
            if deadly and (
                answers := occasion(state, "struck-down", target.id, blow.striker, blow.target_is)
            ):
                return state, (*answers, Wounds(blows, index + 1))
        landing = [blow for blow in blows if state.pieces[blow.target].present]
        for blow in landing:
            state = yield from wounded(state, blow.target, blow.wounds, blow.rule, by=blow.striker)
        answers = tuple([step for blow in landing for step in _set_off(state, blow)])
        # Free actions come last: once every other effect of the attack is in, and if the game goes on.
        actions = [step for step in answers if _may_act(state, step)]
        return state, (*(step for step in answers if step not in actions), EndOfAttack(), *actions)


def _set_off(state: Skirmish, blow: AttackRoll) -> Steps:
    """Blows fall at once, so what a weapon does to its victim happens even if its bearer fell too."""
    if not blow.wounds:
        unscathed = not blow.hits and state.pieces[blow.target].present
        return triggered(state, "evades", blow.target, blow.striker, blow.target_is) if unscathed else ()
    counts = {"hits": blow.hits or 0, "inflicted": blow.wounds}
    steps = triggered(state, "wounds", blow.striker, blow.target, blow.striker_is, **counts)
    if state.pieces[blow.target].removed:
        return steps + triggered(state, "kills", blow.striker, None, blow.striker_is)
    return steps + triggered(state, "wounded", blow.target, blow.striker, blow.target_is, **counts)


def _may_act(state: Skirmish, step: Step) -> bool:
    assert isinstance(step, Triggered | Occasion)
    answering = [step.held(state)] if isinstance(step, Triggered) else step.listening(state)
    return any(clause.free_action for held in answering for clause in held.clause.walk())


class EndOfAttack(Step, frozen=True, tag="end-of-attack"):
    def run(self, state: Skirmish) -> Outcome[Skirmish]:
        return replace(expired(state, "attack"), blows_falling=False), (CheckVictory(),)
