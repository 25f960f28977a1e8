"""What the scenario editor asks. Nothing here is stored: a finished draft is uploaded as any file is."""

from typing import Any

from anyio import to_thread
from litestar import get, post
from litestar.params import FromPath, FromQuery, JSONBody
from msgspec import Struct

from arbitre.kernel.limits import FILE_BYTES
from arbitre.kernel.model.abilities import Id
from arbitre.server import dials, drafts
from arbitre.server.errors import Unusable
from arbitre.server.faults import language_of
from arbitre.server.openings import Name, model_scenario, ruleset_named
from arbitre.server.site import AnyRequest, site_of


class Enlistment(Struct, forbid_unknown_fields=True):
    army: Name
    side: Id
    others: dict[Id, list[Id]] = {}


@get("/rulesets/{id:str}/drafting", summary="Read what a ruleset's scenarios may set, and a blank one")
async def read_form(request: AnyRequest, id: FromPath[str]) -> dict[str, Any]:
    if (model := model_scenario(ruleset_named(id))) is None:
        raise Unusable("no-such-scenario", word=id)
    return dials.form_of(model, language_of(request.scope)) | {"blank": drafts.blank(model)}


@get("/drafts", summary="Read a scenario as a draft")
async def read_draft(request: AnyRequest, scenario: FromQuery[str]) -> dict[str, Any]:
    return drafts.draft_of(site_of(request).shelf.scenario(scenario))


@post("/drafts/check", status_code=200, request_max_body_size=FILE_BYTES, summary="Check a draft")
async def check_draft(request: AnyRequest, data: JSONBody[dict[str, Any]]) -> drafts.Verdict:
    return await to_thread.run_sync(drafts.verdict_on, data, language_of(request.scope))


@post("/drafts/file", status_code=200, request_max_body_size=FILE_BYTES, summary="Write a draft as TOML")
async def write_draft(data: JSONBody[dict[str, Any]]) -> dict[str, str]:
    return {"toml": await to_thread.run_sync(drafts.file_of, data)}


@post("/drafts/army", status_code=200, summary="Read an army as a draft's side")
async def enlist(request: AnyRequest, data: JSONBody[Enlistment]) -> dict[str, Any]:
    return await to_thread.run_sync(
        drafts.enlisted, data.army, data.side, data.others, site_of(request).shelf
    )


ROUTES = (read_form, read_draft, check_draft, write_draft, enlist)
