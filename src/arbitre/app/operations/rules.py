"""What the rule editor asks as a player types."""

from msgspec import Struct

from arbitre.app.editors import rule_readings
from arbitre.app.editors.army_editor import Data
from arbitre.app.editors.form_faults import titled_faults
from arbitre.app.editors.rule_readings import Reading, Tables
from arbitre.app.errors import NotFound
from arbitre.app.library.rulesets import ruleset_named
from arbitre.app.operations.operation import Call


class RulesRequest(Struct, forbid_unknown_fields=True):
    rules: Tables = {}
    """The player's own, which add to the game's and correct them."""


class NamedRequest(RulesRequest, kw_only=True):
    id: str
    """One of `rules`."""


class ReadingRequest(RulesRequest, kw_only=True):
    ability: Data | str
    side_field: str = ""
    """The field of a side that holds it, unless it is a piece's."""
    whole: bool = False
    """Whether to write out the rules that it grants, too."""


async def list_rules(call: Call, id: str, data: RulesRequest) -> list[Reading]:
    """List a game's named rules, in words."""
    ruleset = ruleset_named(id)
    with titled_faults(ruleset, call.lang):
        return await call.services.slow_work.run(rule_readings.every_named, ruleset, data.rules, call.lang)


async def read_ability(call: Call, id: str, data: ReadingRequest) -> Reading:
    """Check an ability, and put it in words."""
    ruleset = ruleset_named(id)
    with titled_faults(ruleset, call.lang):
        return await call.services.slow_work.run(
            rule_readings.read_ability,
            ruleset,
            data.ability,
            data.rules,
            data.side_field,
            data.whole,
            call.lang,
        )


async def read_named_rule(call: Call, id: str, data: NamedRequest) -> Reading:
    """Check one of the player's named rules, and put it in words."""
    ruleset, rule = ruleset_named(id), data.id
    if rule not in data.rules:
        raise NotFound("no-such-rule", word=rule)
    with titled_faults(ruleset, call.lang, rule):
        return await call.services.slow_work.run(
            rule_readings.read_named, ruleset, rule, data.rules, call.lang
        )
