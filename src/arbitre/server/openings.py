"""From what a player asks for to a game's first position."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct, to_builtins

from arbitre.kernel.files import load_scenario
from arbitre.kernel.files.uploads import composed_scenario
from arbitre.kernel.referee import Referee
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids
from arbitre.kernel.ruleset import Ruleset, TableKind
from arbitre.kernel.scenario import Force, Point
from arbitre.kernel.setup import Setup
from arbitre.server.errors import Malformed, NotFound, Unusable
from arbitre.server.shelf import Shelf
from arbitre.server.terms import new_seed

_ROOM = 5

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


def ruleset_named(id: str) -> Ruleset:
    if id not in ruleset_ids():
        raise NotFound("no-such-ruleset", word=id, known=ruleset_ids())
    return find_ruleset(id)


def model_scenario(ruleset: Ruleset) -> Setup | None:
    """The bundled scenario that lends its sides to a game of two armies alone."""
    ids = sorted(bundled(ruleset, "scenarios"), key=lambda id: not id.endswith("/standard"))
    return load_scenario(ids[0]) if ids else None


def begun(opening: Opening, shelf: Shelf) -> Referee:
    if opening.scenario is not None:
        setup, table = _with_armies(shelf.scenario(opening.scenario), opening.armies, shelf), "measured"
    elif opening.ruleset is not None:
        setup, table = _armies_alone(ruleset_named(opening.ruleset), opening.armies, shelf), "declared"
    else:
        raise Malformed("scenario-or-armies")
    seed = int(new_seed()) if opening.seed is None else opening.seed
    declared = (opening.table or table) == "declared"
    return Referee.begin(setup, seed, opening.dice == "auto", "declared" if declared else "measured")


def _with_armies(setup: Setup, armies: dict[str, str], shelf: Shelf) -> Setup:
    return composed_scenario(_recruited(setup, armies), shelf.army) if armies else setup


def _armies_alone(ruleset: Ruleset, armies: dict[str, str], shelf: Shelf) -> Setup:
    model = model_scenario(ruleset)
    if model is None or len(armies) < len(model.forces):
        raise Malformed("scenario-or-armies")
    data = _recruited(model, armies)
    bare = {"ruleset": ruleset.id, "rounds": data["rounds"], "sides": list(map(_unnamed, data["sides"]))}
    if table := model.scenario.table:
        bare["table"] = {"size": _enlarged(table.size)}
    return composed_scenario(bare, shelf.army)


def _unnamed(side: dict[str, Any]) -> dict[str, Any]:
    return side | {"name": "", "zone": list(map(_enlarged, side.get("zone", ())))}


def _enlarged(point: Point) -> Point:
    """Every scenario must have room to deploy, and an army on a real table may be of any size."""
    return point[0] * _ROOM, point[1] * _ROOM


def _recruited(setup: Setup, armies: dict[str, str]) -> dict[str, Any]:
    for side in armies:
        if side not in setup.forces:
            raise Unusable("no-such-side", word=side, known=tuple(setup.forces))
    data: dict[str, Any] = to_builtins(setup.scenario)
    data["sides"] = [
        _with_army(side, armies[side["id"]]) if side["id"] in armies else side for side in data["sides"]
    ]
    return data


def _with_army(side: dict[str, Any], army: str) -> dict[str, Any]:
    """Of a game's own fields, a word such as a role is the scenario's; a list such as a deck, the army's."""
    kept = {
        key: value
        for key, value in side.items()
        if key in Force.__struct_fields__ or isinstance(value, str | int)
    }
    return {key: value for key, value in kept.items() if key != "pieces"} | {"army": army}
