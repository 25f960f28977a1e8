"""Leaving the fight, at the price of a parting blow."""

from msgspec.structs import replace

from arbitre.games.duel import rules
from arbitre.games.duel.rules import hands
from arbitre.games.duel.rules.combat import struck
from arbitre.games.duel.rules.victory import CheckVictory
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Rule, Step, say
from arbitre.kit.abilities import occasion


def fled(state: Fight, fighter: Fighter) -> Rule[Fight]:
    yield say(rules.FLEEING, "turns-to-flee", piece=fighter.id)
    state = state.with_piece(replace(fighter, spent=tuple(sorted(fighter.profile.hands))))
    return state, (*occasion(state, "flees", fighter.id), PartingBlow(fighter.id), Escape(fighter.id))


class PartingBlow(Step, frozen=True, tag="parting-blow"):
    """From the quickest foe that has a hand left to strike it with."""

    fighter: str

    def run(self, state: Fight) -> Rule[Fight]:
        fighter = state.pieces[self.fighter]
        if not fighter.present or state.waives(fighter, "parting-blow"):
            return state, ()
        for foe in state.order:
            arms = [
                arm for arm in hands.may_attack(state, foe) if arm in foe.ready and not state.shoots(foe, arm)
            ]
            if foe.side != fighter.side and arms and state.may_strike(foe, arms[0], fighter):
                yield say(rules.FLEEING, "parting-blow", piece=foe.id, target=fighter.id, weapon=arms[0])
                return struck(
                    state.with_piece(foe.spending(arms[0])), foe.id, fighter.id, arms[0], parting=True
                )
        return state, ()


class Escape(Step, frozen=True, tag="escape"):
    fighter: str

    def run(self, state: Fight) -> Rule[Fight]:
        fighter = state.pieces[self.fighter]
        if not fighter.present:
            return state, ()
        if fighter.has("stunned") or state.forbids(fighter, "flee"):
            yield say(rules.FLEEING, "flight-stopped", piece=fighter.id)
            return state, ()
        yield say(rules.FLEEING, "gets-away", piece=fighter.id)
        return state.change_piece(fighter.id, ran=True).without(fighter.id), (CheckVictory(),)
