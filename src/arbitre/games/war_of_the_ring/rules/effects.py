"""What abilities and overrides need of this game's rules."""

from arbitre.games.war_of_the_ring.profile import VOCABULARY, Profile
from arbitre.games.war_of_the_ring.rules.magic import Blast
from arbitre.games.war_of_the_ring.rules.round import OutOfTurn
from arbitre.games.war_of_the_ring.rules.spells import Power, spells_named
from arbitre.games.war_of_the_ring.rules.victory import CheckVictory
from arbitre.games.war_of_the_ring.state import Battle
from arbitre.kit import Steps


def abilities(profile: Profile) -> tuple[Power, ...]:
    return profile.abilities + spells_named(profile.spells)


def after_wounds(state: Battle) -> Steps:
    # Fights are simultaneous, so victory waits for the last of them.
    return () if state.phase == "melee" else (CheckVictory(),)


def free_action(state: Battle, piece: str, action: str | None) -> Steps:
    action = action or (state.phase if state.phase in VOCABULARY.actions else "move")
    return (OutOfTurn(state.place_of(piece), action, free=True),)


def own_effects(state: Battle, owner: str, ability: Power, target: str) -> Steps:
    return (Blast(owner, ability.id, target), *after_wounds(state)) if ability.blast else ()
