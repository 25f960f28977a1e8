"""The rules on building an army: the game's own, and those that its cards print."""

from collections import Counter
from collections.abc import Iterator, Sequence

from msgspec import Struct

from arbitre.games.ice_and_fire.cards import ListRule
from arbitre.games.ice_and_fire.importing.season import Season
from arbitre.games.ice_and_fire.importing.season_files import Entry
from arbitre.kit import Message
from arbitre.kit.lists import slug

NEUTRAL_PERCENT = 30
Fault = tuple[int | None, Message]


class Group(Struct, frozen=True):
    """One line of a list, taken `count` times: an entry, and the attachments in it."""

    entry: Entry
    attachments: tuple[Entry, ...]
    count: int = 1

    @property
    def members(self) -> tuple[Entry, ...]:
        return (self.entry, *self.attachments)


def discount(season: Season, group: Group) -> int:
    """What a unit takes off the cost of one of its attachments."""
    dearest = max((it.points for it in group.attachments), default=0)
    return (
        min(dearest, sum(rule.number for rule in season.list_rules(group.entry, "discount")))
        if dearest
        else 0
    )


class ListCheck:
    def __init__(self, season: Season, groups: Sequence[Group], limit: float | None) -> None:
        self._season, self._groups, self._limit = season, groups, limit
        self._taken = [entry for group in groups for entry in group.members * group.count]

    def faults(self) -> Iterator[Fault]:
        yield from (
            (None, message) for message in (*self._commander(), *self._characters(), *self._neutrals())
        )
        for place, group in enumerate(self._groups):
            yield from ((place, message) for message in self._attachments(group))
            for entry in group.members:
                yield from ((place, message) for message in self._printed(entry, group))

    def _commander(self) -> Iterator[Message]:
        names = [entry.title for entry in self._taken if entry.commands]
        if len(names) != 1:
            yield Message("limit-commander", {"count": len(names), "names": names})

    def _characters(self) -> Iterator[Message]:
        """All the versions of a character are one, on the table or off it."""
        named = [it for it in self._taken if it.statistics.character or it.section == "ncus"]
        counts = Counter(slug(entry.name) for entry in named)
        for name in dict.fromkeys(entry.name for entry in named if counts[slug(entry.name)] > 1):
            yield Message("limit-character", {"name": name})

    def _neutrals(self) -> Iterator[Message]:
        """The share is of the points limit or, with none, of the list's own cost."""
        season, spent, whole = self._season, 0, 0
        for group in self._groups:
            less = discount(season, group)
            dearest = max(group.attachments, key=lambda it: it.points, default=None)
            costs = [(it, (it.points - (less if it is dearest else 0)) * group.count) for it in group.members]
            whole += sum(cost for _, cost in costs)
            spent += sum(cost for entry, cost in costs if season.is_borrowed(entry))
        if not season.takes_neutrals:
            if names := [entry.title for entry in self._taken if season.is_borrowed(entry)]:
                yield Message("limit-no-neutrals", {"names": names})
        elif spent > (most := int((self._limit or whole) * NEUTRAL_PERCENT // 100)):
            yield Message("limit-neutrals", {"found": spent, "limit": most, "percent": NEUTRAL_PERCENT})

    def _attachments(self, group: Group) -> Iterator[Message]:
        entry = group.entry
        if entry.section == "attachments" and not entry.statistics.enemy:
            yield Message("limit-unattached", {"name": entry.title})
        counted = [
            attachment.title
            for attachment in group.attachments
            if not any(
                not rule.names or self._among(rule, group.members, but=attachment)
                for rule in self._season.list_rules(attachment, "extra-attachment")
            )
        ]
        if len(counted) > 1:
            yield Message("limit-attachments", {"name": entry.title, "names": counted})

    def _printed(self, entry: Entry, group: Group) -> Iterator[Message]:
        def rules(kind: str) -> list[ListRule]:
            return self._season.list_rules(entry, kind)

        broken = [
            *(rule for rule in rules("needs") if not self._among(rule, self._taken, but=entry)),
            *(rule for rule in rules("excludes") if self._among(rule, self._taken, but=entry)),
            *(
                rule
                for rule in (*rules("joins"), *rules("led-by"))
                if not self._among(rule, group.members, but=entry)
            ),
            *(rule for rule in rules("at-most") if self._taken.count(entry) > self._most(rule, entry)),
            *rules("summoned"),
        ]
        for rule in broken:
            names = [name.replace("-", " ").title() if name == slug(name) else name for name in rule.names]
            terms = {"name": entry.title, "names": names or None, "count": rule.number}
            yield Message(f"limit-card-{rule.kind}", terms)

    def _most(self, rule: ListRule, entry: Entry) -> int:
        if not rule.names:
            return rule.number
        return rule.number * sum(it.section == "units" for it in self._among(rule, self._taken, but=entry))

    def _among(self, rule: ListRule, entries: Sequence[Entry], but: Entry) -> list[Entry]:
        """Those that a rule names, by their title or by a keyword. Two on one card go by first names."""
        names = set(map(slug, rule.names))
        first_names = {name.partition("-")[0] for name in names}

        def is_named(entry: Entry) -> bool:
            pair = slug(entry.name).split("-and-")
            if len(pair) > 1 and first_names.intersection(pair):
                return True
            return not names.isdisjoint((slug(entry.title), *self._season.keywords(entry)))

        return [it for it in entries if it is not but and is_named(it)]
