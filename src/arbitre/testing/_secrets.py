"""Two games that differ only in what a seat may not know look the same from that seat."""

from typing import Any

from msgspec import json
from msgspec.structs import replace

from arbitre.bots import bot
from arbitre.game import Game
from arbitre.kernel.engine.cards import Draw, Drew, dealt_again
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.run import Run
from arbitre.testing._expect import expect, expect_same
from arbitre.testing._trial import Source, Trial

_UNMISTAKABLE = 7_391_468_205_000_000
"""Added to the seed, so that no figure of the game can be taken for it."""


def secrets_are_kept(scenario: Source, seed: int) -> None:
    seed += _UNMISTAKABLE
    whole = Trial(scenario, seed)
    for trial in whole.samples(14):
        with trial:
            for seat in trial.state.sides:
                # Cards may well be dealt again as they were.
                deals = 3 if any(side.hand for side in trial.state.sides.values()) else 1
                seen = _seen(trial, seat)
                for twin in filter(None, (_twin(trial, seat) for _ in range(deals))):
                    complaint = f"{seat} can tell two games apart that differ only in secrets"
                    expect_same(seen, _seen(twin, seat), complaint)
            if isinstance(trial.request, Draw):
                _check_draw(trial, trial.request)
    with whole:
        for viewer in (None, *whole.state.sides):
            expect(str(seed).encode() not in json.encode(whole.game.view(viewer)), "a view holds the seed")


def _twin(trial: Trial, seat: str) -> Trial | None:
    """The game with another seed, and the cards that the seat cannot see dealt again."""
    moment, seed = trial.referee.moment, trial.referee.seed + 1
    if (state := dealt_again(moment.state, seat, trial.random)) is not moment.state:
        run = Run(moment, seed, auto=False)
        run.restart(state)
        if run.diverged and seat != trial.request.seat:
            # The other side's answers in this step were about its hand, and do not fit the new one.
            return None
        moment = replace(run.moment(), log=moment.log)
    return trial.branch(Game(Referee(moment, seed, auto=False)))


def _seen(trial: Trial, seat: str | None) -> dict[str, Any]:
    seen: dict[str, Any] = {"view": trial.game.view(seat)}
    if pending := trial.game.pending:
        seen["pending"] = (trial.request.signature(), pending.prompt())
        if pending.seat == seat:
            seen["options"] = (pending.options, pending.default)
            seen["bots"] = [bot(name, 1).choose(trial.game) for name in ("random", "tactician")]
    return seen


def _check_draw(trial: Trial, draw: Draw) -> None:
    """Whichever card goes into a hand, the others see the same."""
    one, other = trial.branch(), trial.branch()
    one.play(str(Drew(draw.cards[0])))
    other.play(str(Drew(draw.cards[-1])))
    if (
        draw.cards[0] in one.state.sides[draw.seat].hand
        and draw.cards[-1] in other.state.sides[draw.seat].hand
    ):
        for seat in (None, trial.state.opponent(draw.seat)):
            complaint = f"{seat or 'a spectator'} can tell which card {draw.seat} has drawn"
            expect_same(_seen(one, seat), _seen(other, seat), complaint)
