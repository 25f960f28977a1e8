"""Turns whatever went wrong into an answer that names the cause."""

import logging
from typing import Any
from urllib.parse import parse_qs

from litestar import Request, Response
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.types import Scope, Send
from msgspec import json

from arbitre.kernel import limits as kernel_limits
from arbitre.kernel.errors import ArbitreError
from arbitre.kernel.language.narrator import LANGUAGES
from arbitre.server import limits
from arbitre.server.errors import Malformed, NotFound, ServerError, TooLarge, described

_REFUSED = 422
_log = logging.getLogger("arbitre")


def language_of(scope: Scope) -> str:
    """An unknown language is refused elsewhere, in English."""
    lang = parse_qs(scope["query_string"].decode("latin-1")).get("lang", [""])[-1]
    return lang if lang in LANGUAGES else LANGUAGES[0]


def answer_to(request: Request[Any, Any, Any], error: Exception) -> Response[dict[str, Any]]:
    ours = _explained(request, error)
    status = error.status_code if isinstance(error, HTTPException) else getattr(ours, "status", _REFUSED)
    return Response(described(ours, language_of(request.scope)), status_code=status)


def _explained(request: Request[Any, Any, Any], error: Exception) -> ArbitreError:
    match error:
        case ArbitreError():
            return error
        case RecursionError():
            return Malformed("too-deep")
        case UnicodeDecodeError():
            return Malformed("bad-request", cause="not UTF-8")
        case HTTPException(status_code=404):
            return NotFound("no-such-route")
        case HTTPException(status_code=405):
            return Malformed("wrong-method", method=request.method)
        case HTTPException(status_code=413) if request.url.path == "/api/files":
            return TooLarge("file-too-large", limit=kernel_limits.SAVE_UPLOAD_BYTES // 1_000_000)
        case HTTPException(status_code=413):
            return TooLarge("body-too-large", limit=limits.BODY_BYTES // 1000)
        case HTTPException(status_code=400, extra=[{"key": "data", "message": "'data'"}]):
            return Malformed("no-body")
        case HTTPException(status_code=400, extra=list(faults)):
            return Malformed("bad-request", cause="; ".join(map(_cause, faults)))
        case HTTPException(status_code=400):
            return Malformed("bad-request", cause=error.detail)
    _log.error("%s %r failed", request.method, request.url.path, exc_info=error)
    return ServerError("server-fault")


def _cause(fault: dict[str, str]) -> str:
    """Litestar calls the whole body `data`, which is no field that the client sent."""
    field = fault.get("key")
    return fault["message"] if field in (None, "", "data") else f"{field}: {fault['message']}"


async def send_error(error: ServerError, scope: Scope, send: Send) -> None:
    """For a request that is turned away before it reaches a route."""
    if scope["type"] == ScopeType.WEBSOCKET:
        return await send({"type": "websocket.close", "code": 4000 + error.status, "reason": error.key})
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": error.status, "headers": headers})
    body = json.encode(described(error, language_of(scope)))
    return await send({"type": "http.response.body", "body": body, "more_body": False})
