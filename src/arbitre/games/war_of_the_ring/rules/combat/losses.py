"""Hits, the saves against them, and the models that they remove."""

from msgspec.structs import replace

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules import dice
from arbitre.games.war_of_the_ring.rules.combat import companies
from arbitre.games.war_of_the_ring.rules.combat.monsters import MonsterRoll, table_of
from arbitre.games.war_of_the_ring.rules.combat.removal import FALLING, falls
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Asking, Pool, Rule, Step, Steps, say
from arbitre.kit.abilities import Change, Modifiers, TalliedHandful, occasion

NO_SAVE = 7
LOSSES_FOLLOW = "losses-follow"
"""A situation in which `Losses` is on its way, and will take whatever hits an ability deals."""


def saves_in(effects: Modifiers) -> list[tuple[int, Change]]:
    """The score that each save needs, the best first, with what gives it."""
    saves = [(max(2, Modifiers.of([change]).value("save", NO_SAVE)), change) for change in effects.changes]
    return sorted([save for save in saves if save[0] < NO_SAVE], key=lambda save: save[0])


def resilience_of(state: Battle, piece: Formation, ask: bool = True) -> int:
    return max(1, state.effects(piece, "resilience", ask=ask).value("resilience", piece.profile.resilience))


class Hits(Step, frozen=True, tag="hits"):
    """They meet each of the target's saves in turn, and then wait for the next `Losses`."""

    owner: str
    target: str
    count: int
    situation: tuple[str, ...] = ()
    """The target's."""
    piercing: tuple[str, ...] = ()
    """The abilities by which each hit is a whole loss."""
    saves_tried: int = 0

    def run(self, state: Battle) -> Rule[Battle]:
        if self.count > 0 and state.pieces[self.target].present and (saves := self.saves(state)):
            return (yield from self._saved(state, *saves[0]))
        return (yield from self.landed(state))

    def landed(self, state: Battle) -> Rule[Battle]:
        target, count = state.pieces[self.target], self.count
        if count <= 0 or not target.present or FALLING in target.deeds:
            return state, ()
        if self.piercing and (resilience := resilience_of(state, target)) > 1:
            yield say(rules.CASUALTIES, "piercing", piece=target.id, by=resilience, ability=self.piercing)
            count *= resilience
        hit_by = target.hit_by + (self.owner,) * count
        return state.change_piece(target.id, hits=len(hit_by), hit_by=hit_by), ()

    def saves(self, state: Battle) -> list[tuple[int, Change]]:
        """Those that they have yet to meet."""
        attacker = state.place_of(self.owner) if self.owner in state.pieces else None
        effects = state.effects(state.pieces[self.target], "save", situation=self.situation, other=attacker)
        return saves_in(effects)[self.saves_tried :] if effects else []

    def _saved(self, state: Battle, need: int, source: Change) -> Rule[Battle]:
        yield say(rules.SAVES, "may-save", piece=self.target, need=need, ability=source.ability)
        handful = TalliedHandful(self.target, "save", (yield from Pool.within_limit(self.count)), need)
        throw = yield from handful.thrown(state, rules.SAVES)
        saver = source.owner if source.owner in state.pieces else self.target
        return (yield from dice.lifted(state, handful, throw, lambda saved: Saved(self, saver, saved)))


class Saved(Step, frozen=True, tag="saved"):
    hits: Hits
    saver: str
    count: int

    def run(self, state: Battle) -> Rule[Battle]:
        hits = self.hits
        left = hits.count - self.count
        yield say(rules.SAVES, "saved", piece=hits.target, count=self.count, left=left)
        answers = (
            occasion(state, "saves", self.saver, None, (LOSSES_FOLLOW,), saved=self.count)
            if self.count
            else ()
        )
        return state, (replace(hits, count=left, saves_tried=hits.saves_tried + 1), *answers)


class Losses(Step, frozen=True, tag="losses"):
    """Every piece that has been hit removes its losses."""

    but_for: tuple[str, ...] = ()
    """Those whose hits belong to blows that are still being struck."""

    def run(self, state: Battle) -> Rule[Battle]:
        struck = [piece for piece in state.pieces.values() if piece.hits and piece.id not in self.but_for]
        # Resilience is read first, since it may come from a piece that is about to fall.
        counts = []
        for piece in struck:
            counts.append((yield from _losses_of(state, piece)))
        following: Steps = ()
        for piece, count in zip(struck, counts, strict=True):
            state = state.change_piece(piece.id, hits=0, hit_by=())
            if count and piece.hit_by and table_of(state, piece):
                following += (MonsterRoll(piece.hit_by[-1], piece.id, count),)
            else:
                state, steps = yield from models_lost(state, piece.id, count, rules.CASUALTIES, *piece.hit_by)
                following += steps
        return state, following


def _losses_of(state: Battle, piece: Formation) -> Asking[int]:
    resilience = piece.profile.resilience
    if effects := state.effects(piece, "resilience"):
        resilience = max(1, (yield from companies.told(piece.id, effects, "resilience", resilience)))
    if piece.host:
        slain = piece.hits > resilience
        yield say(
            rules.HEROES, "hero-hit", piece=piece.id, hits=piece.hits, resilience=resilience, slain=slain
        )
        return int(slain)
    count = piece.hits // resilience
    if resilience > 1:
        yield say(
            rules.CASUALTIES,
            "hits-taken",
            piece=piece.id,
            hits=piece.hits,
            resilience=resilience,
            count=count,
        )
    return count


def models_lost(state: Battle, id: str, count: int, rule: str, *by: str) -> Rule[Battle]:
    piece = state.pieces[id]
    count = min(count, piece.models)
    if count <= 0:
        return state, ()
    left, wounds = piece.models - count, piece.wounds + count
    halved = 0 < left <= piece.profile.models // 2 < piece.models
    waiver = state.effects(piece, "waive remnant").causes("waive remnant") if halved else []
    if waiver:
        state = state.change_piece(id, holds_out=True)
    life = state.pieces[id].life
    lost = say(rule, "models-lost", piece=id, count=count, left=left)
    yield lost.harming(id, min(count, life - piece.wounds) if left else life - piece.wounds, *by)
    if waiver:
        yield say(rules.CASUALTIES, "holds-out", piece=id, ability=waiver)
    if left and wounds < life:
        return state.with_wounds(id, wounds), occasion(state, "loses-model", id) * count
    if left:
        yield say(rules.CASUALTIES, "remnant", piece=id)
    return (yield from falls(state, id, rule, wounds))
