"""Where another formation would lose a model, a monster's attacker rolls on a table."""

from functools import partial

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.profile import WOUND_TABLES, WoundTable
from arbitre.games.war_of_the_ring.rules import dice
from arbitre.games.war_of_the_ring.rules.combat.removal import FALLING, falls
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Rule, Step, say
from arbitre.kit.abilities import Modifiers


def table_of(state: Battle, piece: Formation) -> WoundTable | None:
    """None for whatever dies like any model."""
    return table_in(state.effects(piece, "wound-table"), piece) if piece.profile.kind == "monster" else None


def table_in(effects: Modifiers, monster: Formation) -> WoundTable | None:
    return WOUND_TABLES.get(min(effects.value("wound-table", monster.profile.wound_table), max(WOUND_TABLES)))


class MonsterRoll(Step, frozen=True, tag="monster-roll"):
    """`piece` has wounded the monster `target`, and has so many `rolls` to make."""

    piece: str
    target: str
    rolls: int = 1

    def run(self, state: Battle) -> Rule[Battle]:
        monster = state.pieces[self.target]
        table = table_of(state, monster) if state.standing(self.target) else None
        if table is None or FALLING in monster.deeds:
            return state, ()
        shift = state.effects(monster, "monster")["monster"]
        bands = [score - monster.wounds - shift for score in (*table.counters, table.deadly)]
        deadly, six = bands[-1], (6,) * table.sixes_again
        die = yield from dice.thrown(state, self.piece, "monster", 1, rules.MONSTERS, (*bands, *six))
        then = partial(MonsterResult, self.piece, self.target, self.rolls - 1, die in six)
        return (yield from dice.shifted(state, self.piece, "monster", die, 1, deadly, then))


class MonsterResult(Step, frozen=True, tag="monster-result"):
    piece: str
    target: str
    rolls_left: int
    earns_another: bool
    die: int

    def run(self, state: Battle) -> Rule[Battle]:
        monster = state.pieces[self.target]
        if not (state.standing(self.target) and (table := table_of(state, monster))):
            return state, ()
        effects = state.effects(monster, "monster")
        total = self.die + monster.wounds + effects["monster"]
        terms = {"piece": monster.id, "die": self.die, "counters": monster.wounds, "total": total}
        terms |= {"shift": effects["monster"], "ability": effects.causes("monster")}
        if total >= table.deadly:
            slain = say(rules.MONSTERS, "monster-slain", **terms)
            yield slain.harming(monster.id, monster.life - monster.wounds, self.piece)
            return (yield from falls(state, monster.id, rules.MONSTERS))
        gained = len([score for score in table.counters if total >= score])
        counters = min(monster.wounds + gained, monster.life - 1)
        hurt = say(rules.MONSTERS, "monster-hurt", gained=gained, **terms)
        yield hurt.harming(monster.id, counters - monster.wounds, self.piece)
        rolls = self.rolls_left
        if self.earns_another and counters > monster.wounds:
            yield say(rules.MONSTERS, "monster-again", piece=monster.id)
            rolls += 1
        following = (MonsterRoll(self.piece, self.target, rolls),) if rolls else ()
        return state.with_wounds(monster.id, counters), following
