"""What a player's library must hold for one of an army's rules to be read otherwise at the next import."""

from msgspec import Struct

from arbitre.app.editors.army_editor import Data, as_written
from arbitre.formats.lists.listing import Ids
from arbitre.formats.lists.rule_book import RuleBook
from arbitre.kernel.language.narrator import Text

_OF_ONE_ABILITY = ("id", "rule", "parameters", "name", "text", "copies")
_NAMING = ("name", "known_as", "parameters")


class ListedRule(Struct, forbid_unknown_fields=True):
    name: str = ""
    """As its list has it. With none, it is the library's rule that `abilities` name, for any parameters."""
    text: Text = ""
    abilities: list[Data] = []
    """What the import made of it."""
    rules: dict[str, Data] = {}
    """Its army's own, which come before the library's."""


class Correction(Struct, frozen=True):
    id: str
    rule: Data
    """As it acts now, for the player to change."""
    reminder: Data
    """The same, left to the players."""


def correction_of(listed: ListedRule, book: RuleBook) -> Correction:
    if id := _library_rule(listed, book):
        rule = book.reader.library.rules[id].value
        rule = {field: value for field, value in rule.items() if field != "mark"}
    else:
        id, rule = _unused_id(listed.name, book), {"name": listed.name, **_effects(listed.abilities, book)}
        rule |= {"text": listed.text} if listed.text else {}
    naming = {field: rule[field] for field in _NAMING if field in rule}
    return Correction(id, rule, naming | {"text": listed.text or rule.get("text") or rule.get("name") or id})


def _library_rule(listed: ListedRule, book: RuleBook) -> str | None:
    """One to correct in place. To correct Orcbane must leave other banes alone, so it is a rule apart."""
    named = [book.id_of(str(it["rule"])) for it in listed.abilities if "rule" in it]
    if not listed.name:
        return next(iter(named), None)
    by_name = book.id_of(listed.name)
    if by_name and book.is_own(by_name):
        return by_name
    id = by_name if not named else named[0] if len(named) == 1 else None
    return id if id and not book.parameters_of(id) else None


def _unused_id(name: str, book: RuleBook) -> str:
    ids = Ids()
    while book.id_of(id := ids.new(name)):
        pass
    return id


def _effects(abilities: list[Data], book: RuleBook) -> Data:
    """The fields of one rule that does all that these do."""
    if len(abilities) > 1 and all("rule" in it for it in abilities):
        return {"grant": abilities}
    written = [as_written(book.ability(it), {}) if "rule" in it else it for it in abilities]
    first, *others = [{key: it[key] for key in it if key not in _OF_ONE_ABILITY} for it in written] or [{}]
    return first | ({"clauses": [*first.get("clauses", ()), *others]} if others else {})
