"""The OpenAPI schema of the routes."""

import re
from importlib.metadata import version
from typing import Any

from litestar import Request
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme

PUBLISHED_NAMES = {
    "ApiArmiesCreateArmy": "ApiArmiesMuster",
    "ApiDraftsArmyReadSide": "ApiDraftsArmyEnlist",
    "ApiRulesetsIdCoverReadThumbnail": "ApiRulesetsIdCoverReadCover",
    "ApiRulesetsIdLookPreviewProfile": "ApiRulesetsIdLookLook",
    "AtVersion": "Seen",
    "ConsentAnswer": "Consent",
    "DraftCheck": "Verdict",
    "DraftFault": "Objection",
    "GameSettings": "Opening",
    "HiddenSides": "Hidden",
    "HostsRequest": "Lodging",
    "ImportFile": "File",
    "ImportRequest": "Import",
    "InvitationCode": "Code",
    "LabelledSlot": "Slot",
    "LabelledValue": "Choice",
    "LinkRequest": "Link",
    "NewArmy": "Muster",
    "PartyRequest": "Party",
    "PendingView": "Pending",
    "PlayRequest": "Move",
    "PreviewRequest": "Idea",
    "ProfileDraft": "Sheet",
    "QrText": "Encoded",
    "SideRequest": "Enlistment",
}
"""A client generated from the schema has its names, so they stay when a class or a function is renamed."""


class _WithPublishedNames(JsonRenderPlugin):
    def render(self, request: Request[Any, Any, Any], openapi_schema: dict[str, Any]) -> bytes:
        text = super().render(request, openapi_schema).decode()
        return re.sub(r'(?<=["/])\w+(?=")', lambda name: PUBLISHED_NAMES.get(name[0], name[0]), text).encode()


def openapi_config() -> OpenAPIConfig:
    return OpenAPIConfig(
        title="Arbitre",
        version=version("arbitre"),
        description="Every route takes a language, as `?lang=fr`. An error is `{text, key, rule?}`.",
        path="/schema",
        render_plugins=[_WithPublishedNames()],
        components=Components(security_schemes={"seat": SecurityScheme(type="http", scheme="bearer")}),
        security=[{}, {"seat": []}],
    )
