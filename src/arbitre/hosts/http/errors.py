"""What only a server refuses."""

from arbitre.app.errors import AppError, Forbidden
from arbitre.kernel.language.narrator import Narrator

NARRATOR = Narrator(("arbitre.app", "arbitre.hosts.http"))


class CannotServe(AppError):
    """The server cannot start."""

    narrator = NARRATOR


class ForeignRequest(Forbidden):
    """A request from another site, or for another name than ours."""

    narrator = NARRATOR
