"""The army editor's routes."""

from typing import Any

from litestar import get
from litestar.params import FromPath

from arbitre.server import forms
from arbitre.server.faults import language_of
from arbitre.server.openings import ruleset_named
from arbitre.server.site import AnyRequest


@get("/rulesets/{id:str}/form", summary="Read the schema of an army, with its fields' titles")
async def read_form(request: AnyRequest, id: FromPath[str]) -> dict[str, Any]:
    return forms.army_form(ruleset_named(id), language_of(request.scope))


ROUTES = (read_form,)
