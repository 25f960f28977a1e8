"""The tests that abilities call for: plain Courage, and Terror."""

from arbitre.games.war_of_the_ring import rules
from arbitre.games.war_of_the_ring.rules.combat.courage import AfterTest, courage_test
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Outcome, Rule, Step, Steps, say
from arbitre.kit.abilities import Sequel


def courage(state: Battle, piece: str, sequel: Sequel) -> Steps:
    piece = state.place_of(piece)
    return courage_test(state, piece, rules.COURAGE, AbilityTested(piece, sequel), (), _cause(state, sequel))


def terror(state: Battle, piece: str, sequel: Sequel) -> Steps:
    return (Terror(state.place_of(piece), sequel),)


def _cause(state: Battle, sequel: Sequel) -> str | None:
    return state.place_of(sequel.owner) if sequel.owner in state.pieces else None


class Terror(Step, frozen=True, tag="terror"):
    """A formation tests once a round as a charger and once as the charged, and the result stands."""

    piece: str
    sequel: Sequel

    def run(self, state: Battle) -> Rule[Battle]:
        role, cause = self._role(state), _cause(state, self.sequel)
        passed = dict(state.pieces[self.piece].terrors).get(role or "")
        if passed is not None:
            yield say(rules.TERROR, "terror-stands", piece=self.piece, passed=passed)
            return state, self.sequel.after(state, passed)
        yield say(rules.TERROR, "terror", piece=self.piece, other=cause, role=role)
        situation = ("terror", state.pieces[cause].as_foe) if cause else ("terror",)
        then = AbilityTested(self.piece, self.sequel, role)
        return state, courage_test(state, self.piece, rules.TERROR, then, situation, cause)

    def _role(self, state: Battle) -> str | None:
        context = self.sequel.context
        if context.piece is None or context.other != self.piece:
            return None
        charge = state.pieces[context.piece].landed_charge
        return "charged" if charge and charge.target == self.piece else "charger"


class AbilityTested(AfterTest, frozen=True, tag="ability-tested"):
    piece: str
    sequel: Sequel
    role: str | None = None
    """That in which it has faced Terror."""

    def run(self, state: Battle) -> Outcome[Battle]:
        if self.role:
            terrors = (*state.pieces[self.piece].terrors, (self.role, not self.short))
            state = state.change_piece(self.piece, terrors=terrors)
        return state, self.sequel.after(state, not self.short, self.short)
