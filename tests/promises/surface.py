"""The names, arguments, flags and routes that programs may rely on, as lines of text."""

import inspect
import re
from pathlib import Path

import typer

import arbitre
import arbitre.kit
import arbitre.testing
from arbitre.cli.app import app

_ROUTES = (
    "POST /api/games",
    "GET /api/games/{}",
    "POST /api/games/{}/preview",
    "POST /api/games/{}/commands",
)
_VIEW = ("round", "phase", "result", "sides", "pieces", "log")
_PIECE = ("side", "at", "facing", "wounds", "removed", "activated", "states")


def _arguments(name, function):
    yield name
    for place, argument in enumerate(inspect.signature(function).parameters.values()):
        position = "" if argument.kind is argument.KEYWORD_ONLY else f" at {place}"
        optional = "" if argument.default is argument.empty else ", optional"
        yield f"{name}({argument.name}{position}{optional})"


def _members(name, thing):
    for member, value in inspect.getmembers(thing):
        if not member.startswith("_"):
            yield from (
                _arguments(f"{name}.{member}", value) if inspect.ismethod(value) else [f"{name}.{member}"]
            )


def python():
    for module in (arbitre, arbitre.envs, arbitre.testing, arbitre.kit):
        for name in module.__all__:
            value, path = getattr(module, name), f"{module.__name__}.{name}"
            yield from _arguments(path, value) if inspect.isfunction(value) else [path]
    game = arbitre.new_game("duel/intro")
    yield from _members("game", game)
    yield from _members("game.pending", game.pending)
    yield from _members("bot", arbitre.bot("random"))
    view = game.view()
    yield from (f"view[{key}]" for key in view if key in _VIEW)
    yield from (f"view[pieces][{key}]" for key in view["pieces"]["r1"] if key in _PIECE)
    yield from (f"view[log][{key}]" for key in view["log"][0])
    yield from (f"scenario {id}" for id in arbitre.scenarios())


def flags():
    for name, command in typer.main.get_command(app).commands.items():
        for parameter in command.params:
            yield from (f"arbitre {name} {flag}" for flag in (*parameter.opts, *parameter.secondary_opts))


def routes(client):
    for path, methods in client.get("/schema/openapi.json").json()["paths"].items():
        route = re.sub(r"\{\w+\}", "{}", path)
        yield from (line for verb in methods if (line := f"{verb.upper()} {route}") in _ROUTES)


def surface(client):
    return {*python(), *flags(), *routes(client)}


def facts(view, pending):
    """What a stored game must still show. Wording, and where the dice lead next, may change."""
    return {
        "round": view["round"],
        "phase": view["phase"],
        "points": {id: side["points"] for id, side in view["sides"].items()},
        "pieces": {id: [piece[key] for key in _PIECE] for id, piece in view["pieces"].items()},
        "log": [entry["rule"] for entry in view["log"]],
        "awaited": pending,
    }


RELEASES = sorted(Path(__file__).parent.glob("release-*"))
