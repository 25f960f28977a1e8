"""A round: initiative, an attack each, then the actions that are left."""

from msgspec.structs import replace

from arbitre.games.duel import rules
from arbitre.games.duel.commands import Flee, Reload
from arbitre.games.duel.rules import hands
from arbitre.games.duel.rules.choices import WhichLead
from arbitre.games.duel.rules.combat import struck
from arbitre.games.duel.rules.fleeing import fled
from arbitre.games.duel.rules.go_choice import Action, Strike, WhichAttack
from arbitre.games.duel.rules.victory import CheckVictory
from arbitre.games.duel.state import Fight, Fighter
from arbitre.kit import Arrive, Asking, Outcome, Rule, Step, say
from arbitre.kit.abilities import Invoke, Power, expired, occasion, round_ended, triggered


class Round(Step, frozen=True, tag="round"):
    def run(self, state: Fight) -> Rule[Fight]:
        pieces = {
            id: replace(piece, lead=None, spent=(), pressed=False, activations=0)
            for id, piece in state.pieces.items()
        }
        state = replace(state, round=state.round + 1, phase="initiative", pieces=pieces, opened=False)
        yield say(rules.INITIATIVE, "round-begins", round=state.round, rounds=state.setup.scenario.rounds)
        if state.approaching:
            yield say(rules.APPROACH, "approach")
        effects = [step for fighter in state.fighters for step in triggered(state, "round", fighter.id)]
        phases = Initiative(), Phase("attacks"), Phase("left-overs")
        closing = (RoundCloses(),) if "round-ends" in state.setup.clauses.triggers else ()
        return state, (Arrive(state.round), *effects, *phases, *closing, EndOfRound())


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
        pieces = {id: replace(it, activations=0) if it.activations else it for id, it in state.pieces.items()}
        state = replace(state, phase=self.name, pieces=pieces)
        if self.name == "left-overs" and any(fighter.ready for fighter in state.fighters):
            yield say(rules.ORDER, "left-overs-begin")
        return state, (NextGo(),)


class NextGo(Step, frozen=True, tag="next-go"):
    """Looks afresh for the quickest who has yet to go, so that fighters may fall or join at any time."""

    def run(self, state: Fight) -> Outcome[Fight]:
        state, quickest = expired(state, "go"), None
        for fighter in state.pieces.values():
            if fighter.activations or not fighter.present:
                continue
            if fighter.lead is None:
                return replace(state, active=None), (Initiative(), self)
            if (quickest is None or state.goes_before(fighter, quickest)) and fighter.ready:
                quickest = fighter
        if quickest is None:
            return replace(state, active=None), ()
        steps = (*occasion(state, "activation", quickest.id), Go(quickest.id), self)
        return replace(state, active=quickest.id), steps


class Go(Step, frozen=True, tag="go"):
    """One action or, once everyone has had a go, as many as the fighter has hands left."""

    fighter: str

    def run(self, state: Fight) -> Rule[Fight]:
        fighter = replace(state.pieces[self.fighter], activations=1)
        if not fighter.ready:
            return state, ()
        choice = WhichAttack(state, fighter)
        if not choice.foes or (state.approaching and not (choice.weapons or choice.other_deeds())):
            return state.with_piece(fighter), ()
        action = yield from choice
        if isinstance(action, Invoke) and action.held(state).ability.use == "free":
            return (yield from _paid(state, action)), (action, self)
        state = replace(state, opened=True, pieces={**state.pieces, fighter.id: fighter})
        state, steps = yield from _acted(state, fighter, action)
        again = action is not None and state.phase == "left-overs" and not fighter.spent
        return state, (*steps, self) if again else steps


def _acted(state: Fight, fighter: Fighter, action: Action) -> Rule[Fight]:
    match action:
        case Strike(target, weapon):
            key = "shoots" if state.shoots(fighter, weapon) else "attacks"
            yield say(rules.ORDER, key, piece=fighter.id, target=target, weapon=weapon)
            return struck(state.with_piece(fighter.spending(weapon)), fighter.id, target, weapon)
        case Invoke():
            state = state.with_piece(fighter.spending(hands.to_use_a_power(fighter)))
            return (yield from _paid(state, action)), (action,)
        case Reload(str(weapon)):
            yield say(rules.RANGED, "reloads", piece=fighter.id, weapon=weapon)
            unloaded = tuple([other for other in fighter.unloaded if other != weapon])
            return state.with_piece(replace(fighter.spending(weapon), unloaded=unloaded)), ()
        case Flee():
            return (yield from fled(state, fighter))
    yield say(rules.ORDER, "holds-back", piece=fighter.id)
    return state, ()


def _paid(state: Fight, power: Invoke) -> Asking[Fight]:
    return Power(state, power.held(state)).paid(power.target, rules.POWERS)


class FreeAttack(Step, frozen=True, tag="free-attack"):
    """Granted by an ability or an override. It spends no hand."""

    fighter: str

    def run(self, state: Fight) -> Rule[Fight]:
        fighter = state.pieces[self.fighter]
        if not fighter.present or fighter.has("stunned") or not state.enemies_of(fighter.side):
            return state, ()
        choice = WhichAttack(state, fighter, free=True)
        strike = (yield from choice) if any(choice.attacks()) else None
        if not isinstance(strike, Strike):
            return state, ()
        yield say(
            rules.EFFECTS, "attacks-freely", piece=fighter.id, target=strike.target, weapon=strike.weapon
        )
        return struck(state, fighter.id, *strike)


class RoundCloses(Step, frozen=True, tag="round-closes"):
    def run(self, state: Fight) -> Outcome[Fight]:
        return state, tuple(
            [step for fighter in state.order for step in occasion(state, "round-ends", fighter.id)]
        )


class EndOfRound(Step, frozen=True, tag="end-of-round"):
    def run(self, state: Fight) -> Rule[Fight]:
        state = yield from round_ended(state, rules.EFFECTS)
        return state, (CheckVictory(last_round=state.round >= state.setup.scenario.rounds), Round())
