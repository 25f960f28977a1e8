"""Where in an ability a phrase is being read, and what the text has said so far."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any

from arbitre.games.ice_and_fire.cards.interface import CardText, Data, Facts, Names
from arbitre.games.ice_and_fire.cards.meaning.outline import Moment, Node, Sheet, step_of_attack
from arbitre.games.ice_and_fire.cards.meaning.terms import (
    Amount,
    Fact,
    Side,
    Stage,
    Term,
    Unit,
    Unread,
    opposite,
    parts_of,
    require,
)


@dataclass(eq=False)
class Gate:
    """What must be passed before what follows: a player's consent, or a die."""

    fields: Data
    node: Node | None = None


@dataclass(eq=False)
class Card:
    """What lasts through a whole text."""

    text: CardText
    names: Names
    own_names: frozenset[str]
    sheet: Sheet
    facts: Facts = field(default_factory=Facts)
    influence: Node | None = None
    hand: int = 0


@dataclass(eq=False)
class Said:
    """A statement that has been read, with the clauses that it wrote."""

    unit: Unit | None
    phrase: str
    nodes: list[Node]


@dataclass(eq=False)
class Thread:
    """What lasts through a paragraph."""

    card: Card
    home: Sheet
    """The ability that a new trigger joins: the card's own, or the one that it has attached to a unit."""
    version: int = 0
    versions: int = 1
    """A paragraph with two triggers, or two kinds of bearer, is read once for each."""
    mentions: list[Unit] = field(default_factory=list)
    targets: list[Unit] = field(default_factory=list)
    """The units that the text has introduced, by its trigger or as targets."""
    topic: Unit | None = None
    aside: Unit | None = None
    """The subject of a condition just read, if it is not the `topic`."""
    written: list[Node] = field(default_factory=list)
    said: list[Said] = field(default_factory=list)
    doubt: Node | None = None
    """Where a clause may not go, since the sentence may or may not be under the condition of the last."""
    attack: list[Fact] | None = None
    """In standing text, which of its owner's attacks it is about, once it is about any."""
    memory: dict[str, Any] = field(default_factory=dict)
    """What one phrase leaves for another, such as the zones that "both" refers to."""

    def one_of(self, count: int) -> int:
        """Which of so many versions is being read."""
        require(self.versions in (1, count))
        self.versions = count
        return self.version

    def mention(self, unit: Unit) -> Unit:
        self.mentions.append(unit)
        return unit

    def recall(self, what: str) -> Any:
        require(what in self.memory)
        return self.memory[what]

    def last(self, *fields: str, on: Unit | None = None) -> Node | None:
        """The latest clause with one of these fields."""
        fitting = (it for it in reversed(self.written) if not it.fields.keys().isdisjoint(fields))
        return next((it for it in fitting if on is None or it.target is on), None)


