"""Writes docs/kit.md from the docstrings of `arbitre.kit`. Run this file after changing one."""

import re
from functools import cache
from pathlib import Path

import griffe

ROOT = Path(__file__).parents[1]
PAGE = ROOT / "docs" / "kit.md"
MODULES = ("", ".discs", ".trays", ".hexes", ".cards", ".abilities", ".bots", ".companion", ".lists")
_INTRODUCTION = """# The kit

All that a game may import. [Adding a game](adding-a-game.md) tells how it fits together. \
Each name and member on this page is promised for good. A class also has the members of those that it extends.

`python tests/kit_reference.py` writes this page from the docstrings.
"""
# Members that only the referee has a use for. A game sees them, but they are not promised anew.
_INTERNAL = {
    "Body.is_far", "Request.offer", "Request.signature", "Request.vetted", "Setup.added", "Setup.cards_said",
    "Setup.staged_attack", "Side.passes_windows", "StoredSave.fill_in_first_release", "Table.unplanned",
    "Invoke.held", "Vocabulary.amounts_in", "Vocabulary.own_fields", "Vocabulary.number_words",
    "Held.traits", "Held.given_as", "Held.lost_as", "Chance.sequel",
    "Setup.abilities_said", "Setup.controls_said", "Setup.commands", "Setup.remembered", "Table.implied",
    "Advice.fitting",
}  # fmt: skip


@cache
def _package():
    return griffe.load("arbitre", search_paths=[ROOT / "src"], allow_inspection=False)


def _definition(alias):
    """The kit's `Ruleset` only adds the first release's methods, which are left out."""
    target = alias.final_target
    return target.resolved_bases[0] if "._first_release." in target.path else target


@cache
def names():
    """Each definition by name, under the most specific module that offers it."""
    modules = {suffix: _package()[f"kit{suffix}"] for suffix in MODULES}
    homes = {str(name): suffix for suffix, module in modules.items() for name in module.exports}
    return {
        suffix: {name: _definition(module[name]) for name in sorted(homes) if homes[name] == suffix}
        for suffix, module in modules.items()
    }


@cache
def _offered():
    return {definition.path: name for found in names().values() for name, definition in found.items()}


def _parameters(function):
    written, starred = [], False
    for parameter in function.parameters:
        stars = {"variadic positional": "*", "variadic keyword": "**"}.get(parameter.kind.value, "")
        if parameter.kind.value == "keyword-only" and not starred:
            written.append("*")
        starred |= stars == "*" or parameter.kind.value == "keyword-only"
        if parameter.name not in ("self", "cls"):
            default = "" if stars or parameter.default is None else f" = {parameter.default}"
            written.append(f"{stars}{parameter.name}: {parameter.annotation}{default}")
    return ", ".join(written)


def _signature(name, definition):
    if definition.is_function:
        return f"{name}({_parameters(definition)}) -> {definition.returns}"
    annotation = f": {definition.annotation}" if definition.annotation else ""
    # Griffe takes a string in an annotation for a name, and drops its quotes.
    annotation = re.sub(r"(Slot\(|keyword=)(\w+)", r"\1'\2'", annotation)
    value = str(definition.value or "")
    plain = (
        value
        and not re.search(r"lambda|\b_[a-z]", value)
        and definition.parent.is_module | _is_field(definition)
    )
    return f"{name}{annotation}{f' = {value}' if plain else ''}"


def _is_field(member):
    """Declared in its class's body, rather than set by `__init__` or computed."""
    init = member.parent.members.get("__init__")
    in_init = init and init.lineno <= member.lineno <= init.endlineno
    return member.is_attribute and "property" not in member.labels and not in_init


def _lineage(cls):
    """The class, and those of its bases that have no entry of their own and are in no other's."""
    ancestors = cls.mro()
    offered = [base for base in ancestors if base.path in _offered()]
    covered = {ancestor.path for base in offered for ancestor in (base, *base.mro())}
    bases = [base for base in offered if not any(base in other.mro() for other in offered)]
    return [*(base for base in reversed(ancestors) if base.path not in covered), cls], bases


def _class(name, cls):
    own, bases = _lineage(cls)
    members = {name: member for part in own for name, member in part.members.items() if not member.is_alias}
    init = members.get("__init__")
    if init and not _needs_the_unoffered(init):
        yield f"`{name}({_parameters(init)})`\n"
    extends = " and ".join(f"`{_offered()[base.path]}`" for base in bases)
    yield _text(cls) + (f"\n\nExtends {extends}.\n" if bases else "\n")
    for key, member in members.items():
        declared = member.is_attribute and member.annotation and _is_field(member)
        hidden = key.startswith("_") or f"{name}.{key}" in _INTERNAL or _needs_the_unoffered(member)
        if (member.docstring or declared) and not hidden:
            text = _text(member).replace("\n\n", " ").replace("\n", " ")
            yield f"- `{_signature(key, member)}`{text and ': '}{text}"


def _needs_the_unoffered(member):
    """Whether a method takes an object that no game can make. A `Fact` comes from its question."""
    for parameter in member.parameters if member.is_function else ():
        for part in getattr(parameter.annotation, "iterate", lambda flat: ())(flat=True):
            path = getattr(part, "canonical_path", "")
            if path.startswith("arbitre."):
                found = _package()[path.removeprefix("arbitre.")]
                found = found.final_target if found.is_alias else found
                if found.is_class and found.path not in _offered() and found.name != "Fact":
                    return True
    return False


def _text(definition):
    return definition.docstring.value if definition.docstring else ""


def page():
    lines = [_INTRODUCTION]
    for suffix, found in names().items():
        lines += [f"## `arbitre.kit{suffix}`\n", _text(_package()[f"kit{suffix}"]) + "\n"]
        for name, definition in found.items():
            lines.append(f"### {name}\n")
            if definition.is_module:
                lines.append(_text(definition) + "\n")
                for word, cls in definition.classes.items():
                    if not cls.is_alias and word not in ("Word", "Consulted", "Timing"):
                        lines += [f"#### {name}.{word}\n", *_class(word, cls), ""]
            elif definition.is_class:
                lines += [*_class(name, definition), ""]
            else:
                lines += [f"`{_signature(name, definition)}`\n", _text(definition) + "\n"]
    # Type variables and aliases that are not offered go by the names of their classes.
    text = re.sub(
        r"\b(?:Any(State|Ruleset)|(State|Piece|Side|Profile|Force|Options|Ability|Request|Command)T)\b",
        r"\1\2",
        "\n".join(lines),
    )
    return re.sub(r"\n{3,}", "\n\n", text).rstrip() + "\n"


if __name__ == "__main__":
    PAGE.write_text(page(), encoding="utf-8")
