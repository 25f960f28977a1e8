"""Whether an edited or damaged save can be played. Any exception from here says that it cannot."""

from random import Random

from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.language.narrator import LANGUAGES
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.views import view

_REHEARSALS = 3
_MOST_DECISIONS = 20_000


def check_playable(referee: Referee) -> None:
    _check_state(referee.moment.state)
    view(referee.state, [], None, LANGUAGES[0])
    # Only running them shows that steps name pieces, actions and powers that exist.
    for seed in range(_REHEARSALS):
        _rehearse(Referee(referee.moment, seed, auto=True), Random(seed))


def _rehearse(referee: Referee, random: Random) -> None:
    for _ in range(_MOST_DECISIONS):
        if (request := referee.request) is None:
            _require(referee.state.result is not None, "agenda")
            return
        referee.play(request.offer(request.proposals(random)))
    raise ValueError("agenda")


def _check_state(state: AnyState) -> None:
    setup = state.setup
    _require(list(state.sides) == [side.id for side in state.sides.values()] == list(setup.forces), "sides")
    _require(len(state.pieces) == sum(len(force.pieces) for force in setup.scenario.sides), "pieces")
    _require(0 <= state.round <= setup.scenario.rounds, "round")
    _require(state.active in (None, *state.pieces), "active")
    _require(state.result is None or state.result.winner in (None, *state.sides), "result")
    for force in setup.forces.values():
        side = state.sides[force.id]
        _require({*side.deck, *side.hand, *side.discards} <= set(setup.abilities[force.id]), force.id)
        for entry in force.pieces:
            piece = state.pieces[entry.id]
            _require((piece.id, piece.side) == (entry.id, force.id), entry.id)
            _require(0 <= piece.wounds <= piece.life and piece.activations >= 0, entry.id)
            _require(not (piece.present and piece.removed), entry.id)
            _require(piece.present or state.table.pose(piece.id) is None, entry.id)


def _require(condition: bool, place: str) -> None:
    if not condition:
        raise ValueError(place)