@dataclass(frozen=True)
class Scene:
    """Clauses go under `node`, behind each fact and gate of the `guard`."""

    thread: Thread
    node: Node
    guard: tuple[Fact | Gate, ...] = ()
    until: str | None = None
    per: Amount | None = None
    """A "for each" that the next effect must take into account."""
    opponent: bool = False
    """Whether the other player makes the choices."""
    failing: "tuple[Unit, Scene] | None" = None
    """The unit that has failed a panic test here, and the scene before that test."""

    @property
    def card(self) -> Card:
        return self.thread.card

    @property
    def sheet(self) -> Sheet:
        return self.node.sheet

    @property
    def moment(self) -> Moment | None:
        return self.node.moment

    @property
    def when(self) -> str | None:
        return self.moment.when if self.moment else None

    @property
    def standing(self) -> bool:
        return self.moment is None

    @property
    def reversed(self) -> bool:
        """Whether the enemy bears the ability, so that the rule language's sides are the other way round."""
        owner = self.sheet.owner
        require(owner is None or owner.side)
        return owner is not None and owner.side == "enemy"

    @property
    def chooser(self) -> Data:
        return {"by": "opponent"} if self.opponent != self.reversed else {}

    def given(self, *more: Fact | Gate) -> "Scene":
        return replace(self, guard=(*self.guard, *more))

    def inside(self, node: Node) -> "Scene":
        return replace(self, node=node, guard=())

    def at_home(self) -> "Scene":
        return Scene(self.thread, self.thread.home)

    def write(self, target: Unit | None = None, /, **fields: Any) -> Node:
        """Add a clause that acts once. It goes wherever all the units and numbers that it needs are known."""
        require(self.per is None)
        if target and target.to_pick:
            self.pick(target)
        return self._added(Node(fields, target), [target, fields])

    def pick(self, unit: Unit) -> Node:
        """Add the clause that finds a described unit. All that concerns the unit will go under it."""
        unit.to_pick = False
        node = Node(self.chooser if unit.count else {}, unit, picks=True)
        return self._added(node, [unit.origin, unit.traits])

    def _added(self, node: Node, needs: list[Any]) -> Node:
        parts = list(parts_of([needs, [it for it in self.guard if not isinstance(it, Gate)]]))
        gates = [it.node for it in self.guard if isinstance(it, Gate) and it.node]
        parent = _deepest([self.node, *gates, *self._picks_of(parts)])
        require(parent is not self.thread.doubt)
        stages = [it.stage for it in parts if isinstance(it, Term) and it.stage is not None]
        if stages or parent.moment is None:
            parent = self.inside(parent).at_stage(max(stages, default=Stage.DECLARED)).node
        self._guarded(parent).add(node)
        self.thread.written.append(node)
        return node

    def _picks_of(self, parts: Iterable[Any]) -> list[Node]:
        units = [it for it in parts if isinstance(it, Unit)]
        return [it for it in self.card.sheet.walk() if it.picks and it.target in units]

    def _guarded(self, parent: Node) -> Node:
        """The clauses that hold the guard. Effects in a row share them, so that it is judged once."""
        for reason in self.guard:
            if any(node.reason == reason for node in parent.lineage):
                continue
            if parent.children and parent.children[-1].reason == reason:
                parent = parent.children[-1]
            elif isinstance(reason, Gate):
                require(reason.node is None)
                parent = reason.node = parent.add(Node(reason.fields, reason=reason))
            else:
                parent = parent.add(Node(facts=[reason], reason=reason))
        return parent

    def opened(self, moment: Moment, facts: Iterable[Fact] = (), **fields: Any) -> "Scene":
        """In standing text, the scene of a new trigger."""
        require(self.standing and not self.until and not any(isinstance(it, Gate) for it in self.guard))
        root = self.sheet.add(Node(fields, facts=[*facts, *self.guard], trigger=moment))
        return self.inside(root)

    def upon(self, moment: Moment, until: str, facts: Iterable[Fact] = ()) -> "Scene":
        """The scene of something that is yet to happen, if it does before the end of `until`."""
        if self.standing:
            require(moment.subject is self.sheet.owner)
            return self.opened(moment, facts)
        holder = replace(self, per=None).ahead_of_its_deed(moment.subject, until=until)
        return self.inside(holder.add(Node(facts=list(facts), branch="later", trigger=moment)))

    def ahead_of_its_deed(self, unit: Unit | None, **fields: Any) -> Node:
        """As `write`, but before any action or test that the text has already given the unit."""
        deed = self.thread.last("perform", "test", on=unit)
        if deed is None or deed.parent is None or deed in self.node.lineage:
            return self.write(unit, **fields)
        siblings, doubt = deed.parent.children, self.thread.doubt
        require(self.node in deed.lineage)
        held, self.thread.doubt = len(siblings), None
        node = replace(self, node=deed.parent).write(unit, **fields)
        self.thread.doubt = doubt
        require(deed.parent in node.lineage)
        first = next(at for at, it in enumerate(siblings) if it.target is unit and _is_deed(it))
        if len(siblings) > held:
            siblings.insert(first, siblings.pop())
        return node

    def at_stage(self, stage: Stage) -> "Scene":
        """The same attack, at that step or a later one."""
        moment, root = self.moment, self.node.root
        if moment is None or root is None:
            return self._attack_of_its_owner(stage)
        if moment.stage is not None and moment.stage >= stage:
            return self
        attacker, defender = moment.attacker, moment.defender
        if attacker is None or defender is None or moment.subject is None:
            raise Unread
        require(moment.stage is not None or moment.when in ("declares-charge", "charge-rolled", "charges"))
        if stage == Stage.ROLLED and moment.subject is attacker:
            # The attacker's dice are final only for the defender, or when all is over.
            stage = Stage.ENDED
        if root is self.thread.memory.get("loose") and not any(it.fields for it in list(root.walk())[1:]):
            root.trigger = step_of_attack(moment.subject, attacker, defender, stage)
            return self
        watched = attacker if stage == Stage.ENDED else moment.subject
        until = "turn" if stage == Stage.ENDED else "attack" if moment.stage is not None else "action"
        key = f"{id(self.node)} {stage}"
        if key not in self.thread.memory:
            later = self.inside(self.node).upon(step_of_attack(watched, attacker, defender, stage), until)
            self.thread.memory[key] = later.node
        return replace(self, node=self.thread.memory[key])

    def _attack_of_its_owner(self, stage: Stage) -> "Scene":
        owner, manner = self.sheet.owner, self.thread.attack
        if owner is None or manner is None:
            raise Unread
        if (key := f"{id(self.sheet)} {stage}") not in self.thread.memory:
            moment = step_of_attack(owner, owner, self.sheet.victim, stage)
            self.thread.memory[key] = self.sheet.add(Node(facts=list(manner), trigger=moment))
        return replace(self, node=self.thread.memory[key])

    def grant(self, unit: Unit, until: str | None, sheet: Sheet | None = None) -> Sheet:
        """Give a unit an ability of its own, which is yet to be written."""
        require(unit.side or sheet is None)
        holder = self.write(unit, until=until)
        sheet = sheet or sheet_of(unit, branch="grant")
        if sheet.parent:
            holder.children.append(sheet)
        else:
            holder.add(sheet)
        return sheet


def sheet_of(owner: Unit | None, branch: str = "") -> Sheet:
    foe: Side | None = opposite(owner.side) if owner else None
    return Sheet(owner=owner, victim=Unit(foe), assailant=Unit(foe), branch=branch)


def _is_deed(node: Node) -> bool:
    return "perform" in node.fields or "test" in node.fields


def _deepest(nodes: list[Node]) -> Node:
    deepest = max(nodes, key=lambda node: len(node.lineage))
    require(all(node in deepest.lineage for node in nodes))
    return deepest
