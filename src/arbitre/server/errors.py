"""What the server itself refuses, apart from the referee."""

from typing import Any

from arbitre.kernel.errors import ArbitreError
from arbitre.kernel.language.narrator import Narrator

NARRATOR = Narrator(("arbitre.server",))


class ServerError(ArbitreError):
    narrator = NARRATOR
    status = 500


class Malformed(ServerError):
    status = 400


class Forbidden(ServerError):
    status = 403


class NotFound(ServerError):
    status = 404


class Stale(ServerError):
    status = 409


class TooLarge(ServerError):
    status = 413


class Unusable(ServerError):
    status = 422


class TooMany(ServerError):
    status = 429


class Unwritten(ServerError):
    status = 503


class CannotServe(ServerError):
    """The server cannot start."""


def described(error: ArbitreError, lang: str) -> dict[str, Any]:
    """An error as its JSON body."""
    body = {"text": error.in_language(lang), "key": error.key}
    if rule := getattr(error, "rule", None):
        body["rule"] = rule
    if isinstance(error, Stale):
        body["version"] = error.details["version"]
    return body
