"""What a fighter is asked: its lead weapon, its attack, its defence."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeVar

from arbitre.games.duel import rules
from arbitre.games.duel.commands import Attack, Dodge, Lead, Parry
from arbitre.games.duel.profile import FIST, Profile
from arbitre.games.duel.rules import hands
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Command, Message, Pass, Refused, Request

T = TypeVar("T")


class Strike(NamedTuple):
    target: str
    weapon: str


class Guard(NamedTuple):
    hand: str
    parries: bool


def _any(among: Sequence[T], random: Random) -> T:
    """As `random.choice`, in a third of the time."""
    return among[int(random.random() * len(among))]


class FighterRequest(Request[T]):
    state: Fight
    always_asked = True

    def __init__(self, state: Fight, fighter: Fighter) -> None:
        super().__init__(state, fighter.side, fighter.id)
        self.fighter = fighter


class WhichLead(FighterRequest[str]):
    kind = "lead"
    rule = rules.INITIATIVE
    commands = (Lead,)

    def check(self, command: Lead) -> str:
        return hands.to_lead(self.state, self.fighter, command.weapon)

    def candidates(self) -> list[Command]:
        return [Lead(weapon) for weapon in self.fighter.leads]

    def proposals(self, random: Random) -> list[Command]:
        return [Lead(_any(self.fighter.leads, random))]

    def prompt(self) -> Message:
        first, second = self.fighter.leads
        scores = [self.state.score(self.fighter, weapon, "initiative") for weapon in (first, second)]
        terms = {"first": first, "second": second, "first_score": scores[0], "second_score": scores[1]}
        return Message("ask-lead", {"piece": self.piece, **terms})


class WhichAttack(FighterRequest[Strike | None]):
    """None is a pass. A `free` attack spends no hand, so it may use any weapon."""

    kind = "attack"
    rule = rules.ORDER
    commands = (Attack, Pass)

    def __init__(self, state: Fight, fighter: Fighter, free: bool = False) -> None:
        super().__init__(state, fighter)
        self.free = free
        self.foes = state.enemies_of(fighter.side)
        self.compulsory = not (free or state.opened)
        self.weapons = fighter.arms if free else hands.may_attack(fighter)

    def check(self, command: Attack | Pass) -> Strike | None:
        if isinstance(command, Pass):
            if self.compulsory and self.weapons:
                raise Refused(rules.ORDER, "first-must-attack", piece=self.piece)
            return None
        if self.state.pieces[command.target].side == self.seat:
            raise Refused(rules.ORDER, "target-not-a-foe", piece=self.piece, target=command.target)
        return self._strike(command)

    def allow(self, command: Attack | Pass) -> Strike | None:
        """The players may let the first fighter hold back, or a fighter turn on a friend."""
        if isinstance(command, Pass):
            return None
        return super().allow(command) if command.target == self.piece else self._strike(command)

    def _strike(self, command: Attack) -> Strike:
        if not self.state.pieces[command.target].present:
            raise Refused(rules.DAMAGE, "target-out", target=command.target)
        if self.free:
            word = command.weapon or self.weapons[0]
            return Strike(command.target, hands.named(self.state, self.fighter, word))
        return Strike(command.target, hands.to_attack(self.state, self.fighter, command.weapon))

    def candidates(self) -> Iterator[Command]:
        for foe in self.foes:
            for weapon in self.weapons:
                yield Attack(foe.id, weapon)
        yield Pass()

    def proposals(self, random: Random) -> list[Command]:
        foes = self.foes
        if foes and self.weapons and (self.compulsory or random.random() * (len(foes) + 1) >= 1):
            return [Attack(_any(foes, random).id, _any(self.weapons, random))]
        return [Pass()]

    def prompt(self) -> Message:
        key = "ask-attack" if self.weapons else "ask-attack-unable"
        terms = {"words": self.weapons, "compulsory": self.compulsory}
        return Message(key, {"piece": self.piece, **terms})


class WhichDefence(FighterRequest[Guard]):
    kind = "defence"
    rule = rules.DEFENCE
    commands = (Parry, Dodge)

    def __init__(self, state: Fight, fighter: Fighter, attacker: Fighter, weapon: str) -> None:
        super().__init__(state, fighter)
        self.attacker = attacker
        self.weapon = weapon

    def check(self, command: Parry | Dodge) -> Guard:
        if isinstance(command, Parry):
            return Guard(hands.to_parry(self.state, self.fighter, command.weapon), parries=True)
        return Guard(hands.to_dodge(self.state, self.fighter, command.weapon), parries=False)

    def candidates(self) -> list[Parry | Dodge]:
        """The surest first."""

        def strength(guard: Guard) -> tuple[bool, int]:
            return guard.parries and self.weapon == FIST, guard_score(self.state, self.fighter, guard)

        return [*map(self._order, sorted(guards(self.fighter), key=strength, reverse=True))]

    def proposals(self, random: Random) -> list[Command]:
        return [self._order(_any(guards(self.fighter), random))]

    def _order(self, guard: Guard) -> Parry | Dodge:
        if guard.parries:
            return Parry(guard.hand)
        return Dodge(guard.hand if len(self.fighter.profile.weapons) == 2 else None)

    def prompt(self) -> Message:
        state, fighter, possible = self.state, self.fighter, guards(self.fighter)
        choices = [
            Message("choice-parry", {"weapon": guard.hand, "score": guard_score(state, fighter, guard)})
            for guard in possible
            if guard.parries
        ]
        if not all(guard.parries for guard in possible):
            choices.append(Message("choice-dodge", {"score": state.dodge(fighter)}))
        attack = state.score(self.attacker, self.weapon, "attack")
        terms = {"other": self.attacker.id, "weapon": self.weapon, "score": attack, "choices": choices}
        return Message("ask-defence", {"piece": self.piece, **terms})


def guards(fighter: Fighter) -> tuple[Guard, ...]:
    """Every defence that it can still put up."""
    return _guards(fighter.profile, fighter.ready)


@lru_cache(maxsize=1024)
def _guards(profile: Profile, ready: tuple[str, ...]) -> tuple[Guard, ...]:
    parries = [Guard(hand, True) for hand in profile.weapon_ids if hand in ready]
    return (*parries, *[Guard(hand, False) for hand in hands.dodging_hands(profile) if hand in ready])


def guard_score(state: Fight, fighter: Fighter, guard: Guard) -> int:
    return state.score(fighter, guard.hand, "parry") if guard.parries else state.dodge(fighter)
