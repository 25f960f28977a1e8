"""Turns whatever went wrong into an answer that names the cause."""

from typing import Any
from urllib.parse import parse_qs

from litestar import Request, Response
from litestar.enums import ScopeType
from litestar.exceptions import HTTPException
from litestar.types import Scope, Send
from msgspec import json

from arbitre.app import limits
from arbitre.app.errors import AppError, Malformed, NotFound, WrongMethod, described, explained, status_of
from arbitre.kernel.errors import ArbitreError
from arbitre.kernel.language.narrator import LANGUAGES


def language_of(scope: Scope) -> str:
    """An unknown language is refused elsewhere, in English."""
    lang = parse_qs(scope["query_string"].decode("latin-1")).get("lang", [""])[-1]
    return lang if lang in LANGUAGES else LANGUAGES[0]


def answer_to(request: Request[Any, Any, Any], error: Exception) -> Response[dict[str, Any]]:
    ours = _explained(request, error)
    status = error.status_code if isinstance(error, HTTPException) else status_of(ours)
    return Response(described(ours, language_of(request.scope)), status_code=status)


def _explained(request: Request[Any, Any, Any], error: Exception) -> ArbitreError:
    match error:
        case HTTPException(status_code=404):
            return NotFound("no-such-route")
        case HTTPException(status_code=405):
            return WrongMethod("wrong-method", method=request.method)
        case HTTPException(status_code=413):
            return limits.too_large(request.url.path.removeprefix("/api"))
        case HTTPException(status_code=400, extra=[{"key": "data", "message": "'data'"}]):
            return Malformed("no-body")
        case HTTPException(status_code=400, extra=list(faults)):
            return Malformed("bad-request", cause="; ".join(map(_cause, faults)))
        case HTTPException(status_code=400):
            return Malformed("bad-request", cause=error.detail)
    return explained(error, request.method, request.url.path)


def _cause(fault: dict[str, str]) -> str:
    """Litestar calls the whole body `data`, which is no field that the client sent."""
    field = fault.get("key")
    return fault["message"] if field in (None, "", "data") else f"{field}: {fault['message']}"


async def send_error(error: AppError, scope: Scope, send: Send) -> None:
    """For a request that is turned away before it reaches a route."""
    if scope["type"] == ScopeType.WEBSOCKET:
        return await send({"type": "websocket.close", "code": 4000 + error.status, "reason": error.key})
    headers = [(b"content-type", b"application/json")]
    await send({"type": "http.response.start", "status": error.status, "headers": headers})
    body = json.encode(described(error, language_of(scope)))
    return await send({"type": "http.response.body", "body": body, "more_body": False})
