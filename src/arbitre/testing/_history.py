"""A game is its seed and its commands: it can be repeated, copied, taken back and saved."""

from arbitre.bots import bot
from arbitre.kernel.errors import Refused
from arbitre.testing._expect import expect, expect_same
from arbitre.testing._trial import TABLES, Source, Trial


def games_repeat(scenario: Source, seed: int) -> None:
    """A bot's game, typed again after another game, goes through equal states with equal hashes."""
    with Trial(scenario, seed, "auto") as first:
        player, moments = bot("random", seed), []
        for _ in first.decisions():
            # Every other command is played as programs do it: the referee then does not read its text.
            first.commands.append(player.choose(first.game))
            first.game.play(first.commands[-1])
            moments.append((len(first.commands), first.referee.moment))
    with Trial(scenario, seed + 1, "auto") as other:
        other.play_on()
    with Trial(scenario, seed, "auto") as second:
        for played, moment in moments:
            for command in first.commands[len(second.commands) : played]:
                second.play(command)
            then, now = (
                (moment.state, moment.agenda),
                (second.referee.moment.state, second.referee.moment.agenda),
            )
            expect_same(then, now, "the same seed and commands give another game")
            expect(hash(then) == hash(now), "equal states and steps have different hashes")
        _follow(second, first)


def _follow(trial: Trial, whole: Trial) -> None:
    """Play the rest of a finished game's commands, which must lead to the same end."""
    for command in whole.commands[len(trial.commands) :]:
        trial.play(command)
    expect_same(whole.position(), trial.position(), "the same commands lead to another end")


def clones_are_independent(scenario: Source, seed: int) -> None:
    for table in TABLES:
        whole = Trial(scenario, seed, "auto", table)
        for trial in whole.samples(3):
            with trial:
                before = trial.reloaded().position()
                with trial.branch() as clone:
                    clone.play_on(decisions=40)
                expect_same(before, trial.position(), "playing a clone has changed its original")
                _follow(trial, whole)


def undo_restores_everything(scenario: Source, seed: int) -> None:
    for whole in (Trial(scenario, seed, "auto"), Trial(scenario, seed, "typed", "declared")):
        for trial in whole.samples(20):
            with trial:
                _undo_and_redo(trial, whole.commands[len(trial.commands)])


def _undo_and_redo(trial: Trial, command: str) -> None:
    before, seat = trial.position(), trial.request.seat
    trial.play(command)
    after = trial.position()
    expect(
        not _undone(trial, trial.state.opponent(seat)), "a side undoes the other's command without consent"
    )
    if after["throws"] == before["throws"]:
        expect(_undone(trial, seat), "a side cannot undo its own command, though no die has fallen")
    else:
        expect(not _undone(trial, seat), "a roll is undone without consent")
        trial.game.undo(seat, consent=True)
    expect_same(before, trial.position(), "undo does not restore the game")
    trial.play(trial.commands.pop())
    expect_same(after, trial.position(), "a command that was undone goes another way")


def _undone(trial: Trial, seat: str) -> bool:
    try:
        trial.game.undo(seat)
    except Refused:
        return False
    return True


def saves_go_on_identically(scenario: Source, seed: int) -> None:
    for whole, count in (
        (Trial(scenario, seed, "auto"), 3),
        (Trial(scenario, seed, "typed"), 8),
        (Trial(scenario, seed, "typed", "declared"), 8),
    ):
        for number, trial in enumerate(whole.samples(count)):
            with trial, trial.reloaded() as loaded:
                expect(trial.game.pending == loaded.game.pending, "a loaded game offers other options")
                for command in whole.commands[len(trial.commands) :][: 15 if number else None]:
                    trial.play(command)
                    loaded.play(command)
                expect_same(trial.position(), loaded.position(), "a loaded game goes on differently")
        with whole:
            whole.reloaded()
