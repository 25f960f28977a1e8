"""The files that a run writes: checked before it starts, so that no game is played for nothing."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TextIO

from arbitre.analysis.balance.errors import CannotRun
from arbitre.formats.reading.disk import check_writable, unwritable


def check_outputs(scenario: str, *outputs: str | None) -> None:
    """It changes no file."""
    taken = {os.path.realpath(scenario)}
    for output in outputs:
        if output is not None:
            # An army is as easily named by mistake as the scenario.
            if os.path.realpath(output) in taken or Path(output).suffix.lower() == ".toml":
                raise CannotRun("output-taken", file=output)
            check_writable(output)
            taken.add(os.path.realpath(output))


@contextmanager
def csv_stream(path: str) -> Iterator[TextIO]:
    try:
        # Without the byte order mark, Excel misreads accents.
        with Path(path).open("w", buffering=1, encoding="utf-8-sig", errors="replace", newline="") as stream:
            yield stream
    except OSError as error:
        raise unwritable(path, error) from None
