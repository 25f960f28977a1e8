"""The page's files: those of `web/` as they are, and its words as JSON."""

from functools import cache, lru_cache
from pathlib import Path, PurePosixPath

from msgspec import json

from arbitre.app.errors import NotFound
from arbitre.app.page.text import compiled_files
from arbitre.kernel.language.narrator import LANGUAGES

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


def names() -> list[str]:
    """All that `content_of` gives. A host puts `index.html` at its root, and the others under `page/`."""
    return sorted([*_sources(), *_words()])


def content_of(name: str) -> bytes:
    if name.startswith("text/") and (words := _words().get(name)):
        return words
    # Looked up among the files that there are, so that a name is never used as a path.
    if name not in _sources():
        _sources.cache_clear()
    if name not in _sources():
        raise NotFound("no-such-route")
    return _sources()[name].read_bytes()


def media_type_of(name: str) -> str:
    return _MEDIA_TYPES[PurePosixPath(name).suffix]


@cache
def _sources() -> dict[str, Path]:
    files = (file for file in FOLDER.rglob("*") if file.suffix in _MEDIA_TYPES)
    return {file.relative_to(FOLDER).as_posix(): file for file in files}


def _words() -> dict[str, bytes]:
    return _compiled_words(frozenset((file, file.stat().st_mtime_ns) for file in FOLDER.glob("text/*.ftl")))


@lru_cache(maxsize=1)
def _compiled_words(_versions: frozenset[tuple[Path, int]]) -> dict[str, bytes]:
    """Compiled again when a file changes, so that a translator need only reload the page."""
    files = compiled_files(FOLDER / "text", LANGUAGES)
    return {f"text/{name}": json.encode(data) for name, data in files.items()}
