"""What a fighter may do with its go: attack, use a power, reload, flee or pass."""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from arbitre.games.duel import rules
from arbitre.games.duel.commands import Attack, Flee, Reload, Shoot
from arbitre.games.duel.rules import hands
from arbitre.games.duel.rules.choices import FighterRequest, any_of
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Command, Message, Pass, Refused
from arbitre.kit.abilities import Invoke, Power, Use


class Strike(NamedTuple):
    target: str
    weapon: str


Action = Strike | Invoke | Reload | Flee | None


class WhichAttack(FighterRequest[Action]):
    """None is a pass. A `free` attack spends no hand, may use any weapon, and is nothing else."""

    kind = "attack"
    rule = rules.ORDER
    commands: tuple[type[Command], ...] = (Attack, Shoot, Use, Reload, Flee, Pass)

    def __init__(self, state: Fight, fighter: Fighter, free: bool = False) -> None:
        super().__init__(state, fighter)
        self.free = free
        self.foes = state.enemies_of(fighter.side)
        self.weapons = fighter.arms if free else hands.may_attack(state, fighter)
        if state.options.ranged_weapons:
            self.weapons = [weapon for weapon in self.weapons if not self._unusable(weapon)]
        self.compulsory = not (free or state.opened) and any(self.attacks())
        if free:
            self.commands = (Attack, Shoot, Pass)

    def _unusable(self, weapon: str) -> Refused | None:
        if weapon in self.fighter.unloaded:
            return Refused(rules.RANGED, "weapon-unloaded", piece=self.piece, weapon=weapon)
        if self.state.approaching and not self.state.shoots(self.fighter, weapon):
            return Refused(rules.APPROACH, "still-approaching", round=self.state.options.approach_rounds + 1)
        return None

    def check(self, command: Command) -> Action:
        if isinstance(command, Attack):
            if self.state.pieces[command.target].side == self.seat:
                raise Refused(rules.ORDER, "target-not-a-foe", piece=self.piece, target=command.target)
            return self._checked(self._strike(command))
        if isinstance(command, Use):
            return self._power(command)
        if isinstance(command, Reload):
            return Reload(hands.to_reload(self.state, self.fighter, command.weapon))
        if isinstance(command, Flee):
            return self._flight()
        if self.compulsory:
            raise Refused(rules.ORDER, "first-must-attack", piece=self.piece)
        return None

    def allow(self, command: Command) -> Action:
        """The players may let the first fighter hold back, a fighter flee, or one turn on a friend."""
        if isinstance(command, Pass | Flee):
            return command if isinstance(command, Flee) else None
        if isinstance(command, Attack) and command.target != self.piece:
            return self._strike(command)
        return super().allow(command)

    def _strike(self, command: Attack) -> Strike:
        state, fighter, word = self.state, self.fighter, command.weapon
        if not state.pieces[command.target].present:
            raise Refused(rules.DAMAGE, "target-out", target=command.target)
        if word is None:
            usable = [it for it in (*self.weapons, *fighter.arms) if state.shoots(fighter, it)]
            word = next(iter(usable if isinstance(command, Shoot) else self.weapons), None)
        if word in self.weapons:
            weapon = word
        elif self.free:
            weapon = hands.named(state, fighter, word or fighter.arms[0])
        else:
            weapon = hands.to_attack(state, fighter, word)
        if isinstance(command, Shoot) and not state.shoots(fighter, weapon):
            raise Refused(
                rules.RANGED, "not-for-shooting", weapon=weapon, allowed=state.options.ranged_weapons
            )
        return Strike(command.target, weapon)

    def _checked(self, strike: Strike) -> Strike:
        if refusal := self._unusable(strike.weapon):
            raise refusal
        if not self.state.may_strike(self.fighter, strike.weapon, self.state.pieces[strike.target]):
            raise Refused(rules.EFFECTS, "forbidden", piece=self.piece, action="attack")
        return strike

    def _power(self, command: Use) -> Invoke:
        if command.piece != self.piece:
            raise Refused(rules.POWERS, "not-its-go", piece=command.piece, other=self.piece)
        if self.state.forbids(self.fighter, "powers"):
            raise Refused(rules.POWERS, "forbidden", piece=self.piece, action="powers")
        return Power.named(self.state, self.fighter, command.power).invocation(command.target)

    def _flight(self) -> Flee:
        if not self.state.options.fleeing:
            raise Refused(rules.FLEEING, "no-fleeing")
        if self.state.approaching:
            raise Refused(rules.APPROACH, "still-approaching", round=self.state.options.approach_rounds + 1)
        if self.state.forbids(self.fighter, "flee"):
            raise Refused(rules.FLEEING, "forbidden", piece=self.piece, action="flee")
        return Flee()

    def attack(self, foe: Fighter, weapon: str) -> Attack:
        return (Shoot if self.state.shoots(self.fighter, weapon) else Attack)(foe.id, weapon)

    def attacks(self) -> Iterator[Attack]:
        for foe in self.foes:
            for weapon in self.weapons:
                if self.state.may_strike(self.fighter, weapon, foe):
                    yield self.attack(foe, weapon)

    def powers(self) -> list[Power]:
        if self.free or not self.state.setup.clauses.powers_of[self.fighter.id]:
            return []
        return [power for power in Power.of_piece(self.state, self.fighter) if power.ready]

    def other_deeds(self) -> list[Command]:
        """The legal ones, but for attacks and the pass."""
        deeds: list[Command] = []
        for power in self.powers():
            deeds += [Use(self.fighter.id, power.ability.id, target) for target in power.targets()]
        if not self.free:
            deeds += map(Reload, self.fighter.unloaded)
            deeds += [Flee()] if self.state.options.fleeing else []
        return list(self.legal_among(deeds)) if deeds else deeds

    def candidates(self) -> Iterator[Command]:
        """Fleeing comes last, so that it is never the default."""
        deeds = self.other_deeds()
        yield from self.attacks()
        yield from (deed for deed in deeds if isinstance(deed, Reload))
        yield Pass()
        yield from (deed for deed in deeds if not isinstance(deed, Reload))

    def proposals(self, random: Random) -> list[Command]:
        foes = self.foes
        if (deeds := self.other_deeds()) and random.random() < len(deeds) / (len(deeds) + 9):
            return [any_of(deeds, random)]
        if foes and self.weapons and (self.compulsory or random.random() * (len(foes) + 1) >= 1):
            return [self.attack(any_of(foes, random), any_of(self.weapons, random))]
        return [Pass()]

    def prompt(self) -> Message:
        if self.other_deeds():
            return Message("ask-go", {"piece": self.piece, "compulsory": self.compulsory})
        if not any(self.attacks()):
            return Message("ask-attack-unable", {"piece": self.piece})
        return Message(
            "ask-attack", {"piece": self.piece, "words": self.weapons, "compulsory": self.compulsory}
        )
