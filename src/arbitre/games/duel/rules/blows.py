"""One fighter's blow or shot at another: the scores on each side, and the defences that it allows."""

from functools import lru_cache
from typing import Literal, NamedTuple

from arbitre.games.duel.profile import FIST, Profile
from arbitre.games.duel.rules.hands import dodging_hands
from arbitre.games.duel.state import NO_EFFECTS, Fight, Fighter
from arbitre.kit.abilities import Modifiers, Situation


class Guard(NamedTuple):
    hand: str
    parries: bool

    @property
    def way(self) -> str:
        return "parry" if self.parries else "dodge"


@lru_cache(maxsize=1024)
def _guards_of(profile: Profile, ready: tuple[str, ...]) -> tuple[Guard, ...]:
    parries = [Guard(hand, True) for hand in profile.weapon_ids if hand in ready]
    return *parries, *(Guard(hand, False) for hand in dodging_hands(profile) if hand in ready)


class Blow:
    def __init__(self, state: Fight, attacker: str, target: str, weapon: str, critical: bool = False) -> None:
        self.state, self.weapon = state, weapon
        self.attacker: Fighter = state.pieces[attacker]
        self.target: Fighter = state.pieces[target]
        self.attacking = state.striking(self.attacker, weapon) + ("critical",) * critical
        self.ranged = "ranged" in self.attacking
        self.plain = not (state.is_affected(self.attacker) or state.is_affected(self.target))
        """Whether no ability bears on either fighter."""

    def defending(self, guard: Guard | None = None) -> Situation:
        held = (f"with {guard.hand}",) if guard and guard.parries else ()
        return (*self.state.setup.clauses.vocabulary.for_the_other(self.attacking), *held)

    def on_attacker(self, *topics: str) -> Modifiers:
        if self.plain:
            return NO_EFFECTS
        return self.state.effects(self.attacker, topics, self.attacking, self.target.id)

    def on_target(self, *topics: str, guard: Guard | None = None) -> Modifiers:
        if self.plain:
            return NO_EFFECTS
        return self.state.effects(self.target, topics, self.defending(guard), self.attacker.id)

    @property
    def goes_on(self) -> bool:
        return self.attacker.present and self.target.present

    @property
    def attack(self) -> int:
        return self.state.score(self.attacker, self.weapon, "attack", self.attacking, self.target.id)

    @property
    def damage(self) -> int:
        return self.state.score(self.attacker, self.weapon, "damage", self.attacking, self.target.id)

    @property
    def armour(self) -> int:
        situation = () if self.plain else self.defending()
        return self.state.armour(self.target, situation, self.attacker.id)

    def defence(self, guard: Guard) -> int:
        state, target = self.state, self.target
        situation = () if self.plain else self.defending(guard)
        if guard.parries:
            return state.score(target, guard.hand, "parry", situation, self.attacker.id)
        return state.dodge(target, situation, self.attacker.id)

    def guards(self) -> list[Guard]:
        """Every defence that the target can still put up."""
        return [it for it in _guards_of(self.target.profile, self.target.ready) if not self.obstacle(it)]

    def obstacle(self, guard: Guard) -> Literal["ranged-weapon", "shot", "ability"] | None:
        """What rules a defence out, though its hand is free."""
        if guard.parries and self.state.shoots(self.target, guard.hand):
            return "ranged-weapon"
        if guard.parries and self.ranged and not self.target.profile.weapon(guard.hand).shield:
            return "shot"
        return "ability" if not self.plain and self.on_target(f"no {guard.way}", guard=guard) else None

    def rerolls(self, guard: Guard) -> dict[str, list[str]]:
        """By fighter, the abilities that let it roll again."""
        if self.plain:
            return {}
        attack, defence = "reroll attack", f"reroll {guard.way}"
        return {
            self.attacker.id: self.on_attacker(attack).causes(attack),
            self.target.id: self.on_target(defence, guard=guard).causes(defence),
        }

    def always_stopped_by(self, guard: Guard) -> bool:
        return guard.parries and self.weapon == FIST and not self.on_attacker("waive fist-parried")

    def natural(self, roll: int) -> Literal["critical", "fumble"] | None:
        """What the attack's dice mean by themselves."""
        options = self.state.options
        if not options.criticals:
            return None
        if roll == options.contest_dice:
            return "fumble"
        lowest = 6 * options.contest_dice - self.on_attacker("critical-range")["critical-range"]
        return "critical" if roll >= lowest and not self.on_target("waive criticals") else None
