"""What abilities and overrides need of this game's rules."""

from arbitre.games.ice_and_fire.abilities import Card, Trait
from arbitre.games.ice_and_fire.profile import Force, Profile
from arbitre.games.ice_and_fire.rules.activation import ActivateOutOfTurn
from arbitre.games.ice_and_fire.rules.board import BorrowZone
from arbitre.games.ice_and_fire.rules.combat import ToSave
from arbitre.games.ice_and_fire.rules.panic import Panic
from arbitre.games.ice_and_fire.rules.victory import Casualties
from arbitre.games.ice_and_fire.state import Battle
from arbitre.kit import Steps, translated

_ATTACHED = translated("arbitre.games.ice_and_fire", "attached-to-this-unit")


def abilities(profile: Profile) -> tuple[Trait, ...]:
    traits = list(profile.abilities)
    for number, part in enumerate(profile.attachments, start=1):
        # A line of plain text puts its name on the unit's card, above its abilities.
        traits += [Trait(id=f"attachment-{number}", name=part.name, text=_ATTACHED), *part.abilities]
    return tuple(traits)


def cards(force: Force) -> tuple[Card, ...]:
    return force.cards


def after_wounds(state: Battle) -> Steps:
    return (Casualties(),)


def own_effects(state: Battle, owner: str, ability: Trait, target: str) -> Steps:
    hits = ability.hits if state.pieces[target].fights else 0
    return (
        *((ToSave(target, hits, by=owner),) if hits else ()),
        *((Panic(target),) if ability.panic_test else ()),
        *((ActivateOutOfTurn(target),) if ability.activates else ()),
        *((BorrowZone(owner),) if ability.borrow else ()),
    )
