"""One statement of a sentence, as its predicate is given it."""

from dataclasses import dataclass, replace
from typing import Any

from arbitre.games.ice_and_fire.cards.meaning.context.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Gate, Scope, Thread
from arbitre.games.ice_and_fire.cards.meaning.context.terms import Unit, require
from arbitre.games.ice_and_fire.cards.meaning.units.references import only

_ALSO_OF_ADVISERS = {"destroy", "activates", "instead", "borrow", "gain"}


@dataclass
class Statement:
    """A predicate that changes the `scope` does so for the rest of the sentence."""

    scope: Scope
    subject: Unit | None = None
    may: bool = False
    instead: bool = False
    implied: bool = False
    """Whether the text leaves its subject out."""

    @property
    def thread(self) -> Thread:
        return self.scope.thread

    @property
    def unit(self) -> Unit:
        return only([self.subject])

    def ask(self) -> None:
        """After "may", the rest of the sentence waits for the player's consent."""
        if self.may:
            self.may, self.scope = False, self.scope.given(Gate({"optional": True, **self.scope.chooser}))

    def write(self, target: Unit | None = None, /, **fields: Any) -> Node:
        """Add a clause that acts once."""
        self.ask()
        require(self.scope.until is None)
        require(not (target and target.adviser) or fields.keys() <= _ALSO_OF_ADVISERS)
        return self.scope.write(target, **fields)

    def write_price(self, **fields: Any) -> Node:
        """It is paid for a unit that has just been targeted, if nothing has been done to that yet."""
        last = self.thread.written[-1] if self.thread.written else None
        if last and last.picks and not last.children and last.target and last.target.count == 1:
            self.scope = replace(self.scope, node=last) if self.scope.node is last.parent else self.scope
        return self.write(**fields)

    def repeat(self) -> None:
        """What follows is done afresh "for each" of something, with targets of its own."""
        if count := self.scope.per:
            require(not (count.found or count.limit))
            self.scope = replace(self.scope, per=None)
            self.scope = self.scope.inside(
                self.write(choices=count).add(Node({"again": True}, branch="choose"))
            )

    def go_on_in(self, node: Node) -> None:
        """All the rest of the paragraph follows from a clause."""
        self.scope = self.scope.inside(node)
        self.thread.scope = Scope(self.thread, node)
