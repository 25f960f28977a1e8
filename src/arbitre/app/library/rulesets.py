"""A ruleset by its id, and the bundled files that stand for it."""

from functools import cache

from arbitre.app.errors import NotFound
from arbitre.formats.scenarios.armies import load_army
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.kernel.model.ruleset import AnyRuleset, Setup
from arbitre.kernel.registry import bundled, find_ruleset, ruleset_ids


def ruleset_named(id: str) -> AnyRuleset:
    if id not in ruleset_ids():
        raise NotFound("no-such-ruleset", word=id, known=ruleset_ids())
    return find_ruleset(id)


def model_scenario(ruleset: AnyRuleset) -> Setup | None:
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
