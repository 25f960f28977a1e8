"""List builders' catalogues as they are stored: each with its game system, and all else that it links to."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from msgspec import msgpack

from arbitre.app.errors import NotFound, Unusable
from arbitre.app.library.file_store import FileStore, FileSummary, StoredFile
from arbitre.formats.lists import Builder, open_builder
from arbitre.formats.lists.opening import is_shared, links_of
from arbitre.kernel.errors import InvalidFile
from arbitre.kernel.registry import ruleset_ids

Files = Mapping[str, bytes]
"""By name."""
Links = Mapping[str, tuple[str, set[str]]]
"""By a file's name: its id, and those that it links to."""
_LINKING = (".cat", ".catz", ".json")
_MOST_OPEN = 24


def catalogues_among(given: Files, store: FileStore) -> list[StoredFile]:
    """One file must be a catalogue of one of our games. Another may be there only to be linked to."""
    files, links = _with_shared_files(given, store)
    shared = [name for name, data in given.items() if is_shared(data, name)]
    # Of the files that others link to, one that links on in its turn may have units too.
    first, *others = sorted(given, key=lambda name: (name in shared, name in shared and not links[name][1]))
    found = [_stored(first, files, links)]
    for name in others:
        with suppress(InvalidFile, Unusable):
            found += [_stored(name, files, links)] if name not in shared or links[name][1] else []
    return found


def linked_files(given: Files, store: FileStore) -> Files:
    """The stored files that these link to, and lack."""
    linking = {name: data for name, data in given.items() if name.lower().endswith(_LINKING)}
    files, links = _with_shared_files(linking, store) if linking else ({}, {})
    wanted = {id for name in linking for id in links[name][1]}
    return {name: data for name, data in files.items() if name not in given and links[name][0] in wanted}


def _with_shared_files(given: Files, store: FileStore) -> tuple[Files, Links]:
    files, links = dict(given), {name: links_of(data, name) for name, data in given.items()}
    for name, data in _shared_files(store).items():
        id, ids = links_of(data, name)
        if name not in files and all(id != held for held, _ in links.values()):
            files[name], links[name] = data, (id, ids)
    return files, links


def _ids(store: FileStore) -> list[str]:
    """The newest first."""
    return [id for game in ruleset_ids() for id, _, _ in store.summaries("catalogue", game)]


def _shared_files(store: FileStore) -> Files:
    """Those that came with earlier catalogues, such as a game system. Of two with one name, the newer."""
    linked = {name: data for id in _ids(store)[::-1] for name, data in list(files_of(id, store).items())[1:]}
    return {name: data for name, data in linked.items() if is_shared(data, name)}


def _stored(name: str, files: Files, links: Links) -> StoredFile:
    """It holds only the files that it needs, so that it has the same id whatever else came with it."""
    needed = [name]
    for file in needed:
        needed += sorted(it for it, (id, _) in links.items() if id in links[file][1] and it not in needed)
    content = msgpack.encode({file: files[file] for file in needed})
    builder = _opened(content)
    assert builder.ruleset
    if links[name][1] and not builder.menu.system:
        lacking = [f"{id}.json" for id in sorted(links[name][1])] if name.lower().endswith(".json") else None
        raise Unusable("catalogue-needs-system", word=name, files=lacking)
    return StoredFile("catalogue", builder.ruleset.id, FileSummary(builder.menu.name or name, name), content)


def files_of(id: str, store: FileStore) -> Files:
    """The catalogue's own comes first."""
    return _unpacked(_content(id, store))


def builder_of(id: str, store: FileStore) -> Builder:
    return _opened(_content(id, store))


def latest_builders(store: FileStore) -> list[Builder]:
    return [builder_of(id, store) for id in _ids(store)[:_MOST_OPEN]]


def _content(id: str, store: FileStore) -> bytes:
    if file := store.find("catalogue", id):
        return file.content
    raise NotFound("no-such-catalogue")


def _unpacked(content: bytes) -> Files:
    return msgpack.decode(content, type=dict[str, bytes])


@lru_cache(maxsize=_MOST_OPEN)
def _opened(content: bytes) -> Builder:
    (name, data), *sources = _unpacked(content).items()
    return open_builder(data, name, dict(sources))
