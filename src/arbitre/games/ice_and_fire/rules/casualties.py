"""What follows wounds: ranks lost, a unit's last moments, and its removal."""

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.victory import losses_scored
from arbitre.games.ice_and_fire.state import Battle, Loss
from arbitre.kit import Asking, Outcome, Rule, Step, Steps, say, wounded
from arbitre.kit.abilities import Triggered, occasion, triggered


def suffered(state: Battle, id: str, wounds: int, rule: str, by: str | None) -> Asking[Outcome[Battle]]:
    state = yield from wounded(state, id, wounds, rule, by)
    return state, (Casualties(),) if state.pieces[id].removed or state.losses else ()


class Casualties(Step, frozen=True, tag="casualties"):
    """Units that are gone are scored. Abilities answer the other losses."""

    def run(self, state: Battle) -> Rule[Battle]:
        state, _ = yield from losses_scored(state)
        steps: Steps = ()
        for loss in state.losses:
            steps += _rank_lost(state, loss) * (loss.ranks - loss.fatal)
            if loss.fatal:
                steps += (*_announced(state, "falls", loss), Fall(loss))
        return replace(state, losses=()), steps


def _announced(state: Battle, when: str, loss: Loss) -> Steps:
    return occasion(state, when, loss.piece, loss.by, ("defending", *loss.manner) if loss.manner else ())


def _rank_lost(state: Battle, loss: Loss) -> Steps:
    steps = _announced(state, "loses-rank", loss)
    if loss.by and state.pieces[loss.by].side != state.pieces[loss.piece].side:
        situation = ("attacking", *loss.manner) if loss.manner else ()
        steps += occasion(state, "destroys-rank", loss.by, loss.piece, situation)
    return steps


def last_words(state: Battle, id: str) -> list[Triggered]:
    """The abilities of a unit's attachments that act as those are destroyed."""
    return [step for step in triggered(state, "slain", id) if isinstance(step, Triggered)]


class Fall(Step, frozen=True, tag="fall"):
    """A unit with no wound left is destroyed, unless an ability has just saved it."""

    loss: Loss

    def run(self, state: Battle) -> Outcome[Battle]:
        loss = self.loss
        if not state.pieces[loss.piece].beaten:
            return state, ()
        answers = (*_rank_lost(state, loss), *_announced(state, "destroyed", loss))
        return state, (*answers, *last_words(state, loss.piece), Remove(loss.piece))


class Remove(Step, frozen=True, tag="remove"):
    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        if not state.pieces[self.piece].beaten:
            return state, ()
        yield say(rules.CASUALTIES, "removed", piece=self.piece)
        return state.without(self.piece), (Casualties(),)


class Survive(Step, frozen=True, tag="survive"):
    piece: str

    def run(self, state: Battle) -> Rule[Battle]:
        unit = state.pieces[self.piece]
        if not unit.beaten:
            return state, ()
        yield say(rules.CASUALTIES, "survives", piece=unit.id)
        if state.attack_on(unit.id):
            state = state.tallied({"ranks-destroyed": -1})
        return state.change_piece(unit.id, wounds=unit.life - 1), ()
