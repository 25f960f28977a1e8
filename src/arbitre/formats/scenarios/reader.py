"""The parts that scenarios and armies share: named profiles and lists of pieces."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from arbitre.formats.reading.conversion import Converter, Form, fields_of, items_of, type_info, word_of
from arbitre.formats.reading.nodes import Fault, Node
from arbitre.formats.reading.scalars import means_none, text, wrong_type
from arbitre.formats.reading.spelling import Words
from arbitre.formats.scenarios import checks
from arbitre.kernel import limits
from arbitre.kernel.grammar.values import Id, Positive
from arbitre.kernel.language.narrator import wordings
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.model.scenario import Force, Scenario

Fields = dict[str, Node]


class Reader(Converter):
    """Reads one game's files."""

    def __init__(self, ruleset: AnyRuleset) -> None:
        super().__init__(ruleset)
        self.ruleset = ruleset
        force_type = ruleset.force_type or _applied(Force, ruleset.profile_type)
        self.scenario_type = _applied(Scenario, force_type, ruleset.options_type)
        self.scenario_form = self.form(type_info(self.scenario_type))
        self.objective_form = self.form(_item_type(self.scenario_form, "objectives"))
        self.force_form = self.form(_item_type(self.scenario_form, "sides"))
        self.entry_form = self.form(_item_type(self.force_form, "pieces"))
        self._entry_names = self.entry_form.names_with("count")

    def scenario(self, root: Node, fields: Fields) -> Node:
        """The scenario with those fields, and the game's defaults for the others."""
        ruleset = self.ruleset
        defaults = {"rounds": root.holding(ruleset.rounds), "options": root.holding({})}
        fields = defaults | fields | {"ruleset": root.holding(ruleset.id)}
        table = fields["table"].value if "table" in fields else None
        if ruleset.table_size and (table == {} or means_none(table)):
            fields["table"] = root.as_table({"size": root.as_list([*map(root.holding, ruleset.table_size)])})
        return self.read(root.as_table(fields), self.scenario_type)

    @property
    def ability_type(self) -> Any:
        """That of a piece's abilities."""
        profile: Any = self.entry_form.fields["profile"].type
        return _item_type(self.form(profile), "abilities")

    def profiles(self, table: Node | None) -> Fields:
        """The checked profiles of a `[profiles]` table, by key."""
        if table is None:
            return {}
        if not isinstance(table.value, dict):
            raise wrong_type(table, "profiles")
        return {text(node.holding(key)): self._named(node, key) for key, node in table.children().items()}

    def _named(self, node: Node, key: str) -> Node:
        kind: Any = self.entry_form.fields["profile"].type
        fields = {"name": node.holding(key)} | fields_of(node, self.form(kind).names)
        profile = self.convert(node.as_table(fields), kind)
        checks.check_profile(profile, self.ruleset)
        return profile

    def pieces(self, listed: Node | None, profiles: Mapping[str, Node]) -> list[Node]:
        """A table for each piece, with its profile filled in. Some may still lack an id."""
        names = Words(profiles, _names_and_keys(profiles))
        pieces: list[Node] = []
        for item in items_of(listed) if listed else ():
            fields = fields_of(item, self._entry_names)
            count = self.read(fields.pop("count"), Positive).value if "count" in fields else 1
            if len(pieces) + count > limits.PIECES:
                raise Fault(item, "too-many-pieces", limit=limits.PIECES)
            if count > 1 and "at" in fields:
                raise Fault(fields["at"], "count-with-place", count=count)
            profile = fields.get("profile", item.holding({}))
            if type(profile.value) in (str, int):
                profile = profiles[word_of(profile, names, "unknown-profile")]
            fields["profile"] = self.convert(profile, self.entry_form.fields["profile"].type)
            fields |= {name: self.read(fields[name], Id) for name in ("id", "in") if _has(fields, name)}
            pieces += [item.as_table(copy) for copy in _copies(fields, count)]
        return pieces


@cache
def reader_for(ruleset: AnyRuleset) -> Reader:
    return Reader(ruleset)


def _applied(generic: Any, *types: Any) -> Any:
    return generic[types]


def _item_type(form: Form, name: str) -> Any:
    collection: Any = form.fields[name].type
    return collection.item_type


def _has(fields: Fields, name: str) -> bool:
    return name in fields and fields[name].value is not None


def _names_and_keys(profiles: Mapping[str, Node]) -> list[tuple[str, str]]:
    return [(name, key) for key, node in profiles.items() for name in wordings(node.value.name)]


def _copies(fields: Fields, count: int) -> list[Fields]:
    """Three of `ghoul` are `ghoul1`, `ghoul2` and `ghoul3`."""
    if count == 1 or not _has(fields, "id"):
        return [fields] * count
    id = fields["id"]
    stem = f"{id.value}-" if id.value[-1].isdigit() else id.value
    return [fields | {"id": id.holding(f"{stem}{number + 1}")} for number in range(count)]
