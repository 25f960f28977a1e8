"""What a fighter is asked: its lead weapon, and its defence."""

from collections.abc import Sequence
from random import Random
from typing import TypeVar

from arbitre.games.duel import rules
from arbitre.games.duel.commands import Dodge, Lead, Parry
from arbitre.games.duel.rules import hands
from arbitre.games.duel.rules.blows import Blow, Guard
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Command, Message, Refused, Request

T = TypeVar("T")


def any_of(among: Sequence[T], random: Random) -> T:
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
        return [Lead(any_of(self.fighter.leads, random))]

    def prompt(self) -> Message:
        first, second = self.fighter.leads
        scores = [self.state.score(self.fighter, weapon, "initiative") for weapon in (first, second)]
        terms = {"first": first, "second": second, "first_score": scores[0], "second_score": scores[1]}
        return Message("ask-lead", {"piece": self.piece, **terms})


class WhichDefence(FighterRequest[Guard]):
    kind = "defence"
    rule = rules.DEFENCE
    commands = (Parry, Dodge)

    def __init__(self, blow: Blow, guards: list[Guard]) -> None:
        super().__init__(blow.state, blow.target)
        self.blow = blow
        self.guards = guards

    def check(self, command: Parry | Dodge) -> Guard:
        if isinstance(command, Parry):
            usable = [guard.hand for guard in self.guards if guard.parries]
            guard = Guard(hands.to_parry(self.state, self.fighter, command.weapon, usable), parries=True)
        else:
            guard = Guard(hands.to_dodge(self.state, self.fighter, command.weapon), parries=False)
        if guard in self.guards:
            return guard
        if (obstacle := self.blow.obstacle(guard)) == "ability":
            raise Refused(rules.EFFECTS, "forbidden", piece=self.piece, action=guard.way)
        raise Refused(rules.RANGED, "cannot-parry", weapon=guard.hand, why=obstacle)

    def candidates(self) -> list[Parry | Dodge]:
        """The surest first."""

        def strength(guard: Guard) -> tuple[bool, int]:
            return self.blow.always_stopped_by(guard), self.blow.defence(guard)

        return [*map(self.order, sorted(self.guards, key=strength, reverse=True))]

    def proposals(self, random: Random) -> list[Command]:
        return [self.order(any_of(self.guards, random))]

    def order(self, guard: Guard) -> Parry | Dodge:
        if guard.parries:
            return Parry(guard.hand)
        return Dodge(guard.hand if len(self.fighter.profile.weapons) == 2 else None)

    def prompt(self) -> Message:
        blow = self.blow
        choices = [
            Message("choice-parry", {"weapon": guard.hand, "score": blow.defence(guard)})
            for guard in self.guards
            if guard.parries
        ]
        if dodge := next((guard for guard in self.guards if not guard.parries), None):
            choices.append(Message("choice-dodge", {"score": blow.defence(dodge)}))
        terms = {"other": blow.attacker.id, "weapon": blow.weapon, "score": blow.attack, "choices": choices}
        return Message("ask-defence", {"piece": self.piece, **terms})
