"""Writes a whole outline as an ability, and holds it to the game's checks."""

from hashlib import sha256

from msgspec import ValidationError, convert, json

from arbitre.games.ice_and_fire.abilities import Card as TacticsCard
from arbitre.games.ice_and_fire.cards.interface import CardText, Data
from arbitre.games.ice_and_fire.cards.meaning.context.card_state import COMMANDERS_CARD, Card
from arbitre.games.ice_and_fire.cards.meaning.context.outline import Sheet
from arbitre.games.ice_and_fire.cards.meaning.context.terms import WIELDED, Unread, require
from arbitre.games.ice_and_fire.cards.syntax.layout import shown
from arbitre.games.ice_and_fire.cards.writing.clauses import Writer
from arbitre.games.ice_and_fire.cards.writing.naming import Naming
from arbitre.games.ice_and_fire.cards.writing.tidying import joined
from arbitre.games.ice_and_fire.rules.targeting import INFLUENCE, ORDER
from arbitre.games.ice_and_fire.scenario_checks import check_card
from arbitre.games.ice_and_fire.words import VOCABULARY
from arbitre.kit import Unsound
from arbitre.kit.abilities import Ability
from arbitre.kit.lists import check_ability

_LONGEST_STEM = 40
_OTHER_MANNER = {"melee": "ranged", "ranged": "melee"}


def ability_of(card: Card) -> Data:
    text = card.text
    kinds = {
        ORDER: card.is_order,
        INFLUENCE: card.influence,
        COMMANDERS_CARD: text.commander,
        "innate": text.innate,
    }
    kind = next(filter(kinds.get, kinds), None)
    heading = {
        "id": card.id,
        "name": text.name,
        "text": shown(text.passages) or text.name or "?",
    }
    clauses = _clauses(card.sheet, heading, text.weapons)
    if text.kind == "card":
        # A card is optional already.
        clauses = [{name: it[name] for name in it if name != "optional"} for it in clauses]
    more = {"kind": kind, "starts_with": card.starts_with}
    return heading | {name: it for name, it in more.items() if it} | _with_its_clauses(clauses)


def _clauses(sheet: Sheet, heading: Data, weapons: tuple[str, ...] = ()) -> list[Data]:
    writer = Writer(Naming(sheet), lambda granted: _granted(granted, heading))
    clauses: list[Data] = []
    for clause in filter(None, map(writer.root, sheet.children)):
        clauses += [] if clause in clauses and sheet.read_twice else [clause]
    return [each for clause in joined(clauses) for each in _for_each_weapon(clause, weapons)]


def _for_each_weapon(clause: Data, weapons: tuple[str, ...]) -> list[Data]:
    if clause.get("with") != WIELDED:
        return [clause]
    able = [id for id in weapons if _OTHER_MANNER.get(id) not in clause.get("if", ())]
    return [clause | {"with": id} for id in able]


def _with_its_clauses(clauses: list[Data]) -> Data:
    first, *others = clauses or [{}]
    return first | ({"clauses": others} if others else {})


def _granted(sheet: Sheet, heading: Data) -> Data | None:
    """Cards of one name may differ, so the id comes from what it does."""
    if not (clauses := _clauses(sheet, heading)):
        return None
    digest = sha256(json.encode([heading["text"], clauses], order="sorted")).hexdigest()[:6]
    return (
        heading | {"id": f"{heading['id'][:_LONGEST_STEM].rstrip('-')}-{digest}"} | _with_its_clauses(clauses)
    )


def checked(written: Data, text: CardText) -> Ability:
    try:
        ability = convert(written, TacticsCard if text.kind == "card" else Ability)
        check_ability(ability, VOCABULARY)
        if isinstance(ability, TacticsCard):
            check_card(ability)
    except (ValidationError, Unsound) as fault:
        raise Unread(fault) from None
    require(text.kind != "non-combat" or not any(clause.measures for clause in ability.numbered))
    return ability
