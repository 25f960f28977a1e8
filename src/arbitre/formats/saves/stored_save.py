"""A save as a migration sees it: plain data, with short ways to find and change its parts."""

import re
from collections.abc import Callable, Iterable, Iterator
from copy import deepcopy
from importlib.resources import files
from typing import Any

from msgspec import json


class Objects(list[dict[str, Any]]):
    """Some of a save's JSON objects. A change is made to each of them."""

    def __init__(self, values: Iterable[Any]) -> None:
        super().__init__(value for value in values if isinstance(value, dict))

    def at(self, path: str) -> "Objects":
        """The objects inside these, as in `ranged` or `abilities.*`: a star is every item or value."""
        found: list[Any] = self
        for key in path.split("."):
            found = [part for whole in found for part in _parts(whole, key)]
        return Objects(found)

    def add(self, field: str, value: Any) -> None:
        """Give it to those that lack it. `value` is what keeps an old game as it was."""
        for found in self:
            if field not in found:
                found[field] = deepcopy(value)

    def drop(self, field: str) -> None:
        for found in self:
            found.pop(field, None)

    def rename(self, old: str, new: str) -> None:
        for found in self:
            if old in found:
                found[new] = found.pop(old)

    def gather(self, into: str, *fields: str) -> None:
        """Move those of the fields that are not blank into one table, and drop the others."""
        for found in self:
            if moved := {field: value for field in fields if (value := found.pop(field, None))}:
                found[into] = {**found.get(into, {}), **moved}

    def change(self, field: str, new_value: Callable[[Any], Any]) -> None:
        for found in self:
            if field in found:
                found[field] = new_value(found[field])

    def replace(self, field: str, old: Any, new: Any) -> None:
        """Where the field is `old`, or a list that has it."""

        def replaced(value: Any) -> Any:
            return new if value == old else list(map(replaced, value)) if isinstance(value, list) else value

        self.change(field, replaced)


class StoredSave:
    """`data` is the whole document. A scenario that is stored alone has no checkpoint, and empty lists."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data

    def at(self, path: str) -> Objects:
        """The objects at a path, such as `scenario.sides.*.deck.*`."""
        return Objects([self.data]).at(path)

    @property
    def scenario(self) -> Objects:
        """The scenario, as the game began."""
        return self.at("scenario")

    @property
    def options(self) -> Objects:
        """The scenario's."""
        return self.at("scenario.options")

    @property
    def profiles(self) -> Objects:
        """Those of the scenario's pieces, and of any that an override added."""
        return Objects(self.at("scenario.sides.*.pieces.*.profile") + self.at("added.*.profile"))

    @property
    def abilities(self) -> Objects:
        """Every ability and card, wherever the scenario or an added piece has it. Blank fields are absent."""
        holders = Objects(_within([self.data["scenario"], self.data.get("added", [])]))
        return Objects(holders.at("abilities.*") + holders.at("cards.*") + holders.at("grant.*"))

    @property
    def checkpoints(self) -> Objects:
        """The last one, and the start of each round. States, pieces, sides and steps come from them all."""
        return Objects(self.at("checkpoint") + self.at("rounds.*"))

    @property
    def states(self) -> Objects:
        """Those of the `checkpoints`."""
        return self.checkpoints.at("state")

    @property
    def pieces(self) -> Objects:
        """Those of the `states`."""
        return self.states.at("pieces.*")

    @property
    def sides(self) -> Objects:
        """Those of the `states`."""
        return self.states.at("sides.*")

    def steps(self, tag: str) -> Objects:
        """On an agenda, or inside another step."""
        return Objects(
            found for found in _within(self.checkpoints.at("agenda.*")) if found.get("step") == tag
        )

    def arguments(self, key: str) -> Objects:
        """Those of each event with this key."""
        return Objects(event.setdefault("args", {}) for event in self._messages() if event["key"] == key)

    def rename_step(self, old: str, new: str) -> None:
        """A step's tag."""
        self.steps(old).replace("step", old, new)

    def rename_event(self, old: str, new: str) -> None:
        """A message's key, in the log."""
        self._messages().replace("key", old, new)

    def rename_verb(self, old: str, new: str) -> None:
        """In every stored command."""
        verb = re.compile(rf"^(override allow )?{re.escape(old)}(?= |$)")
        commands = Objects(self.at("answers.*") + self.at("commands.*"))
        commands.change("command", lambda text: verb.sub(rf"\g<1>{new}", text))

    def rename_request(self, old: str, new: str) -> None:
        """A decision's kind, or a roll's purpose."""
        for holder in (self.data, *self.at("answers.*")):
            if holder["asked"] and holder["asked"][0] == old:
                holder["asked"][0] = new

    def fill_in_first_release(self, package: str) -> None:
        """Format 1 named steps by their classes, and left out defaults. `release-1.json` records both."""
        record = json.decode((files(package) / "release-1.json").read_bytes())
        self.checkpoints.at("agenda.*").change("step", lambda name: record["tags"].get(name, name))
        for place, defaults in record["defaults"].items():
            root, *path = place.split()
            roots = {"scenario": self.scenario, "profile": self.profiles, "state": self.states}
            found = self.steps(path.pop(0)) if root == "step" else roots[root]
            found = found.at(*path) if path else found
            for field, value in defaults.items():
                found.add(field, value)

    def _messages(self) -> Objects:
        """The events, and the messages among their arguments."""
        inner = _within(list(event.get("args", {}).values()) for event in self.at("log.*"))
        return Objects([*self.at("log.*"), *(found for found in inner if found.keys() == {"key", "args"})])


def _parts(whole: Any, key: str) -> Iterable[Any]:
    if isinstance(whole, dict):
        return whole.values() if key == "*" else [whole.get(key)]
    return whole if isinstance(whole, list) and key == "*" else ()


def _within(values: Iterable[Any]) -> Iterator[dict[str, Any]]:
    """The objects among these values, at any depth."""
    for value in values:
        if isinstance(value, dict):
            yield value
        yield from _within(_parts(value, "*"))
