"""Fire and fights, from the dice to the losses."""

from msgspec.structs import replace

from arbitre.games.colonial import rules
from arbitre.games.colonial.rules.morale import Morale
from arbitre.games.colonial.rules.victory import CheckVictory
from arbitre.games.colonial.state import ELIMINATED, Battle, Unit
from arbitre.kit import Asking, Pool, Rule, Step, Steps, Touching, say
from arbitre.kit.abilities import modifier, triggered
from arbitre.kit.hexes import HexArc, HexesTo, HexInCover

FIRE_DIE = 10
FIGHT_DICE = {"flank": 2, "rear": 4, "mounted": 2, "ferocious": 2, "cover": -1}


def hindrances(firer: Unit, target: Unit) -> list[str]:
    """Each has one hit rerolled, as the target's cover does."""
    holds = {
        "firer-moved": firer.moved,
        "firer-shaken": firer.shaken,
        "firer-skirmisher": firer.profile.skirmisher,
        "target-skirmisher": target.profile.skirmisher,
        "target-gun": target.profile.kind == "gun",
    }
    return [name for name in holds if holds[name]]


def advantages(attacker: Unit, defender: Unit, arc: str, cover: bool) -> list[str]:
    """The rows of `FIGHT_DICE` that apply."""
    in_square = defender.has("square")
    holds = {
        "flank": arc == "flank" and not in_square,
        "rear": arc == "rear" and not in_square,
        "mounted": attacker.profile.kind == "mounted" and defender.profile.kind == "foot" and not in_square,
        "ferocious": attacker.profile.ferocious,
        "cover": cover,
    }
    return [name for name in holds if holds[name]]


class Volley(Step, frozen=True, tag="volley"):
    firer: str
    target: str

    def run(self, state: Battle) -> Rule[Battle]:
        firer, target = state.pieces[self.firer], state.pieces[self.target]
        if not (firer.present and target.present):
            return state, ()
        reach = state.range(firer)
        hexes = state.table.ask(HexesTo(firer.id, target.id, reach)) if reach > 1 else 1
        dice = max(
            0, firer.profile.fire * state.bases(firer) + modifier(state, firer, "fire", ("attacking",))
        )
        yield say(rules.FIRE, "fires", piece=firer.id, target=target.id, hexes=hexes)
        hits = yield from _fire_dice(state, firer, "fire", dice, hexes)
        return state, (Rerolls(firer.id, target.id, hexes, hits),) if hits else ()


def _fire_dice(state: Battle, firer: Unit, purpose: str, dice: int, hexes: int) -> Pool:
    return Pool(state, firer.side, purpose, dice, hexes + 1, rule=rules.FIRE, piece=firer.id, sides=FIRE_DIE)


class Rerolls(Step, frozen=True, tag="rerolls"):
    firer: str
    target: str
    hexes: int
    hits: int

    def run(self, state: Battle) -> Rule[Battle]:
        firer, target, hits = state.pieces[self.firer], state.pieces[self.target], self.hits
        if not target.present:
            return state, ()
        reasons = hindrances(firer, target)
        if len(reasons) < hits and state.table.ask(HexInCover(target.id)):
            reasons.append("target-in-cover")
        if again := min(hits, len(reasons)):
            yield say(rules.FIRE, "hits-rerolled", hits=again, words=reasons)
            hits += (yield from _fire_dice(state, firer, "reroll", again, self.hexes)) - again
        if hits and firer.profile.disciplined:
            yield say(rules.FIRE, "hits-doubled", hits=hits, doubled=2 * hits)
            hits *= 2
        after = yield from _hit(state, target, hits, rules.FIRE, by=firer)
        return after, _aftermath(after, target, firer, "defending")


class Melee(Step, frozen=True, tag="melee"):
    attacker: str
    defender: str

    def run(self, state: Battle) -> Rule[Battle]:
        attacker, defender = state.pieces[self.attacker], state.pieces[self.defender]
        if not (attacker.present and defender.present):
            return state, ()
        arc = "front" if defender.has("square") else state.table.ask(HexArc(attacker.id, defender.id))
        reasons = advantages(attacker, defender, arc, state.table.ask(HexInCover(defender.id)))
        bonus = sum(FIGHT_DICE[name] for name in reasons)
        yield say(rules.FIGHT, "fights", piece=attacker.id, target=defender.id, words=reasons, bonus=bonus)
        hits = yield from _fight_dice(state, attacker, "attacking", bonus)
        # The players have just said that the two touch, so a morale test need not ask.
        state = replace(state, table=state.table.told([Touching(attacker.id).fact(defender.id, True)]))
        return state, (FightBack(attacker.id, defender.id, hits),)


def _fight_dice(state: Battle, unit: Unit, part: str, bonus: int = 0) -> Pool:
    dice = unit.profile.cohesion * state.bases(unit) + bonus + modifier(state, unit, "fight", (part,))
    return Pool(state, unit.side, "fight", max(0, dice), unit.wounds + 1, rule=rules.FIGHT, piece=unit.id)


class FightBack(Step, frozen=True, tag="fight-back"):
    """The defender rolls, and then both take their losses at once."""

    attacker: str
    defender: str
    hits: int

    def run(self, state: Battle) -> Rule[Battle]:
        attacker, defender = state.pieces[self.attacker], state.pieces[self.defender]
        if not (attacker.present and defender.present):
            return state, ()
        returned = yield from _fight_dice(state, defender, "defending")
        state = yield from _hit(state, defender, self.hits, rules.FIGHT, by=attacker)
        state = yield from _hit(state, attacker, returned, rules.FIGHT, by=defender)
        steps = _aftermath(state, defender, attacker, "defending")
        steps += _aftermath(state, attacker, defender, "attacking")
        if lead := _losses(defender, self.hits) - _losses(attacker, returned):
            steps += (Morale(defender.id if lead > 0 else attacker.id, rules.FIGHT),)
        return state, steps


def _losses(unit: Unit, hits: int) -> int:
    return (unit.hits + hits) // unit.profile.cohesion


def _hit(state: Battle, unit: Unit, hits: int, rule: str, by: Unit) -> Asking[Battle]:
    """Hits join those that the unit has taken in this hand-over. Each full cohesion of them is a loss."""
    if not hits:
        return state
    losses, cohesion = _losses(unit, hits), unit.profile.cohesion
    state = state.change_piece(unit.id, hits=(unit.hits + hits) % cohesion)
    state = state.with_wounds(unit.id, unit.wounds + losses)
    total = state.pieces[unit.id].wounds
    yield say(
        rule,
        "unit-hit",
        piece=unit.id,
        hits=hits,
        pooled=unit.hits,
        cohesion=cohesion,
        losses=losses,
        total=total,
    ).harming(unit.id, total - unit.wounds, by.id)
    if total >= ELIMINATED:
        yield say(rule, "eliminated", piece=unit.id)
    return state


def _aftermath(state: Battle, before: Unit, foe: Unit, part: str) -> Steps:
    now = state.pieces[before.id]
    if now.removed:
        return (CheckVictory(),)
    return triggered(state, "wounded", now.id, foe.id, (part,)) if now.wounds > before.wounds else ()
