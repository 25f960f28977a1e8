"""One blow: the defence, the contest, the damage."""

from arbitre.games.duel import rules
from arbitre.games.duel.profile import FIST
from arbitre.games.duel.rules.choices import Guard, WhichDefence, guard_score
from arbitre.games.duel.rules.victory import CheckVictory
from arbitre.games.duel.state import Fight
from arbitre.kit import Rule, Step, Steps, Sum, say, wounded
from arbitre.kit.abilities import Triggered, triggered


class Defence(Step, frozen=True, tag="blow"):
    """A target with an action left must spend one on its defence."""

    attacker: str
    target: str
    weapon: str

    def run(self, state: Fight) -> Rule[Fight]:
        attacker, target = state.pieces[self.attacker], state.pieces[self.target]
        if not (attacker.present and target.present):
            return state, ()
        if not target.ready:
            yield say(rules.DEFENCE, "undefended", piece=target.id)
            return state, (Damage(self.attacker, self.target, self.weapon),)
        guard = yield from WhichDefence(state, target, attacker, self.weapon)
        state = state.with_piece(target.spending(guard.hand))
        if guard.parries and self.weapon == FIST:
            yield say(rules.BRAWL, "fist-parried", piece=target.id, weapon=guard.hand)
            return state, ()
        yield say(rules.DEFENCE, "parries" if guard.parries else "dodges", piece=target.id, weapon=guard.hand)
        return state, (Contest(self.attacker, self.target, self.weapon, *guard),)


class Contest(Step, frozen=True, tag="contest"):
    """The attack lands only on a higher total."""

    attacker: str
    target: str
    weapon: str
    hand: str
    parries: bool

    def run(self, state: Fight) -> Rule[Fight]:
        attacker, target = state.pieces[self.attacker], state.pieces[self.target]
        if not (attacker.present and target.present):
            return state, ()
        dice, way = state.options.contest_dice, "parry" if self.parries else "dodge"
        attack = state.score(attacker, self.weapon, "attack")
        defence = guard_score(state, target, Guard(self.hand, self.parries))
        attack_roll = yield from Sum(
            state, attacker.side, "attack", dice, rule=rules.CONTEST, piece=attacker.id
        )
        defence_roll = yield from Sum(state, target.side, way, dice, rule=rules.CONTEST, piece=target.id)
        lands = attack + attack_roll > defence + defence_roll
        yield say(
            rules.CONTEST, "contest", way=way, lands=lands,
            attack=attack, attack_roll=attack_roll, attack_total=attack + attack_roll,
            defence=defence, defence_roll=defence_roll, defence_total=defence + defence_roll,
        )  # fmt: skip
        return state, (Damage(self.attacker, self.target, self.weapon),) if lands else ()


class Damage(Step, frozen=True, tag="damage"):
    attacker: str
    target: str
    weapon: str

    def run(self, state: Fight) -> Rule[Fight]:
        attacker, target = state.pieces[self.attacker], state.pieces[self.target]
        if not (attacker.present and target.present):
            return state, ()
        dice, least = state.options.damage_dice, state.options.least_damage
        score, armour = state.score(attacker, self.weapon, "damage"), state.armour(target)
        roll = yield from Sum(state, attacker.side, "damage", dice, rule=rules.DAMAGE, piece=attacker.id)
        total = score + roll - armour
        wounds = max(total, least)
        key = "damage" if total >= least else "damage-raised"
        yield say(rules.DAMAGE, key, score=score, roll=roll, armour=armour, total=total, wounds=wounds)
        if not wounds:
            return state, ()
        state = yield from wounded(state, target.id, wounds, rules.DAMAGE, by=attacker.id)
        effects = triggered(state, "wounds", attacker.id, target.id)
        if state.pieces[target.id].present:
            return state, _in_order(state, effects + triggered(state, "wounded", target.id, attacker.id))
        return state, (CheckVictory(), *_in_order(state, effects + triggered(state, "kills", attacker.id)))


def _in_order(state: Fight, effects: Steps) -> Steps:
    """A free attack waits for the blow's other effects."""
    return tuple(
        sorted(effects, key=lambda it: isinstance(it, Triggered) and bool(it.held(state).clause.free_action))
    )
