"""The effect that only this game has: a lemure comes."""

from arbitre.games.hell_dorado import rules
from arbitre.games.hell_dorado.rules.powers import waiting_lemures
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit import DeployNear, Rule, Step, Steps, say
from arbitre.kit.abilities import Deed


def summoning(state: Skirmish, deed: Deed) -> Steps:
    """The lemure that a power names, or else the first that waits."""
    reach = state.options.summoning_reach if deed.ability.range is None else deed.ability.range
    if deed.owner not in state.pieces or not (
        waiting := waiting_lemures(state, state.pieces[deed.owner].side)
    ):
        return ()
    return (Summon(deed.owner, deed.target if deed.target in waiting else waiting[0], reach),)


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
