"""The spell book: three domains of three spells. An army may add its own, as abilities."""

from collections.abc import Collection
from typing import Annotated, Any, Literal

from msgspec import Meta

from arbitre.kit import Id, abilities, translated

SpellName = Literal[
    "storm", "tailwind", "squall", "thunderbolt",
    "hearth", "kindle", "temper", "muster",
    "gloom", "misgiving", "mire", "dismay",
]  # fmt: skip
"""A spell, or a domain, which stands for its three."""

SCHOOLS = ("storm", "hearth", "gloom", "command", "darkness", "dismay", "ruin", "wilderness")
"""The domains that abilities may name: those of this book, then those of the library."""


class Ability(abilities.Ability, frozen=True, kw_only=True):
    domain: Id | None = None
    difficulty: Annotated[int, Meta(ge=3, le=5)] = 4
    """The score that casts it or, in the published game, that keeps its caster's focus."""
    grant: "tuple[Ability, ...]" = ()


def _spell(domain: str, id: str, difficulty: int, **terms: Any) -> Ability:
    name = translated("arbitre.games.war_of_the_ring", f"name-{id}")
    return Ability(id=id, name=name, use="spell", domain=domain, difficulty=difficulty, **terms)


SPELLS = (
    _spell("storm", "tailwind", 3, target="friend", range=12, modify={"move": 2, "charge": 1}),
    _spell("storm", "squall", 4, target="enemy", range=24, modify={"range": -12}),
    _spell("storm", "thunderbolt", 5, target="enemy", range=18, do={"blast": 6, "strength": 6}),
    _spell("hearth", "kindle", 3, target="friend", range=12, modify={"courage": 2, "fight": 1}),
    _spell("hearth", "temper", 4, target="friend", range=12, modify={"strength": 2}),
    _spell("hearth", "muster", 5, target="friend", range=12, heal=3, cure="disordered"),
    _spell("gloom", "misgiving", 3, target="enemy", range=18, modify={"courage": -2}),
    _spell("gloom", "mire", 4, target="enemy", range=18, modify={"move": -3, "charge": -2}),
    _spell("gloom", "dismay", 5, target="enemy", range=12, state="disordered"),
)


def spells_named(names: Collection[str]) -> tuple[Ability, ...]:
    return tuple(spell for spell in SPELLS if spell.id in names or spell.domain in names)
