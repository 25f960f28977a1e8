"""The page's own files."""

from functools import cache
from hashlib import sha256
from pathlib import Path

from litestar import Response, get
from litestar.params import FromPath

from arbitre.app.errors import NotFound
from arbitre.hosts.http.routes import AnyRequest

FOLDER = Path(__file__).parents[2] / "web"

# Not left to the system, whose own table may call a script plain text.
_MEDIA_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".webmanifest": "application/manifest+json",
    ".woff2": "font/woff2",
}


@get(
    ["/", "/game/{id:str}", "/scenarios", "/scenarios/{id:str}", "/armies", "/armies/{id:path}"],
    include_in_schema=False,
)
async def index(request: AnyRequest) -> Response[bytes]:
    return _file(request, "index.html")


@get("/page/{name:path}", include_in_schema=False)
async def page_file(request: AnyRequest, name: FromPath[str]) -> Response[bytes]:
    return _file(request, name.lstrip("/"))


@cache
def _files() -> dict[str, Path]:
    return {file.relative_to(FOLDER).as_posix(): file for file in FOLDER.rglob("*")}


def _file(request: AnyRequest, name: str) -> Response[bytes]:
    # Looked up among the files that there are, so that a name is never used as a path.
    if name not in _files():
        _files.cache_clear()
    file = _files().get(name)
    if file is None or file.suffix not in _MEDIA_TYPES:
        raise NotFound("no-such-route")
    content = file.read_bytes()
    headers = {"etag": f'"{sha256(content).hexdigest()[:16]}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(b"", status_code=304, headers=headers)
    return Response(content, media_type=_MEDIA_TYPES[file.suffix], headers=headers)


ROUTES = (index, page_file)
