"""One blow: the defence, the contest, the damage."""

from arbitre.games.duel import rules
from arbitre.games.duel.profile import DODGE
from arbitre.games.duel.rules.blows import Blow, Guard
from arbitre.games.duel.rules.choices import WhichDefence
from arbitre.games.duel.rules.victory import CheckVictory
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Asking, Outcome, Rule, Step, Steps, Sum, say, wounded
from arbitre.kit.abilities import Triggered, expired, occasion, triggered, unless_replaced


def struck(state: Fight, attacker: str, target: str, weapon: str, parting: bool = False) -> Outcome[Fight]:
    """A blow is announced, abilities answer, and its target defends."""
    fighter = state.pieces[attacker]
    answers: Steps = ()
    if state.shoots(fighter, weapon) and fighter.profile.weapon(weapon).reload:
        state = state.change_piece(attacker, unloaded=tuple(sorted((*fighter.unloaded, weapon))))
    if "attacks" in (triggers := state.setup.clauses.triggers) or "attacked" in triggers:
        blow = Blow(state, attacker, target, weapon)
        answers = (
            *occasion(state, "attacks", attacker, target, blow.attacking),
            *occasion(state, "attacked", target, attacker, blow.defending()),
        )
    return state, (*answers, Defence(attacker, target, weapon, parting))


class Defence(Step, frozen=True, tag="blow"):
    """A target with an action left must spend one on its defence. One that flees dodges for free."""

    attacker: str
    target: str
    weapon: str
    parting: bool = False

    def run(self, state: Fight) -> Rule[Fight]:
        state, goes_ahead = unless_replaced(state, "attacks", "attacked")
        blow = Blow(state, self.attacker, self.target, self.weapon)
        if not blow.goes_on:
            return expired(state, "blow"), ()
        if not goes_ahead or blow.attacker.has("stunned") or blow.on_attacker("no attack"):
            yield say(rules.EFFECTS, "blow-called-off", piece=self.attacker)
            return expired(state, "blow"), ()
        target = blow.target
        if state.options.ranged_weapons and target.profile.ranged_ids and not blow.ranged:
            state = state.change_piece(target.id, pressed=True)
        if not (guards := self._guards(blow)):
            yield say(
                rules.DEFENCE,
                "defenceless" if target.ready or self.parting else "undefended",
                piece=target.id,
            )
            return state, (Damage(self.attacker, self.target, self.weapon),)
        guard = guards[0]
        if not self.parting:
            guard = yield from WhichDefence(blow, guards)
            state = state.with_piece(state.pieces[target.id].spending(guard.hand))
        if blow.always_stopped_by(guard):
            yield say(rules.BRAWL, "fist-parried", piece=target.id, weapon=guard.hand)
            return _missed(state, blow, guard)
        yield say(rules.DEFENCE, "parries" if guard.parries else "dodges", piece=target.id, weapon=guard.hand)
        return state, (Contest(self.attacker, self.target, self.weapon, *guard),)

    def _guards(self, blow: Blow) -> list[Guard]:
        if not self.parting:
            return blow.guards()
        dodge = Guard(DODGE, parries=False)
        return [] if blow.target.has("stunned") or blow.obstacle(dodge) else [dodge]


def _missed(state: Fight, blow: Blow, guard: Guard) -> Outcome[Fight]:
    attacker, target, defends = blow.attacker.id, blow.target.id, "parries" if guard.parries else "dodges"
    answers = occasion(state, "misses", attacker, target, blow.attacking)
    if defends in state.setup.clauses.triggers:
        answers += occasion(state, defends, target, attacker, blow.defending(guard))
    return expired(state, "blow"), answers


