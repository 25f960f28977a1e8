"""Rolls to wound, and the losses that they cause: the same for shots, blows and spells."""

from collections.abc import Callable, Sequence

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules import might
from arbitre.games.war_of_the_ring.rules.simultaneous_losses import with_lingering_effects
from arbitre.games.war_of_the_ring.state import MOST_COUNTERS, Battle, Formation
from arbitre.kit import Asking, Pool, Rule, Step, Steps, say
from arbitre.kit.trays import Arc

SHIELD = 2

_TO_WOUND = {
    -2: (3,), -1: (4,), 0: (4,), 1: (5,), 2: (5,), 3: (6,), 4: (6,), 5: (6, 4), 6: (6, 5), 7: (6, 6), 8: (),
}  # fmt: skip
"""By Defence less Strength: the score needed, and then that of a second roll."""
_COUNTERS = {1: 0, 2: 1, 3: 1, 4: 2, 5: 2}
MONSTER_DIES = 6


def to_wound(margin: int) -> tuple[int, ...]:
    """The scores needed against a Defence that is so much above the Strength; none if it cannot be done."""
    return _TO_WOUND[max(-2, min(margin, 8))]


Circumstance = tuple[str, str, int, Callable[[], bool]]
"""Its rule, its name, what it adds to the margin of Defence over Strength, and whether it holds."""


def scores_needed(
    target: Formation, strength: int, defence: int, circumstances: Sequence[Circumstance]
) -> Asking[tuple[int, ...]]:
    """It looks into a circumstance only if that may change the score, to spare the players a question."""
    margin = defence - strength
    for index, (rule, name, change, holds) in enumerate(circumstances):
        if change and _matters(margin, change, circumstances[index + 1 :]) and holds():
            margin += change
            yield say(rule, name, piece=target.id, by=change)
    need, again, *_ = (*to_wound(margin), None, None)
    terms = {"defence": defence, "strength": strength, "by": margin - defence + strength, "margin": margin}
    yield say(rules.WOUND, "to-wound", need=need, again=again, **terms)
    return to_wound(margin)


def _matters(margin: int, change: int, unknown: Sequence[Circumstance]) -> bool:
    margins = [margin]
    for _, _, amount, _ in unknown:
        margins += [other + amount for other in margins]
    return any(to_wound(other) != to_wound(other + change) for other in margins)


def attack(
    state: Battle,
    piece: Formation,
    target: Formation,
    command: bool,
    dice: int,
    strength: int,
    situation: tuple[str, ...],
    circumstances: Sequence[Circumstance],
) -> Asking[Steps]:
    """The rolls to wound of the command company, or of others. The caller queues `Losses`."""
    shield = SHIELD if state.has(target, "shield") else 0
    shielded = (rules.SHIELD, "shielded", shield, lambda: state.table.ask(Arc(piece.id, target.id)) != "rear")
    defence = state.figure(target, "defence", ("shot", piece.as_foe))
    needs = yield from scores_needed(target, strength, defence, [shielded, *circumstances])
    return (Wound(piece.id, target.id, dice, needs, state.modifier(piece, "rerolls", situation)),)


class Wound(Step, frozen=True, tag="wound"):
    """Each die that reaches the first of `needs` is rolled again for the second, if there is one."""

    piece: str
    target: str
    dice: int
    needs: tuple[int, ...]
    rerolls: int = 0
    """How many of the first roll's misses are thrown again."""
    purpose: str = "wound"

    def run(self, state: Battle) -> Rule[Battle]:
        if not (self.needs and self.dice > 0 and state.standing(self.target)):
            return state, ()
        dice = yield from Pool.within_limit(self.dice)
        need, *then = self.needs
        state, hits = yield from might.successes(
            state, state.pieces[self.piece], self.purpose, dice, need, rules.WOUND
        )
        if (again := min(self.rerolls, dice - hits)) > 0:
            state, more = yield from might.successes(
                state, state.pieces[self.piece], "reroll", again, need, rules.WOUND
            )
            hits += more
        if then:
            return state, (Wound(self.piece, self.target, hits, tuple(then), purpose="wound-again"),)
        if hits:
            hit_by = state.pieces[self.target].hit_by + (self.piece,) * hits
            state = state.change_piece(self.target, hits=len(hit_by), hit_by=hit_by)
        return state, ()


class Losses(Step, frozen=True, tag="losses"):
    """Every piece that has been hit removes its losses."""

    def run(self, state: Battle) -> Rule[Battle]:
        following: Steps = ()
        for piece in [piece for piece in state.pieces.values() if piece.hits]:
            resilience = piece.profile.resilience
            count = piece.hits // resilience
            state = state.change_piece(piece.id, hits=0, hit_by=())
            if resilience > 1:
                terms = {"hits": piece.hits, "resilience": resilience, "count": count}
                yield say(rules.CASUALTIES, "hits-taken", piece=piece.id, **terms)
            if piece.profile.kind == "monster" and piece.hit_by:
                following += (MonsterRoll(piece.hit_by[-1], piece.id, count),) if count else ()
            else:
                state = yield from models_lost(state, piece.id, count, rules.CASUALTIES, *piece.hit_by)
        return state, following


def models_lost(state: Battle, id: str, count: int, rule: str, *by: str) -> Asking[Battle]:
    piece = state.pieces[id]
    count = min(count, piece.models)
    if count <= 0:
        return state
    left = piece.models - count
    lost = say(rule, "models-lost", piece=id, count=count, left=left)
    yield lost.harming(id, min(count, piece.life - piece.wounds), *by)
    if left and piece.wounds + count < piece.life:
        return state.with_wounds(id, piece.wounds + count)
    if left:
        yield say(rules.CASUALTIES, "remnant", piece=id)
    return (yield from destroyed(state, id, rule))


def destroyed(state: Battle, id: str, rule: str) -> Asking[Battle]:
    piece = state.pieces[id]
    yield say(rule, "removed", piece=id)
    for hero in state.heroes_in(piece):
        yield say(rules.HEROES, "hero-falls", piece=hero.id, other=id)
    return with_lingering_effects(state, piece).with_wounds(id, piece.life)


class MonsterRoll(Step, frozen=True, tag="monster-roll"):
    """The formation that wounded a monster rolls on its table."""

    piece: str
    target: str
    rolls: int = 1

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.standing(self.target):
            return state, ()
        monster = state.pieces[self.target]
        shift = state.modifier(monster, "monster")
        deadly = MONSTER_DIES - monster.wounds - shift
        bands = (deadly - 4, deadly - 2, deadly)
        state, die = yield from might.rolled(
            state, state.pieces[self.piece], "monster", 1, rules.MONSTERS, deadly, bands
        )
        total = die + monster.wounds + shift
        terms = {"piece": monster.id, "die": die, "counters": monster.wounds, "shift": shift, "total": total}
        if total >= MONSTER_DIES:
            slain = say(rules.MONSTERS, "monster-slain", **terms)
            yield slain.harming(monster.id, monster.life - monster.wounds, self.piece)
            return (yield from destroyed(state, monster.id, rules.MONSTERS)), ()
        gained = _COUNTERS[max(total, 1)]
        counters = min(monster.wounds + gained, MOST_COUNTERS)
        hurt = say(rules.MONSTERS, "monster-hurt", gained=gained, **terms)
        yield hurt.harming(monster.id, counters - monster.wounds, self.piece)
        again = (MonsterRoll(self.piece, self.target, self.rolls - 1),) if self.rolls > 1 else ()
        return state.with_wounds(monster.id, counters), again
