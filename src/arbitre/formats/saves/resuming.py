"""Takes a game up where its save left it or, if the rules have changed, as near there as they allow."""

from collections.abc import Iterator
from contextlib import suppress
from functools import reduce
from typing import Any

from msgspec.structs import replace

from arbitre.formats.saves.document import Checkpoint, Save
from arbitre.formats.saves.plain_data import UnknownStep, from_plain
from arbitre.formats.saves.step_tags import StepTypes
from arbitre.kernel import rules
from arbitre.kernel.engine.referee import Referee, all_commands
from arbitre.kernel.engine.roster import Addition, with_pieces
from arbitre.kernel.engine.run import NOTHING_PLAYED, Answered, Moment, Run, Snapshot, Unparsed
from arbitre.kernel.language.narrator import Message
from arbitre.kernel.model.events import EMPTY_LOG, Event, StoredEvent, logged, say
from arbitre.kernel.model.ruleset import Setup, TableKind
from arbitre.kernel.model.state import AnyState
from arbitre.kernel.model.steps import Step
from arbitre.kernel.model.table import Table


class CheckpointReader:
    """For one game. `setup` is the one that it began with."""

    def __init__(self, setup: Setup, added: list[Addition], table: TableKind) -> None:
        self._begun, self._kind = setup, table
        profile_type = setup.ruleset.profile_type
        self._added = [replace(it, profile=from_plain(it.profile, profile_type, "added")) for it in added]
        self._setups: dict[int, tuple[Setup, Table]] = {}

    def snapshot(self, checkpoint: Checkpoint, steps: StepTypes) -> Snapshot:
        agenda = from_plain(checkpoint.agenda, tuple[Step, ...], "checkpoint.agenda", steps)
        state = self.state(checkpoint, steps)
        if not agenda and state.result is None:
            raise ValueError("agenda")
        return Snapshot(state, agenda, checkpoint.events)

    def state(self, checkpoint: Checkpoint, steps: StepTypes) -> AnyState:
        data = checkpoint.state
        setup, table = self._setup_with([it for it in self._added if it.id in data["pieces"]])
        # In the scenario's order, since a program may have sorted the keys.
        whole = data | {
            "setup": setup,
            "table": table.restored(data["table"]),
            "pieces": {id: data["pieces"][id] | {"profile": it.profile} for id, it in setup.entries.items()},
            "sides": {id: data["sides"][id] for id in setup.forces},
        }
        state: AnyState = from_plain(whole, setup.ruleset.state_type, "checkpoint.state", steps)
        return state

    def _setup_with(self, added: list[Addition]) -> tuple[Setup, Table]:
        if len(added) not in self._setups:
            setup = with_pieces(self._begun, added)
            self._setups[len(added)] = setup, setup.ruleset.table(setup.scenario, self._kind)
        return self._setups[len(added)]


def resume(save: Save, setup: Setup, steps: StepTypes, intact: bool = True) -> Referee:
    """Unless the save is `intact`, a checkpoint that fails is taken for damage, and raises."""
    reader = CheckpointReader(setup, save.added, save.table)
    rounds = tuple(_readable_rounds(save, reader, steps))
    try:
        run = _from_checkpoint(save, reader.snapshot(save.checkpoint, steps), rounds)
    except Exception as error:
        if not (rounds and (intact or isinstance(error, UnknownStep))):
            raise
        run = _restarted(save, rounds[-1], rounds, "save-resumed-round", round=rounds[-1].state.round)
    played = NOTHING_PLAYED
    for past in save.commands:
        played = (played[0] + 1, past.seat, past.command, played)
    moment = replace(run.moment(), played=played, played_complete=save.commands_complete)
    return Referee(moment, run.seed, run.auto)


def _readable_rounds(save: Save, reader: CheckpointReader, steps: StepTypes) -> Iterator[Snapshot]:
    for checkpoint in save.rounds:
        with suppress(Exception):
            yield reader.snapshot(checkpoint, steps)


def _from_checkpoint(save: Save, start: Snapshot, rounds: tuple[Snapshot, ...]) -> Run:
    commands = all_commands(start.state.setup)
    run = _run_at(save, start, rounds)
    run.answers = tuple(Answered(past.asked, Unparsed(past.command, commands)) for past in save.answers)
    log = run.log
    run.restart(start.state)
    same_step = run.state is start.state and run.agenda == start.agenda
    same_questions = not run.diverged and save.asked == (run.request and run.request.signature())
    if not (same_step and same_questions and len(run.answers) == len(save.answers)):
        return _restarted(save, start, rounds, "save-resumed")
    # What happened is in the log already, even if the step would now word it otherwise.
    run.log = log
    return run


def _restarted(save: Save, start: Snapshot, rounds: tuple[Snapshot, ...], key: str, **args: Any) -> Run:
    run = _run_at(save, start, rounds)
    run.note(say(rules.SAVE, key, **args))
    run.events = run.log[0]
    run.restart(start.state)
    return run


def _run_at(save: Save, start: Snapshot, rounds: tuple[Snapshot, ...]) -> Run:
    log = reduce(logged, map(_stored, save.log), EMPTY_LOG)
    moment = Moment(start.state, start.agenda, start.events, (), None, log, save.throws, rounds)
    return Run(moment, int(save.seed), save.dice == "auto")


def _stored(event: Event) -> StoredEvent:
    args = {name: _with_messages(value) for name, value in event.args.items()}
    return StoredEvent(event.rule, event.key, args, event.owner, event.secrets, event.harm, event.use)


def _with_messages(value: Any) -> Any:
    match value:
        case {"key": str(key), "args": dict(args)}:
            return Message(key, {name: _with_messages(inner) for name, inner in args.items()})
        case list():
            return list(map(_with_messages, value))
    return value
