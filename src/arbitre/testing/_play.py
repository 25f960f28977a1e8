"""A game can be played to its end, by whoever answers."""

from itertools import permutations

from arbitre.bots.random import RandomBot
from arbitre.bots.tactician import Tactician
from arbitre.game import Game
from arbitre.kernel.commands.verbs import Activate, Command, Use
from arbitre.kernel.engine.dice import Chance, Roll, throw
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.engine.run import Moment, Run
from arbitre.kernel.errors import Refused
from arbitre.kernel.language.narrator import LANGUAGES
from arbitre.kernel.model.events import EMPTY_LOG
from arbitre.kernel.model.ruleset import Setup
from arbitre.testing._aggressive_player import AggressivePlayer
from arbitre.testing._expect import expect, expect_same
from arbitre.testing._trial import TABLES, Source, Trial, sampled
from arbitre.testing._watchdog import watchdog

_LONGEST_ATTACK = 200


def random_play_ends(scenario: Source, seed: int) -> None:
    for table in TABLES:
        with Trial(scenario, seed, "auto", table) as trial:
            trial.play_on(RandomBot)
        with Trial(scenario, seed + 1, "typed", table) as trial:
            player = AggressivePlayer(seed)
            while not trial.over:
                # Any total is as likely as another, so the rarest rolls come up too.
                if isinstance(trial.request, Chance):
                    trial.play(str(trial.random.choice(list(trial.request.legal()))))
                else:
                    trial.play(player.choose(trial.game))
            trial.narrate(0)


def tacticians_finish(scenario: Source, seed: int) -> None:
    for table in TABLES:
        with Trial(scenario, seed, "auto" if table == "measured" else "typed", table) as trial:
            trial.play_on(Tactician)


def defaults_finish(scenario: Source, seed: int) -> None:
    for table in TABLES:
        with Trial(scenario, seed, "typed", table) as trial:
            while pending := trial.game.pending:
                trial.play(pending.default)


def options_are_legal(scenario: Source, seed: int) -> None:
    """There is always an option, and each is legal as text. Neither they nor a bot ask the table."""
    for trial in sampled(scenario, seed, 40):
        with trial:
            request = trial.request
            options = list(request.legal())
            expect(options, "a decision has no legal answer")
            for lang in LANGUAGES:
                request.state.setup.narrator.say(request.prompt().key, request.prompt().args, lang)
            for option in options:
                _check_option(trial, option)
            texts = [str(option) for option in trial.random.sample(options, min(len(options), 12))]
            for text in (*texts, str(request.default()), Tactician(seed).choose(trial.game)):
                with trial.branch() as branch:
                    branch.play(text, request.seat)
                    branch.narrate(trial.referee.moment.log[0])


def _check_option(trial: Trial, option: Command) -> None:
    read = trial.referee.read(str(option))
    expect(trial.request.takes(read), f"“{option}” is offered, but reads as another decision's command")
    trial.request.check(read)
    if option.verb in (Activate.verb, Use.verb) and (
        piece := trial.state.pieces.get(getattr(option, "piece", ""))
    ):
        expect(not piece.removed, f"“{option}” is offered, though the piece is removed")


def all_dice_can_be_typed(scenario: Source, seed: int) -> None:
    """Typing one game's faces into a game with another seed gives the same game."""
    with Trial(scenario, seed, "auto") as thrown:
        commands = iter(thrown.play_on().commands)
    with Trial(scenario, seed + 1, "typed") as typed:
        while not typed.over:
            if isinstance(roll := typed.request, Chance):
                typed.play(str(Roll(throw(seed, typed.referee.moment.throws, roll.dice, roll.sides))))
            else:
                typed.play(next(commands, "# the game with the referee's dice had ended here"))
        expect_same(thrown.position(), typed.position(), "some chance bypasses typed dice")


def attacks_can_be_staged(scenario: Source, seed: int) -> None:
    """Each attack whose odds can be asked for runs to its end, or is refused."""
    trial = Trial(scenario, seed)
    setup = trial.state.setup
    leaders = [piece for piece in trial.state.pieces.values() if setup.entries[piece.id].host is None]
    pairs = [(one.id, other.id) for one, other in permutations(leaders, 2) if one.side != other.side]
    for attacker, target in trial.random.sample(pairs, min(len(pairs), 12)):
        for action in (None, *setup.ruleset.odds.attacks):
            with trial.branch() as staged, watchdog():
                staged.title += f", staging {action or 'a plain attack'} by {attacker} on {target}"
                _run_attack(staged, setup, attacker, target, action)


def _run_attack(trial: Trial, setup: Setup, attacker: str, target: str, action: str | None) -> None:
    try:
        state, agenda = setup.staged_attack(attacker, target, action)
    except Refused as refusal:
        for lang in LANGUAGES:
            setup.narrator.say(refusal.key, refusal.details, lang)
        return
    run = Run(Moment(state, agenda, 0, (), None, EMPTY_LOG, 0), trial.referee.seed, auto=False)
    run.restart(state)
    trial.game = Game(Referee(run.moment(), trial.referee.seed, auto=False))
    while pending := trial.game.pending:
        expect(len(trial.commands) < _LONGEST_ATTACK, "the attack does not end")
        hash((trial.referee.moment.state, trial.referee.moment.agenda))
        trial.commands.append(pending.default)
        trial.game.play(pending.default)
