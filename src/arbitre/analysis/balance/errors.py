"""What can stop a balance run."""

from arbitre.kernel.errors import ArbitreError
from arbitre.kernel.language.narrator import Narrator

NARRATOR = Narrator(("arbitre.analysis",))


class CannotRun(ArbitreError):
    """The run that was asked for makes no sense, or its workers are out of reach."""

    narrator = NARRATOR


def described(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".removesuffix(": ")
