"""The table that the home page shows for each game."""

from functools import cache
from typing import Any

from arbitre.app.errors import NotFound
from arbitre.formats.scenarios.loading import load_scenario
from arbitre.kernel.engine.referee import Referee
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import bundled
from arbitre.kernel.views import view


@cache
def opening_view(ruleset: AnyRuleset, lang: str) -> dict[str, Any]:
    ids = sorted(bundled(ruleset, "scenarios"), key=lambda id: not id.endswith("/intro"))
    if not ids:
        raise NotFound("no-such-scenario", word=ruleset.id)
    referee = Referee.begin(load_scenario(ids[0]), seed=0, auto=False, table="measured")
    return view(referee.state, [], None, lang)
