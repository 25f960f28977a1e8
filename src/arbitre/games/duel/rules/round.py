"""A round: initiative, an attack each, then the actions that are left."""

from msgspec.structs import replace

from arbitre.games.duel import rules
from arbitre.games.duel.rules.choices import WhichAttack, WhichLead
from arbitre.games.duel.rules.combat import Defence
from arbitre.games.duel.rules.victory import CheckVictory
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Arrive, Outcome, Rule, Step, say
from arbitre.kit.abilities import round_ended, triggered


class Round(Step, frozen=True, tag="round"):
    def run(self, state: Fight) -> Rule[Fight]:
        pieces = {
            id: replace(piece, lead=None, spent=(), activations=0) for id, piece in state.pieces.items()
        }
        state = replace(state, round=state.round + 1, phase="initiative", pieces=pieces, opened=False)
        yield say(rules.INITIATIVE, "round-begins", round=state.round, rounds=state.setup.scenario.rounds)
        effects = [step for fighter in state.fighters for step in triggered(state, "round", fighter.id)]
        phases = Initiative(), Phase("attacks"), Phase("left-overs"), EndOfRound()
        return state, (Arrive(state.round), *effects, *phases)


def leading(state: Fight, fighter: Fighter, weapon: str) -> Fighter:
    return replace(fighter, lead=weapon, initiative=state.score(fighter, weapon, "initiative"))


class Initiative(Step, frozen=True, tag="initiative"):
    """Places in the order each fighter that is not in it: all of them, or one who joins in mid-round."""

    def run(self, state: Fight) -> Rule[Fight]:
        unplaced = [fighter for fighter in state.fighters if fighter.lead is None]
        for fighter in unplaced:
            if len(fighter.profile.weapons) == 2:
                weapon = yield from WhichLead(state, fighter)
                yield say(rules.INITIATIVE, "leads", piece=fighter.id, weapon=weapon)
                return state.with_piece(leading(state, fighter, weapon)), (self,)
        placed = {fighter.id: leading(state, fighter, fighter.leads[0]) for fighter in unplaced}
        state = replace(state, pieces={**state.pieces, **placed})
        order = state.order
        initiatives = [fighter.initiative for fighter in order]
        for place, fighter in enumerate(order, start=1):
            rule = rules.TIES if initiatives.count(fighter.initiative) > 1 else rules.INITIATIVE
            yield say(
                rule, "ranks", place=place, piece=fighter.id, score=fighter.initiative, weapon=fighter.lead
            )
        return state, ()


class Phase(Step, frozen=True, tag="phase"):
    name: str

    def run(self, state: Fight) -> Rule[Fight]:
        pieces = {id: replace(piece, activations=0) for id, piece in state.pieces.items()}
        state = replace(state, phase=self.name, pieces=pieces)
        if self.name == "left-overs" and any(fighter.ready for fighter in state.fighters):
            yield say(rules.ORDER, "left-overs-begin")
        return state, (NextGo(),)


class NextGo(Step, frozen=True, tag="next-go"):
    """Looks afresh for the quickest who has yet to go, so that fighters may fall or join at any time."""

    def run(self, state: Fight) -> Outcome[Fight]:
        quickest, best = None, None
        for fighter in state.pieces.values():
            if fighter.activations or not fighter.present:
                continue
            if fighter.lead is None:
                return replace(state, active=None), (Initiative(), self)
            rank = state.rank(fighter)
            if (best is None or rank > best) and fighter.ready:
                quickest, best = fighter.id, rank
        return replace(state, active=quickest), (Go(quickest), self) if quickest else ()


class Go(Step, frozen=True, tag="go"):
    """One attack or, once everyone has had a go, as many as the fighter has hands left."""

    fighter: str

    def run(self, state: Fight) -> Rule[Fight]:
        fighter = replace(state.pieces[self.fighter], activations=1)
        if not fighter.ready:
            return state, ()
        choice = WhichAttack(state, fighter)
        if not choice.foes:
            return state.with_piece(fighter), ()
        strike = yield from choice
        state = state if state.opened else replace(state, opened=True)
        if strike is None:
            yield say(rules.ORDER, "holds-back", piece=fighter.id)
            return state.with_piece(fighter), ()
        yield say(rules.ORDER, "attacks", piece=fighter.id, target=strike.target, weapon=strike.weapon)
        again = (self,) if state.phase == "left-overs" and not fighter.spent else ()
        return state.with_piece(fighter.spending(strike.weapon)), (Defence(fighter.id, *strike), *again)


class FreeAttack(Step, frozen=True, tag="free-attack"):
    """Granted by an ability or an override. It spends no hand."""

    fighter: str

    def run(self, state: Fight) -> Rule[Fight]:
        fighter = state.pieces[self.fighter]
        if not fighter.present or fighter.has("stunned") or not state.enemies_of(fighter.side):
            return state, ()
        strike = yield from WhichAttack(state, fighter, free=True)
        if strike is None:
            return state, ()
        yield say(
            rules.EFFECTS, "attacks-freely", piece=fighter.id, target=strike.target, weapon=strike.weapon
        )
        return state, (Defence(fighter.id, *strike),)


class EndOfRound(Step, frozen=True, tag="end-of-round"):
    def run(self, state: Fight) -> Rule[Fight]:
        state = yield from round_ended(state, rules.EFFECTS)
        return state, (CheckVictory(last_round=state.round >= state.setup.scenario.rounds), Round())
