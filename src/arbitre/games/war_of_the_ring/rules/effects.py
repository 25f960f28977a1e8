"""What abilities and overrides need of this game's rules."""

from arbitre.games.war_of_the_ring.profile import Profile
from arbitre.games.war_of_the_ring.rules.choices import CHOICES
from arbitre.games.war_of_the_ring.rules.orders import OutOfTurn
from arbitre.games.war_of_the_ring.rules.spells import Ability, spells_named
from arbitre.games.war_of_the_ring.rules.victory import CheckVictory
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Steps


def abilities(profile: Profile) -> tuple[Ability, ...]:
    return profile.abilities + spells_named(profile.spells)


def after_wounds(state: Battle) -> Steps:
    # Fights are simultaneous, so victory waits for the last of them.
    return () if state.phase == "melee" else (CheckVictory(),)


def free_action(state: Battle, piece: str, action: str | None) -> Steps:
    action = action or (state.phase if state.phase in CHOICES else "move")
    return (OutOfTurn(state.place_of(piece), action, free=True),)
