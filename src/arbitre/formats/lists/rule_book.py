"""Where a list's rules are looked up by name: the game's library, and the player's own over it."""

from collections.abc import Iterable, Mapping
from pathlib import PurePath
from typing import Any

from msgspec import json

from arbitre.formats.reading.conversion import fields_of
from arbitre.formats.reading.disk import text_of
from arbitre.formats.reading.library import Library
from arbitre.formats.reading.nodes import Document, Node, blaming, reported
from arbitre.formats.reading.spelling import Words
from arbitre.formats.reading.syntax import parse_toml
from arbitre.formats.scenarios.reader import reader_for
from arbitre.formats.scenarios.sources import ruleset_of
from arbitre.kernel.grammar.abilities import Ability
from arbitre.kernel.grammar.checks import check_ability
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.registry import ruleset_ids

_A_SLIP = 0.95
_FIELDS = Words(("ruleset", "name", "description", "rules"))


class RuleBook:
    """The rules that a list may name. `libraries` are the player's files, of which the later stand."""

    def __init__(self, ruleset: AnyRuleset, libraries: Mapping[str, bytes] = {}) -> None:
        self.ruleset, self.reader = ruleset, reader_for(ruleset)
        self.own = Library()
        self._read: dict[bytes, Ability] = {}
        with reported():
            for file, data in libraries.items():
                if table := self._rules_in(parse_toml(text_of(data, file), file).root):
                    self.reader, self.own = self.reader.with_rules(table), self.own.with_rules(table)
            for id, rule in self.own.rules.items():
                if None not in self.own.parameters_of(id).values():
                    self._checked(rule.holding(id))

    def _rules_in(self, root: Node) -> Node | None:
        """None for another game's file: one that says so, or that is named after that game."""
        fields, stem = fields_of(root, _FIELDS), PurePath(root.document.file).stem
        game = ruleset_of(root).id if "ruleset" in fields else stem if stem in ruleset_ids() else None
        if game not in (None, self.ruleset.id) or "rules" not in fields:
            return None
        if not isinstance(fields["rules"].value, dict):
            return fields["rules"]
        # `[rules."Very Hard to Kill"]` corrects the rule of that name.
        rules = fields["rules"].children()
        return fields["rules"].as_table({self.id_of(name) or name: rule for name, rule in rules.items()})

    def id_of(self, name: str) -> str | None:
        """The rule that goes by a name."""
        return self.own.names.meant(name) or self.reader.library.names.meant(name)

    def nearest(self, name: str) -> str | None:
        """The rule whose name is a slip of the pen away."""
        return self.reader.library.names.nearest(name, _A_SLIP)

    def own_id_of(self, name: str) -> str | None:
        """The player's rule that goes by a name, if a list need give it no parameter."""
        id = self.id_of(name)
        return id if id and self.is_own(id) and None not in self.parameters_of(id).values() else None

    def is_own(self, id: str) -> bool:
        """Whether the player's library defines it."""
        return id in self.own.rules

    def parameters_of(self, id: str) -> dict[str, Any]:
        """Each with its default, or None if it has none."""
        with reported():
            return self.reader.library.parameters_of(id)

    def ability(self, written: Mapping[str, Any]) -> Ability:
        """An ability, from a table that names a rule or that writes one out."""
        if (key := json.encode(written)) not in self._read:
            with reported():
                self._read[key] = self._checked(Document(str(written.get("rule", "")), dict(written)).root)
        return self._read[key]

    def _checked(self, node: Node) -> Ability:
        read = self.reader.convert(node, self.reader.ability_type)
        with blaming(read, self.ruleset.text_packages):
            check_ability(read.value, self.ruleset.vocabulary)
        ability: Ability = read.value
        return ability

    def own_rules_in(self, abilities: Iterable[Ability]) -> dict[str, Any]:
        """The `[rules]` that an army with these abilities needs, to be read without the player's library."""
        used = {id for ability in abilities for id in ability.rules}
        return {id: rule.value for id, rule in self.own.rules.items() if id in used}
