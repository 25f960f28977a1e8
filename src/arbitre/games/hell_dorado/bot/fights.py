"""What it brings a fighter to be in contact: one exchange now, and those that follow from staying."""

from functools import cached_property

from arbitre.games.hell_dorado.bot.blows import Blow, exchange
from arbitre.games.hell_dorado.bot.places import Places
from arbitre.games.hell_dorado.bot.survey import Spot, Stand
from arbitre.games.hell_dorado.rules.actions import Action
from arbitre.games.hell_dorado.rules.combat import combat_from
from arbitre.games.hell_dorado.state import Skirmish
from arbitre.kit.abilities import effects_on


def support(state: Skirmish, stand: Stand, allies: int, enemies: int) -> int:
    if enemies > 1 and effects_on(state, stand.fighter, "waive outnumbered", ask=False):
        enemies = 1
    return combat_from(state, allies, enemies)


class Fight:
    """A fighter at a spot, against all that it touches there. Its gains include the worth of the place."""

    def __init__(self, places: Places, spot: Spot, target: Stand | None = None) -> None:
        self._places, self._spot, self._state = places, spot, places.survey.state
        self._stand = stand = places.stand
        foes = [it for it in places.touched(spot, places.survey.enemies) if it.fighter.efficient]
        self._foes = foes if target is None or target in foes else [target, *foes]
        self._own = support(self._state, stand, len(places.touched(spot, places.allies)), len(self._foes))
        self._theirs = {
            foe: support(self._state, foe, len(foe.friends), len(foe.foes) + (stand not in foe.foes))
            for foe in self._foes
        }

    def attacking(self, action: Action, foe: Stand) -> float:
        supports = self._own, self._theirs[foe]
        blow, riposte = exchange(self._state, self._stand.fighter, foe.fighter, action, supports)
        return self._places.dealt(blow, foe) + self._after(riposte, self._staying(foe, blow.kills))

    def provoking(self, action: Action, gain: float) -> float:
        """For an action that brings so much if the fighter lives. The opponent picks the worst attacker."""
        state, fighter, gains = self._state, self._stand.fighter, []
        for foe in self._foes:
            blow = riposte = Blow()
            if not effects_on(
                state, fighter, "waive provoke", situation=action.situation, other=foe.id, ask=False
            ):
                blow, riposte = exchange(state, foe.fighter, fighter, action, (self._theirs[foe], self._own))
            kept = gain + self._staying(foe, riposte.kills) if action.movement == "still" else gain
            gains.append(self._places.dealt(riposte, foe) + self._after(blow, kept))
        return min(gains)

    def _after(self, blow: Blow, kept: float) -> float:
        """`kept` is what the fighter brings if it lives through a blow."""
        places = self._places
        harm = blow.harm + blow.kills * places.own_bounty
        return kept - blow.kills * max(kept, 0.0) - places.tactics.caution * places.wariness * harm

    def _staying(self, struck: Stand, kills: float) -> float:
        worth, held = self._standing
        return worth - kills * held[struck]

    @cached_property
    def _standing(self) -> tuple[float, dict[Stand, float]]:
        """What it is worth to stay there, and the part of it that comes of holding each foe."""
        places, tactics, held = self._places, self._places.tactics, {}
        worth = places.worth(self._spot, self._foes)
        for foe in self._foes:
            each = self._stand.form.against[foe.form].melee + tactics.support * (
                self._own - self._theirs[foe]
            )
            # A foe that others engage has one exchange a round whatever this fighter does.
            exchanges = (foe.ready + bool(places.survey.later)) / (
                1 + len([it for it in foe.foes if it is not self._stand])
            )
            held[foe] = tactics.lock * each * exchanges + (0.0 if foe.foes else places.pinning(foe))
            worth += held[foe] + places.relief(foe)
        return worth, held
