"""Keeps other sites out: of the server, by checking who asks, and of the page, by its headers."""

from litestar.datastructures import Headers
from litestar.types import ASGIApp, Message, Receive, Scope, Send

from arbitre.hosts.http.address import Address
from arbitre.hosts.http.error_responses import send_error
from arbitre.hosts.http.errors import ForeignRequest

_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data: blob:; font-src 'self'; "
    "connect-src 'self'; manifest-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_HEADERS = [
    (b"content-security-policy", _POLICY.encode()),
    (b"x-content-type-options", b"nosniff"),
    (b"referrer-policy", b"same-origin"),
    (b"cross-origin-resource-policy", b"same-origin"),
]


def guarded(app: ASGIApp, address: Address) -> ASGIApp:
    async def guard(scope: Scope, receive: Receive, send: Send) -> None:
        if "path" not in scope:
            return await app(scope, receive, send)
        is_api = scope["path"].startswith("/api/")

        async def send_with_headers(message: Message) -> None:
            if message["type"] == "http.response.start":
                caching = (b"cache-control", b"no-store" if is_api else b"no-cache")
                message["headers"] = [*message["headers"], *_HEADERS, caching]
            await send(message)

        if refusal := _refusal(Headers.from_scope(scope), address, is_api):
            return await send_error(refusal, scope, send_with_headers)
        return await app(scope, receive, send_with_headers)

    return guard


def _refusal(headers: Headers, address: Address, is_api: bool) -> ForeignRequest | None:
    host, origin = headers.get("host", ""), headers.get("origin")
    if not address.answers_to(host):
        return ForeignRequest("foreign-host", host=host)
    ours = origin in (None, address.origin, f"http://{host}", f"https://{host}")
    # A link on another site may open the page, but only the page may call the rest.
    if is_api and (not ours or headers.get("sec-fetch-site") in ("cross-site", "same-site")):
        return ForeignRequest("foreign-origin")
    return None
