"""A save is JSON: the scenario in full, the last checkpoint and its answers, each round's start, the log."""

from collections.abc import Iterator, Mapping
from functools import reduce
from os import PathLike
from typing import Annotated, Any, Literal
from zlib import crc32

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import replace

from arbitre.kernel import rules
from arbitre.kernel.errors import InvalidFile, Refused
from arbitre.kernel.events import EMPTY_LOG, Event, events_since, logged, say
from arbitre.kernel.files import read_json, scenario_from_data, write_atomically
from arbitre.kernel.language import LANGUAGES
from arbitre.kernel.notation import parse
from arbitre.kernel.referee import Referee, all_commands
from arbitre.kernel.requests import Signature
from arbitre.kernel.roster import Addition, additions_of, scenario_as_begun, with_additions
from arbitre.kernel.ruleset import Ruleset, TableKind
from arbitre.kernel.run import Answered, Moment, Run, Snapshot
from arbitre.kernel.setup import Setup
from arbitre.kernel.soundness import check_playable
from arbitre.kernel.state import AnyState
from arbitre.kernel.steps import Step, Steps
from arbitre.kernel.table import Table
from arbitre.kernel.views import view

FORMAT = "arbitre-save"
VERSION = 1

Natural = Annotated[int, Meta(ge=0)]


class Checkpoint(Struct, frozen=True, forbid_unknown_fields=True):
    state: dict[str, Any]
    agenda: list[dict[str, Any]]
    events: Natural


class SavedAnswer(Struct, frozen=True, forbid_unknown_fields=True):
    asked: Signature
    command: str


class Save(Struct, frozen=True, forbid_unknown_fields=True):
    format: str
    version: int
    ruleset_version: Annotated[int, Meta(ge=1)]
    scenario: dict[str, Any]
    seed: str
    """As text, because a program that reads JSON numbers as floats would round it."""
    throws: Natural
    dice: Literal["auto", "typed"]
    table: TableKind
    checkpoint: Checkpoint
    answers: list[SavedAnswer]
    asked: Signature | None
    rounds: list[Checkpoint]
    log: list[Event]
    added: list[Addition] = []
    checksum: int = 0
    """Of the rest. A save that no longer matches it is not refused, but is tried out before it is trusted."""

    def sealed(self) -> "Save":
        return replace(self, checksum=crc32(msgspec.json.encode(replace(self, checksum=0))))


def write_save(referee: Referee, path: str | PathLike[str]) -> None:
    write_atomically(path, msgspec.json.encode(to_data(referee)))


def read_save(path: str | PathLike[str]) -> Referee:
    return from_data(read_json(path), str(path))


def to_data(referee: Referee) -> Any:
    moment = referee.moment
    setup = moment.state.setup
    return Save(
        format=FORMAT,
        version=VERSION,
        ruleset_version=setup.ruleset.save_version,
        scenario=msgspec.to_builtins(scenario_as_begun(setup)),
        seed=str(referee.seed),
        throws=moment.throws,
        dice="auto" if referee.auto else "typed",
        table="measured" if moment.state.table.measured else "declared",
        checkpoint=write_checkpoint(moment),
        answers=[SavedAnswer(answer.asked, str(answer.command)) for answer in moment.answers],
        asked=moment.request.signature() if moment.request else None,
        rounds=[write_checkpoint(snapshot) for snapshot in moment.rounds],
        log=events_since(moment.log),
        added=additions_of(setup),
    ).sealed()


def from_data(data: Any, file: str) -> Referee:
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise InvalidFile(file, "", "save-not-one")
    if isinstance(data.get("version"), int) and data["version"] > VERSION:
        raise InvalidFile(file, "version", "save-too-new", version=data["version"], known=VERSION)
    try:
        save = msgspec.convert(data, Save)
    except msgspec.ValidationError as error:
        raise _damaged(file, "", error) from error
    setup = scenario_from_data(save.scenario, file)
    if save.ruleset_version > (known := setup.ruleset.save_version):
        raise InvalidFile(file, "ruleset_version", "save-too-new", version=save.ruleset_version, known=known)
    try:
        referee = resume(save, setup, file)
        if save.sealed().checksum != save.checksum:
            check_playable(referee)
        for lang in LANGUAGES:
            view(referee.state, save.log, None, lang)
    # The rules trust their state, so a damaged one may make them raise anything.
    except Exception as error:
        raise _damaged(file, "checkpoint", error) from error
    return referee


