"""From what a player asks for to a game's first position."""

from functools import cache
from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from arbitre.formats.scenarios.armies import load_army
from arbitre.formats.scenarios.army_substitution import data_with_armies
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.formats.scenarios.uploads import composed_scenario, with_uploaded_armies
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.model.scenario import Point
from arbitre.kernel.model.setup import Setup
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids
from arbitre.kernel.ruleset import Ruleset, TableKind
from arbitre.server.errors import Malformed, NotFound, Unusable
from arbitre.server.shelf import Shelf
from arbitre.server.terms import new_seed

_ROOM = 5
_MOST_OBJECTIVES = 9

Name = Annotated[str, Meta(max_length=200)]


class Opening(Struct, kw_only=True, forbid_unknown_fields=True):
    scenario: Name | None = None
    seed: int | None = None
    bots: dict[Name, Name] = {}
    dice: Literal["auto", "typed"] = "auto"
    table: TableKind | None = None
    armies: dict[Name, Name] = {}
    ruleset: Name | None = None
    master: bool = False
    cards: Literal["dealt", "own"] = "dealt"
    objectives: Annotated[int, Meta(ge=0, le=_MOST_OBJECTIVES)] = 0
    rounds: Annotated[int, Meta(ge=1, le=100)] | None = None


def ruleset_named(id: str) -> Ruleset:
    if id not in ruleset_ids():
        raise NotFound("no-such-ruleset", word=id, known=ruleset_ids())
    return find_ruleset(id)


def model_scenario(ruleset: Ruleset) -> Setup | None:
    """The bundled scenario that lends its sides to a game of two armies alone."""
    ids = sorted(bundled(ruleset, "scenarios"), key=lambda id: not id.endswith("/standard"))
    return load_scenario(ids[0]) if ids else None


@cache
def usual_army(model: Setup, side: str) -> str | None:
    """The bundled army that has the most in common with a side of the model scenario."""
    profiles = [entry.profile for entry in model.forces[side].pieces]

    def likeness(army: str) -> int:
        return sum(entry.profile in profiles for entry in load_army(army).pieces)

    return max(bundled(model.ruleset, "armies"), key=likeness, default=None)


def begun(opening: Opening, shelf: Shelf) -> Referee:
    if opening.scenario is not None and (opening.objectives or opening.rounds):
        raise Malformed("armies-alone-only")
    if opening.scenario is not None:
        setup, table = _with_armies(shelf.scenario(opening.scenario), opening.armies, shelf), "measured"
    elif opening.ruleset is not None:
        setup, table = _armies_alone(ruleset_named(opening.ruleset), opening, shelf), "declared"
    else:
        raise Malformed("scenario-or-armies")
    seed = int(new_seed()) if opening.seed is None else opening.seed
    kind: TableKind = "declared" if (opening.table or table) == "declared" else "measured"
    return Referee.begin(setup, seed, opening.dice == "auto", kind, decks=opening.cards == "dealt")


def _with_armies(setup: Setup, armies: dict[str, str], shelf: Shelf) -> Setup:
    return with_uploaded_armies(setup, _checked(setup, armies), shelf.army)


def _armies_alone(ruleset: Ruleset, opening: Opening, shelf: Shelf) -> Setup:
    model, armies = model_scenario(ruleset), opening.armies
    if model is None or len(armies) < len(model.forces):
        raise Malformed("scenario-or-armies")
    data = data_with_armies(model, _checked(model, armies))
    rounds = opening.rounds or data["rounds"]
    bare = {"ruleset": ruleset.id, "rounds": rounds, "sides": list(map(_unnamed, data["sides"]))}
    if table := model.scenario.table:
        bare["table"] = {"size": _enlarged(table.size)}
        # Nobody reads these places. The rules ask about terrain and objectives only where there are some.
        bare["terrain"] = data.get("terrain", ())
        x, y = (int(length / 2) for length in _enlarged(table.size))
        bare["objectives"] = [{"at": (x + number, y)} for number in range(opening.objectives)]
    return composed_scenario(bare, shelf.army)


def _unnamed(side: dict[str, Any]) -> dict[str, Any]:
    return side | {"name": "", "zone": list(map(_enlarged, side.get("zone", ())))}


def _enlarged(point: Point) -> Point:
    """Every scenario must have room to deploy, and an army on a real table may be of any size."""
    return point[0] * _ROOM, point[1] * _ROOM


def _checked(setup: Setup, armies: dict[str, str]) -> dict[str, str]:
    for side in armies:
        if side not in setup.forces:
            raise Unusable("no-such-side", word=side, known=tuple(setup.forces))
    return armies
