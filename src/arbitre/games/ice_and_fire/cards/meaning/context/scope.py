"""Where in an ability a phrase is being read, and what the text has said so far."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from arbitre.games.ice_and_fire.cards.interface import Data
from arbitre.games.ice_and_fire.cards.meaning.context.alternatives import either
from arbitre.games.ice_and_fire.cards.meaning.context.card_state import Card, sheet_of
from arbitre.games.ice_and_fire.cards.meaning.context.interference import may_have_changed
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment, Node, Sheet, step_of_attack
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    AGAINST_A_UNIT,
    Amount,
    Compare,
    Fact,
    Of,
    Stage,
    Term,
    Unit,
    Unread,
    fixed,
    negated,
    number,
    parts_of,
    require,
)


@dataclass(eq=False)
class Gate:
    """What must be passed before what follows: a player's consent, or a die."""

    fields: Data
    node: Node | None = None


@dataclass(frozen=True)
class Failure:
    """A unit has failed a test at `node`. In the scope `before`, the test is yet to be taken."""

    unit: Unit
    test: str
    before: "Scope"
    node: Node


@dataclass(frozen=True)
class Listing:
    """How things stood as a list of bullets began. After it, the text goes on in the `outer` scope."""

    scope: "Scope"
    outer: "Scope"
    topic: Unit | None
    targets: list[Unit]
    written: int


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
    scope: "Scope" = field(init=False)
    """Where the next sentence goes on."""
    outer: "Scope" = field(init=False)
    """Where it would have, but for the last colon."""
    version: tuple[int, ...] = ()
    """The way to take at each fork of the sentence in hand."""
    forks: int = 0
    other_versions: list[tuple[int, ...]] = field(default_factory=list)
    heading: bool = False
    """Whether the sentence in hand ends in a colon."""
    at_its_heading: bool = False
    announces_a_list: bool = False
    expects_more: bool = False
    elsewhere: "Scope | None" = None
    """Where the last sentence with a condition or a time of its own ended, until a new line begins."""
    listing: Listing | None = None
    list_subject: tuple[Unit, list[Any]] | None = None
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
    memory: dict[Any, Any] = field(default_factory=dict)
    """What one phrase leaves for another, such as the zones that "both" refers to."""

    @classmethod
    def begun(cls, card: Card) -> "Thread":
        thread = cls(card, card.sheet)
        thread.start_afresh()
        return thread

    def start_afresh(self) -> None:
        """What follows is standing text, until it has a trigger."""
        self.scope = self.outer = Scope(self, self.home)
        self.topic, self.targets, self.written, self.elsewhere = self.home.owner, [], [], None
        on_a_weapon = self.card.text.kind == "attack" and self.home is self.card.sheet
        self.attack = list(self.card.wielded) if on_a_weapon else None
        self.memory = {key: self.memory[key] for key in self.memory.keys() & {"price"}}

    def saved(self) -> Data:
        """All that it holds, to `restore` before another version of a sentence is read."""
        return {name: copy(it) if isinstance(it, list | dict) else it for name, it in vars(self).items()}

    def restore(self, saved: Data, version: tuple[int, ...], others: list[tuple[int, ...]]) -> None:
        vars(self).update(saved)
        vars(self).update(self.saved(), version=version, forks=0, other_versions=others)

    def one_of(self, count: int) -> int:
        """Which way to take at a fork."""
        if self.forks == len(self.version):
            self.other_versions += [(*self.version, way) for way in range(1, count)]
            self.version += (0,)
        self.forks += 1
        return self.version[self.forks - 1]

    def mention(self, unit: Unit) -> Unit:
        self.mentions.append(unit)
        return unit

    def recall(self, what: str) -> Any:
        require(what in self.memory)
        return self.memory[what]

    def has_given_an_attack(self) -> bool:
        """If so, "this Attack" may be that one."""
        verbs = {verb for node in self.written for verb in node.fields.get("perform", ())}
        return not verbs.isdisjoint(AGAINST_A_UNIT)

    def last(self, *fields: str, on: Unit | None = None) -> Node | None:
        """The latest clause with one of these fields."""
        fitting = (it for it in reversed(self.written) if not it.fields.keys().isdisjoint(fields))
        return next((it for it in fitting if on is None or it.target is on), None)


