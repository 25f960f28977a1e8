"""What there is to play: rulesets, their words and rules, and the files that players bring."""

from typing import Annotated, Any

from anyio import to_thread
from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody, QueryParameter
from msgspec import Struct, json, to_builtins

from arbitre.bots import BOTS
from arbitre.formats import saves
from arbitre.formats.reading.disk import begins_as_save, text_of
from arbitre.formats.reading.syntax import check_nesting
from arbitre.formats.scenarios.sources import kind_of_text
from arbitre.formats.scenarios.uploads import Upload, uploaded_army, uploaded_scenario
from arbitre.kernel import limits as kernel_limits
from arbitre.kernel.language.narrator import in_language
from arbitre.kernel.registry import find_ruleset, ruleset_ids
from arbitre.server import catalogue, covers, forms, limits, seating, sheets
from arbitre.server.errors import Forbidden, TooLarge
from arbitre.server.faults import language_of
from arbitre.server.openings import Name, ruleset_named
from arbitre.server.routes.games import welcome
from arbitre.server.shelf import Item, army_item, file_name, scenario_item
from arbitre.server.site import AnyRequest, site_of, visit_to


class Sheet(Struct, forbid_unknown_fields=True):
    profile: dict[str, Any]


class Muster(Struct, forbid_unknown_fields=True):
    ruleset: Name
    name: Name
    pieces: list[dict[str, Any]]


class Party(Struct, forbid_unknown_fields=True):
    side: Name
    name: Name


@get("/catalogue", summary="List the rulesets, scenarios, armies and bots")
async def read_catalogue(request: AnyRequest) -> dict[str, Any]:
    site, lang = site_of(request), language_of(request.scope)
    return {
        "rulesets": [catalogue.ruleset_entry(find_ruleset(id), site.shelf, lang) for id in ruleset_ids()],
        "bots": list(BOTS),
        "server": {"url": site.address.url, "reach": site.address.reach},
        "limits": {
            "file_bytes": kernel_limits.FILE_BYTES,
            "body_bytes": limits.BODY_BYTES,
            "command_characters": kernel_limits.COMMAND_CHARACTERS,
        },
    }


@get("/rulesets/{id:str}/words", summary="Read a ruleset's terms")
async def read_words(request: AnyRequest, id: FromPath[str]) -> dict[str, dict[str, str]]:
    return catalogue.words(ruleset_named(id), language_of(request.scope))


@get("/rulesets/{id:str}/cover", summary="See the opening of a ruleset's first scenario")
async def read_cover(request: AnyRequest, id: FromPath[str]) -> dict[str, Any]:
    return await to_thread.run_sync(covers.opening_view, ruleset_named(id), language_of(request.scope))


@get("/rulesets/{id:str}/profile", summary="Read the schema of a profile")
async def read_profile_schema(id: FromPath[str]) -> dict[str, Any]:
    return json.schema(ruleset_named(id).profile_type)


@post("/rulesets/{id:str}/look", status_code=200, summary="Work out the card of a profile")
async def look(request: AnyRequest, id: FromPath[str], data: JSONBody[Sheet]) -> dict[str, Any]:
    ruleset, lang = ruleset_named(id), language_of(request.scope)
    with forms.titled_faults(ruleset, lang):
        return sheets.card_of(data.profile, ruleset, lang)


@get("/rules/{id:str}", summary="Read a rule, or a whole manual")
async def read_rule(request: AnyRequest, id: FromPath[str]) -> dict[str, str | None]:
    return catalogue.rule(id, language_of(request.scope))


@post("/files", request_max_body_size=kernel_limits.SAVE_UPLOAD_BYTES, summary="Upload a file or a save")
async def upload(
    request: AnyRequest,
    name: Annotated[str, QueryParameter(max_length=200)] = "upload",
    bot: FromQuery[list[str] | None] = None,
    master: FromQuery[bool] = False,
) -> dict[str, Any]:
    site, name = site_of(request), file_name(name)
    site.shelf.uploads.spend()
    if not begins_as_save(content := await request.body()):
        if len(content) > kernel_limits.FILE_BYTES:
            raise TooLarge("file-too-large", limit=kernel_limits.FILE_BYTES // 1_000_000)
        # In threads, because a large file takes seconds to read.
        file = Upload(name, await to_thread.run_sync(text_of, content, name))
        match await to_thread.run_sync(kind_of_text, file.text, name):
            case "army":
                return await _store_army(request, file)
            case "scenario":
                setup = await to_thread.run_sync(uploaded_scenario, file, site.shelf.army)
                return await _store(request, scenario_item(setup), name)
    referee = await to_thread.run_sync(saves.from_bytes, content, name)
    bots = dict(seat.partition(":")[::2] for seat in bot or ())
    opened = await site.hall.open(referee, bots, seed_chosen=True, master=master)
    return {"kind": "save", **to_builtins(welcome(site, opened))}


@post("/armies", summary="Store an army written in the page")
async def muster(request: AnyRequest, data: JSONBody[Muster]) -> dict[str, Any]:
    site_of(request).shelf.uploads.spend()
    check_nesting(data.pieces, data.name)
    text = sheets.army_text(ruleset_named(data.ruleset).id, data.name, data.pieces)
    return await _store_army(request, Upload(data.name, text)) | {"toml": text}


@post("/games/{id:str}/party", summary="Store a side's survivors as an army")
async def keep_party(request: AnyRequest, id: FromPath[str], data: JSONBody[Party]) -> dict[str, Any]:
    visit = visit_to(request, id)
    seating.check_side(visit.match, data.side)
    if not (visit.holder.master or data.side in visit.holder.seats):
        raise Forbidden("not-your-seat", word=data.side)
    visit.site.shelf.uploads.spend()
    state = visit.match.referee.state
    fallen = [piece.id for piece in state.pieces.values() if piece.side == data.side and piece.removed]
    text = sheets.party_text(state, data.side, data.name)
    return await _store_army(request, Upload(data.name, text)) | {"toml": text, "left_out": fallen}


async def _store_army(request: AnyRequest, file: Upload) -> dict[str, Any]:
    army = await to_thread.run_sync(uploaded_army, file)
    return await _store(request, army_item(army, file.text), file.name)


async def _store(request: AnyRequest, item: Item, name: str) -> dict[str, Any]:
    id = await site_of(request).shelf.add(item, name)
    title = in_language(item.heading.name, language_of(request.scope)) or name
    return {"kind": item.kind, "id": id, "ruleset": item.ruleset, "name": title}


ROUTES = (
    read_catalogue,
    read_words,
    read_cover,
    read_profile_schema,
    look,
    read_rule,
    upload,
    muster,
    keep_party,
)
