"""An ability as it is being read: a tree of clauses, whose fields may hold terms."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from arbitre.games.ice_and_fire.cards.interface import Data
from arbitre.games.ice_and_fire.cards.meaning.context.terms import Fact, Stage, Unit, require

_OF_THE_ATTACKER = ("attacks", "rolls-attack", "hits", "strikes", "attack-ends")
_OF_THE_DEFENDER = ("attacked", "faces-attack", None, "defends", "was-attacked")


@dataclass(eq=False)
class Moment:
    """A trigger, with the units that take part in it."""

    when: str
    subject: Unit | None = None
    other: Unit | None = None
    attacker: Unit | None = None
    defender: Unit | None = None
    stage: Stage | None = None
    """Only a step of an attack has one."""


def step_of_attack(subject: Unit, attacker: Unit, defender: Unit, stage: Stage) -> Moment:
    """As it happens to `subject`, which is one of the two."""
    when = (_OF_THE_ATTACKER if subject is attacker else _OF_THE_DEFENDER)[stage]
    require(when)
    return Moment(
        when or "", subject, defender if subject is attacker else attacker, attacker, defender, stage
    )


@dataclass(eq=False)
class Node:
    """A clause. It hangs in the field `branch` of its parent, and acts if its `facts` hold."""

    fields: Data = field(default_factory=dict)
    target: Unit | None = None
    facts: list[Fact] = field(default_factory=list)
    branch: str = "then"
    wanted: list[Fact] = field(default_factory=list)
    """What must hold of its target."""
    picks: bool = False
    """Whether it is the one that finds its target, from the unit's description."""
    aims: bool = False
    """Whether it targets a unit that is known already, which may be shielded from that."""
    may_idle: bool = False
    """Whether it is right to pick a unit and do nothing to it."""
    trigger: Moment | None = None
    reason: Any = None
    """For a clause that only holds others: the condition or the gate that it stands for."""
    cases: tuple[Any, ...] = ()
    """What `THAT` may be, for a clause that is offered once with each."""
    variants: list["Node"] = field(default_factory=list)
    """The clauses that take its place on some condition, with the same branches."""
    parent: "Node | None" = None
    children: list["Node"] = field(default_factory=list)

    def add(self, child: "Node") -> "Node":
        child.parent = self
        self.children.append(child)
        return child

    @property
    def lineage(self) -> list["Node"]:
        """Itself, then its parent, and so on."""
        return [self, *(self.parent.lineage if self.parent else ())]

    def walk(self) -> Iterator["Node"]:
        yield self
        for child in self.children:
            yield from child.walk()

    @property
    def sheet(self) -> "Sheet":
        return next(node for node in self.lineage if isinstance(node, Sheet))

    @property
    def root(self) -> "Node | None":
        """The clause whose trigger it follows from."""
        found = next(node for node in self.lineage if node.trigger or isinstance(node, Sheet))
        return found if found.trigger else None

    @property
    def moment(self) -> Moment | None:
        return self.root.trigger if self.root else None


@dataclass(eq=False)
class Sheet(Node):
    """A whole ability, or one that it grants. Its children are clauses that stand or have a trigger."""

    owner: Unit | None = None
    """A tactics card has none."""
    victim: Unit = field(default_factory=Unit)
    """In a standing clause, whoever is being attacked by the unit in hand."""
    assailant: Unit = field(default_factory=Unit)
    """And whoever is attacking it."""
    has_tokens: bool = False
    read_twice: bool = False
    """Whether some of its text has been read once for each of two triggers."""

    @property
    def reversed(self) -> bool:
        """Whether the enemy bears it, so that the rule language's sides are the other way round."""
        return self.owner is not None and self.owner.side == "enemy"
