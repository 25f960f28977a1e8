"""One statement of a sentence, as its predicate is given it."""

from dataclasses import dataclass, replace
from typing import Any

from arbitre.games.ice_and_fire.cards.meaning.outline import Node
from arbitre.games.ice_and_fire.cards.meaning.references import only
from arbitre.games.ice_and_fire.cards.meaning.scene import Gate, Scene, Thread
from arbitre.games.ice_and_fire.cards.meaning.terms import Unit, require

_ALSO_OF_ADVISERS = {"destroy", "activates", "instead", "borrow", "gain"}


@dataclass
class Statement:
    """A predicate that changes the `scene` does so for the rest of the sentence."""

    scene: Scene
    subject: Unit | None = None
    may: bool = False
    instead: bool = False
    implied: bool = False
    """Whether the text leaves its subject out."""

    @property
    def thread(self) -> Thread:
        return self.scene.thread

    @property
    def unit(self) -> Unit:
        return only([self.subject])

    def ask(self) -> None:
        """After "may", the rest of the sentence waits for the player's consent."""
        if self.may:
            self.may, self.scene = False, self.scene.given(Gate({"optional": True, **self.scene.chooser}))

    def write(self, target: Unit | None = None, /, **fields: Any) -> Node:
        """Add a clause that acts once."""
        self.ask()
        require(self.scene.until is None)
        require(not (target and target.adviser) or fields.keys() <= _ALSO_OF_ADVISERS)
        return self.scene.write(target, **fields)

    def repeat(self) -> None:
        """What follows is done afresh "for each" of something, with targets of its own."""
        if count := self.scene.per:
            require(not (count.found or count.limit))
            self.scene = replace(self.scene, per=None)
            self.scene = self.scene.inside(
                self.write(choices=count).add(Node({"again": True}, branch="choose"))
            )

    def go_on_in(self, node: Node) -> None:
        """All the rest of the paragraph follows from a clause."""
        self.scene = self.scene.inside(node)
        self.thread.scene = Scene(self.thread, node)
