"""What abilities and overrides need of this game's rules."""

from typing import ClassVar, Literal

from arbitre.games.ice_and_fire.abilities import TOKENS, Card
from arbitre.games.ice_and_fire.profile import Force, Profile
from arbitre.games.ice_and_fire.rules.activation import ActivateOutOfTurn, Ready
from arbitre.games.ice_and_fire.rules.attachments import DestroyAttachment
from arbitre.games.ice_and_fire.rules.board import BorrowZone
from arbitre.games.ice_and_fire.rules.casualties import Casualties, Survive
from arbitre.games.ice_and_fire.rules.combat.dice import ToSave
from arbitre.games.ice_and_fire.rules.panic import MorePanicWounds, Panic
from arbitre.games.ice_and_fire.rules.tokens import token_gained
from arbitre.games.ice_and_fire.state import Battle, attachment_id
from arbitre.kit import Steps, translated
from arbitre.kit.abilities import Ability, Clause, Deed, Sequel, effects_on

_ATTACHED = translated("arbitre.games.ice_and_fire", "attached-to-this-unit")


class _Heading(Ability, frozen=True, kw_only=True):
    """An attachment's name on its unit's card, above its abilities. It leaves nothing to the players."""

    status: ClassVar[Literal["applied"]] = "applied"
    kind: str | None = "innate"


def abilities(profile: Profile) -> tuple[Ability, ...]:
    traits = list(profile.abilities)
    for number, part in enumerate(profile.attachments, start=1):
        traits += [_Heading(id=attachment_id(number), name=part.name, text=_ATTACHED), *part.abilities]
    return tuple(traits)


def cards(force: Force) -> tuple[Card, ...]:
    return force.cards


def after_wounds(state: Battle) -> Steps:
    return (Casualties(),)


def hits(state: Battle, deed: Deed) -> Steps:
    fights = state.pieces[deed.target].fights
    return (ToSave(deed.target, deed.amounts["hits"], by=deed.owner),) if fights else ()


def panic_test(state: Battle, deed: Deed) -> Steps:
    return (Panic(deed.target),)


def more_panic_wounds(state: Battle, deed: Deed) -> Steps:
    lost = dict(deed.context.tallies).get("wounds")
    return (MorePanicWounds(deed.target, deed.amounts["more_panic_wounds"], lost, deed.owner),)


def tested_for_panic(state: Battle, piece: str, sequel: Sequel) -> Steps:
    return (Panic(piece, sequel=sequel),)


def tested_for_morale(state: Battle, piece: str, sequel: Sequel) -> Steps:
    return (Panic(piece, sequel=sequel, morale_only=True),)


def survive(state: Battle, deed: Deed) -> Steps:
    return (Survive(deed.target),)


def destroy_attachment(state: Battle, deed: Deed) -> Steps:
    return (DestroyAttachment(deed.target, deed.owner),)


def sacrifice(state: Battle, deed: Deed) -> Steps:
    for number, part in state.pieces[deed.target].attachments.items():
        if any(ability.id == deed.ability.id for ability in part.abilities):
            return (DestroyAttachment(deed.target, deed.owner, number),)
    return ()


def activates(state: Battle, deed: Deed) -> Steps:
    return (ActivateOutOfTurn(deed.target),)


def borrow(state: Battle, deed: Deed) -> Steps:
    """A card lends the zone to the unit that it is played on."""
    piece = deed.owner if deed.owner in state.pieces else deed.context.piece
    own = piece and state.pieces[piece].side == state.setup.clauses.sides[deed.owner]
    return (BorrowZone(piece),) if piece and own else ()


def ready(state: Battle, deed: Deed) -> Steps:
    return (Ready(deed.target),)


def token_answers(state: Battle, owner: str, clause: Clause, target: str) -> Steps:
    """For the token that a clause is about to give, unless the unit has it or is immune."""
    unit, token = state.pieces[target], clause.state
    if token not in TOKENS or (unit.has(token) and clause.cure != token) or not unit.present:
        return ()
    answers = token_gained(state, target, token)
    return () if answers and effects_on(state, unit, f"no {token}").forbids(token) else answers
