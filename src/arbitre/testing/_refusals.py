"""A wrong command is refused, with a rule and a reason, and leaves no trace."""

from collections.abc import Iterator
from random import Random
from typing import Any

from arbitre.kernel.commands.verbs import LISTS, Command, Field, SlotKind, fields_of
from arbitre.kernel.engine.referee import all_commands
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import LANGUAGES
from arbitre.kernel.model.state import AnyState
from arbitre.testing._expect import expect, expect_same
from arbitre.testing._trial import TABLES, Source, Trial

_JUNK = (
    "",
    "#",
    "?",
    "=",
    "0",
    "-1",
    "999999",
    "1,1",
    "-5,1e9",
    "nan",
    "none",
    "é☃",
    "{ $side }",
    "\0",
    "\n.",
)


def refusals_change_nothing(scenario: Source, seed: int) -> None:
    for trial, refusal in refusals(scenario, seed, 25):
        with trial:
            expect(refusal.rule, "a refusal cites no rule")
            for lang in LANGUAGES:
                expect(refusal.in_language(lang), f"a refusal has no words in {lang}")


def refusals(scenario: Source, seed: int, decisions: int) -> Iterator[tuple[Trial, Refused]]:
    """Try doubtful commands at some decisions. Each is played, or refused with no trace."""
    for table in TABLES:
        whole = Trial(scenario, seed, "typed", table)
        for trial in whole.samples(decisions):
            moment = trial.referee.moment
            with trial:
                before = trial.position(), hash(trial.state)
                attempts = list(_attempts(trial, whole.commands))
            for text, seat in attempts:
                attempt = trial.branch()
                if refusal := _refusal_of(attempt, text, seat):
                    with attempt:
                        expect(attempt.referee.moment is moment, "a refused command has changed the game")
                    yield attempt, refusal
            with trial:
                expect_same(
                    before, (trial.position(), hash(trial.state)), "a refused command has changed the game"
                )
                trial.play(whole.commands[len(trial.commands)])


def _refusal_of(trial: Trial, text: str, seat: str | None) -> Refused | None:
    request, logged = trial.request, trial.referee.moment.log[0]
    with trial:
        try:
            trial.play(text, seat)
        except Refused as refusal:
            return refusal
        expect(seat in (None, request.seat), f"{seat} has taken {request.seat}'s decision")
        trial.narrate(logged)
    return None


def _attempts(trial: Trial, elsewhere: list[str]) -> Iterator[tuple[str, str | None]]:
    random, request = trial.random, trial.request
    yield str(request.default()), trial.state.opponent(request.seat)
    yield random.choice(_JUNK), None
    for text in random.choices(elsewhere, k=4):
        yield text, None
    candidates = [str(command) for command in request.candidates()]
    for text in random.sample(candidates, min(len(candidates), 4)):
        yield text, None
        yield _mutated(text, trial.state, random), None
    for kind in (
        *random.choices(request.commands, k=14),
        *random.choices(all_commands(trial.state.setup), k=3),
    ):
        yield str(invented(kind, trial)), None


def _mutated(text: str, state: AnyState, random: Random) -> str:
    words = text.split()
    stranger = random.choice(random.choice((_JUNK, tuple(state.pieces), words)))
    place = random.randint(1, len(words))
    words[place : place + random.randint(0, 1)] = random.choice(([], [stranger], [stranger]))
    return " ".join(words)


def invented(kind: type[Command], trial: Trial) -> Command:
    """A well-formed command whose slots are filled at random."""
    filled = [field for field in fields_of(kind) if field.required or trial.random.random() < 0.6]
    return kind(**{field.name: _value(field.slot.kind, field, trial) for field in filled})


def _value(kind: SlotKind, field: Field, trial: Trial) -> Any:
    random, state = trial.random, trial.state
    match kind:
        case "flag":
            return True
        case "piece":
            return random.choice(list(state.pieces))
        case "side":
            return random.choice(list(state.sides))
        case "choice":
            return random.choice(field.slot.choices)
        case "integer":
            return random.choice((-1, 0, 1, 1, 2, 2, 3, 6, 99))
        case "number" | "facing":
            return random.choice((-90.0, -1.0, 0.0, 0.5, 2.0, 5.0, 45.0, 180.0, 999.0))
        case "point":
            return somewhere(trial)
        case "command":
            return invented(random.choice(trial.request.commands), trial)
        case "word":
            vocabulary = state.setup.ruleset.vocabulary
            abilities = [id for owned in state.setup.abilities.values() for id in owned]
            return random.choice([*abilities, *vocabulary.states, *vocabulary.actions, "points", "yes"])
    return tuple(_value(LISTS[kind], field, trial) for _ in range(random.randint(1, 3)))


def somewhere(trial: Trial) -> tuple[float, float]:
    """A point on or near a piece, most often the one that is acting."""
    random, state = trial.random, trial.state
    piece = random.choice((trial.request.piece or state.active, None)) or random.choice(list(state.pieces))
    (x, y), _ = state.table.pose(piece) or ((5, 5), 0)
    spread = random.choice((0, 2, 2, 5, 5, 40))
    digits = random.choice((0, 2))
    return round(x + random.uniform(-spread, spread), digits), round(
        y + random.uniform(-spread, spread), digits
    )
