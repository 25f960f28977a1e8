"""The rulebook's table of actions. Options, refusals and the order of play all read these rows."""

from functools import cached_property
from typing import Literal

from msgspec import Struct

Who = Literal["free", "engaged", "engaging"]
Movement = Literal["normal", "double", "limited", "optional", "still"]
Ending = Literal["unengaged", "engagement", "no contact", "any"]
Attack = Literal["none", "strikes", "shoots", "answered", "unanswered"]


class Action(Struct, frozen=True, dict=True):
    name: str
    who: Who
    movement: Movement
    ending: Ending = "any"
    attack: Attack = "none"
    combat: int = 0
    defence: int = 0

    @cached_property
    def verb(self) -> str:
        return self.name.partition(" ")[0]

    @cached_property
    def rule(self) -> str:
        return f"hell-dorado.{self.verb}"

    @cached_property
    def situation(self) -> tuple[str, ...]:
        """The passing conditions that hold of a fighter as it takes this action."""
        if self.ending == "engagement":
            return (self.verb,)
        return ("leaving",) if self.verb in ("withdraw", "flee") else ()

    @property
    def has_a_target(self) -> bool:
        return self.attack in ("strikes", "shoots")

    @property
    def provokes(self) -> bool:
        return self.attack in ("answered", "unanswered")


TABLE = (
    # name, who may, movement, how it ends, the attack that it makes or provokes, its modifiers
    Action("walk", "free", "normal", "unengaged"),
    Action("run", "free", "double", "unengaged"),
    Action("assault", "free", "normal", "engagement", "strikes"),
    Action("charge", "free", "double", "engagement", "strikes", combat=-1),
    Action("withdraw", "engaged", "normal", "no contact", "unanswered"),
    Action("flee", "engaged", "double", "no contact", "unanswered"),
    Action("melee", "engaging", "limited", attack="strikes"),
    Action("aim", "free", "optional", "no contact", "shoots"),
    Action("concentrate", "free", "optional", "no contact"),
    Action("concentrate engaged", "engaged", "still", attack="answered", combat=-1, defence=-1),
    Action("focus", "free", "still"),
    Action("focus engaged", "engaged", "still", attack="unanswered", defence=-1),
    Action("wait", "free", "still"),
    Action("wait active", "engaged", "still", attack="answered"),
    Action("wait passive", "engaged", "still", attack="unanswered"),
)

ACTIONS = {action.name: action for action in TABLE}
VERBS = tuple(dict.fromkeys(action.verb for action in TABLE))
