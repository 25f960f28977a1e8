"""Which files a game in the terminal may be saved over."""

import os
from collections.abc import Callable
from contextlib import suppress

from arbitre.cli.terminal import BadInput
from arbitre.formats.reading.disk import begins_as_save, read_bytes, text_of
from arbitre.formats.reading.syntax import parse_json
from arbitre.formats.saves.document import FORMAT
from arbitre.formats.saves.writing import write_scenario
from arbitre.game import Game, load, referee_of
from arbitre.kernel.errors import InvalidFile


class SaveFiles:
    """A file that is not a save is never replaced, and another game's save only by consent."""

    def __init__(self) -> None:
        self.confirm: Callable[[str], bool] | None = None
        """Asks whether to replace a file, if somebody is there to ask."""
        self._allowed: set[str] = set()

    def allow(self, file: str) -> None:
        self._allowed.add(os.path.realpath(file))

    def write(self, game: Game, file: str) -> None:
        # `Path.is_file` raises on a name that is too long.
        if os.path.isfile(file) and _holds_a_save(file) and not self._may_replace(game, file):  # noqa: PTH113
            raise BadInput("save-over-other-game", file=file)
        game.save(file)
        self.allow(file)

    def _may_replace(self, game: Game, file: str) -> bool:
        if os.path.realpath(file) in self._allowed:
            return True
        # A script that is run again writes the same game again.
        return self.confirm(file) if self.confirm else _begun_alike(game, file)


def _holds_a_save(file: str) -> bool:
    """False if it is empty. Raises if it holds anything else."""
    try:
        if begins_as_save(content := read_bytes(file, saves_whole=True)):
            return True
        data = parse_json(text_of(content, file), file)
        if isinstance(data, dict) and data.get("format") == FORMAT:
            return True
    except InvalidFile as error:
        if error.key == "file-empty":
            return False
    raise BadInput("save-over-other", file=file)


def _begun_alike(game: Game, file: str) -> bool:
    with suppress(InvalidFile):
        ours, theirs = referee_of(game), referee_of(load(file))
        scenarios = [write_scenario(referee.state.setup) for referee in (ours, theirs)]
        return ours.seed == theirs.seed and scenarios[0] == scenarios[1]
    return False