class Contest(Step, frozen=True, tag="contest"):
    """The attack lands only on a higher total. Whoever is losing uses its reroll, if it has one."""

    attacker: str
    target: str
    weapon: str
    hand: str
    parries: bool

    def run(self, state: Fight) -> Rule[Fight]:
        blow, guard = Blow(state, self.attacker, self.target, self.weapon), Guard(self.hand, self.parries)
        if not blow.goes_on:
            return expired(state, "blow"), ()
        rerolls = blow.rerolls(guard)
        attack_roll, defence_roll = (yield from _dice(state, blow.attacker, "attack")), 0
        while True:
            if natural := blow.natural(attack_roll):
                yield say(rules.CRITICALS, natural, piece=self.attacker, roll=attack_roll)
                lands = natural == "critical"
            else:
                defence_roll = defence_roll or (yield from _dice(state, blow.target, guard.way))
                lands = yield from _compared(blow, guard, attack_roll, defence_roll)
            loser = blow.target if lands else blow.attacker
            if natural == "critical" or not (causes := rerolls.pop(loser.id, None)):
                break
            yield say(rules.CONTEST, "rolls-again", piece=loser.id, cards=causes)
            again = yield from _dice(state, loser, "reroll")
            attack_roll, defence_roll = (attack_roll, again) if lands else (again, defence_roll)
        if not lands:
            return _missed(state, blow, guard)
        return state, (Damage(self.attacker, self.target, self.weapon, natural == "critical"),)


def _dice(state: Fight, fighter: Fighter, purpose: str) -> Sum:
    return Sum(state, fighter.side, purpose, state.options.contest_dice, rule=rules.CONTEST, piece=fighter.id)


def _compared(blow: Blow, guard: Guard, attack_roll: int, defence_roll: int) -> Asking[bool]:
    attack, defence = blow.attack, blow.defence(guard)
    lands = attack + attack_roll > defence + defence_roll
    yield say(
        rules.CONTEST, "contest", piece=blow.attacker.id, target=blow.target.id, way=guard.way, lands=lands,
        attack=attack, attack_roll=attack_roll, attack_total=attack + attack_roll,
        defence=defence, defence_roll=defence_roll, defence_total=defence + defence_roll,
    )  # fmt: skip
    return lands


class Damage(Step, frozen=True, tag="damage"):
    attacker: str
    target: str
    weapon: str
    critical: bool = False

    def run(self, state: Fight) -> Rule[Fight]:
        blow, options = Blow(state, self.attacker, self.target, self.weapon, self.critical), state.options
        if not blow.goes_on:
            return expired(state, "blow"), ()
        dice = options.damage_dice + options.critical_dice * self.critical
        score, armour = blow.damage, 0 if self.critical else blow.armour
        roll = yield from Sum(
            state, blow.attacker.side, "damage", dice, rule=rules.DAMAGE, piece=self.attacker
        )
        total = score + roll - armour
        wounds = max(total, options.least_damage)
        key = "damage" if total >= options.least_damage else "damage-raised"
        yield say(
            rules.DAMAGE, key, piece=self.attacker, target=self.target,
            score=score, roll=roll, armour=armour, total=total, wounds=wounds,
        )  # fmt: skip
        state = yield from wounded(
            expired(state, "blow"), self.target, wounds, rules.DAMAGE, by=self.attacker
        )
        target = state.pieces[self.target]
        check = () if target.present else (CheckVictory(),)
        dealt = target.wounds - blow.target.wounds
        return state, (*check, *_aftermath(state, blow, dealt)) if dealt else check


def _aftermath(state: Fight, blow: Blow, dealt: int) -> Steps:
    """A free attack waits for the blow's other effects."""
    if state.setup.clauses.triggers.keys().isdisjoint(("wounds", "wounded", "falls", "kills")):
        return ()
    attacker, target = blow.attacker.id, blow.target.id
    steps = triggered(state, "wounds", attacker, target, blow.attacking, dealt=dealt)
    if state.pieces[target].present:
        steps += triggered(state, "wounded", target, attacker, blow.defending(), dealt=dealt)
    else:
        steps += triggered(state, "falls", target, attacker, blow.defending())
        steps += triggered(state, "kills", attacker, None, blow.attacking)
    return steps and tuple(
        sorted(steps, key=lambda it: isinstance(it, Triggered) and bool(it.held(state).clause.free_action))
    )
