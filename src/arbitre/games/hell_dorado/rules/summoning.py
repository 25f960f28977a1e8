"""The effects of a power that only this game has: a lemure comes, or Command is gained."""

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import DeployNear, Rule, Step, say


class Gain(Step, frozen=True, tag="gain"):
    side: str
    command: int

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        yield say(rules.COMMAND, "command-gained", side=self.side, command=self.command)
        return state.paid(self.side, -self.command), ()


class Summon(Step, frozen=True, tag="summon"):
    summoner: str
    lemure: str
    reach: float

    def run(self, state: Skirmish) -> Rule[Skirmish]:
        lemure = state.pieces[self.lemure]
        if lemure.present or not state.pieces[self.summoner].present:
            return state, ()
        place = DeployNear(
            state, lemure.id, self.summoner, self.reach,
            rule=rules.LEMURE, ask="ask-apparition", too_far="summoned-too-far",
        )  # fmt: skip
        if not place.has_room():
            yield say(rules.LEMURE, "no-room-to-summon", piece=self.summoner, other=lemure.id)
            return state, ()
        yield say(rules.LEMURE, "summoned", piece=self.summoner, other=lemure.id)
        return (yield from place.deployed()), ()
