"""Heroic actions, which Might buys ahead of the initiative."""

from collections.abc import Iterable

from arbitre.games.war_of_the_ring import commands, rules
from arbitre.games.war_of_the_ring.rules.choices import CHOICES, AttackChoice
from arbitre.games.war_of_the_ring.rules.orders import OutOfTurn
from arbitre.games.war_of_the_ring.state import Battle, Formation
from arbitre.kit import Message, Refused, Rule, Step, Window, say


class HeroicWindow(Window[Formation]):
    kind = "heroic"
    rule = rules.MIGHT
    reactions = (commands.Heroic,)
    state: Battle

    def prompt(self) -> Message:
        return Message("ask-heroic", {"side": self.seat, "phase": self.state.phase})

    def check_reaction(self, command: commands.Heroic) -> Formation:
        state, hero = self.state, self.state.pieces[command.hero]
        if hero.side != self.seat or not hero.present or hero.might < 1:
            raise Refused(self.rule, "no-might", piece=hero.id, side=self.seat)
        choice = CHOICES[state.phase](state, self.seat)
        formation = choice.actor(state.place_of(hero.id), lenient=False)
        if isinstance(choice, AttackChoice) and not choice.has_target(formation):
            raise Refused(self.rule, "nothing-heroic", piece=formation.id, phase=state.phase)
        return hero

    def possible_reactions(self) -> Iterable[commands.Heroic]:
        return [
            commands.Heroic(hero.id)
            for hero in self.state.pieces_of(self.seat)
            if hero.profile.might and hero.might
        ]


class Heroics(Step, frozen=True, tag="heroics"):
    """The side without the initiative may buy actions ahead of it."""

    side: str | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        if state.phase not in CHOICES:
            return state, ()
        hero = yield from HeroicWindow(state, self.side or state.in_turn[1])
        if hero is None:
            return state, ()
        formation, phase = state.place_of(hero.id), state.phase
        yield say(rules.MIGHT, "heroic", piece=hero.id, other=formation, phase=phase, left=hero.might - 1)
        state = state.change_piece(hero.id, might_spent=hero.might_spent + 1)
        return state, (OutOfTurn(formation, phase), self)
