"""Serves the page's own files."""

from hashlib import sha256
from urllib.parse import quote

from litestar import Response, get
from litestar.params import FromPath

from arbitre.app.page import files
from arbitre.hosts.http.routes import AnyRequest


@get("/", include_in_schema=False)
async def index(request: AnyRequest) -> Response[bytes]:
    return _file(request, "index.html")


@get(
    ["/game/{id:str}", "/scenarios", "/scenarios/{id:str}", "/armies", "/armies/{id:path}"],
    include_in_schema=False,
)
async def screen_link(request: AnyRequest) -> Response[bytes]:
    """`game/ID` leads to `?game/ID`. The way there is relative, and a browser takes the fragment along."""
    # As it was sent, since a final slash is one more level to climb.
    path = request.scope["raw_path"].partition(b"?")[0]
    root = "../" * (path.count(b"/") - 1) or "./"
    return Response(b"", status_code=302, headers={"location": f"{root}?{quote(path.strip(b'/'), '/%')}"})


@get("/page/{name:path}", include_in_schema=False)
async def page_file(request: AnyRequest, name: FromPath[str]) -> Response[bytes]:
    return _file(request, name.lstrip("/"))


def _file(request: AnyRequest, name: str) -> Response[bytes]:
    content = files.content_of(name)
    headers = {"etag": f'"{sha256(content).hexdigest()[:16]}"'}
    if request.headers.get("if-none-match") == headers["etag"]:
        return Response(b"", status_code=304, headers=headers)
    return Response(content, media_type=files.media_type_of(name), headers=headers)


ROUTES = (index, screen_link, page_file)
