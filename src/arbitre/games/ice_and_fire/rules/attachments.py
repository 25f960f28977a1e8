"""An attachment that is destroyed before its unit."""

from collections.abc import Mapping

from msgspec.structs import replace

from arbitre.games.ice_and_fire import rules
from arbitre.games.ice_and_fire.rules.casualties import last_words, suffered
from arbitre.games.ice_and_fire.state import Battle, Unit, attachment_id
from arbitre.kit import Choice, Command, Message, Rule, Status, Step, say
from arbitre.kit.abilities import Choose


class AttachmentChoice(Choice[Choose]):
    def __init__(self, state: Battle, side: str, unit: Unit) -> None:
        among = map(Choose, unit.attachments)
        super().__init__(state, side, among, kind="choose", rule=rules.CASUALTIES, piece=unit.id)
        self.unit = unit

    def prompt(self) -> Message:
        return Message("ask-attachment", {"side": self.seat, "piece": self.piece})

    def labels(self, lang: str) -> Mapping[Command, str]:
        narrator = self.state.setup.narrator
        return {
            Choose(number): narrator.say("attachment-named", {"name": part.name or number}, lang)
            for number, part in self.unit.attachments.items()
        }


class DestroyAttachment(Step, frozen=True, tag="destroy-attachment"):
    """The one with this `number`, or else the one that the side of the ability's `owner` picks."""

    piece: str
    owner: str
    number: int | None = None

    def run(self, state: Battle) -> Rule[Battle]:
        unit, side = state.pieces[self.piece], state.setup.clauses.sides[self.owner]
        if not (unit.present and unit.attachments):
            return state, ()
        number = self.number or (yield from AttachmentChoice(state, side, unit)).option
        others = dict(unit.attachments)
        part = others.pop(number)
        yield say(rules.CASUALTIES, "attachment-destroyed", piece=unit.id, name=part.name or number)
        kept = {ability.id for other in others.values() for ability in other.abilities}
        kept |= {ability.id for ability in unit.profile.abilities}
        lost = sorted({attachment_id(number), *(ability.id for ability in part.abilities)} - kept)
        answers = [step for step in last_words(state, unit.id) if step.ability in lost]
        lacks = tuple([(f"lacks {id}", 1) for id in lost])
        gone = replace(Status.token(attachment_id(number)), modify=lacks, source=unit.id)
        # It is one of the unit's models.
        state, following = yield from suffered(
            state.with_piece(unit.given(gone)), unit.id, 1, rules.CASUALTIES, self.owner
        )
        return state, (*answers, *following)
