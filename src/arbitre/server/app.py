"""The routes, put together."""

from importlib.metadata import version

from litestar import Litestar, Router, get
from litestar.datastructures import State
from litestar.openapi import OpenAPIConfig
from litestar.openapi.plugins import JsonRenderPlugin
from litestar.openapi.spec import Components, SecurityScheme
from litestar.types import ASGIApp

from arbitre.kernel.language.narrator import LANGUAGES
from arbitre.server import limits
from arbitre.server.address import Address
from arbitre.server.database import Database
from arbitre.server.errors import Malformed
from arbitre.server.faults import answer_to
from arbitre.server.guards import guarded
from arbitre.server.routes import armies, drafting, games, library, pages, pushes, seats
from arbitre.server.site import AnyRequest, Site


@get("/health", status_code=204, summary="Do nothing")
async def health() -> None:
    return None


async def _check_language(request: AnyRequest) -> None:
    if (lang := request.query_params.get("lang", LANGUAGES[0])) not in LANGUAGES:
        raise Malformed("no-such-language", word=lang, known=LANGUAGES)


def create_app(database: Database, address: Address) -> ASGIApp:
    """It closes the database when it stops."""
    site = Site(database, address)
    routes = [
        health,
        *games.ROUTES,
        *seats.ROUTES,
        *library.ROUTES,
        *armies.ROUTES,
        *drafting.ROUTES,
        *pushes.ROUTES,
    ]
    app = Litestar(
        [Router("/api", route_handlers=routes, before_request=_check_language), *pages.ROUTES],
        state=State({"site": site}),
        lifespan=[site.running()],
        exception_handlers={Exception: answer_to},
        request_max_body_size=limits.BODY_BYTES,
        logging_config=None,
        openapi_config=OpenAPIConfig(
            title="Arbitre",
            version=version("arbitre"),
            description="Every route takes `?lang=en` or `?lang=fr`. An error is `{text, key, rule?}`.",
            path="/schema",
            render_plugins=[JsonRenderPlugin()],
            components=Components(security_schemes={"seat": SecurityScheme(type="http", scheme="bearer")}),
            security=[{}, {"seat": []}],
        ),
    )
    return guarded(app, address)
