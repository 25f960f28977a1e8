"""A clone and one command, at every decision of a game, beside python-chess's `copy` and `push`."""

from collections.abc import Iterator
from random import Random

import chess

import arbitre
from benchmarks.timing import STANDARD, Row, Work, beside


def _chess_at_move_twenty() -> Work:
    random, board = Random(1), chess.Board()
    while board.fullmove_number <= 20:
        board.push(random.choice(list(board.legal_moves)))
    moves = list(board.legal_moves)

    def copy_and_push() -> int:
        for move in moves:
            board.copy().push(move)
        return len(moves)

    return copy_and_push


def _whole_game(scenario: str) -> Work:
    """Each command is one that a bot has just chosen, as in a search."""
    game, bot, turns = arbitre.new_game(scenario, 1), arbitre.bot("random", 1), []
    while game.result is None:
        turns.append((game.clone(), command := bot.choose(game)))
        game.play(command)

    def clone_and_play() -> int:
        for position, command in turns:
            position.clone().play(command)
        return len(turns)

    return clone_and_play


def measure(quick: bool) -> Iterator[Row]:
    for scenario in STANDARD:
        ours, theirs, ratio = beside(_whole_game(scenario), _chess_at_move_twenty(), quick)
        figure = f"{1e6 / ours:.0f} µs: {1 / ratio:.2f} × python-chess’s {1e6 / theirs:.0f} µs"
        yield f"A clone and one command, `{scenario}`", figure