@dataclass(frozen=True)
class Scope:
    """Clauses go under `node`, behind each fact and gate of the `guard`."""

    thread: Thread
    node: Node
    guard: tuple[Fact | Gate, ...] = ()
    until: str | None = None
    per: Amount | None = None
    """A "for each" that the next effect must take into account."""
    opponent: bool = False
    """Whether the other player makes the choices."""
    failure: Failure | None = None
    fleeting: bool = False
    """Whether it is under a "while" that is judged only once."""
    of_this_attack: bool = False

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
    def subject(self) -> Unit | None:
        return self.moment.subject if self.moment else None

    @property
    def zone(self) -> str | None:
        """The one zone that its trigger is the claim of, or that is targeting a unit."""
        if self.when not in ("claims", "targeted") or not (root := self.node.root):
            return None
        words = [it for it in parts_of([root.facts, self.guard]) if isinstance(it, str)]
        zones = {it.removeprefix("zone-") for it in words if it.startswith("zone-")}
        means = {it for it in words if it.startswith("by-")} - {"by-zone", "by-enemy"}
        denied = any(isinstance(it, dict) and "not" in it for it in self.guard)
        return zones.pop() if len(zones) == 1 and not (means or denied) else None

    @property
    def standing(self) -> bool:
        return self.moment is None

    @property
    def reversed(self) -> bool:
        return self.sheet.reversed

    @property
    def chooser(self) -> Data:
        return {"by": "opponent"} if self.opponent != self.reversed else {}

    def given(self, *more: Fact | Gate) -> "Scope":
        return replace(self, guard=(*self.guard, *more))

    def inside(self, node: Node) -> "Scope":
        return replace(self, node=node, guard=())

    def at_home(self) -> "Scope":
        return Scope(self.thread, self.thread.home)

    def as_standing(self, root: Node) -> "Scope":
        """Standing text that holds under a trigger's conditions, and its own."""
        return Scope(self.thread, self.sheet, (*root.facts, *self.guard))

    def write(self, target: Unit | None = None, /, **fields: Any) -> Node:
        """Add a clause that acts once. It goes wherever all the units and numbers that it needs are known."""
        require(self.per is None)
        if target and target.to_pick:
            self.pick(target)
        return self._added(Node(fields, target), [target, fields])

    def write_after_picks(self, **fields: Any) -> Node:
        """Add a clause whose branches may speak of the unit last targeted."""
        return self._added(Node(fields), [self.thread.targets[-1:], fields])

    def pick(self, unit: Unit) -> Node:
        """Add the clause that finds a described unit. All that concerns the unit will go under it."""
        unit.to_pick = False
        require(not self._expects_the_end_of(unit.origin))
        node = Node(self.chooser if unit.count else {}, unit, picks=True)
        return self._added(node, [unit.origin, unit.traits])

    def _expects_the_end_of(self, unit: Unit | None) -> bool:
        """Whether it is about a defender's losses. Once that is removed, nothing is measured from it."""
        if not (unit and unit is (self.moment.defender if self.moment else self.sheet.victim)):
            return False
        facts = [*self.guard, *(fact for node in self.node.lineage for fact in node.facts)]
        lost_a_rank = Compare(number("ranks-destroyed", stage=Stage.ENDED), ">", fixed(0))
        return lost_a_rank in facts or Of(unit, "destroyed", Stage.ENDED) in facts

    def _added(self, node: Node, needs: list[Any]) -> Node:
        parts = list(parts_of([needs, [it for it in self.guard if not isinstance(it, Gate)]]))
        gates = [it.node for it in self.guard if isinstance(it, Gate) and it.node]
        parent = _deepest([self.node, *gates, *self._picks_of(parts)])
        require(parent is not self.thread.doubt)
        stages = [it.stage for it in parts if isinstance(it, Term | Of) and it.stage is not None]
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
        for reason in self._guard_under(parent):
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

    def _guard_under(self, node: Node) -> list[Fact | Gate]:
        """Its trigger may have settled that the bearer is attacking."""
        settled = node.moment and node.moment.attacker is node.moment.subject
        return [reason for reason in self.guard if not (settled and reason == "attacking")]

    def opened(self, moment: Moment, facts: Iterable[Fact] = (), **fields: Any) -> "Scope":
        """In standing text, the scope of a new trigger."""
        require(self.standing and not self.until and not any(isinstance(it, Gate) for it in self.guard))
        root = self.sheet.add(Node(fields, facts=[*facts, *self.guard], trigger=moment))
        return self.inside(root)

    def upon(self, moment: Moment, until: str, facts: Iterable[Fact] = ()) -> "Scope":
        """The scope of something that is yet to happen, if it does before the end of `until`."""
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

    @contextmanager
    def ahead_of(self, usual: list[Node], replacing: bool) -> Iterator["Scope"]:
        """What is written in this scope comes before some clauses and, if `replacing`, takes their place."""
        usual = self._with_their_conditions(usual) if replacing else usual
        parent = usual[0].parent
        assert parent
        facts = [it for it in self.guard if not any(node.reason == it for node in parent.lineage)]
        require(
            (facts or not replacing)
            and self.node in parent.lineage
            and not any(isinstance(it, Gate) for it in facts)
        )
        require(all(parent in node.lineage for node in usual))
        place, holder = parent.children.index(usual[0]), Node(facts=[negated(facts)] * replacing)
        after = [node for node in parent.children[place:] if node not in usual]
        for node in [node for node in usual if node.parent is parent]:
            holder.add(node)
        del parent.children[place:]
        parent.add(holder)
        self.thread.doubt = None
        yield replace(self, node=parent)
        added = parent.children[place + 1 :]
        require(added)
        both = [*added, holder]
        if replacing and may_have_changed(facts, added):
            both = [parent.add(either(facts, added, holder.children))]
        parent.children[place:] = [*both, *after]

    def _with_their_conditions(self, usual: list[Node]) -> list[Node]:
        """In "If A, do this. If B, do that instead", B needs A only where it just names a unit."""
        names_a_unit = all(isinstance(it, Of) and "keyword" in str(it.condition) for it in self.guard)
        holder = usual[0].parent
        while (
            holder and holder.facts and holder.reason and holder not in self.node.lineage and not names_a_unit
        ):
            require(all(child in usual for child in holder.children))
            usual, holder = [holder], holder.parent
        return usual

    def vary(self, node: Node, **fields: Any) -> None:
        """If the guard holds, a clause has other fields. The last such condition prevails."""
        facts, parent = self._guard_under(node), node.parent
        require(parent and not any(isinstance(it, Gate) for it in facts))
        assert parent
        if not facts:
            require(not node.variants)
            node.fields |= fields
            return
        variant = replace(node, fields=node.fields | fields, facts=facts, variants=[], reason=None)
        require(node.variants or not node.facts)
        for earlier in (node, *node.variants):
            earlier.facts = [*earlier.facts, negated(facts)]
        node.variants.append(variant)
        parent.children.insert(parent.children.index(node), variant)

    def at_stage(self, stage: Stage) -> "Scope":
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
        if self.thread.memory.get("loose") == root and not any(it.fields for it in list(root.walk())[1:]):
            root.trigger = step_of_attack(moment.subject, attacker, defender, stage)
            return self
        watched = attacker if stage == Stage.ENDED else moment.subject
        until = "action" if moment.stage is None else "turn" if stage == Stage.ENDED else "attack"
        key = (self.node, stage)
        if key not in self.thread.memory:
            later = self.inside(self.node).upon(step_of_attack(watched, attacker, defender, stage), until)
            self.thread.memory[key] = later.node
        return replace(self, node=self.thread.memory[key])

    def _attack_of_its_owner(self, stage: Stage) -> "Scope":
        owner, manner = self.sheet.owner, self.thread.attack
        if owner is None or manner is None:
            raise Unread
        if (key := (self.sheet, stage)) not in self.thread.memory:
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


def _is_deed(node: Node) -> bool:
    return "perform" in node.fields or "test" in node.fields


def _deepest(nodes: list[Node]) -> Node:
    deepest = max(nodes, key=lambda node: len(node.lineage))
    require(all(node in deepest.lineage for node in nodes))
    return deepest