def _damaged(file: str, place: str, error: Exception) -> InvalidFile:
    # A refusal may need its game's messages to be said.
    cause, _, path = (error.key if isinstance(error, Refused) else str(error)).partition(" - at `$")
    return InvalidFile(file, (place + path).strip("`."), "save-damaged", cause=cause)


def resume(save: Save, setup: Setup, file: str) -> Referee:
    def setup_at(checkpoint: Checkpoint) -> Setup:
        joined = [addition for addition in save.added if addition.id in checkpoint.state["pieces"]]
        return with_additions(setup, joined, file)

    table = setup.ruleset.table(setup_at(save.checkpoint).scenario, save.table)
    here, *rounds = (
        read_checkpoint(checkpoint, save.ruleset_version, setup_at(checkpoint), table)
        for checkpoint in (save.checkpoint, *save.rounds)
    )
    if not here.agenda and here.state.result is None:
        raise ValueError("agenda")
    log = reduce(logged, save.log, EMPTY_LOG)
    start = Moment(here.state, here.agenda, here.events, (), None, log, save.throws, tuple(rounds))
    seed, auto = int(save.seed), save.dice == "auto"
    run = _replayed(save, start, seed, auto)
    if run is None:
        run = Run(replace(start, events=log[0]), seed, auto)
        run.note(say(rules.SAVE, "save-resumed"))
        run.restart(run.state)
    return Referee(run.moment(None, None), seed, auto)


def _replayed(save: Save, start: Moment, seed: int, auto: bool) -> Run | None:
    """The game after its saved answers, or None if the rules no longer ask what they asked then."""
    commands = all_commands(start.state.setup)
    try:
        answers = [Answered(past.asked, parse(past.command, commands, start.state)) for past in save.answers]
    except Refused:
        return None
    run = Run(replace(start, answers=tuple(answers)), seed, auto)
    run.restart(start.state)
    same = not run.diverged and save.asked == (run.request and run.request.signature())
    return run if same else None


def write_checkpoint(checkpoint: Moment | Snapshot) -> Checkpoint:
    ruleset = checkpoint.state.setup.ruleset
    state = msgspec.to_builtins(checkpoint.state, enc_hook=_write_part)
    # The scenario holds these already.
    del state["setup"]
    for piece in state["pieces"].values():
        del piece["profile"]
    agenda = [{"step": _tag(type(step), ruleset), **msgspec.to_builtins(step)} for step in checkpoint.agenda]
    return Checkpoint(state, agenda, checkpoint.events)


def _write_part(part: Setup | Table) -> Mapping[str, Any] | None:
    return part.to_data() if isinstance(part, Table) else None


def read_checkpoint(checkpoint: Checkpoint, version: int, setup: Setup, table: Table) -> Snapshot:
    ruleset = setup.ruleset
    data: dict[str, Any] = {"state": checkpoint.state, "agenda": checkpoint.agenda}
    for old in range(version, ruleset.save_version):
        data = ruleset.migrate(data, old)
    pieces = {
        id: {**data["state"]["pieces"][id], "profile": entry.profile} for id, entry in setup.entries.items()
    }
    whole = {
        **data["state"],
        "setup": setup,
        "table": table.restored(data["state"]["table"]),
        "pieces": pieces,
        # In the scenario's order, since a program may have sorted the keys.
        "sides": {id: data["state"]["sides"][id] for id in setup.forces},
    }
    state: AnyState = msgspec.convert(whole, ruleset.state_type)
    return Snapshot(state, _read_agenda(data["agenda"], ruleset), checkpoint.events)


def _read_agenda(agenda: list[dict[str, Any]], ruleset: Ruleset) -> Steps:
    known = {_tag(kind, ruleset): kind for kind in _step_types(Step) if _serves(kind, ruleset)}
    return tuple(msgspec.convert(step, known[step["step"]]) for step in agenda)


def _step_types(base: type[Step]) -> Iterator[type[Step]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _step_types(kind)


def _own(kind: type[Step], ruleset: Ruleset) -> bool:
    return f"{kind.__module__}.".startswith(f"{ruleset.package}.")


def _serves(kind: type[Step], ruleset: Ruleset) -> bool:
    return _own(kind, ruleset) or kind.__module__.startswith(("arbitre.kernel.", "arbitre.table."))


def _tag(kind: type[Step], ruleset: Ruleset) -> str:
    return kind.__name__ if _own(kind, ruleset) else f"arbitre.{kind.__name__}"
