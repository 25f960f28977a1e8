"""The army editor's routes, and importing."""

from typing import Annotated, Any

from anyio import to_thread
from litestar import delete, get, post
from litestar.params import FromPath, JSONBody
from msgspec import Meta, Struct
from msgspec.structs import replace

from arbitre.formats.lists import read_list
from arbitre.formats.reading.disk import check_size
from arbitre.formats.scenarios.writing import toml_text
from arbitre.kernel import limits
from arbitre.kernel.language.narrator import in_language
from arbitre.kernel.registry import ruleset_ids
from arbitre.server import barracks, forms
from arbitre.server.barracks import Data
from arbitre.server.errors import Forbidden, NotFound
from arbitre.server.faults import language_of
from arbitre.server.openings import Name, ruleset_named
from arbitre.server.shelf import Heading, army_item, file_name
from arbitre.server.site import AnyRequest, site_of
from arbitre.server.terms import digest

_MOST_FILES = 20
# Base64 makes a file a third longer, and a catalogue comes with its game system.
_IMPORT_BYTES = 3 * limits.FILE_BYTES


class ArmyDraft(Struct, forbid_unknown_fields=True):
    army: Data


class Lodging(Struct, forbid_unknown_fields=True):
    guest: Data
    hosts: Annotated[list[Data], Meta(max_length=limits.PIECES)]


class File(Struct, forbid_unknown_fields=True):
    name: Name
    data: bytes


class Import(Struct, forbid_unknown_fields=True):
    files: Annotated[list[File], Meta(min_length=1, max_length=_MOST_FILES)]
    """The list, then the files that it needs."""
    ruleset: Name | None = None
    army: Name | None = None
    """One from which a text list picks."""


@get("/rulesets/{id:str}/form", summary="Read the schema of an army, with its fields' titles")
async def read_form(request: AnyRequest, id: FromPath[str]) -> dict[str, Any]:
    return forms.army_form(ruleset_named(id), language_of(request.scope))


@post(
    "/rulesets/{id:str}/hosts",
    status_code=200,
    request_max_body_size=limits.FILE_BYTES,
    summary="Find the profiles inside which another may start",
)
async def find_hosts(id: FromPath[str], data: JSONBody[Lodging]) -> list[bool]:
    return await to_thread.run_sync(barracks.can_start_inside, ruleset_named(id), data.guest, data.hosts)


@get("/armies", summary="List the stored armies that you may delete")
async def list_yours(request: AnyRequest) -> list[str]:
    return [id for id, heading in _stored(request).items() if _is_yours(heading, request)]


@get("/armies/{id:path}", summary="Read a bundled or stored army")
async def read_army(request: AnyRequest, id: FromPath[str]) -> dict[str, Any]:
    return await to_thread.run_sync(barracks.opened, barracks.file_of(id.lstrip("/"), site_of(request).shelf))


@delete("/armies/{id:path}", summary="Delete a stored army")
async def delete_army(request: AnyRequest, id: FromPath[str]) -> None:
    id = id.lstrip("/")
    if (heading := _stored(request).get(id)) is None:
        raise NotFound("no-such-army", word=id)
    if not _is_yours(heading, request):
        raise Forbidden("not-your-army")
    await site_of(request).shelf.remove(id)


@post("/armies/check", status_code=200, request_max_body_size=limits.FILE_BYTES, summary="Check an army")
async def check_army(request: AnyRequest, data: JSONBody[ArmyDraft]) -> dict[str, Any]:
    ruleset, lang = ruleset_named(str(data.army.get("ruleset"))), language_of(request.scope)
    with forms.titled_faults(ruleset, lang):
        army = (await to_thread.run_sync(barracks.checked, data.army)).army
    return {"toml": toml_text(data.army), "cards": forms.deck_of(army, ruleset, lang)}


@post("/armies/keep", request_max_body_size=limits.FILE_BYTES, summary="Store an army as your own")
async def keep_army(request: AnyRequest, data: JSONBody[ArmyDraft]) -> dict[str, str]:
    shelf, lang = site_of(request).shelf, language_of(request.scope)
    shelf.uploads.spend()
    with forms.titled_faults(ruleset_named(str(data.army.get("ruleset"))), lang):
        army = (await to_thread.run_sync(barracks.checked, data.army)).army
    item, name = army_item(army, toml_text(data.army)), in_language(army.name, lang) or army.ruleset
    check_size(item.content, name)
    return {"id": await shelf.add(replace(item, heading=replace(item.heading, owner=_owner(request))), name)}


@post("/imports", status_code=200, request_max_body_size=_IMPORT_BYTES, summary="Read an army list")
async def import_list(request: AnyRequest, data: JSONBody[Import]) -> dict[str, Any]:
    shelf, lang = site_of(request).shelf, language_of(request.scope)
    shelf.uploads.spend()
    first, *others = data.files
    sources = {file_name(file.name): file.data for file in others}
    if data.army:
        sources[data.army] = barracks.file_of(data.army, shelf).text.encode()

    def read() -> dict[str, Any]:
        imported = read_list(first.data, file_name(first.name), data.ruleset, sources, lang)
        return {
            "preview": imported.preview,
            "army": imported.army and barracks.editable(barracks.checked(imported.army)),
        }

    return await to_thread.run_sync(read)


def _stored(request: AnyRequest) -> dict[str, Heading]:
    shelf = site_of(request).shelf
    return {id: heading for game in ruleset_ids() for id, _, heading in shelf.headings("army", game)}


def _owner(request: AnyRequest) -> str:
    """A browser makes up a secret of its own, and sends it as it would a seat's."""
    secret = request.headers.get("authorization")
    return digest(secret) if secret else ""


def _is_yours(heading: Heading, request: AnyRequest) -> bool:
    """All are, on a server that only this computer reaches."""
    return site_of(request).address.reach == "computer" or "" != heading.owner == _owner(request)


ROUTES = (read_form, find_hosts, list_yours, read_army, delete_army, check_army, keep_army, import_list)
