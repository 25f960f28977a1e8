"""A trigger as it is being read, and the units that take part in it."""

from dataclasses import dataclass, field

from arbitre.games.ice_and_fire.cards.interface import Data
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Moment
from arbitre.games.ice_and_fire.cards.meaning.context.scope import Scope
from arbitre.games.ice_and_fire.cards.meaning.context.terms import (
    Fact,
    Of,
    Some,
    Stage,
    Unit,
    negated,
    opposite,
    require,
)
from arbitre.games.ice_and_fire.cards.meaning.units.descriptions import described, facts_about
from arbitre.games.ice_and_fire.cards.meaning.units.references import REFERENCES, only
from arbitre.games.ice_and_fire.cards.syntax.phrase import Phrase

STAGES = {
    "before_attack_dice": Stage.DECLARED,
    "before_resolving": Stage.DECLARED,
    "before_dice": Stage.DECLARED,
    "after_attack_dice": Stage.ROLLED,
    "before_defence_dice": Stage.ROLLED,
    "after_defence_dice": Stage.SAVED,
    "after_the_attack": Stage.ENDED,
    "after_resolving": Stage.ENDED,
}
TIMINGS = (*STAGES, "after_dice", "before_removal", "before_the_blow")
_ALSO_OF_ADVISERS = ("activation", "activation-ends", "targeted", "uses-order")


@dataclass
class Event:
    """A trigger being read. `unit` is its subject in the text, which may not be the game's."""

    scope: Scope
    unit: Unit
    timing: str | None = None
    after: bool = False
    by_name: bool = False
    watched: bool = False
    """Whether it is awaited for its `unit`, to which it must then happen."""
    facts: list[Fact] = field(default_factory=list)
    wanted: dict[Unit, Unit] = field(default_factory=dict)
    """The descriptions that those who take part must fit."""

    def timed(self, *timings: str) -> None:
        require(self.timing in (None, *timings))

    def party(self, phrase: Phrase | None, side_of: Unit | None = None) -> Unit:
        """The unit that the text names or describes; else whoever is up against `side_of`."""
        scope = self.scope
        second = self.unit in self.wanted
        if (
            phrase is not None
            and phrase.data == "that_unit"
            and second
            and scope.sheet is not scope.card.sheet
        ):
            # In "each time an enemy Attacks that unit", it is the one that bears the card.
            bearer = scope.thread.memory["that unit"] = only([scope.sheet.owner])
            return scope.thread.mention(bearer)
        if phrase is not None and phrase.data in REFERENCES:
            unit: Unit = REFERENCES.read(phrase, scope)
            if not unit.to_pick:
                require(unit is scope.sheet.owner)
                return scope.thread.mention(unit)
            party = Unit(unit.side, name=unit.name)
        else:
            party = Unit(opposite(side_of.side) if side_of else None)
            if phrase is None:
                return party
            unit = described(scope, phrase, party)
            require(unit.count <= 1)
            party.side, party.adviser = party.side or unit.side, unit.adviser
        self.wanted[party] = unit
        return scope.thread.mention(party)

    def opens(self, moment: Moment) -> Scope:
        scope, owner, subject = self.scope, self.scope.sheet.owner, only([moment.subject])
        fields: Data = {}
        if subject is not owner:
            fields = _heard(scope, subject, self.wanted.get(subject))
            if subject.adviser or moment.when in _ALSO_OF_ADVISERS:
                kind = "non-combat" if subject.adviser else negated(["non-combat"])
                self.facts += [Of(subject, kind)] if moment.when not in ("claims", "claimed") else []
        for party, description in self.wanted.items():
            require(party in (subject, moment.other))
            self.facts += facts_about(scope, party, description)
            _note_its_landmark(scope, party, description)
        if subject is owner is moment.attacker and moment.other and moment.when != "destroys-rank":
            self.facts += scope.card.wielded if scope.sheet is scope.card.sheet else []
        opened = scope.opened(moment, self.facts, **fields)
        parties = [it for it in (moment.subject, moment.other) if it is not self.unit]
        spoken_of = [it for it in parties if it in scope.thread.mentions or self.timing == "before_the_blow"]
        scope.thread.topic, scope.thread.aside = self.unit, next(iter(spoken_of), None)
        scope.thread.targets = [self.unit]
        if self.unit.side == "enemy":
            scope.thread.memory["friends named"] = [it for it in self.wanted if it.side == "friend"]
        if moment.stage == Stage.DECLARED and self.timing is None and not scope.thread.heading:
            scope.thread.memory["loose"] = opened.node
        return opened


def _note_its_landmark(scope: Scope, party: Unit, description: Unit) -> None:
    """After "an enemy in range of a friendly unit", "that friendly unit" is to be picked among those."""
    for near in description.traits:
        if isinstance(near, Some) and near.unit.side != party.side:
            traits = list(near.unit.traits)
            landmark = Unit(near.unit.side, traits=traits, reach=near.within, origin=party, to_pick=True)
            scope.thread.memory["landmark"] = landmark


def _heard(scope: Scope, subject: Unit, description: Unit | None) -> Data:
    """Whose doings the ability answers, and how near. That much is taken out of the description."""
    owner = scope.sheet.owner
    kin = (opposite(subject.side) if scope.reversed else subject.side) or "any"
    fields: Data = {} if owner is None and kin == "friend" else {"who": kin}
    if description and kin == "friend" and (itself := negated([{"is": owner}])) in description.traits:
        description.traits.remove(itself)
        fields["who"] = "ally"
    if description and owner and description.origin is owner:
        fields |= {"who": "ally"} if description.other and kin == "friend" else {}
        require(not description.other or kin == "friend")
        if description.reach is not None:
            fields["within"], description.reach = description.reach, None
    elif description and description.other:
        description.traits.append(negated([{"is": description.origin}]))
    return fields
