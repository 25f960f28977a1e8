"""A piece that is written in a command."""

from typing import Any

from arbitre.formats.reading.nodes import Document, reported
from arbitre.formats.reading.syntax import check_nesting, parse_toml
from arbitre.formats.scenarios.checks import check_profile
from arbitre.formats.scenarios.reader import reader_for
from arbitre.kernel.grammar.values import Id
from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.model.scenario import Profile


def inline_table(text: str) -> Any:
    """The data of a profile written as one line of TOML."""
    return parse_toml(f"profile = {text}", "").data["profile"]


def read_piece(ruleset: AnyRuleset, id: str, profile: Any) -> tuple[str, Profile]:
    """An id and a profile, checked as a scenario's are. The profile is data, or one line of TOML."""
    if isinstance(profile, str) and profile.startswith("{"):
        profile = inline_table(profile)
    root = Document("", {"id": id, "profile": profile}).root
    check_nesting(root.value, "")
    reader = reader_for(ruleset)
    with reported():
        checked = reader.convert(root.find("profile"), reader.entry_form.fields["profile"].type)
        check_profile(checked, ruleset)
        return reader.read(root.find("id"), Id).value, checked.value
