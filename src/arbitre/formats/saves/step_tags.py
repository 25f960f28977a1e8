"""The names by which saves know steps."""

from collections.abc import Iterator, Mapping
from functools import cache

from arbitre.kernel.model.ruleset import AnyRuleset
from arbitre.kernel.model.steps import Step

SHARED = "arbitre."
"""Begins the tag of a step that any game may use."""

StepTypes = Mapping[str, type[Step]]


@cache
def tag_of(kind: type[Step]) -> str:
    """The tag that the class itself declares, or else its name."""
    tag = str(kind.__struct_config__.tag)
    inherited = any(base.__struct_config__.tag == tag for base in kind.__bases__ if issubclass(base, Step))
    return kind.__name__ if inherited or kind.__qualname__.endswith(tag) else tag


def step_types(ruleset: AnyRuleset) -> StepTypes:
    """The steps that a game can use, by tag: the shared ones, and those of its package."""
    found: dict[str, type[Step]] = {}
    for kind in _descendants(Step):
        tag = tag_of(kind)
        usable = tag.startswith(SHARED) or f"{kind.__module__}.".startswith(f"{ruleset.package}.")
        if usable and found.setdefault(tag, kind) is not kind:
            raise TypeError(f"two steps of {ruleset.id} have the tag {tag!r}: {found[tag]} and {kind}")
    return found


def _descendants(base: type[Step]) -> Iterator[type[Step]]:
    for kind in base.__subclasses__():
        yield kind
        yield from _descendants(kind)
