"""A save in instalments: the part that changes with each command, and does not grow as a game goes on."""

from collections.abc import Sequence

from msgspec import Struct

from arbitre.kernel import saves
from arbitre.kernel.events import Event
from arbitre.kernel.referee import Referee
from arbitre.kernel.requests import Signature
from arbitre.kernel.roster import Addition, additions_of, with_additions
from arbitre.kernel.ruleset import TableKind
from arbitre.kernel.run import Snapshot
from arbitre.kernel.setup import Setup
from arbitre.kernel.state import AnyState


class Position(Struct, frozen=True):
    ruleset_version: int
    auto: bool
    table: TableKind
    throws: int
    checkpoint: saves.Checkpoint
    answers: list[saves.SavedAnswer]
    asked: Signature | None
    added: list[Addition]
    shown: saves.Checkpoint | None
    """What the players saw, if the step under way had changed the state."""


def position_of(referee: Referee) -> Position:
    moment, seen = referee.moment, referee.state
    return Position(
        ruleset_version=seen.setup.ruleset.save_version,
        auto=referee.auto,
        table="measured" if seen.table.measured else "declared",
        throws=moment.throws,
        checkpoint=saves.write_checkpoint(moment),
        answers=[saves.SavedAnswer(answer.asked, str(answer.command)) for answer in moment.answers],
        asked=moment.request.signature() if moment.request else None,
        added=additions_of(seen.setup),
        shown=None if seen is moment.state else saves.write_checkpoint(Snapshot(seen, (), 0)),
    )


def resumed(
    position: Position,
    setup: Setup,
    seed: int,
    log: Sequence[Event] = (),
    rounds: Sequence[saves.Checkpoint] = (),
) -> Referee:
    """The game at that position. `setup` is the one that it began with."""
    save = saves.Save(
        format=saves.FORMAT,
        version=saves.VERSION,
        ruleset_version=position.ruleset_version,
        scenario={},
        seed=str(seed),
        throws=position.throws,
        dice="auto" if position.auto else "typed",
        table=position.table,
        checkpoint=position.checkpoint,
        answers=position.answers,
        asked=position.asked,
        rounds=list(rounds),
        log=list(log),
        added=position.added,
    )
    return saves.resume(save, setup, "")


def state_at(position: Position, setup: Setup) -> AnyState:
    """What the players saw, without running a rule."""
    checkpoint = position.shown or position.checkpoint
    setup = with_additions(setup, position.added)
    table = setup.ruleset.table(setup.scenario, position.table)
    return saves.read_checkpoint(checkpoint, position.ruleset_version, setup, table).state
