"""A save in parts, for a database: its scenario, what each command adds to its history, and a position."""

from collections.abc import Sequence
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from arbitre.formats.saves.document import FORMAT, Checkpoint, Dice, Save, SavedAnswer, SavedCommand
from arbitre.formats.saves.migrations import VERSION, ruleset_version
from arbitre.formats.saves.reading import setup_alone
from arbitre.formats.saves.resuming import CheckpointReader, resume
from arbitre.formats.saves.step_tags import step_types
from arbitre.formats.saves.writing import position_fields, write_checkpoint, write_commands, write_scenario
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.requests import Signature
from arbitre.kernel.engine.roster import Addition
from arbitre.kernel.engine.run import Moment, Snapshot
from arbitre.kernel.model.events import Event, events_since
from arbitre.kernel.model.ruleset import Setup, TableKind
from arbitre.kernel.model.state import AnyState


class StoredScenario(Struct, frozen=True):
    version: int
    ruleset_version: int
    scenario: dict[str, Any]


class History(Struct, frozen=True):
    """A stretch of the lists of a save that only grow."""

    log: list[Event]
    rounds: list[Checkpoint]
    commands: list[SavedCommand]
    commands_complete: bool


class Position(Struct, frozen=True):
    """The fields of a save that change with each command, and do not grow as a game goes on."""

    version: int
    ruleset_version: int
    added: list[Addition]
    throws: int
    dice: Dice
    table: TableKind
    checkpoint: Checkpoint
    answers: list[SavedAnswer]
    asked: Signature | None
    shown: Checkpoint | None
    """What the players saw, if the step under way had changed the state."""


def stored_scenario(setup: Setup) -> StoredScenario:
    return StoredScenario(VERSION, ruleset_version(setup.ruleset), write_scenario(setup))


def history_since(moment: Moment, events: int = 0, rounds: int = 0, commands: int = 0) -> History:
    return History(
        events_since(moment.log, events),
        [write_checkpoint(start) for start in moment.rounds[rounds:]],
        write_commands(moment, commands),
        moment.played_complete,
    )


def position_of(referee: Referee) -> Position:
    seen = referee.state
    shown = None if seen is referee.moment.state else write_checkpoint(Snapshot(seen, (), 0))
    return Position(**position_fields(referee), shown=shown)


def setup_from(scenario: dict[str, Any]) -> Setup:
    """From a `StoredScenario` of any version."""
    return setup_alone(_with_versions(scenario))


def document_of(
    scenario: dict[str, Any], histories: Sequence[dict[str, Any]], position: dict[str, Any], seed: str
) -> dict[str, Any]:
    """The save that these parts make. They are plain data, all of one version, which may be an old one."""
    document = {"format": FORMAT, "seed": seed, **_with_versions(scenario), **position}
    for history in histories:
        for name, part in history.items():
            if isinstance(part, list):
                document.setdefault(name, []).extend(part)
            else:
                document[name] = part
    del document["shown"]
    if document["version"] == 1:
        document["dice"] = "auto" if document.pop("auto") else "typed"
    return document


def _with_versions(scenario: dict[str, Any]) -> dict[str, Any]:
    """The first release stored a scenario bare."""
    return scenario if "version" in scenario else {"version": 1, "ruleset_version": 1, "scenario": scenario}


def resumed(position: Position, setup: Setup, seed: int) -> Referee:
    """The game at a position of today's version, without its past. `setup` is the one that it began with."""
    fields = asdict(position)
    del fields["shown"]
    past: dict[str, Any] = {"log": [], "rounds": [], "commands": [], "commands_complete": False}
    save = Save(format=FORMAT, scenario={}, seed=str(seed), **past, **fields)
    return resume(save, setup, step_types(setup.ruleset))


def state_at(stored: Position | Save, setup: Setup) -> AnyState:
    """The state of its checkpoint, without running a rule."""
    reader = CheckpointReader(setup, stored.added, stored.table)
    return reader.state(stored.checkpoint, step_types(setup.ruleset))
